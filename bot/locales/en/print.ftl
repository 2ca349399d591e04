## The sheet

command-warband-sheet = A page to print, with a card for each soldier
    .who = The warband, if you have more than one
sheet-heading = { $warband }: a sheet for the table
sheet-how = Download it, open it in a browser and print it. After the game: `/battle report`.
button-sheet = Sheet to print
status-shopping = Between games: `/warband buy`, `/warband sell`, `/warband give`. For GMs: `/warband award`.
error-name-the-warband = Name the warband as `who`. `/warband status` lists them.
printed =
    .gear = Gear:
    .stash = Stash:
    .wounds = Wounds
    .takedowns = Takedowns
    .losses = Losses

## The chronicle's league and mass battles

chronicle-league = The league
chronicle-season = Season { $season }
chronicle-champions =
    { $champions_count ->
        [0] No champion
        [one] Champion: { $champions }
       *[other] Joint champions: { $champions }
    }
chronicle-table =
    .results = Won–drawn–lost
    .points = Points
    .rating = Rating
chronicle-before-rounds = Before the first round
chronicle-unplayed =
    { $open ->
        [yes] still open
       *[no] not decided
    }
chronicle-bye = a bye
chronicle-won = Won by { $sides }
chronicle-drawn = A draw
chronicle-forfeited = Forfeited: { $sides }
chronicle-stage =
    { $days ->
        [1] Round { $round }
       *[other] Day { $day }, round { $round }
    }
chronicle-toll = fallen: { $fallen } · deserted: { $deserted }
chronicle-troops-fallen = Fallen in the troops, and not known by name: { $count }.
chronicle-death-by-a-roll = Died off the field
