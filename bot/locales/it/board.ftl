## Commands

command-battle-board = Mostra soldati, truppe e mappa della battaglia, con i suoi comandi
    .warband = Un esercito in campo. Ometti per la battaglia di questo canale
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

command-troop-hide = Nascondi una truppa o un intero esercito a tutti, tranne la sua parte e i GM
    .who = Una truppa o un esercito
command-troop-reveal = Mostra a tutti una truppa o un esercito nascosti
    .who = Una truppa, o un esercito con tutto ciò che nasconde

## The board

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
    .hint = Guardia: 8, oppure 2d6+10
button-rally-troop = Rincuora con il mio eroe
fact-round-began =
    .heading = { board-stage }
fact-day-began = Eventi e azioni perse si azzerano, e gli uomini rimasti sono la nuova forza iniziale. Le prove degli eroi valgono ancora. I disertori possono ancora tornare: `/troop regroup`.
    .heading = Sorge il giorno { $day }
error-stale-board = Questo riguarda un round precedente. La battaglia è al giorno { $day }, round { $round }.
error-troop-gone = Una di quelle truppe non è più sul tabellone. Ora è aggiornato: scegli di nuovo.
error-picked-by-another = Queste truppe le ha scelte un’altra persona. Scegli prima le tue, poi l’evento.
error-no-losses-entered = Nessuna riga aveva un numero. Scrivilo dopo il nome: `Guardia: 8`.
error-no-such-troop = Nessuna truppa di questa battaglia corrisponde a «{ $line }». Lascia i nomi come li dà il modulo, uno per riga.
error-how-many-fell = In «{ $line }» non trovo un numero. Scrivi quanti sono i caduti, come `8`, `5+3` o `2d6+10`, oppure niente.
error-more-lost-than-left = La truppa { $troop } ne ha ancora { $size }, quindi non può perderne { $lost }. Nessuna perdita è stata segnata.
error-nothing-befell = Nessun caduto e nessun test da fare. Per un test indica un `event` oppure ometti `lost`.
error-no-morale-rules = Il regolamento di questa campagna non prevede il morale. Un GM può aggiungere la sezione `[morale]` con `/rulebook import`.

## Troops that change

button-adopt-morale = Usa il morale della lista
troop-actions-lost = ⏳ **{ band-actions }**
troop-own-morale = Ha un morale suo, { $own }. Tipo e qualità darebbero { $usual }.
troop-sheet-next = Per cambiarla: `/troop split`, `/troop merge`, `/troop reinforce`, `/troop regroup`, `/troop morale`, `/troop hide`. Per condividere il comando: `/warband share`.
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
error-too-few-to-split = La truppa { $troop } ne ha { $size }, quindi non può cederne { $men }: almeno uno deve restare. Indica meno in `size`.
error-merges-with-itself = La truppa { $troop } non può unirsi a se stessa. Indicane un’altra in `into`.
error-fearless-stay-apart = La truppa { $fearless } è immune ai test e { $other } no, quindi non possono diventare una sola. Unisci solo truppe simili.
error-merge-across-warbands = { $troop } e { $into } sono di eserciti diversi. Scegli due truppe dello stesso.
error-troop-too-large = La truppa { $troop } avrebbe più di { $limit } uomini. Tienili in due truppe.
error-too-few-deserters = Disertori della truppa { $troop } in questa battaglia: { $deserted }. Non ne possono tornare { $men }. Per uomini freschi usa `/troop reinforce`.
error-has-no-troops = { $warband } non ha truppe. `/warband troop` ne aggiunge una.
error-never-tests = La truppa { $troop } è immune ai test, quindi non ha un morale. Dalle prima un altro `kind`.
error-morale-is-that-already = La truppa { $troop } ha già morale { $morale }. Indica un altro `value`.

## Hidden troops: what only their owner and the GMs see

mark-hidden = 🙈 fuori vista
board-private = { $stage } · ciò che è nascosto
board-nothing-hidden = Qui non c’è nulla di nascosto.
beyond-heading = 🙈 Con ciò che è nascosto
status-hidden = 🙈 Fuori vista: solo la sua parte e i GM vedono di più.
morale-secret = morale 🙈 segreto
morale-earlier-no-die = { $event }: test già fatto { $at }, { $reaction }.
question-hidden = { $decider }: una scelta nascosta su { $subject }
stakes-hidden = 🙈 `/todo` la mostra a { $player }.
gift-unseen = 🙈 Solo le due parti vedono di che si tratta, in `/todo` o `/log`.
reminder-hidden = 🙈 Una scelta nascosta attende { $player }. `/todo` la mostra.
overdue-hidden = 🙈 Una scelta nascosta è scaduta. `/todo` la mostra a { $player }.
fact-unseen = 🙈 Qualcosa di nascosto o segreto.
fact-concealed = Ora vedono tutto ciò solo la sua parte e i GM, anche per il passato. Le risposte al riguardo sono private.
    .heading = Fuori vista: { $who }
    .next = `/troop reveal` mostra di nuovo tutto.
fact-revealed =
    { $men ->
        [0] {""}
        [one] 1 uomo.
       *[other] { $men } uomini.
    }
    .heading = Allo scoperto: { $who }
error-hidden-already = «{ $name }» è già fuori vista. Per il contrario usa `/troop reveal`.
error-not-hidden = «{ $name }» è già allo scoperto. Per il contrario usa `/troop hide`.
error-reveal-as-a-whole = «{ $warband }» ha soldati con un nome, che si nascondono solo con l’intera banda. Mostra tutto, poi nascondi le singole truppe.
error-gift-no-longer-there = «{ $warband }» non ha più ciò che offriva. Rifiuta il dono e chiedi una nuova offerta.
error-out-of-sight = «{ $warband }» è fuori vista. Chiedi a { $owner } o a un GM.
error-backup-holds-secrets = Un backup è sempre completo, e questa campagna contiene qualcosa di nascosto o un tiro segreto. Chiedilo a un GM. `/campaign chronicle` omette quelle parti.
