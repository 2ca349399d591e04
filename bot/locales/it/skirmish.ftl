## Commands

command-injury = Un soldato cade: tira sulla tabella delle ferite. Anche al volo
    .who = Chi è a terra. Ometti per un tiro al volo
    .row = Un risultato finale uscito al tavolo, da 1 a 20
    .later = Conta subito la perdita e tira la ferita a fine battaglia
command-rout = Tira il test di rotta dovuto, o fuggi. Anche al volo
    .who = La banda. Ometti per un tiro al volo
    .result = Un risultato uscito al tavolo, o la rotta volontaria
command-attack = A distanza, tira uno scontro. Al tavolo, vedi ogni modificatore
    .by = L’attaccante. In una mischia a distanza, anche più d’uno: Ugo, Vico
    .cover = A distanza: il bersaglio del tiro è al coperto
    .target = Il bersaglio. Con un’ascia contro più scudi, quello che sceglie
    .charge = L’attaccante ha caricato
command-warband-ransom = Offri o chiedi un riscatto
    .who = Chi è in prigionia
    .coins = La cifra. 0 è un rilascio
command-warband-advance = Prendi un avanzamento, se il ruolo avanza su richiesta
    .who = Il modello
    .rolled = Dadi tirati al tavolo, in ordine

## Attacks

button-save = Tira la salvezza 6+
attack-heading =
    { $by } attacca { $target }{ $weapon_key ->
        [other] {""}
       *[known] {" "}({ $weapon })
    }
attack-values =
    { $shot ->
        [yes] Tiro { $mastery }+
       *[no] Mischia { $mastery }
    } · **forza { $strength }**{ $modified ->
        [yes] {" "}(di base { $own })
       *[no] {""}
    } contro difesa { $defence }
attack-wounds = Ferite +{ $count } contro la cavalleria.
attack-axe =
    Ascia 🎲 { $die }: { $breaks ->
        [yes] **lo scudo di { $target } si spezza**, fuori uso fino a fine battaglia.
       *[no] lo scudo di { $target } regge.
    }
    Contro più scudi sceglie chi attacca: indica chi lo porta come `target`.
attack-save = { $target } ha un tiro salvezza di 6+ ({ $skill }).
attack-next = Risolvi lo scontro al tavolo. Se qualcuno cade: `/injury`.
moving-skill = { $skill } ({ $soldiers }): { $effect }.
ban-one_arm = Non si può: con un braccio solo, { $soldier } non usa armi a due mani né da tiro.
ban-cannot_shoot = Non si può: il tiro di { $soldier } è peggiore di 6+.
point-not_carried = ⚠ Nell’equipaggiamento di { $soldier } manca: { $weapon }.
point-cavalry =
    { $soldier } è a cavallo: { $weapon_key ->
        [pike] la picca dà forza +2
       *[halberd] l’alabarda dà forza +1
    }.
point-tough = { $soldier } ha Coriaceo: l’attacco ha forza −1.
point-hatred = { $soldier } carica con odio: il migliore di due dadi al primo turno.
point-hatred_if_charging = { $soldier } odia questo nemico: il migliore di due dadi al primo turno, ma solo se ha caricato.
point-hatred_unknown = { $soldier } odia un nemico che nessuno ha indicato. Se è questo e l’ha caricato: il migliore di due dadi al primo turno.
point-weapon_master = { $soldier } ha Maestro d’armi: il migliore di due dadi al primo turno.
point-seasoned_fighter = { $soldier } ha Guerriero esperto: se i nemici sono più di uno, tirano un dado in meno.
point-scared_by_scars = { $soldier } ha davanti Cicatrici orrende: coraggio −1 finché è a contatto.
point-scared_by_size = { $soldier } ha davanti un Fisico possente: coraggio −1 finché è a contatto.
point-left_handed = { $soldier } combatte con la sinistra. Il −2 in mischia è già contato.
point-no_shield = { $soldier } non può usare lo scudo con un’arma a due mani.
point-one_hand = { $soldier } ha una mano sola: non può usare lo scudo insieme a un’arma.
point-strong_arm = { $soldier } ha Forzuto: usa lo scudo anche con l’arma a due mani.
point-pole_and_shield = { $soldier } può usare lo scudo con l’arma in asta.
point-shield_broken = Lo scudo di { $soldier } è spezzato.
point-quick_bow = Tiro rapido: { $soldier } può tirare dopo un movimento intero.
point-quick_crossbow = Tiro rapido: { $soldier } può tirare dopo mezzo movimento.
point-fast_reload = Ricarica rapida: { $soldier } spara a ogni turno, se non si muove.
point-hawk_eye = Occhio di falco: { $soldier } ha gittata +6 cm.
point-marksman = Tiratore scelto: contro { $soldier } gli ostacoli non danno difesa.

## Injuries

injury-heading = { $soldier }: { $result }
mark =
    { $rolled ->
        [yes] 🎲{" "}
       *[no] {""}
    }**{ $row } { $injury }**: { $effect }
