### What belongs to no one cog. Every other file here has the name of its package in bot/cogs, but
### for decisions.ftl, effects.ftl, terms.ftl and page.ftl.
###
### A message's id is one of these, or else is written out in the code:
### - command-<name>: what Discord shows while it is typed, in at most 100 characters. An attribute
###   describes the option of its name. Those that commands share are under `option`.
### - error-<name>: a refusal, with its fields as variables. It says what is wrong, and what to do.
### - fact-<name>: a fact, with its fields as variables. `.heading` titles it, and `.next` is shown
###   when it happens but not in the log.
###
### /help finds a page by any word in a message. The message's id says which page. Where it names
### none, the page is the one at the end of its English heading, as in "(/help battles)".

## Options that commands share

option =
    .hidden = Verbergen: Nur die eigene Seite und die SL sehen es
    .rolled = Würfe vom Tisch, in der Reihenfolge der Regeln, etwa 13 4. Den Rest würfelt der Bot
    .modifier = Modifikator: plus erschwert, minus erleichtert
    .warband = Die Bande
    .kind = Die Truppenart. Sie bestimmt die Moral
    .quality = Greenhorns: Moral −4, Veteranen: +4
    .owner = Wem sie gehört, wenn nicht dir (nur SL)
    .event = Was dem Trupp droht. Eine Probe pro Ereignis und Schlacht
    .lost = Verluste eines Trupps. Ohne event: nur Proben für Hälfte und Viertel
    .hero = Der Held, wenn nicht dein aktueller
    .talent = Das Talent, wenn nicht das beste des Helden
    .attributes = Die drei Eigenschaften, etwa 14/12/13, wenn nicht die deines Helden. Wird gemerkt
    .skill = TaW oder FW, wenn nicht der deines Helden. Wird gemerkt
    .by = Wer zuschlug: Soldat, Trupp oder Bande
    .overkill = Wunden unter null. So weit darf der Gegner den Wurf verschieben
    .weapon = Die Waffe des Angriffs, wenn anders als in der Liste
    .sword = Ob das Opfer ein Schwert hat, wenn anders als in der Liste
    .courage = Mut des Anführers, wenn anders als in der Liste
    .scars = Der Anführer berührt einen Gegner mit grässlichen Narben: Mut −1
    .fearsome = Der Anführer berührt einen furchteinflößenden Gegner: Mut −1

## Small words

# Stands as subject and as object, so it is feminine: die Spielleitung.
a-gm = die SL
a-soldier = Verletzung
a-troop = Moralprobe
a-warband = Die Bande
the-campaign = Die Kampagne
the-leader = Der Anführer
# Always the subject, and never first in its sentence.
the-opponent = der Gegner
# Always in the accusative.
the-soldier = den Soldaten
nothing = nichts
yes-or-no =
    { $value ->
        [yes] ja
       *[no] nein
    }
and-more = und { $count } mehr
page = Seite { $page } von { $pages }
harder = um { $by } erschwert
easier = um { $by } erleichtert
coins =
    { $count } { $count ->
        [one] Münze
       *[other] Münzen
    }
men = { $count } Mann
men-of = { $size } von { $start }
explained = { $term }: { $effect }
stat-changed = { $stat } { $before } → { $after }
stat-unchanged = { $stat } weiter bei { $after }
profile = M { $melee }/{ $shooting }+ S{ $strength } V{ $defence } A{ $attacks } W{ $wounds } MU{ $courage }
profile-legend = (Meisterschaft nah/fern, Stärke, Verteidigung, Attacken, Wunden, Mut)
profile-move = Bewegung { $move }
gear-line = Ausrüstung: { $gear }
xp = EP { $xp }/{ $next }
as-gm = Eingetragen von { $player } als SL.
table-dice =
    ✋ Am Tisch gewürfelt: { $dice }.{ $rest ->
        [yes] {" "}Den Rest hat der Bot gewürfelt.
       *[no] {""}
    }
table-dice-dropped = ✋ Übrig und verworfen: { $dice }.
erased-member = (gelöscht)
no-owner = gehört niemandem
more-entries = { $count } weitere

## The letter for a die

die-letter = W

## Buttons

button-cancel = Abbrechen
button-previous = ◀ Zurück
button-next = Weiter ▶

## Previews

dismissed = Abgebrochen. Nichts wurde geändert.
preview-stale = ⚠ Seit der letzten Vorschau hat sich etwas geändert. Prüfe diese und bestätige erneut.

## When something goes wrong

refused = Nichts wurde geändert
failure = Bei mir ist etwas schiefgegangen
failure-reference = Passiert das wieder, gib die Kennung `{ $reference }` an die Person weiter, die den Bot betreibt.
saved-nothing = Nichts wurde gespeichert, du kannst es also noch einmal versuchen.
saved-perhaps = Ich weiß nicht, ob es gespeichert wurde. Sieh in `/log` nach, bevor du es wiederholst.
saved-everything = Deine Änderung ist gespeichert, wiederhole sie also nicht. `/log` zeigt das Ergebnis, `/todo` offene Entscheidungen.

