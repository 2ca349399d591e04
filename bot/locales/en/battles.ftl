## Commands

command-battle = Start and end battles
command-battle-start = Open a battle in this channel or thread, with the dice before the game
    .by_post = Play it here, turn by turn. I roll the fights
    .warband = Your warband
    .against = The other side. Several: Ravens, Bears each for itself; Ravens + Bears together
    .allies = Warbands that fight beside yours
    .stake = A holding of the rulebook's, which the winner gets
command-battle-end = End a battle and run its aftermath
    .warband = A warband in it. Leave out for the battle in this channel
    .winner = The winner, or draw. Leave out to pick it by button afterwards
    .scenario = The scenario that was played
    .cancel = Call it off: injuries stand, but no turn passes and nobody gains experience

command-battle-join = Join a battle that is running, as an ally or as one more side
    .warband = Your warband
    .against = A warband in that battle. Leave out for the battle in this channel
    .allies = A warband in that battle to fight beside. Leave out to fight for yourself
command-battle-amend = Correct the result of a game (GMs only)
    .warband = A warband that played it
    .winner = The winner, or draw, or none
    .entry = The game's number in /log. Leave out for the warband's latest game
    .scenario = The scenario that was played

## A battle that is under way

button-end-battle = End the battle
button-cancel-battle = Cancel this battle
button-carry-on = Carry it on
button-end-and-start = End it, then start
under-way-heading = A battle is already under way
under-way = { $warband } is in a battle that opened by itself { $began }.
under-way-choices =
    {""}**Carry it on** keeps its losses, tests and rallies in the new battle.
    {""}**End it** runs its aftermath first, so the new battle starts clean.

## Sides and results (/help battles)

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
spoils-dice =
    { $times_given ->
        [yes] { $times } 🎲 { $dice } ·{" "}
       *[no] {""}
    }
fact-spoils-taken =
    { $purse_given ->
        [yes] { $who } · { spoils-dice }{ $purse }
       *[no] Into the stash of { $who }: { spoils-dice }{ $gear }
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
joinable-sides = In that battle: { $sides }.
button-join = Join that battle

## Asking the other side (/help battles)

proposed-heading = Waiting for { $warband }
proposed =
    { $kind ->
        [battle] { $warband } asks for a battle. Nothing changes until it is accepted.
        [join] { $warband } asks to join the battle.
        [cancel] { $warband } asks to call the battle off. It goes on until that is accepted.
        [end] { $warband } asks to end the battle. It goes on until all agree.
       *[report] { $warband } reports this game. Nothing changes until it is accepted.
    }
fact-proposal-dropped =
    { $by } says no, and nothing changes.
    .heading =
        { $kind ->
            [battle] No battle for { $who }
            [join] { $who } stays out of the battle
            [cancel] The battle goes on
            [end] The battle goes on
           *[report] The report of { $who } is not entered
        }
request-battle = { $decider }: fight this battle?
    .stakes =
        { $teams }{ $by_post ->
            [yes] . It is played here, by post.
           *[no] {""}
        }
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

## The recap of a mass battle

recap-left = { $name }: { $size } of { $whole } left
recap-reinforced = { $start } at the start, { $count } joined
recap-fallen = { $count } fell
recap-total = In all
recap-so-far = The battle so far

## Before a battle

fact-gave-way = **{ $who }** is removed to make room: it had no owner, and the campaign was full.
fact-battle-opened = ⚔ A battle has opened for { $who }. `/battle end` closes it.
fact-battle-started =
    .heading =
        Battle: { battle-sides }
    .next = When somebody falls: `/injury`. When it is over: `/battle end`.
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
fact-gained-experience = { $who }: +{ $points } XP, now { $total }
fact-haggled =
    Haggler { $who } 🎲 { $die }: { $money_given ->
        [yes] now { $coins } { $money }.
       *[no] the coins are now { $coins }.
    }

## Refusals: sides and results (/help battles)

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

## Refusals: starting and ending

error-stranger-in-battle = { $warband } is in a battle with { $owner }, who has not accepted { $player }. Do this after the battle, or ask a GM.
error-no-room-for-unasked = { $player } has not accepted you, and either has many warbands already or the campaign is crowded. Ask a GM to pass { $warband } on.
error-captor-is-a-stranger = { $owner } has not accepted you, so only a GM can make { $warband } a captor or take gear back from its stash.
error-against-itself = { $warband } cannot fight itself. Pick another warband, or leave `against` out.
error-already-in-battle = { $warband } is already in a battle. Finish that one with `/battle end` first.
error-not-in-battle = { $warband } is in no battle. `/battle start` opens one.
error-battle-over = That battle has ended, or has become another. `/warband status` shows how things stand.
error-no-battle-here = No battle is open in this channel, and you are in none. Name a `warband`, or open one with `/battle start`.
error-which-battle = Several battles are open. Name the `warband`: { $warbands }.
