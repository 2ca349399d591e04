### A `.rule` is what the games say. Each line of `.rulings` is one ruling of ours.

## Commands

command-help = Primi passi, o qualsiasi regola, ferita, arma o abilità
    .topic = Una parte delle regole, un evento, tipo, ferita, numero di risultato, arma o abilità

## The menu

help-unknown = Nessuna regola trovata
error-unknown-topic =
    Non ho una regola su «{ $typed }». { $near_count ->
        [0] I menu qui sotto elencano le parti delle regole.
        [one] Intendevi questa? I menu elencano tutte le parti delle regole.
       *[other] Intendevi una di queste? I menu elencano tutte le parti delle regole.
    }

example-name =
    .mass_battle = Guardia
    .skirmish = Lupi
help-first-steps = Prova subito `/morale`, `/injury` o `/roll dice:3d20`: non serve preparare nulla.
    .heading = Primi passi con Mettle
    .mass_battle =
        {""}**Una battaglia campale** (Das Schwarze Auge)
        1. `/warband create name:{ $name } kind:{ $kind } size:50`
        2. `/morale who:{ $name } event:{ $event } lost:8`
        3. { $rally ->
            [yes]
                `/rally who:{ $name } attributes:14/12/13 skill:8`
                4.{" "}
           *[no] {""}
        }`/battle end warband:{ $name }`
    .skirmish =
        {""}**Una campagna di schermaglie**
        1. `/warband import name:{ $name }`, e una riga per soldato: `Aldo, { $role }, spada`
        2. `/battle start warband:{ $name } against:…`
        3. `/injury who:{ $name }/Aldo` quando cade
        4. `/battle end warband:{ $name }`
        Per giocare qui a turni, aggiungi `by_post:true` al passo 2. Partita già giocata? `/battle report`.
    .any-time =
        `/todo` mostra cosa ti attende, e `/undo` annulla una svista.
        `/help topic:` trova ogni regola, ferita, arma o abilità.
    .other =
        { $game ->
            [skirmish] Per le battaglie campali: `/help topic:morale`.
           *[mass_battle] Per le schermaglie con singoli modelli: `/help topic:ferita`.
        }
    .house =
        Questa campagna ha regole proprie{ $name_given ->
            [yes] : { $name }
           *[no] {""}
        }. Le elenca `/rulebook show`.
help-menu = Leggi una parte delle regole
help-rulings = Interpretazioni nostre, non dei regolamenti
help-label =
    { $name }{ $sort ->
        [event] {" "}(evento di morale)
        [kind] {" "}(tipo di truppa)
        [quality] {" "}(qualità di truppa)
        [injury] {" "}(ferita { $row })
        [weapon] {" "}(arma)
        [skill] {" "}(abilità)
       *[topic] {""}
    }

help-menu-campaign = Leggi di battaglie e campagna

## Mass battles

topic-morale = Morale
    .rule = Una truppa fa un test per ogni evento: con un d20 non deve superare il proprio morale, e l’evento può facilitare o complicare il test. Se fallisce, conta di quanto:
    .rulings =
        Un modificatore positivo rende il test più difficile. 1 e 20 non sono speciali, quindi certi test non si possono superare.
        Ogni evento è un test a sé; i modificatori non si sommano mai.
        I disertori si arrotondano all’intero più vicino, e sono almeno uno.
        Ogni test ripetuto è più facile di { $retest } del precedente.
        I test di metà e un quarto si tirano da soli, ciascuno una volta per battaglia.
        A fine battaglia eventi e prove degli eroi si azzerano, e i superstiti sono i nuovi effettivi.
        Una banda senza truppe fa un unico test. Disertano per primi i soldati meno esperti, illesi, e contano come perdite.
    .command = Tira con `/morale`. `/odds morale` dà le probabilità.
help-margin =
    {""}**{ $low }{ $high_given ->
        [yes] –{ $high }
       *[no] +
    }** { $reaction }: { $reaction_key ->
        [panic] diserta il { $percent }%
        [great_panic] diserta il { $percent }%, e gli altri ripetono il test, più facile di { $retest }
       *[other]
            perde { $actions } { $actions ->
                [one] azione
               *[other] azioni
            }
    }
help-morale-values =
    {""}
    {""}**Morale**: { $kinds }. Inesperti { $green }, veterani { $veteran }. I non morti non fanno mai test.

    {""}**Eventi**
help-unmodified = senza modificatori

