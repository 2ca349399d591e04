command-battle-report = Enter a whole game from a real table as one form, after a preview
    .warband = Your warband
    .against = The other warband. Leave out for the one that it is fighting, or for none

## The form and the preview

report-form =
    .title = Report a battle
    .label = A line for each thing that happened, or none
    .placeholder =
        Bruno by Rocco overkill 2
        Tano by Gigi row 5
        Garde lost 12
        Ugo sat out
        Wolves routed
report-heading =
    Enter this battle of { $warband }{ $enemy_given ->
        [yes] {" "}against { $enemy }
       *[no] {""}
    }?
report-fall =
    {""}**{ $soldier }** fell{ $by_given ->
        [yes] {" "}to { $by }
       *[no] {""}
    }
report-row = row { $row }: { $injury }
report-mace = mace
report-overkill = overkill { $overkill }
report-dice = ✋ { $dice }
report-to-roll = 🎲 I roll
report-losses = **{ $troop }** lost { $count }
report-absence = **{ $soldier }** sat out
report-rout =
    {""}**{ $warband }** { $flight_key ->
        [choice] fled by choice
       *[other] routed
    }
report-bloodless = Nobody fell, and nobody routed.
report-battle =
    { $open_count ->
        [0] This counts as a new battle, with no dice before the game.
       *[other] This adds to the battle that is open for { $open }, and ends it.
    }
report-effects = I roll no morale or rout tests. Injuries, recovery, escapes and experience follow at once.
report-quote = > { $line }
button-enter-report = Enter it

## The journal

fact-fall-reported =
    { $who } fell{ $by_given ->
        [yes] {" "}to { $by }
       *[no] {""}
    }.
fact-absence-reported = { $who } sat out.

## What is wrong with a report

error-report-outdated = These warbands have changed since that preview, perhaps by another report of this game. Look in `/log`. If it is missing there, press “{ button-retype }” for a new preview.
error-bad-report-line = Line { $line }: { $cause }
error-unreadable-report = I cannot read “{ $typed }”. Start with the one that it happened to, like `Bruno by Rocco overkill 2`, `Garde lost 12`, `Ugo sat out` or `Wolves routed`.
error-report-value-missing =
    “{ $after }” needs { $keyword ->
        [by] a name after it, like `Bruno by Rocco`
        [with] a weapon that I know after it, like `with mace`. Only a mace changes the roll, so leave out any other
        [dice] the table's dice after it, like `dice 4 2 5`
        [lost] the number of men after it, like `Garde lost 12`
       *[other] a number after it, like `{ $after } 2`
    }.
error-said-twice = With “{ $typed }”, this line says the same sort of thing twice. Leave one out, or start a new line.
error-nobody-named = It does not say whom this happened to. Start it with a name.
error-one-thing-a-line = Give each fall, loss and rout a line of its own, with one name at its start. The attacker goes after `by`.
error-not-in-this-battle =
    Nobody in this battle is called “{ $name }”. { $near_count ->
        [0] `/warband status` lists each warband's members.
       *[other] Did you mean { $near }?
    }
error-wrong-sort-in-report =
    { $name } is a { $sort }. { $sort_key ->
        [soldier] A soldier falls or sits out, like `Bruno by Rocco` or `Ugo sat out`.
        [troop] A troop loses men, like `Garde lost 12`.
       *[warband] A warband can rout. Its soldiers fall by name, like `Bruno by Rocco`.
    }
error-fell-twice = { $soldier } already falls in line { $line }, and a soldier falls only once.
error-sat-out-but-fought = { $soldier } cannot have sat out: he has already fought in the battle that is open.
error-took-no-part =
    { $soldier } { $status_key ->
        [fit] sat this battle out
       *[other] is { $status }
    }, so he took no part. If he did, correct the report, or him with `/warband edit`.
error-both-routed = { $warband } has routed, and that ended the game. Only one side can.
