## Small words

# Stands as subject and as object, so it is feminine: die Spielleitung.
a-gm = die SL
a-soldier = Verletzung
a-troop = Moralprobe
a-warband = Die Bande
the-campaign = Die Kampagne
the-leader = Der Anführer
# Always the subject, and never first in its sentence.
the-opponent = der Gegner
# Always in the accusative.
the-soldier = den Soldaten
nothing = nichts
yes-or-no =
    { $value ->
        [yes] ja
       *[no] nein
    }
and-more = und { $count } mehr
page = Seite { $page } von { $pages }
harder = um { $by } erschwert
easier = um { $by } erleichtert
coins =
    { $count } { $count ->
        [one] Münze
       *[other] Münzen
    }
men = { $count } Mann
men-of = { $size } von { $start }
explained = { $term }: { $effect }
stat-changed = { $stat } { $before } → { $after }
stat-unchanged = { $stat } weiter bei { $after }
profile = M { $melee }/{ $shooting }+ S{ $strength } V{ $defence } A{ $attacks } W{ $wounds } MU{ $courage }
profile-legend = (Meisterschaft nah/fern, Stärke, Verteidigung, Attacken, Wunden, Mut)
profile-move = Bewegung { $move }
gear-line = Ausrüstung: { $gear }
xp = EP { $xp }/{ $next }
as-gm = Eingetragen von { $player } als SL.
table-dice =
    ✋ Am Tisch gewürfelt: { $dice }.{ $rest ->
        [yes] {" "}Den Rest hat der Bot gewürfelt.
       *[no] {""}
    }
table-dice-dropped = ✋ Übrig und verworfen: { $dice }.

## Buttons

button-cancel = Abbrechen
button-previous = ◀ Zurück
button-next = Weiter ▶
button-new-event = Das ist ein neues Ereignis
button-save = Rettungswurf 6+ würfeln
button-end-battle = Schlacht beenden
button-cancel-battle = Schlacht absagen
button-carry-on = Fortsetzen
button-end-and-start = Beenden, dann beginnen
button-pass-turn = Runde ausführen
button-undo = Zurücknehmen
button-ask-undo = Darum bitten
button-erase = Endgültig löschen
button-import = Importieren
button-retype = Text korrigieren
button-entry = #{ $number } ganz zeigen
button-reroll = Neu würfeln
button-keep = Behalten: { $row } { $injury }
button-row =
    { $row } { $injury }{ $end_given ->
        [yes] : { $end }
       *[no] {""}
    }
button-ransom =
    { $choice ->
        [confirm] Annehmen
       *[cancel] Ablehnen
    }
button-misfit =
    { $choice ->
        [reroll] Neu würfeln
       *[cancel] Verwerfen
    }
button-default = Vorgabe anwenden: { choice } ({ $subject })
option-default = { $label } (Vorgabe)
menu-placeholder =
    { $subject_given ->
        [yes] Wähle für { $subject }
       *[no] Wähle
    }

## Morale

morale-heading = { $troop }: { $result }
army-heading =
    { $event }: { $troops } Trupps{ $deserters ->
        [0] {""}
        [one] , 1 Deserteur
       *[other] , { $deserters } Deserteure
    }
morale-no-new-test = keine neue Probe
morale-nobody-left = niemand mehr übrig
morale-never = keine Moralproben
morale-casualties =
    { $count } { $count ->
        [one] Verlust
       *[other] Verluste
    }
morale-lost =
    { $count } { $count ->
        [one] fällt
       *[other] fallen
    }: { $before } → { $after }
morale-deserters =
    { $count } { $count ->
        [one] desertiert
       *[other] desertieren
    }: { $before } → { $after }
morale-actions =
    { $count } { $count ->
        [one] Aktion
       *[other] Aktionen
    } verloren.
morale-undead = Untote kennen keine Furcht.
morale-earlier = { $event }: schon gewürfelt ({ $at }), 🎲 { $die }, { $reaction }.
morale-now = Moral { $morale }
morale-value = Moral { $morale }
morale-modifier = von der SL { $difficulty }
morale-cannot-pass = Diese Probe kann nicht gelingen.
morale-roll =
    { $retest ->
        [yes] ↳ Erneut{" "}
       *[no] {""}
    }🎲 { $die } gegen { $target }: { $result }