topic-rally = Rincuorare
    .rule =
        Un eroe nei ranghi di una truppa può fare una prova di Arte bellica, Persuadere o Convertire.
        {""}**Successo**: il morale sale di metà dei punti rimasti, finché l’eroe resta.
        {""}**Fallimento**: morale −{ $failure } fino a fine battaglia, anche se l’eroe se ne va.
        {""}**Fallimento critico**: il morale si dimezza.
        Si tira un d20 per ciascuno di tre attributi, e i punti di abilità pagano ogni eccesso. Due 20 sono un fallimento critico, due 1 un successo. MU è coraggio, KL intelligenza, IN intuito, CH carisma.
    .rulings =
        Ogni eroe ha un tentativo per truppa e battaglia.
        Sta in una truppa alla volta: se ne rincuora un’altra, il primo bonus finisce.
        Le metà si arrotondano per eccesso. Un fallimento critico costa almeno { $failure }, e sostituisce il malus del fallimento.
        Bonus di più eroi: { $hero_bonus } (impostazione `hero_bonus`).
        I non morti non si possono rincuorare.
        Chi non comanda la truppa ha un solo tentativo, con qualunque nome, nessuno per il nemico, e non può allontanare gli eroi altrui.
        Se non indichi un talento, il tuo eroe usa il migliore dei tre. Un `QS 3` inserito vale 8 punti.
    .command = Tira con `/rally`, o inserisci in `result` l’esito del tavolo. `/odds rally` dà le probabilità.

help-event =
    Una truppa fa il test { $event_key ->
        [unseen] quando la attaccano nemici che non vede
        [undead] quando la attaccano i non morti
        [cavalry] quando la carica la cavalleria
        [half] quando ne resta meno della metà
        [quarter] quando ne resta meno di un quarto
        [surrounded] quando ha nemici su ogni lato
        [demons] quando la attaccano i demoni
       *[other] ogni volta che il GM lo chiede
    }. Il test è **{ $difficulty }**.
    .rulings =
        { $event_key ->
            [unseen] { help-event-setting }
            [undead] { help-event-setting }
            [half] La metà esatta non basta. { help-event-threshold }
            [quarter] Un quarto esatto non basta. { help-event-threshold }
            [other] Questo evento è nostro. Senza `label` il test si può fare quante volte si vuole.
           *[rest] {""}
        }
        «Un test per evento» significa uno per battaglia, superato o no. Con `label` diventa un nuovo evento.
    .command =
        { $event_key ->
            [half] `/morale lost:` segna le perdite, e tira il test quando serve.
            [quarter] `/morale lost:` segna le perdite, e tira il test quando serve.
           *[other] Tira con `/morale event:{ $event }`.
        }
help-event-setting = La tabella riporta −4, e in DSA il meno facilita. L’impostazione `unseen_undead` può invertirlo; qui il test è { $setting }.
help-event-threshold = Il confronto è con gli effettivi a inizio battaglia, e i disertori contano.

help-kind =
    { $morale_given ->
        [yes] Una truppa di { $kind } ha **morale { $morale }**. Inesperti { $green }, veterani { $veteran }.
       *[no] Una truppa di { $kind } **non fa mai test** di morale.
    }
    .rulings =
        { $kind_key ->
            [undead] Non si possono rincuorare, ma le loro perdite si contano.
            [soldiers] Se una banda o un tiro al volo non ha un tipo, si intendono soldati.
           *[other] {""}
        }
    .command = Creane una con `/warband troop` e `kind:{ $kind }`, e fai i test con `/morale`.
help-quality =
    Una truppa di { $quality } ha il morale del suo tipo{ $quality_key ->
        [regular] , senza modifiche
       *[other] {" "}**{ $change }**
    }.
    .command = Creane una con `/warband troop` e `quality:{ $quality }`, o modificane una con `/warband edit`.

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

topic-heroes = Eroi
    .rule =
        Un eroe ha otto attributi e dei talenti, e appartiene a una persona.
        `/hero import` legge Helden-Software (XML) e Optolith (JSON). Importa di nuovo per aggiornare.
        Con `/hero set values:MU 14 KL 12 Scalare 7` scrivi o cambi i valori.
    .rulings =
        `/check` e `/rally` usano l’ultimo eroe che hai creato, o scelto con `/hero play`.
        Un file stabilisce l’edizione dell’eroe. Un eroe scritto a mano ha quella della campagna.
        Combattimento, iniziativa e il resto della scheda restano a voi.
    .command = `/hero show` mostra i valori, `/hero remove` elimina un eroe.
topic-checks = Prove
    .rule =
        {""}**Talento**: un d20 per ciascuno di tre attributi. L’abilità paga ogni eccesso. Due 1 sono un successo, due 20 un fallimento critico.
        {""}**Attributo**: un d20, pari o sotto il valore. L’1 riesce e il 20 fallisce; un secondo d20 può renderli critici.
        {""}**DSA 4.1**: un modificatore positivo ostacola, e si toglie dall’abilità.
        {""}**DSA 5**: un modificatore positivo facilita, e cambia gli attributi. Ogni 3 punti rimasti, per eccesso, sono un livello di qualità (QS), da 1 a 6.
    .rulings =
        Il modificatore segue l’edizione dell’eroe. Nella richiesta di un GM segue quella della campagna, e pesa su tutti allo stesso modo.
        In DSA 5, con un attributo sotto 1 la prova non si può tentare.
        Le prove non cambiano nulla e non entrano nel diario.
    .command = Tira con `/check`. Un GM aggiunge `everyone` per chiederla a tutti, e sceglie `edition` con `/campaign settings`.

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

## Skirmishes

