## Commands

command-undo = Annulla una cosa sola, dopo un’anteprima
    .who = Soldato, truppa o banda. Se manca: la tua ultima modifica
    .entry = Il numero di una voce di /log
    .member = Per un GM: annulla tutto ciò che ha fatto questo membro

## Previews

button-undo = Annulla la modifica
button-ask-undo = Chiedi di annullare
undo-heading = Vuoi annullare questa modifica?
undo-needs =
    Serve il consenso di { $players_count ->
        [0] un GM
       *[other] { $players } o di un GM
    }, così nessuno ripete un tiro gratis.
undo-needs-other-side =
    Serve il consenso di { $players_count ->
        [0] un GM
       *[other] { $players } o di un GM
    }, perché non riguarda solo te.

## Undoing an entry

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
       *[no] { $withdrawn_given ->
            [yes] { $withdrawn ->
                [yes] { $player } ha ritirato la richiesta.
               *[no] { $player } ha detto di no.
            }
           *[no] { $player } ha chiuso la richiesta.
        }
    }
    .heading = Richiesta chiusa
error-no-such-entry = La voce #{ $number } non esiste. I numeri sono in `/log`.
error-changed-nothing = La voce #{ $number } non si può annullare: non ha cambiato nessuna banda, è solo una richiesta, o è più vecchia di quanto copra un backup o un aggiornamento. `/warband edit` corregge qualsiasi cosa.
error-no-share-in = { $warband } non compare nella voce #{ $number }. Togli `who` oppure `entry`.
error-share-built-on = La voce #{ $later } di { $player } dipende da quella parte della #{ $number }. Annullala prima, con `/undo entry:{ $later }`.
error-too-much-depends = A partire dalla #{ $later }, più di { $limit } voci dipendono dalla #{ $number }. Annulla prima le più recenti, o correggi con `/warband edit`.
error-undo-asked-already = { $player } lo ha già chiesto. La richiesta è in `/todo`.
error-undo-needs-a-gm = Può annullarlo solo un GM. Chiedi di usare `/undo entry:{ $number }`.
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

## Refusals

error-nothing-to-undo =
    { $warband_given ->
        [yes] «{ $warband }» non ha più modifiche da annullare.
       *[no] Qui non hai modifiche da annullare. Per quelle di altri, indica la banda in `who`.
    }
error-already-undone = Questa modifica è già stata annullata, o è troppo vecchia. La trovi in `/log`.
error-undo-outdated = Dopo quell’anteprima è successo altro. Usa di nuovo `/undo`.
error-not-yours-to-undo = Per annullare serve il consenso dell’altra parte o di un GM. Chiedi a loro.
