error-too-many-skills = Mehr als { $limit } Fähigkeiten gehen nicht. Entferne zuerst eine, mit `skills:-…`.

## What a row did

did =
    .heading =
        { $id ->
           *[other] { $name }
        }
    .misses =
        setzt { $games } { $games ->
            [one] Spiel
           *[other] Spiele
        } aus
    .poisoned = { did.misses }. W6 pro Spiel: Eine 1 bedeutet den Tod
    .amputated =
        der { $side ->
            [right] rechte
           *[left] linke
        } Arm wird amputiert; keine Zweihand- oder Fernwaffen
    .hatred = hasst { $whom } (beim Anstürmen zählt in der ersten Runde der bessere von zwei Würfeln)
    .foe-of = { $soldier } (Bande „{ $warband }“)
    .rolls =
        { $rolls ->
            [one] ein weiterer Wurf
           *[other] { $rolls } weitere Würfe
        }
    .outranked =
        { $captive ->
            [yes] keine Gefangenschaft
           *[no] kein Ruhestand
        }, denn das schlimmere Ende zählt
    .unnamed-skill = eine Fähigkeit, einzutragen mit `/warband edit skills:+…`
    .passing-wound = Vorübergehende Wunde
    .gear-lost = Ausrüstung verloren: { $gear }.
    .overkill-unused =
        Overkill { $overkill } zählt nicht: { $given ->
            [yes] Die Angabe `row` ist endgültig.
           *[no] Dieses Regelwerk kennt keinen.
        }
void-ignored = gilt hier nicht und wird neu gewürfelt
void-limit = kam schon zu oft
void-maxed = hier ist nichts mehr zu holen
void-unpaid = nicht bezahlbar
void-endless = Nach 100 Würfen abgebrochen.
draw-subject = { $name }, { $table }
draw-for-warband = Für eine ganze Bande werden nur Münzen verbucht.
fact-earned-nothing = { $who } war nicht auf dem Feld und bekommt dafür nichts.
quick-table = Nichts gespeichert. Mit `who` wirkt der Wurf auf eine Figur.
xp-alone = EP { $xp }
section-notes = NOTIZEN
sheet-may-advance = Steigern: `/warband advance`.
detail-notes = Notizen
detail-value = Wert
detail-profile = Profil

## Choices in a row

row-question =
    .choose = { $decider }: Wähle für { $subject }
    .skill_pick = { $decider }: Welche Fähigkeit für { $subject }?
    .skill_name = { $decider }: Nenne eine Fähigkeit für { $subject }
    .endless = Die Würfe für { $subject } nehmen kein Ende
    .advances_endless = Die Steigerungen für { $subject } nehmen kein Ende
button-row-answer =
    { $choice ->
        [write] Namen eingeben
        [blank] Später benennen
        [keep] Bisheriges behalten
        [drop] Alles verwerfen
        [confirm] Weiter
       *[cancel] Den Rest verwerfen
    }
choice-row = Ergebnis { $row }
stakes-shifted =
    ⚠ Danach verschiebt { $opponent } um bis zu { $reach }.{ $death_given ->
        [yes] {" "}Von { $row } aus reicht das bis { $death }.
       *[no] {""}
    }
stakes-maxed =
    Dieser Wert ist schon am Maximum, also { $opponent ->
        [yes] wählt die Gegenseite etwas anderes.
       *[no] wähle etwas anderes.
    }
stakes-list =
    { $how ->
        [pick] Wähle eine Art und dann die Fähigkeit.
       *[random]
            Wähle eine Art, dann bestimmt ein { $sides ->
                [0] Würfel
               *[other] W{ $sides }
            } die Fähigkeit.
    }
stakes-skill-name = Dieses Regelwerk listet keine Fähigkeiten, also gilt jeder Name.
stakes-purse = In der Kasse: { $coins } { $money }.
stakes-xp = Verfügbare EP: { $xp }.
stakes-endless = Nach 100 Würfen verlangen die Tabellen immer noch weitere. `/rulebook show` hilft, die Schleife zu finden.
stakes-advances-endless = Nach 100 Würfen warten immer noch Steigerungen. Vielleicht bringt eine Steigerung die EP für die nächste.
skill-form =
    .title = Eine neue Fähigkeit
    .label = Ihr Name
    .placeholder = Waffenmeister
odds-rows-assumed =
    { $chosen ->
        [yes] Bei einer Wahl innerhalb eines Eintrags zählt die erste, die möglich ist.{" "}
       *[no] {""}
    }{ $noted ->
        [yes] Notizen gelten nicht als Schaden.
       *[no] {""}
    }
odds-too-long = ⚠ Jedem Folgewurf nachzugehen, würde zu lange dauern. Jede Zahl kann um bis zu { $bound } Punkte abweichen.

## Commands and refusals

command-rulebook-roll = Auf einer beliebigen Tabelle des Regelwerks würfeln
    .table = Welche Tabelle
    .who = Wirkt auf diese Figur, oder auf die Münzen dieser Bande
    .rolled = Würfel vom Spieltisch, der Reihe nach. Ein W66 sind zwei: 3 5
command-warband-advance = Steigern, wenn die Rolle auf Wunsch steigert
    .who = Die Figur
    .rolled = Würfel vom Spieltisch, der Reihe nach
error-no-injury-table = In diesem Regelwerk hat die Rolle { $role } keine Verletzungstabelle. `/injury who:…` zählt den Verlust trotzdem, ohne `row`.
error-not-a-result = Auf dieser Tabelle kann keine { $row } fallen. `/rulebook show` zeigt die Einträge.
error-no-such-stat = { $stat } gibt es in diesem Regelwerk nicht. Seine eigenen Werte gehören in `profile`.
error-no-weapon-rules = Dieses Regelwerk nutzt die Waffenregeln nicht, also gibt es nichts zu berechnen. Geht jemand zu Boden: `/injury`.
error-never-advances = In diesem Regelwerk hat die Rolle { $role } keine Steigerungstabelle. `/warband edit` ändert ein Profil von Hand.
error-advances-by-experience =
    { $soldier } ({ $role }) steigert von selbst, durch Erfahrung{ $at_given ->
        [yes] : das nächste Mal bei { $at } EP.
       *[no] , und hat die letzte Stufe hinter sich.
    } Wartende Steigerungen stehen in `/todo`.
error-advance-waits = { $soldier } kann jetzt nicht steigern: in Gefangenschaft, oder ein anderer Wurf ist noch offen. Siehe `/todo`.
error-no-advance-open = Mit { $xp } EP und den vorhandenen Münzen steht { $soldier } keine Steigerung offen. `/rulebook show` zeigt die Tabelle und ihre Kosten.
error-draw-for-captive = { $soldier } ist in Gefangenschaft. Würfle ohne `who`, oder warte auf Lösegeld oder Ausbruch.
error-draw-open = Ein Wurf für { $name } wartet noch auf eine Entscheidung. Triff sie zuerst, in `/todo`.
choice-place = Möglichkeit { $row }
fact-draw-begun = Ein Wurf für { $who } verlangt eine Entscheidung.
fact-advance-begun = { $who } steht vor einer Steigerung.