mark-captured =
    in mano { $captor_given ->
        [yes] alla banda { $captor }
       *[no] al nemico
    }
mark-deadly = sotto tortura, significa la morte
hates-everyone = chiunque
hates-that-warband = la banda nemica
at-zero = Ora ha { $stat } 0. { $ending }
no-arm-left = Senza più braccia, si ritira.
misses-overlap = Le partite da saltare non si sommano: { $games } in tutto.
captive-next =
    { $escapes ->
        [yes] Tenta la fuga a ogni turno.{" "}
       *[no] {""}
    }Per il riscatto: `/warband ransom`.
salvage =
    Equipaggiamento 🎲 { $die }, serve { $needs }+: { $recovered ->
        [yes] recuperato{ $gear_count ->
            [0] {""}
           *[other] , va in deposito ({ $gear })
        }
       *[no] perso{ $gear_count ->
            [0] {""}
           *[other] {" "}({ $gear })
        }
    }.
trail-roll =
    { $again ->
        [yes] Secondo tiro
       *[no] Tiro
    } 🎲 { $row }: { $injury }
trail-weapon =
    { $weapon_key ->
        [sword] Spada
       *[mace] Mazza
    } 🎲 { $die }: { $may ->
        [yes] si può ripetere il tiro, ma vale il secondo
       *[no] il tiro non si ripete
    }
trail-kept = Il tiro resta.
trail-shift =
    { $own ->
        [yes] Duro a morire
       *[no] L’avversario
    } { $moved ->
        [yes] lo sposta a { $row }: { $injury }
       *[no] lo lascia a { $row }
    }
# It can be typed back.
wound-amputated =
    Braccio { $side ->
        [right] destro
       *[left] sinistro
    } amputato
wound-hatred = Odia { $whom }
wound-captured = Prigionia presso { $captor }
wound-arm-effect =
    { $side ->
        [right] niente armi a due mani né da tiro; mischia −2 perché usa la sinistra
        [left] niente armi a due mani né da tiro
       *[healed] il braccio è salvo
    }
wound-poison-effect =
    muore con 1 su un d6, ancora per { $turns } { $turns ->
        [one] turno
       *[other] turni
    }
convalesced =
    { $soldier }{ $dice_given ->
        [yes] , sangue guasto 🎲 { $dice }
       *[no] {""}
    }: { $died ->
        [yes] **muore**
       *[no]
            { $misses ->
                [0] convalescenza finita
                [one] salta ancora 1 partita
               *[other] salta ancora { $misses } partite
            }
    }.

## Torture

torture-heading =
    { $soldier } { $talked ->
        [yes] parla
       *[no] muore sotto tortura
    }
torture-roll =
    Tortura 🎲 { $die }: { $talked ->
        [no] non ha detto nulla.
       *[yes]
            { $resisted ->
                [yes] resiste tanto da subire una ferita.
               *[no] cede subito, senza danni.
            }
    }
torture-gain =
    Informazioni 🎲 { $die }: al prossimo scontro tra le due bande, { $captor_given ->
        [yes] la banda { $captor }
       *[no] chi tortura
    } { $advantage }.
torture-survived = Resta in prigionia.

## Rout tests

rout-heading = { $warband }: NIENTE ROTTA
rout-entered =
    ✋ Test di rotta al tavolo: { $passed ->
        [yes] superato
       *[no] fallito
    }.
rout-next =
    { $owed ->
        [yes] La banda è provata: a ogni nuova perdita, un altro test.
       *[no] Altri test si tirano con `/rout`, quando le vostre regole li chiedono.
    }
routed-heading = { $warband }: IN ROTTA
routed-next =
    Chi fugge da una mischia subisce colpi automatici dai nemici che stava affrontando.{ $saved ->
        [yes] {" "}{ $goes_on ->
            [yes] Segna chi cade con `/injury`.
           *[no] Segna chi cade con `/injury`, poi concludi la battaglia.
        }
       *[no] {""}
    }
courage-value = coraggio { $courage }
courage-scars = −1 per Cicatrici orrende
courage-fearsome = −1 per Fisico possente
courage-roll =
    🎲 { $dice }, serve { $target } o { $at_most ->
        [yes] meno
       *[no] più
    }

## Advances

advance-heading = Avanzamento di { $soldier }: { $result }
advance-roll =
    Avanzamento 🎲 { $die }{ $advance_given ->
        [yes] : { $advance }
       *[no] {""}
    }
advance-brief = **{ $heading }** (🎲 { $die })
experience-shared = +{ $points } PE: { $totals }
advance-skill-roll = Abilità 🎲 { $dice }: { $effect }
advance-lapsed = non c’è più nulla da migliorare

## Quick rolls

quick-injury =
    Tiro al volo, nulla è salvato. Ipotesi: un soldato illeso con il profilo predefinito ({ $profile }).
    Per tenerne traccia: `/warband create`, `/warband recruit`, poi `/injury who:…`.