topic-soldiers = Soldati e profili
    .rule =
        Un profilo è fatto di maestria (mischia/tiro), forza, difesa, attacchi, ferite e coraggio. Il massimale è M 5/2+ Fo5 D5 A1 Fe5 C6.
        Con difesa 0 si muore. Con mischia, forza o coraggio 0 ci si ritira.
    .rulings =
        Il tiro è un numero da ottenere, quindi più basso è meglio. Oltre 6+ non si può più tirare, ma si resta nella banda.
        Senza un profilo indicato vale { $profile }.
        Il massimale vale anche per il coraggio dato dalle ferite, e nulla scende sotto 0.
        Del movimento tengo la variazione in cm.
    .command = Recluta con `/warband recruit`, controlla con `/warband status`, correggi con `/warband edit` e rimuovi con `/warband remove`.

topic-attacks = Attacchi e armi
    .rule =
        Spada e mazza possono far ripetere il tiro ferita, e l’ascia può spezzare uno scudo. Alabarda e picca sono più forti contro la cavalleria, e si usano anche con lo scudo.
        Ogni arma ha la sua pagina, come `/help topic:ascia`.
    .rulings =
        I testi non dicono come si tira per colpire e ferire, quindi, salvo nelle partite a distanza, lo scontro lo risolvi tu. Io elenco i modificatori, e tiro solo il dado dell’ascia e le salvezze 6+.
        È cavalleria chi ha un cavallo.
        Uno scudo spezzato è fuori uso fino a fine battaglia.
    .command = `/attack` elenca tutto ciò che vale tra due soldati.

topic-injury_roll = Il tiro ferita
    .rule =
        {""}**1.** Chi va fuori combattimento tira un d20 sulla tabella delle ferite.
        {""}**2.** Se ha una spada: con { $reroll }+ su un d6 la sua parte può ripetere il tiro.
        {""}**3.** Se il colpo era di mazza: con { $reroll }+ l’avversario può farlo ripetere.
        {""}**4.** L’avversario può spostare il risultato fino al numero di ferite di scarto (quelle sotto zero), più 1 con Colpo mirato.
        {""}**5.** Con Duro a morire, la sua parte può spostarlo di 1.
        {""}**6.** Si applica il risultato. L’equipaggiamento si recupera con { $dead_gear }+ dopo la morte, e dopo il ritiro con { $retired_gear }+.
    .rulings =
        L’ordine è nostro. Il tiro si ripete una volta sola, e la spada ha la precedenza.
        Gli spostamenti restano tra 1 e 20, e non sono mai automatici.
        Le lesioni ripetute si sommano. Le partite da saltare no: conta l’assenza più lunga.
        Può cadere solo chi è in campo, e una sola volta per battaglia.
        Finché una scelta è in sospeso conta come perdita, e profilo, equipaggiamento e abilità non si possono cambiare.
        L’equipaggiamento recuperato va nel deposito della banda.
    .command = Tira con `/injury`. `/odds injury` dà le probabilità.

topic-injury_table = Tabella delle ferite
    .rule = Un d20. Ogni risultato ha la sua pagina, come `/help topic:14`.
    .command = Tira con `/injury`, o inserisci in `row` il risultato del tavolo.

help-injury =
    {""}**Risultato { $row }**: { $effect }.
    { $injury_key ->
        [dead] Il suo equipaggiamento si recupera con { $dead_gear }+ su un d6.
        [retired] Il suo equipaggiamento si recupera con { $retired_gear }+ su un d6.
        [arm] Un d6. Con 4–6 salta una partita. Con 1–3 perde il braccio: il destro con 1–3 su un altro d6, altrimenti il sinistro. Da allora niente armi a due mani né da tiro, e combattere con la sinistra dà mischia −2.
        [chest] Con difesa 0 muore.
        [weakened] Con forza 0 si ritira.
        [hand] Con mischia 0 si ritira.
        [shaken_mind] Con coraggio 0 si ritira.
        [hatred] Un d6 dice chi odia: 1–2 chi ha sferrato il colpo, 3–4 quella banda, 5–6 chiunque.
        [captured] A ogni turno di campagna tenta la fuga con un d6: con 1 muore, con 6 torna a mani vuote. Un sergente rischia la tortura.
       *[other] {""}
    }
    .rulings =
        { $injury_key ->
            [dead] Ciò che si recupera va in deposito. Lo stesso tiro vale per chi muore con difesa 0 o di sangue guasto.
            [retired] Ciò che si recupera va in deposito. Lo stesso tiro vale per chi si ritira con un valore a 0.
            [multiple]
                I nuovi tiri non si ripetono né si spostano, e possono dare di nuovo 2.
                La morte interrompe i tiri. Prevale sul ritiro, che prevale sulla cattura.
            [leg] Ogni ferita alla gamba conta. I testi non danno il movimento, quindi tengo la variazione in cm.
            [arm]
                Senza il braccio destro, il −2 in mischia si applica subito.
                Con una seconda amputazione perde l’altro braccio, e si ritira.
            [eye] 4+ diventa 5+. Oltre 6+ non può tirare, ma resta.
            [hand] Tiro 4+ diventa 5+. Oltre 6+ non può tirare, ma resta.
            [old_wound] Ogni vecchia ferita ha il suo dado. Non si tira se la battaglia si apre da sola o viene da un resoconto.
            [deep_wound] Le partite da saltare non si sommano: conta l’assenza più lunga. La battaglia della ferita non vale.
            [hatred]
                Il dado in più vale solo contro chi odia. Se non si sa chi ha colpito, 1–2 indica la banda.
                Il coraggio si ferma al massimale.
            [captured] La cattura spetta alla banda di chi ha colpito, altrimenti a quella avversaria; se manca, ne fa le veci un GM.
            [hardened] Il coraggio si ferma al massimale.
            [scars] Chi comanda ed è a contatto ha il −1 nel test di rotta: `/rout scars:true`.
            [blood_poisoning] Ogni infezione ha i suoi turni e il suo dado. Si tira anche in prigionia.
           *[other] {""}
        }
    .command = `/injury` tira e applica il risultato, e `/injury row:{ $row }` lo inserisce dal tavolo.

