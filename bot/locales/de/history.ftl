## Commands

command-log = Das Protokoll der Kampagne
    .who = Nur für: Bande, Trupp oder Soldat

command-warband-history = Wunden, Proben, Fluchten, Steigerungen, mit Datum und Würfeln
    .who = Bande, Trupp oder Soldat
command-campaign-chronicle = Die Chronik der Kampagne als Webseite, zum Teilen oder Drucken

## History and log

button-entry = #{ $number } ganz zeigen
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
button-spread = Wie die Würfel fielen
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

## The chronicle

chronicle-heading = { $campaign }: Chronik
chronicle-how = Lade sie herunter und öffne sie im Browser. Sie braucht kein Netz und lässt sich gut drucken.
chronicle-parts = Sie kommt in { $count } Teilen. Entpacke jeden und füge sie der Reihe nach zusammen.
chronicle-kicker = Eine Chronik
chronicle-date = { DATETIME($at, dateStyle: "long") }
chronicle-short-date = { DATETIME($at, dateStyle: "medium") }
chronicle-count-warbands =
    { $count ->
        [one] Bande
       *[other] Banden
    }
chronicle-count-armies =
    { $count ->
        [one] Heer
       *[other] Heere
    }
chronicle-count-battles =
    { $count ->
        [one] Schlacht
       *[other] Schlachten
    }
chronicle-count-fallen =
    { $count ->
        [one] Gefallener
       *[other] Gefallene
    }
chronicle-count-dice =
    { $count ->
        [one] geworfener Würfel
       *[other] geworfene Würfel
    }
chronicle-battles = Die Schlachten
chronicle-warbands = Die Banden
chronicle-armies = Die Heere
chronicle-fallen = Die Gefallenen
chronicle-stories = Ihre Geschichten
chronicle-no-battles = Noch wurde keine Schlacht geschlagen.
chronicle-no-warbands = Noch wurde keine Bande gegründet.
chronicle-no-fallen = Kein Soldat mit Namen ist gestorben.
chronicle-column =
    .warband = Bande
    .army = Heer
    .battles = Schlachten
    .won = Siege
    .routed = Fluchten
    .dead = Tote
    .soldier = Soldat
    .profile = Profil
    .xp = EP
    .gear = Ausrüstung und Fähigkeiten
    .injuries = Verletzungen
    .troop = Trupp
    .kind = Art
    .size = Mann
    .morale = Moral
chronicle-battle = Schlacht { $number }
chronicle-versus =
    { $second_given ->
        [yes] { $first } gegen { $second }
       *[no] { $first } im Feld
    }
chronicle-under-way = Noch im Gange
chronicle-cancelled = Abgebrochen
chronicle-routed = Geflohen: { $sides }
chronicle-fought = Bis zum Ende gekämpft
chronicle-legend = Die Stärke vom ersten bis zum letzten Hieb. ● Verluste, ○ Deserteure; gestrichelt die Hälfte und ein Viertel.
chronicle-chart = { $name }: von { $start } auf { $size }
chronicle-led-by = Gespielt von { $owner }
chronicle-held = in der Hand der Bande „{ $captor }“
chronicle-takedowns = { $count } Gegner ausgeschaltet
chronicle-joined = Trat der Bande „{ $warband }“ bei.
chronicle-fell =
    { $by_given ->
        [yes] Niedergestreckt durch { $by }.
       *[no] Ging zu Boden.
    }
chronicle-down =
    { $by_given ->
        [yes] { $who } wird durch { $by } niedergestreckt.
       *[no] { $who } geht zu Boden.
    }
chronicle-took-down = Streckte { $victim } nieder.
chronicle-death =
    .wounds =
        { $by_given ->
            [yes] Gefallen durch { $by }
           *[no] Den Wunden erlegen
        }
    .torture = Unter der Folter gestorben
    .escape = Beim Ausbruch gestorben
    .poison = An Blutvergiftung gestorben
    .unknown = Die Todesart ist nicht überliefert
chronicle-colophon = Von Mettle nach dem Protokoll der Kampagne geschrieben, am { $date }.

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
