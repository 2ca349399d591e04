### An enum's label has the id <enum>-<member>. Names must be ones that bot/text/terms.py reads.
###
### A name that a user gave has no known gender or number. It stands before a colon, after a
### preposition, or in quotes after its noun: die Bande „Wölfe“.

## Troops

kind-militia = Miliz
kind-soldiers = Soldaten
kind-mercenaries = Söldner
kind-fanatics = Fanatiker
kind-undead = Untote
quality-green = Greenhorns
quality-regular = regulär
quality-veteran = Veteranen
event-unseen = Angriff aus dem Verborgenen
event-undead = Angriff von Untoten
event-cavalry = Sturmangriff der Reiterei
event-half = Unter halber Stärke
event-quarter = Unter einem Viertel
event-surrounded = Eingekreist
event-demons = Dämonen
event-other = Etwas anderes
reaction-holds = standhaft
    .heading = STANDHAFT
    .roll = gelungen
reaction-surprised = überrascht
    .heading = ÜBERRASCHT
    .roll = überrascht
reaction-shocked = geschockt
    .heading = GESCHOCKT
    .roll = geschockt
reaction-panic = Panik
    .heading = PANIK
    .roll =
        Panik, { $count } { $count ->
            [one] flieht
           *[other] fliehen
        }
reaction-great_panic = große Panik
    .heading = GROSSE PANIK
    .roll =
        große Panik, { $count } { $count ->
            [one] flieht
           *[other] fliehen
        }
talent-warfare = Kriegskunst
talent-persuade = Überreden
talent-convert = Bekehren
verdict-success = Erfolg
verdict-failure = Fehlschlag
verdict-botch = Patzer

## Soldiers

role-leader = Anführer
role-sergeant = Feldwebel
role-soldier = Soldat
stat-melee = Nahkampf
stat-shooting = Fernkampf
stat-strength = Stärke
stat-defence = Verteidigung
stat-attacks = Attacken
stat-wounds = Wunden
stat-courage = Mut
stat-move = Bewegung
status-fit = einsatzbereit
status-recovering = in Genesung
status-captive = gefangen
status-dead = tot
status-retired = im Ruhestand
fate-free = frei
fate-captive = gefangen
    .heading = GEFANGEN
fate-retired = im Ruhestand
    .heading = RUHESTAND
    .ending = Das bedeutet den Ruhestand.
fate-dead = tot
    .heading = TOT
    .ending = Das bedeutet den Tod.
cause-advance = Steigerung
cause-edit = Korrektur
weapon-sword = Schwert
weapon-mace = Streitkolben
weapon-axe = Axt
weapon-halberd = Hellebarde
weapon-pike = Pike
weapon-two_handed = Zweihandwaffe
weapon-bow = Bogen
weapon-crossbow = Armbrust
weapon-arquebus = Arkebuse
weapon-other = andere Waffe
gear-shield = Schild
gear-horse = Pferd

## The injury table

injury-dead = Tot
    .effect = scheidet für immer aus
injury-multiple = Mehrere Verletzungen
    .effect = zwei weitere Würfe auf der Tabelle
injury-leg = Beinwunde
    .effect = Bewegung −2 cm
injury-arm = Armwunde
    .effect = verliert den Arm oder setzt ein Spiel aus, 50 zu 50
injury-chest = Brustwunde
    .effect = Verteidigung −1
injury-eye = Einäugig
    .effect = Fernkampf um 1 schlechter
injury-old_wound = Alte Kriegswunde
    .effect = W6 vor jedem Spiel, setzt bei einer 1 aus
injury-weakened = Geschwächt
    .effect = Stärke −1
injury-hand = Handwunde
    .effect = Nahkampf −1, Fernkampf um 1 schlechter
injury-deep_wound = Tiefe Wunde
    .effect = setzt W3 Spiele aus
injury-robbed = Ausgeraubt
    .effect = die ganze Ausrüstung ist weg
injury-hatred = Hass
    .effect = Mut +1; beim Sturm auf einen verhassten Gegner zählt in der ersten Runde der bessere von zwei Würfeln
injury-recovered = Vollständig genesen
    .effect = keine Folgen
injury-captured = Gefangen
    .effect = in Haft bis zum Freikauf oder Ausbruch
injury-hardened = Abgehärtet
    .effect = Mut +1
injury-scars = Grässliche Narben
    .effect = Gegner in Basekontakt haben Mut −1, außer sie tragen selbst solche Narben
injury-miracle = Wie durch ein Wunder
    .effect = überlebt ohne Folgen
injury-retired = Ruhestand
    .effect = verlässt die Bande für immer
injury-blood_poisoning = Blutvergiftung
    .effect = setzt W3 Spiele aus und stirbt in jedem bei einer 1 auf dem W6
injury-shaken_mind = Verstört
    .effect = Mut −1

## Advances and skills

advance-mastery = Meisterschaft
advance-strength = Stärke
advance-defence = Verteidigung
advance-wounds = Wunden
advance-courage = Mut
advance-skill = Fähigkeit
skill-aimed_blow = Gezielter Schlag
    .effect = darf den Verletzungswurf des Opfers um 1 verschieben
skill-seasoned_fighter = Erfahrener Kämpfer
    .effect = mehrere Gegner zugleich haben einen Kampfwürfel weniger
