### Open decisions, whichever cog raised them: questions, stakes, deadlines and reminders.

## Buttons

button-reroll = Re-roll
button-keep = Keep { $row } { $injury }
button-row =
    { $row } { $injury }{ $end_given ->
        [yes] : { $end }
       *[no] {""}
    }
button-ransom =
    { $choice ->
        [confirm] Accept
       *[cancel] Decline
    }
button-misfit =
    { $choice ->
        [reroll] Roll it afresh
       *[cancel] Drop it
    }
button-default = Apply the default: { choice } ({ $subject })
option-default = { $label } (default)
menu-placeholder =
    { $subject_given ->
        [yes] Choose for { $subject }
       *[no] Choose
    }

## Questions. The attribute is the question's key.

question =
    .sword = { $decider }: keep { $subject }'s roll?
    .mace = { $decider }: make { $subject } roll again?
    .shift = { $decider }: choose { $subject }'s fate
    .die_hard = { $decider }: shift { $subject }'s roll by 1?
    .torture = { $decider }: torture { $subject }?
    .ransom = { $decider }: accept the ransom for { $subject }?
    .rout = { $decider }: { $subject } must take a rout test
    .deploy = { $decider }: deploy { $subject }
    .first_turn = { $decider }: who has the first turn?
    .mastery = { $decider }: melee or shooting for { $subject }?
    .category = { $decider }: which kind of skill for { $subject }?
    .advance_other = { $decider }: pick an advance for { $subject }
    .enemy = { $decider }: which warband felled { $subject }?
    .misfit = { $subject }'s roll needs a GM
stakes-kept =
    { $shifts ->
        [yes] Before the shift
       *[no] If it stands
    }: { $effect }.
stakes-mace = ⚠ If you keep it, the mace may still let { $opponent } force a re-roll.
stakes-odds = Chance that { $deadly }: { $kept }% if it stands, { $rerolled }% if re-rolled.
stakes-odds-reach = { $opponent } can reach Dead
stakes-odds-row = it is Dead
stakes-shift =
    { $own ->
        [yes] Die hard lets you shift it by 1.
       *[no]
            You may shift it by { $overkill ->
                [0] 1 for the aimed blow
               *[other] up to { $overkill } for overkill{ $aimed ->
                    [yes] , and 1 more for the aimed blow
                   *[no] {""}
                }
            }.
    }
stakes-torture =
    { $soldier }, a sergeant of { $warband }, is your captive.
    On a d6: 1–2 dies in silence, 3–4 talks and is injured, 5–6 talks.
    What you learn helps you in your next game against them.
    The offer lapses if you play another battle or pass a turn.
stakes-ransom =
    { $coins ->
        [0] The captive goes back to { $warband } with all gear, for nothing.
       *[other] { $warband } pays { $price }, and the captive goes back with all gear.
    }
    To name another sum: `/warband ransom`.
stakes-rout =
    { $losses } of { $fielded } are lost{ $due ->
        [one] {""}
       *[other] , and { $due } tests are due
    }. { $leader } leads, with { $value }.
stakes-dread = In contact with a scarred or fearsome enemy, use `/rout` with `scars` or `fearsome`.
stakes-skills = **{ choice }**: { $skills }
stakes-misfit =
    This roll was begun under rules that have since changed. Its dice were 🎲 { $dice }.
    Roll it afresh, or drop it and enter the result with `/warband edit`.
deadline = ⏳ Deadline { $due }. From then on { $waiting } may apply the default: { choice }.
more-decisions =
    { $count } more { $count ->
        [one] decision is
       *[other] decisions are
    } waiting in `/todo`.
overdue-heading = { $waiting }: the deadline has passed
overdue =
    Still open: “{ $question }”
    You may apply the default ({ choice }), or go on waiting.
reminder-heading = Reminder
reminder =
    The game is waiting for { $count ->
        [one] this choice
       *[other] these choices
    }. `/todo` always has the live buttons.

## Answers that no roll follows (/help campaign)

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

## Any other answer

fact-decided =
    { $by_default ->
        [yes] { $player } applied the default
       *[no] { $player } chose
    } for { $who }: { choice }.

## Corrections and consent

fact-explained = Reason: { $reason }
error-reason-too-long = A reason may have { $limit } characters. Shorten it.
request-takedown = { $decider }: take a point for { $subject }?
    .stakes = { $asker } says that { $subject } has felled { $victim }, outside any battle of { $warband }.
error-only-the-owner = That decides who has { $warband }, so it is for { $owner } or a GM.
accepting-lasts = A yes also lets you and { $asker } enter battles and results for each other from now on.
button-stop-accepting = Stop accepting { $player }
fact-acceptance-withdrawn = { $player } and { $other } no longer accept each other. A battle under way goes on, and the next challenge, report or rally waits for a yes.
    .heading = Consent withdrawn
error-nothing-to-withdraw = That button is for a player who has accepted { $player }.

## Choices in a row (/help injury_table)

row-question =
    .choose = { $decider }: choose for { $subject }
    .skill_pick = { $decider }: which skill for { $subject }?
    .skill_name = { $decider }: name a skill for { $subject }
    .endless = The rolls for { $subject } do not end
    .advances_endless = The advances of { $subject } do not end
    .promote = { $decider }: which of { $subject } takes the new role?
button-row-answer =
    { $choice ->
        [write] Type its name
        [blank] Name it later
        [keep] Keep what has come
        [drop] Drop all of it
        [confirm] Go on
       *[cancel] Drop the rest
    }
choice-row = row { $row }
stakes-shifted =
    ⚠ Then { $opponent } shifts it by up to { $reach }.{ $ends_given ->
        [yes] {" "}From { $row } that reaches { $ends }.
       *[no] {""}
    }
stakes-maxed =
    Nothing more can be gained there, so { $opponent ->
        [yes] the opponent picks another.
       *[no] pick another.
    }
stakes-list =
    { $how ->
        [pick] Pick a kind, and then the skill.
       *[random]
            Pick a kind, and { $sides ->
                [0] a die
               *[other] a d{ $sides }
            } gives the skill.
    }
    .help = `/help topic:skills` lists them.
stakes-skill-name = This rulebook lists no skills, so any name will do.
stakes-purse = In the treasury: { $coins } { $money }.
stakes-xp = XP to spend: { $xp }.
stakes-endless = After 100 rolls the tables still call for more. `/rulebook show` helps to find the loop.
stakes-advances-endless = After 100 rolls there are still advances waiting. Perhaps an advance brings the XP for the next.
skill-form =
    .title = A new skill
    .label = Its name
    .placeholder = Weapon master

## Refusals

error-not-an-option = That answer is no longer on offer. `/todo` has the live buttons.
error-not-your-choice =
    This is { $decider_given ->
        [yes] { $decider }'s
       *[no] a GM's
    } choice. `/todo` shows your own.
error-too-early-for-default = { error-not-your-choice } The deadline is { $due }, and then you may apply the default.
error-only-the-default = { error-not-your-choice } As the deadline has passed, you may apply the default, and only that: { choice }.
error-already-decided = { $player } has already decided this: { choice }. `/log` shows what came of it.
error-decision-closed = This choice is no longer open: it has lapsed, or been replaced or undone. `/todo` has the live ones.
error-torture-too-late = It is too late for torture, which must come right after the game. If you still hold the captive, `/warband ransom` can name a price.
