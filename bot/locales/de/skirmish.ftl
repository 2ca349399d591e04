## Commands

command-injury = Ein Soldat geht zu Boden: Verletzung auswürfeln. Geht auch ohne Vorbereitung
    .who = Der Soldat am Boden. Leer: Schnellwurf
    .row = Ein Endergebnis vom Tisch, 1 bis 20
    .later = Verlust jetzt zählen, Verletzung nach der Schlacht würfeln
command-rout = Fällige Fluchtprobe würfeln oder fliehen. Geht auch ohne Vorbereitung
    .who = Die Bande. Leer: Schnellwurf
    .result = Ein Ergebnis vom Tisch, oder freiwillige Flucht
command-attack = Im Fernspiel einen Kampf würfeln. Am Tisch alle Modifikatoren zeigen
    .by = Wer angreift. Im Nahkampf eines Fernspiels auch mehrere: Ugo, Vico
    .cover = Im Fernspiel: Das Ziel des Schusses ist in Deckung
    .target = Das Ziel. Mit der Axt gegen mehrere Schilde: das gewählte
    .charge = Der Angriff ist ein Ansturm
command-warband-ransom = Lösegeld bieten oder fordern
    .who = Wer gefangen ist
    .coins = Die Summe. 0 ist eine Freilassung
command-warband-advance = Steigern, wenn die Rolle auf Wunsch steigert
    .who = Die Figur
    .rolled = Würfel vom Spieltisch, der Reihe nach

## Attacks

button-save = Rettungswurf 6+ würfeln
attack-heading =
    { $by } greift { $target } an{ $weapon_key ->
        [other] {""}
       *[known] {" "}({ $weapon })
    }
attack-values =
    { $shot ->
        [yes] Fernkampf { $mastery }+
       *[no] Nahkampf { $mastery }
    } · **Stärke { $strength }**{ $modified ->
        [yes] {" "}(sonst { $own })
       *[no] {""}
    } gegen Verteidigung { $defence }
attack-wounds = Wunden +{ $count } gegen Reiter.
attack-axe =
    Axt 🎲 { $die }: { $breaks ->
        [yes] **Der Schild von { $target } bricht** und fehlt für den Rest der Schlacht.
       *[no] Der Schild von { $target } hält.
    }
    Bei mehreren Schilden wählt die angreifende Seite: Wer ihn trägt, gehört in `target`.
attack-save = { $target } hat einen Rettungswurf 6+ ({ $skill }).
attack-next = Würfelt den Kampf am Tisch aus. Geht jemand zu Boden: `/injury`.
moving-skill = { $skill } ({ $soldiers }): { $effect }.
ban-one_arm = Nicht erlaubt: Mit einem Arm kann { $soldier } keine Zweihand- oder Fernwaffe führen.
ban-cannot_shoot = Nicht erlaubt: Mit Fernkampf schlechter als 6+ kann { $soldier } nicht schießen.
point-not_carried = ⚠ Nicht in der Ausrüstung von { $soldier }: { $weapon }.
point-cavalry =
    { $soldier } ist beritten: Die { $weapon } gibt Stärke { $weapon_key ->
        [pike] +2
       *[halberd] +1
    }.
