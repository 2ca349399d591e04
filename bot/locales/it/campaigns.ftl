## Commands

command-campaign = La campagna di questo canale
command-campaign-turn = Passa un turno per le bande a riposo, dopo un’anteprima (solo GM)
    .warband = Solo per questa banda
command-campaign-settings = Vedi le impostazioni della campagna, o cambiale (solo GM)
    .name = Il nome della campagna
    .language = La lingua dei messaggi pubblici
    .gm_role = Un ruolo i cui membri sono GM
    .no_gm_role = Togli il ruolo GM: resta GM solo chi può gestire il server
    .deadline = Dopo quante ore chi aspetta può applicare la scelta predefinita
    .unseen_undead = L’effetto di nemici non visti e non morti sul test di morale
    .hero_bonus = Come contano i bonus di più eroi
    .courage_test = Come si tira il test di rotta
    .consent = Se ci si accetta una volta sola, a ogni partita, o se non serve
    .edition = L’edizione di DSA per le prove, se un eroe non ne ha una sua
    .points = Punti di lega per vittoria, pareggio e sconfitta, come 3 1 0
command-campaign-new = Inizia una campagna a parte in questo canale e nei suoi thread (solo GM)
    .name = Il nome
command-campaign-move = Porta in questo canale una campagna del server (solo GM)
    .name = Il nome della campagna
command-campaign-delete = Elimina per sempre la campagna di questo canale, dopo conferma (solo GM)

## Passing a turn

button-pass-turn = Passa il turno
turn-heading = Passare un turno di campagna?
turn-warband = **{ $warband }**: { $recovering } in convalescenza, { $captive } in prigionia
turn-skipped = Non vale per chi è in battaglia o ha combattuto dopo l’ultimo turno: { $warbands }.
turn-effects = I convalescenti scontano una partita e tirano per il sangue guasto. I prigionieri tentano la fuga. Le tue occasioni di tortura scadono.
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
quiet-turns = Passa un turno per: { $warbands }.
fact-general-turn =
    { $idle ->
        [0] Ogni banda è in battaglia o ha combattuto dopo l’ultimo turno.
        [one] Passa per 1 banda.
       *[other] Passa per { $idle } bande.
    }
    .heading = Turno di campagna
fact-turn-passed =
    .heading = Passa un turno per «{ $who }»
error-turn-in-battle = «{ $warband }» è in una battaglia, che vale come suo turno. Concludila con `/battle end`.
error-nothing-to-pass = Nessuna banda è a riposo, quindi non c’è un turno da passare. Una battaglia vale come turno per le sue bande: concludila con `/battle end`.
error-turn-already-passed = { $player } ha già fatto passare questo turno. Per un altro, usa di nuovo `/campaign turn`.

## Erasing

button-erase = Elimina per sempre
erase-heading = Eliminare «{ $campaign }»?
erase =
    Elimini impostazioni, bande ({ $warbands }) e voci del diario ({ $entries }), e **non si torna indietro**.
    Per tenerne una copia, usa prima `/campaign export`.
erased-heading = Campagna eliminata: «{ $campaign }»
erased = { $player } l’ha eliminata come GM, con le bande e il diario.
erase-server-wide = ⚠ Si gioca in **ogni canale** che non ha una campagna propria.

## Settings and places

settings-heading = Impostazioni della campagna
settings-changed = Impostazioni della campagna modificate
settings-same = Erano già così.
settings-next = Le scelte in sospeso mantengono la loro scadenza.
settings-how = Un GM può cambiarle con le opzioni di questo comando. Le regole della casa sono in `/rulebook show`.
settings =
    .name =
        Nome: { $value_given ->
            [yes] { $value }
           *[no] ancora nessuno
        }
    .language =
        Lingua dei messaggi pubblici: { $value_given ->
            [yes] { $value }
           *[no] quella del server
        }
    .gm_role =
        GM: chi ha il permesso di gestire il server{ $value_given ->
            [yes] , e { $value }
           *[no] {""}
        }
    .deadline_hours =
        Tempo per una scelta: { $value } { $value ->
            [one] ora
           *[other] ore
        }
    .unseen_undead = Test contro nemici non visti e non morti: { $value }
    .hero_bonus = Bonus di più eroi: { $value }
    .courage_test = Test di coraggio: { $value }
    .consent = Battaglie e resoconti: { $value }
    .edition = Edizione: { $value }
settings-campaign =
    { $name_given ->
        [yes] { $name }
       *[no] Senza nome
    }: { $channel_given ->
        [yes] { $channel }
       *[no] tutti gli altri canali
    }
fact-campaign-hidden =
    ⚠ Qui ora è nascosta { $name_given ->
        [yes] la campagna { $name }
       *[no] la campagna del server
    } (bande: { $warbands }). È al sicuro, e prosegue in ogni canale senza una campagna propria. Per riaverla qui, elimina questa con `/campaign delete`, o spostala con `/campaign move`.
fact-campaign-placed = Si gioca in { $channel } e nei suoi thread. Gli altri canali tengono le proprie bande.
    .heading =
        { $new ->
            [yes] Nuova campagna
           *[no] Campagna spostata
        }: { $name }
    .next = `/warband status` la mostra, e `/campaign settings` ne elenca le regole.
consent-once = una volta
consent-trust = fiducia
consent-ask = chiedi prima
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

## Refusals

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
