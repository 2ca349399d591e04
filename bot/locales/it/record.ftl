## Settings

consent-once = una volta
consent-trust = fiducia
consent-ask = chiedi prima
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

## The gate

error-out-of-bounds = Così { $name } avrebbe un valore impossibile in «{ $place }». { $cause }
error-second-leader = { $warband } avrebbe più di un capo: { $leaders }. Lasciane uno e dai agli altri un altro `role`.
error-captor-gone = { $soldier } resterebbe in mano a { $captor }, una banda che non c’è più. Metti prima fine alla prigionia, o chiedilo a un GM.
error-battle-one-sided = { $warband } resterebbe in una battaglia senza il suo nemico. Chiudi prima quella battaglia, o annullane l’inizio.
error-injury-unsettled = I dadi della ferita di { $soldier } sono già noti, quindi va prima risolta: vedi `/todo`. Solo un GM può scartarla.
error-not-accepted = { $warband } cambia solo in una partita che { $owner } ha accettato. Lancia una sfida con `/battle start`, o rivolgiti a { $owner } o a un GM.
reverses-a-roll = ⚠ Questo cancella un esito dei dadi, perciò l’avversario ne riceve notizia.

## Undo

command-undo = Annulla una cosa sola, dopo un’anteprima
    .who = Soldato, truppa o banda. Se manca: la tua ultima modifica
    .entry = Il numero di una voce di /log
    .member = Per un GM: annulla tutto ciò che ha fatto questo membro
undo-share = Solo per { $warband }:
undo-depends = La voce #{ $number } non si può annullare da sola: { $later_count ->
        [one] ne dipende la { $later }, di { $player }. Si possono annullare insieme.
       *[other] ne dipendono le voci { $later }. Si possono annullare tutte insieme.
    }
undone-no-longer = Questo non vale più:
button-undo-all = Annullale insieme
button-undo-entry = Annulla #{ $number }
button-refuse-point = Rifiuta il punto di { $soldier }
fact-undone =
    { $who_given ->
        [yes] { $one_fall ->
            [yes] Per { $who } non vale più una caduta di { $entries }.
           *[no] Per { $who } non vale più { $entries }.
        }
       *[no] Non vale più { $entries }.
    }
undone-heading = Annullamento
fact-fall-taken-back = { $who }: caduta e ferita annullate dalla voce #{ $undone_by }.{ $dice_given ->
        [yes] {" "}🎲 { $dice }
       *[no] {""}
    }
fact-result-rejudged =
    La battaglia resta conclusa: { battle-sides }.
    { $score_given ->
        [yes] { $score }
       *[no] Ora è senza risultato.
    }
fact-gear-returned = Dal deposito della banda { $who } torna a { $to }: { $gear }.
fact-undo-requested =
    .heading = { $player } chiede di annullare { $entries }
request-undo = { $decider }: annullare { $one_fall ->
        [yes] una caduta di { $entries }
       *[no] { $entries }
    }?
    .stakes = Lo chiede { $asker }.{ $rolled ->
            [yes] {" "}Sono stati tirati dei dadi, quindi potrebbe essere un nuovo tiro regalato.
           *[no] {""}
        } La voce è in `/log`.
    .confirm = Accetta e annulla
request-declined =
    { $by_default ->
        [yes] { $player } ha applicato la scelta predefinita.
       *[no] { $player } ha detto di no, o ha ritirato la richiesta.
    }
    .heading = Richiesta chiusa
error-no-such-entry = La voce #{ $number } non esiste. I numeri sono in `/log`.
error-changed-nothing = La voce #{ $number } non si può annullare: non ha cambiato nessuna banda, è solo una richiesta, o è più vecchia di quanto copra un backup o un aggiornamento. `/warband edit` corregge qualsiasi cosa.
error-no-share-in = { $warband } non compare nella voce #{ $number }. Togli `who` oppure `entry`.
error-share-built-on = La voce #{ $later } di { $player } dipende da quella parte della #{ $number }. Annullala prima, con `/undo entry:{ $later }`.
error-too-much-depends = A partire dalla #{ $later }, più di { $limit } voci dipendono dalla #{ $number }. Annulla prima le più recenti, o correggi con `/warband edit`.
error-undo-asked-already = { $player } lo ha già chiesto. La richiesta è in `/todo`.
error-undo-needs-a-gm = Può annullarlo solo un GM. Chiedi di usare `/undo entry:{ $number }`.

## Corrections and strangers

fact-explained = Motivo: { $reason }
error-reason-too-long = Un motivo ha al massimo { $limit } caratteri. Accorcialo.
request-takedown = { $decider }: accetti un punto per { $subject }?
    .stakes = Secondo { $asker }, { $subject } ha messo fuori combattimento { $victim }, fuori dalle battaglie di { $warband }.
error-only-the-owner = Questo decide di chi è { $warband }, quindi spetta a { $owner } o a un GM.
accepting-lasts = Con un sì, d’ora in poi tu e { $asker } potete registrare battaglie e risultati per entrambi.
button-stop-accepting = Non accettare più { $player }
fact-acceptance-withdrawn = Tra { $player } e { $other } il sì non vale più. Una battaglia in corso continua; la prossima sfida, il prossimo resoconto o tentativo di rincuorare aspetta un consenso.
    .heading = Consenso revocato
error-nothing-to-withdraw = Questo pulsante è per chi ha accettato { $player }.
fact-rally-asked = { $player } vuole rincuorare { $who }.
    .heading = In attesa di { $owner }
request-rally = { $decider }: { $asker } può rincuorare { $subject }?
    .stakes =
        Un fallimento costa morale.
        { accepting-lasts }
fact-lines-added = Aggiunta alla voce #{ $game }: { battle-sides }.
    .heading = Resoconto integrato
more-entries = altre { $count }
undone-holds-again = Questo vale di nuovo:
button-redo = Ripristina
undo-stays = Ciò che è stato tirato, pagato o guadagnato con quel regolamento resta: { $entries }.
undo-member =
    { $count ->
        [one] L’unica voce
        [2] Entrambe le voci
       *[other] Tutte le { $count } voci
    } di { $player }, dalla più recente.
undo-member-others = Con esse si annulla ciò che ne dipende, di { $players }: { $entries }.
error-nothing-by-member = Di questo membro non resta qui nessuna modifica.
error-member-goes-alone = `member` annulla tutto ciò che qualcuno ha fatto. Togli `who` ed `entry`.
