### Kinds of fighter, groups, holdings, and what follows a battle.

## Factions and groups (/help soldiers)

sort-group = group
detail-group = group
other-faction = { $role } belongs to { $faction }, and { $warband } to { $own }.
    .heading = Recruit from another faction?
    .button = Recruit anyway
error-other-faction = { other-faction } To recruit anyway, use `/warband recruit`.
error-role-full = { $warband } may have { $limit } × { $role } at most. Pick another role.
error-group-of-others = The group { $group } has the role { $role }. Leave out `role`, or name another group.
error-names-a-group = { $name } is a group. Name one of it, such as { $member }.
error-group-too-small = Of { $group }, { $left } are left on the field. Give a number from 1 up to that.
advance-heading-group = { $soldier } advance: { $result }

## Rare things (/help coins)

rare-search = { $total }, and it takes { $needed }
    .heading =
        { $found ->
            [yes] { $who } finds { $item }
           *[no] { $who } looks for { $item } in vain
        }
    .spent = Nothing is bought. { $who } can try again after the next battle.
error-rare-for-one = “{ $item }” is rare: one soldier looks for one. Name a soldier, and no other rare thing.
error-has-searched = { $soldier } has already looked for something rare. Send another, or wait for the next battle.
error-rare-with-recruit = “{ $item }” is rare, so no recruit brings it along. Recruit first, then use `/warband buy`.

## Holdings (/help coins)

term-holding = holdings
section-holdings = HOLDINGS
status-holdings = Holdings: { $holdings }
status-holder =
    { $holding }: { $warband_given ->
        [yes] **{ $warband }**
       *[no] –
    }
stake-line = At stake: { $holding }
fact-staked = { stake-line }
fact-holding-taken =
    { $former_given ->
        [yes] **{ $holding }** passes from { $former } to { $who }.
       *[no] **{ $holding }** goes to { $who }.
    }
fact-holding-lost = **{ $holding }** no longer belongs to { $who }.
fact-holding-occupied = **{ $holding }** has a holder already, so { $who } gains nothing by it.
error-holder-not-in-game = { $holding } belongs to a warband that is not in this game. `/warband status` shows who holds what.
error-holds-already = { $warband } holds { $holding } already.
error-held-twice = Two warbands would hold { $holding }. Pass it on first, with `/warband give`.
error-not-a-ware = { $holding } is a holding. It changes hands as a game's stake, or by `/warband give` or `/warband award`.
error-other-stake = This game is played for { $holding }, and a game has one stake.

## After a battle (/help battles)

basis-rating_gap = the strongest enemy's lead in rating
    .value = { $value } behind in rating
basis-size = the number who serve
    .value = { $value } serving
basis-matches = a pool's equal dice
draw-pool =
    { $dice_given ->
        [yes] 🎲 { $dice } → { $total }
       *[no] no dice
    }
fact-draw-put-off = { $who }: the rest is rolled once the game has a result.
error-only-after-battle = The table { $table } runs by itself after a battle. `/rulebook show` has its rows.
state-unpaid = unpaid, sits out
fact-sat-out-unpaid = { $who } sits out: unpaid.
fact-upkeep-owed = { $who } is owed { $coins } in upkeep.
request-upkeep = { $decider }: pay or dismiss { $subject }?
    .stakes = { money } owed: { $coins }. You can sell something first. Until then, { $subject } sits out.
    .pay = Pay
    .dismiss = Dismiss
fact-upkeep-paid = { $purse }
    .heading = { $who } is paid
fact-dismissed =
    .heading = { $who } is dismissed
error-cannot-pay-yet = { $soldier } is owed { $needed }, and the treasury has { $coins }. Raise more with `/warband sell`, then answer again.
aftermath = { $warband }: after the battle
    .came-in = Came in: { $things }
    .treasury = Treasury: { $coins }
    .to-decide = Still to decide (`/todo`):
    .all-decided = Nothing is left to decide.
errand-sell = Sell
    .label = What to sell, a line for each owner
    .example = Like “2 x rope” from the stash, or “Bruno: sword”
errand-buy = Buy
    .label = What to buy, a line for each owner
    .example = Like “Bruno: sword, shield”, or “2 x rope” for the stash
errand-recruit = Recruit
    .label = Whom to recruit, a line for each
    .example = Like “Bruno: role, gear”, or “3 Guards: role” for a group
shopping-fetches = { $thing }: { $count } in the stash, at { $proceeds } each
shopping-more = … and more: /rulebook show
error-nothing-listed = That has only remarks. Add a line without `#`.

## /help

help-club =
    .groups = `/warband recruit` with a `number` makes a group. Its name works for buying, selling, awards, notes, the status and reports.
    .together = A group that advances together has one XP total and one advance roll. A newcomer takes over its XP and advances.
    .rare = A rare thing takes a roll of 2d6 first. Each soldier has one try between two battles.
    .holdings = A holding pays after each battle. It goes to the winner of a game that has it as its `stake`, or whose report has a line like `Stake: Ferry`.
    .after-battle = After the injuries and before the experience, each warband has these tables: { $tables }.
