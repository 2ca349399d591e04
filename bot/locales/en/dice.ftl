## Commands

command-roll = Roll any dice
    .dice = Like 3w20, 2d6+3, 4d6kh3, 6d6>=5, 3x 1d20, or 14/12/13 skill 8
    .label = What the roll is for
    .private = Only you see the result

## Rolls that cannot be read (/help dice)

error-nothing-to-roll = There are no dice in that. Try `1d20`, `2d6+3` or `4d6kh3`.
error-unreadable-roll =
    I cannot read the roll from “{ $typed }” on. Join its parts with `+`, `-`, `*` or `/`, as in `2d6+3`.
    After the dice, the order is re-roll, explode, keep, count: `6d6ro1!kh4>=5`. A label may follow `#`: `1d20 # 2nd try`.
error-unfinished-roll = The roll ends too early. Add the last number or dice, as in `2d6+3`.
error-unclosed-bracket = A bracket is still open. Close it, as in `(2d6+3)*2`.
error-unreadable-check = A 3d20 check needs three attributes and a skill. Type `14/12/13 skill 8`, or `14/12/13 skill 8 +3` for 3 harder.

## Rolls that could mean two things (/help dice)

error-ambiguous-label = “{ $typed }” could be a label or more dice notation. For a label, put `#` before it: `1d20 # goblin 2`. Otherwise write it into the roll: `1d20+3`, `1d6*2`, `2d20kh1`.
error-ambiguous-reroll = Re-roll once, or many times? Type `ro{ $faces }` for once, or `rr{ $faces }` for as often as it takes.
error-ambiguous-explosion = `!{ $faces }` could name the faces that explode or those that succeed. Type `e{ $faces }` to explode on them, or `!{ $sides }{ $faces }` to explode on { $sides } and count them.
error-ambiguous-successes = A comparison counts single dice and never tests a sum. To add to a count, use brackets: `(6d6>=5)+1`. To beat a number, roll without it: `1d20+4`.
error-foregone-count = `{ $faces }` counts single dice, and every face of a d{ $sides } gives the same answer. Pick a target that some faces miss, as in `6d6>=5`, or leave it out to get the sum.

## Rolls that cannot be done (/help dice)

error-no-such-face = No face of a d{ $sides } matches `{ $faces }`. Name a face from 1 to { $sides }.
error-impossible-keep = I cannot keep or drop { $number } out of { $count }. Keep no more dice than you roll, and leave at least one: `4d6kh3`, `4d6dl1`.
error-division-by-zero = That divides by zero. Divide by something that cannot be 0, as in `2d6/2`.
error-endless-roll = Every face of that d{ $sides } calls for another die, so it would pass the limit of { $limit } dice. Leave a face that stops it, as in `1d6!` or `1d6rr1`.

## Limits (/help dice)

error-roll-too-long = That roll has { $length } characters, and the limit is { $limit }. Split it into shorter rolls.
error-roll-label-too-long = That label has { $length } characters, and the limit is { $limit }. Use fewer words.
error-too-many-dice = The limit is { $limit } dice, counting repeats, re-rolls and explosions. Roll fewer at a time.
error-sides-out-of-range = A die has from 1 to { $limit } sides. Pick one within that, such as `d20`.
error-repeats-out-of-range = A roll can be made from 1 to { $limit } times, as in `6x 4d6kh3`. To multiply, use `*`.
error-brackets-too-deep = Brackets can go { $limit } deep. Take some out.
error-number-too-large = Numbers and totals can reach { $limit }, plus or minus. Use smaller ones.
error-label-asks-for-a-rule = “{ $typed }” seems to ask for a rule, and I cannot be sure how it applies to these dice. Write it into the roll, as in `{ $form }`. If it is only a label, put `#` before it.
error-too-many-rolls = The limit is { $limit } rolls at once, counting repeats. Roll fewer at a time.

## What was rolled, in words

roll-faces = { $low } to { $high }
roll-digits = { $count } six-sided dice, read as digits
roll-rerolls =
    a die that shows { $faces } is rolled again, { $once ->
        [yes] once
       *[no] until it does not
    }
roll-explodes = each die that shows { $faces }, and no other, adds one more die
roll-keeps =
    keeps the { $count ->
        [one] {""}
       *[other] { $count }{" "}
    }{ $high ->
        [yes] highest
       *[no] lowest
    }
roll-drops =
    drops the { $count ->
        [one] {""}
       *[other] { $count }{" "}
    }{ $high ->
        [yes] highest
       *[no] lowest
    }
roll-counts = counts the dice that show { $faces }, and adds nothing up
roll-sorted = shown in order
roll-leading-sign =
    { $minus ->
        [yes] The first `-` makes the dice negative. For disadvantage, type `2d20kl1`.
       *[no] The first `+` changes nothing. For advantage, type `2d20kh1`.
    }
roll-double-sign = `{ $signs }` adds once to the total, not to each die.
