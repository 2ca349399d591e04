### An enum's label has the id <enum>-<member>.

## Troops

kind-militia = militia
kind-soldiers = soldiers
kind-mercenaries = mercenaries
kind-fanatics = fanatics
kind-undead = undead
quality-green = green
quality-regular = regular
quality-veteran = veteran
event-unseen = Unseen attackers
event-undead = Attacked by undead
event-cavalry = Cavalry charge
event-half = Below half strength
event-quarter = Below a quarter
event-surrounded = Surrounded
event-demons = Demons
event-other = Something else
reaction-holds = held
    .heading = HOLDS
    .roll = holds
reaction-surprised = surprised
    .heading = SURPRISED
    .roll = surprised
reaction-shocked = shocked
    .heading = SHOCKED
    .roll = shocked
reaction-panic = panic
    .heading = PANIC
    .roll =
        panic, { $count } { $count ->
            [one] flees
           *[other] flee
        }
reaction-great_panic = great panic
    .heading = GREAT PANIC
    .roll =
        great panic, { $count } { $count ->
            [one] flees
           *[other] flee
        }
talent-warfare = Warfare
talent-persuade = Persuade
talent-convert = Convert
verdict-success = success
verdict-failure = failure
verdict-botch = botch

## Soldiers

role-leader = leader
role-sergeant = sergeant
role-soldier = soldier
stat-melee = melee
stat-shooting = shooting
stat-strength = strength
stat-defence = defence
stat-attacks = attacks
stat-wounds = wounds
stat-courage = courage
stat-move = move
status-fit = fit
status-recovering = recovering
status-captive = captive
status-dead = dead
status-retired = retired
fate-free = free
fate-captive = captive
    .heading = CAPTURED
fate-retired = retired
    .heading = RETIRES
    .ending = That means retirement.
fate-dead = dead
    .heading = DEAD
    .ending = That means death.
cause-advance = Advance
cause-edit = Correction
weapon-sword = sword
weapon-mace = mace
weapon-axe = axe
weapon-halberd = halberd
weapon-pike = pike
weapon-two_handed = two-handed weapon
weapon-bow = bow
weapon-crossbow = crossbow
weapon-arquebus = arquebus
weapon-other = other weapon
gear-shield = shield
gear-horse = horse

## The injury table

injury-dead = Dead
    .effect = out of the game for good
injury-multiple = Multiple wounds
    .effect = two more rolls on the table
injury-leg = Leg wound
    .effect = move −2 cm
injury-arm = Arm wound
    .effect = loses the arm or misses a game, even odds
injury-chest = Chest wound
    .effect = defence −1
injury-eye = Lost eye
    .effect = shooting 1 worse
injury-old_wound = Old wound
    .effect = a d6 before every game, sitting it out on a 1
injury-weakened = Weakened
    .effect = strength −1
injury-hand = Hand wound
    .effect = melee −1, shooting 1 worse
injury-deep_wound = Deep wound
    .effect = misses d3 games
injury-robbed = Robbed
    .effect = all gear is lost
injury-hatred = Hatred
    .effect = courage +1, and the best of two dice in the first round when charging a hated foe
injury-recovered = Full recovery
    .effect = no harm done
injury-captured = Captured
    .effect = held until ransom or escape
injury-hardened = Hardened
    .effect = courage +1
injury-scars = Horrible scars
    .effect = enemies in base contact have courage −1, unless scarred too
injury-miracle = Alive by a miracle
    .effect = no harm done
injury-retired = Retires
    .effect = leaves the warband for good
injury-blood_poisoning = Blood poisoning
    .effect = misses d3 games, and dies on a 1 on a d6 in each of them
injury-shaken_mind = Shaken mind
    .effect = courage −1

## Advances and skills

advance-mastery = mastery
advance-strength = strength
advance-defence = defence
advance-wounds = wounds
advance-courage = courage
advance-skill = a skill
skill-aimed_blow = Aimed blow
    .effect = may shift a victim's injury roll by 1
skill-seasoned_fighter = Seasoned fighter
    .effect = several enemies at once roll one die less to win
skill-weapon_master = Weapon master
    .effect = best of two dice in the first round of a melee