point-tough = { $soldier } ist zäh: Stärke −1.
point-hatred = { $soldier } stürmt voller Hass an: In der ersten Runde zählt der bessere von zwei Würfeln.
point-hatred_if_charging = { $soldier } hasst diesen Gegner: Nur nach dem Anstürmen zählt in der ersten Runde der bessere von zwei Würfeln.
point-hatred_unknown = { $soldier } hasst einen ungenannten Gegner. Ist es dieser, zählt nach dem Anstürmen in der ersten Runde der bessere von zwei Würfeln.
point-weapon_master = { $soldier } hat „Waffenmeister“: In der ersten Runde zählt der bessere von zwei Würfeln.
point-seasoned_fighter = { $soldier } hat „Erfahrener Kämpfer“: Mehrere Gegner zugleich haben einen Würfel weniger.
point-scared_by_scars = { $soldier } blickt auf grässliche Narben: Mut −1, solange der Kontakt besteht.
point-scared_by_size = { $soldier } hat einen furchteinflößenden Gegner: Mut −1, solange der Kontakt besteht.
point-left_handed = { $soldier } kämpft mit links. Die −2 steckt schon im Nahkampfwert.
point-no_shield = { $soldier } kann den Schild nicht mit einer Zweihandwaffe führen.
point-one_hand = { $soldier } hat nur eine Hand und kann zur Waffe keinen Schild führen.
point-strong_arm = { $soldier } hat einen starken Arm und führt Schild und Zweihandwaffe zugleich.
point-pole_and_shield = { $soldier } darf den Schild mit der Stangenwaffe führen.
point-shield_broken = Der Schild von { $soldier } ist zerbrochen.
point-quick_bow = Schnellschuss: { $soldier } darf nach voller Bewegung schießen.
point-quick_crossbow = Schnellschuss: { $soldier } darf nach halber Bewegung schießen.
point-fast_reload = Schnellladen: { $soldier } feuert im Stand jede Runde.
point-hawk_eye = Falkenauge: { $soldier } hat Reichweite +6 cm.
point-marksman = Scharfschütze: { $soldier } ignoriert Deckung durch Hindernisse.

## Injuries

injury-heading = { $soldier }: { $result }
mark =
    { $rolled ->
        [yes] 🎲{" "}
       *[no] {""}
    }**{ $row } { $injury }**: { $effect }
mark-captured =
    in der Hand { $captor_given ->
        [yes] der Bande „{ $captor }“
       *[no] des Gegners
    }
mark-deadly = unter der Folter bedeutet das den Tod
hates-everyone = alle
hates-that-warband = die angreifende Bande
at-zero = { $stat } auf 0 gesunken. { $ending }
no-arm-left = Beide Arme sind verloren. Das bedeutet den Ruhestand.
misses-overlap = Die Pausen überschneiden sich. Auszusetzende Spiele: { $games }.
captive-next =
    { $escapes ->
        [yes] Jede Kampagnenrunde bringt einen Ausbruchsversuch.{" "}
       *[no] {""}
    }Freikaufen: `/warband ransom`.
salvage =
    Ausrüstung 🎲 { $die }, nötig { $needs }+: { $recovered ->
        [yes] geborgen{ $gear_count ->
            [0] {""}
           *[other] , kommt ins Lager ({ $gear })
        }
       *[no] verloren{ $gear_count ->
            [0] {""}
           *[other] {" "}({ $gear })
        }
    }.
trail-roll =
    { $again ->
        [yes] Neuer Wurf
       *[no] Wurf
    } 🎲 { $row }: { $injury }
trail-weapon =
    { $weapon_key ->
        [sword] Schwert
       *[mace] Streitkolben
    } 🎲 { $die }: { $may ->
        [yes] erlaubt einen neuen Wurf, der dann gilt
       *[no] kein neuer Wurf
    }
trail-kept = Der Wurf bleibt.
trail-shift =
    { $own ->
        [yes] Unverwüstlich:
       *[no] Die Gegenseite
    } { $moved ->
        [yes] verschiebt auf { $row }: { $injury }
       *[no] bleibt bei { $row }
    }
wound-amputated =
    { $side ->
        [right] Rechter
       *[left] Linker
    } Arm verloren
wound-hatred = Hass auf { $whom }
wound-captured = Gefangen ({ $captor })
wound-arm-effect =
    { $side ->
        [right] keine Zweihand- oder Fernwaffen; Nahkampf −2 für den Kampf mit links
        [left] keine Zweihand- oder Fernwaffen
       *[healed] der Arm ist gerettet
    }
wound-poison-effect =
    noch { $turns } { $turns ->
        [one] Kampagnenrunde
       *[other] Kampagnenrunden
    } lang bedeutet eine 1 auf dem W6 den Tod
convalesced =
    { $soldier }{ $dice_given ->
        [yes] , Blutvergiftung 🎲 { $dice }
       *[no] {""}
    }: { $died ->
        [yes] **stirbt**
       *[no]
            { $misses ->
                [0] genesen
                [one] setzt noch 1 Spiel aus
               *[other] setzt noch { $misses } Spiele aus
            }
    }.

