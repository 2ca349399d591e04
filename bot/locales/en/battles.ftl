command-battle-join = Join a battle that is running, as an ally or as one more side
    .warband = Your warband
    .against = A warband in that battle. Leave out for the battle in this channel
    .allies = A warband in that battle to fight beside. Leave out to fight for yourself
command-battle-amend = Correct the result of a game (GMs only)
    .warband = A warband that played it
    .winner = The winner, or draw, or none
    .entry = The game's number in /log. Leave out for the warband's latest game
    .scenario = The scenario that was played

## Sides and results

help-menu-campaign = Read about battles and the campaign
against = against
lineup-long = { $first } and { $others } others
battle-sides =
    { $teams_given ->
        [yes] { $teams }
       *[no] { $who }{ $against_given ->
            [yes] {" "}against { $against }
           *[no] {""}
        }
    }
score-won = 🏆 **{ $winners }** won
score-drawn = 🤝 **A draw**
score-forfeit = { $warbands } forfeited. A game that was not played brings no experience.
battle-result =
    { $score }
    { $scenario_given ->
        [yes] { report-scenario }
       *[no] {""}
    }
fact-battle-joined =
    .heading =
        { $who } joins the battle{ $allied ->
            [yes] {" "}beside { $host }
           *[no] {""}
        }
    .next = Now it is { $teams }.
fact-result-named = { battle-result }
    .heading = Result: { battle-sides }
fact-result-amended =
    { $score_given ->
        [yes] {""}
       *[no] The game now has no result.
    }
    { battle-result }
    .heading = Result amended: { battle-sides }
fact-result-disputed = { $by } disputes it. It stands until a GM has ruled.
    .heading = Result disputed: { battle-sides }
fact-result-upheld =
    .heading = The result stands: { battle-sides }
fact-torture-reopened = The battle is off, so it is not too late to torture { $who } after all.
fact-released = { $who } is free, since { $captor } is gone.
fact-experience-revoked = { $who }: −{ $points } XP, now { $total }
fact-advance-kept =
    ⚠ { $who } keeps the advance that those points brought.{ $next_at_given ->
        [yes] {" "}The next comes at { $next_at } XP.
       *[no] {""}
    }
button-undo-advance = { $soldier }: undo the advance
tell-a-gm = No GM has acted in this campaign yet, so none was pinged. Please tell one.
fact-spoils-taken =
    { $purse_given ->
        [yes] { $who } · { $purse }
       *[no] Into the stash of { $who }: { $gear }
    }
button-won = { $winners } won
button-draw = Draw
menu-winner = Who won?
button-dispute = Dispute the result
button-result-stands = It stands
joinable =
    { $host } is already in a battle. { $warband } can join it { $allied ->
        [yes] as an ally
       *[no] as one more side
    }. For a new one, finish that first with `/battle end`.
button-join = Join that battle

## Asking the other side

proposed-heading = Waiting for { $warband }
proposed =
    { $kind ->
        [battle] { $warband } asks for a battle. Nothing changes until it is accepted.
        [join] { $warband } asks to join the battle.
        [cancel] { $warband } asks to call the battle off. It goes on until that is accepted.
       *[report] { $warband } reports this game. Nothing changes until it is accepted.
    }
fact-proposal-dropped =
    { $by } says no, and nothing changes.
    .heading =
        { $kind ->
            [battle] No battle for { $who }
            [join] { $who } stays out of the battle
            [cancel] The battle goes on
           *[report] The report of { $who } is not entered
        }
request-battle = { $decider }: fight this battle?
    .stakes =
        { $teams }
        Once you accept, the other side can enter casualties for { $warband }.
request-join = { $decider }: may { $by } join your battle?
    .stakes =
        { $allied ->
            [yes] It would fight beside { $host }.
           *[no] It would fight for itself.
        }
request-report = { $decider }: is this report right?
    .stakes = { $teams }
request-cancel = { $decider }: call the battle off?
    .stakes = { $by } asks for it. Injuries would stand, but there would be no winner and no experience.
    .confirm = Call it off
    .cancel = Let it count
request-dispute = { $decider }: who won?
    .stakes =
        { $teams }
        { $asker } disputes { $winners_given ->
            [yes] the win of { $winners }
           *[no] the draw
        }.

## A turn that would pass for nobody

turn-nobody =
    { $fought_count ->
        [0] {""}
       *[other] A battle counts as a turn, and these have fought one since the last: { $fought }.
    }{ $fighting_count ->
        [0] {""}
       *[other] {" "}Still in a battle: { $fighting }.
    }
    .heading = This turn would skip everyone
    .next = To heal a warband that sat out, use `/campaign turn warband:`. If you start the count afresh, nobody heals now, and the next turn passes for all who fight no battle until then.
button-turn-for = A turn for { $warband }
button-turn-afresh = Start the count afresh

## Routs

routed =
    { $army ->
        [yes] The army leaves the field.
       *[no] { $flight }
    } { $goes_on ->
        [yes] The others fight on.
       *[no] { $army ->
            [yes] The battle is over.
           *[no] The game is over.
        }
    }
rout-failed = { $warband }: TEST FAILED
rout-standing = { $count } still standing
routed-army-next = Enter the losses of the retreat with `lost` in `/morale`. `/battle end` closes the battle.
status-lost = { $losses } of { $fielded } lost
stakes-enemy = The roll for { $soldier } gives the enemy a choice, a captive or a hatred, and no attacker was named. The dice stand.
error-rout-needs-standing = This rulebook tests against the soldiers who still stand. Name the warband in `who`, or give their number as `courage`.

## Refusals

error-too-many-sides = A battle takes up to { $limit } warbands. Split this one in two.
error-game-over = For { $warband } the fight is over: only one side still holds the field. Enter any last losses with `/injury` or `/morale`, then use `/battle end`.
error-nobody-to-join = No battle is open in this channel. Name one of its warbands in `against` or `allies`, or open one with `/battle start`.
error-cancelled-has-no-result = A battle that is called off has no winner or scenario. Leave out `cancel`, or the others.
error-winner-did-not-play = { $warband } did not play in this game. Name one of { $sides }, or `draw`.
error-winner-routed = { $warband } left the field, and so cannot have won. Name another winner, or none. Afterwards a GM can overrule that with `/battle amend`.
error-winner-forfeited = { $warband } cannot both forfeit and win. Leave one of the two out.
error-decided-already = That is no draw: only { $winners } still held the field. Leave the draw out. Afterwards a GM can overrule that with `/battle amend`.
error-result-known = That game of { $warband } has its result already. If it is wrong, press “{ button-dispute }” on its card, or ask a GM for `/battle amend`.
error-same-result = That is the result that the game has already. For an earlier game, give its number from `/log` as `entry`.
error-already-disputed = { $player } has already disputed this result. A GM will find it in `/todo`.
error-no-result-to-dispute = That game has no result any more. A GM can give it one with `/battle amend`.
error-not-your-game = Only the players of { $warbands }, or a GM, may do that.
error-no-game-yet = { $warband } has finished no game yet. To end one that is running, use `/battle end`.
error-no-game-at-entry =
    Entry { $entry } is no game of { $warband }. { $entries_count ->
        [0] `/log` shows each entry's number.
       *[other] Its latest games are entries { $entries }.
    }
error-no-rout-rule = This campaign's rulebook has no rout test. A warband can still flee by choice, with `result` in `/rout`.

## A turn in which nothing happens to them

quiet-turns = A turn passes for { $warbands }.