## Asking too often

error-too-often =
    Das ist aufwendig und geht pro Mitglied nur { $limit }-mal in der Minute. Versuch es in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } wieder.

## Limits

error-too-much-work =
    Du hast in kurzer Zeit viel Aufwendiges verlangt, deshalb sind erst andere dran. Versuch es in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } noch einmal.
error-warband-too-large = **{ $warband }** würde die { $limit_mb } MiB überschreiten, die eine Bande belegen darf. Schaff Platz mit `/warband remove`, zuerst bei den Toten, oder gründe eine zweite Bande.
error-campaign-too-large = Diese Kampagne würde ihre { $limit_mb } MiB überschreiten. Entferne Banden, die nicht mehr spielen, oder lass die SL mit `/campaign new` eine weitere Kampagne beginnen.
error-roll-full = **{ $warband }** kann höchstens { $limit } Soldaten führen, Tote und Ausgeschiedene mitgezählt. Streich einige davon mit `/warband remove` oder gründe eine zweite Bande.
error-too-large-for-a-file = **{ $warband }** ist zu groß, um irgendwo importiert zu werden. Streich einige Tote mit `/warband remove`. Die SL kann mit `/campaign export` alles sichern.
error-too-large-for-csv = **{ $name }** enthält mehr, als sich aus einer CSV-Datei wieder einlesen lässt. Nimm `/warband export who:… format:json`.
error-too-many-own-warbands = { $owner } hat in dieser Kampagne schon { $limit } Banden; weitere kann nur die SL hinzufügen. `/warband remove` macht einen Platz frei.

## The database: each is followed by a line that says whether anything was saved

error-database-unavailable = Ich erreiche meine Datenbank gerade nicht. Bleibt das so, sag es der Person, die den Bot betreibt.
error-database-busy = Meine Datenbank ist ausgelastet, und ich habe das Warten aufgegeben. Gib ihr einen Moment.
error-database-full = Meine Datenbank hat keinen Speicherplatz mehr. Sag es der Person, die den Bot betreibt.
error-commit-unconfirmed = Die Verbindung zu meiner Datenbank ist mitten im Speichern abgerissen.

## The bot and Discord

error-shutting-down = Ich fahre gerade herunter oder starte neu und nehme nichts mehr an. Versuch es in einer Minute wieder.
error-command-outdated = Der Befehl hat sich geändert, seit dein Discord ihn geladen hat. Starte Discord neu und tippe ihn noch einmal.
error-option-unreadable = Mit „{ $typed }“ kann ich nichts anfangen. Wähle aus der Liste, die Discord anbietet.

## The bot and its server

add-to-server = Wer einen Server verwaltet, kann mich dort hinzufügen: { $link }
cannot-post = Hier kann ich nicht erinnern
    .meanwhile = Die Entscheidung funktioniert trotzdem und wartet in `/todo`.
obstacle-permissions = Für Erinnerungen brauche ich hier „Kanal ansehen“, „Nachrichten (in Threads) senden“ und „Links einbetten“.
obstacle-private_thread = Dieser Thread ist privat, und ich bin nicht dabei. Erwähne mich hier, um mich hinzuzufügen.
obstacle-locked_thread = Dieser Thread ist gesperrt. Die Moderation kann ihn entsperren.
reply-lost = Meine Antwort auf deinen letzten Befehl kam vielleicht nicht an
language-offer = Soll diese Kampagne Deutsch sprechen?
    .why = Discord nennt mir die Sprache dieses Servers nicht, darum nehme ich bisher { $language }. Ich frage nur einmal; mit `/campaign settings` änderst du es jederzeit.
    .accept = Auf Deutsch umstellen

## Refusals: typed words

error-unknown-word = „{ $typed }“ kenne ich hier nicht. Am ähnlichsten: { $near }.
error-unreadable-wound = Den Zusatz in „{ $typed }“ kann ich nicht lesen. Vier Verletzungen haben einen: `Arm:rechts`, `Gefangen:Raben`, `Hass:alle` und `Blutvergiftung:2`. Die anderen stehen allein, wie `Beinwunde`.
error-unreadable-profile = „{ $typed }“ kann ich nicht als Profil lesen. Tippe alle sieben Werte, wie in `3/4+ 3 3 1 1 3`, oder benenne jeden einmal, wie in `S4 MU4`.
error-unreadable-rally-result = „{ $typed }“ kann ich nicht als Ergebnis lesen. Tippe die TaP\*, etwa `7`, oder `misslungen`, `Patzer` oder `verlässt`.

## Refusals: the checks before every save

