## Commands

command-battle = Schlachten beginnen und beenden
command-battle-start = Eine Schlacht in diesem Kanal oder Thread beginnen, samt Würfen zu Beginn
    .by_post = Hier Zug um Zug spielen, als Fernspiel. Ich würfle die Kämpfe
    .warband = Deine Bande
    .against = Die Gegenseite. Mehrere: Raben, Bären je für sich; Raben + Bären verbündet
    .allies = Banden, die an deiner Seite kämpfen
    .stake = Ein Besitz aus dem Regelwerk, der an die Sieger geht
command-battle-end = Eine Schlacht beenden und auswerten
    .warband = Eine beteiligte Bande. Leer: die Schlacht in diesem Kanal
    .winner = Wer gewonnen hat, oder unentschieden. Leer: danach per Button wählen
    .scenario = Das gespielte Szenario
    .cancel = Absagen: Verletzungen bleiben, aber keine Kampagnenrunde und keine EP

command-battle-join = In eine laufende Schlacht eingreifen, verbündet oder als weitere Seite
    .warband = Deine Bande
    .against = Eine Bande in dieser Schlacht. Leer: die Schlacht in diesem Kanal
    .allies = Eine Bande in dieser Schlacht, der du beistehst. Leer: Du kämpfst für dich
command-battle-amend = Das Ergebnis eines Spiels berichtigen (nur SL)
    .warband = Eine Bande, die mitgespielt hat
    .winner = Wer gewonnen hat, oder unentschieden, oder keins
    .entry = Die Nummer des Spiels in /log. Leer: das letzte Spiel der Bande
    .scenario = Das gespielte Szenario

## A battle that is under way

button-end-battle = Schlacht beenden
button-cancel-battle = Schlacht absagen
button-carry-on = Fortsetzen
button-end-and-start = Beenden, dann beginnen
under-way-heading = Es läuft schon eine Schlacht
under-way = „{ $warband }“ steht in einer Schlacht, die { $began } von selbst begann.
under-way-choices =
    {""}**Fortsetzen** nimmt Verluste, Proben und Heldenboni mit in die neue Schlacht.
    {""}**Beenden** wertet erst die alte aus, und die neue beginnt bei null.

## Sides and results

against = gegen
lineup-long = { $first } und { $others } weitere
battle-sides =
    { $teams_given ->
        [yes] { $teams }
       *[no] { $who }{ $against_given ->
            [yes] {" "}gegen { $against }
           *[no] {""}
        }
    }
score-won = 🏆 Sieg für **{ $winners }**
score-drawn = 🤝 **Unentschieden**
score-forfeit = Nicht angetreten: { $warbands }. Ein ungespieltes Spiel bringt keine EP.
battle-result =
    { $score }
    { $scenario_given ->
        [yes] { report-scenario }
       *[no] {""}
    }
fact-battle-joined =
    .heading =
        Neu in der Schlacht: { $who }{ $allied ->
            [yes] , an der Seite von { $host }
           *[no] {""}
        }
    .next = Jetzt heißt es: { $teams }.
fact-result-named = { battle-result }
    .heading = Ergebnis: { battle-sides }
fact-result-amended =
    { $score_given ->
        [yes] {""}
       *[no] Die Schlacht hat jetzt kein Ergebnis.
    }
    { battle-result }
    .heading = Ergebnis berichtigt: { battle-sides }
fact-result-disputed = Einspruch von { $by }. Das Ergebnis gilt, bis die SL entschieden hat.
    .heading = Ergebnis angefochten: { battle-sides }
fact-result-upheld =
    .heading = Das Ergebnis bleibt: { battle-sides }
fact-torture-reopened = Die Schlacht ist abgesagt, also kann { $who } doch noch gefoltert werden.
fact-released = { $who } ist frei, denn die Bande „{ $captor }“ gibt es nicht mehr.
fact-experience-revoked = { $who }: −{ $points } EP, jetzt { $total }
fact-advance-kept =
    ⚠ { $who } behält die Steigerung, die diese Punkte gebracht haben.{ $next_at_given ->
        [yes] {" "}Die nächste kommt bei { $next_at } EP.
       *[no] {""}
    }
button-undo-advance = { $soldier }: Steigerung zurücknehmen
tell-a-gm = In dieser Kampagne war noch keine SL tätig, darum wurde keine angepingt. Bitte sag ihr Bescheid.
spoils-dice =
    { $times_given ->
        [yes] { $times } 🎲 { $dice } ·{" "}
       *[no] {""}
    }
fact-spoils-taken =
    { $purse_given ->
        [yes] { $who } · { spoils-dice }{ $purse }
       *[no] Ins Lager von { $who }: { spoils-dice }{ $gear }
    }
