# A refusal's message is error-<its name>, and its fields are the variables.
# Each says what is wrong, and what to do about it.

## Numbers, names and options

error-out-of-range =
    Il valore di «{ $what ->
        [melee] mischia
        [shooting] tiro
        [strength] forza
        [defence] difesa
        [attacks] attacchi
        [wounds] ferite
       *[other] { $what }
    }» va da { $lowest } a { $highest }, quindi non può essere { $value }.
error-not-a-number = Per «{ $what }» serve un numero intero, e «{ $typed }» non lo è.
error-empty-name = Un nome deve avere almeno un carattere visibile.
error-invisible-name = Il nome contiene un carattere invisibile e potrebbe passare per un altro. Riscrivilo a mano.
error-name-like-an-id = Con { $name } i suggerimenti indicano una banda o un soldato, quindi non può essere un nome. Scegline un altro.
error-name-too-long = Nomi ed etichette hanno al massimo { $limit } caratteri, e qui sono { $length }. Accorcia il testo.
error-two-dice-as-one = Un d66 sono due dadi, prima le decine. Scrivi `{ $tens } { $units }` in `rolled`.
error-impossible-die = Il dado del tavolo numero { $position } è un d{ $sides }, e non può dare { $face }. Scrivi i dadi in `rolled` nell’ordine in cui le regole li chiedono.
error-too-many-table-dice = `rolled` accetta al massimo { $limit } dadi.
error-needs-who = `{ $option }` vale solo per una banda salvata. Aggiungi `who`, o togli l’opzione per un tiro al volo.
error-not-with-who = `{ $option }` serve per i tiri al volo: una truppa salvata ha già i suoi valori. Togli l’opzione, o modifica la truppa con `/warband edit`.
error-options-clash = `{ $first }` e `{ $second }` non vanno insieme. Togli una delle due opzioni.
error-needs-a-server = Le campagne esistono solo su un server che mi ha aggiunto. Qui puoi usare `/roll`, `/odds` e `/help`, e `/morale`, `/injury` e `/rout` senza `who`.
error-no-warbands = Non conosco «{ $name }»: questa campagna non ha ancora bande. Creane una con `/warband create`, o carica una lista con `/warband import`.
error-unknown-name =
    Non conosco «{ $name }». { $near_count ->
        [0] `/warband status` elenca le bande della campagna di questo canale.
       *[other] Intendevi { $near }?
    }
error-ambiguous-name = «{ $name }» è ambiguo. Scegli un suggerimento, o scrivi uno di questi nomi: { $candidates }
error-wrong-sort =
    «{ $name }» è { $sort_key ->
        [soldier] un
       *[other] una
    } { $sort }, ma qui serve { $wanted_key ->
        [soldier] un
       *[other] una
    } { $wanted }. Scegli uno dei suggerimenti.

## Who may do what

error-not-your-warband = «{ $warband }» è di { $owner }. Chiedi a { $owner } o a un GM.
error-not-your-battle = Possono farlo solo { $owner }, un GM o chi combatte contro «{ $warband }». Per farlo usa `/battle start`.
error-gm-only = Può farlo solo un GM: chi ha il permesso di gestire il server, o il ruolo GM della campagna.
error-bots-own-nothing = Un bot non può avere una banda. Scegli una persona.

## Buttons, forms and decisions

error-button-outdated = Questo pulsante riguarda qualcosa che è cambiato o non c’è più. `/todo` e `/warband status` mostrano la situazione.
error-campaign-gone = La campagna di questo pulsante è stata eliminata o sostituita. I pulsanti attivi sono in `/todo`.
error-redelivered = Discord me l’ha mandato due volte, e l’ho applicato una sola. `/log` mostra il risultato.
error-form-too-late = Non ho aperto il modulo in tempo. Riprova.
error-draft-expired = Non c’è più: tiri al volo, moduli e anteprime durano { $days } giorni, e restano solo i tuoi più recenti. Ripeti il comando.
error-draft-used = È già stato fatto. `/log` mostra il risultato.
error-not-your-draft = Questo è di un’altra persona. Usa tu il comando.
error-not-an-option = Questa risposta non è più disponibile. I pulsanti attivi sono in `/todo`.
error-not-your-choice =
    Questa scelta tocca a { $decider_given ->
        [yes] { $decider }
       *[no] un GM
    }. Le tue sono in `/todo`.
