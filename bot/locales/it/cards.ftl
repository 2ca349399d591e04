## Small words

a-gm = un GM
a-soldier = Ferita
a-troop = Morale
a-warband = La banda
the-campaign = La campagna
the-leader = Il capo
# It always opens its sentence.
the-opponent = l’avversario
# It follows "di", which an article would have to merge with.
the-soldier = questo soldato
nothing = niente
yes-or-no =
    { $value ->
        [yes] sì
       *[no] no
    }
and-more = e { $count } in più
page = Pagina { $page } di { $pages }
harder = più difficile di { $by }
easier = più facile di { $by }
coins =
    { $count } { $count ->
        [one] moneta
       *[other] monete
    }
men =
    { $count } { $count ->
        [one] uomo
       *[other] uomini
    }
men-of = { $size } su { $start }
explained = { $term }: { $effect }
stat-changed = { $stat } { $before } → { $after }
stat-unchanged = { $stat } sempre a { $after }
profile = M { $melee }/{ $shooting }+ Fo{ $strength } D{ $defence } A{ $attacks } Fe{ $wounds } C{ $courage }
profile-legend = (Maestria in mischia/tiro, Forza, Difesa, Attacchi, Ferite, Coraggio)
profile-move = movimento { $move }
gear-line = Equipaggiamento: { $gear }
xp = PE { $xp }/{ $next }
as-gm = Inserito da { $player } come GM.
table-dice =
    ✋ Dadi del tavolo: { $dice }.{ $rest ->
        [yes] {" "}Il resto l’ha tirato il bot.
       *[no] {""}
    }
table-dice-dropped = ✋ Dadi in più, non usati: { $dice }.

## Buttons. "Annulla" is kept for /undo, so that its preview has only one.

button-cancel = Lascia stare
button-previous = ◀ Indietro
button-next = Avanti ▶
button-new-event = È un nuovo evento
button-save = Tira la salvezza 6+
button-end-battle = Concludi la battaglia
button-cancel-battle = Annulla questa battaglia
button-carry-on = Proseguila
button-end-and-start = Concludila, poi inizia
button-pass-turn = Passa il turno
button-undo = Annulla la modifica
button-ask-undo = Chiedi di annullare
button-erase = Elimina per sempre
button-import = Importa
button-retype = Correggi il testo
button-entry = Apri #{ $number }
button-reroll = Ripeti il tiro
button-keep = Tieni { $row } { $injury }
button-row =
    { $row } { $injury }{ $end_given ->
        [yes] : { $end }
       *[no] {""}
    }
button-ransom =
    { $choice ->
        [confirm] Accetta
       *[cancel] Rifiuta
    }
button-misfit =
    { $choice ->
        [reroll] Tira da capo
       *[cancel] Scarta il tiro
    }
button-default = Applica: { choice } ({ $subject })
option-default = { $label } (predefinita)
menu-placeholder =
    { $subject_given ->
        [yes] Scegli per { $subject }
       *[no] Scegli
    }

## Morale

morale-heading = { $troop }: { $result }
army-heading =
    { $event }: { $troops } truppe{ $deserters ->
        [0] {""}
        [one] , 1 disertore
       *[other] , { $deserters } disertori
    }
morale-no-new-test = nessun nuovo test
morale-nobody-left = non resta nessuno
morale-never = immune ai test
morale-casualties =
    { $count } { $count ->
        [one] perdita
       *[other] perdite
    }
morale-lost =
    { $count } { $count ->
        [one] caduto
       *[other] caduti
    }: { $before } → { $after }
morale-deserters =
    { $count } { $count ->
        [one] disertore
       *[other] disertori
    }: { $before } → { $after }
morale-actions =
    { $count } { $count ->
        [one] azione persa
       *[other] azioni perse
    }.
morale-undead = I non morti non conoscono la paura.
morale-earlier = { $event }: test già fatto { $at }, 🎲 { $die }, { $reaction }.
morale-now = Morale { $morale }
morale-value = morale { $morale }
morale-modifier = { $difficulty } per il GM
morale-cannot-pass = Nessun tiro può superare questo test.
morale-roll =
    { $retest ->
        [yes] ↳ Di nuovo{" "}
       *[no] {""}
    }🎲 { $die } contro { $target }: { $result }
no-event = Test di morale
event-labelled = { $event } ({ $label })
influence = { $change } per il { $verdict } di { $hero }
influences = (Morale di base { $base }, { $reasons })

## Rallies

rally-heading =
    { $troop }: { $hero } { $verdict_key ->
        [success] rincuora gli uomini
        [botch] getta gli uomini nello sconforto
       *[failure] non riesce a rincuorare gli uomini
    }
rally-morale =
    Morale { $before } → { $after }, { $verdict_key ->
        [success] finché { $hero } resta nei ranghi.
       *[other] fino a fine battaglia.
    }
rally-entered =
    ✋ Dal tavolo: { $verdict }{ $verdict_key ->
        [success] , TaP\* { $points }
       *[other] {""}
    }
