## Commands

command-league = Standings, rounds and pairings
command-league-standings = The table
    .season = The number of an earlier season
command-league-pairings = This round's games, and who still owes one
command-league-round = Close the round and pair the next, after a preview (GMs only)
command-league-swap = Two warbands change places in this round (GMs only)
    .first = One warband
    .second = The warband whose place it takes
command-league-add = Add a late joiner to this round (GMs only)
    .warband = It plays the warband with the bye, or else gets the bye
command-league-drop = Stop pairing a warband until it is added again (GMs only)
    .warband = It keeps its points
command-league-end = Name the champion and start a new season (GMs only)
command-league-export = The table and the games as CSV
    .season = The number of an earlier season

## The table (/help league)

league-heading =
    Season { $season }: { $over ->
        [yes] final table
       *[no] standings
    }
league-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
league-rating = rating { $rating }
league-legend = Won–drawn–lost, for { $win }, { $draw } and { $loss } points.
league-next =
    { $rounds ->
        [0] A GM pairs the first round with `/league round`.
       *[other] Round { $rounds } is being played. For a spreadsheet: `/league export`.
    }
    { $season ->
        [1] {""}
       *[other] Earlier tables: `/league standings season:1`.
    }
league-export = { $campaign }: season { $season }
    .how = In games.csv a bye is a game of one warband, an open game has no winners, and round 0 is what came before the first.
button-standings = Standings
button-pairings = This round's games
error-no-such-season = There is no season { $number }. The one being played is season { $latest }.
error-unreadable-points = Give the points for a win, a draw and a loss, the highest first, such as `3 1 0`.

## A round (/help league)

league-round = Round { $round }
league-no-round = A GM pairs the first with `/league round`. Games count for `/league standings` all the same.
    .heading = No round yet
progress-owed = ⏳ { $pair } · { $players }
progress-running = ⚔ { $pair } · under way · { $players }
progress-undecided = ❔ { $pair } · played, no result · { $players }
progress-closed = ✅ { $pair } · { $result }
league-result =
    .won =
        won by { $winners }{ $forfeit ->
            [yes] , by forfeit
           *[no] {""}
        }
    .drawn = a draw
    .lost = lost by all
    .unknown = no result
league-bye = Bye: { $warband }, which scores as a win
league-unpaired = Not paired: { $warbands }. A GM can use `/league add`.
league-owed =
    { $count ->
        [0] Every game is in. A GM goes on with `/league round`, or `/league end`.
        [one] 1 game is open. GMs: `/league swap`, `/league drop`, `/league round`.
       *[other] { $count } games are open. GMs: `/league swap`, `/league drop`, `/league round`.
    }
league-todo = League game: { $pair }
    .heading = Your league game
button-start-pairing = Start { $pair }
button-report-pairing = Report { $pair }
menu-start-pairing = Start a game…
menu-report-pairing = Report a game…
error-pairing-gone = That pairing is no longer in the round. `/league pairings` has the present ones.
error-pairing-played =
    { $warband } and { $against } have played this round's game. { $has_result ->
        [yes] For another, use `/battle start` or `/battle report`.
       *[no] Name the winner in `/todo`.
    }

## Closing a round (/help league)

league-round-question =
    { $closes ->
        [0] Pair round { $opens }?
       *[other] Close round { $closes }, and pair round { $opens }?
    }
league-end-question = End season { $season }?
league-unplayed =
    ⚠ { $count ->
        [one] 1 game is still open, and scores
       *[other] { $count } games are still open, and score
    } nothing if you go ahead:
league-running = A battle under way counts in the round in which it ends.
league-idle = With no game in this round, a campaign turn passes for: { $warbands }.
league-disputed = ⚠ Disputed, until a GM rules in `/todo`:
league-undecided = ⚠ No result, and no points until `/battle amend` gives one:
league-title = As the table stands, the title goes to: { $warbands }.
league-following = As the table stands
button-pair = Pair the round
button-end-season = End the season
fact-round-closed =
    { $unplayed ->
        [0] {""}
        [one] 1 game was not played, and scores nothing.
       *[other] { $unplayed } games were not played, and score nothing.
    }
    .heading = Round { $number } is closed
fact-round-paired =
    .heading = Round { $number } is paired
fact-paired = Round { $number }: { $who } – { $against }
fact-bye-given = Round { $number }: a bye for { $who }
fact-season-ended =
    .heading = Season { $number } is over
    .next = A new season begins, with the same warbands. A GM pairs its first round with `/league round`. `/campaign chronicle` tells the story so far.
fact-crowned =
    🏆 { $shared ->
        [yes] Joint champion
       *[no] Champion
    } of season { $number }: **{ $who }** (points: { $points })
error-too-few-to-pair = A round needs two warbands. Raise one with `/warband create`, or bring one back with `/league add`.
error-nothing-played = This season has no round and no result yet, so there is no champion. Begin it with `/league round`.

## Changing the pairings (/help league)

league-reseated = The pairings have changed
fact-left-out =
    { $for_good ->
        [yes] { $who }: not paired from round { $number } on, until `/league add`
       *[no] Round { $number }: no game for { $who }
    }
fact-readmitted = { $who }: paired from round 1 on
error-no-round-yet = No round is being played. `/league round` pairs one.
error-already-seated = { $warband } is in this round already. To give it another opponent, use `/league swap`.
error-already-absent = { $warband } is left out already. `/league add` brings it back.
error-pairing-begun = { $warband } and { $against } have begun or played their game. Swap warbands whose games are still to come: see `/league pairings`.
error-swap-changes-nothing = Swapping { $first } and { $second } would change no pairing. Name warbands from two different lines of `/league pairings`.

## Settings

settings-points = League points: { $win } for a win, { $draw } for a draw, { $loss } for a loss