error-too-early-for-default = { error-not-your-choice } Scade { $due }, poi potrai applicare la scelta predefinita.
error-only-the-default = { error-not-your-choice } Il tempo è scaduto, quindi puoi applicare la scelta predefinita, e solo quella: { choice }.
error-already-decided = { $player } ha già deciso: { choice }. `/log` mostra com’è andata.
error-decision-closed = Questa scelta non è più aperta: è decaduta, o è stata sostituita o annullata. Quelle in sospeso sono in `/todo`.
error-torture-too-late = È tardi: si può torturare solo appena finita la partita. Finché dura la prigionia, chiedi un riscatto con `/warband ransom`.
error-upload-lost = Non ho potuto scaricare il file da Discord. Allegalo di nuovo.

## Morale and rallies

error-too-many-losses =
    Alla truppa { $size ->
        [one] resta 1 uomo
       *[other] restano { $size } uomini
    }, quindi non può perderne { $lost }. Se il numero è sbagliato, usa `/warband edit`.
error-lost-of-how-many = Per contare le perdite devo conoscere la truppa. Aggiungi `who`, o `size` per un tiro al volo.
error-nobody-to-test = «{ $warband }» non ha ancora nessuno. Usa prima `/warband troop` o `/warband recruit`.
error-which-troop = L’esercito { $warband } ha più truppe. Indicane una, per esempio { $troops }.
error-soldiers-fall-by-name = I soldati della banda { $warband } cadono uno alla volta. Segna ciascuno con `/injury`.
error-already-tested-anew = { $player } l’ha già tirato come nuovo evento. Per un altro ancora, usa di nuovo `/morale`.
error-undead-cannot-rally = { $troop }: i non morti non fanno test di morale, e non si possono rincuorare.
error-nobody-to-rally = { $troop }: non resta nessuno da rincuorare.
error-already-rallied = { $troop }: in questa battaglia { $hero } ha già provato a rincuorare gli uomini. Può tentare un altro eroe.
error-hero-not-there = { $troop }: { $hero } non è nei ranghi. `/warband status` su una truppa mostra chi c’è.
error-three-attributes = In «{ $typed }» non trovo tre attributi. Scrivili così: `14/12/13`.

## Soldiers

error-soldier-gone = { $soldier } risulta { $fate }. Se è un errore, usa `/undo` o `/warband edit`.
error-cannot-fight = { $soldier } non è in campo ({ $status }). Per assegnare comunque una ferita, usa `/warband edit` con `injure`.
error-already-fell = { $soldier } è già fuori combattimento, e in una battaglia si cade una volta sola. Se è una nuova partita, concludi la vecchia battaglia e ripeti il comando.
error-already-deserted = { $soldier } ha disertato, lasciando questa battaglia senza ferite. Se è una nuova partita, concludi la vecchia battaglia e ripeti il comando.
error-not-fielded = { $soldier } non era in campo in questa battaglia. Se è una nuova partita, concludi prima la vecchia. Se invece ha combattuto, usa `/warband edit` con `standing`.
error-felled-by-himself = { $soldier } non può essere vittima e attaccante insieme. Indica l’attaccante in `by`, o togli l’opzione.
error-attacks-himself = { $soldier } non può essere attaccante e bersaglio insieme. Scegli un altro bersaglio.
error-injury-open = La ferita di { $soldier } attende ancora una scelta, che va fatta prima. `/todo` mostra a chi tocca.
error-save-already-rolled = { $player } ha già fatto questo tiro salvezza. Per un nuovo colpo serve un nuovo `/attack`.
error-already-routed = «{ $warband }» è già in rotta. Segna le ultime perdite con `/injury` o `/morale`, poi usa `/battle end`.
error-no-rout-test-due = Nessun test di rotta da fare: le perdite della banda { $warband } sono { $losses } su { $fielded }, e il prossimo test scatta a { $next_at }. Per fuggire comunque, usa `result:flee`.
error-no-rout-tests = «{ $warband }» non ha soldati in campo, quindi non fa test di rotta. Per le truppe c’è `/morale`.
error-own-captive = La banda { $warband } non può tenere prigioniero un suo soldato. Indica un’altra banda in `captor`.
error-not-captive = { $soldier } non è tra i prigionieri. `/warband status` mostra chi lo è.
error-not-enough-coins =
    In cassa mancano { $money_given ->
        [yes] { $money }
       *[no] monete
    }: il costo è { $needed }, e la banda { $warband } ne ha { $coins }. Indica una cifra più bassa, vendi qualcosa con `/warband sell`, o chiedi a un GM `/warband award`.
error-rarity-needs-one-total = Per un tiro di rarità servono dadi con un solo totale, come `2d6` o `3d6+1`.

## Battles and turns

