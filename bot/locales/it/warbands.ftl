## Commands

command-warband = Le bande, con soldati e truppe
command-warband-create = Crea una banda
    .name = Il nome
    .size = Parte con una truppa di tanti uomini, per battaglie campali
command-warband-recruit = Recluta un soldato
    .name = Il nome
    .role = Capo, sergente o soldato
    .profile = Es. 3/4+ 3 3 1 1 3, o solo le differenze: C4 Fo4
    .gear = Cosa porta, es. spada, scudo
    .cost = Il costo di ingaggio, in monete
    .group = Il gruppo da formare o in cui entrare
    .number = Quanti. Se più di uno, sono numerati e formano un gruppo
command-warband-troop = Aggiungi una truppa
    .morale = Un morale suo, al posto di quello di tipo e qualità
    .name = Il nome
    .size = Quanti uomini ha
command-warband-status = La campagna in breve, o una banda, truppa o soldato
    .who = Banda, truppa o soldato. Ometti per tutta la campagna
command-warband-edit = Correggi una banda, una truppa o un soldato
    .who = Banda, truppa o soldato
    .name = Nuovo nome
    .role = Soldato: ruolo. Un nuovo capo sostituisce il vecchio
    .profile = Soldato: es. 3/4+ 3 3 1 1 3, o solo ciò che cambia: C4
    .move = Soldato: variazione totale di movimento in cm
    .xp = Soldato: 12 fissa i PE, +2 o -2 li cambia. Non dà avanzamenti
    .gear = Soldato: nuovo elenco, modifiche (+spada, -scudo) o niente
    .take = Soldato: cosa prende dal deposito
    .stow = Soldato: cosa mette in deposito
    .skills = Soldato: nuovo elenco, modifiche (+veloce, -finta) o niente
    .injure = Soldato: aggiungi una lesione e il suo effetto, es. gamba, braccio:destro
    .heal = Soldato: togli una lesione e il suo effetto
    .status = Soldato: lo stato, per esempio in prigionia o in congedo
    .captor = Soldato: la banda che ha fatto la cattura
    .misses = Soldato: partite ancora da saltare
    .standing = Soldato: se è in campo in questa battaglia
    .kind = Truppa o banda: il tipo
    .quality = Truppa o banda: la qualità
    .size = Truppa: 40 fissa gli uomini, +5 o -5 li cambia. Non tira test
    .coins = Banda: 25 fissa le monete, +5 o -5 le cambia
    .stash = Banda: nuovo elenco, modifiche (+spada, -scudo) o niente
    .routed = Banda: se è in rotta in questa battaglia
    .owner = Banda: cedila a un’altra persona
    .reason = Il motivo, per il diario
    .group = Membro: il gruppo, oppure nessuno
command-warband-remove = Rimuovi una banda, truppa o soldato. Si può annullare
    .who = Banda, truppa o soldato
command-warband-share = Condividi il comando del tuo esercito o della tua banda
    .warband = Il tuo esercito o la tua banda
    .player = Chi comanda con te
    .remove = Togli di nuovo il comando
command-warband-note = Aggiungi o togli una nota a un soldato
    .who = Il soldato
    .add = Una nuova nota
    .remove = Numero o testo di una nota, oppure: tutte

## Status

status-overview-next =
    { $warbands ->
        [0] Ancora nessuna banda. Creane una con `/warband create`, o carica una lista con `/warband import`.
       *[other] Per una banda, una truppa o un soldato: `/warband status who:…`.
    }
status-empty = Qui non c’è ancora nessuno. Usa `/warband recruit`, `/warband troop` o `/warband import`.
status-soldiers =
    { $standing } su { $serving } { $standing ->
        [one] può
       *[other] possono
    } combattere
status-troops =
    { $count } { $count ->
        [one] truppa
       *[other] truppe
    } · { $strength }
status-battle =
    ⚔ Battaglia{ $enemy_given ->
        [yes] {" "}contro { $enemy }
       *[no] {""}
    } in { $channel }, iniziata { $began }