button-won = Sieg für { $winners }
button-draw = Unentschieden
menu-winner = Wer hat gewonnen?
button-dispute = Ergebnis anfechten
button-result-stands = Es bleibt dabei
joinable =
    „{ $host }“ steht schon in einer Schlacht. „{ $warband }“ kann { $allied ->
        [yes] verbündet
       *[no] als weitere Seite
    } eingreifen. Für eine neue beende sie erst mit `/battle end`.
joinable-sides = In dieser Schlacht: { $sides }.
button-join = In die Schlacht eingreifen

## Asking the other side

proposed-heading = Warten auf { $warband }
proposed =
    { $kind ->
        [battle] „{ $warband }“ fordert zur Schlacht. Bis zur Zusage ändert sich nichts.
        [join] „{ $warband }“ möchte in die Schlacht eingreifen.
        [cancel] „{ $warband }“ möchte die Schlacht absagen. Bis zur Zusage läuft sie weiter.
        [end] „{ $warband }“ möchte die Schlacht beenden. Bis alle zustimmen, läuft sie weiter.
       *[report] „{ $warband }“ meldet diese Schlacht. Bis zur Zusage ändert sich nichts.
    }
fact-proposal-dropped =
    Ein Nein von { $by }, es ändert sich nichts.
    .heading =
        { $kind ->
            [battle] Keine Schlacht für { $who }
            [join] Kein Eingreifen von { $who }
            [cancel] Die Schlacht geht weiter
            [end] Die Schlacht geht weiter
           *[report] Der Bericht von { $who } wird nicht eingetragen
        }
request-battle = { $decider }: diese Schlacht annehmen?
    .stakes =
        { $teams }{ $by_post ->
            [yes] . Gespielt wird hier, als Fernspiel.
           *[no] {""}
        }
        Nach deiner Zusage darf die Gegenseite Verluste für { $warband } eintragen.
request-join = { $decider }: Darf „{ $by }“ eingreifen?
    .stakes =
        { $allied ->
            [yes] An der Seite von „{ $host }“.
           *[no] Als eigene Seite, gegen alle anderen.
        }
request-report = { $decider }: Stimmt dieser Bericht?
    .stakes = { $teams }
request-cancel = { $decider }: die Schlacht absagen?
    .stakes = „{ $by }“ bittet darum. Verletzungen blieben, aber es gäbe keinen Sieg und keine EP.
    .confirm = Absagen
    .cancel = Sie soll zählen
request-dispute = { $decider }: Wer hat gewonnen?
    .stakes =
        { $teams }
        { $asker } ficht { $winners_given ->
            [yes] den Sieg von { $winners }
           *[no] das Unentschieden
        } an.

## The recap of a mass battle

recap-left = { $name }: { $size } von { $whole } übrig
recap-reinforced = { $start } zu Beginn, { $count } Verstärkung
recap-fallen = { $count } gefallen
recap-total = Insgesamt
recap-so-far = Die Schlacht bisher

## Before a battle

fact-gave-way = **{ $who }** wurde entfernt, um Platz zu schaffen: Die Bande gehörte niemandem, und die Kampagne war voll.
fact-battle-opened = ⚔ Für { $who } hat eine Schlacht begonnen. `/battle end` beendet sie.
fact-battle-started =
    .heading =
        Schlacht: { battle-sides }
    .next = Geht jemand zu Boden: `/injury`. Am Ende: `/battle end`.
fact-carried-on = „{ $who }“ setzt die laufende Schlacht fort.
fact-start-put-off = ⚠ Die neue Schlacht hat nicht begonnen: Für { $who } ist noch eine Verletzung offen. Klärt sie, dann noch einmal `/battle start`.
fact-sat-out = { $who } setzt aus: { $status }.
fact-old-wound-tried =
    Alte Kriegswunde von { $who } 🎲 { $dice }: { $opens ->
        [yes] Sie bricht auf, das heißt **aussetzen**
       *[no] kann kämpfen
    }.
fact-tactics-tried =
    Taktiker { $who } 🎲 { $die }: { $helps ->
        [yes] **+1 auf den Wurf um den ersten Zug**
       *[no] kein Bonus
    }.
fact-information-used = Dank Folter: **Die Bande „{ $who }“ { $advantage }**.
fact-deployed =
    {""}**{ $who }**: { $troops ->
        [0]
            { $soldiers } { $soldiers ->
                [one] Soldat
               *[other] Soldaten
            }
       *[other]
            { $men } Mann in { $troops } { $troops ->
                [one] Trupp
               *[other] Trupps
            }{ $soldiers ->
                [0] {""}
                [one] {" "}und 1 Soldat
               *[other] {" "}und { $soldiers } Soldaten
            }
    } im Feld.

## After a battle

