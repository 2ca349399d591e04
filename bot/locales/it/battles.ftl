## Commands

command-battle = Inizia e concludi le battaglie
command-battle-start = Apri una battaglia in questo canale o thread, con i dadi iniziali
    .by_post = Giocala qui a distanza, turno per turno. Gli scontri li tiro io
    .warband = La tua banda
    .against = L’altra parte. Più bande: Corvi, Orsi ognuna per sé; Corvi + Orsi alleate
    .allies = Le bande che combattono al tuo fianco
    .stake = Un possedimento del regolamento, che va a chi vince
command-battle-end = Concludi una battaglia e risolvi il dopo battaglia
    .warband = Una banda che vi partecipa. Ometti per la battaglia di questo canale
    .winner = Chi ha vinto, oppure pareggio. Ometti per sceglierlo dopo con un pulsante
    .scenario = Lo scenario giocato
    .cancel = Annullala: le ferite restano, ma niente turno né esperienza

command-battle-join = Entra in una battaglia in corso, in alleanza o come un’altra parte
    .warband = La tua banda
    .against = Una banda di quella battaglia. Ometti per la battaglia di questo canale
    .allies = Una banda di quella battaglia con cui allearti. Ometti per combattere per conto tuo
command-battle-amend = Correggi il risultato di una partita (solo GM)
    .warband = Una banda che l’ha giocata
    .winner = Chi ha vinto, oppure pareggio, oppure niente
    .entry = Il numero della partita in /log. Ometti per l’ultima della banda
    .scenario = Lo scenario giocato

## A battle that is under way

button-end-battle = Concludi la battaglia
button-cancel-battle = Annulla questa battaglia
button-carry-on = Proseguila
button-end-and-start = Concludila, poi inizia
under-way-heading = C’è già una battaglia in corso
under-way = «{ $warband }» è in una battaglia che si è aperta da sola { $began }.
under-way-choices =
    {""}**Proseguila**: perdite, test e prove degli eroi passano alla nuova battaglia.
    {""}**Concludila**: prima si risolve il dopo battaglia, e la nuova parte da zero.

## Sides and results

against = contro
lineup-long = { $first } e altre { $others } bande
battle-sides =
    { $teams_given ->
        [yes] { $teams }
       *[no] { $who }{ $against_given ->
            [yes] {" "}contro { $against }
           *[no] {""}
        }
    }
score-won = 🏆 Vittoria: **{ $winners }**
score-drawn = 🤝 **Pareggio**
score-forfeit = Forfait: { $warbands }. Una partita non giocata non dà esperienza.
battle-result =
    { $score }
    { $scenario_given ->
        [yes] { report-scenario }
       *[no] {""}
    }
fact-battle-joined =
    .heading =
        «{ $who }» entra in battaglia{ $allied ->
            [yes] {" "}a fianco di «{ $host }»
           *[no] {""}
        }
    .next = Ora in campo: { $teams }.
fact-result-named = { battle-result }
    .heading = Risultato: { battle-sides }
fact-result-amended =
    { $score_given ->
        [yes] {""}
       *[no] Ora la battaglia è senza risultato.
    }
    { battle-result }
    .heading = Risultato corretto: { battle-sides }
fact-result-disputed = Lo contesta «{ $by }». Resta valido finché un GM non decide.
    .heading = Risultato contestato: { battle-sides }
fact-result-upheld =
    .heading = Il risultato resta: { battle-sides }
fact-torture-reopened = La battaglia è annullata, quindi c’è ancora tempo per torturare { $who }.
fact-released = { $who } torna in libertà, perché la banda { $captor } non c’è più.
fact-experience-revoked = { $who }: −{ $points } PE, ora { $total }
fact-advance-kept =
    ⚠ { $who } conserva l’avanzamento ottenuto con quei punti.{ $next_at_given ->
        [yes] {" "}Il prossimo arriva a { $next_at } PE.
       *[no] {""}
    }
button-undo-advance = { $soldier }: annulla l’avanzamento
tell-a-gm = In questa campagna nessun GM ha ancora agito, quindi non è partito alcun avviso. Avvisane uno.
spoils-dice =
    { $times_given ->
        [yes] { $times } 🎲 { $dice } ·{" "}
       *[no] {""}
    }
fact-spoils-taken =
    { $purse_given ->
        [yes] { $who } · { spoils-dice }{ $purse }
       *[no] Nel deposito della banda { $who }: { spoils-dice }{ $gear }
    }
