### An enum's label has the id <enum>-<member>.
### Names of injuries, skills, gear, kinds and roles must be words that bot/text/terms.py reads.
### A name that a player gave has no known gender or number: put "la banda" or "la truppa" before
### it, or a colon after it, wherever a verb or an adjective would have to agree.

## Troops

kind-militia = miliziani
kind-soldiers = soldati
kind-mercenaries = mercenari
kind-fanatics = fanatici
kind-undead = non morti
quality-green = inesperti
quality-regular = regolari
quality-veteran = veterani
event-unseen = Nemici non visti
event-undead = Attacco di non morti
event-cavalry = Carica di cavalleria
event-half = Sotto la metà
event-quarter = Sotto un quarto
event-surrounded = Accerchiamento
event-demons = Demoni
event-other = Altro
reaction-holds = superato
    .heading = TEST SUPERATO
    .roll = superato
reaction-surprised = sorpresa
    .heading = SORPRESA
    .roll = sorpresa
reaction-shocked = shock
    .heading = SHOCK
    .roll = shock
reaction-panic = panico
    .heading = PANICO
    .roll = panico, { $count } in fuga
reaction-great_panic = grande panico
    .heading = GRANDE PANICO
    .roll = grande panico, { $count } in fuga
talent-warfare = Arte bellica
talent-persuade = Persuadere
talent-convert = Convertire
verdict-success = successo
verdict-failure = fallimento
verdict-botch = fallimento critico

## Soldiers

role-leader = capo
role-sergeant = sergente
role-soldier = soldato
stat-melee = mischia
stat-shooting = tiro
stat-strength = forza
stat-defence = difesa
stat-attacks = attacchi
stat-wounds = ferite
stat-courage = coraggio
stat-move = movimento
status-fit = in forze
status-recovering = convalescente
status-captive = in prigionia
status-dead = tra i caduti
status-retired = in congedo
fate-free = in libertà
fate-captive = in prigionia
    .heading = IN PRIGIONIA
fate-retired = in congedo
    .heading = SI RITIRA
    .ending = Si ritira.
fate-dead = tra i caduti
    .heading = MUORE
    .ending = Muore.
cause-advance = Avanzamento
cause-edit = Correzione
weapon-sword = spada
weapon-mace = mazza
weapon-axe = ascia
weapon-halberd = alabarda
weapon-pike = picca
weapon-two_handed = arma a due mani
weapon-bow = arco
weapon-crossbow = balestra
weapon-arquebus = archibugio
weapon-other = altra arma
gear-shield = scudo
gear-horse = cavallo

## The injury table

injury-dead = Morto
    .effect = la sua storia finisce qui
injury-multiple = Ferite multiple
    .effect = altri due tiri sulla tabella
injury-leg = Ferita alla gamba
    .effect = movimento −2 cm
injury-arm = Ferita al braccio
    .effect = perde il braccio o salta una partita, con pari probabilità
injury-chest = Ferita al petto
    .effect = difesa −1
injury-eye = Guercio
    .effect = tiro peggiore di 1
injury-old_wound = Vecchia ferita di guerra
    .effect = un d6 prima di ogni partita, e con 1 resta fuori
injury-weakened = Debilitato
    .effect = forza −1
injury-hand = Ferita alla mano
    .effect = mischia −1, tiro peggiore di 1
injury-deep_wound = Ferita profonda
    .effect = salta d3 partite
injury-robbed = Derubato
    .effect = perde tutto l’equipaggiamento
injury-hatred = Odio
    .effect = coraggio +1, e il migliore di due dadi al primo turno se carica chi odia
injury-recovered = Guarigione completa
    .effect = nessuna conseguenza
injury-captured = Catturato
    .effect = in mano al nemico fino al riscatto o alla fuga
injury-hardened = Temprato
    .effect = coraggio +1
injury-scars = Cicatrici orrende
    .effect = coraggio −1 ai nemici a contatto, se non le hanno anche loro
injury-miracle = Vivo per miracolo
    .effect = nessuna conseguenza
injury-retired = Ritirato
    .effect = lascia la banda per sempre
injury-blood_poisoning = Sangue guasto
    .effect = salta d3 partite; per ognuna un d6, e con 1 muore
injury-shaken_mind = Danno mentale
    .effect = coraggio −1

## Advances and skills

advance-mastery = maestria
advance-strength = forza
advance-defence = difesa
advance-wounds = ferite
advance-courage = coraggio
advance-skill = abilità speciale
skill-aimed_blow = Colpo mirato
    .effect = può spostare di 1 il tiro ferita della sua vittima
skill-seasoned_fighter = Guerriero esperto
    .effect = se i nemici sono più di uno, hanno un dado in meno per vincere
skill-weapon_master = Maestro d’armi
    .effect = il migliore di due dadi al primo turno di mischia
