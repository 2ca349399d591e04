### Kinds of fighter, groups, holdings, and what follows a battle.

## Factions and groups

sort-group = gruppo
detail-group = gruppo
other-faction = { $role } appartiene a «{ $faction }», e la banda { $warband } a «{ $own }».
    .heading = Reclutare da un’altra fazione?
    .button = Recluta comunque
error-other-faction = { other-faction } Per reclutare comunque usa `/warband recruit`.
error-role-full = La banda { $warband } può avere al massimo { $limit } × { $role }. Scegli un altro ruolo.
error-group-of-others = Il gruppo «{ $group }» ha il ruolo { $role }. Ometti `role`, o indica un altro gruppo.
error-names-a-group = «{ $name }» è un gruppo. Indica un suo membro, come { $member }.
error-group-too-small = Del gruppo «{ $group }» ne restano in campo { $left }. Indica un numero da 1 fino a quello.
advance-heading-group = Avanzamento del gruppo «{ $soldier }»: { $result }

## Rare things

rare-search = { $total }, serve { $needed }
    .heading =
        { $found ->
            [yes] { $who } trova: { $item }
           *[no] { $who } cerca invano: { $item }
        }
    .spent = Non si compra nulla. { $who } può riprovare dopo la prossima battaglia.
error-rare-for-one = «{ $item }» è un oggetto raro: un solo membro ne cerca uno. Indica un membro, e nessun altro oggetto raro.
error-has-searched = { $soldier } ha già cercato un oggetto raro. Manda qualcun altro, o attendi la prossima battaglia.
error-rare-with-recruit = «{ $item }» è un oggetto raro, e nessuna recluta lo porta con sé. Prima recluta, poi usa `/warband buy`.

## Holdings

term-holding = possedimenti
section-holdings = POSSEDIMENTI
status-holdings = Possedimenti: { $holdings }
status-holder =
    { $holding }: { $warband_given ->
        [yes] **{ $warband }**
       *[no] –
    }
stake-line = Posta in gioco: { $holding }
fact-staked = { stake-line }
fact-holding-taken =
    { $former_given ->
        [yes] **{ $holding }** passa da «{ $former }» a «{ $who }».
       *[no] **{ $holding }** va a «{ $who }».
    }
fact-holding-lost = **{ $holding }** non appartiene più alla banda { $who }.
fact-holding-occupied = **{ $holding }** è già di qualcuno, quindi «{ $who }» non ci guadagna nulla.
error-holder-not-in-game = «{ $holding }» è di una banda che non gioca questa partita. `/warband status` mostra chi possiede che cosa.
error-holds-already = La banda { $warband } possiede già «{ $holding }».
error-held-twice = «{ $holding }» sarebbe di due bande. Prima cedilo con `/warband give`.
error-not-a-ware = «{ $holding }» è un possedimento. Passa di mano come posta di una partita, con `/warband give` o con `/warband award`.
error-other-stake = Questa partita si gioca per «{ $holding }», e la posta è una sola.

## After a battle

basis-rating_gap = il vantaggio in valore del nemico più forte
    .value = { $value } di svantaggio in valore
basis-size = il numero dei membri
    .value = membri: { $value }
basis-matches = i dadi uguali di un tiro
draw-pool =
    { $dice_given ->
        [yes] 🎲 { $dice } → { $total }
       *[no] nessun dado
    }
fact-draw-put-off = { $who }: il resto si tira quando la partita ha un risultato.
error-only-after-battle = La tabella «{ $table }» si applica da sola dopo una battaglia. `/rulebook show` ne mostra le voci.
state-unpaid = senza paga, resta fuori
fact-sat-out-unpaid = { $who } resta fuori: senza paga.
fact-upkeep-owed = { $who } attende { $coins } di mantenimento.
request-upkeep = { $decider }: paghi o congedi { $subject }?
    .stakes = { money } da pagare: { $coins }. Puoi prima vendere qualcosa. Fino ad allora { $subject } resta fuori.
    .pay = Paga
    .dismiss = Congeda
fact-upkeep-paid = { $purse }
    .heading = Paga versata a { $who }
fact-dismissed =
    .heading = Congedo per { $who }
error-cannot-pay-yet = A { $soldier } spettano { $needed }, e in cassa ce ne sono { $coins }. Vendi qualcosa con `/warband sell`, poi rispondi di nuovo.
aftermath = { $warband }: dopo la battaglia
    .came-in = Entrate: { $things }
    .treasury = Cassa: { $coins }
    .to-decide = Ancora da decidere (`/todo`):
    .all-decided = Non resta nulla da decidere.
errand-sell = Vendi
    .label = Che cosa vendere, una riga a testa
    .example = Come «2 x corda» dal deposito, o «Bruno: spada»
errand-buy = Compra
    .label = Che cosa comprare, una riga a testa
    .example = Come «Bruno: spada, scudo», o «2 x corda» per il deposito
errand-recruit = Recluta
    .label = Chi reclutare, uno per riga
    .example = Come «Bruno: ruolo, equipaggiamento», o «3 Guardie: ruolo» per un gruppo
shopping-fetches = { $thing }: { $count } nel deposito, a { $proceeds } l’uno
shopping-more = … e altro: /rulebook show
error-nothing-listed = Ci sono solo commenti. Aggiungi una riga senza `#`.

## /help

help-club =
    .groups = `/warband recruit` con `number` forma un gruppo. Il suo nome vale per acquisti, vendite, premi, note, stato e resoconti.
    .together = Un gruppo che avanza insieme ha un solo totale di esperienza e un solo tiro di avanzamento. Un nuovo arrivato ne riceve esperienza e avanzamenti.
    .rare = Per una cosa rara si tirano prima 2d6. Ogni soldato ha un tentativo tra due battaglie.
    .holdings = Un possedimento rende dopo ogni battaglia. Va a chi vince una partita che lo ha come `stake`, o il cui resoconto ha una riga come `Posta: Traghetto`.
    .after-battle = Dopo le ferite e prima dell’esperienza, ogni banda ha queste tabelle: { $tables }.