status-routed = **IN ROTTA.** Segna le ultime perdite, poi `/battle end`.
status-losses =
    Perdite: { $losses } su { $fielded } · { $due ->
        [0]
            { $shaken ->
                [yes] banda provata: un test di rotta a ogni nuova perdita
               *[no] test di rotta a { $point }
            }
        [one] **un test di rotta da fare**: `/rout`
       *[other] **{ $due } test di rotta da fare**: `/rout`
    }
status-last-game =
    Ultima { $army ->
        [yes] battaglia
       *[no] partita
    }: { $result }
status-record =
    { $battles } { $battles ->
        [one] battaglia
       *[other] battaglie
    }{ $routs ->
        [0] {""}
        [one] , 1 rotta
       *[other] , { $routs } rotte
    }
status-held = { $soldier } è { mark-captured }
status-waiting = ⏳ In attesa di { $players }
status-prisoner = { $soldier } ({ $role }) della banda { $warband }
status-stash = Deposito: { $things }
status-information =
    Dalla tortura: nella prossima partita contro la banda { $victim }, { $captor_given ->
        [yes] la banda { $captor }
       *[no] chi la affronta
    } { $advantage }.
section-waiting = IN SOSPESO (`/todo`)
section-troops = TRUPPE
section-out = INDISPONIBILI
section-ready = PRONTI
section-gone = MORTI E RITIRATI
section-prisoners = PRIGIONIERI NEMICI
section-stash = DEPOSITO
section-skills = ABILITÀ
section-injuries = LESIONI
section-campaigns = CAMPAGNE DI QUESTO SERVER
state-held = { mark-captured }
state-injury-open = a terra, la ferita attende una scelta
state-injury-later = a terra, ferita da tirare a fine battaglia
state-fallen =
    a terra{ $injury_given ->
        [yes] {" "}({ $injury })
       *[no] {""}
    }
state-deserted = ha disertato
state-sits-out = salta questa battaglia
state-shield-broken = scudo spezzato
state-misses =
    { $poisoned ->
        [yes] sangue guasto,{" "}
       *[no] {""}
    }salta { $games } { $games ->
        [one] partita
       *[other] partite
    }
sheet-cannot-shoot = Non può più tirare.
sheet-joined-as = **All’ingaggio** { $profile }
sheet-advances =
    { $count ->
        [one] Un avanzamento attende
       *[other] { $count } avanzamenti attendono
    } { $held ->
        [yes] il suo ritorno.
       *[no] in `/todo`.
    }
troop-kind = { $kind } { $quality }
troop-deserted =
    { $count } { $count ->
        [one] disertore
       *[other] disertori
    }
troop-faced = Test fatti: { $events }
troop-heroes = Nei ranghi: { $heroes }
named-coins = { $count } { $money }
status-result =
    { $result ->
        [won] vittoria
        [drawn] pareggio
       *[lost] sconfitta
    }{ $enemy_given ->
        [yes] {" "}contro { $enemy }
       *[no] {""}
    }
xp-alone = PE { $xp }
section-notes = NOTE
sheet-may-advance = Per avanzare: `/warband advance`.

## Recruits and corrections

recruit-heading = { $soldier } entra nella banda { $warband }
recruits-heading = { $members_count } × { $soldier } entrano nella banda { $warband }
recruit-group = Nel gruppo «{ $group }»
recruit-assumed = Senza un profilo indicato, ha quello predefinito. Puoi cambiarlo con `/warband edit`.
recruit-paid = Costo: { $paid } · { money } in cassa: { $coins }
recruit-next =
    { $late ->
        [yes] La battaglia è già iniziata, quindi combatterà dalla prossima.
       *[no] Se cade: `/injury who:…`.
    }
