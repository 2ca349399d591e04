## Commands

command-warband-rarity = Cerca un oggetto raro, con il bonus di Trafficante
    .item = Cosa cerchi
    .dice = Dadi diversi da 2d6

command-warband-buy = Compra equipaggiamento per un membro o per il deposito
    .who = Un membro, un gruppo, o una banda per il deposito
    .item = Per esempio: spada, 2 x corda
    .cost = In tutto, se non è il prezzo del regolamento
    .rolled = I tuoi dadi per un prezzo da tirare
command-warband-sell = Vendi equipaggiamento di un membro o del deposito
    .who = Un membro, un gruppo, o una banda per il deposito
    .item = Per esempio: spada, 2 x corda
    .cost = In tutto, se non è il prezzo del regolamento
command-warband-give = Offri a un’altra banda monete, equipaggiamento o prigionieri
    .who = La tua banda, o chi porta l’equipaggiamento
    .to = La banda che deve accettare
    .coins = Quante monete
    .item = Equipaggiamento o un possedimento, come: spada, scudo
    .captive = Chi tieni in prigionia
command-warband-award = Assegna PE, monete o oggetti (solo GM)
    .who = Un membro, o un gruppo o una banda per tutti i suoi membri
    .xp = Esperienza, che dà avanzamenti
    .coins = Per la banda. Sotto 0 è una multa
    .reason = Compare nel diario
    .item = Equipaggiamento o un possedimento

## The treasury

money =
    { $money_given ->
        [yes] { $money }
       *[no] Monete
    }
purse = { money }: { $before } → { $after }
posting-start = cassa iniziale
posting-income = entrate
posting-winnings = premio di vittoria
posting-winnings_returned = premio restituito
posting-upkeep = mantenimento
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
       *[other] {" "}({ $short } in meno del dovuto)
    }
fact-charmed =
    { $who } (Carismatico) 🎲 { $die }: { $discount ->
        [0] nessuno sconto
       *[other] sconto di 🎲 { $discount }
    }.
rarity-roll =
    { $expression } 🎲 { $dice }{ $dealer_given ->
        [yes] , +1 per { $dealer } (Trafficante)
       *[no] {""}
    }
    .heading =
        Tiro di rarità della banda { $who }{ $item_given ->
            [yes] {" "}per { $item }
           *[no] {""}
        }: { $total }

## Buying and selling

list-price =
    { $list_price_given ->
        [yes] Il prezzo del regolamento è { $list_price }.
       *[no] {""}
    }
fact-bought =
    { $dice_given ->
        [yes] 🎲 { $dice } ·{" "}
       *[no] {""}
    }{ $purse }
    { list-price }
    .heading = Acquisto per { $who }: { $gear }
fact-sold =
    { $purse }
    { list-price }
    .heading = Vendita di { $who }: { $gear }
error-no-price = Il regolamento non ha un prezzo per «{ $item }». Indicane uno con `cost`.
error-price-may-be-too-high = Quel prezzo si tira e può arrivare a { $highest }, ma la banda { $warband } ha solo { $coins }. Indica i tuoi dadi con `rolled`, oppure `cost`.
error-not-owned =
    { $is_soldier ->
        [yes] { $name } non porta «{ $item }», o non in quella quantità. Per il deposito indica la banda.
       *[no] Nel deposito della banda { $name } non c’è «{ $item }», o non in quella quantità. Per ciò che porta un membro, indica il membro.
    } `/warband status` mostra entrambi.
error-out-of-reach = { $soldier } è in prigionia con tutto l’equipaggiamento. Usa prima `/warband ransom`.
error-not-enough-coins =
    In cassa mancano { $money_given ->
        [yes] { $money }
       *[no] monete
    }: il costo è { $needed }, e la banda { $warband } ne ha { $coins }. Indica una cifra più bassa, vendi qualcosa con `/warband sell`, o chiedi a un GM `/warband award`.
error-rarity-needs-one-total = Per un tiro di rarità servono dadi con un solo totale, come `2d6` o `3d6+1`.

## Gifts

gift =
    { $coins ->
        [0] {""}
       *[other] { money }: { $coins }
    }
    { $gear_count ->
        [0] {""}
       *[other] Equipaggiamento: { $gear }
    }
    { $captive_given ->
        [yes] Dalla prigionia: { $captive }
       *[no] { $coins ->
            [0] { $gear_count ->
                [0] { gift-unseen }
               *[other] {""}
            }
           *[other] {""}
        }
    }
fact-gift-offered = { gift }
    .heading = Dono offerto: { $who } → { $to }
fact-given = { gift }
    .heading = Dono accettato: { $who } → { $to }
fact-gift-declined = { gift }
    .heading =
        { $withdrawn ->
            [yes] Dono ritirato
           *[no] Dono rifiutato
        }: { $who } → { $to }
request-gift = { $decider }: accetti il dono di «{ $warband }» per { $to }?
    .stakes = { gift }
error-nothing-given = Indica che cosa donare: `coins`, `item` o `captive`.
error-gift-to-itself = La banda { $warband } lo ha già. Indicane un’altra come `to`. Tra un membro e il deposito usa `take` e `stow` di `/warband edit`.
error-not-the-captor = La banda { $warband } non tiene { $soldier } in prigionia. `/warband status` mostra chi tiene.
error-too-many-gifts = La banda { $warband } ha già { $limit } doni in offerta. Attendi una risposta, o ritirane uno in `/todo`.

## Awards

fact-awarded =
    { $reason_given ->
        [yes] Motivo: { $reason }
       *[no] {""}
    }
    { $purse }
    { $gear_count ->
        [0] {""}
       *[other] Equipaggiamento: { $gear }
    }
    .heading = Assegnazione del GM: { $who }
error-nothing-awarded = Indica che cosa assegnare: `xp`, `coins` o `item`.
error-nobody-to-award = Nella banda { $warband } non ci sono soldati in servizio, quindi nessuno può ricevere PE. Assegna invece `coins`.