error-against-itself = «{ $warband }» non può stare da entrambe le parti. Scegli un altro nome, o togli `against`.
error-already-in-battle = «{ $warband }» è già in una battaglia. Concludila prima con `/battle end`.
error-not-in-battle = «{ $warband }» non è in nessuna battaglia. `/battle start` ne apre una.
error-battle-over = Quella battaglia è finita, o è confluita in un’altra. `/warband status` mostra la situazione.
error-no-battle-here = In questo canale non ci sono battaglie aperte, e tu non ne hai in corso. Indica una banda in `warband`, o apri una battaglia con `/battle start`.
error-which-battle = Ci sono più battaglie aperte. Indica la banda in `warband`: { $warbands }.
error-turn-in-battle = «{ $warband }» è in una battaglia, che vale come suo turno. Concludila con `/battle end`.
error-nothing-to-pass = Nessuna banda è a riposo, quindi non c’è un turno da passare. Una battaglia vale come turno per le sue bande: concludila con `/battle end`.
error-turn-already-passed = { $player } ha già fatto passare questo turno. Per un altro, usa di nuovo `/campaign turn`.

## Rosters and corrections

error-warband-name-taken = «{ $name }» esiste già. Scegli un altro nome, o cambia quello vecchio con `/warband edit`.
error-member-name-taken = In «{ $warband }» il nome { $name } è già usato, magari tra i caduti. Scegline un altro.
error-too-many-warbands = Una campagna ha al massimo { $limit } bande. Rimuovine una, o inizia un’altra campagna con `/campaign new`.
error-too-many-soldiers = Una banda ha al massimo { $limit } soldati in servizio. Congedane o rimuovine qualcuno, o crea una seconda banda.
error-too-many-troops = Una banda ha al massimo { $limit } truppe. Rimuovine qualcuna, o crea una seconda banda.
error-too-much-gear = Un soldato porta al massimo { $limit } oggetti. Metti il resto in deposito.
error-stash-full = Il deposito contiene al massimo { $limit } oggetti. Prima togline qualcuno.
error-has-a-leader = { $leader } è già a capo della banda { $warband }. Recluta con un altro ruolo, poi cambia `role` con `/warband edit`.
error-serving-at-zero = Con { $stat } 0, { $soldier } morirebbe o si ritirerebbe. Metti almeno 1, o cambia il suo stato di conseguenza.
error-nothing-to-change = Così per { $name } non cambierebbe nulla. Aggiungi un’opzione con un nuovo valore, per esempio `name`.
error-option-does-not-apply = `{ $option }` non vale per { $name }. Bande, truppe e soldati hanno opzioni diverse.
error-mixed-list = In `{ $option }` metti il segno a tutte le voci (`+spada, -scudo`) per modificare l’elenco, o a nessuna per sostituirlo.
error-not-on-the-list = Non trovo «{ $item }» da togliere. `/warband status` mostra cosa c’è.
error-no-such-wound = Tra le lesioni di { $soldier } non c’è «{ $injury }». `/warband status` le elenca.
error-remove-a-loss = { $soldier } conta come perdita nella battaglia in corso. Riprova dopo `/battle end`.
error-held-by-another = { $soldier } è in mano alla banda { $captor }, quindi solo un GM può cambiarlo. Per il riscatto usa `/warband ransom`.
error-remove-in-battle = «{ $warband }» è in battaglia. Usa prima `/battle end`.
error-owner-is-set = «{ $warband }» è già di un’altra persona. Togli `owner`, o cambia proprietario con `/warband edit`.

## Undo

error-nothing-to-undo =
    { $warband_given ->
        [yes] «{ $warband }» non ha più modifiche da annullare.
       *[no] Qui non hai modifiche da annullare. Per quelle di altri, indica la banda in `who`.
    }
error-already-undone = Questa modifica è già stata annullata, o è troppo vecchia. La trovi in `/log`.
error-undo-outdated = Dopo quell’anteprima è successo altro. Usa di nuovo `/undo`.
error-not-yours-to-undo = Per annullare serve il consenso dell’altra parte o di un GM. Chiedi a loro.

## Campaigns

error-channel-taken = Questo canale ha già la sua campagna, { $name }. Usa un altro canale.
error-campaign-name-taken = Questo server ha già una campagna di nome { $name }. Scegli un altro nome, o portala qui con `/campaign move`.
error-too-many-campaigns = Un server ha al massimo { $limit } campagne. Eliminane prima una con `/campaign delete`.
error-unknown-campaign =
    Questo server non ha una campagna di nome «{ $name }». { $known_count ->
        [0] `/campaign new` ne inizia una.
        [one] C’è solo { $known }.
       *[other] Ci sono: { $known }.
    }
error-no-campaign-here = Questo canale non ha ancora una campagna. Ne nasce una con il primo `/warband create`.
