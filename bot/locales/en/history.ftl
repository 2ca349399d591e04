## Commands

command-log = The campaign's journal
    .who = Only this warband, troop or soldier

command-warband-history = Wounds, tests, routs and advances, with dates and dice
    .who = A warband, troop or soldier
command-campaign-chronicle = The campaign's story as one web page, to share or print

## History and log

button-entry = All of #{ $number }
history-heading = History of { $name }
history-wounds =
    Wounds, oldest first: { $more ->
        [yes] …,{" "}
       *[no] {""}
    }{ $wounds }
log-heading = Log: { $name }
log-empty = Nothing has happened yet.
entry-heading =
    __#{ $number } · { $at } · { $player }{ $gm ->
        [yes] {" "}as GM
       *[no] {""}
    }__{ $undone_given ->
        [yes] {" "}**UNDONE** by #{ $undone }
       *[no] {""}
    }
entry-dice = 🎲 { $dice }
button-spread = How the dice have fallen
spread-heading = How the bot's dice have fallen
spread-die =
    {""}**d{ $sides }** · { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    } · mean { $mean }, expected { $expected }
spread-band = { $bar } { $faces }: { $times } (expected { $expected })
spread-note =
    { $any ->
        [yes] Undone rolls count; table dice and quick rolls do not. Few rolls always look uneven.
       *[no] It has rolled none here yet.
    }

## The chronicle

chronicle-heading = { $campaign }: a chronicle
chronicle-how = Download it and open it in a browser. It needs no network, and it prints well.
chronicle-parts = It comes in { $count } parts. Unpack each, and join them in order.
chronicle-kicker = A chronicle
chronicle-date = { DATETIME($at, dateStyle: "long") }
chronicle-short-date = { DATETIME($at, dateStyle: "medium") }
chronicle-count-warbands =
    { $count ->
        [one] warband
       *[other] warbands
    }
chronicle-count-armies =
    { $count ->
        [one] army
       *[other] armies
    }
chronicle-count-battles =
    { $count ->
        [one] battle
       *[other] battles
    }
chronicle-count-fallen =
    { $count ->
        [one] fallen
       *[other] fallen
    }
chronicle-count-dice =
    { $count ->
        [one] die thrown
       *[other] dice thrown
    }
chronicle-battles = The battles
chronicle-warbands = The warbands
chronicle-armies = The armies
chronicle-fallen = The fallen
chronicle-stories = Their stories
chronicle-no-battles = No battle has been fought yet.
chronicle-no-warbands = No warband has been raised yet.
chronicle-no-fallen = No named soldier has died.
chronicle-column =
    .warband = Warband
    .army = Army
    .battles = Battles
    .won = Won
    .routed = Routed
    .dead = Dead
    .soldier = Soldier
    .profile = Profile
    .xp = XP
    .gear = Gear and skills
    .injuries = Injuries
    .troop = Troop
    .kind = Kind
    .size = Men
    .morale = Morale
chronicle-battle = Battle { $number }
chronicle-versus =
    { $second_given ->
        [yes] { $first } against { $second }
       *[no] { $first } in the field
    }
chronicle-under-way = Still under way
chronicle-cancelled = Broken off
chronicle-routed = Routed: { $sides }
chronicle-fought = Fought to the end
chronicle-legend = Strength from the first blow to the last. ● losses, ○ desertion; the dashed lines mark a half and a quarter.
chronicle-chart = { $name }: from { $start } to { $size }
chronicle-led-by = Played by { $owner }
chronicle-held = held by { $captor }
chronicle-takedowns =
    { $count } { $count ->
        [one] enemy
       *[other] enemies
    } felled
chronicle-joined = Joined { $warband }.
chronicle-fell =
    { $by_given ->
        [yes] Felled by { $by }.
       *[no] Fell.
    }
chronicle-down =
    { $by_given ->
        [yes] { $who } falls to { $by }.
       *[no] { $who } falls.
    }
chronicle-took-down = Felled { $victim }.
chronicle-death =
    .wounds =
        { $by_given ->
            [yes] Slain by { $by }
           *[no] Died of wounds
        }
    .torture = Died under torture
    .escape = Died trying to escape
    .poison = Died of blood poisoning
    .unknown = The manner of death is not recorded
chronicle-colophon = Written by Mettle from the campaign's journal, { $date }.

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
