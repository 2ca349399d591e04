command-battle-join = In eine laufende Schlacht eingreifen, verbündet oder als weitere Seite
    .warband = Deine Bande
    .against = Eine Bande in dieser Schlacht. Leer: die Schlacht in diesem Kanal
    .allies = Eine Bande in dieser Schlacht, der du beistehst. Leer: Du kämpfst für dich
command-battle-amend = Das Ergebnis eines Spiels berichtigen (nur SL)
    .warband = Eine Bande, die mitgespielt hat
    .winner = Wer gewonnen hat, oder unentschieden, oder keins
    .entry = Die Nummer des Spiels in /log. Leer: das letzte Spiel der Bande
    .scenario = Das gespielte Szenario

## Sides and results

help-menu-campaign = Schlachten und Kampagne nachlesen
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
fact-spoils-taken =
    { $purse_given ->
        [yes] { $who } · { $purse }
       *[no] Ins Lager von { $who }: { $gear }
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
button-join = In die Schlacht eingreifen

## Asking the other side

proposed-heading = Warten auf { $warband }
proposed =
    { $kind ->
        [battle] „{ $warband }“ fordert zur Schlacht. Bis zur Zusage ändert sich nichts.
        [join] „{ $warband }“ möchte in die Schlacht eingreifen.
        [cancel] „{ $warband }“ möchte die Schlacht absagen. Bis zur Zusage läuft sie weiter.
       *[report] „{ $warband }“ meldet diese Schlacht. Bis zur Zusage ändert sich nichts.
    }
fact-proposal-dropped =
    Ein Nein von { $by }, es ändert sich nichts.
    .heading =
        { $kind ->
            [battle] Keine Schlacht für { $who }
            [join] Kein Eingreifen von { $who }
            [cancel] Die Schlacht geht weiter
           *[report] Der Bericht von { $who } wird nicht eingetragen
        }
request-battle = { $decider }: diese Schlacht annehmen?
    .stakes =
        { $teams }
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

## A turn that would pass for nobody

turn-nobody =
    { $fought_count ->
        [0] {""}
       *[other] Eine Schlacht zählt als Kampagnenrunde, und seit der letzten haben gekämpft: { $fought }.
    }{ $fighting_count ->
        [0] {""}
       *[other] {" "}Noch in einer Schlacht: { $fighting }.
    }
    .heading = Diese Runde würde alle auslassen
    .next = Hat eine Bande pausiert, heilt sie mit `/campaign turn warband:`. Zählst du neu, heilt jetzt niemand, und die nächste Runde vergeht für alle, die bis dahin nicht kämpfen.
button-turn-for = Eine Runde für { $warband }
button-turn-afresh = Neu zählen

## Routs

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

## Refusals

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

## A turn in which nothing happens to them

quiet-turns = Eine Kampagnenrunde vergeht für: { $warbands }.