help-weapon =
    { $weapon_key ->
        [sword] Chi la porta può ripetere il proprio tiro ferita, con { $reroll }+ su un d6. Vale il secondo risultato.
        [mace] Chi la usa può far ripetere il tiro ferita della vittima, con { $reroll }+ su un d6. Vale il secondo risultato.
        [axe] A ogni attacco contro chi usa uno scudo si tira un d6, e un { $breaks } lo spezza. Se gli scudi sono più di uno, sceglie chi attacca.
        [halberd] Forza +{ $strength } contro la cavalleria. Si usa anche con lo scudo.
        [pike] Forza +{ $strength } e ferite +{ $wounds } contro la cavalleria. Si usa anche con lo scudo.
        [two_handed] Richiede entrambe le braccia, quindi solo chi ha Forzuto aggiunge uno scudo.
        [bow] Arma da tiro, richiede entrambe le braccia. Con Tiro rapido si usa dopo un movimento intero.
        [crossbow] Arma da tiro, richiede entrambe le braccia. Con Tiro rapido si usa dopo mezzo movimento.
       *[arquebus] Arma da tiro, richiede entrambe le braccia. Con Ricarica rapida spara a ogni turno, da fermi. Tiro rapido non vale mai.
    }
    .rulings =
        { $weapon_key ->
            [sword] Il tiro si ripete una volta sola, e la spada viene prima della mazza.
            [mace]
                Il tiro si ripete una volta sola: se l’ha già fatto la spada, la mazza non conta.
                Se l’attaccante ha una mazza presumo che la usi, a meno che `weapon` non dica altro.
            [axe] Uno scudo spezzato è fuori uso fino a fine battaglia.
            [halberd] È cavalleria chi ha un cavallo.
            [pike] È cavalleria chi ha un cavallo.
            [arquebus] Conta averne uno nel momento in cui si ottiene l’abilità.
           *[other] {""}
        }
    .command =
        { $weapon_key ->
            [sword] `/injury` tira il suo dado, e chiede a chi gioca la vittima.
            [mace] `/injury` tira il suo dado, e chiede all’avversario.
            [axe] `/attack` tira il suo dado.
           *[other] `/attack` elenca ciò che vale.
        }

topic-rout = Rotta
    .rule =
        Persa metà della banda, chi la comanda fa un test di coraggio, e un altro a ogni nuova perdita. Un fallimento è la rotta, e la partita finisce. La rotta volontaria è sempre possibile.
        Chi fugge da una mischia subisce colpi automatici dai nemici che stava affrontando.
    .rulings =
        Conta solo chi era in campo. Su 7, il primo test arriva con la quarta perdita.
        I testi non definiscono il test. Qui è: { $courage_test } (impostazione `courage_test`).
        Se chi comanda è a terra, subentra chi ha più coraggio ed è ancora in piedi. Se non resta nessuno, è rotta senza tirare.
        Per chi comanda, il contatto con Cicatrici orrende o Fisico possente dà coraggio −1 per ciascuno dei due.
        Il test aspetta il suo pulsante, così un errore di battitura non chiude una partita.
        Le perdite per i colpi automatici non richiedono test.
    .command = Tira o fuggi con `/rout`. `/odds rout` dà le probabilità.

topic-captivity = Prigionia
    .rule =
        Chi è in prigionia può tornare con un riscatto. Chi è sergente rischia la tortura.
        A ogni turno di campagna in prigionia tenta la fuga con un d6: con 1 muore, con 6 torna senza equipaggiamento.
    .rulings =
        La cattura spetta alla banda di chi ha colpito, altrimenti a quella avversaria; se manca, ne fa le veci un GM.
        Il primo tentativo di fuga è nel turno dopo la battaglia della cattura.
        Se muore o fugge, l’equipaggiamento va alla banda nemica.
        In prigionia le ferite guariscono, ma un avanzamento attende il suo ritorno.
    .command = `/battle end` e `/campaign turn` tirano le fughe. `/warband status` mostra i prigionieri.

