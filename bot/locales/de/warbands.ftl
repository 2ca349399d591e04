## Commands

command-warband = Banden mit ihren Soldaten und Trupps
command-warband-create = Eine Bande gründen
    .name = Ihr Name
    .size = Für Massenschlachten: mit einem Trupp dieser Größe beginnen
command-warband-recruit = Einen Soldaten anwerben
    .name = Der Name
    .role = Anführer, Feldwebel oder Soldat
    .profile = Etwa 3/4+ 3 3 1 1 3, oder nur Abweichungen: MU4 S4
    .gear = Ausrüstung, etwa: Schwert, Schild
    .cost = Münzen, die die Bande für die Anwerbung zahlt
    .group = Die Gruppe, die entsteht oder verstärkt wird
    .number = Wie viele. Mehrere werden nummeriert und bilden eine Gruppe
command-warband-troop = Einen Trupp aufstellen
    .morale = Ein eigener Moralwert statt dem von Truppenart und Qualität
    .name = Der Name
    .size = Wie viele Mann
command-warband-status = Die Kampagne im Überblick, oder Bande, Trupp oder Soldat
    .who = Bande, Trupp oder Soldat. Leer: die ganze Kampagne
command-warband-edit = Bande, Trupp oder Soldat korrigieren
    .who = Bande, Trupp oder Soldat
    .name = Neuer Name
    .role = Soldat: Rolle. Ein neuer Anführer ersetzt den alten
    .profile = Soldat: etwa 3/4+ 3 3 1 1 3, oder nur Änderungen: MU4
    .move = Soldat: gesamte Änderung der Bewegung in cm
    .xp = Soldat: 12 setzt die EP, +2 oder -2 ändert. Ohne Steigerung
    .gear = Soldat: neue Liste, oder +Schwert, -Schild, oder nichts
    .take = Soldat: was aus dem Lager kommt
    .stow = Soldat: was ins Lager geht
    .skills = Soldat: neue Liste, oder +Zäh, -Finte, oder keine
    .injure = Soldat: Verletzung samt Folgen, etwa Bein, Arm:rechts, Blutvergiftung:2
    .heal = Soldat: Verletzung samt Folgen entfernen
    .status = Soldat: der Zustand, etwa gefangen oder tot
    .captor = Soldat: bei welcher Bande in Gefangenschaft
    .misses = Soldat: noch auszusetzende Spiele
    .standing = Soldat: in dieser Schlacht im Feld oder nicht
    .kind = Trupp oder Bande: Art
    .quality = Trupp oder Bande: Qualität
    .size = Trupp: 40 setzt die Mannzahl, +5 oder -5 ändert. Ohne Probe
    .coins = Bande: 25 setzt die Münzen, +5 oder -5 ändert
    .stash = Bande: neues Lager, oder +Schwert, -Schild, oder nichts
    .routed = Bande: ob sie in dieser Schlacht geflohen ist
    .owner = Bande: an jemand anderen übergeben
    .reason = Der Grund, fürs Protokoll
    .group = Mitglied: die Gruppe, oder keine
command-warband-remove = Bande, Trupp oder Soldat entfernen. Umkehrbar
    .who = Bande, Trupp oder Soldat
command-warband-share = Das Kommando über dein Heer oder deine Bande teilen
    .warband = Dein Heer oder deine Bande
    .player = Wer mitbefehligen soll
    .remove = Das Kommando wieder entziehen
command-warband-note = Notiz zu einem Soldaten anlegen oder entfernen
    .who = Der Soldat
    .add = Eine neue Notiz
    .remove = Nummer oder Wortlaut einer Notiz, oder: alle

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
status-stash = Lager: { $things }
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
named-coins = { $count } { $money }
status-result =
    { $result ->
        [won] Sieg
        [drawn] Unentschieden
       *[lost] Niederlage
    }{ $enemy_given ->
        [yes] {" "}gegen { $enemy }
       *[no] {""}
    }
xp-alone = EP { $xp }
section-notes = NOTIZEN
sheet-may-advance = Steigern: `/warband advance`.

## Recruits and corrections

recruit-heading = { $warband }: { $soldier } angeworben
recruits-heading = { $warband }: { $members_count } × { $soldier } angeworben
recruit-group = In der Gruppe „{ $group }“
recruit-assumed = Ohne Angabe gilt das Standardprofil. Ändern kannst du es mit `/warband edit`.
recruit-paid = Kosten: { $paid } · { money } übrig: { $coins }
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

## Commanders

fact-commander-named = { $player } darf jetzt mitwürfeln, entscheiden und korrigieren.
    .heading = { $who }: { $player } befehligt mit
    .next = `/warband share` mit `remove` beendet das.
fact-commander-relieved =
    .heading = { $who }: { $player } befehligt nicht mehr
error-commands-already = { $player } befehligt { $warband } schon. Mit `remove` entziehst du ein Kommando.
error-no-commander = { $player } hat bei { $warband } kein geteiltes Kommando. `/warband status` zeigt, wer eines hat.
error-too-many-commanders = Höchstens { $limit } können mitbefehligen. Entziehe erst mit `remove` ein Kommando.
error-only-owner-shares = Wer { $warband } befehligt, bestimmen nur { $owner } und die SL. Frag dort nach.
status-commanders = Kommando: { $players }

## A successor

request-succession = { $decider }: Wer führt jetzt die Bande „{ $warband }“?
    .stakes = { $predecessor } führt nicht mehr. Du kannst auch vorher weiterspielen.
    .nobody = Vorerst niemand