rally-next = Per lasciare i ranghi: `/rally result:lascia`.
check-values = { $attributes }, abilità { $skill }
check-result =
    { $verdict_key ->
        [success]
            successo con { $points } { $points ->
                [one] punto
               *[other] punti
            }
       *[other] { $verdict }
    }
successes =
    { $count } { $count ->
        [one] successo
       *[other] successi
    }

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

## Attacks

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

## Rout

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

## Questions. The attribute is the question's key.

question =
    .sword = { $decider }: tieni il tiro di { $subject }?
    .mace = { $decider }: fai ripetere il tiro di { $subject }?
    .shift = { $decider }: scegli la sorte di { $subject }
    .die_hard = { $decider }: sposti di 1 il tiro di { $subject }?
    .torture = { $decider }: vuoi torturare { $subject }?
    .ransom = { $decider }: accetti il riscatto per { $subject }?
    .rout = { $decider }: test di rotta per la banda { $subject }
    .mastery = { $decider }: mischia o tiro per { $subject }?
    .category = { $decider }: che tipo di abilità per { $subject }?
    .advance_other = { $decider }: scegli un avanzamento per { $subject }
    .enemy = { $decider }: quale banda ha abbattuto { $subject }?
    .misfit = Per il tiro di { $subject } serve un GM
stakes-kept = Se il tiro vale: { $effect }.
stakes-mace = ⚠ Anche se lo tieni, { $opponent } potrebbe farlo ripetere con la mazza.
stakes-odds = { $deadly }: { $kept }% se il tiro resta, { $rerolled }% se si ripete.
stakes-odds-reach = Probabilità che { $opponent } possa arrivare alla morte
stakes-odds-row = Probabilità di morte
stakes-shift =
    { $own ->
        [yes] Con Duro a morire puoi spostarlo di 1.
       *[no]
            Puoi spostarlo di { $overkill ->
                [0] 1 per il Colpo mirato
               *[other] { $overkill ->
                    [one] 1 per la ferita di scarto
                   *[other] { $overkill } al massimo per le ferite di scarto
                }{ $aimed ->
                    [yes] , più 1 per il Colpo mirato
                   *[no] {""}
                }
            }.
    }
stakes-torture =
    { $soldier }, sergente della banda { $warband }, è in mano tua.
    Con un d6: 1–2 muore in silenzio, 3–4 parla e subisce una ferita, 5–6 parla.
    Ciò che dice ti aiuta nella prossima partita contro quella banda.
    L’occasione scade se giochi un’altra battaglia o passi un turno.
stakes-ransom =
    { $coins ->
        [0] Torna gratis alla banda { $warband }, con il suo equipaggiamento.
       *[other] La banda { $warband } paga { $price } per il ritorno, con tutto l’equipaggiamento.
    }
    Per proporre un’altra cifra: `/warband ransom`.
stakes-rout =
    Perdite: { $losses } su { $fielded }{ $due ->
        [one] {""}
       *[other] , con { $due } test da fare
    }. Comanda { $leader }, con { $value }.
stakes-dread = Se tocca un nemico con Cicatrici orrende o Fisico possente, usa `/rout` con `scars` o `fearsome`.
stakes-skills = **{ choice }**: { $skills }
stakes-misfit =
    Questo tiro è iniziato con regole che poi sono cambiate. Dadi usciti: 🎲 { $dice }.
    Tira da capo, oppure scartalo e inserisci il risultato con `/warband edit`.
deadline = ⏳ Scadenza { $due }. Da quel momento { $waiting } può applicare la scelta predefinita: { choice }.
more-decisions =
    { $count ->
        [one] Un’altra scelta attende
       *[other] Altre { $count } scelte attendono
    } in `/todo`.
overdue-heading = { $waiting }: il tempo è scaduto
overdue =
    Ancora in sospeso: «{ $question }»
    Puoi applicare la scelta predefinita ({ choice }) o aspettare ancora.
reminder-heading = Promemoria
reminder =
    La partita aspetta { $count ->
        [one] questa scelta
       *[other] queste scelte
    }. In `/todo` trovi sempre i pulsanti attivi.

## /todo

todo-heading = Da fare
todo-summary =
    { $mine ->
        [0] Nessuna scelta tocca a te.
        [one] **1 scelta** tocca a te.
       *[other] **{ $mine } scelte** toccano a te.
    }{ $others ->
        [0] {""}
        [one] {" "}1 scelta tocca ad altri.
       *[other] {" "}{ $others } scelte toccano ad altri.
    }
todo-idle = Non hai nulla in sospeso. `/warband status` mostra la situazione, `/help` i primi passi.
todo-overdue =
    { $count ->
        [one] **1 scadenza è passata**
       *[other] **{ $count } scadenze sono passate**
    }: puoi applicare la scelta predefinita.
todo-where =
    { $warband }{ $enemy_given ->
        [yes] {" "}contro { $enemy }
       *[no] {""}
    } · { $channel } · chiesta { $asked }
