### A battle by post: turns, fights, the map and standing orders.

## Commands

command-turn = Gioca tutto il tuo turno di una partita a distanza, in un solo modulo
    .warband = La tua banda, se ne hai più d’una in battaglia
command-move = Muovi un soldato o una truppa sulla mappa, o fuori dalla mischia
    .who = Il soldato o la truppa
    .to = Una casella, come C4, oppure: via
command-orders = Fai risolvere subito a me i tuoi rilanci, spostamenti e test di rotta
    .choices = Ometti per vedere che cosa vale ora
command-wound = Segna le ferite a mano. Chi non ne ha più cade
    .who = Il soldato ferito
    .wounds = Quante, se non 1. Con il meno le restituisci
command-battle-map = Dai alla battaglia una mappa a caselle, o cambiala
    .size = Colonne e righe, come 16x12. Fino a 52x52
    .scale = La lunghezza di una casella, come 5 cm
    .file = Un’immagine del terreno, da mettere sotto le caselle
    .warband = Una banda in campo. Ometti per la battaglia di questo canale
command-odds-attack = Le probabilità di una mischia o di un tiro
    .private = La risposta la vedi solo tu
    .by = L’attaccante, o più d’uno: Ugo, Vico
    .target = Il bersaglio
    .cover = Il bersaglio del tiro è al coperto

## Turns

button-by-post = Gioca a distanza
by-post-heading = Partita a distanza
by-post-next = Ogni turno è un modulo: `/turn`. Per una mappa: `/battle map`.
begin-rolls =
    { $again ->
        [yes] Parità, di nuovo
       *[no] Chi comincia
    }: { $rolls }
begin-roll =
    { $side } 🎲 { $die }{ $tactics ->
        [yes] {" "}+ 1
       *[no] {""}
    }
fact-first-turn-settled = Il primo turno va a **{ $who }**.
question-turn = { $decider }: turno { $number } per { $subject }
stakes-deploy = Dai a ciascuno una casella, come `Bruno C4`.
stakes-first-turn = Hai ottenuto questa scelta con la tortura.
button-play-turn =
    { $placing ->
        [yes] Schiera
       *[no] Gioca il turno
    }
button-end-turn =
    { $placing ->
        [yes] Fine schieramento
       *[no] Fine turno
    }
turn-form =
    .title =
        { $placing ->
            [yes] Schieramento
           *[no] Turno { $number }
        }
    .label =
        { $placing ->
            [yes] Una casella dopo ogni nome: Bruno C4
           *[no]
                { $mapped ->
                    [yes] Uno per riga, come: Tano D5 attacca Pino
                   *[no] Uno per riga, come: Tano attacca Pino
                }
        }
    .placeholder = Una riga per ciascuno: Vico spara a Meo
    .story = Il tuo racconto (resta nella cronaca)
    .story-hint = Facoltativo. /privacy lo cancella
fact-turn-ended =
    .heading =
        { $who }: { $number ->
            [0] schieramento
           *[other] turno { $number }
        }{ $skipped ->
            [yes] {" "}saltato
           *[no] {""}
        }
fact-line-skipped =
    La riga di { $who } è saltata: { $fallen_given ->
        [yes] { $fallen } era già a terra.
       *[no] lo scontro era già finito.
    }
story-by = ✍ { $player }:
chronicle-last-turn =
    { $over ->
        [yes] La fine
       *[no] Il turno in corso
    }
request-end = { $decider }: concludere la battaglia?
    .stakes =
        Lo chiede «{ $by }», { $winner_given ->
            [yes] con la vittoria di «{ $winner }».
           *[no]
                { $draw ->
                    [yes] in pareggio.
                   *[no] ancora senza un risultato.
                }
        }
    .confirm = Concludila
    .cancel = Si continua

## What a player has missed

recap = Dal tuo ultimo turno:
    .melees = Mischie: { $list }
    .shots = Tiri: { $list }
    .moves = Mosse: { $list }
recap-more = { $count } fatti precedenti: `/log`
recap-melee = { $by } ⚔ { $target }
recap-shot = { $by } → { $target }
recap-fell =
    {""}**{ $soldier } è a terra**{ $by_given ->
        [yes] {" "}per mano di { $by }
       *[no] {""}
    }{ $result_given ->
        [yes] : { $result }
       *[no] {""}
    }
recap-held = Test di rotta superato: { $warband }
recap-routed = **In rotta: { $warband }**
recap-skipped = Un turno è stato saltato: { $warband }

## Fights

fight-heading =
    { $attackers } { $attackers_count ->
        [one] attacca
       *[other] attaccano
    } { $target }
shot-heading = { $by } tira a { $target }
parting-heading = Colpi alle spalle di { $soldier }
fight-axe =
    Ascia 🎲 { $die }: { $breaks ->
        [yes] **lo scudo di { $target } si spezza**
       *[no] lo scudo regge
    }
fight-aim =
    Tiro 🎲 { $die }, serve { $needs }+: { $hits ->
        [yes] a segno
       *[no] **a vuoto**
    }