## Torture

torture-heading =
    { $soldier } { $talked ->
        [yes] redet
       *[no] stirbt unter der Folter
    }
torture-roll =
    Folter 🎲 { $die }: { $talked ->
        [no] hat nichts verraten.
       *[yes]
            { $resisted ->
                [yes] hält lange stand und wird verletzt.
               *[no] gibt unverletzt nach.
            }
    }
torture-gain =
    Information 🎲 { $die }, fürs nächste Spiel gegeneinander: { $captor_given ->
        [yes] Die Bande „{ $captor }“
       *[no] Die folternde Bande
    } { $advantage }.
torture-survived = Die Gefangenschaft dauert an.

## Rout tests

rout-heading = { $warband }: STANDHAFT
rout-entered =
    ✋ Fluchtprobe am Tisch: { $passed ->
        [yes] gelungen
       *[no] misslungen
    }.
rout-next =
    { $owed ->
        [yes] Die Bande ist angeschlagen: Jeder weitere Verlust verlangt eine neue Probe.
       *[no] Weitere Proben würfelst du mit `/rout`, wann immer eure Regeln sie verlangen.
    }
routed-heading = { $warband }: AUF DER FLUCHT
routed-next =
    Letzte Hiebe: Wer aus dem Nahkampf flieht, wird automatisch getroffen.{ $saved ->
        [yes] {" "}{ $goes_on ->
            [yes] Trag mit `/injury` ein, wer zu Boden geht.
           *[no] Trag mit `/injury` ein, wer zu Boden geht, und beende dann die Schlacht.
        }
       *[no] {""}
    }
courage-value = Mut { $courage }
courage-scars = −1 für Narben
courage-fearsome = −1 für einen furchteinflößenden Gegner
courage-roll =
    🎲 { $dice }, nötig: { $at_most ->
        [yes] höchstens
       *[no] mindestens
    } { $target }

## Advances

advance-heading = { $soldier } steigert: { $result }
advance-roll =
    Steigerung 🎲 { $die }{ $advance_given ->
        [yes] : { $advance }
       *[no] {""}
    }
advance-brief = **{ $heading }** (🎲 { $die })
experience-shared = +{ $points } EP: { $totals }
advance-skill-roll = Fähigkeit 🎲 { $dice }: { $effect }
advance-lapsed = nichts mehr zu verbessern

## Quick rolls

quick-injury =
    Schnellwurf, nichts gespeichert. Annahme: ein unverletzter Soldat mit Standardprofil ({ $profile }).
    Zum Speichern: `/warband create`, `/warband recruit`, dann `/injury who:…`.
quick-rout =
    Schnellwurf, nichts gespeichert.{ $assumed ->
        [yes] {" "}Annahme: { $value }.
       *[no] {""}
    }
    Zum Speichern: `/warband create`, `/warband recruit`, dann `/rout who:…`.
quick-both-sides = Schnellwurf: Wer gewürfelt hat, entscheidet für beide Seiten.

## Routs: the outcome

routed =
    { $army ->
        [yes] Das Heer räumt das Feld.
       *[no] { $flight }
    } { $goes_on ->
        [yes] Die anderen kämpfen weiter.
       *[no] { $army ->
            [yes] Die Schlacht ist vorbei.
           *[no] Das Spiel ist aus.
        }
    }
rout-failed = { $warband }: PROBE MISSLUNGEN
rout-standing = { $count } noch auf den Beinen
routed-army-next = Verluste auf dem Rückzug trägst du mit `lost` in `/morale` ein. `/battle end` beendet die Schlacht.
status-lost = { $losses } von { $fielded } verloren
stakes-enemy = Der Wurf für { $soldier } bringt dem Feind eine Wahl, eine Gefangennahme oder Hass ein, doch wer angriff, ist nicht bekannt. Die Würfel bleiben.
error-rout-needs-standing = Dieses Regelwerk würfelt gegen die Zahl derer, die noch stehen. Nenne die Bande in `who` oder die Zahl in `courage`.

## Facts: in a battle