todo-waiting-for = In attesa di **{ $decider }**.
todo-awaited = ⏳ Scadenza { $due }. Da quel momento puoi applicare la scelta predefinita: { choice }.
todo-battle =
    ⚔ { $teams } in { $channel }: { $over ->
        [yes] c’è stata una rotta, manca solo `/battle end`
       *[no] battaglia aperta fino a `/battle end`
    }{ $postponed ->
        [0] {""}
        [one] , che tira 1 ferita
       *[other] , che tira { $postponed } ferite
    }.

## Quick rolls. "Tiro rapido" is a skill, so these are "al volo".

quick-morale =
    Con { $dice } non va superata la soglia, che dipende da `event`, `kind` e `quality`.

    Tiro al volo, nulla è salvato. Ipotesi: { $kind } { $quality }, { $size } { $size ->
        [one] uomo
       *[other] uomini
    }{ $sized ->
        [yes] {""}
       *[no] , così i disertori sono una percentuale
    }.
    Per tenerne traccia: `/warband create name:Guardia size:40`, poi `/morale who:Guardia`.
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

## History and log

history-heading = { $name }: storia
history-wounds =
    Lesioni, dalla più vecchia: { $more ->
        [yes] …,{" "}
       *[no] {""}
    }{ $wounds }
log-heading = Diario: { $name }
log-empty = Non è ancora successo nulla.
entry-heading =
    __#{ $number } · { $at } · { $player }{ $gm ->
        [yes] {" "}come GM
       *[no] {""}
    }__{ $undone_given ->
        [yes] {" "}**ANNULLATA** da #{ $undone }
       *[no] {""}
    }
entry-dice = 🎲 { $dice }
spread-heading = Come sono usciti i dadi del bot
spread-die =
    {""}**d{ $sides }** · { $rolls } { $rolls ->
        [one] tiro
       *[other] tiri
    } · media { $mean }, in teoria { $expected }
spread-band = { $bar } { $faces }: { $times } (in teoria { $expected })
spread-note =
    { $any ->
        [yes] Contano i tiri annullati, ma non i dadi del tavolo né i tiri al volo. Pochi tiri sembrano sempre sbilanciati.
       *[no] Qui non ne ha ancora tirati.
    }

## Recruits, corrections and settings

recruit-heading = { $soldier } entra nella banda { $warband }
recruit-assumed = Senza un profilo indicato, ha quello predefinito. Puoi cambiarlo con `/warband edit`.
recruit-paid = Costo: { $paid }. { money } in cassa: { $coins }.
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

## Previews

dismissed = Va bene, non è cambiato nulla.
under-way-heading = C’è già una battaglia in corso
under-way = «{ $warband }» è in una battaglia che si è aperta da sola { $began }.
under-way-choices =
    {""}**Proseguila**: perdite, test e prove degli eroi passano alla nuova battaglia.
    {""}**Concludila**: prima si risolve il dopo battaglia, e la nuova parte da zero.
turn-heading = Passare un turno di campagna?
turn-warband = **{ $warband }**: { $recovering } in convalescenza, { $captive } in prigionia
turn-skipped = Non vale per chi è in battaglia o ha combattuto dopo l’ultimo turno: { $warbands }.
turn-effects = I convalescenti scontano una partita e tirano per il sangue guasto. I prigionieri tentano la fuga. Le tue occasioni di tortura scadono.
undo-heading = Vuoi annullare questa modifica?
undo-needs =
    Serve il consenso di { $players_count ->
        [0] un GM
       *[other] { $players } o di un GM
    }, così nessuno ripete un tiro gratis.
erase-heading = Eliminare «{ $campaign }»?
erase =
    Elimini impostazioni, bande ({ $warbands }) e voci del diario ({ $entries }), e **non si torna indietro**.
    Per tenerne una copia, usa prima `/campaign export`.
erased-heading = Campagna eliminata: «{ $campaign }»
erased = { $player } l’ha eliminata come GM, con le bande e il diario.

## Rosters

roster-form =
    .title = Incolla una lista
    .label = Un soldato o truppa per riga, o una tabella
    .placeholder =
        Bruno, sergente, spada, C3, PE 5
        Guardia, soldati, veterani, 50
roster-preview = Importare nella banda { $warband }?
roster-replaces = ⚠ Sovrascrive: { $names }.
roster-notes = Come l’ho letta
roster-assumed = Ho preso i valori mancanti dal profilo predefinito ({ $profile }) per { $names }.
export-heading = { $name }: lista
export-csv = Si apre in un foglio di calcolo, e `/warband import` la rilegge. Monete, deposito e stato della battaglia sono solo in `format:json`.

## When something goes wrong

refused = Non è cambiato nulla
failure = Qualcosa è andato storto da parte mia
failure-reference = Se ricapita, dai a chi gestisce il bot il riferimento `{ $reference }`.
saved-nothing = Non ho salvato nulla, quindi puoi riprovare.
saved-perhaps = Non so se la modifica è stata salvata. Guarda in `/log` prima di riprovare.
saved-everything = La modifica è salvata, quindi non ripeterla. `/log` mostra il risultato, e `/todo` le scelte in sospeso.