topic-ransom = Riscatto
    .rule = Chi è in prigionia torna in libertà per una cifra su cui le due parti si accordano.
    .rulings =
        Una parte offre, l’altra accetta o rifiuta. Un GM può agire per entrambe.
        Una nuova offerta sostituisce la precedente, e 0 monete è un rilascio.
        La sua banda deve avere le monete. Torna con tutto il suo equipaggiamento.
    .command = Proponi una cifra con `/warband ransom`.

topic-torture = Tortura
    .rule =
        Si può torturare solo chi è sergente, e solo appena finita la partita. Con un d6:
        {""}**1–2** Muore in silenzio.
        {""}**3–4** Parla, e fa un tiro ferita in cui Derubato e Catturato significano la morte.
        {""}**5–6** Parla.
        Se parla, un altro d6 dà il vantaggio di chi tortura nella prossima partita: 1–2 sceglie lo scenario, 3–4 il nemico schiera tutto per primo, 5–6 decide chi gioca il primo turno.
    .rulings =
        L’occasione scade se chi ha il prigioniero gioca un’altra battaglia o passa un turno. Ciò che fanno gli altri non conta.
        Quel tiro ferita non si ripete né si sposta, e i risultati letali valgono anche dentro Ferite multiple.
        Ciò che ha detto vale anche se muore. Se vive, resta in prigionia.
        Il vantaggio si consuma nella prossima partita tra le due bande.
    .command = `/battle end` lo chiede alla banda nemica, e `/todo` conserva la domanda.

## The campaign

topic-battles = Battaglie
    .rule =
        {""}**Prima**: prigionieri e convalescenti restano fuori, e si tira un d6 per ogni vecchia ferita e uno per il Tattico.
        {""}**Dopo**: ferite rimandate, eventuale tortura, convalescenze, fughe, esperienza e monete di Mercanteggiare.
    .rulings =
        L’ordine è nostro. Una battaglia vale un turno di campagna per le bande che vi partecipano.
        Una banda è in una battaglia alla volta, e una ferita che attende una scelta blocca la successiva.
        Non è obbligatorio iniziarla: la apre il primo test, perdita o ferita, senza i dadi di inizio partita.
        La sfida di uno sconosciuto aspetta che tu la accetti. Ogni parte può segnare le perdite e concluderla. Dopo la prima perdita o una rotta, per annullarla serve l’accordo di tutte.
        In una battaglia annullata perdite e ferite restano, ma il turno non passa e nessuno guadagna esperienza.
    .command = `/battle start` e `/battle end`, o `/battle report` per una partita al tavolo.

topic-by_post = Giocare a distanza
    .rule =
        {""}**1.** `/battle start` con `by_post:true`. Per una mappa: `/battle map size:12x8`.
        {""}**2.** Ti avviso quando tocca a te. `/turn` gioca il turno in un modulo, con una mossa e un attacco per soldato:
        `Bruno C4`
        `Tano D5 attacca Pino`
        `Vico spara a Meo al coperto`
        {""}**3.** Si finisce con una rotta, o se tutti sono d’accordo.
    .rulings =
        Tutto questo è nostro. Mosse e gittate le giudicate voi; io indico le distanze.
        Dopo la scadenza, chi aspetta può far saltare un turno.
    .command = `/move` e `/attack` giocano una riga, e `/wound` segna le ferite dove non tiro io lo scontro. Con `/orders` rispondo io ai tiri da ripetere e ai test di rotta.

topic-fights = Gli scontri a turni
    .rule =
        {""}**Mischia**: ognuno tira un d6 per attacco. Colpisce la parte con il dado più alto; a parità, il miglior valore di mischia.
        {""}**Un tiro** colpisce se un d6 raggiunge il valore di tiro.
        {""}**Un d6 ferisce**, secondo difesa meno forza:
        −2 o meno: 3+
        −1 o 0: 4+
        1 o 2: 5+
        3 o più: 6
        Chi resta senza ferite cade.
    .rulings =
        Tutto questo è nostro. Lo scudo dà difesa +1, e così il riparo contro un tiro.
        Chi si sgancia è colpito da ogni nemico a contatto, e in quel turno non attacca.
    .command = `/attack` tira uno scontro, e `/odds attack` ne dà le probabilità.

topic-results = Parti e risultati
    .rule =
        Con `against:Corvi, Orsi` ogni banda combatte per sé, mentre `allies:Volpi against:Corvi + Orsi` è un due contro due.
        Una rotta toglie dal campo una banda, e vince l’ultima parte che resta. Altrimenti una delle parti indica chi ha vinto, o il pareggio. Le bande alleate vincono insieme.
    .rulings =
        Finché nessuno lo indica, la partita è senza risultato, e non è un pareggio.
        Un risultato contestato resta valido finché un GM non decide.
        Chi dà forfait perde, e una partita non giocata non dà esperienza.
    .command = `/battle end` accetta `winner` e `scenario`. `/battle join` fa entrare in una battaglia in corso, e con `/battle amend` un GM corregge un risultato.

