# A rulebook in words.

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
trait-old_wound = a d6 before each game, sitting out on a 1
trait-blood_poisoning = a d6 in each missed game, death on a 1
trait-hatred = hates a foe
trait-scars = enemies in contact have courage −1
trait-amputation = an arm is lost

## The rest of a rulebook

outline =
    .stats = Stats
    .roles = Roles
    .skills = Skills
    .battle = In and after a battle
    .money = Money
    .prices = Prices
    .counts-as = Gear that counts as other gear
    .morale = Morale
    .events = Morale events (plus is harder)
    .bands = Failed morale tests by margin
outline-table =
    .dice = Dice
    .none = none
    .if-maxed = If a row can give nothing
    .owner = the owner picks another
    .opponent = the opponent picks another
outline-stat =
    .range = starts at { $start }, from { $min } to { $max }
    .at-zero = at 0: { $fate }
outline-role =
    .default = the default
    .leads = leads
    .torturable = can be tortured
    .injury = when felled: { $table }
    .every = { $table } every { $steps } XP
    .at = { $table } at { $steps } XP
    .on-request = { $table } by `/warband advance`
    .survive = { $count } XP for surviving
    .takedown = { $count } XP for a takedown
    .win = { $count } XP for a win
    .price = price { $count }
    .upkeep = upkeep { $count }
    .rating = rating { $count }
outline-uses = Built-in rules
built-in-sword = sword
built-in-mace = mace
built-in-overkill = overkill
built-in-weapons = `/attack`
built-in-escape = escape
built-in-torture = torture
built-in-rally = `/rally`
outline-salvage = Gear is recovered
    .on = after { $fate } on { $needs }+
outline-rout = Rout test
    .due = at { $percent }% losses
    .again =
        { $again ->
            [on_request] then on request
           *[each_loss] then at each loss
        }
    .test =
        { $test ->
            [under_stat] { $dice } ≤ { $stat }
            [plus_losses] { $dice } + losses ≤ those fielded
           *[plus_stat] { $dice } + { $stat } ≥ { $needs }
        }
outline-money =
    .name = Called
    .start = At founding
    .income = For each battle
    .income-win = Extra for a win
    .rating = Rating
    .per-xp = { $points } for each XP
    .add-value = plus prices and worth
outline-morale =
    .kinds = Kinds
    .qualities = Qualities
    .never = never test
    .below = by itself below { $percent }%
    .actions = actions lost: { $count }
    .desert = { $percent }% desert
    .retest = another test, { $easier } easier