button-won = Vittoria: { $winners }
button-draw = Pareggio
menu-winner = Chi ha vinto?
button-dispute = Contesta il risultato
button-result-stands = Resta così
joinable =
    «{ $host }» è già in una battaglia. «{ $warband }» può entrarvi { $allied ->
        [yes] in alleanza
       *[no] per conto suo
    }. Per una nuova, concludi prima quella con `/battle end`.
joinable-sides = In quella battaglia: { $sides }.
button-join = Entra in quella battaglia

## Asking the other side

proposed-heading = In attesa di «{ $warband }»
proposed =
    { $kind ->
        [battle] «{ $warband }» propone una battaglia. Finché non è accettata non cambia nulla.
        [join] «{ $warband }» chiede di entrare in battaglia.
        [cancel] «{ $warband }» chiede di annullare la battaglia, che intanto prosegue.
        [end] «{ $warband }» chiede di concludere la battaglia, che prosegue finché tutti non accettano.
       *[report] «{ $warband }» riferisce questa battaglia. Finché non è accettata non cambia nulla.
    }
fact-proposal-dropped =
    «{ $by }» dice di no, e non cambia nulla.
    .heading =
        { $kind ->
            [battle] Niente battaglia per «{ $who }»
            [join] «{ $who }» resta fuori dalla battaglia
            [cancel] La battaglia prosegue
            [end] La battaglia prosegue
           *[report] Il resoconto di «{ $who }» non viene registrato
        }
request-battle = { $decider }: accetti questa battaglia?
    .stakes =
        { $teams }{ $by_post ->
            [yes] . Si gioca qui, a distanza.
           *[no] {""}
        }
        Se accetti, l’altra parte potrà segnare le perdite di «{ $warband }».
request-join = { $decider }: «{ $by }» può entrare in battaglia?
    .stakes =
        { $allied ->
            [yes] Combatterebbe a fianco di «{ $host }».
           *[no] Combatterebbe per conto suo.
        }
request-report = { $decider }: questo resoconto è giusto?
    .stakes = { $teams }
request-cancel = { $decider }: annullare la battaglia?
    .stakes = Lo chiede «{ $by }». Le ferite resterebbero, ma senza vittoria né esperienza.
    .confirm = Annullala
    .cancel = Falla valere
request-dispute = { $decider }: chi ha vinto?
    .stakes =
        { $teams }
        { $asker } contesta { $winners_given ->
            [yes] la vittoria ({ $winners })
           *[no] il pareggio
        }.

## The recap of a mass battle

recap-left =
    { $name }: ne { $size ->
        [one] resta
       *[other] restano
    } { $size } su { $whole }
recap-reinforced = { $start } all’inizio, { $count } di rinforzo
recap-fallen =
    { $count } { $count ->
        [one] caduto
       *[other] caduti
    }
recap-total = In tutto
recap-so-far = La battaglia finora

## Before a battle

fact-gave-way = La banda **{ $who }** è stata rimossa per fare posto: non era di nessuno, e la campagna era piena.
fact-battle-opened = ⚔ Si è aperta una battaglia per { $who }. `/battle end` la conclude.
fact-battle-started =
    .heading =
        Battaglia: { battle-sides }
    .next = Quando qualcuno cade: `/injury`. Alla fine: `/battle end`.
fact-carried-on = «{ $who }» prosegue la battaglia in cui era.
fact-start-put-off = ⚠ La nuova battaglia non è iniziata: c’è prima una ferita da risolvere ({ $who }). Poi usa di nuovo `/battle start`.
fact-sat-out = { $who } resta fuori: { $status }.
fact-old-wound-tried =
    Vecchia ferita di { $who } 🎲 { $dice }: { $opens ->
        [yes] si riapre, **salta la battaglia**
       *[no] può combattere
    }.
fact-tactics-tried =
    { $who } (Tattico) 🎲 { $die }: { $helps ->
        [yes] **+1 al tiro per chi inizia**
       *[no] nessun bonus
    }.
fact-information-used = Dalla tortura: **la banda { $who } { $advantage }**.
fact-deployed =
    { $troops ->
        [0] La banda
       *[other] L’esercito
    } **{ $who }** schiera { $troops ->
        [0]
            { $soldiers } { $soldiers ->
                [one] soldato
               *[other] soldati
            }
       *[other]
            { $men } { $men ->
                [one] uomo
               *[other] uomini
            } in { $troops } { $troops ->
                [one] truppa
               *[other] truppe
            }{ $soldiers ->
                [0] {""}
                [one] , più 1 soldato
               *[other] , più { $soldiers } soldati
            }
    }.

## After a battle

