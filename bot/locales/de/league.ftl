## Commands

command-league = Tabelle, Spieltage und Paarungen
command-league-standings = Die Tabelle
    .season = Die Nummer einer früheren Saison
command-league-pairings = Die Spiele dieses Spieltags, und wer noch spielen muss
command-league-round = Spieltag abschließen und den nächsten ansetzen, mit Vorschau (nur SL)
command-league-swap = Zwei Banden tauschen an diesem Spieltag die Plätze (nur SL)
    .first = Die eine Bande
    .second = Die Bande, deren Platz sie einnimmt
command-league-add = Eine Bande nachträglich in den Spieltag aufnehmen (nur SL)
    .warband = Sie spielt gegen die Bande mit dem Freilos, sonst erhält sie es
command-league-drop = Eine Bande nicht mehr ansetzen, bis sie wieder dazukommt (nur SL)
    .warband = Sie behält ihre Punkte
command-league-end = Den Titel vergeben und eine neue Saison beginnen (nur SL)
command-league-export = Tabelle und Spiele als CSV
    .season = Die Nummer einer früheren Saison

## The table

league-heading =
    Saison { $season }: { $over ->
        [yes] Abschlusstabelle
       *[no] Tabelle
    }
league-points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
league-rating = Wertung { $rating }
league-legend = Siege–Unentschieden–Niederlagen, für { $win }, { $draw } und { $loss } Punkte.
league-next =
    { $rounds ->
        [0] Den ersten Spieltag setzt die SL mit `/league round` an.
       *[other] Spieltag { $rounds } läuft. Als Datei: `/league export`.
    }
    { $season ->
        [1] {""}
       *[other] Frühere Tabellen: `/league standings season:1`.
    }
league-export = { $campaign }: Saison { $season }
    .how = In games.csv ist ein Freilos ein Spiel mit einer Bande, ein offenes Spiel hat keine Sieger, und Spieltag 0 ist alles vor dem ersten.
button-standings = Tabelle
button-pairings = Spiele des Spieltags
error-no-such-season = Eine Saison { $number } gibt es nicht. Gerade läuft Saison { $latest }.
error-unreadable-points = Nenne die Punkte für Sieg, Unentschieden und Niederlage, die höchsten zuerst, etwa `3 1 0`.

## A round

league-round = Spieltag { $round }
league-no-round = Den ersten setzt die SL mit `/league round` an. Für `/league standings` zählen Spiele auch so.
    .heading = Noch kein Spieltag
progress-owed = ⏳ { $pair } · { $players }
progress-running = ⚔ { $pair } · läuft · { $players }
progress-undecided = ❔ { $pair } · gespielt, ohne Ergebnis · { $players }
progress-closed = ✅ { $pair } · { $result }
league-result =
    .won =
        Sieg für { $winners }{ $forfeit ->
            [yes] , kampflos
           *[no] {""}
        }
    .drawn = unentschieden
    .lost = für alle verloren
    .unknown = ohne Ergebnis
league-bye = Freilos: { $warband }, zählt als Sieg
league-unpaired = Nicht angesetzt: { $warbands }. Die SL kann `/league add` nutzen.
league-owed =
    { $count ->
        [0] Alle Spiele sind eingetragen. Die SL macht mit `/league round` oder `/league end` weiter.
        [one] 1 Spiel ist offen. SL: `/league swap`, `/league drop`, `/league round`.
       *[other] { $count } Spiele sind offen. SL: `/league swap`, `/league drop`, `/league round`.
    }
league-todo = Ligaspiel: { $pair }
    .heading = Dein Ligaspiel
button-start-pairing = Beginnen: { $pair }
button-report-pairing = Berichten: { $pair }
menu-start-pairing = Ein Spiel beginnen…
menu-report-pairing = Ein Spiel berichten…
error-pairing-gone = Diese Paarung gehört nicht mehr zum Spieltag. Die aktuellen zeigt `/league pairings`.
error-pairing-played =
    { $warband } und { $against } haben an diesem Spieltag schon gespielt. { $has_result ->
        [yes] Für ein weiteres Spiel nutze `/battle start` oder `/battle report`.
       *[no] Nenne das Ergebnis in `/todo`.
    }