no-event = Moralprobe
event-labelled = { $event } ({ $label })
influence = { $change } durch den { $verdict } von { $hero }
influences = (Grundmoral { $base }, { $reasons })

## Rallies

rally-heading =
    { $verdict_key ->
        [success] { $troop }: { $hero } hebt die Moral
        [botch] { $troop }: { $hero } patzt
       *[failure] { $troop }: { $hero } kann die Moral nicht heben
    }
rally-morale =
    Moral { $before } → { $after }, { $verdict_key ->
        [success] solange { $hero } im Trupp bleibt.
       *[other] für den Rest der Schlacht.
    }
rally-entered =
    ✋ Am Tisch gewürfelt: { $verdict }{ $verdict_key ->
        [success] , { $points } TaP\*
       *[other] {""}
    }
rally-next = Den Trupp wieder verlassen: `/rally result:verlässt`.
check-values = { $attributes }, TaW { $skill }
check-result =
    { $verdict_key ->
        [success] gelungen mit { $points } TaP\*
        [failure] misslungen
       *[other] { $verdict }
    }
successes =
    { $count } { $count ->
        [one] Erfolg
       *[other] Erfolge
    }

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

## Attacks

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

## Rout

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

## Questions. The attribute is the question's key.

question =
    .sword = { $decider }: Wurf für { $subject } behalten?
    .mace = { $decider }: neuen Wurf für { $subject } erzwingen?
    .shift = { $decider }: Wähle das Schicksal für { $subject }
    .die_hard = { $decider }: Wurf für { $subject } um 1 verschieben?
    .torture = { $decider }: { $subject } foltern?
    .ransom = { $decider }: Lösegeld für { $subject } annehmen?
    .rout = { $decider }: Fluchtprobe für { $subject }
    .mastery = { $decider }: Nahkampf oder Fernkampf für { $subject }?
    .category = { $decider }: Welche Art Fähigkeit für { $subject }?
    .advance_other = { $decider }: Wähle eine Steigerung für { $subject }
    .enemy = { $decider }: Welche Bande hat { $subject } niedergestreckt?
    .misfit = Der Wurf für { $subject } braucht die SL
stakes-kept = Bleibt es dabei: { $effect }.
stakes-mace = ⚠ Behältst du ihn, kann { $opponent } mit dem Streitkolben vielleicht noch einen neuen Wurf erzwingen.
stakes-odds = Chance, dass { $deadly }: { $kept } % beim Behalten, { $rerolled } % bei neuem Wurf.
stakes-odds-reach = { $opponent } „Tot“ wählen kann
stakes-odds-row = es „Tot“ wird
stakes-shift =
    { $own ->
        [yes] Dank „Unverwüstlich“ darfst du um 1 verschieben.
       *[no]
            Du darfst verschieben: { $overkill ->
                [0] um 1 für den gezielten Schlag
               *[other] um bis zu { $overkill } für den Overkill{ $aimed ->
                    [yes] {" "}und um 1 mehr für den gezielten Schlag
                   *[no] {""}
                }
            }.
    }
stakes-torture =
    { $soldier }, Feldwebel der Bande „{ $warband }“, ist in deiner Hand.
    W6: 1–2 stirbt schweigend, 3–4 redet und wird verletzt, 5–6 redet.
    Was du erfährst, hilft dir im nächsten Spiel gegen diese Bande.
    Die Gelegenheit verfällt, wenn du eine weitere Schlacht spielst oder eine Kampagnenrunde vergehen lässt.
stakes-ransom =
    { $coins ->
        [0] Rückkehr zur Bande „{ $warband }“, samt Ausrüstung und ohne Lösegeld.
       *[other] Die Bande „{ $warband }“ zahlt { $price } für die Rückkehr samt Ausrüstung.
    }
    Andere Summe nennen: `/warband ransom`.
stakes-rout =
    { $losses } von { $fielded } verloren{ $due ->
        [one] {""}
       *[other] , { $due } Proben sind fällig
    }. { $leader } führt, mit { $value }.
stakes-dread = Bei Kontakt mit einem vernarbten oder furchteinflößenden Gegner nimm `/rout` mit `scars` oder `fearsome`.
stakes-skills = **{ choice }**: { $skills }
stakes-misfit =
    Seit dieser Wurf begann, haben sich die Regeln geändert. Gewürfelt war 🎲 { $dice }.
    Würfle neu, oder verwirf ihn und trag das Ergebnis mit `/warband edit` ein.
