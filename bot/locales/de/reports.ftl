## Commands

command-battle-report = Ein ganzes Spiel vom Tisch in ein Formular eintragen, mit Vorschau
    .warband = Deine Bande
    .against = Die Gegenseite. Mehrere: Raben, Bären je für sich; Raben + Bären verbündet
    .allies = Banden, die an deiner Seite gekämpft haben

## The form and the preview

report-form =
    .title = Schlachtbericht
    .label = Eine Zeile pro Ereignis, oder „nichts“
    .placeholder =
        Bruno von Rocco Overkill 2
        Tano von Gigi Ergebnis 5
        Garde verliert 12
        Ugo fehlt
        Wölfe siegen
report-heading = Diese Schlacht eintragen: { $teams }?
report-fall =
    {""}**{ $soldier }** außer Gefecht{ $by_given ->
        [yes] {" "}durch { $by }
       *[no] {""}
    }
report-row = Ergebnis { $row }{ $injury_given ->
        [yes] : { $injury }
       *[no] {""}
    } ✋
report-mace = Streitkolben
report-overkill = Overkill { $overkill }
report-dice = ✋ { $dice }
report-to-roll = 🎲 ich würfle
report-losses = **{ $troop }**: { morale-casualties }
report-absence = **{ $soldier }** hat ausgesetzt
report-rout =
    {""}**{ $warband }**: { $flight_key ->
        [choice] freiwillig geflohen
       *[other] geflohen ✋
    }
report-bloodless = Niemand ging zu Boden, und niemand floh.
report-battle =
    { $open_count ->
        [0] Das zählt als neue Schlacht, ohne Würfe zu Beginn.
       *[other] Das ergänzt die laufende Schlacht ({ $open }) und beendet sie.
    }
report-effects = Ich würfle keine Moral- oder Fluchtproben. Verletzungen, Genesung, Ausbrüche und EP folgen sofort.
report-claim =
    { $claim ->
        [won] 🏆 Sieg für **{ $warband }**
        [forfeit] **{ $warband }**: nicht angetreten
       *[draw] 🤝 **Unentschieden**
    }
report-scenario = Szenario: { $scenario }
report-coins = **{ $warband }**: { $coins } in der Kasse
report-find = **{ $warband }**, Fund: { $gear }
report-xp = +{ $points } EP
report-advance = Steigerung ✋ { $dice }
report-rest = … und { $count } weitere: siehe Eintrag { $entry } in `/log`.
report-waits = Es zählt erst nach der Zusage von { $warbands }.
report-more-faults = Auch in { $count } weiteren Zeilen stimmt etwas nicht: { $lines }
duplicate-heading = Diese Schlacht ist wohl schon eingetragen
duplicate = #{ $entry } · { $teams } · { $ended }
duplicate-casualties =
    { $fallen_count ->
        [0] Keine Verluste
       *[other] Verluste: { $fallen }
    }
report-adds-to = Diese Zeilen ergänzen die schon eingetragene Schlacht.
fact-nothing-added = Diese Schlacht ist schon eingetragen, und der Bericht ergänzt nichts.
    .heading = Nichts Neues
duplicate-adds = Dein Bericht ergänzt
duplicate-nothing-new = Dein Bericht ergänzt nichts.
duplicate-differs = Dort steht nicht dein Ergebnis. Ist es dieselbe Schlacht, nimm die oberen Buttons.
button-add-lines = Meine Zeilen ergänzen
button-another = Es war eine andere Schlacht
report-quote = > { $line }
button-enter-report = Eintragen

## Facts

fact-fall-reported =
    { $who } { $by_given ->
        [yes] wurde durch { $by } niedergestreckt
       *[no] ging zu Boden
    }.
fact-absence-reported = { $who } hat ausgesetzt.

## Lines added to a report

fact-lines-added = Ergänzung zu #{ $game }: { battle-sides }.
    .heading = Bericht ergänzt

## What is wrong with a report

