## The treasury

purse =
    { $money_given ->
        [yes] { $money }
       *[no] Münzen
    }: { $before } → { $after }
posting-start = Startkapital
posting-income = Einkommen
posting-winnings = Siegprämie
posting-winnings_returned = Siegprämie zurück
posting-upkeep = Unterhalt
fact-booked =
    { $who }, { $posting }{ $dice_given ->
        [yes] {" "}🎲 { $dice }
       *[no] {""}
    } · { $purse }{ $short ->
        [0] {""}
       *[other] {" "}({ $short } zu wenig)
    }