## Closing a round

league-round-question =
    { $closes ->
        [0] Spieltag { $opens } ansetzen?
       *[other] Spieltag { $closes } abschließen und Spieltag { $opens } ansetzen?
    }
league-end-question = Saison { $season } beenden?
league-unplayed =
    ⚠ { $count ->
        [one] 1 Spiel ist noch offen und bringt
       *[other] { $count } Spiele sind noch offen und bringen
    } keine Punkte, wenn du fortfährst:
league-running = Eine laufende Schlacht zählt für den Spieltag, an dem sie endet.
league-idle = Ohne Spiel an diesem Spieltag vergeht eine Kampagnenrunde für: { $warbands }.
league-disputed = ⚠ Angefochten, bis die SL in `/todo` entscheidet:
league-undecided = ⚠ Ohne Ergebnis und ohne Punkte, bis `/battle amend` eines nachträgt:
league-title = Nach jetzigem Stand geht der Titel an: { $warbands }.
league-following = Nach jetzigem Tabellenstand
button-pair = Spieltag ansetzen
button-end-season = Saison beenden
fact-round-closed =
    { $unplayed ->
        [0] {""}
        [one] 1 Spiel blieb offen und bringt keine Punkte.
       *[other] { $unplayed } Spiele blieben offen und bringen keine Punkte.
    }
    .heading = Spieltag { $number } ist abgeschlossen
fact-round-paired =
    .heading = Spieltag { $number } ist angesetzt
fact-paired = Spieltag { $number }: { $who } – { $against }
fact-bye-given = Spieltag { $number }: Freilos für { $who }
fact-season-ended =
    .heading = Saison { $number } ist vorbei
    .next = Eine neue Saison beginnt, mit denselben Banden. Den ersten Spieltag setzt die SL mit `/league round` an. `/campaign chronicle` erzählt, was bisher geschah.
fact-crowned =
    🏆 { $shared ->
        [yes] Geteilter Titel
       *[no] Titel
    } der Saison { $number }: **{ $who }** (Punkte: { $points })
error-too-few-to-pair = Ein Spieltag braucht zwei Banden. Gründe eine mit `/warband create`, oder hole eine mit `/league add` zurück.
error-nothing-played = Diese Saison hat noch keinen Spieltag und kein Ergebnis, also auch keinen Titel. Beginne sie mit `/league round`.

## Changing the pairings

league-reseated = Die Paarungen haben sich geändert
fact-left-out =
    { $for_good ->
        [yes] { $who }: ab Spieltag { $number } nicht mehr angesetzt, bis zu `/league add`
       *[no] Spieltag { $number }: kein Spiel für { $who }
    }
fact-readmitted = { $who }: ab Spieltag 1 angesetzt
error-no-round-yet = Gerade läuft kein Spieltag. `/league round` setzt einen an.
error-already-seated = Die Bande „{ $warband }“ ist an diesem Spieltag schon dabei. Einen anderen Gegner gibt ihr `/league swap`.
error-already-absent = Die Bande „{ $warband }“ wird schon nicht mehr angesetzt. `/league add` holt sie zurück.
error-pairing-begun = { $warband } und { $against } haben ihr Spiel schon begonnen oder beendet. Tausche Banden, deren Spiel noch aussteht: siehe `/league pairings`.
error-swap-changes-nothing = Ein Tausch von { $first } und { $second } änderte keine Paarung. Nenne Banden aus zwei verschiedenen Zeilen von `/league pairings`.

## Settings

settings-points = Ligapunkte: { $win } für einen Sieg, { $draw } für ein Unentschieden, { $loss } für eine Niederlage
