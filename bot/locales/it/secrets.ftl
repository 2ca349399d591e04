### Ciò che vedono solo la propria parte e i GM.

command-troop-hide = Nascondi una truppa o un intero esercito a tutti, tranne la sua parte e i GM
    .who = Una truppa o un esercito
command-troop-reveal = Mostra a tutti una truppa o un esercito nascosti
    .who = Una truppa, o un esercito con tutto ciò che nasconde

mark-hidden = 🙈 fuori vista
board-private = { $stage } · con ciò che è nascosto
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

topic-secrets = Segreti
    .rule =
        Ciò che è nascosto o segreto lo vedono solo la sua parte e i GM, e le risposte al riguardo sono private.
        Il nome di un esercito nascosto resta pubblico, così lo si può affrontare.
        Il tabellone pubblico omette le truppe nascoste. Chi vede di più ne riceve anche uno privato.
    .rulings =
        Nascondere vale anche per il passato, e così mostrare. Un tiro segreto resta segreto.
        Dopo un test segreto tutti vedono che ne è stato di una truppa non nascosta.
        Solo i GM esportano una campagna che contiene segreti.
    .command = `/troop hide`, `/troop reveal`, `hidden` quando crei o importi, e `private` in `/morale` e `/rally`.
