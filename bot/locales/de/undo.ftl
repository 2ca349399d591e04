## Commands

command-undo = Nimmt eine Sache zurück, nach einer Vorschau
    .who = Soldat, Trupp oder Bande. Ohne Angabe: deine letzte Änderung
    .entry = Die Nummer eines Eintrags in /log
    .member = Für die SL: alles zurücknehmen, was dieses Mitglied getan hat

## Previews

button-undo = Zurücknehmen
button-ask-undo = Darum bitten
undo-heading = Das hier zurücknehmen?
undo-needs =
    Damit niemand gratis neu würfelt, muss { $players_count ->
        [0] die SL
       *[other] { $players } oder die SL
    } zustimmen.
undo-needs-other-side =
    Weil es nicht nur dich betrifft, muss { $players_count ->
        [0] die SL
       *[other] { $players } oder die SL
    } zustimmen.

## Undoing an entry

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
       *[no] { $withdrawn_given ->
            [yes] { $withdrawn ->
                [yes] { $player } hat die Anfrage zurückgezogen.
               *[no] { $player } hat abgelehnt.
            }
           *[no] { $player } hat die Anfrage geschlossen.
        }
    }
    .heading = Anfrage erledigt
error-no-such-entry = Einen Eintrag #{ $number } gibt es nicht. Die Nummern stehen in `/log`.
error-changed-nothing = #{ $number } lässt sich nicht zurücknehmen: Der Eintrag hat keine Bande verändert, ist nur eine Anfrage oder ist älter, als eine Sicherung oder ein Update reicht. `/warband edit` korrigiert alles.
error-no-share-in = { $warband } kommt in #{ $number } nicht vor. Lass `who` oder `entry` weg.
error-share-built-on = #{ $later } von { $player } baut auf diesem Teil von #{ $number } auf. Nimm das zuerst zurück, mit `/undo entry:{ $later }`.
error-too-much-depends = Ab #{ $later } bauen mehr als { $limit } Einträge auf #{ $number } auf. Nimm zuerst spätere zurück, oder korrigiere mit `/warband edit`.
error-undo-asked-already = Darum hat { $player } schon gebeten. Die Anfrage steht in `/todo`.
error-undo-needs-a-gm = Das kann nur die SL zurücknehmen. Bitte sie um `/undo entry:{ $number }`.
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

## Refusals

error-nothing-to-undo =
    { $warband_given ->
        [yes] Für { $warband } gibt es nichts mehr zurückzunehmen.
       *[no] Du hast hier nichts zurückzunehmen. Für fremde Änderungen nenne in `who` die Bande.
    }
error-already-undone = Das ist schon zurückgenommen oder zu alt dafür. `/log` zeigt es.
error-undo-outdated = Seit der Vorschau ist mehr passiert. Führe `/undo` neu aus.
error-not-yours-to-undo = Dem muss die Gegenseite oder die SL zustimmen. Frag dort nach.
