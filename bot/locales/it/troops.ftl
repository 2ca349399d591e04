### Battaglie campali: il tabellone, le truppe che cambiano e il bilancio.

command-battle-board = Mostra tutte le truppe di una battaglia, con i comandi per giocarne i round
    .warband = Un esercito in campo. Ometti per la battaglia di questo canale
command-warband-share = Condividi il comando del tuo esercito o della tua banda
    .warband = Il tuo esercito o la tua banda
    .player = Chi comanda con te
    .remove = Togli di nuovo il comando
command-troop = Dividi, unisci e rinforza le truppe di una battaglia campale
command-troop-split = Forma una nuova truppa con una parte di un’altra
    .who = La truppa che cede gli uomini
    .name = Il nome della nuova truppa
    .size = Quanti uomini passano
command-troop-merge = Unisci una truppa a un’altra dello stesso esercito
    .who = La truppa che si scioglie
    .into = La truppa che la accoglie
command-troop-reinforce = Manda rinforzi a una truppa. Ne aumentano anche la forza iniziale
    .who = La truppa
    .men = Quanti ne arrivano
command-troop-regroup = Riporta i disertori nella loro truppa
    .who = La truppa
    .men = Quanti ne tornano
command-troop-morale = Dai a una truppa un morale tutto suo
    .who = La truppa
    .value = Il morale senza eroi. Ometti per tornare a quello di tipo e qualità

board-stage = Giorno { $day }, round { $round }
board-put-away = { $stage }: concluso.
board-empty = In campo non c’è nessuno. `/warband troop` aggiunge una truppa.
board-routed = in rotta
board-pick-troops = Test di morale: scegli le truppe
board-pick-event = Ora scegli l’evento, e si tira
board-button =
    .show = Tabellone
    .losses = Segna le perdite
    .round = Prossimo round
    .day = Nuovo giorno
    .end = Concludi la battaglia
board-form =
    .title = Le perdite di questo round
    .label = Quanti caduti? Lascia vuoto il resto
    .hint = Guardia: 8
button-test-others = Tira per le altre truppe
button-rally-troop = Rincuora con il mio eroe
button-adopt-morale = Usa il morale della lista

army-next = Durante la battaglia: `/morale` e `/rally`, o tutto dal tabellone. Alla fine: `/battle end`.
army-tested-next = Poi: `/morale` con `lost` per le perdite, `/rally` per un eroe, alla fine `/battle end`.
army-losses =
    { $lost } perdite in { $troops } truppe{ $deserters ->
        [0] {""}
        [one] , 1 disertore
       *[other] , { $deserters } disertori
    }
morale-unchanged = nulla è cambiato
die-letter = d
morale-dice =
    { $count ->
        [1] un { $dice }
       *[other] { $dice }
    }
band-failed = fallito
band-actions =
    { $count } { $count ->
        [one] azione persa
       *[other] azioni perse
    }
band-deserters = { $percent }% di disertori
band-roll =
    { $band }{ $count ->
        [0] {""}
       *[other] , { $count } in fuga
    }
odds-first-roll-only = Questo regolamento ripete i test troppe volte per calcolarli tutti. È contato solo il primo tiro: i disertori sono almeno questi.
troop-actions-lost = ⏳ **{ band-actions }**
troop-own-morale = Ha un morale suo, { $own }. Tipo e qualità darebbero { $usual }.
troop-sheet-next = Per cambiarla: `/troop split`, `/troop merge`, `/troop reinforce`, `/troop regroup`, `/troop morale`, `/troop hide`. Per condividere il comando: `/warband share`.
corrected-size-next = `size` imposta il numero, anche con un più davanti. Per dei rinforzi: `/undo`, poi `/troop reinforce`.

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

fact-round-began =
    .heading = { board-stage }
fact-day-began = Eventi e azioni perse si azzerano, e gli uomini rimasti sono la nuova forza iniziale. Le prove degli eroi valgono ancora. I disertori possono ancora tornare: `/troop regroup`.
    .heading = Sorge il giorno { $day }
fact-others-untested = Con `lost` il nome indica solo la truppa { $who }. Le altre truppe dell’esercito non hanno tirato.
fact-troop-split = { $part }: { $men } · { $who }: { $size }
    .heading = { $who } si divide: { $part }
    .next = `/troop merge` le riunisce.
fact-troops-merged = Con { $men } in più sono { $size }.
    .heading = { $joined } si unisce a { $who }
merged-morale = { $troop }: morale { $before } → { $after }
fact-reinforced = Con { $men } in più sono { $size }.
    .heading = { $who }: rinforzi
fact-regrouped = Con { $men } di nuovo nei ranghi sono { $size }.
    .heading = { $who }: tornano i disertori
