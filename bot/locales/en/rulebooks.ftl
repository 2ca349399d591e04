## Commands

command-rulebook = The campaign's own rules: house rules, or another game
command-rulebook-import = Change the rules, by a file or in a form (GMs only)
    .file = A TOML file. Leave out to type instead
command-rulebook-export = Get the rulebook as a file to edit
command-rulebook-show = The tables, and how they differ from the standard
    .table = Only this table

command-rulebook-roll = Roll on any of the rulebook's tables
    .table = Which table
    .who = Apply it to this soldier, or its coins to this warband
    .rolled = Dice from a real table, in order. A d66 is two: 3 5

## A rulebook in words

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
    .holdings = Holdings
outline-table =
    .dice = Dice
    .none = none
    .if-maxed = If a row can give nothing
    .owner = the owner picks another
    .opponent = the opponent picks another
    .by = Goes by
outline-pool =
    a { $die } for each { $roles_count ->
        [0] soldier
       *[other] { $roles }
    } still standing
    .win = { $count } more for a win
    .keep = the highest { $count } count
    .matches = equal dice: { $table }
outline-ware =
    .rare = rare { $rare }+
    .sells = sells for { $coins }
outline-holding = income { $income }
outline-after-battle = After each battle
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
    .limit = at most { $count }
    .xp = starts with { $count } XP
    .gear = comes with { $gear }
    .skills =
        { $lists_count ->
            [0] no skills
           *[other] skills from { $lists }
        }
    .together = a group advances together
    .stat =
        { $stat } { $start }{ $best_given ->
            [yes] {" "}(up to { $best })
           *[no] {""}
        }
outline-uses = Built-in rules
built-in-sword = sword
built-in-mace = mace
built-in-overkill = overkill
built-in-weapons = `/attack`
built-in-fight = fights by post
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
    .trade = Trade
    .sell = things sell at { $percent }%
    .newcomer = joining a group costs { $coins } more for each XP
    .ask = the unpaid sit out until paid or dismissed
outline-morale =
    .kinds = Kinds
    .qualities = Qualities
    .never = never test
    .below = by itself below { $percent }%
    .actions = actions lost: { $count }
    .desert = { $percent }% desert
    .retest = another test, { $easier } easier

## Importing, exporting and showing (/help rulebook)

rulebook-standard = Standard rules
rulebook-unnamed = House rules
rulebook-form =
    .title = House rules
    .label = What differs from the standard, as TOML
    .placeholder = base = "standard"
    .hint = Write only what differs. To try this row, delete the # before it:
    .name = Limp
    .note = Cannot run
rulebook-too-long = This rulebook is too long for a form. Edit the attached file, and send it with `/rulebook import file:…`.
rulebook-export = Edit it in any text editor. A GM puts it in force with `/rulebook import`.
rulebook-preview = { $name }: put it in force?
rulebook-no-change = No rule changes.
rulebook-no-base = ⚠️ It has no `base = "standard"`, so whatever it leaves out is switched off.
rulebook-default-leads = ⚠️ The first role, { $role }, is the default, but a warband can have only one who leads. Put a common role first.
rulebook-doubtful = ⚠️ I had to guess the file's encoding. Check its accents.
rulebook-more = … and more, in the attached file.
rulebook-reassigned = ⚠️ { $old } becomes **{ $new }**: { $names }
rulebook-stakes = The log stays as it is, and open choices finish under the old rules.
rulebook-is-standard = This campaign has no house rules. A GM adds some with `/rulebook import`.
rulebook-differences = Unlike the standard
rulebook-marked = ✏️ marks what differs from the standard.
rulebook-next = `/rulebook roll` rolls any table; `/rulebook export` gives the file.
rulebook-was = was: { $line }
rulebook-in-standard = standard: { $line }
rulebook-dropped = Left out: { $names }
button-adopt = Put it in force
button-fresh-rules = Start afresh in a form
fact-rulebook-changed =
    { $reassigned ->
        [0] { "" }
       *[other] With a new role, kind or quality: { $reassigned }
    }
    .heading =
        { $name_given ->
            [yes] New rulebook: { $name }
           *[no] The rules have changed
        }
    .next = `/rulebook show` has all the rules. A GM can take this back with `/undo`.
error-not-a-rulebook = A rulebook is plain text, and that file is not. Start from `/rulebook export`, edit it in a text editor, and save it as plain text.
error-unreadable-stats = I cannot read “{ $typed }” as a profile. Type a value for each of { $stats }, or name those that you mean, as in “{ $example }”.

## What is wrong with a rulebook, for a GM who is no programmer