skill-weapon_master = Waffenmeister
    .effect = in der ersten Nahkampfrunde zählt der bessere von zwei Würfeln
skill-feint = Finte
    .effect = Rettungswurf 6+ im Nahkampf
skill-quick_shot = Schnellschuss
    .effect = schießt mit dem Bogen nach voller, mit der Armbrust nach halber Bewegung
skill-hawk_eye = Falkenauge
    .effect = Reichweite +6 cm
skill-marksman = Scharfschütze
    .effect = ignoriert Deckung durch Hindernisse
skill-fast_reload = Schnellladen
    .effect = feuert die Arkebuse im Stand jede Runde ab
skill-athletic = Athletisch
    .effect = darf beim Klettern und Springen neu würfeln; der zweite Wurf gilt
skill-skirmisher = Plänkler
    .effect = ignoriert schwieriges Gelände
skill-swift = Flink
    .effect = Bewegung +2 cm
skill-lightning_reflexes = Blitzreflexe
    .effect = Rettungswurf 6+ gegen Beschuss
skill-tough = Zäh
    .effect = Angreifer haben Stärke −1
skill-strong_arm = Starker Arm
    .effect = führt Schild und Zweihandwaffe zugleich
skill-fearsome = Furchteinflößend
    .effect = Figuren in Basekontakt haben Mut −1
skill-die_hard = Unverwüstlich
    .effect = darf den eigenen Verletzungswurf um 1 verschieben
skill-haggler = Feilscher
    .effect = +W4 Münzen nach jeder Schlacht
skill-charismatic = Charismatisch
    .effect = W6 bei jedem Anwerben, bei 4+ kostet es W3 weniger
skill-dealer = Schieber
    .effect = +1 auf Seltenheitswürfe
skill-tactician = Taktiker
    .effect = W6 vor dem Spiel, bei 4+ gibt es +1 auf den Wurf um den ersten Zug

## Battles

advantage-scenario = wählt das Szenario
advantage-deployment = lässt den Gegner zuerst alles aufstellen
advantage-first_turn = bestimmt, wer den ersten Zug hat
ending-fought = bis zum Ende gekämpft
    .against = Kampf gegen { $enemy }
ending-routed = geflohen
    .against = geflohen im Kampf gegen { $enemy }
ending-enemy_routed = siegreich
    .against = { $enemy } in die Flucht geschlagen
flight-failed = Die Mutprobe ist misslungen.
flight-choice = Die Bande flieht freiwillig.
flight-nobody_standing = Niemand steht mehr.
side-owner = Besitzer
side-opponent = Gegner
sort-warband = Bande
sort-troop = Trupp
sort-soldier = Soldat
# The answer to a question. Any other arrives in words.
choice =
    { $choice ->
        [keep] behalten
        [reroll] neu würfeln
        [torture] foltern
        [spare] verschonen
        [roll] Probe würfeln
        [flee] fliehen
        [confirm] annehmen
        [cancel] ablehnen
        [withdraw] zurückziehen
        [skip] überspringen
        [end] den Zug beenden
        [draw] unentschieden
        [mastery] Meisterschaft
        [melee] Nahkampf
        [shooting] Fernkampf
        [strength] Stärke
        [defence] Verteidigung
        [wounds] Wunden
        [courage] Mut
        [skill] Fähigkeit
        [speed] Tempo
        [physique] Körper
        [mind] Geist
       *[other] { $choice }
    }

## What a correction can change

detail-name = Name
detail-owner = gespielt von
detail-coins = Münzen
detail-stash = Lager
detail-routed = geflohen
detail-kind = Art
detail-quality = Qualität
detail-size = Größe
detail-role = Rolle
detail-xp = EP
detail-gear = Ausrüstung
detail-skills = Fähigkeiten
detail-injuries = Verletzungen
detail-status = Status
detail-captor = gefangen bei
detail-misses = auszusetzende Spiele
detail-standing = auf dem Feld

## Further details of a soldier

detail-notes = Notizen
detail-value = Wert
detail-profile = Profil

## Settings, and other choices of commands

unseen-undead-easier = um 4 erleichtert, wie gedruckt
unseen-undead-harder = um 4 erschwert
hero-bonus-stack = alle zählen
hero-bonus-best = nur der beste zählt
courage-test-two_d6 = 2W6 + Mut, gelingt ab 10
courage-test-d6 = W6, gelingt bis zum Mut-Wert
language-en = English
language-de = Deutsch
language-it = Italiano
card-language-server = Sprache des Servers
card-language-en = English
card-language-de = Deutsch
card-language-it = Italiano
rout-result-passed = Am Tisch gelungen
rout-result-failed = Am Tisch misslungen
rout-result-flee = Freiwillig fliehen
format-csv = CSV
format-json = JSON

## A rulebook's words

term-stat = Werte
term-role = Rollen
term-kind = Truppenarten
term-quality = Qualitäten
term-event = Moralereignisse
term-injury = Verletzungen
term-skill = Fähigkeiten
term-table = Tabellen
table-injury = Verletzungen
table-arm = Armwunde
table-advance = Steigerungen
error-not-in-rulebook = Das Regelwerk dieser Kampagne kennt keine { $term }. `/rulebook show` zeigt, was es enthält; die SL kann es ändern.
