### What a row of a rulebook's table does, before it is rolled and after.

## What a row does

row =
    .nothing = no effect
    .miss = games to miss: { $amount }
    .xp = XP +{ $amount }
    .spend = costs { $amount } XP
    .pay = costs { $amount } { $money }
    .coins = { $money } +{ $amount }
    .better = { $stat } { $steps } better
    .worse = { $stat } { $steps } worse
    .lose-gear = all gear is lost
    .value = worth { $value }
    .role = new role: { $role }
    .note = “{ $note }”
    .fate =
        { $fate ->
            [dead] death
            [retired] retirement
           *[captive] captivity
        }
    .choose =
        { $by_key ->
            [opponent] the opponent picks: { $options }
           *[owner] a choice: { $options }
        }
    .skill =
        { $skill ->
            [pick] a skill of choice
           *[random] a random skill
        }
    .roll =
        { $times_given ->
            [yes] { $times }× on the table { $table }
           *[no] a roll on the table { $table }
        }
    .ignoring = ignoring { $results }
    .limit = at most { $limit }×, then { $then }
    .reroll = a new roll
    .result = result { $result }
    .money = coins
    .gain = gains { $things }
    .lose = loses { $things }
trait-old_wound = a d6 before each game, sitting out on a 1
trait-blood_poisoning = a d6 in each missed game, death on a 1
trait-hatred = hates a foe
trait-scars = enemies in contact have courage −1
trait-amputation = an arm is lost

## What a row did (/help injury_table)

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
    .unnamed-skill = a skill, to be named with `/warband edit who:… skills:+…`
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
draw-for-warband = For a whole warband, only coins and things are booked.
fact-earned-nothing = { $who } did not take the field, and earns nothing for this.
quick-table = Nothing saved. To apply it to a soldier, add `who`.