topic-report = Resoconti di battaglia
    .rule =
        Inserisci in un solo modulo una partita giocata al tavolo, con una riga per ogni fatto:
        `Bruno da Rocco scarto 2`
        `Tano da Gigi risultato 5`
        `Pino da Ugo con picca dadi 4 2 5`
        `Guardia perde 12`
        `Vico, Meo assenti`
        `Lupi in rotta`
        `Corvi vincono`, `pareggio` o `Segugi danno forfait`
        `Scenario: Il ponte`
        `Corvi guadagnano 20 monete`, `Corvi trovano una spada`
        `Rocco guadagna 2 PE`, `Rocco avanzamento 4`
        `risultato` è quello finale, e `dadi` sono i dadi del tavolo per quella ferita. Se mancano entrambi, tiro io. Valgono anche le parole inglesi e tedesche. Per una partita senza perdite, scrivi `niente`.
    .rulings =
        Non tiro i dadi di inizio partita, né test di morale o di rotta: li hai già giocati al tavolo.
        Tutte le cadute contano prima dei tiri ferita, quindi due soldati possono abbattersi a vicenda.
        Se tra queste bande c’è una battaglia aperta, il resoconto conclude quella.
    .command = `/battle report` apre il modulo, e mostra un’anteprima prima di cambiare qualcosa.

topic-turns = Turni di campagna
    .rule = A ogni turno di campagna i convalescenti tirano per il sangue guasto e scontano una partita, e i prigionieri tentano la fuga.
    .rulings =
        Una battaglia vale un turno per le sue bande, ma non ancora per chi vi ha subito una ferita o la cattura.
        Un GM fa passare un turno per una banda, o per tutte quelle che non hanno combattuto dopo l’ultimo.
        Chi passa il proprio turno perde ogni occasione di tortura.
    .command = `/battle end` lo fa passare per chi ha combattuto, e `/campaign turn` per gli altri.

topic-experience = Esperienza
    .rule =
        Chi sopravvive a una battaglia ottiene 1 PE, più 1 per ogni nemico che abbatte.
        Ogni { $xp } PE ha un avanzamento, con un d6: 1 maestria (mischia o tiro), 2 forza, 3 difesa, 4 ferite, 5 coraggio, 6 abilità speciale.
        Se quel valore è già al massimale, è l’avversario a sceglierne un altro.
    .rulings =
        Sopravvive chi era in campo e non muore né si ritira: anche dopo una caduta, una rotta o una cattura.
        Ogni multiplo di { $xp } raggiunto dà un avanzamento. I PE importati o corretti a mano non ne danno.
        La maestria è al massimale solo quando lo sono sia mischia sia tiro.
        L’avversario sceglie solo tra gli avanzamenti possibili. Se non ne restano, l’avanzamento va perso.
        Chi è in prigionia avanza al suo ritorno, e un avanzamento in sospeso non blocca mai una battaglia.
    .command = `/battle end` la assegna, e `/todo` conserva le scelte.

topic-skills = Abilità speciali
    .rule = Con un 6 al tiro di avanzamento scegli una categoria, e un d4 decide l’abilità. Ognuna ha la sua pagina, come `/help topic:finta`.
    .rulings =
        Se esce un’abilità che ha già si tira di nuovo, dopo lo scambio tra Tiro rapido e Ricarica rapida.
        Una categoria che non ha più nulla da dare non viene proposta.
    .command = Gli avanzamenti arrivano con `/battle end`. `/warband edit` corregge `skills`.

help-skill =
    {""}**{ $skill }**: { $effect }.
    Si ottiene con { $die } sul d4 della categoria «{ choice }».
    { $skill_key ->
        [quick_shot] Chi ha un archibugio ottiene invece Ricarica rapida.
        [fast_reload] Chi non ha un archibugio ottiene invece Tiro rapido.
       *[other] {""}
    }
    .rulings =
        { $skill_key ->
            [aimed_blow] Si somma alle ferite di scarto, e l’avversario fa un unico spostamento.
            [die_hard] È l’ultimo spostamento, dopo l’eventuale secondo tiro e lo spostamento dell’avversario.
            [quick_shot] Conta avere l’archibugio nel momento in cui si ottiene l’abilità.
            [fast_reload] Conta avere l’archibugio nel momento in cui si ottiene l’abilità.
            [fearsome] Chi comanda ed è a contatto ha il −1 nel test di rotta, oltre a quello per le cicatrici.
            [haggler] Tira chiunque abbia questa abilità e sia in servizio e in libertà, anche se ha saltato la battaglia.
            [charismatic] Conta una volta per banda. Bisogna avere in cassa il costo intero, che non scende mai sotto 0.
            [dealer] Conta una volta per banda. Il tiro di rarità è 2d6, se non indichi altri dadi.
            [tactician] Conta una volta per banda, se chi la possiede è in servizio e in libertà.
           *[other] {""}
        }
    .command =
        { $skill_key ->
            [aimed_blow] `/injury` propone lo spostamento, se in `by` indichi chi la possiede.
            [die_hard] `/injury` propone lo spostamento.
            [athletic] Si gioca al tavolo. `/warband status` la mostra sulla sua scheda.
            [skirmisher] Si gioca al tavolo. `/warband status` la mostra sulla sua scheda.
            [swift] `/warband status` la mostra nel suo movimento.
            [fearsome] `/attack` la elenca, e `/rout fearsome:true` la applica.
            [haggler] `/battle end` tira il dado.
            [charismatic] `/warband recruit` tira il dado, se c’è un `cost`.
            [dealer] `/warband rarity` aggiunge il bonus.
            [tactician] `/battle start` tira il dado.
           *[other] `/attack` la elenca quando vale.
        }

