## The treasury

money =
    { $money_given ->
        [yes] { $money }
       *[no] Coins
    }
purse = { money }: { $before } → { $after }
posting-start = starting purse
posting-income = income
posting-winnings = winnings
posting-winnings_returned = winnings go back
posting-upkeep = upkeep
fact-booked =
    { $who }, { $posting }{ $dice_given ->
        [yes] {" "}🎲 { $dice }
       *[no] {""}
    } · { $purse }{ $short ->
        [0] {""}
       *[other] {" "}({ $short } short)
    }

## Buying and selling

command-warband-buy = Buy gear for a soldier, or for the stash
    .who = A soldier, or a warband for its stash
    .item = Such as: sword, 2 x rope
    .cost = For all of it, if not the rulebook's price
    .rolled = Your own dice for a rolled price
command-warband-sell = Sell a soldier's gear, or the stash's
    .who = A soldier, or a warband for its stash
    .item = Such as: sword, 2 x rope
    .cost = For all of it, if not the rulebook's price
list-price =
    { $list_price_given ->
        [yes] The rulebook's price is { $list_price }.
       *[no] {""}
    }
fact-bought =
    { $dice_given ->
        [yes] 🎲 { $dice } ·{" "}
       *[no] {""}
    }{ $purse }
    { list-price }
    .heading = Bought for { $who }: { $gear }
fact-sold =
    { $purse }
    { list-price }
    .heading = Sold by { $who }: { $gear }
error-no-price = The rulebook has no price for “{ $item }”. Name one with `cost`.
error-price-may-be-too-high = That price is rolled and may come to { $highest }, but { $warband } has only { $coins }. Give your own dice as `rolled`, or name the `cost`.
error-not-owned =
    { $is_soldier ->
        [yes] { $name } does not carry “{ $item }”, or not so many. For the stash, name the warband.
       *[no] The stash of { $name } has no “{ $item }”, or not so many. For a soldier's gear, name the soldier.
    } `/warband status` lists both.
error-out-of-reach = { $soldier } is a captive, gear and all. First use `/warband ransom`.

## Gifts

command-warband-give = Offer coins, gear or a captive to another warband
    .who = Your warband, or the soldier whose gear it is
    .to = The warband that must accept
    .coins = How many coins
    .item = Gear, such as: sword, shield
    .captive = A captive whom you hold
gift =
    { $coins ->
        [0] {""}
       *[other] { money }: { $coins }
    }
    { $gear_count ->
        [0] {""}
       *[other] Gear: { $gear }
    }
    { $captive_given ->
        [yes] Captive: { $captive }
       *[no] { $coins ->
            [0] { $gear_count ->
                [0] { gift-unseen }
               *[other] {""}
            }
           *[other] {""}
        }
    }
fact-gift-offered = { gift }
    .heading = Gift offered: { $who } → { $to }
fact-given = { gift }
    .heading = Given: { $who } → { $to }
request-gift = { $decider }: accept the gift from { $warband } for { $to }?
    .stakes = { gift }
error-nothing-given = Say what to give: `coins`, an `item` or a `captive`.
error-gift-to-itself = { $warband } has that already. Name another warband as `to`. Between a soldier and the stash, use `take` and `stow` of `/warband edit`.
error-not-the-captor = { $warband } does not hold { $soldier }. `/warband status` lists its captives.
error-too-many-gifts = { $warband } has { $limit } gifts on offer. Wait for an answer, or withdraw one in `/todo`.

## Awards

command-warband-award = Award XP or coins (GMs only)
    .who = A soldier, or a warband for all who serve in it
    .xp = Experience, which earns advances
    .coins = For the warband. Below 0 is a fine
    .reason = Shown in the history
fact-awarded =
    { $reason_given ->
        [yes] Reason: { $reason }
       *[no] {""}
    }
    { $purse }
    .heading = The GM's award: { $who }
error-nothing-awarded = Say what to award: `xp`, `coins` or both.
error-nobody-to-award = No named soldier serves in { $warband }, so nobody can gain XP. Award `coins` instead.

## A successor

request-succession = { $decider }: who leads { $warband } now?
    .stakes = { $predecessor } no longer leads. You can play on before you choose.
    .nobody = Nobody for now
fact-succeeded = In place of { $predecessor }.
    .heading = { $who } now leads { $warband }
fact-left-leaderless =
    .heading = No new leader for { $who }
    .next = To name one later, use `role` of `/warband edit`.
error-cannot-lead = { $soldier } is no longer with the warband. Pick somebody else.
## A warband's status

named-coins = { $count } { $money }
status-result =
    { $result ->
        [won] won
        [drawn] a draw
       *[lost] lost
    }{ $enemy_given ->
        [yes] {" "}against { $enemy }
       *[no] {""}
    }
## Help

topic-coins = Coins and the stash
    .rule = Coins pay for recruits, gear and ransoms. A haggler earns them, a charismatic soldier saves them, and a dealer helps to find rare things. A rulebook can set prices, a starting purse, income and upkeep.
    .rulings =
        Where the rulebook has no price, you name the cost.
        The stash holds what was bought for it, given, recovered, or taken from a captive.
        A gift moves only once it is accepted.
        A rarity roll is 2d6 unless you name other dice.
    .command = `/warband buy`, `/warband sell`, `/warband give`, `/warband recruit` and `/warband rarity`. For GMs: `/warband award`.
