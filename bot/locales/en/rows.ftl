error-too-many-skills = A soldier can have { $limit } skills at most. Remove one first, with `skills:-…`.

## What a row did

did =
    .heading =
        { $id ->
           *[other] { $name }
        }
    .misses =
        misses { $games } { $games ->
            [one] game
           *[other] games
        }
    .poisoned = { did.misses }. In each, a 1 on a d6 means death
    .amputated =
        the { $side ->
            [right] right
           *[left] left
        } arm is amputated; no two-handed or missile weapons
    .hatred = hates { $whom } (best of two dice in the first round of a charge)
    .foe-of = { $soldier } of { $warband }
    .rolls =
        { $rolls ->
            [one] one more roll
           *[other] { $rolls } more rolls
        }
    .outranked =
        { $captive ->
            [yes] no captivity
           *[no] no retirement
        }, since the worse end counts
    .unnamed-skill = a skill, to be named with `/warband edit skills:+…`
    .passing-wound = A passing wound
    .gear-lost = Gear lost: { $gear }.
    .overkill-unused =
        Overkill { $overkill } does not count: { $given ->
            [yes] the `row` given is final.
           *[no] this rulebook has none.
        }
void-ignored = does not count here, so it is rolled again
void-limit = has come up too often
void-maxed = nothing more to gain there
void-unpaid = cannot be paid for
void-endless = Stopped after 100 rolls.
draw-subject = { $name }, { $table }
draw-for-warband = For a whole warband, only coins are booked.
fact-earned-nothing = { $who } did not take the field, and earns nothing for this.
quick-table = Nothing saved. To apply it to a soldier, add `who`.
xp-alone = XP { $xp }
section-notes = NOTES
sheet-may-advance = To advance: `/warband advance`.
detail-notes = notes
detail-value = worth
detail-profile = profile

## Choices in a row

row-question =
    .choose = { $decider }: choose for { $subject }
    .skill_pick = { $decider }: which skill for { $subject }?
    .skill_name = { $decider }: name a skill for { $subject }
    .endless = The rolls for { $subject } do not end
    .advances_endless = The advances of { $subject } do not end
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
    ⚠ Then { $opponent } shifts it by up to { $reach }.{ $death_given ->
        [yes] {" "}From { $row } that reaches { $death }.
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
stakes-skill-name = This rulebook lists no skills, so any name will do.
stakes-purse = In the treasury: { $coins } { $money }.
stakes-xp = XP to spend: { $xp }.
stakes-endless = After 100 rolls the tables still call for more. `/rulebook show` helps to find the loop.
stakes-advances-endless = After 100 rolls there are still advances waiting. Perhaps an advance brings the XP for the next.
skill-form =
    .title = A new skill
    .label = Its name
    .placeholder = Weapon master
odds-rows-assumed =
    { $chosen ->
        [yes] Where a row offers a choice, its first possible option is assumed.{" "}
       *[no] {""}
    }{ $noted ->
        [yes] Notes do not count as harm.
       *[no] {""}
    }
odds-too-long = ⚠ Following every further roll would take too long. Each figure may be off by up to { $bound } points.

## Commands and refusals

command-rulebook-roll = Roll on any of the rulebook's tables
    .table = Which table
    .who = Apply it to this soldier, or its coins to this warband
    .rolled = Dice from a real table, in order. A d66 is two: 3 5
command-warband-advance = Take an advance, for a role that advances on request
    .who = The soldier
    .rolled = Dice from a real table, in order
error-no-injury-table = In this rulebook the role { $role } has no injury table. `/injury who:…` still counts the loss, without a `row`.
error-not-a-result = This table's dice cannot show { $row }. `/rulebook show` lists the rows.
error-no-such-stat = This rulebook has no { $stat }. Its own values go in `profile`.
error-no-weapon-rules = This rulebook does not use the weapon rules, so there is nothing to work out. If somebody falls: `/injury`.
error-never-advances = In this rulebook the role { $role } has no advance table. `/warband edit` changes a profile by hand.
error-advances-by-experience =
    { $soldier } ({ $role }) advances by experience, unasked{ $at_given ->
        [yes] : next at { $at } XP.
       *[no] , and has passed the last step.
    } `/todo` shows any advance that waits.
error-advance-waits = { $soldier } cannot advance now: in captivity, or another roll is still open. See `/todo`.
error-no-advance-open = With { $xp } XP and the coins at hand, no advance is open to { $soldier }. `/rulebook show` has the table and its costs.
error-draw-for-captive = { $soldier } is a captive. Roll without `who`, or wait for the ransom or escape.
error-draw-open = A roll for { $name } still waits for a choice. Answer that first, in `/todo`.
choice-place = option { $row }
fact-draw-begun = A roll for { $who } has come to a choice.
fact-advance-begun = { $who } is about to advance.