topic-coins = Monete e deposito
    .rule = Le monete pagano reclute, equipaggiamento e riscatti. Chi mercanteggia ne guadagna, chi ha carisma ne risparmia, e chi traffica aiuta a trovare oggetti rari. Un regolamento può fissare prezzi, cassa iniziale, entrate e mantenimento.
    .rulings =
        Se il regolamento non ha un prezzo, lo indichi tu.
        Nel deposito c’è ciò che è stato comprato, donato, recuperato o tolto ai prigionieri.
        Un dono passa di mano solo quando è accettato.
        Un tiro di rarità è 2d6, se non indichi altri dadi.
    .command = `/warband buy`, `/warband sell`, `/warband give`, `/warband recruit` e `/warband rarity`. Per i GM: `/warband award`.

topic-league = Una lega
    .rule = Ogni partita con un risultato conta: 3 punti per la vittoria, 1 per il pareggio, se un GM non ne fissa altri. Una giornata abbina i vicini in classifica, senza rivincite finché si può.
    .rulings =
        A pari punti contano gli scontri diretti, poi le vittorie.
        Riposa l’ultima banda che non ha ancora riposato e il cui riposo non impone rivincite, e vale una vittoria.
        Per una banda senza partite in una giornata passa un turno di campagna.
        Se il regolamento non fissa un valore, è 5 per membro, più i PE.
        Quando una banda perde chi la guida, viene chiesto chi subentra.
    .command = `/league standings`, `/league pairings`, `/league export`, e `/warband sheet` per una pagina da stampare. GM: `/league round`, `/league swap`, `/league add`, `/league drop`, `/league end`.

## Using the bot

topic-deadlines = Scelte e scadenze
    .rule = Le regole danno ogni scelta a una parte: quella del soldato, o quella avversaria. Un GM, cioè chi può gestire il server o ha il ruolo GM della campagna, può rispondere per chiunque.
    .rulings =
        Una scelta aspetta per sempre, e io non la faccio mai al posto tuo.
        Qui la scadenza è di { $hours } { $hours ->
            [one] ora
           *[other] ore
        }, con un promemoria a metà.
        Dopo, chi aspetta può applicare la scelta predefinita indicata nel messaggio: tenere il tiro, non spostarlo, niente tortura, il primo avanzamento possibile, o ritirare l’offerta di riscatto.
    .command = `/todo` ha i tuoi pulsanti attivi. `/campaign settings` cambia la scadenza (`deadline`).

topic-undo = Annullare e correggere
    .rule = Ogni modifica è nel diario, e ognuna si può annullare da sola dopo un’anteprima.
    .rulings =
        È poi come se quella voce, con le sue scelte, non ci fosse mai stata.
        Se ne dipendono tiri, scelte o spese successive, si annullano solo insieme.
        Se sono stati tirati dadi serve il consenso di entrambe le parti o di un GM, e i dadi restano nel diario.
        Una correzione che cancella un tiro avvisa l’avversario.
    .command = `/undo who:…` o `/undo entry:…` la annulla, `/log` la mostra, e `/warband edit` corregge tutto il resto.

topic-odds = Probabilità
    .rule = Calcolo le probabilità con le stesse procedure che uso per tirare, per una truppa o un soldato salvati, oppure al volo. Sono esatte; se un tiro può richiederne sempre altri, la scheda indica il margine.
    .command = `/odds morale`, `/odds injury`, `/odds rout` e `/odds rally`.

topic-dice = Notazione dei dadi
    .rule =
        `d20`, `3d20`, `d%`, `1W+4`: dadi semplici; W da sola è un d6
        `d66`: due d6, letti come cifre
        `(2d6+3)*2`: calcoli
        `4d6kh3`, `4d6d1`: tieni i 3 più alti, scarta il più basso
        `1d20+5 con vantaggio`, `1d20 con svantaggio`: il migliore o il peggiore di due
        `3d6!`: dadi che esplodono
        `2d6ro1`, `2d6rr1`: ripeti gli 1 una volta, o finché non spariscono
        `10d6 4+`, `6d6>=5`: conta i successi
        `10d10s`: in ordine
        `6x 4d6kh3`, `1d20+5; 1d8+3`: più tiri
        `1d20+4 percezione`, `2d6 [fuoco]`: un’etichetta
        `14/12/13 abilità 8 +3`: prova di DSA 4.1, più difficile di 3
        `14/12/13 FW 8 -3`: prova di DSA 5, più difficile di 3
    .command = Tirali con `/roll`. Gli altri comandi accettano i dadi del tavolo in `rolled`.

