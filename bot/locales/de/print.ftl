## The sheet

command-warband-sheet = Eine Seite zum Drucken, mit einer Karte für jedes Mitglied
    .who = Die Bande, falls du mehrere hast
sheet-heading = { $warband }: ein Bogen für den Spieltisch
sheet-how = Herunterladen, im Browser öffnen und drucken. Nach der Schlacht: `/battle report`.
button-sheet = Bogen zum Drucken
status-shopping = Zwischen den Spielen: `/warband buy`, `/warband sell`, `/warband give`. Für die SL: `/warband award`.
error-name-the-warband = Nenne die Bande als `who`. `/warband status` zeigt alle.
printed =
    .gear = Ausrüstung:
    .stash = Lager:
    .wounds = Wunden
    .takedowns = Ausgeschaltet
    .losses = Verluste

## The chronicle's league and mass battles

chronicle-league = Die Liga
chronicle-season = Saison { $season }
chronicle-champions =
    { $champions_count ->
        [0] Kein Titel
        [one] Titel: { $champions }
       *[other] Geteilter Titel: { $champions }
    }
chronicle-table =
    .results = S–U–N
    .points = Punkte
    .rating = Wertung
chronicle-before-rounds = Vor dem ersten Spieltag
chronicle-unplayed =
    { $open ->
        [yes] noch offen
       *[no] nicht entschieden
    }
chronicle-bye = Freilos
chronicle-won = Sieg: { $sides }
chronicle-drawn = Unentschieden
chronicle-forfeited = Nicht angetreten: { $sides }
chronicle-stage =
    { $days ->
        [1] Runde { $round }
       *[other] Tag { $day }, Runde { $round }
    }
chronicle-toll = gefallen: { $fallen } · desertiert: { $deserted }
chronicle-troops-fallen = In den Trupps gefallen, ohne dass ihre Namen bekannt sind: { $count }.
chronicle-death-by-a-roll = Starb abseits des Schlachtfelds
