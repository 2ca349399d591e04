command-battle-report = Inserisci in un solo modulo una partita giocata al tavolo, dopo un’anteprima
    .warband = La tua banda
    .against = L’altra banda. Ometti se è quella con cui sta combattendo, o se non c’è

## The form and the preview

report-form =
    .title = Resoconto di battaglia
    .label = Una riga per ogni fatto, oppure: niente
    .placeholder =
        Bruno da Rocco scarto 2
        Tano da Gigi risultato 5
        Guardia perde 12
        Ugo assente
        Lupi in rotta
report-heading =
    { $warband }{ $enemy_given ->
        [yes] {" "}contro { $enemy }
       *[no] {""}
    }: registrare questa battaglia?
report-fall =
    {""}**{ $soldier }** cade{ $by_given ->
        [yes] {" "}per mano di { $by }
       *[no] {""}
    }
report-row = risultato { $row }: { $injury }
report-mace = mazza
report-overkill =
    { $overkill } { $overkill ->
        [one] ferita
       *[other] ferite
    } di scarto
report-dice = ✋ { $dice }
report-to-roll = 🎲 tiro io
report-losses =
    {""}**{ $troop }**: { $count } { $count ->
        [one] perdita
       *[other] perdite
    }
report-absence = **{ $soldier }** non partecipa
report-rout =
    {""}**{ $warband }** { $flight_key ->
        [choice] in rotta volontaria
       *[other] in rotta
    }
report-bloodless = Nessun caduto, nessuna rotta.
report-battle =
    { $open_count ->
        [0] Conta come una nuova battaglia, senza i dadi di inizio partita.
       *[other] Si aggiunge alla battaglia già aperta per { $open }, e la conclude.
    }
report-effects = Non tiro test di morale né di rotta. Ferite, convalescenze, fughe ed esperienza seguono subito.
report-quote = > { $line }
button-enter-report = Registra

## The journal

fact-fall-reported =
    { $who } cade{ $by_given ->
        [yes] {" "}per mano di { $by }
       *[no] {""}
    }.
fact-absence-reported = { $who } non partecipa.

## What is wrong with a report

error-report-outdated = Le bande sono cambiate dopo quell’anteprima, forse per un altro resoconto della stessa partita. Guarda in `/log`. Se lì manca, premi «{ button-retype }» per una nuova anteprima.
error-bad-report-line = Riga { $line }. { $cause }
error-unreadable-report = Non capisco «{ $typed }». Inizia con il nome di chi ha subito il fatto, come `Bruno da Rocco scarto 2`, `Guardia perde 12`, `Ugo assente` o `Lupi in rotta`.
error-report-value-missing =
    Dopo «{ $after }» { $keyword ->
        [by] serve un nome, come `Bruno da Rocco`
        [with] serve un’arma che conosco, come `con mazza`. Solo la mazza cambia il tiro, quindi ometti le altre
        [dice] servono i dadi del tavolo, come `dadi 4 2 5`
        [lost] serve il numero di uomini, come `Guardia perde 12`
       *[other] serve un numero, come `{ $after } 2`
    }.
error-said-twice = Con «{ $typed }» la riga dice due volte lo stesso tipo di cosa. Togline una, o vai a capo.
error-nobody-named = Non dice a chi è successo. Inizia con un nome.
error-one-thing-a-line = Scrivi ogni caduta, perdita e rotta su una riga a sé, con un solo nome all’inizio. L’attaccante va dopo `da`.
error-not-in-this-battle =
    In questa battaglia nessuno si chiama «{ $name }». { $near_count ->
        [0] `/warband status` elenca i membri di ogni banda.
       *[other] Intendevi { $near }?
    }
error-wrong-sort-in-report =
    «{ $name }» è { $sort_key ->
        [soldier] un soldato: può cadere o mancare, come in `Bruno da Rocco` o `Ugo assente`.
        [troop] una truppa: può perdere uomini, come in `Guardia perde 12`.
       *[warband] una banda: può andare in rotta. I suoi soldati cadono uno per uno, come in `Bruno da Rocco`.
    }
error-fell-twice = { $soldier } cade già alla riga { $line }, e un soldato cade una volta sola.
error-sat-out-but-fought = { $soldier } non può essere assente: ha già combattuto nella battaglia aperta.
error-took-no-part =
    { $soldier } non ha partecipato: risulta { $status_key ->
        [fit] assente
       *[other] { $status }
    }. Se invece c’era, correggi il resoconto, o il soldato con `/warband edit`.
error-both-routed = La banda { $warband } è andata in rotta, e lì la partita è finita. Può andarci una parte sola.
