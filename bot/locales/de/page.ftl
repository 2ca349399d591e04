### The browser page of `mettle play --web`.

web-page =
    .member = Du bist
    .channel = Kanal
    .dm = Direktnachricht
    .hour = +1 Stunde
    .day = +1 Tag
    .week = +1 Woche
    .more = Mehr
    .restart = Bot neu starten
    .afresh = Neu anfangen
    .afresh-question = Diese Kampagne verlassen und mit dem Beispiel neu anfangen? Liegt sie in einer Datei, wird diese umbenannt, nicht gelöscht.
    .language = Sprache
    .name = Name für Person, Kanal oder Thread
    .new-member = Neue Person
    .new-channel = Neuer Kanal
    .new-thread = Neuer Thread
    .close = Schließen
    .steps = Erste Schritte: tipp einen an
    .close-steps = Erste Schritte ausblenden
    .command = Befehl
    .hint = / tippen oder einfügen
    .suggestions = Vorschläge
    .attach = Datei anhängen
    .send = Senden
    .submit = Absenden
    .cancel = Abbrechen
    .pick = Fertig
    .private = Das siehst nur du
    .offline = Der Tisch antwortet nicht. Sobald Mettle wieder läuft, geht es von selbst weiter.
    .not-sent = Es kam keine Antwort. Sieh nach, ob es geklappt hat, bevor du es wiederholst.
    .no-slash = Ein Befehl beginnt mit einem Schrägstrich, etwa /help.
    .one-a-line = Schreib jeden Befehl in eine eigene Zeile.
    .too-large = Diese Dateien sind zu groß. Tipp eine an, um sie zu entfernen.
    .left-over = Die übrigen Zeilen wurden nicht gesendet.
    .no-file-wanted = So viele Dateien nimmt dieser Befehl nicht. Tipp eine an, um sie zu entfernen.
    .attach-first = Häng die Datei mit dem Button + an.
    .button-gone = Diesen Button gibt es nicht mehr.
    .form-gone = Dieses Formular ist nicht mehr offen. Führe den Befehl neu aus.
    .no-thread-here = Threads beginnen in einem Kanal.
    .pick-first = Hak mindestens einen Eintrag an.
time-just-now = gerade eben

## A line that Discord's own client would not send.

slip =
    .unknown = { $what ->
        [command] Den Befehl „{ $typed }“ gibt es nicht.
        [option] Die Option „{ $typed }“ gibt es nicht.
       *[other] „{ $typed }“ gibt es bei { $what }: nicht.
    }{ $near_given ->
        [yes] {" "}Meintest du „{ $near }“?
       *[no] { $known_count ->
            [0] {""}
           *[other] {" "}Zur Wahl stehen: { $known }.
        }
    }
    .kind = { $option }: erwartet { $kind ->
        [integer] eine ganze Zahl
        [number] eine Zahl
       *[boolean] true oder false
    }, nicht „{ $typed }“.
    .twice = { $option }: steht zweimal da.
    .no-value = { $option }: braucht einen Wert.
    .no-option = Vor „{ $typed }“ fehlt der Name der Option. /{ $command } kennt { $known_count ->
        [0] keine Optionen.
       *[other] { $known }
    }
    .no-subcommand = /{ $command } braucht einen Unterbefehl: { $known }.
    .required = /{ $command } braucht die Option { $option }:
    .too-many = Du kannst höchstens { $most } davon wählen.
    .too-long = Der Text ist länger als { $most } Zeichen.