duel = Duello 🎲 { $rolls }
duel-roll =
    { $soldier } { $dice }{ $edges_count ->
        [0] {""}
       *[other] {" "}({ $edges })
    }
duel-tie = Parità: mischia { $ours } contro { $theirs }
duel-tie-die = Parità, anche in mischia 🎲 { $die }
strike =
    { $by } → { $target } 🎲 { $dice }: { $taken ->
        [0] nessuna ferita
        [one] 1 ferita
       *[other] { $taken } ferite
    }
strike-needs = -# Serve { $needs }+: { $terms }
strike-terms =
    forza { $strength }, difesa { $defence }{ $edges_count ->
        [0] {""}
       *[other] {" "}({ $edges })
    }
strike-save =
    { $die } ({ $skill } { $save }{ $saved ->
        [yes] , salvezza
       *[no] {""}
    })
edge-weapon_master = maestro d’armi
edge-hatred = odio
edge-seasoned_fighter = un dado in meno: guerriero esperto
edge-cavalry = contro cavalleria
edge-tough = coriaceo
edge-shield = scudo
edge-cover = al coperto
edge-marksman = tiratore scelto: niente riparo
wounds-left = { $soldier }: ancora { $left } su { $full } ferite
wound-overkill = Scarto { $overkill }
wound-entered =
    ✋ { $taken } { $taken ->
        [one] ferita
       *[other] ferite
    }{ $back ->
        [yes] {" "}in meno
       *[no]
            { $by_given ->
                [yes] {" "}da { $by }
               *[no] {""}
            }
    }
odds-attack = Probabilità: { $fight }
odds-falls = { $soldier } cade
odds-wounded = { $soldier } subisce solo ferite
odds-wins-duel = L’attacco vince il duello: { $chance }
odds-hits = Il tiro va a segno: { $chance }
odds-shield-breaks = Lo scudo si spezza: { $chance }
odds-duel-dice = Dadi nel duello per { $soldier }: { $count } ({ $edges })
odds-strike =
    { $by } ferisce con { $needs }+: { $terms }{ $save_given ->
        [yes] , poi salvezza 6+
       *[no] {""}
    }

## The board and the map

board-awaited =
    ⏳ **{ $warband }**: { $step ->
        [deploy] schieramento
        [first_turn] sceglie chi comincia
       *[turn] turno { $number }
    }, scadenza { $due }
board-wounds = ♥ { $left }/{ $full }
board-contact = ⚔ { $enemies }
board-shield-broken = scudo spezzato
board-moved = ✓ ha mosso
board-fought = ✓ ha finito
board-lost = Fuori: { $soldiers }
board-over = La battaglia è finita.
map-heading = Una mappa di { $columns } × { $rows }
map-laid =
    { $scale_given ->
        [yes] Una casella misura { $scale }.
       *[no] {""}
    }{ $terrain ->
        [yes] {" "}Il terreno è nuovo.
       *[no] {""}
    }
map-next = `/move` mette un soldato o una truppa su una casella.
map-alt = Una mappa di { $columns } per { $rows } caselle.
move =
    { $who } { $start_given ->
        [yes] { $start } → { $end }
       *[no] → { $end }
    }
move-away = { $who } si allontana
move-pace = { $cause }: { $change }
distance =
    { $amount } { $unit_given ->
        [yes] { $unit }
       *[no]
            { $amount ->
                [one] casella
               *[other] caselle
            }
    }
fact-losses-rolled = Perdite di { $who }: { $expression } 🎲 { $dice } = { $total }

## Standing orders

choices-ask = Chiedimelo
choices-best = Scegli il meglio per me
orders-heading = Il tuo ordine permanente
orders-state =
    { $choices_key ->
        [best] Decido i tuoi rilanci e spostamenti secondo le probabilità migliori, e tiro i tuoi test di rotta. Avanzamenti, torture e riscatti aspettano sempre te.
       *[ask] Ogni scelta aspetta te.
    }
fact-orders-given =
    { orders-state }
    .heading = Ordine permanente di { $player }
button-orders =
    { $choices_key ->
        [best] Scegli sempre per me
       *[ask] Torna a chiedermelo
    }
order-followed = 📜 Ordine permanente di { $player } per { $who }: { choice }.

## Refusals: turns

error-already-by-post = Questa battaglia si gioca già a distanza. `/turn` gioca il tuo turno.
error-too-late-for-post = Qualcuno è già caduto o fuggito, quindi questa battaglia non si può più giocare a distanza.
error-not-by-post = «{ $warband }» non è in una partita a distanza. Aprine una con `/battle start` e `by_post`.
error-not-your-turn =
    { $placing ->
        [yes] La battaglia aspetta lo schieramento di { $awaited }.
       *[no] La battaglia aspetta { $awaited }.
    } Riceverai un avviso quando tocca a «{ $warband }».
