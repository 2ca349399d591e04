### What a row of a rulebook's table does, before it is rolled and after.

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
    .gain = ottiene { $things }
    .lose = perde { $things }
trait-old_wound = un d6 prima di ogni partita, con 1 la salta
trait-blood_poisoning = un d6 a ogni partita saltata, con 1 muore
trait-hatred = odia un nemico
trait-scars = i nemici a contatto hanno coraggio −1
trait-amputation = perde un braccio

## What a row did

did =
    .heading =
        { $id ->
            [eye] perde un occhio
            [weakened] perde le forze
            [robbed] perde l’equipaggiamento
            [hardened] si tempra
            [miracle] si salva per miracolo
           *[other] { $name }
        }
    .misses =
        salta { $games } { $games ->
            [one] partita
           *[other] partite
        }
    .poisoned = { did.misses }. A ogni partita saltata tira un d6: con 1 muore
    .amputated =
        braccio { $side ->
            [right] destro
           *[left] sinistro
        } amputato; niente armi a due mani né da tiro
    .hatred = odia { $whom } (se carica, il migliore di due dadi al primo turno)
    .foe-of = { $soldier } della banda { $warband }
    .rolls =
        { $rolls ->
            [one] un altro tiro
           *[other] altri { $rolls } tiri
        }
    .outranked =
        { $captive ->
            [yes] niente prigionia
           *[no] niente ritiro
        }, perché conta la sorte peggiore
    .unnamed-skill = un’abilità, da indicare con `/warband edit who:… skills:+…`
    .passing-wound = Ferita passeggera
    .gear-lost = Equipaggiamento perso: { $gear }.
    .overkill-unused =
        Le ferite di scarto ({ $overkill }) non contano: { $given ->
            [yes] il risultato in `row` è definitivo.
           *[no] questo regolamento non le usa.
        }
void-ignored = qui non vale, si ripete il tiro
void-limit = è già uscito troppe volte
void-maxed = qui non c’è più nulla da guadagnare
void-unpaid = costa troppo
void-endless = Interrotto dopo 100 tiri.
draw-subject = { $name }, { $table }
draw-for-warband = Per una banda intera si contano solo monete e oggetti.
fact-earned-nothing = { $who } non era in campo, quindi non guadagna nulla.
quick-table = Nulla è salvato. Per applicarlo a un modello, aggiungi `who`.