quick-rout =
    Tiro al volo, nulla è salvato.{ $assumed ->
        [yes] {" "}Ipotesi: { $value }.
       *[no] {""}
    }
    Per tenerne traccia: `/warband create`, `/warband recruit`, poi `/rout who:…`.
quick-both-sides = Tiro al volo: chi ha tirato risponde per entrambe le parti.

## Routs: the outcome

routed =
    { $army ->
        [yes] L’esercito lascia il campo.
       *[no] { $flight }
    } { $goes_on ->
        [yes] Gli altri continuano a combattere.
       *[no] { $army ->
            [yes] La battaglia è finita.
           *[no] La partita è finita.
        }
    }
rout-failed = { $warband }: TEST FALLITO
rout-standing = { $count } ancora in piedi
routed-army-next = Segna le perdite della ritirata con `lost` in `/morale`. `/battle end` conclude la battaglia.
status-lost = Perdite: { $losses } su { $fielded }
stakes-enemy = Il tiro per { $soldier } dà al nemico una scelta, una cattura o un odio, ma non si sa chi ha attaccato. I dadi restano.
error-rout-needs-standing = Questo regolamento tira contro il numero di chi è ancora in piedi. Indica la banda in `who`, o quel numero in `courage`.

## Facts: in a battle

fact-deserted = { $who } diserta, senza ferite.
fact-fell =
    { $by_given ->
        [yes] Per mano di { $by } ·{" "}
       *[no] {""}
    }Perdite: { $losses } su { $fielded }{ $later ->
        [yes] . La ferita si tira a fine battaglia.
       *[no] {""}
    }
    .heading = { $who } è fuori combattimento
fact-save-rolled = { $skill } 🎲 { $die }, serve 6
    .heading =
        { $who }: salvezza { $saved ->
            [yes] riuscita
           *[no] fallita
        }

## Facts: captives

fact-torture-lapsed = Ormai è tardi per torturare { $who }.
fact-escape-tried =
    { $who } tenta la fuga 🎲 { $die }: { $fate_key ->
        [dead] **muore nel tentativo**
        [free] **ce la fa**, ma senza equipaggiamento
       *[captive] resta in prigionia
    }.
fact-gear-seized =
    L’equipaggiamento di { $who } passa { $captor_given ->
        [yes] alla banda { $captor }
       *[no] al nemico
    }: { $gear }.
fact-ransom-offered = Offerta: { $coins ->
        [0] rilascio senza riscatto
        [one] { $money_given ->
            [yes] 1 { $money }
           *[no] 1 moneta
        }
       *[other] { $coins } { $money_given ->
            [yes] { $money }
           *[no] monete
        }
    }.
    .heading = Riscatto per { $who }
fact-ransomed =
    { $coins ->
        [0] Rilascio senza riscatto.
       *[other]
            { money } { $captor_given ->
                [yes] alla banda { $captor }
               *[no] al nemico
            }: { $coins }.
    }
    .heading = { $who } torna, con il suo equipaggiamento

## Tables and advances

error-too-many-skills = Si possono avere al massimo { $limit } abilità. Prima togline una, con `skills:-…`.
error-no-injury-table = In questo regolamento il ruolo { $role } non ha una tabella delle ferite. `/injury who:…` conta comunque la perdita, senza `row`.
error-not-a-result = Su questa tabella non può uscire { $row }. `/rulebook show` elenca le righe.
error-no-such-stat = In questo regolamento non esiste { $stat }. I suoi valori vanno in `profile`.
error-no-weapon-rules = Questo regolamento non usa le regole delle armi: non c’è nulla da calcolare. Se qualcuno cade: `/injury`.
error-never-advances = In questo regolamento il ruolo { $role } non ha una tabella degli avanzamenti. `/warband edit` cambia un profilo a mano.
error-advances-by-experience =
    { $soldier } ({ $role }) avanza da sé, con l’esperienza{ $at_given ->
        [yes] : la prossima volta a { $at } PE.
       *[no] , e ha superato l’ultima soglia.
    } Gli avanzamenti in attesa sono in `/todo`.
error-advance-waits = { $soldier } ora non può avanzare: è in prigionia, o un altro tiro è ancora aperto. Vedi `/todo`.
error-no-advance-open = Con { $xp } PE e le monete in cassa, { $soldier } non ha avanzamenti possibili. `/rulebook show` mostra la tabella e i costi.
error-draw-for-captive = { $soldier } è in prigionia. Tira senza `who`, o aspetta il riscatto o la fuga.
error-draw-open = Un tiro per { $name } attende ancora una scelta. Rispondi prima a quella, in `/todo`.
choice-place = opzione { $row }
fact-draw-begun = Un tiro per { $who } richiede una scelta.
fact-advance-begun = { $who } sta per avanzare.

## Refusals: soldiers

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