corrected-heading = Correzione
corrected = { $name }, { $detail }: { $before } → { $after }
corrected-added = { $name }, { $detail }: aggiunta di { $items }
corrected-removed = { $name }, { $detail }: rimozione di { $items }
corrected-next = Una svista? Annulla con `/undo`.

## Commanders

fact-commander-named = Ora anche { $player } può tirare, scegliere e correggere.
    .heading = { $who }: { $player } condivide il comando
    .next = `/warband share` con `remove` lo revoca.
fact-commander-relieved =
    .heading = { $who }: { $player } non comanda più
error-commands-already = { $player } comanda già { $warband }. Con `remove` togli un comando.
error-no-commander = { $player } non condivide il comando di { $warband }. `/warband status` mostra chi lo fa.
error-too-many-commanders = Al massimo in { $limit } possono condividere il comando. Togline prima uno con `remove`.
error-only-owner-shares = Solo { $owner } o un GM decide chi comanda { $warband }. Chiedi a loro.
status-commanders = Al comando: { $players }

## A successor

request-succession = { $decider }: chi guida ora la banda { $warband }?
    .stakes = { $predecessor } non la guida più. Puoi giocare anche prima di scegliere.
    .nobody = Nessuno per ora
fact-succeeded = Al posto di { $predecessor }.
    .heading = { $who } ora guida la banda { $warband }
fact-left-leaderless =
    .heading = Nessuna nuova guida per { $who }
    .next = Per nominarla più tardi usa `role` di `/warband edit`.
error-cannot-lead = { $soldier } non è più con la banda. Scegli un altro nome.

## Facts

fact-warband-raised = Appartiene a { $owner }
    .heading = Nasce «{ $who }»
    .next = Prosegui con `/warband recruit`, `/warband troop` o `/warband import`.
fact-troop-raised =
    { $size ->
        [one] 1 uomo ({ $kind } { $quality })
       *[other] { $size } { $kind } { $quality }
    } dell’esercito { $warband } · { $morale_given ->
        [yes] morale { $morale }
       *[no] immune ai test
    }
    .heading = Nuova truppa: { $who }
    .next = Mettila alla prova con `/morale who:…`.
fact-roster-imported =
    { $soldiers_count ->
        [0] {""}
        [one] 1 soldato: { $soldiers }
       *[other] { $soldiers_count } soldati: { $soldiers }
    }
    { $troops_count ->
        [0] {""}
        [one] 1 truppa: { $troops }
       *[other] { $troops_count } truppe: { $troops }
    }
    { $replaced ->
        [0] {""}
       *[other] Voci sovrascritte: { $replaced }.
    }
    .heading = Lista importata: { $who }
    .next =
        { $too_late ->
            [yes] I nuovi soldati combattono dalla prossima battaglia.{" "}
           *[no] {""}
        }Guardala con `/warband status`.
fact-removed =
    .heading = Ho rimosso { $who }
    .next = Una svista? Annulla con `/undo`.

## Notes on a soldier

fact-note-added = «{ $note }»
    .heading = { $who }: nuova nota
    .next = Resta finché non viene tolta con `/warband note`.
fact-notes-removed = { $notes }
    .heading =
        { $notes_count ->
            [one] { $who }: nota tolta
           *[other] { $who }: note tolte
        }
notes-heading = Note su { $who }
notes-none = Non ce ne sono. Aggiungine una con `/warband note who:… add:…`.
notes-next = `/warband note who:… remove:1` toglie la prima.
error-no-such-note = «{ $typed }» non indica una sola nota di { $soldier }, che ne ha { $count }. `/warband note` con il solo `who` le elenca con i numeri.
error-has-that-note = { $soldier } ha già questa nota.
error-too-many-notes = Ogni soldato può avere { $limit } note. Prima togline una con `/warband note who:… remove:…`.
error-bad-note = Una nota ha da 1 a { $limit } caratteri, e questa ne ha { $length }.
roster-xp = { $xp } PE
notes-hint = `/warband note` le aggiunge e le toglie.

## Refusals: members and corrections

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
