## Commands

command-battle-report = Inserisci in un solo modulo una partita giocata al tavolo, dopo un’anteprima
    .warband = La tua banda
    .against = L’altra parte. Più bande: Corvi, Orsi ognuna per sé; Corvi + Orsi alleate
    .allies = Le bande che hanno combattuto al tuo fianco

## The form and the preview

report-form =
    .title = Resoconto di battaglia
    .label = Una riga per ogni fatto, oppure: niente
    .placeholder =
        Bruno da Rocco scarto 2
        Tano da Gigi risultato 5
        Guardia perde 12
        Ugo assente
        Lupi vincono
report-heading = { $teams }: registrare questa battaglia?
report-fall =
    {""}**{ $soldier }** cade{ $by_given ->
        [yes] {" "}per mano di { $by }
       *[no] {""}
    }
report-row = risultato { $row }{ $injury_given ->
        [yes] : { $injury }
       *[no] {""}
    } ✋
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
       *[other] in rotta ✋
    }
report-bloodless = Nessun caduto, nessuna rotta.
report-battle =
    { $open_count ->
        [0] Conta come una nuova battaglia, senza i dadi iniziali.
       *[other] Si aggiunge alla battaglia già aperta per { $open }, e la conclude.
    }
report-effects = Non tiro test di morale né di rotta. Ferite, convalescenze, fughe ed esperienza seguono subito.
report-claim =
    { $claim ->
        [won] 🏆 Vittoria: **{ $warband }**
        [forfeit] **{ $warband }**: forfait
       *[draw] 🤝 **Pareggio**
    }
report-scenario = Scenario: { $scenario }
report-coins = **{ $warband }**: { $coins } in cassa
report-find = **{ $warband }**, bottino: { $gear }
report-xp = +{ $points } PE
report-advance = avanzamento ✋ { $dice }
report-rest = … e altre { $count }: vedi la voce { $entry } in `/log`.
report-waits = Vale solo dopo il sì di: { $warbands }.
report-more-faults = Ci sono altre { $count } righe da correggere: { $lines }
duplicate-heading = Questa battaglia sembra già registrata
duplicate = #{ $entry } · { $teams } · { $ended }
duplicate-casualties =
    { $fallen_count ->
        [0] Nessuna perdita
       *[other] Perdite: { $fallen }
    }
report-adds-to = Queste righe si aggiungono alla battaglia già registrata.
fact-nothing-added = Questa battaglia è già registrata, e il resoconto non aggiunge nulla.
    .heading = Niente di nuovo
duplicate-adds = Il tuo resoconto aggiunge
duplicate-nothing-new = Il tuo resoconto non aggiunge nulla.
duplicate-differs = Non ha il tuo risultato. Se è la stessa battaglia, usa la prima fila di pulsanti.
button-add-lines = Aggiungi le mie righe
button-another = Era un’altra battaglia
report-quote = > { $line }
button-enter-report = Registra

## Facts

fact-fall-reported =
    { $who } cade{ $by_given ->
        [yes] {" "}per mano di { $by }
       *[no] {""}
    }.
fact-absence-reported = { $who } non partecipa.

## Lines added to a report

fact-lines-added = Aggiunta alla voce #{ $game }: { battle-sides }.
    .heading = Resoconto integrato

## What is wrong with a report

error-report-outdated = Qualcosa è cambiato dopo quell’anteprima, forse per un altro resoconto della stessa battaglia. Guarda in `/log`. Se lì manca, premi «{ button-retype }» per una nuova anteprima.
error-unreadable-report = Non capisco «{ $typed }». Inizia con il nome di chi ha subito il fatto, come `Bruno da Rocco scarto 2`, `Guardia perde 12`, `Ugo assente` o `Lupi vincono`.
error-report-value-missing =
    Dopo «{ $after }» { $keyword ->
        [by] serve un nome, come `Bruno da Rocco`
        [with] serve un’arma che conosco, come `con mazza`. Solo la mazza cambia il tiro, quindi ometti le altre
        [dice] servono i dadi del tavolo, come `dadi 4 2 5`
        [advance] servono i dadi del tavolo, come `Bruno avanzamento 4`
        [gain] serve un numero e di che cosa, come `Lupi guadagnano 20 monete` o `Bruno guadagna 2 PE`
        [find] serve che cosa, come `Lupi trovano una spada` o `Lupi guadagnano 20 monete`
        [scenario] serve un nome, come `Scenario: Il ponte`
        [lost] serve il numero di uomini, come `Guardia perde 12`. Per il risultato indica chi ha vinto: `Lupi vincono`
        [beat] serve chi ha perso, come `Lupi battono Corvi`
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
error-both-routed = «{ $warband }» è in rotta, e lì lo scontro è finito. Può andarci una parte sola.
error-fights-again = { $warband } è in un’altra battaglia. Aggiungi queste righe quando sarà finita.
error-forfeit-but-fought = Se la banda { $warband } dà forfait non si gioca: nessuno cade né guadagna esperienza. Per una resa a partita in corso scrivi ad esempio `Lupi rotta volontaria`.
error-two-results = La riga { $line } dà un altro risultato, e solo le bande alleate vincono insieme. Togline uno.
error-two-scenarios = Una partita ha un solo scenario, e lo indica già una riga precedente. Togline uno.
error-not-on-his-table = La tabella delle ferite di { $soldier } non ha questo risultato. `/rulebook show` li elenca tutti.
error-row-contradicts = Il risultato { $row } non è la ferita indicata in questa riga. Scrivi solo una delle due cose.