fact-battle-ended =
    { $cancelled ->
        [yes] Perdite e ferite restano, ma il turno non passa e nessuno guadagna esperienza.
       *[no] { battle-result }
    }
    .heading =
        { $cancelled ->
            [yes] Battaglia annullata
           *[no] Battaglia conclusa
        }: { battle-sides }
    .next = `/warband status` mostra chi potrà combattere la prossima volta.
fact-withdrew =
    { $fielded ->
        [0] {""}
       *[other] Perdite: { $losses } su { $fielded } · nemici abbattuti: { $takedowns }
    }
    .heading =
        { $who }{ $ending_key ->
            [fought] {""}
           *[other] : { $ending }
        }
fact-gained-experience = { $who }: +{ $points } PE, ora { $total }
fact-haggled =
    { $who } mercanteggia 🎲 { $die }: { $money_given ->
        [yes] la cassa sale a { $coins } { $money }.
       *[no] le monete salgono a { $coins }.
    }

## Refusals: sides and results

error-too-many-sides = Una battaglia ammette fino a { $limit } bande. Dividila in due.
error-game-over = Per «{ $warband }» lo scontro è deciso: in campo resta una parte sola. Segna le ultime perdite con `/injury` o `/morale`, poi usa `/battle end`.
error-nobody-to-join = In questo canale non ci sono battaglie aperte. Indica una delle sue bande in `against` o `allies`, o aprine una con `/battle start`.
error-cancelled-has-no-result = Una battaglia annullata non ha vittoria né scenario. Togli `cancel`, oppure il resto.
error-winner-did-not-play = «{ $warband }» non era in questa battaglia. Indica una tra { $sides }, oppure `pareggio`.
error-winner-routed = «{ $warband }» ha lasciato il campo, quindi non può aver vinto. Indica un’altra parte, o nessuna. Dopo, un GM può decidere altrimenti con `/battle amend`.
error-winner-forfeited = «{ $warband }» non può dare forfait e vincere. Togli una delle due cose.
error-decided-already = Non è un pareggio: in campo è rimasta una parte sola ({ $winners }). Togli il pareggio. Dopo, un GM può decidere altrimenti con `/battle amend`.
error-result-known = Quella battaglia di «{ $warband }» ha già un risultato. Se è sbagliato, premi «{ button-dispute }» sul suo messaggio, o chiedi a un GM `/battle amend`.
error-same-result = La battaglia ha già questo risultato. Per una battaglia precedente, indica in `entry` il suo numero in `/log`.
error-already-disputed = { $player } ha già contestato questo risultato. Un GM lo trova in `/todo`.
error-no-result-to-dispute = Quella battaglia non ha più un risultato. Un GM può dargliene uno con `/battle amend`.
error-not-your-game = Può farlo solo un GM, o chi guida una di queste parti: { $warbands }.
error-no-game-yet = «{ $warband }» non ha ancora concluso una battaglia. Per concluderne una in corso usa `/battle end`.
error-no-game-at-entry =
    La voce { $entry } non è una battaglia di «{ $warband }». { $entries_count ->
        [0] `/log` mostra il numero di ogni voce.
       *[other] Le sue ultime battaglie sono le voci { $entries }.
    }
error-no-rout-rule = Il regolamento di questa campagna non prevede test di rotta. Una banda può comunque fuggire per scelta, con `result` in `/rout`.

## Refusals: starting and ending

error-stranger-in-battle = { $warband } è in battaglia con { $owner }, che non ha accettato { $player }. Fallo dopo la battaglia, o rivolgiti a un GM.
error-no-room-for-unasked = { $player } non ti ha accettato e ha già molte bande, oppure la campagna è affollata. Chiedi a un GM di affidare { $warband }.
error-captor-is-a-stranger = { $owner } non ti ha accettato, quindi solo un GM può assegnare prigionieri a { $warband } o riprenderne l’equipaggiamento.
error-against-itself = «{ $warband }» non può stare da entrambe le parti. Scegli un altro nome, o togli `against`.
error-already-in-battle = «{ $warband }» è già in una battaglia. Concludila prima con `/battle end`.
error-not-in-battle = «{ $warband }» non è in nessuna battaglia. `/battle start` ne apre una.
error-battle-over = Quella battaglia è finita, o è confluita in un’altra. `/warband status` mostra la situazione.
error-no-battle-here = In questo canale non ci sono battaglie aperte, e tu non ne hai in corso. Indica una banda in `warband`, o apri una battaglia con `/battle start`.
error-which-battle = Ci sono più battaglie aperte. Indica la banda in `warband`: { $warbands }.
