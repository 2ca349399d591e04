# A fact's message is fact-<its name>, and its fields are the variables.
# .heading titles it, and .next is shown when it happens but not in the log.

## Raising a warband

fact-warband-raised = Owner: { $owner }
    .heading = New warband: { $who }
    .next = Fill it with `/warband recruit`, `/warband troop` or `/warband import`.
fact-troop-raised =
    { $size } { $quality } { $kind } of { $warband } · { $morale_given ->
        [yes] morale { $morale }
       *[no] never tests
    }
    .heading = New troop: { $who }
    .next = Test it with `/morale who:…`.
fact-roster-imported =
    { $soldiers_count ->
        [0] {""}
        [one] 1 soldier: { $soldiers }
       *[other] { $soldiers_count } soldiers: { $soldiers }
    }
    { $troops_count ->
        [0] {""}
        [one] 1 troop: { $troops }
       *[other] { $troops_count } troops: { $troops }
    }
    { $replaced ->
        [0] {""}
       *[other] Overwritten: { $replaced }.
    }
    .heading = Imported into { $who }
    .next =
        { $too_late ->
            [yes] New soldiers fight from the next battle on.{" "}
           *[no] {""}
        }See it with `/warband status`.
fact-removed =
    .heading = { $who } is removed
    .next = A slip? `/undo` takes it back.

## Before a battle

fact-battle-opened = ⚔ A battle has opened for { $who }. `/battle end` closes it.
fact-battle-started =
    .heading =
        Battle: { battle-sides }
    .next = As it goes: `/attack`, `/injury`, `/morale`. When it is over: `/battle end`.
fact-carried-on = { $who } carries on the battle that it was in.
fact-start-put-off = ⚠ The new battle has not started: { $who } has an injury to settle first. Then run `/battle start` again.
fact-sat-out = { $who } sits out: { $status }.
fact-old-wound-tried =
    { $who }'s old wound 🎲 { $dice }: { $opens ->
        [yes] it opens, and that means **sitting out**
       *[no] can fight
    }.
fact-tactics-tried =
    Tactician { $who } 🎲 { $die }: { $helps ->
        [yes] **+1 on the roll for who starts**
       *[no] no bonus
    }.
fact-information-used = From torture: **{ $who } { $advantage }**.
fact-deployed =
    {""}**{ $who }**: { $troops ->
        [0]
            { $soldiers } { $soldiers ->
                [one] soldier
               *[other] soldiers
            }
       *[other]
            { $men } men in { $troops } { $troops ->
                [one] troop
               *[other] troops
            }{ $soldiers ->
                [0] {""}
                [one] , and 1 soldier
               *[other] , and { $soldiers } soldiers
            }
    } in the field.

## In a battle

fact-deserted = { $who } deserts, unhurt.
fact-hero-left = Morale { $before } → { $after }
    .heading = { $hero } leaves { $who }
fact-fell =
    { $by_given ->
        [yes] Felled by { $by } ·{" "}
       *[no] {""}
    }{ $losses } of { $fielded } lost{ $later ->
        [yes] . The injury is rolled when the battle ends.
       *[no] {""}
    }
    .heading = { $who } is down
fact-save-rolled = { $skill } 🎲 { $die }, needs 6
    .heading =
        { $who }: { $saved ->
            [yes] saved
           *[no] not saved
        }
fact-decided =
    { $by_default ->
        [yes] { $player } applied the default
       *[no] { $player } chose
    } for { $who }: { choice }.

## After a battle

fact-battle-ended =
    { $cancelled ->
        [yes] Losses and injuries stand, but no turn passes and nobody gains experience.
       *[no] { battle-result }
    }
    .heading =
        { $cancelled ->
            [yes] Battle cancelled
           *[no] Battle over
        }: { battle-sides }
    .next = `/warband status` shows who can fight next time.
fact-withdrew =
    { $fielded ->
        [0] {""}
       *[other] { $losses } of { $fielded } lost · takedowns: { $takedowns }
    }
    .heading =
        { $who }{ $ending_key ->
            [fought] {""}
           *[other] : { $ending }
        }
fact-general-turn =
    { $idle ->
        [0] Every warband has fought since the last turn, or is fighting.
        [one] It passes for 1 warband.
       *[other] It passes for { $idle } warbands.
    }
    .heading = Campaign turn
fact-turn-passed =
    .heading = A turn passes for { $who }
fact-gained-experience = { $who }: +{ $points } XP, now { $total }
fact-haggled =
    Haggler { $who } 🎲 { $die }: { $money_given ->
        [yes] now { $coins } { $money }.
       *[no] the coins are now { $coins }.
    }

## Captives

fact-torture-lapsed = It is now too late to torture { $who }.
fact-escape-tried =
    { $who } tries to escape 🎲 { $die }: { $fate_key ->
        [dead] **dies in the attempt**
        [free] **is back**, without any gear
       *[captive] still held
    }.
fact-gear-seized =
    { $who }'s gear goes to { $captor_given ->
        [yes] { $captor }
       *[no] the captor
    }: { $gear }.
fact-ransom-offered = On the table: { $coins ->
        [0] a release for nothing
        [one] { $money_given ->
            [yes] 1 { $money }
           *[no] 1 coin
        }
       *[other] { $coins } { $money_given ->
            [yes] { $money }
           *[no] coins
        }
    }.
    .heading = A ransom for { $who }
fact-ransomed =
    { $coins ->
        [0] Released for nothing.
       *[other]
            { money } paid to { $captor_given ->
                [yes] { $captor }
               *[no] the captor
            }: { $coins }.
    }
    .heading = { $who } is back, with all gear

## Coins

fact-charmed =
    Charismatic { $who } 🎲 { $die }: { $discount ->
        [0] no discount
       *[other] 🎲 { $discount } off the cost
    }.
fact-rarity-rolled =
    { $expression } 🎲 { $dice }{ $dealer_given ->
        [yes] , +1 for the dealer { $dealer }
       *[no] {""}
    }
    .heading =
        Rarity roll of { $who }{ $item_given ->
            [yes] {" "}for { $item }
           *[no] {""}
        }: { $total }

## The campaign

fact-campaign-placed = It is played in { $channel } and its threads. Other channels keep their own warbands.
    .heading =
        { $new ->
            [yes] New campaign
           *[no] Campaign moved
        }: { $name }
    .next = `/warband status` shows it, and `/campaign settings` its rules.
