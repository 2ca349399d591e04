## The treasury

purse =
    { $money_given ->
        [yes] { $money }
       *[no] Coins
    }: { $before } → { $after }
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