skill-feint = Feint
    .effect = 6+ save in melee
skill-quick_shot = Quick shot
    .effect = shoots a bow after a full move, a crossbow after half a move
skill-hawk_eye = Hawk eye
    .effect = range +6 cm
skill-marksman = Marksman
    .effect = ignores defence from obstacles
skill-fast_reload = Fast reload
    .effect = fires the arquebus every turn when standing still
skill-athletic = Athletic
    .effect = may re-roll climbs and jumps; the second result stands
skill-skirmisher = Skirmisher
    .effect = ignores rough ground
skill-swift = Swift
    .effect = move +2 cm
skill-lightning_reflexes = Lightning reflexes
    .effect = 6+ save against shooting
skill-tough = Tough
    .effect = attackers have strength −1
skill-strong_arm = Strong arm
    .effect = uses a shield with a two-handed weapon
skill-fearsome = Fearsome
    .effect = models in base contact have courage −1
skill-die_hard = Die hard
    .effect = the owner may shift this soldier's injury roll by 1
skill-haggler = Haggler
    .effect = +d4 coins after every battle
skill-charismatic = Charismatic
    .effect = a d6 at each hiring, and on 4+ it costs d3 less
skill-dealer = Dealer
    .effect = +1 on rarity rolls
skill-tactician = Tactician
    .effect = a d6 before the game, and on 4+ gives +1 on the roll for who starts

## Battles

advantage-scenario = picks the scenario
advantage-deployment = makes the enemy deploy everything first
advantage-first_turn = picks who has the first turn
ending-fought = fought to the end
    .against = fought { $enemy }
ending-routed = routed
    .against = routed by { $enemy }
ending-enemy_routed = victorious
    .against = put { $enemy } to flight
flight-failed = The leader's nerve has failed.
flight-choice = It flees by choice.
flight-nobody_standing = Nobody is left standing.
side-owner = Owner
side-opponent = Opponent
sort-warband = warband
sort-troop = troop
sort-soldier = soldier
# The answer to a question. Any other arrives in words.
choice =
    { $choice ->
        [keep] keep
        [reroll] re-roll
        [torture] torture
        [spare] spare
        [roll] roll the test
        [flee] flee
        [confirm] accept
        [cancel] decline
        [withdraw] withdraw it
        [skip] skip it
        [end] end the turn
        [draw] a draw
        [mastery] mastery
        [melee] melee
        [shooting] shooting
        [strength] strength
        [defence] defence
        [wounds] wounds
        [courage] courage
        [skill] a skill
        [speed] speed
        [physique] physique
        [mind] mind
       *[other] { $choice }
    }

## What a correction can change

detail-name = name
detail-owner = owner
detail-coins = coins
detail-stash = stash
detail-routed = routed
detail-kind = kind
detail-quality = quality
detail-size = size
detail-role = role
detail-xp = XP
detail-gear = gear
detail-skills = skills
detail-injuries = injuries
detail-status = status
detail-captor = captor
detail-misses = games to miss
detail-standing = on the field

## Further details of a soldier (/help injury_table)

detail-notes = notes
detail-value = worth
detail-profile = profile

## Settings, and other choices of commands

unseen-undead-easier = 4 easier, as printed
unseen-undead-harder = 4 harder
hero-bonus-stack = they add up
hero-bonus-best = only the best counts
courage-test-two_d6 = 2d6 + courage, 10 or more passes
courage-test-d6 = d6, at or under courage passes
language-en = English
language-de = Deutsch
language-it = Italiano
card-language-server = The server's language
card-language-en = English
card-language-de = Deutsch
card-language-it = Italiano
rout-result-passed = Passed at the table
rout-result-failed = Failed at the table
rout-result-flee = Flee by choice
format-csv = CSV
format-json = JSON

## A rulebook's words (/help rulebook)

term-stat = stats
term-role = roles
term-kind = kinds of troop
term-quality = qualities
term-event = morale events
term-injury = injuries
term-skill = skills
term-table = tables
table-injury = Injuries
table-arm = Arm wound
table-advance = Advances
error-not-in-rulebook = This campaign's rulebook has no { $term }. `/rulebook show` lists what it has, and a GM can change it.
