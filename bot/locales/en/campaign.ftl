## Undo

undo-needs-other-side =
    { $players_count ->
        [0] A GM
       *[other] { $players } or a GM
    } must agree, since it is not yours alone.

## Answers that end a matter with no dice

spared =
    { $by_default ->
        [yes] { $player } applied the default.
       *[no] { $player } chose not to torture.
    } The captivity goes on.
    .heading = { $who } is spared
no-ransom =
    { $by_default ->
        [yes] { $player } applied the default, and the offer is withdrawn.
       *[no] { $player } called the offer off.
    } The captivity goes on.
    .heading = No ransom for { $who }
button-withdraw = Withdraw the offer for { $subject }

## Erasing

erase-server-wide = ⚠ It is played in **every channel** that has no campaign of its own.