deadline = ⏳ Fristende { $due }. Ab dann darf { $waiting } die Vorgabe anwenden: { choice }.
more-decisions =
    { $count } weitere { $count ->
        [one] Entscheidung wartet
       *[other] Entscheidungen warten
    } in `/todo`.
overdue-heading = { $waiting }: Die Frist ist abgelaufen
overdue =
    Noch offen: „{ $question }“
    Du darfst die Vorgabe anwenden ({ choice }) oder weiter warten.
reminder-heading = Erinnerung
reminder =
    Das Spiel wartet auf diese { $count ->
        [one] Entscheidung
       *[other] Entscheidungen
    }. Die aktuellen Buttons stehen immer in `/todo`.

## /todo

todo-heading = Zu erledigen
todo-summary =
    { $mine ->
        [0] Keine Entscheidung liegt bei dir.
        [one] **1 Entscheidung** liegt bei dir.
       *[other] **{ $mine } Entscheidungen** liegen bei dir.
    }{ $others ->
        [0] {""}
        [one] {" "}1 Entscheidung liegt bei jemand anderem.
       *[other] {" "}{ $others } Entscheidungen liegen bei anderen.
    }
todo-idle = Auf dich wartet nichts. `/warband status` zeigt den Stand, `/help` die ersten Schritte.
todo-overdue =
    { $count ->
        [one] **1 Frist ist abgelaufen**
       *[other] **{ $count } Fristen sind abgelaufen**
    }: Du darfst die Vorgabe anwenden.
todo-where =
    { $warband }{ $enemy_given ->
        [yes] {" "}gegen { $enemy }
       *[no] {""}
    } · { $channel } · gefragt { $asked }
todo-waiting-for = Am Zug ist **{ $decider }**.
todo-awaited = ⏳ Fristende { $due }. Ab dann darfst du die Vorgabe anwenden: { choice }.
todo-battle =
    ⚔ { $teams } in { $channel }: { $over ->
        [yes] durch Flucht entschieden, es fehlt noch `/battle end`
       *[no] offen bis `/battle end`
    }{ $postponed ->
        [0] {""}
        [one] ; dann wird 1 Verletzung ausgewürfelt
       *[other] ; dann werden { $postponed } Verletzungen ausgewürfelt
    }.

## Quick rolls

quick-morale =
    { $dice } darf höchstens den Zielwert zeigen. Den bestimmen `event`, `kind` und `quality`.

    Schnellwurf, nichts gespeichert. Annahme: { troop-kind }, { $size } Mann{ $sized ->
        [yes] {""}
       *[no] , Deserteure also in Prozent
    }.
    Zum Speichern: `/warband create name:Garde size:40`, dann `/morale who:Garde`.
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

## Status

status-overview-next =
    { $warbands ->
        [0] Noch keine Banden. Gründe eine mit `/warband create` oder lade eine Liste mit `/warband import`.
       *[other] Mehr zu Bande, Trupp oder Soldat: `/warband status who:…`.
    }
status-empty = Noch ist niemand dabei. Nimm `/warband recruit`, `/warband troop` oder `/warband import`.
status-soldiers = { $standing } von { $serving } kampffähig
status-troops =
    { $count } { $count ->
        [one] Trupp
       *[other] Trupps
    } · { $strength }
status-battle =
    ⚔ Schlacht{ $enemy_given ->
        [yes] {" "}gegen { $enemy }
       *[no] {""}
    } in { $channel }, begonnen { $began }
status-routed = **AUF DER FLUCHT.** Trag letzte Verluste ein, dann `/battle end`.
status-losses =
    { $losses } von { $fielded } verloren · { $due ->
        [0]
            { $shaken ->
                [yes] angeschlagen: Fluchtprobe bei jedem weiteren Verlust
               *[no] Fluchtprobe bei { $point }
            }
        [one] **Fluchtprobe fällig**: `/rout`
       *[other] **{ $due } Fluchtproben fällig**: `/rout`
    }
status-last-game =
    { $army ->
        [yes] Letzte Schlacht
       *[no] Letztes Spiel
    }: { $result }