error-deploy-first = «{ $warband }» deve prima schierarsi, con `/turn` o `/move`.
error-rout-test-first = «{ $warband }» deve un test di rotta, e gioca solo dopo: `/rout`.
error-turn-over = Quel modulo era per un turno precedente. Guarda il tabellone, e invialo di nuovo se va ancora bene.
error-by-hand-by-post =
    { $takes_wounds ->
        [yes] «{ $warband }» gioca a distanza. Segna le ferite con `/wound`: dadi e lesioni li segna a mano solo un GM.
       *[no] «{ $warband }» gioca a distanza, dove tiro io ogni dado. Solo un GM segna a mano dadi, ferite o correzioni del genere.
    }
error-soldiers-fixed = «{ $warband }» gioca a distanza, dove si combatte come si è scesi in campo. Fino alla fine, solo un GM modifica o nasconde i suoi soldati.
error-end-needs-all-sides = Una partita a distanza finisce con una rotta, per mano di un GM o se tutti sono d’accordo. Chiedilo a «{ $warband }» con `/battle end`.
error-unreadable-turn-line = Non riesco a leggerla. Scrivi per esempio `Bruno C4`, `Tano D5 attacca Pino` o `Vico spara a Meo al coperto`.
error-not-on-this-side =
    «{ $name }» non è { $own ->
        [yes] uno dei tuoi, né una casella o un verbo che conosco
       *[no] un nemico in questa battaglia
    }.{ $near_count ->
        [0] {""}
       *[other] {" "}Intendevi { $near }?
    }
error-unknown-weapon = «{ $name }» non è un’arma che conosco, e nessuno dei tuoi la porta.
error-no-target-named = Manca il bersaglio, come in `Tano attacca Pino`.
error-one-target-a-line = Un attacco ha un solo bersaglio. Dai a ogni attacco la sua riga.
error-troops-do-not-fight = «{ $troop }» è una truppa, e le truppe non combattono con i dadi. Le loro perdite si segnano dal tabellone.

## Refusals: fights

error-no-fight-rules = Questo regolamento non ha il combattimento: in `uses` manca `fight`, oppure mancano le caratteristiche standard. Tirate voi, e segnate le ferite con `/wound`.
error-not-an-enemy = { $soldier } e { $target } non sono nemici nella stessa partita a distanza.
error-attacks-unseen = «{ $warband }» è fuori vista, e attacca solo dopo `/troop reveal`.
error-has-fled = { $soldier } ha lasciato il campo.
error-one-shooter-a-line = Ogni tiro è un attacco a sé. Indica un solo tiratore.
error-too-many-attackers = Al massimo in { $limit } possono attaccare insieme un soldato.
error-nothing-to-shoot-with = Per tirare, a { $soldier } serve un arco, una balestra o un archibugio.
error-not-carried = Nell’equipaggiamento di { $soldier } manca: { $weapon }.
error-weapon-banned =
    { $ban_key ->
        [one_arm] Con un braccio solo, { $soldier } non usa armi a due mani né da tiro.
       *[cannot_shoot] Il tiro di { $soldier } è peggiore di 6+.
    }
error-cover-in-melee = Il riparo conta solo contro un tiro. Toglilo, oppure tira.
error-has-fought = In questo turno { $soldier } ha già attaccato, lasciato la mischia o messo piede sulla mappa.
error-shoots-in-contact = { $soldier } è a contatto con { $enemy }, e non può tirare.
error-reloading =
    { $soldier } ha sparato nel turno scorso e sta ricaricando{ $fast ->
        [yes] . La ricarica rapida vale solo senza muoversi.
       *[no] .
    }
error-not-placed = { $soldier } non è ancora sulla mappa. Indica prima una casella.
error-not-adjacent = { $soldier } ({ $square }) non è accanto a { $target } ({ $target_square }).
error-not-wounded = { $soldier } non ha ferite da restituire.
error-no-wounds-named = 0 ferite non cambiano nulla. Indica quante, o con il meno quante restituirne.

## Refusals: the map

error-no-map = Questa battaglia non ha una mappa. `/battle map` gliene dà una.
error-not-a-square = «{ $typed }» non è una casella. Scrivine una come `C4`, oppure `via` per lasciare la mischia.
error-no-square-named = Indica una casella per { $who }. Solo un soldato in una partita a distanza può essere a contatto.
error-off-the-map = { $square } è fuori dalla mappa, che va da A1 a { $last }.
error-already-there = { $who } è già in { $square }.
error-has-moved =
    { $fought ->
        [yes] { $soldier } ha attaccato in questo turno, e la mossa viene prima.
       *[no] { $soldier } ha già mosso in questo turno.
    }
error-map-fixed = La partita a distanza è iniziata: ora solo un GM aggiunge una mappa o ne cambia dimensioni e scala.
error-map-too-small = Qualcuno resterebbe fuori da una mappa così piccola, e va prima spostato.
error-unreadable-size = Non riesco a leggere la misura «{ $typed }». Scrivi colonne e righe, come `16x12`.
error-unreadable-scale = Non riesco a leggere la scala «{ $typed }». Scrivi la lunghezza di una casella, come `5 cm`.
