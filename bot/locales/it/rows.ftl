error-too-many-skills = Si possono avere al massimo { $limit } abilità. Prima togline una, con `skills:-…`.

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
    .unnamed-skill = un’abilità, da indicare con `/warband edit skills:+…`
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
draw-for-warband = Per una banda intera si contano solo le monete.
fact-earned-nothing = { $who } non era in campo, quindi non guadagna nulla.
quick-table = Nulla è salvato. Per applicarlo a un modello, aggiungi `who`.
xp-alone = PE { $xp }
section-notes = NOTE
sheet-may-advance = Per avanzare: `/warband advance`.
detail-notes = note
detail-value = valore
detail-profile = profilo

## Choices in a row

row-question =
    .choose = { $decider }: scegli per { $subject }
    .skill_pick = { $decider }: quale abilità per { $subject }?
    .skill_name = { $decider }: indica un’abilità per { $subject }
    .endless = I tiri per { $subject } non finiscono più
    .advances_endless = Gli avanzamenti di { $subject } non finiscono più
button-row-answer =
    { $choice ->
        [write] Scrivi il nome
        [blank] Decidi più tardi
        [keep] Tieni i risultati
        [drop] Scarta tutto
        [confirm] Continua
       *[cancel] Scarta il resto
    }
choice-row = risultato { $row }
stakes-shifted =
    ⚠ Poi { $opponent } potrà spostarlo di { $reach ->
        [one] 1
       *[other] { $reach } al massimo
    }.{ $death_given ->
        [yes] {" "}Da { $row } arriva a { $death }.
       *[no] {""}
    }
stakes-maxed =
    Lì è già al massimale, quindi { $opponent ->
        [yes] l’avversario sceglie un altro avanzamento.
       *[no] scegli un altro avanzamento.
    }
stakes-list =
    { $how ->
        [pick] Scegli la categoria, poi l’abilità.
       *[random]
            Scegli la categoria: un { $sides ->
                [0] dado
               *[other] d{ $sides }
            } decide l’abilità.
    }
stakes-skill-name = Questo regolamento non elenca abilità: va bene qualsiasi nome.
stakes-purse = In cassa: { $coins } { $money }.
stakes-xp = PE da spendere: { $xp }.
stakes-endless = Dopo 100 tiri le tabelle ne chiedono ancora. `/rulebook show` aiuta a trovare il ciclo.
stakes-advances-endless = Dopo 100 tiri restano altri avanzamenti. Forse un avanzamento dà i PE per il successivo.
skill-form =
    .title = Una nuova abilità
    .label = Il suo nome
    .placeholder = Maestro d’armi
odds-rows-assumed =
    { $chosen ->
        [yes] Se una riga offre una scelta, si conta la prima opzione possibile.{" "}
       *[no] {""}
    }{ $noted ->
        [yes] Le note non contano come danni.
       *[no] {""}
    }
odds-too-long = ⚠ Seguire tutti i tiri successivi richiederebbe troppo tempo. Ogni cifra può sbagliare fino a { $bound } punti.

## Commands and refusals

command-rulebook-roll = Tira su una tabella qualsiasi del regolamento
    .table = Quale tabella
    .who = Applica il risultato a questo modello, o le monete a questa banda
    .rolled = Dadi tirati al tavolo, in ordine. Un d66 sono due dadi: 3 5
command-warband-advance = Prendi un avanzamento, se il ruolo avanza su richiesta
    .who = Il modello
    .rolled = Dadi tirati al tavolo, in ordine
error-no-injury-table = In questo regolamento il ruolo { $role } non ha una tabella delle ferite. `/injury who:…` conta comunque la perdita, senza `row`.
error-not-a-result = Su questa tabella non può uscire { $row }. `/rulebook show` elenca le righe.
error-no-such-stat = In questo regolamento non esiste { $stat }. I suoi valori vanno in `profile`.
error-no-weapon-rules = Questo regolamento non usa le regole delle armi: non c’è nulla da calcolare. Se qualcuno cade: `/injury`.
error-never-advances = In questo regolamento il ruolo { $role } non ha una tabella degli avanzamenti. `/warband edit` cambia un profilo a mano.
error-advances-by-experience =
    { $soldier } ({ $role }) avanza da sé, con l’esperienza{ $at_given ->
        [yes] : la prossima volta a { $at } PE.
       *[no] , e ha superato l’ultima soglia.
    } Gli avanzamenti in attesa sono in `/todo`.
error-advance-waits = { $soldier } ora non può avanzare: è in prigionia, o un altro tiro è ancora aperto. Vedi `/todo`.
error-no-advance-open = Con { $xp } PE e le monete in cassa, { $soldier } non ha avanzamenti possibili. `/rulebook show` mostra la tabella e i costi.
error-draw-for-captive = { $soldier } è in prigionia. Tira senza `who`, o aspetta il riscatto o la fuga.
error-draw-open = Un tiro per { $name } attende ancora una scelta. Rispondi prima a quella, in `/todo`.
choice-place = opzione { $row }
fact-draw-begun = Un tiro per { $who } richiede una scelta.
fact-advance-begun = { $who } sta per avanzare.