skill-feint = Finta
    .effect = salvezza 6+ in mischia
skill-quick_shot = Tiro rapido
    .effect = tira con l’arco dopo un movimento intero, con la balestra dopo mezzo
skill-hawk_eye = Occhio di falco
    .effect = gittata +6 cm
skill-marksman = Tiratore scelto
    .effect = gli ostacoli non danno difesa ai suoi bersagli
skill-fast_reload = Ricarica rapida
    .effect = se non si muove, un colpo di archibugio a ogni turno
skill-athletic = Atletico
    .effect = può ritentare scalate e salti; vale il secondo tiro
skill-skirmisher = Schermagliatore
    .effect = nessuna penalità su terreno accidentato
skill-swift = Veloce
    .effect = movimento +2 cm
skill-lightning_reflexes = Riflessi fulminei
    .effect = salvezza 6+ contro il tiro
skill-tough = Coriaceo
    .effect = gli attacchi che subisce hanno forza −1
skill-strong_arm = Forzuto
    .effect = usa lo scudo anche con un’arma a due mani
skill-fearsome = Fisico possente
    .effect = coraggio −1 ai modelli a contatto
skill-die_hard = Duro a morire
    .effect = può spostare di 1 il proprio tiro ferita
skill-haggler = Mercanteggiare
    .effect = +d4 monete dopo ogni battaglia
skill-charismatic = Carismatico
    .effect = un d6 a ogni ingaggio, e con 4+ il costo scende di d3
skill-dealer = Trafficante
    .effect = +1 ai tiri di rarità
skill-tactician = Tattico
    .effect = un d6 prima della partita, e con 4+ dà +1 al tiro per chi inizia

## Battles

advantage-scenario = sceglie lo scenario
advantage-deployment = fa schierare tutto al nemico per primo
advantage-first_turn = decide chi gioca il primo turno
ending-fought = combattuta fino in fondo
    .against = scontro con { $enemy }
ending-routed = in rotta
    .against = in rotta contro { $enemy }
ending-enemy_routed = vittoria
    .against = vittoria contro { $enemy }
flight-failed = Il test di coraggio è fallito.
flight-choice = Rotta volontaria.
flight-nobody_standing = Non resta nessuno in piedi.
side-owner = Proprietario
side-opponent = Avversario
sort-warband = banda
sort-troop = truppa
sort-soldier = soldato
# The answer to a question. Any other arrives in words.
choice =
    { $choice ->
        [keep] tenere il tiro
        [reroll] ripetere il tiro
        [torture] tortura
        [spare] niente tortura
        [roll] test di rotta
        [flee] rotta volontaria
        [confirm] accettare
        [cancel] rifiutare
        [withdraw] ritirare la proposta
        [skip] saltare
        [end] finire il turno
        [draw] pareggio
        [mastery] maestria
        [melee] mischia
        [shooting] tiro
        [strength] forza
        [defence] difesa
        [wounds] ferite
        [courage] coraggio
        [skill] abilità speciale
        [speed] velocità
        [physique] fisico
        [mind] mente
       *[other] { $choice }
    }

## What a correction can change

detail-name = nome
detail-owner = proprietà
detail-coins = monete
detail-stash = deposito
detail-routed = in rotta
detail-kind = tipo
detail-quality = qualità
detail-size = effettivi
detail-role = ruolo
detail-xp = PE
detail-gear = equipaggiamento
detail-skills = abilità
detail-injuries = lesioni
detail-status = stato
detail-captor = in mano a
detail-misses = partite da saltare
detail-standing = in campo

## Further details of a soldier

detail-notes = note
detail-value = valore
detail-profile = profilo

## Settings, and other choices of commands

unseen-undead-easier = più facile di 4, come da testo
unseen-undead-harder = più difficile di 4
hero-bonus-stack = si sommano
hero-bonus-best = conta solo il migliore
courage-test-two_d6 = 2d6 + coraggio, riesce con 10 o più
courage-test-d6 = d6, riesce se non supera il coraggio
language-en = English
language-de = Deutsch
language-it = Italiano
card-language-server = La lingua del server
card-language-en = English
card-language-de = Deutsch
card-language-it = Italiano
rout-result-passed = Superato al tavolo
rout-result-failed = Fallito al tavolo
rout-result-flee = Rotta volontaria
format-csv = CSV
format-json = JSON

## A rulebook's words

term-stat = caratteristiche
term-role = ruoli
term-kind = tipi di truppa
term-quality = qualità
term-event = eventi di morale
term-injury = lesioni
term-skill = abilità
term-table = tabelle
table-injury = Lesioni
table-arm = Ferita al braccio
table-advance = Avanzamenti
error-not-in-rulebook = Il regolamento di questa campagna non prevede { $term }. `/rulebook show` mostra che cosa contiene, e un GM può cambiarlo.