status-record =
    { $battles } { $battles ->
        [one] Schlacht
       *[other] Schlachten
    }{ $routs ->
        [0] {""}
       *[other] , { $routs }-mal geflohen
    }
status-held = { $soldier } ist { mark-captured }
status-waiting = ⏳ Warten auf { $players }
status-prisoner = { $soldier } ({ $role }) aus der Bande „{ $warband }“
status-information =
    Erfoltert fürs nächste Spiel gegen { $victim }: { $captor_given ->
        [yes] Die Bande „{ $captor }“
       *[no] Die andere Bande
    } { $advantage }.
section-waiting = OFFEN (`/todo`)
section-troops = TRUPPS
section-out = AUSFÄLLE
section-ready = BEREIT
section-gone = AUSGESCHIEDEN
section-prisoners = GEFANGENE
section-stash = LAGER
section-skills = FÄHIGKEITEN
section-injuries = VERLETZUNGEN
section-campaigns = KAMPAGNEN AUF DIESEM SERVER
state-held = { mark-captured }
state-injury-open = außer Gefecht, Verletzung noch nicht entschieden
state-injury-later = außer Gefecht, Verletzungswurf nach der Schlacht
state-fallen =
    außer Gefecht{ $injury_given ->
        [yes] {" "}({ $injury })
       *[no] {""}
    }
state-deserted = desertiert
state-sits-out = setzt diese Schlacht aus
state-shield-broken = Schild zerbrochen
state-misses =
    { $poisoned ->
        [yes] Blutvergiftung,{" "}
       *[no] {""}
    }setzt { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    } aus
sheet-cannot-shoot = Kann nicht mehr schießen.
sheet-joined-as = **Angeworben mit** { $profile }
sheet-advances =
    { $count ->
        [one] Eine Steigerung wartet
       *[other] { $count } Steigerungen warten
    } { $held ->
        [yes] auf die Rückkehr.
       *[no] in `/todo`.
    }
troop-kind = { $kind } ({ $quality })
troop-deserted = { $count } desertiert
troop-faced = Schon gewürfelt: { $events }
troop-heroes = Im Trupp: { $heroes }

## History and log

history-heading = Verlauf: { $name }
history-wounds =
    Verletzungen, älteste zuerst: { $more ->
        [yes] …,{" "}
       *[no] {""}
    }{ $wounds }
log-heading = Protokoll: { $name }
log-empty = Noch ist nichts passiert.
entry-heading =
    __#{ $number } · { $at } · { $player }{ $gm ->
        [yes] {" "}als SL
       *[no] {""}
    }__{ $undone_given ->
        [yes] {" "}**ZURÜCKGENOMMEN** durch #{ $undone }
       *[no] {""}
    }
entry-dice = 🎲 { $dice }
spread-heading = So fielen die Würfel des Bots
spread-die =
    {""}**W{ $sides }** · { $rolls } { $rolls ->
        [one] Wurf
       *[other] Würfe
    } · Schnitt { $mean }, erwartet { $expected }
spread-band = { $bar } { $faces }: { $times } (erwartet { $expected })
spread-note =
    { $any ->
        [yes] Zurückgenommene Würfe zählen mit, Tischwürfel und Schnellwürfe nicht. Wenige Würfe wirken immer ungleichmäßig.
       *[no] Er hat hier noch nicht gewürfelt.
    }

## Recruits, corrections and settings

recruit-heading = { $warband }: { $soldier } angeworben
recruit-assumed = Ohne Angabe gilt das Standardprofil. Ändern kannst du es mit `/warband edit`.
recruit-paid = Kosten: { $paid }. { money } übrig: { $coins }.
recruit-next =
    { $late ->
        [yes] Die Schlacht läuft schon. Der Neuzugang kämpft ab der nächsten mit.
       *[no] Geht die Figur zu Boden: `/injury who:…`.
    }