error-out-of-bounds = Damit hätte { $name } bei „{ $place }“ einen unmöglichen Wert. { $cause }
error-second-leader = { $warband } hätte mehr als einen Anführer: { $leaders }. Gib allen bis auf einen eine andere `role`.
error-captor-gone = { $soldier } wäre in der Hand von { $captor }, doch diese Bande gibt es nicht mehr. Beende zuerst die Gefangenschaft, oder bitte die SL darum.
error-battle-one-sided = { $warband } bliebe in einer Schlacht zurück, in der die Gegenseite nicht mehr steht. Beende diese Schlacht zuerst, oder nimm ihren Beginn zurück.
error-injury-unsettled = Die Würfel für die Verletzung von { $soldier } liegen offen, also muss sie erst entschieden werden: siehe `/todo`. Verwerfen darf sie nur die SL.
error-not-accepted = { $warband } ändert sich nur in einem Spiel, dem { $owner } zugestimmt hat. Fordere mit `/battle start` zur Schlacht, oder bitte { $owner } oder die SL.
reverses-a-roll = ⚠ Das hebt ein Würfelergebnis auf, darum erfährt es die Gegenseite.

## Refusals: numbers, names and options

error-out-of-range = „{ $what }“ muss zwischen { $lowest } und { $highest } liegen, { $value } geht also nicht.
error-not-a-number = „{ $what }“ braucht eine ganze Zahl, und „{ $typed }“ ist keine.
error-empty-name = Ein Name braucht mindestens ein sichtbares Zeichen.
error-invisible-name = Der Name enthält ein unsichtbares Zeichen und ließe sich mit einem anderen verwechseln. Tippe ihn von Hand neu.
error-name-like-an-id = Mit { $name } verweisen Vorschläge auf eine Bande oder eine Figur, darum taugt es nicht als Name. Wähle einen anderen.
error-name-too-long = Namen und Bezeichnungen dürfen { $limit } Zeichen haben, hier sind es { $length }. Kürze den Text.
error-two-dice-as-one = Ein W66 sind zwei Würfel, die Zehner zuerst. Schreibe `{ $tens } { $units }` in `rolled`.
error-impossible-die = Tischwürfel Nummer { $position } ist ein W{ $sides } und kann keine { $face } zeigen. Gib `rolled` in der Reihenfolge an, in der die Regeln würfeln lassen.
error-too-many-table-dice = `rolled` nimmt höchstens { $limit } Würfel.
error-needs-who = `{ $option }` geht nur mit einer gespeicherten Bande. Ergänze `who` oder lass die Option für einen Schnellwurf weg.
error-not-with-who = `{ $option }` ist für Schnellwürfe, ein gespeicherter Trupp hat eigene Werte. Lass die Option weg oder ändere den Trupp mit `/warband edit`.
error-options-clash = `{ $first }` und `{ $second }` passen nicht zusammen. Lass eins davon weg.
error-needs-a-server = Kampagnen gibt es nur auf einem Server, der mich hinzugefügt hat. Hier gehen `/roll`, `/odds` und `/help`, außerdem `/morale`, `/injury` und `/rout` ohne `who`.
error-no-warbands = „{ $name }“ kenne ich nicht: Diese Kampagne hat noch keine Banden. Gründe eine mit `/warband create` oder lade eine Liste mit `/warband import`.
error-unknown-name =
    „{ $name }“ kenne ich nicht. { $near_count ->
        [0] `/warband status` zeigt die Banden der Kampagne in diesem Kanal.
       *[other] Meinst du { $near }?
    }
error-ambiguous-name = „{ $name }“ ist nicht eindeutig. Wähle einen Vorschlag oder tippe einen dieser Namen: { $candidates }
error-wrong-sort =
    „{ $name }“ ist { $sort_key ->
        [warband] eine
       *[other] ein
    } { $sort }, gefragt ist aber { $wanted_key ->
        [warband] eine
       *[other] ein
    } { $wanted }. Wähle einen der Vorschläge.

## Refusals: who may do what

error-not-your-warband = „{ $warband }“ gehört { $owner }. Frag { $owner } oder die SL.
error-not-your-battle = Das dürfen nur { $owner }, die SL und wer gegen „{ $warband }“ kämpft. Dafür gibt es `/battle start`.
error-gm-only = Das darf nur die Spielleitung (SL): wer „Server verwalten“ darf oder die SL-Rolle der Kampagne hat.
error-bots-own-nothing = Einem Bot kann keine Bande gehören. Wähle eine Person.

## Refusals: buttons and forms

error-button-outdated = Dieser Button ist nicht mehr aktuell. `/todo` und `/warband status` zeigen den Stand.
error-campaign-gone = Die Kampagne zu diesem Button wurde gelöscht oder ersetzt. Die aktuellen Buttons stehen in `/todo`.
error-redelivered = Discord hat mir das doppelt geschickt, ausgeführt wurde es einmal. `/log` zeigt das Ergebnis.
error-form-too-late = Ich war zu langsam, um das Formular zu öffnen. Versuch es noch einmal.
error-draft-expired = Das ist abgelaufen: Schnellwürfe, Formulare und Vorschauen bleiben { $days } Tage erhalten, und nur deine neuesten. Führe den Befehl neu aus.
error-draft-used = Das ist schon erledigt. `/log` zeigt das Ergebnis.
error-not-your-draft = Das gehört jemand anderem. Führe den Befehl selbst aus.
error-upload-lost = Ich konnte die Datei nicht von Discord laden. Häng sie noch einmal an.
