# A rulebook in words.

## What a row does

row =
    .nothing = nessun effetto
    .miss = partite da saltare: { $amount }
    .xp = PE +{ $amount }
    .spend = costa { $amount } PE
    .pay = costa { $amount } { $money }
    .coins = { $money } +{ $amount }
    .better = { $stat } migliora di { $steps }
    .worse = { $stat } peggiora di { $steps }
    .lose-gear = tutto l’equipaggiamento va perso
    .value = valore { $value }
    .role = nuovo ruolo: { $role }
    .note = «{ $note }»
    .fate =
        { $fate ->
            [dead] morte
            [retired] ritiro
           *[captive] prigionia
        }
    .choose =
        { $by_key ->
            [opponent] sceglie l’avversario: { $options }
           *[owner] a scelta: { $options }
        }
    .skill =
        { $skill ->
            [pick] un’abilità a scelta
           *[random] un’abilità a caso
        }
    .roll =
        { $times_given ->
            [yes] { $times }× sulla tabella { $table }
           *[no] un tiro sulla tabella { $table }
        }
    .ignoring = ignorando { $results }
    .limit = al massimo { $limit }×, poi { $then }
    .reroll = un nuovo tiro
    .result = risultato { $result }
    .money = monete
trait-old_wound = un d6 prima di ogni partita, con 1 la salta
trait-blood_poisoning = un d6 a ogni partita saltata, con 1 muore
trait-hatred = odia un nemico
trait-scars = i nemici a contatto hanno coraggio −1
trait-amputation = perde un braccio

## The rest of a rulebook

outline =
    .stats = Caratteristiche
    .roles = Ruoli
    .skills = Abilità
    .battle = Durante e dopo la battaglia
    .money = Denaro
    .prices = Prezzi
    .counts-as = Equipaggiamento che vale come altro
    .morale = Morale
    .events = Eventi di morale (con + è più difficile)
    .bands = Test di morale falliti secondo lo scarto
outline-table =
    .dice = Dadi
    .none = nessuno
    .if-maxed = Se una voce non può dare nulla
    .owner = chi ha la banda ne sceglie un’altra
    .opponent = l’avversario ne sceglie un’altra
outline-stat =
    .range = parte da { $start }, tra { $min } e { $max }
    .at-zero = a 0: { $fate }
outline-role =
    .default = se non indicato
    .leads = comanda
    .torturable = può subire tortura
    .injury = se cade: { $table }
    .every = { $table } ogni { $steps } PE
    .at = { $table } a { $steps } PE
    .on-request = { $table } con `/warband advance`
    .survive = { $count } PE se sopravvive
    .takedown = { $count } PE per abbattimento
    .win = { $count } PE per vittoria
    .price = prezzo { $count }
    .upkeep = mantenimento { $count }
    .rating = valore { $count }
outline-uses = Regole integrate
built-in-sword = spada
built-in-mace = mazza
built-in-overkill = ferite di scarto
built-in-weapons = `/attack`
built-in-escape = fuga
built-in-torture = tortura
built-in-rally = `/rally`
outline-salvage = L’equipaggiamento si recupera
    .on = dopo { $fate } con { $needs }+
outline-rout = Test di rotta
    .due = al { $percent }% di perdite
    .again =
        { $again ->
            [on_request] poi a richiesta
           *[each_loss] poi a ogni perdita
        }
    .test =
        { $test ->
            [under_stat] { $dice } ≤ { $stat }
            [plus_losses] { $dice } + perdite ≤ modelli schierati
           *[plus_stat] { $dice } + { $stat } ≥ { $needs }
        }
outline-money =
    .name = Nome
    .start = Alla fondazione
    .income = Per battaglia
    .income-win = In più per una vittoria
    .rating = Valore della banda
    .per-xp = { $points } per ogni PE
    .add-value = più prezzi e valore
outline-morale =
    .kinds = Tipi
    .qualities = Qualità
    .never = mai un test
    .below = automatico sotto il { $percent }%
    .actions = azioni perse: { $count }
    .desert = diserta il { $percent }%
    .retest = nuovo test, più facile di { $easier }