fact-morale-set =
    Morale { $before } → { $morale }, { $own ->
        [yes] a prescindere da
       *[no] di nuovo secondo
    } tipo e qualità.
    .heading = { $who }: morale { $morale }
fact-morale-differs = { $who }: la lista indica morale { $stated }, ma la truppa ha { $morale }.
fact-commander-named = Ora anche { $player } può tirare, scegliere e correggere.
    .heading = { $who }: { $player } condivide il comando
    .next = `/warband share` con `remove` lo revoca.
fact-commander-relieved =
    .heading = { $who }: { $player } non comanda più

error-stale-board = Questo riguarda un round precedente. La battaglia è al giorno { $day }, round { $round }.
error-troop-gone = Una di quelle truppe non è più sul tabellone. Ora è aggiornato: scegli di nuovo.
error-picked-by-another = Queste truppe le ha scelte un’altra persona. Scegli prima le tue, poi l’evento.
error-no-losses-entered = Nessuna riga aveva un numero. Scrivilo dopo il nome: `Guardia: 8`.
error-no-such-troop = Nessuna truppa di questa battaglia corrisponde a «{ $line }». Lascia i nomi come li dà il modulo, uno per riga.
error-how-many-fell = In «{ $line }» non trovo un numero. Scrivi quanti sono i caduti, come `8` o `5+3`, oppure niente.
error-more-lost-than-left = La truppa { $troop } ne ha ancora { $size }, quindi non può perderne { $lost }. Nessuna perdita è stata segnata.
error-nothing-befell = Nessun caduto e nessun test da fare. Per un test indica un `event` oppure ometti `lost`.
error-no-morale-rules = Il regolamento di questa campagna non prevede il morale. Un GM può aggiungere la sezione `[morale]` con `/rulebook import`.
error-too-few-to-split = La truppa { $troop } ne ha { $size }, quindi non può cederne { $men }: almeno uno deve restare. Indica meno in `size`.
error-merges-with-itself = La truppa { $troop } non può unirsi a se stessa. Indicane un’altra in `into`.
error-fearless-stay-apart = La truppa { $fearless } è immune ai test e { $other } no, quindi non possono diventare una sola. Unisci solo truppe simili.
error-merge-across-warbands = { $troop } e { $into } sono di eserciti diversi. Scegli due truppe dello stesso.
error-troop-too-large = La truppa { $troop } avrebbe più di { $limit } uomini. Tienili in due truppe.
error-too-few-deserters = Disertori della truppa { $troop } in questa battaglia: { $deserted }. Non ne possono tornare { $men }. Per uomini freschi usa `/troop reinforce`.
error-has-no-troops = { $warband } non ha truppe. `/warband troop` ne aggiunge una.
error-never-tests = La truppa { $troop } è immune ai test, quindi non ha un morale. Dalle prima un altro `kind`.
error-morale-is-that-already = La truppa { $troop } ha già morale { $morale }. Indica un altro `value`.
error-commands-already = { $player } comanda già { $warband }. Con `remove` togli un comando.
error-no-commander = { $player } non condivide il comando di { $warband }. `/warband status` mostra chi lo fa.
error-too-many-commanders = Al massimo in { $limit } possono condividere il comando. Togline prima uno con `remove`.
error-only-owner-shares = Solo { $owner } o un GM decide chi comanda { $warband }. Chiedi a loro.
status-commanders = Al comando: { $players }

topic-board = Il tabellone
    .rule =
        Un solo messaggio mostra tutte le truppe di una battaglia campale. Da lì:
        Scegli le truppe, poi un evento, e si tira.
        Segna in un solo modulo tutte le perdite del round.
        Il round successivo sconta due azioni perse, o una in DSA 5.
        Un nuovo giorno azzera gli eventi, e chi resta è la nuova forza iniziale.
    .rulings =
        Ogni parte tira per le sue truppe. Entrambe possono segnare perdite e far avanzare la battaglia.
        Prove degli eroi, disertori e bilancio restano di giorno in giorno. Il turno passa una volta sola, alla fine.
    .command = `/battle board`, o il pulsante sulla scheda che apre la battaglia.
topic-troops = Truppe che cambiano
    .rule =
        La parte che si stacca conserva gli eventi affrontati e la sua quota di forza iniziale.
        Una truppa unita ha i test e le penalità della parte più grande, e gli eroi di entrambe.
        I rinforzi aumentano la forza iniziale, e i disertori possono tornare.
        Una truppa può avere un morale suo, e un esercito più comandanti.
    .rulings =
        Nulla di questo causa un test. In una divisione gli eroi restano con la truppa di prima.
        In un’unione vale il tipo della truppa che accoglie. I non morti si uniscono solo tra loro.
    .command = `/troop split`, `/troop merge`, `/troop reinforce`, `/troop regroup`, `/troop morale` e `/warband share`.
