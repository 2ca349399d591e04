## Commands

command-warband-rarity = Roll for a rare item, with the dealer's bonus
    .item = What you are looking for
    .dice = Other dice than 2d6

command-warband-buy = Buy gear for a soldier, or for the stash
    .who = A soldier, a group, or a warband for its stash
    .item = Such as: sword, 2 x rope
    .cost = For all of it, if not the rulebook's price
    .rolled = Your own dice for a rolled price
command-warband-sell = Sell a soldier's gear, or the stash's
    .who = A soldier, a group, or a warband for its stash
    .item = Such as: sword, 2 x rope
    .cost = For all of it, if not the rulebook's price
command-warband-give = Offer coins, gear or a captive to another warband
    .who = Your warband, or the soldier whose gear it is
    .to = The warband that must accept
    .coins = How many coins
    .item = Gear or a holding, such as: sword, shield
    .captive = A captive whom you hold
command-warband-award = Award XP, coins or things (GMs only)
    .who = A soldier, or a group or warband for all who serve in it
    .xp = Experience, which earns advances
    .coins = For the warband. Below 0 is a fine
    .reason = Shown in the history
    .item = Gear, or a holding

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
booked-holding =
    { $holding_given ->
        [yes] {" "}({ $holding })
       *[no] {""}
    }
fact-booked =
    { $who }, { $posting }{ booked-holding }{ $dice_given ->
        [yes] {" "}🎲 { $dice }
       *[no] {""}
    } · { $purse }{ $short ->
        [0] {""}
       *[other] {" "}({ $short } short)
    }
fact-charmed =
    Charismatic { $who } 🎲 { $die }: { $discount ->
        [0] no discount
       *[other] 🎲 { $discount } off the cost
    }.
rarity-roll =
    { $expression } 🎲 { $dice }{ $dealer_given ->
        [yes] , +1 for the dealer { $dealer }
       *[no] {""}
    }
    .heading =
        Rarity roll of { $who }{ $item_given ->
            [yes] {" "}for { $item }
           *[no] {""}
        }: { $total }

## Buying and selling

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
error-not-enough-coins =
    Not enough { $money_given ->
        [yes] { $money }
       *[no] coins
    }: that takes { $needed }, and { $warband } has { $coins }. Name a lower sum, raise some with `/warband sell`, or ask a GM for `/warband award`.
error-rarity-needs-one-total = A rarity roll needs dice with one total, such as `2d6` or `3d6+1`.

## Gifts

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
fact-gift-declined = { gift }
    .heading =
        { $withdrawn ->
            [yes] Gift withdrawn
           *[no] Gift declined
        }: { $who } → { $to }
request-gift = { $decider }: accept the gift from { $warband } for { $to }?
    .stakes = { gift }
error-nothing-given = Say what to give: `coins`, an `item` or a `captive`.
error-gift-to-itself = { $warband } has that already. Name another warband as `to`. Between a soldier and the stash, use `take` and `stow` of `/warband edit`.
error-not-the-captor = { $warband } does not hold { $soldier }. `/warband status` lists its captives.
error-too-many-gifts = { $warband } has { $limit } gifts on offer. Wait for an answer, or withdraw one in `/todo`.

## Awards

fact-awarded =
    { $reason_given ->
        [yes] Reason: { $reason }
       *[no] {""}
    }
    { $purse }
    { $gear_count ->
        [0] {""}
       *[other] Gear: { $gear }
    }
    .heading = The GM's award: { $who }
error-nothing-awarded = Say what to award: `xp`, `coins` or an `item`.
error-nobody-to-award = No named soldier serves in { $warband }, so nobody can gain XP. Award `coins` instead.