topic-rosters = Liste e file
    .rule =
        Una lista è un file CSV, TSV o xlsx, o un testo incollato, in italiano, inglese o tedesco:
        `Bruno, sergente, spada, C3, PE 5`
        `Guardia, soldati, veterani, 50`
        In una tabella ai soldati basta la colonna `nome`; alle truppe servono `nome`, `tipo` e `numero`.
        I valori sono quelli attuali, quindi una lesione o un’abilità importata non cambia di nuovo il profilo.
        Una banda ha al massimo { $soldiers } soldati in servizio e { $troops } truppe.
    .command = `/warband import` ne legge una, e `/warband export` la scrive.

## The campaign's own rules

topic-rulebook = Regole della casa e altri giochi
    .rule =
        Un GM può cambiare qualsiasi riga, caratteristica, ruolo o numero, o portare tutto un altro gioco, con un solo file TOML. Poi lo seguono tutti i comandi, e anche queste pagine.
        Ciò che non posso applicare resta sulla scheda come nota, finché `/warband note` non la toglie.
    .rulings =
        Il diario resta com’era, e una scelta aperta si chiude con le regole con cui è iniziata.
        Una scelta offre solo ciò che è possibile. Un’opzione che si rivela troppo cara viene tolta.
        Dopo 100 tiri di seguito, decide un GM.
    .command = `/rulebook show` elenca le regole, `/rulebook roll` tira su qualsiasi tabella, `/rulebook export` dà il file e `/rulebook import` cambia le regole.
topic-campaign = La campagna
    .rule =
        Un server ha una sola campagna, finché un GM non ne dà una a un canale con `/campaign new`.
        `/warband status` mostra la situazione, `/warband history` e `/log` come ci si è arrivati, e `/campaign chronicle` racconta tutto in una cronaca da conservare.
        Le schede private sono nella tua lingua. Quelle pubbliche sono nella lingua della campagna, che si cambia con l’impostazione `language`.
        `/campaign export` crea un backup, e `/campaign import` lo ripristina. `/campaign move` porta una campagna in questo canale, e `/campaign delete` la elimina.
    .command = `/campaign settings` mostra le impostazioni, e un GM le cambia da lì.
topic-consent = Giocare con sconosciuti
    .rule =
        L’impostazione `consent` dice quanto ci si fida tra giocatori.
        {""}**Una volta**: la prima sfida, il primo resoconto o il primo tentativo di rincuorare aspetta l’altra parte. Il sì vale per entrambi, finché uno non lo revoca.
        {""}**Fiducia**: una battaglia o un resoconto vale subito.
        {""}**Chiedi prima**: aspetta il consenso dell’altra parte, come il punto per un nemico abbattuto fuori da una battaglia.
    .rulings =
        In ogni caso ricevi un avviso di ciò che altri hanno fatto alla tua banda.
        Una richiesta aspetta in `/todo`, e si può rifiutare.
    .command = Un GM sceglie con `/campaign settings`. `/undo` annulla ciò che non doveva succedere.
topic-privacy = Privacy
    .rule =
        Conservo il tuo ID Discord e il tuo nome se hai una banda, modifichi una campagna o lasci qualcosa in sospeso. Non leggo mai i messaggi.
        La cancellazione non si può annullare. Elimina anche le tue schede di eroi, e le tue bande restano di nessuno.
    .command = `/privacy` mostra che cosa conservo su di te in questo server, e su richiesta lo cancella.
help-house =
    .lacking = Il regolamento di questa campagna non lo usa.
    .command = Tutte le regole di questa campagna: `/rulebook show`.
    .more = …
    .morale = Una truppa fa un test per ogni evento: i dadi non devono superare il morale di tipo e qualità, e l’evento può facilitare o complicare il test. Se fallisce, decide lo scarto.
    .rout = Dopo un certo numero di perdite, una banda fa il test di rotta. Può anche ritirarsi in ogni momento.
    .captivity =
        Chi è in prigionia può tornare con un riscatto{ $torture ->
            [yes] , e alcuni ruoli rischiano la tortura
           *[no] {""}
        }.{ $escape ->
            [yes] {" "}A ogni turno di campagna tira un d6: con 1 muore, con 6 fugge senza equipaggiamento.
           *[no] {" "}Questo regolamento non prevede fughe.
        }
    .experience = Ogni ruolo ha i suoi PE e le sue soglie. Nessuna soglia dà due volte un avanzamento. Chi avanza su richiesta usa `/warband advance`.
    .skills =
        { $listed ->
            [yes] Scegli una lista: la riga dice se l’abilità si tira o si sceglie.
           *[no] Questo regolamento non elenca abilità, quindi scrivi tu un nome.
        }
    .roll = Chi cade tira sulla tabella del proprio ruolo: { $tables }.
    .sword = Con la spada, un { $reroll }+ su un d6 permette di ripetere il tiro.
    .mace = Dopo un colpo di mazza, con { $reroll }+ su un d6 l’avversario può far ripetere il tiro.
    .overkill = L’avversario può spostare il risultato fino al numero delle ferite di scarto.
    .order = Poi si applica la riga, con i suoi dadi, scelte e tiri successivi. La morte ferma tutto.
    .salvage =
        Equipaggiamento in caso di { $fate }: { $needs_given ->
            [yes] recuperato con { $needs }+ su un d6.
           *[no] perso.
        }