fact-battle-ended =
    { $cancelled ->
        [yes] Verluste und Verletzungen bleiben, aber es vergeht keine Kampagnenrunde und es gibt keine EP.
       *[no] { battle-result }
    }
    .heading =
        { $cancelled ->
            [yes] Schlacht abgesagt
           *[no] Schlacht beendet
        }: { battle-sides }
    .next = `/warband status` zeigt, wer nächstes Mal kämpfen kann.
fact-withdrew =
    { $fielded ->
        [0] {""}
       *[other] { $losses } von { $fielded } verloren · { $takedowns } Gegner ausgeschaltet
    }
    .heading =
        { $who }{ $ending_key ->
            [fought] {""}
           *[other] : { $ending }
        }
fact-gained-experience = { $who }: +{ $points } EP, jetzt { $total }
fact-haggled = Feilscher { $who } 🎲 { $die }: { money } jetzt { $coins }.

## Refusals: sides and results

error-too-many-sides = Eine Schlacht fasst bis zu { $limit } Banden. Teile diese in zwei.
error-game-over = Für „{ $warband }“ ist der Kampf entschieden: Nur eine Seite hält noch das Feld. Trag letzte Verluste mit `/injury` oder `/morale` ein, dann `/battle end`.
error-nobody-to-join = In diesem Kanal läuft keine Schlacht. Nenne eine ihrer Banden in `against` oder `allies`, oder beginne eine mit `/battle start`.
error-cancelled-has-no-result = Eine abgesagte Schlacht hat weder Sieg noch Szenario. Lass `cancel` weg, oder das andere.
error-winner-did-not-play = „{ $warband }“ war nicht dabei. Nenne eine von diesen: { $sides }, oder `unentschieden`.
error-winner-routed = „{ $warband }“ hat das Feld geräumt und kann nicht gewonnen haben. Nenne eine andere Seite, oder keine. Danach kann die SL das mit `/battle amend` ändern.
error-winner-forfeited = „{ $warband }“ kann nicht fehlen und zugleich gewinnen. Lass eins von beidem weg.
error-decided-already = Das ist kein Unentschieden, denn das Feld blieb einer Seite: { $winners }. Lass das Unentschieden weg. Danach kann die SL das mit `/battle amend` ändern.
error-result-known = Diese Schlacht von „{ $warband }“ hat schon ein Ergebnis. Ist es falsch, drück auf ihrer Karte „{ button-dispute }“ oder bitte die SL um `/battle amend`.
error-same-result = Dieses Ergebnis hat die Schlacht schon. Für eine frühere nenne in `entry` ihre Nummer aus `/log`.
error-already-disputed = { $player } hat dieses Ergebnis schon angefochten. Die SL findet es in `/todo`.
error-no-result-to-dispute = Diese Schlacht hat kein Ergebnis mehr. Die SL kann mit `/battle amend` eins eintragen.
error-not-your-game = Das darf nur die SL, oder wer eine dieser Seiten führt: { $warbands }.
error-no-game-yet = „{ $warband }“ hat noch keine Schlacht beendet. Eine laufende beendest du mit `/battle end`.
error-no-game-at-entry =
    Eintrag { $entry } ist keine Schlacht von „{ $warband }“. { $entries_count ->
        [0] `/log` zeigt die Nummer jedes Eintrags.
       *[other] Die letzten sind die Einträge { $entries }.
    }
error-no-rout-rule = Das Regelwerk dieser Kampagne kennt keine Fluchtprobe. Freiwillig fliehen geht trotzdem, mit `result` in `/rout`.

## Refusals: starting and ending

error-stranger-in-battle = { $warband } steht in einer Schlacht mit { $owner }, und { $owner } hat { $player } nicht zugestimmt. Warte das Ende ab, oder bitte die SL.
error-no-room-for-unasked = { $player } hat dir nicht zugestimmt und hat schon viele Banden, oder die Kampagne ist recht voll. Bitte die SL, { $warband } weiterzugeben.
error-captor-is-a-stranger = { $owner } hat dir nicht zugestimmt. Darum kann nur die SL { $warband } Gefangene zuweisen oder von dort Ausrüstung zurückholen.
error-against-itself = „{ $warband }“ kann nicht gegen sich selbst kämpfen. Wähle eine andere Gegenseite oder lass `against` weg.
error-already-in-battle = „{ $warband }“ steht schon in einer Schlacht. Beende die erst mit `/battle end`.
error-not-in-battle = „{ $warband }“ steht in keiner Schlacht. `/battle start` beginnt eine.
error-battle-over = Diese Schlacht ist vorbei oder in einer anderen aufgegangen. `/warband status` zeigt den Stand.
error-no-battle-here = In diesem Kanal läuft keine Schlacht, und du stehst in keiner. Nenne in `warband` eine Bande oder beginne mit `/battle start`.
error-which-battle = Es laufen mehrere Schlachten. Nenne in `warband` die Bande: { $warbands }.