error-faulty-rulebook =
    { $more ->
        [yes] The rulebook has more than { $faults_count } faults. Is it the right file?
       *[no]
            { $faults_count ->
                [one] The rulebook has a fault. Mend it, and send it again.
               *[other] The rulebook has { $faults_count } faults. Mend them, and send it again.
            }
    }
book-place =
    .line = Line { $line }
    .inherited = From the standard
    .table = table { $table }
    .row = row { $row }
error-book-too-large = A rulebook may have { $kilobytes } kB. Shorten it; with `base = "standard"` it needs only what differs.
error-book-empty = There are no rules in that. For the standard game, send the one line `base = "standard"`.
error-book-unreadable = I cannot read “{ $typed }”. Write `key = value`, with commas between the entries in `{ "{ }" }`, or begin a remark with `#`.
error-book-open-bracket = A { $bracket } is opened here and never closed.
error-book-open-quote = A quotation mark has no partner in “{ $typed }”. Put one `"` at each end of a text.
error-book-twice = “{ $typed }” is there twice. Keep one.
error-book-unknown =
    { $thing } “{ $typed }”. { $nearest_given ->
        [yes] Did you mean **{ $nearest }**?
       *[no]
            { $known_count ->
                [0] Add it, or begin the file with `base = "standard"`.
               *[other] There are: { $known }.
            }
    }
thing-key = This place takes no key
thing-word = This cannot be
thing-stat = There is no stat
thing-role = There is no role
thing-table = There is no table
thing-skills = There is no list of skills
thing-trait = There is no trait
thing-event = There is no event
thing-id = Give your own word as `name`: the standard has no id
thing-removed = Nothing to remove: the standard has no
error-book-misplaced = “{ $key }” belongs at the top of the file, above the first heading in `[ ]`.
error-book-wrong-shape = “{ $typed }” does not fit here. Write { $shape }.
shape-number = a whole number, such as `3`
shape-text = a text in quotes, such as `"Limp"`
shape-switch = `true` or `false`
shape-section = its keys in braces: `{ "{ key = value }" }`
shape-amount = a whole number or one roll, such as `2`, `"d3+1"` or `"2d6x10"`
shape-dice = dice such as `"d20"`, `"2d6"` or `"d66"`: up to 20, which add up to 1000 at most
shape-span = one result such as `3`, or the lowest and highest such as `3-5`
shape-steps = a stat such as `"move"`, or steps such as `{ "{ move = 2 }" }`
shape-die = one die, such as `"d6"`
shape-match = two or more equal dice in quotes, such as `"6,6,6"`
error-book-outside = { $typed } is out of range. It may be from { $lowest } to { $highest }.
error-book-too-long = This may have { $limit } characters. Shorten it.
error-book-too-many = This may have { $limit } entries. Remove some.
error-book-too-deep = Rows may lie { $limit } deep inside each other. Give this one a table of its own, and `roll` that.
error-book-bad-name = “{ $typed }” cannot be a name here. Use letters or digits, and no colon.
error-book-reserved = Rosters have a column “{ $typed }” already. Give the stat another key; its `name` may be anything.
error-book-lacks = This also needs **{ $key }**. Add it.
error-book-lacks-dice = A new table needs dice, such as `dice = "d6"`. To change rows of `injury`, `arm` or `advance`, begin the file with `base = "standard"`.
error-book-not-in-base = To change rows of a standard table, use its key: { $known }. A new table needs dice, such as `dice = "d6"`.
error-book-two-ways = A table takes one of `dice`, `by` and `pool`. Keep one.
error-book-not-rolled = Table { $table } goes by `by` or `pool`, so it runs only after a battle. Name a table with `dice`.
error-book-only-matches = Table { $table } goes by equal dice. Name it as `matches` of a table with a `pool`.
error-book-no-matches = Table { $table } needs `by = "matches"` for this.
error-book-empty-list = This is empty. Give it an entry, or remove it.
error-book-gap = There is a gap: no row covers { $results }. Add one, or widen a neighbour.
error-book-overlap = It overlaps row { $other } on { $results }. Each result belongs in one row.
error-book-no-such-result = { $typed } goes beyond the results of { $dice }. Use numbers that can come up.
error-book-ignores-all = That ignores every result of table { $table }. Leave at least one.
error-book-endless = Every row leads to another roll, so this table would never end. Give it a row without `roll`.
error-book-circle = Its rows go round in a circle by `then`. Point one at a row without `limit`.
error-book-starts-at-zero = With `at_zero`, every recruit would be lost at once. Set `start` to 1 or more.
error-book-needs-stat = **{ $built_in }** needs a stat with the key **{ $stat }**. Add the stat, or leave this out.
book-lookalike = ⚠️ “{ $key }” is added as something new. If you meant **{ $meant }**, correct it.
