## Commands

command-battle-report = Enter a whole game from a real table as one form, after a preview
    .warband = Your warband
    .against = The other side. Several: Ravens, Bears each for itself; Ravens + Bears together
    .allies = Warbands that fought beside yours

## The form and the preview (/help report)

report-form =
    .title = Report a battle
    .label = A line for each thing that happened, or none
    .placeholder =
        Bruno by Rocco overkill 2
        Tano by Gigi row 5
        Garde lost 12
        Ugo sat out
        Wolves won
report-heading = Enter this battle: { $teams }?
report-fall =
    {""}**{ $soldier }** fell{ $by_given ->
        [yes] {" "}to { $by }
       *[no] {""}
    }
report-row = row { $row }{ $injury_given ->
        [yes] : { $injury }
       *[no] {""}
    } ✋
report-mace = mace
report-overkill = overkill { $overkill }
report-dice = ✋ { $dice }
report-to-roll = 🎲 I roll
report-losses = **{ $troop }** lost { $count }
report-absence = **{ $soldier }** sat out
report-rout =
    {""}**{ $warband }** { $flight_key ->
        [choice] fled by choice
       *[other] routed ✋
    }
report-bloodless = Nobody fell, and nobody routed.
report-battle =
    { $open_count ->
        [0] This counts as a new battle, with no dice before the game.
       *[other] This adds to the battle that is open for { $open }, and ends it.
    }
report-effects = I roll no morale or rout tests. Injuries, recovery, escapes and experience follow at once.
report-claim =
    { $claim ->
        [won] 🏆 **{ $warband }** won
        [forfeit] **{ $warband }** forfeited
       *[draw] 🤝 **A draw**
    }
report-scenario = Scenario: { $scenario }
report-coins = **{ $warband }**: { $coins } in the treasury
report-find = **{ $warband }** found { $gear }
report-xp = +{ $points } XP
report-advance = advance ✋ { $dice }
report-rest = … and { $count } more: see entry { $entry } in `/log`.
report-waits = It counts after a yes from { $warbands }.
report-more-faults = { $count } more lines need correcting: { $lines }
duplicate-heading = This game seems to be entered already
duplicate = #{ $entry } · { $teams } · { $ended }
duplicate-casualties =
    { $fallen_count ->
        [0] No casualties
       *[other] Casualties: { $fallen }
    }
report-adds-to = These lines add to the game on record.
fact-nothing-added = This game is on record already, and the report adds nothing to it.
    .heading = Nothing new
duplicate-adds = Your report adds
duplicate-nothing-new = Your report adds nothing to it.
duplicate-differs = It does not have your result. If it is the same game, use the first row of buttons.
button-add-lines = Add my lines
button-another = It was another game
report-quote = > { $line }
button-enter-report = Enter it

## Facts (/help report)

fact-fall-reported =
    { $who } fell{ $by_given ->
        [yes] {" "}to { $by }
       *[no] {""}
    }.
fact-absence-reported = { $who } sat out.

## Lines added to a report

fact-lines-added = Added to #{ $game }: { battle-sides }.
    .heading = Report added

## What is wrong with a report (/help report)

error-report-outdated = These warbands have changed since that preview, perhaps by another report of this game. Look in `/log`. If it is missing there, press “{ button-retype }” for a new preview.
error-unreadable-report = I cannot read “{ $typed }”. Start with the one that it happened to, like `Bruno by Rocco overkill 2`, `Garde lost 12`, `Ugo sat out` or `Wolves won`.
error-report-value-missing =
    “{ $after }” needs { $keyword ->
        [by] a name after it, like `Bruno by Rocco`
        [with] a weapon that I know after it, like `with mace`. Only a mace changes the roll, so leave out any other
        [dice] the table's dice after it, like `dice 4 2 5`
        [advance] the table's dice after it, like `Bruno advance 4`
        [gain] a number and what is gained, like `Wolves gain 20 coins` or `Bruno gains 2 xp`
        [find] what was found or gained, like `Wolves find a sword` or `Wolves gain 20 coins`
        [scenario] a name after it, like `Scenario: The bridge`
        [lost] the number of men after it, like `Garde lost 12`. For the game's result, name the winner: `Wolves won`
        [beat] the loser after it, like `Wolves beat Ravens`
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
error-sat-out-but-fought = { $soldier } has already fought in the battle that is open, so cannot have sat out.
error-took-no-part =
    { $soldier } { $status_key ->
        [fit] sat this battle out
       *[other] is { $status }
    }, so took no part. If that is wrong, correct the report, or the soldier with `/warband edit`.
error-both-routed = { $warband } has routed, and that ended the game. Only one side can.
error-fights-again = { $warband } is in another battle. Add these lines once that is over.
error-forfeit-but-fought = If { $warband } forfeits, that game is not played, so nobody falls or earns experience in it. For giving up in mid-game, write a line like `Wolves withdrew`.
error-two-results = Line { $line } gives another result, and only allies share a win. Leave one out.
error-two-scenarios = A game has one scenario, and an earlier line names it. Leave one out.
error-not-on-his-table = The injury table of { $soldier } has no such row. `/rulebook show` lists the rows.
error-row-contradicts = Row { $row } is not the injury that this line names. Give only one of the two.
