command-battle-join = Entra in una battaglia in corso, in alleanza o come un’altra parte
    .warband = La tua banda
    .against = Una banda di quella battaglia. Ometti per la battaglia di questo canale
    .allies = Una banda di quella battaglia con cui allearti. Ometti per combattere per conto tuo
command-battle-amend = Correggi il risultato di una partita (solo GM)
    .warband = Una banda che l’ha giocata
    .winner = Chi ha vinto, oppure pareggio, oppure niente
    .entry = Il numero della partita in /log. Ometti per l’ultima della banda
    .scenario = Lo scenario giocato

## Sides and results

help-menu-campaign = Leggi di battaglie e campagna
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
fact-spoils-taken =
    { $purse_given ->
        [yes] { $who } · { $purse }
       *[no] Nel deposito della banda { $who }: { $gear }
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
button-join = Entra in quella battaglia

## Asking the other side

proposed-heading = In attesa di «{ $warband }»
proposed =
    { $kind ->
        [battle] «{ $warband }» propone una battaglia. Finché non è accettata non cambia nulla.
        [join] «{ $warband }» chiede di entrare in battaglia.
        [cancel] «{ $warband }» chiede di annullare la battaglia, che intanto prosegue.
       *[report] «{ $warband }» riferisce questa battaglia. Finché non è accettata non cambia nulla.
    }
fact-proposal-dropped =
    «{ $by }» dice di no, e non cambia nulla.
    .heading =
        { $kind ->
            [battle] Niente battaglia per «{ $who }»
            [join] «{ $who }» resta fuori dalla battaglia
            [cancel] La battaglia prosegue
           *[report] Il resoconto di «{ $who }» non viene registrato
        }
request-battle = { $decider }: accetti questa battaglia?
    .stakes =
        { $teams }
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

## A turn that would pass for nobody

turn-nobody =
    { $fought_count ->
        [0] {""}
       *[other] Una battaglia vale come turno, e dopo l’ultimo hanno combattuto: { $fought }.
    }{ $fighting_count ->
        [0] {""}
       *[other] {" "}Ancora in battaglia: { $fighting }.
    }
    .heading = Questo turno non passerebbe per nessuno
    .next = Per far guarire una banda rimasta a riposo usa `/campaign turn warband:`. Se azzeri il conto, ora non guarisce nessuno, e il prossimo turno passa per chi fino ad allora non combatte.
button-turn-for = Un turno per { $warband }
button-turn-afresh = Azzera il conto

## Routs

routed =
    { $army ->
        [yes] L’esercito lascia il campo.
       *[no] { $flight }
    } { $goes_on ->
        [yes] Gli altri continuano a combattere.
       *[no] { $army ->
            [yes] La battaglia è finita.
           *[no] La partita è finita.
        }
    }
rout-failed = { $warband }: TEST FALLITO
rout-standing = { $count } ancora in piedi
routed-army-next = Segna le perdite della ritirata con `lost` in `/morale`. `/battle end` conclude la battaglia.
status-lost = Perdite: { $losses } su { $fielded }
stakes-enemy = Il tiro per { $soldier } dà al nemico una scelta, una cattura o un odio, ma non si sa chi ha attaccato. I dadi restano.
error-rout-needs-standing = Questo regolamento tira contro il numero di chi è ancora in piedi. Indica la banda in `who`, o quel numero in `courage`.

## Refusals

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

## A turn in which nothing happens to them

quiet-turns = Passa un turno per: { $warbands }.
