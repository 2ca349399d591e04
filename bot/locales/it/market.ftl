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
fact-booked =
    { $who }, { $posting }{ $dice_given ->
        [yes] {" "}🎲 { $dice }
       *[no] {""}
    } · { $purse }{ $short ->
        [0] {""}
       *[other] {" "}({ $short } in meno del dovuto)
    }

## Buying and selling

command-warband-buy = Compra equipaggiamento per un membro o per il deposito
    .who = Un membro, o una banda per il deposito
    .item = Per esempio: spada, 2 x corda
    .cost = In tutto, se non è il prezzo del regolamento
    .rolled = I tuoi dadi per un prezzo da tirare
command-warband-sell = Vendi equipaggiamento di un membro o del deposito
    .who = Un membro, o una banda per il deposito
    .item = Per esempio: spada, 2 x corda
    .cost = In tutto, se non è il prezzo del regolamento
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

## Gifts

command-warband-give = Offri a un’altra banda monete, equipaggiamento o prigionieri
    .who = La tua banda, o chi porta l’equipaggiamento
    .to = La banda che deve accettare
    .coins = Quante monete
    .item = Equipaggiamento, come: spada, scudo
    .captive = Chi tieni in prigionia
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
request-gift = { $decider }: accetti il dono di «{ $warband }» per { $to }?
    .stakes = { gift }
error-nothing-given = Indica che cosa donare: `coins`, `item` o `captive`.
error-gift-to-itself = La banda { $warband } lo ha già. Indicane un’altra come `to`. Tra un membro e il deposito usa `take` e `stow` di `/warband edit`.
error-not-the-captor = La banda { $warband } non tiene { $soldier } in prigionia. `/warband status` mostra chi tiene.
error-too-many-gifts = La banda { $warband } ha già { $limit } doni in offerta. Attendi una risposta, o ritirane uno in `/todo`.

## Awards

command-warband-award = Assegna PE o monete (solo GM)
    .who = Un membro, o una banda per tutti i suoi membri
    .xp = Esperienza, che dà avanzamenti
    .coins = Per la banda. Sotto 0 è una multa
    .reason = Compare nel diario
fact-awarded =
    { $reason_given ->
        [yes] Motivo: { $reason }
       *[no] {""}
    }
    { $purse }
    .heading = Assegnazione del GM: { $who }
error-nothing-awarded = Indica che cosa assegnare: `xp`, `coins` o entrambi.
error-nobody-to-award = Nella banda { $warband } non ci sono soldati in servizio, quindi nessuno può ricevere PE. Assegna invece `coins`.

## A successor

request-succession = { $decider }: chi guida ora la banda { $warband }?
    .stakes = { $predecessor } non la guida più. Puoi giocare anche prima di scegliere.
    .nobody = Nessuno per ora
fact-succeeded = Al posto di { $predecessor }.
    .heading = { $who } ora guida la banda { $warband }
fact-left-leaderless =
    .heading = Nessuna nuova guida per { $who }
    .next = Per nominarla più tardi usa `role` di `/warband edit`.
error-cannot-lead = { $soldier } non è più con la banda. Scegli un altro nome.
## A warband's status

named-coins = { $count } { $money }
status-result =
    { $result ->
        [won] vittoria
        [drawn] pareggio
       *[lost] sconfitta
    }{ $enemy_given ->
        [yes] {" "}contro { $enemy }
       *[no] {""}
    }
## Help

topic-coins = Monete e deposito
    .rule = Le monete pagano reclute, equipaggiamento e riscatti. Chi mercanteggia ne guadagna, chi ha carisma ne risparmia, e chi traffica aiuta a trovare oggetti rari. Un regolamento può fissare prezzi, cassa iniziale, entrate e mantenimento.
    .rulings =
        Se il regolamento non ha un prezzo, lo indichi tu.
        Nel deposito c’è ciò che è stato comprato, donato, recuperato o tolto ai prigionieri.
        Un dono passa di mano solo quando è accettato.
        Un tiro di rarità è 2d6, se non indichi altri dadi.
    .command = `/warband buy`, `/warband sell`, `/warband give`, `/warband recruit` e `/warband rarity`. Per i GM: `/warband award`.