corrected-heading = Korrigiert
corrected = { $name }, { $detail }: { $before } → { $after }
corrected-added = { $name }, { $detail }: { $items } hinzugefügt
corrected-removed = { $name }, { $detail }: { $items } entfernt
corrected-next = Vertan? `/undo` nimmt es zurück.
settings-heading = Einstellungen der Kampagne
settings-changed = Einstellungen geändert
settings-same = So war es schon eingestellt.
settings-next = Offene Entscheidungen behalten die Frist auf ihrer Karte.
settings-how = Die SL ändert sie mit den Optionen dieses Befehls. Hausregeln stehen in `/rulebook show`.
settings =
    .name =
        Name: { $value_given ->
            [yes] { $value }
           *[no] noch keiner
        }
    .language =
        Sprache öffentlicher Karten: { $value_given ->
            [yes] { $value }
           *[no] die des Servers
        }
    .gm_role =
        Spielleitung (SL): alle mit „Server verwalten“{ $value_given ->
            [yes] {" "}und { $value }
           *[no] {""}
        }
    .deadline_hours =
        Frist für Entscheidungen: { $value } { $value ->
            [one] Stunde
           *[other] Stunden
        }
    .unseen_undead = Angriffe aus dem Verborgenen und von Untoten: { $value }
    .hero_bonus = Boni mehrerer Helden: { $value }
    .courage_test = Mutprobe: { $value }
    .consent = Schlachten und Berichte: { $value }
    .edition = Edition: { $value }
settings-campaign =
    { $name_given ->
        [yes] { $name }
       *[no] Ohne Namen
    }: { $channel_given ->
        [yes] { $channel }
       *[no] alle anderen Kanäle
    }

## Previews

dismissed = Abgebrochen. Nichts wurde geändert.
under-way-heading = Es läuft schon eine Schlacht
under-way = „{ $warband }“ steht in einer Schlacht, die { $began } von selbst begann.
under-way-choices =
    {""}**Fortsetzen** nimmt Verluste, Proben und Heldenboni mit in die neue Schlacht.
    {""}**Beenden** wertet erst die alte aus, und die neue beginnt bei null.
turn-heading = Eine Kampagnenrunde vergehen lassen?
turn-warband = **{ $warband }**: { $recovering } in Genesung, { $captive } gefangen
turn-skipped = Ausgenommen ist, wer gerade kämpft oder seit der letzten Runde gekämpft hat: { $warbands }.
turn-effects = Genesende setzen ein Spiel weniger aus und würfeln bei Blutvergiftung. Gefangene versuchen auszubrechen. Deine eigene Gelegenheit zur Folter verfällt.
undo-heading = Das hier zurücknehmen?
undo-needs =
    Damit niemand gratis neu würfelt, muss { $players_count ->
        [0] die SL
       *[other] { $players } oder die SL
    } zustimmen.
erase-heading = { $campaign }: wirklich löschen?
erase =
    Das löscht Einstellungen, Banden ({ $warbands }) und Protokolleinträge ({ $entries }) und **lässt sich nicht zurücknehmen**.
    Sichere vorher mit `/campaign export`, wenn du eine Kopie willst.
erased-heading = { $campaign }: gelöscht
erased = { $player } hat die Kampagne als SL gelöscht, samt Banden und Protokoll.

## Rosters

roster-form =
    .title = Liste einfügen
    .label = Pro Zeile ein Soldat oder Trupp, oder Tabelle
    .placeholder =
        Bruno, Feldwebel, Schwert, MU3, EP 5
        Garde, Soldaten, Veteranen, 50
roster-preview = In die Bande „{ $warband }“ importieren?
roster-replaces = ⚠ Das überschreibt { $names }.
roster-notes = So habe ich es gelesen
roster-assumed = Fehlende Werte kommen aus dem Standardprofil ({ $profile }) für { $names }.
export-heading = { $name }: Liste
export-csv = Die Datei öffnet sich als Tabelle, und `/warband import` liest sie wieder ein. Münzen, Lager und den Stand einer Schlacht enthält nur `format:json`.

## When something goes wrong

refused = Nichts wurde geändert
failure = Bei mir ist etwas schiefgegangen
failure-reference = Passiert das wieder, gib die Kennung `{ $reference }` an die Person weiter, die den Bot betreibt.
saved-nothing = Nichts wurde gespeichert, du kannst es also noch einmal versuchen.
saved-perhaps = Ich weiß nicht, ob es gespeichert wurde. Sieh in `/log` nach, bevor du es wiederholst.
saved-everything = Deine Änderung ist gespeichert, wiederhole sie also nicht. `/log` zeigt das Ergebnis, `/todo` offene Entscheidungen.
