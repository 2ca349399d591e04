## Commands

command-morale = Moralprobe würfeln oder Verluste eintragen. Geht auch ohne Vorbereitung
    .private = Geheim würfeln: Nur die eigene Seite und die SL sehen die Würfel
    .who = Ein Trupp, mehrere wie Garde, Schützen, oder ein ganzes Heer. Leer: Schnellwurf
    .label = Unterscheidet gleichartige Ereignisse, etwa: zweiter Dämon
    .kind = Für Schnellwürfe: die Truppenart
    .quality = Für Schnellwürfe: Greenhorns Moral −4, Veteranen +4
    .size = Für Schnellwürfe: wie viele Mann

## Morale tests

button-new-event = Das ist ein neues Ereignis
morale-heading = { $troop }: { $result }
army-heading =
    { $event }: { $troops } Trupps{ $deserters ->
        [0] {""}
        [one] , 1 Deserteur
       *[other] , { $deserters } Deserteure
    }
morale-no-new-test = keine neue Probe
morale-nobody-left = niemand mehr übrig
morale-never = keine Moralproben
morale-casualties =
    { $count } { $count ->
        [one] Verlust
       *[other] Verluste
    }
morale-lost =
    { $count } { $count ->
        [one] fällt
       *[other] fallen
    }: { $before } → { $after }
morale-deserters =
    { $count } { $count ->
        [one] desertiert
       *[other] desertieren
    }: { $before } → { $after }
morale-actions =
    { $count } { $count ->
        [one] Aktion
       *[other] Aktionen
    } verloren.
morale-undead = Untote kennen keine Furcht.
morale-earlier = { $event }: schon gewürfelt ({ $at }), 🎲 { $die }, { $reaction }.
morale-now = Moral { $morale }
morale-value = Moral { $morale }
morale-modifier = von der SL { $difficulty }
morale-cannot-pass = Diese Probe kann nicht gelingen.
morale-roll =
    { $retest ->
        [yes] ↳ Erneut{" "}
       *[no] {""}
    }🎲 { $die } gegen { $target }: { $result }
no-event = Moralprobe
event-labelled = { $event } ({ $label })
influence = { $change } durch den { $verdict } von { $hero }
influences = (Grundmoral { $base }, { $reasons })
quick-morale =
    { $dice } darf höchstens den Zielwert zeigen. Den bestimmen `event`, `kind` und `quality`.

    Schnellwurf, nichts gespeichert. Annahme: { troop-kind }, { $size } Mann{ $sized ->
        [yes] {""}
       *[no] , Deserteure also in Prozent
    }.
    Zum Speichern: `/warband create name:{ $name } size:40`, dann `/morale who:{ $name }`.

## Several troops at once

button-test-others = Für die anderen Trupps würfeln
army-next = Im Kampf: `/morale` und `/rally`, oder alles über die Tafel. Am Ende: `/battle end`.
army-tested-next = Weiter: `/morale` mit `lost` für Verluste, `/rally` für einen Helden, am Ende `/battle end`.
army-losses =
    { $lost } Verluste in { $troops } Trupps{ $deserters ->
        [0] {""}
        [one] , 1 Deserteur
       *[other] , { $deserters } Deserteure
    }
morale-unchanged = nichts geändert
morale-dice =
    { $count ->
        [1] Der { $dice }
       *[other] Der Wurf mit { $dice }
    }
band-failed = misslungen
band-actions =
    { $count } { $count ->
        [one] Aktion
       *[other] Aktionen
    } verloren
band-deserters = { $percent } % desertieren
band-roll =
    { $band }{ $count ->
        [0] {""}
        [one] , 1 flieht
       *[other] , { $count } fliehen
    }
fact-others-untested = Mit `lost` meint der Name nur den Trupp { $who }. Die anderen Trupps des Heeres haben nicht gewürfelt.

## Refusals: morale tests

error-too-many-losses = Der Trupp hat noch { $size } Mann und kann nicht { $lost } verlieren. Stimmt die Größe nicht, nimm `/warband edit`.
error-lost-of-how-many = Um Verluste zu zählen, muss ich den Trupp kennen. Ergänze `who`, oder `size` für einen Schnellwurf.
error-nobody-to-test = „{ $warband }“ ist noch leer. Nimm erst `/warband troop` oder `/warband recruit`.
error-which-troop = Das Heer „{ $warband }“ hat mehrere Trupps. Nenne einen, etwa { $troops }.
error-soldiers-fall-by-name = Die Soldaten der Bande „{ $warband }“ gehen einzeln zu Boden. Trag jeden mit `/injury` ein.
error-already-tested-anew = { $player } hat das schon als neues Ereignis gewürfelt. Für ein weiteres nimm wieder `/morale`.
