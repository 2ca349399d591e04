## Undo

undo-needs-other-side =
    Weil es nicht nur dich betrifft, muss { $players_count ->
        [0] die SL
       *[other] { $players } oder die SL
    } zustimmen.

## Answers that end a matter with no dice

spared =
    { $by_default ->
        [yes] { $player } hat die Vorgabe angewendet.
       *[no] { $player } verzichtet auf die Folter.
    } Es bleibt bei der Gefangenschaft.
    .heading = { $who } wird verschont
no-ransom =
    { $by_default ->
        [yes] { $player } hat die Vorgabe angewendet: Das Angebot ist zurückgezogen.
       *[no] { $player } hat den Handel abgesagt.
    } Es bleibt bei der Gefangenschaft.
    .heading = Kein Lösegeld für { $who }
button-withdraw = Angebot für { $subject } zurückziehen

## Erasing

erase-server-wide = ⚠ Die Kampagne läuft in **jedem Kanal**, der keine eigene hat.