fact-deserted = { $who } desertiert unverletzt.
fact-fell =
    { $by_given ->
        [yes] Niedergestreckt durch { $by } ·{" "}
       *[no] {""}
    }{ $losses } von { $fielded } verloren{ $later ->
        [yes] . Die Verletzung wird nach der Schlacht ausgewürfelt.
       *[no] {""}
    }
    .heading = { $who } ist außer Gefecht
fact-save-rolled = { $skill } 🎲 { $die }, nötig 6
    .heading =
        { $who }: { $saved ->
            [yes] gerettet
           *[no] nicht gerettet
        }

## Facts: captives

fact-torture-lapsed = Jetzt ist es zu spät, { $who } zu foltern.
fact-escape-tried =
    { $who } versucht auszubrechen 🎲 { $die }: { $fate_key ->
        [dead] **stirbt dabei**
        [free] **ist zurück**, ohne Ausrüstung
       *[captive] bleibt gefangen
    }.
fact-gear-seized =
    Die Ausrüstung von { $who } geht an { $captor_given ->
        [yes] { $captor }
       *[no] den Gegner
    }: { $gear }.
fact-ransom-offered = Das Angebot: { $coins ->
        [0] Freilassung ohne Lösegeld
        [one] { $money_given ->
            [yes] 1 { $money }
           *[no] 1 Münze
        }
       *[other] { $coins } { $money_given ->
            [yes] { $money }
           *[no] Münzen
        }
    }.
    .heading = Lösegeld für { $who }
fact-ransomed =
    { $coins ->
        [0] Frei ohne Lösegeld.
       *[other]
            { money } an { $captor_given ->
                [yes] { $captor }
               *[no] den Gegner
            }: { $coins }.
    }
    .heading = { $who } ist zurück, samt Ausrüstung

## Tables and advances

error-too-many-skills = Mehr als { $limit } Fähigkeiten gehen nicht. Entferne zuerst eine, mit `skills:-…`.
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

## Refusals: soldiers

error-soldier-gone = { $soldier } ist { $fate }. Stimmt das nicht, nimm `/undo` oder `/warband edit`.
error-cannot-fight = { $soldier } ist { $status } und nicht auf dem Feld. Für eine Verletzung nimm trotzdem `/warband edit` mit `injure`.
error-already-fell = { $soldier } ist in dieser Schlacht schon zu Boden gegangen, und das geht nur einmal. Ist das ein neues Spiel, beende erst die alte Schlacht und wiederhole dann den Befehl.
error-already-deserted = { $soldier } ist desertiert und hat diese Schlacht unverletzt verlassen. Ist das ein neues Spiel, beende erst die alte Schlacht und wiederhole dann den Befehl.
error-not-fielded = { $soldier } ist in dieser Schlacht nicht angetreten. Ist das ein neues Spiel, beende erst die alte Schlacht. Stimmt das nicht, nimm `/warband edit` mit `standing`.
error-felled-by-himself = { $soldier } kann sich nicht selbst niederstrecken. Nenne in `by`, wer zuschlug, oder lass es weg.
error-attacks-himself = { $soldier } kann sich nicht selbst angreifen. Wähle ein anderes Ziel.
error-injury-open = Die Verletzung von { $soldier } ist noch nicht entschieden. Klärt das zuerst: `/todo` zeigt, wer dran ist.
error-save-already-rolled = { $player } hat diesen Rettungswurf schon gewürfelt. Ein neuer Treffer braucht ein neues `/attack`.
error-already-routed = „{ $warband }“ ist schon geflohen. Trag letzte Verluste mit `/injury` oder `/morale` ein, dann `/battle end`.
error-no-rout-test-due = Keine Fluchtprobe fällig: Die Bande „{ $warband }“ hat { $losses } von { $fielded } verloren, die nächste Probe kommt bei { $next_at }. Trotzdem fliehen: `result:flee`.
error-no-rout-tests = „{ $warband }“ hat keine Soldaten auf dem Feld und legt daher keine Fluchtprobe ab. Trupps würfeln mit `/morale`.
error-own-captive = Die Bande „{ $warband }“ kann keinen eigenen Soldaten gefangen halten. Nenne in `captor` eine andere.
error-not-captive = { $soldier } ist nicht gefangen. `/warband status` zeigt, wer es ist.