fact-succeeded = Anstelle von { $predecessor }.
    .heading = { $who } führt jetzt die Bande „{ $warband }“
fact-left-leaderless =
    .heading = Vorerst keine neue Führung: { $who }
    .next = Später geht es mit `role` in `/warband edit`.
error-cannot-lead = { $soldier } ist nicht mehr bei der Bande. Wähle jemand anderen.

## Facts

fact-warband-raised = Gespielt von { $owner }
    .heading = Gegründet: { $who }
    .next = Weiter mit `/warband recruit`, `/warband troop` oder `/warband import`.
fact-troop-raised =
    { $warband } · { $size } Mann, { troop-kind } · { $morale_given ->
        [yes] Moral { $morale }
       *[no] keine Moralproben
    }
    .heading = Neuer Trupp: { $who }
    .next = Zur Moralprobe: `/morale who:…`.
fact-roster-imported =
    { $soldiers_count ->
        [0] {""}
        [one] 1 Soldat: { $soldiers }
       *[other] { $soldiers_count } Soldaten: { $soldiers }
    }
    { $troops_count ->
        [0] {""}
        [one] 1 Trupp: { $troops }
       *[other] { $troops_count } Trupps: { $troops }
    }
    { $replaced ->
        [0] {""}
       *[other] Überschrieben: { $replaced }.
    }
    .heading = { $who }: Liste importiert
    .next =
        { $too_late ->
            [yes] Neue Soldaten kämpfen ab der nächsten Schlacht mit.{" "}
           *[no] {""}
        }Zum Ansehen: `/warband status`.
fact-removed =
    .heading = Entfernt: { $who }
    .next = Vertan? `/undo` nimmt es zurück.

## Notes on a soldier

fact-note-added = „{ $note }“
    .heading = { $who }: neue Notiz
    .next = Sie bleibt, bis sie mit `/warband note` entfernt wird.
fact-notes-removed = { $notes }
    .heading =
        { $notes_count ->
            [one] { $who }: Notiz entfernt
           *[other] { $who }: Notizen entfernt
        }
notes-heading = Notizen zu { $who }
notes-none = Es gibt keine. Lege eine mit `/warband note who:… add:…` an.
notes-next = `/warband note who:… remove:1` entfernt die erste.
error-no-such-note = „{ $typed }“ bezeichnet keine einzelne Notiz von { $soldier } (Notizen: { $count }). `/warband note` nur mit `who` listet sie mit Nummern.
error-has-that-note = { $soldier } hat diese Notiz schon.
error-too-many-notes = Pro Soldat sind { $limit } Notizen möglich. Entferne erst eine mit `/warband note who:… remove:…`.
error-bad-note = Eine Notiz hat 1 bis { $limit } Zeichen, diese hat { $length }.
roster-xp = { $xp } EP
notes-hint = `/warband note` ergänzt und entfernt sie.

## Refusals: members and corrections

error-warband-name-taken = „{ $name }“ gibt es schon. Wähle einen anderen Namen, oder ändere den alten mit `/warband edit`.
error-member-name-taken = Bei „{ $warband }“ ist der Name „{ $name }“ schon vergeben, vielleicht unter den Toten. Wähle einen anderen.
error-too-many-warbands = Eine Kampagne fasst höchstens { $limit } Banden. Entferne eine oder beginne mit `/campaign new` eine weitere Kampagne.
error-too-many-soldiers = Eine Bande fasst höchstens { $limit } aktive Soldaten. Entferne welche, schick sie in den Ruhestand oder gründe eine zweite Bande.
error-too-many-troops = Eine Bande fasst höchstens { $limit } Trupps. Entferne welche oder gründe eine zweite Bande.
error-too-much-gear = Ein Soldat trägt höchstens { $limit } Gegenstände. Leg den Rest ins Lager.
error-stash-full = Ein Lager fasst höchstens { $limit } Gegenstände. Entferne erst welche.
error-has-a-leader = { $leader } führt die Bande „{ $warband }“ schon an. Wirb in einer anderen Rolle an und befördere dann mit `/warband edit`.
error-serving-at-zero = Mit { $stat } 0 wäre { $soldier } tot oder im Ruhestand. Gib mindestens 1 an oder setze den Status entsprechend.
error-nothing-to-change = Für { $name } würde sich nichts ändern. Ergänze eine Option mit neuem Wert, etwa `name`.
error-option-does-not-apply = `{ $option }` gilt nicht für { $name }. Banden, Trupps und Soldaten haben jeweils eigene Optionen.
error-mixed-list = Gib in `{ $option }` jedem Eintrag ein Vorzeichen (`+Schwert, -Schild`), um die Liste zu ändern, oder keinem, um sie zu ersetzen.
error-not-on-the-list = „{ $item }“ steht nicht auf der Liste. `/warband status` zeigt, was da ist.
error-no-such-wound = { $soldier } hat die Verletzung „{ $injury }“ nicht. `/warband status` zeigt die vorhandenen.
error-remove-a-loss = { $soldier } zählt in der laufenden Schlacht als Verlust. Das geht erst nach `/battle end`.
error-held-by-another = { $soldier } ist in der Hand der Bande „{ $captor }“, darum darf das nur die SL ändern. Lösegeld bietest du mit `/warband ransom`.
error-remove-in-battle = „{ $warband }“ steht gerade in einer Schlacht. Nimm erst `/battle end`.
error-owner-is-set = „{ $warband }“ gehört schon jemand anderem. Lass `owner` weg oder ändere das mit `/warband edit`.
