## Settings

consent-once = einmal
consent-trust = Vertrauen
consent-ask = erst fragen
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

## The gate

error-out-of-bounds = Damit hätte { $name } bei „{ $place }“ einen unmöglichen Wert. { $cause }
error-second-leader = { $warband } hätte mehr als einen Anführer: { $leaders }. Gib allen bis auf einen eine andere `role`.
error-captor-gone = { $soldier } wäre in der Hand von { $captor }, doch diese Bande gibt es nicht mehr. Beende zuerst die Gefangenschaft, oder bitte die SL darum.
error-battle-one-sided = { $warband } bliebe in einer Schlacht zurück, in der die Gegenseite nicht mehr steht. Beende diese Schlacht zuerst, oder nimm ihren Beginn zurück.
error-injury-unsettled = Die Würfel für die Verletzung von { $soldier } liegen offen, also muss sie erst entschieden werden: siehe `/todo`. Verwerfen darf sie nur die SL.
error-not-accepted = { $warband } ändert sich nur in einem Spiel, dem { $owner } zugestimmt hat. Fordere mit `/battle start` zur Schlacht, oder bitte { $owner } oder die SL.
reverses-a-roll = ⚠ Das hebt ein Würfelergebnis auf, darum erfährt es die Gegenseite.

## Undo

command-undo = Nimmt eine Sache zurück, nach einer Vorschau
    .who = Soldat, Trupp oder Bande. Ohne Angabe: deine letzte Änderung
    .entry = Die Nummer eines Eintrags in /log
    .member = Für die SL: alles zurücknehmen, was dieses Mitglied getan hat
undo-share = Nur für { $warband }:
undo-depends = #{ $number } lässt sich nicht allein zurücknehmen: { $later } { $later_count ->
        [one] von { $player } baut darauf auf. Beide lassen sich zusammen zurücknehmen.
       *[other] bauen darauf auf. Alle lassen sich zusammen zurücknehmen.
    }
undone-no-longer = Das gilt nicht mehr:
button-undo-all = Zusammen zurücknehmen
button-undo-entry = #{ $number } zurück
button-refuse-point = Punkt für { $soldier } ablehnen
fact-undone =
    { $who_given ->
        [yes] { $one_fall ->
            [yes] Ein Ausfall aus { $entries } für { $who } zurückgenommen.
           *[no] { $entries } für { $who } zurückgenommen.
        }
       *[no] { $entries } zurückgenommen.
    }
undone-heading = Zurückgenommen
fact-fall-taken-back = { $who }: Ausfall und Verletzung mit #{ $undone_by } zurückgenommen.{ $dice_given ->
        [yes] {" "}🎲 { $dice }
       *[no] {""}
    }
fact-result-rejudged =
    Die Schlacht bleibt beendet: { battle-sides }.
    { $score_given ->
        [yes] { $score }
       *[no] Sie hat jetzt kein Ergebnis.
    }
fact-gear-returned = Aus dem Lager von { $who } zurück an { $to }: { $gear }.
fact-undo-requested =
    .heading = { $player } möchte { $entries } zurücknehmen
request-undo = { $decider }: { $one_fall ->
        [yes] einen Ausfall aus { $entries }
       *[no] { $entries }
    } zurücknehmen?
    .stakes = { $asker } bittet darum.{ $rolled ->
            [yes] {" "}Es wurde gewürfelt, das könnte also ein geschenkter neuer Wurf sein.
           *[no] {""}
        } Der Eintrag steht in `/log`.
    .confirm = Zustimmen und zurücknehmen
request-declined =
    { $by_default ->
        [yes] { $player } hat die Vorgabe angewendet.
       *[no] { $player } hat abgelehnt oder die Anfrage zurückgezogen.
    }
    .heading = Anfrage erledigt
error-no-such-entry = Einen Eintrag #{ $number } gibt es nicht. Die Nummern stehen in `/log`.
error-changed-nothing = #{ $number } lässt sich nicht zurücknehmen: Der Eintrag hat keine Bande verändert, ist nur eine Anfrage oder ist älter, als eine Sicherung oder ein Update reicht. `/warband edit` korrigiert alles.
error-no-share-in = { $warband } kommt in #{ $number } nicht vor. Lass `who` oder `entry` weg.
error-share-built-on = #{ $later } von { $player } baut auf diesem Teil von #{ $number } auf. Nimm das zuerst zurück, mit `/undo entry:{ $later }`.
error-too-much-depends = Ab #{ $later } bauen mehr als { $limit } Einträge auf #{ $number } auf. Nimm zuerst spätere zurück, oder korrigiere mit `/warband edit`.
error-undo-asked-already = Darum hat { $player } schon gebeten. Die Anfrage steht in `/todo`.
error-undo-needs-a-gm = Das kann nur die SL zurücknehmen. Bitte sie um `/undo entry:{ $number }`.

## Corrections and strangers

fact-explained = Grund: { $reason }
error-reason-too-long = Ein Grund darf { $limit } Zeichen haben. Kürze ihn.
request-takedown = { $decider }: einen Punkt für { $subject } annehmen?
    .stakes = Laut { $asker } hat { $subject } { $victim } ausgeschaltet, außerhalb einer Schlacht von { $warband }.
error-only-the-owner = Das entscheidet, wer { $warband } führt. Das darf nur { $owner } oder die SL.
accepting-lasts = Mit einem Ja dürft ihr, du und { $asker }, künftig Schlachten und Ergebnisse füreinander eintragen.
button-stop-accepting = Ja zu { $player } widerrufen
fact-acceptance-withdrawn = Zwischen { $player } und { $other } gilt kein Ja mehr. Eine laufende Schlacht geht weiter; die nächste Forderung, Meldung oder Ansprache wartet auf Zustimmung.
    .heading = Zustimmung widerrufen
error-nothing-to-withdraw = Dieser Button ist für alle, die { $player } zugestimmt haben.
fact-rally-asked = { $player } möchte { $who } Mut machen.
    .heading = Warten auf { $owner }
request-rally = { $decider }: Darf { $asker } { $subject } Mut machen?
    .stakes =
        Ein Fehlschlag kostet Moral.
        { accepting-lasts }
fact-lines-added = Ergänzung zu #{ $game }: { battle-sides }.
    .heading = Bericht ergänzt
more-entries = { $count } weitere
undone-holds-again = Das gilt wieder:
button-redo = Wiederherstellen
undo-stays = Was unter diesem Regelwerk gewürfelt, gezahlt oder verdient wurde, bleibt: { $entries }.
undo-member =
    { $count ->
        [one] Der eine Eintrag
        [2] Beide Einträge
       *[other] Alle { $count } Einträge
    } von { $player }, der neueste zuerst.
undo-member-others = Mit ihnen geht, was darauf aufbaut, von { $players }: { $entries }.
error-nothing-by-member = Von diesem Mitglied gilt hier keine Änderung.
error-member-goes-alone = `member` nimmt alles zurück, was jemand getan hat. Lass `who` und `entry` weg.