error-report-outdated = Seit der Vorschau hat sich etwas geändert, vielleicht durch einen anderen Bericht zu dieser Schlacht. Sieh in `/log` nach. Fehlt sie dort, drück „{ button-retype }“ für eine neue Vorschau.
error-unreadable-report = „{ $typed }“ kann ich nicht lesen. Beginne mit einem Namen, etwa `Bruno von Rocco Overkill 2`, `Garde verliert 12`, `Ugo setzt aus` oder `Wölfe siegen`.
error-report-value-missing =
    Nach „{ $after }“ { $keyword ->
        [by] fehlt ein Name, wie in `Bruno von Rocco`
        [with] fehlt eine Waffe, die ich kenne, wie in `mit Streitkolben`. Nur er ändert den Wurf, lass andere Waffen also weg
        [dice] fehlen die Würfel vom Tisch, wie in `Würfel 4 2 5`
        [advance] fehlen die Würfel vom Tisch, wie in `Bruno Steigerung 4`
        [gain] fehlt eine Zahl samt Einheit, wie in `Wölfe erhalten 20 Münzen` oder `Bruno erhält 2 EP`
        [find] fehlt, was es gab, wie in `Wölfe finden ein Schwert` oder `Wölfe erhalten 20 Münzen`
        [scenario] fehlt ein Name, wie in `Szenario: Die Brücke`
        [lost] fehlt die Zahl der Verluste, wie in `Garde verliert 12`. Für das Ergebnis nenne, wer gewonnen hat: `Wölfe siegen`
        [beat] fehlt, wer verloren hat, wie in `Wölfe besiegen Raben`
       *[other] fehlt eine Zahl, wie in `{ $after } 2`
    }.
error-said-twice = Mit „{ $typed }“ macht diese Zeile dieselbe Angabe zweimal. Lass eine weg oder beginne eine neue Zeile.
error-nobody-named = Da steht nicht, wen es betrifft. Beginne mit einem Namen.
error-one-thing-a-line = Gib jedem Ausfall, jedem Verlust und jeder Flucht eine eigene Zeile, mit einem Namen am Anfang. Wer zuschlug, steht nach `von`.
error-not-in-this-battle =
    In dieser Schlacht heißt niemand „{ $name }“. { $near_count ->
        [0] `/warband status` zeigt die Mitglieder jeder Bande.
       *[other] Meinst du { $near }?
    }
error-wrong-sort-in-report =
    „{ $name }“ ist { $sort_key ->
        [soldier] ein { $sort }. Soldaten gehen zu Boden oder setzen aus, wie in `Bruno von Rocco` oder `Ugo setzt aus`.
        [troop] ein { $sort }. Er hat Verluste, wie in `Garde verliert 12`.
       *[warband] eine { $sort }. Sie kann fliehen. Ihre Soldaten gehen einzeln zu Boden, wie in `Bruno von Rocco`.
    }
error-fell-twice = { $soldier } geht schon in Zeile { $line } zu Boden, und das geht nur einmal.
error-sat-out-but-fought = { $soldier } hat in der laufenden Schlacht schon gekämpft, kann also nicht ausgesetzt haben.
error-took-no-part =
    { $soldier } { $status_key ->
        [fit] hat diese Schlacht ausgesetzt
       *[other] ist { $status }
    } und war also nicht dabei. Falls doch, korrigiere den Bericht, oder die Figur mit `/warband edit`.
error-both-routed = „{ $warband }“ ist geflohen, und damit war die Schlacht entschieden. Fliehen kann nur eine Seite.
error-fights-again = { $warband } steht in einer anderen Schlacht. Ergänze diese Zeilen, sobald sie vorbei ist.
error-forfeit-but-fought = Tritt die Bande „{ $warband }“ nicht an, wird nicht gespielt: Niemand fällt oder erhält EP. Für eine Aufgabe im Spiel schreib etwa `Wölfe ziehen sich zurück`.
error-two-results = Zeile { $line } nennt ein anderes Ergebnis, und nur Verbündete siegen gemeinsam. Lass eins weg.
error-two-scenarios = Ein Spiel hat nur ein Szenario, und eine frühere Zeile nennt es schon. Lass eins weg.
error-not-on-his-table = Die Verletzungstabelle von { $soldier } hat kein solches Ergebnis. `/rulebook show` zeigt alle.
error-row-contradicts = Ergebnis { $row } ist nicht die Verletzung, die diese Zeile nennt. Gib nur eins von beidem an.
