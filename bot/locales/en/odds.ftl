## Commands

command-odds = The chances, before anybody rolls
command-odds-morale = The chances of a morale test, and how many may desert. Works with no set-up too
    .who = A troop, or a warband to compare its troops. Leave out for any troop
    .lost = Casualties that one troop would take first
    .label = Tells two events of one type apart, like: second demon
    .kind = With no saved troop: its kind
    .quality = With no saved troop: green is morale −4, veteran is +4
    .size = With no saved troop: how many men it has
    .private = Only you see the answer
command-odds-injury = The chances of how a fallen soldier ends. Works with no set-up too
    .who = The soldier. Leave out for an average one
    .by = Who would strike the blow
    .row = Only what follows from this row of the table, 1 to 20
    .private = Only you see the answer
command-odds-rout = The chance that a warband passes its rout test. Works with no set-up too
    .who = The warband. Leave out for any leader
    .private = Only you see the answer
command-odds-rally = The chances of a hero's rally, and what it does to morale. Works with no set-up too
    .modifier = DSA 4.1: plus is harder. DSA 5: plus is easier
    .who = The troop. Leave out for any troop
    .attributes = The three attributes, like 14/12/13, if not the hero's own
    .skill = The skill (TaW or FW), if not the hero's own
    .kind = With no saved troop: its kind
    .quality = With no saved troop: green is morale −4, veteran is +4
    .private = Only you see the answer

## Morale

odds-first-roll-only = This rulebook's retests are too many to work out. Only the first roll is counted, so at least that many desert.
odds-morale =
    Morale odds{ $troop_given ->
        [yes] : { $troop }
       *[no] {""}
    }
odds-target =
    { $possible ->
        [yes] { $dice } must show { $target } or less.
       *[no] The target is { $target }, so no roll can pass.
    }
odds-deserters = Deserters, out of { $size }
odds-deserters-band =
    { $most ->
        [0] nobody
        [one] 1 man
       *[other] { $values } men
    }
odds-average-deserters = On average { $count } desert.
odds-below-half = Chance to end below half strength: { $chance }.
odds-follow-ups =
    { $thresholds ->
        [yes] Retests and the half and quarter tests are counted.
       *[no] Retests are counted.
    }
odds-no-test = No test would be rolled: { $reason }.
odds-undead = the undead never test
odds-already-tested = it has faced this already
odds-no-line-crossed = these losses cross no new line at half or a quarter
odds-assumed-troop =
    Assumed: { $quality } { $kind }, { $size } strong{ $sized ->
        [yes] {""}
       *[no] , so deserters are a percentage
    }.
odds-army = { $event }: the chance to hold
odds-army-next = Name one troop in `who` to see how many may desert.

## Bars

odds-percent = { $percent }%
odds-nearly-never = under 0.1%
odds-nearly-always = over 99.9%
odds-band = { $low } to { $high }

## Injuries (/help odds)

odds-injury =
    Injury odds{ $soldier_given ->
        [yes] : { $soldier }
       *[no] {""}
    }
end-dead = dead
end-retired = retires
end-captive = captured
end-lasting_harm = lasting harm
end-misses_games = misses games
end-unharmed = unharmed or better
odds-row = From row { $row }: { $injury }.
odds-counted = Counted: { $factors }.
odds-sword = a sword
odds-mace = the attacker's mace
odds-overkill = overkill { $overkill }
odds-aimed-blow = an aimed blow
odds-die-hard = die hard
policy-defaults = A plain roll: nobody may re-roll or shift it.
policy-best = Assumed: at each re-roll or shift the owner seeks the best end on average and the opponent the worst, ranked as above.
odds-poisoning = { $chance } of rolls end on blood poisoning, which later kills in { $kills } of cases. Those deaths are not in the bars.
odds-bound = A roll can lead to others, so each figure is within 0.01 points.
odds-assumed-soldier = Assumed: { $profile }, unhurt so far.
odds-rows-assumed =
    { $chosen ->
        [yes] Where a row offers a choice, its first possible option is assumed.{" "}
       *[no] {""}
    }{ $noted ->
        [yes] Notes do not count as harm.
       *[no] {""}
    }
odds-too-long = ⚠ Following every further roll would take too long. Each figure may be off by up to { $bound } points.

## Rout

odds-rout =
    Rout odds{ $warband_given ->
        [yes] : { $warband }
       *[no] {""}
    }
odds-holds = holds
odds-routs = routs
odds-courage =
    { $dice } must show { $target } or { $at_most ->
        [yes] less
       *[no] more
    }.
odds-rout-due =
    { $due ->
        [0] No test is due now.
        [one] This test is due: `/rout`.
       *[other] { $due } tests are due. Chance to pass them all: { $all }.
    }

## Rallies

odds-rally =
    Rally odds: { $hero }{ $troop_given ->
        [yes] {" "}with { $troop }
       *[no] {""}
    }
odds-morale-after = Morale is { $morale }. Afterwards:
odds-morale-band = morale { $values }
odds-average-change =
    On average it { $rises ->
        [yes] rises
       *[no] falls
    } by { $change }.
odds-assumed-kind = Assumed: { $quality } { $kind }.
