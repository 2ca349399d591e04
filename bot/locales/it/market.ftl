## The treasury

purse =
    { $money_given ->
        [yes] { $money }
       *[no] Monete
    }: { $before } → { $after }
posting-start = cassa iniziale
posting-income = entrate
posting-winnings = premio di vittoria
posting-winnings_returned = premio restituito
posting-upkeep = mantenimento
fact-booked =
    { $who }, { $posting }{ $dice_given ->
        [yes] {" "}🎲 { $dice }
       *[no] {""}
    } · { $purse }{ $short ->
        [0] {""}
       *[other] {" "}({ $short } in meno del dovuto)
    }
