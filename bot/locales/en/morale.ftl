## Commands

command-morale = Test a troop's morale, or record its casualties. Works with no set-up too
    .private = Roll in secret: only its own side and the GMs see the dice
    .who = A troop, a list like Guard, Archers, or a whole warband. Leave out for a quick roll
    .label = Tells two events of one type apart, like: second demon
    .kind = For a quick roll: the kind of troop
    .quality = For a quick roll: green is morale −4, veteran is +4
    .size = For a quick roll: how many men it has

## Morale tests

button-new-event = This is a new event
morale-heading = { $troop }: { $result }
army-heading =
    { $event }: { $troops } troops{ $deserters ->
        [0] {""}
        [one] , 1 deserter
       *[other] , { $deserters } deserters
    }
morale-no-new-test = no new test
morale-nobody-left = nobody is left
morale-never = never tests
morale-casualties = { $count } lost
morale-lost =
    { $count } { $count ->
        [one] falls
       *[other] fall
    }: { $before } → { $after }
morale-deserters =
    { $count } { $count ->
        [one] deserts
       *[other] desert
    }: { $before } → { $after }
morale-actions =
    Loses { $count } { $count ->
        [one] action
       *[other] actions
    }.
morale-undead = The undead feel no fear.
morale-earlier = { $event }: already tested { $at }, 🎲 { $die }, { $reaction }.
morale-now = Morale { $morale }
morale-value = morale { $morale }
morale-modifier = { $difficulty } by the GM
morale-cannot-pass = No roll can pass this test.
morale-roll =
    { $retest ->
        [yes] ↳ Retest{" "}
       *[no] {""}
    }🎲 { $die } against { $target }: { $result }
no-event = Morale test
event-labelled = { $event } ({ $label })
influence = { $change } from { $hero }'s { $verdict }
influences = (Morale is { $base }, { $reasons })
quick-morale =
    { $dice } at or under the target holds. `event`, `kind` and `quality` set the target.

    Quick roll, nothing saved. Assumed: { $quality } { $kind }, { $size } strong{ $sized ->
        [yes] {""}
       *[no] , so deserters are a percentage
    }.
    To have it remembered: `/warband create name:{ $name } size:40`, then `/morale who:{ $name }`.

## Several troops at once (/help troops)

button-test-others = Test the other troops
army-next = As it goes: `/morale` and `/rally`, or run it all from the board. When it is over: `/battle end`.
army-tested-next = Next: `/morale` with `lost` for casualties, `/rally` for a hero, `/battle end` when it is over.
army-losses =
    { $lost } lost in { $troops } troops{ $deserters ->
        [0] {""}
        [one] , 1 deserter
       *[other] , { $deserters } deserters
    }
morale-unchanged = nothing has changed
morale-dice =
    { $count ->
        [1] A { $dice }
       *[other] A roll of { $dice }
    }
band-failed = failed
band-actions =
    { $count } { $count ->
        [one] action
       *[other] actions
    } lost
band-deserters = { $percent }% desert
band-roll =
    { $band }{ $count ->
        [0] {""}
        [one] , 1 flees
       *[other] , { $count } flee
    }
fact-others-untested = With `lost`, the name means only the troop { $who }. The warband's other troops have not tested.

## Refusals: morale tests

error-too-many-losses = The troop has { $size } left, so it cannot lose { $lost }. If its size is wrong, use `/warband edit`.
error-lost-of-how-many = To count losses I need to know the troop. Add `who`, or `size` for a quick roll.
error-nobody-to-test = { $warband } has nobody in it yet. Use `/warband troop` or `/warband recruit` first.
error-which-troop = { $warband } has several troops. Name one, such as { $troops }.
error-soldiers-fall-by-name = The soldiers of { $warband } fall one by one. Enter each with `/injury`.
error-already-tested-anew = { $player } has already rolled this as a new event. For yet another, run `/morale` again.
