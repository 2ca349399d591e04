# A fact's message is fact-<its name>, and its fields are the variables.
# .heading titles it, and .next is shown when it happens but not in the log.

## Raising a warband

fact-warband-raised = Gespielt von { $owner }
    .heading = Gegründet: { $who }
    .next = Weiter mit `/warband recruit`, `/warband troop` oder `/warband import`.
fact-troop-raised =
    { $warband } · { $size } Mann, { troop-kind } · { $morale_given ->
        [yes] Moral { $morale }
       *[no] keine Moralproben
    }
    .heading = Neuer Trupp: { $who }
    .next = Zur Moralprobe: `/morale who:…`.
fact-roster-imported =
    { $soldiers_count ->
        [0] {""}
        [one] 1 Soldat: { $soldiers }
       *[other] { $soldiers_count } Soldaten: { $soldiers }
    }
    { $troops_count ->
        [0] {""}
        [one] 1 Trupp: { $troops }
       *[other] { $troops_count } Trupps: { $troops }
    }
    { $replaced ->
        [0] {""}
       *[other] Überschrieben: { $replaced }.
    }
    .heading = { $who }: Liste importiert
    .next =
        { $too_late ->
            [yes] Neue Soldaten kämpfen ab der nächsten Schlacht mit.{" "}
           *[no] {""}
        }Zum Ansehen: `/warband status`.
fact-removed =
    .heading = Entfernt: { $who }
    .next = Vertan? `/undo` nimmt es zurück.

## Before a battle

fact-battle-opened = ⚔ Für { $who } hat eine Schlacht begonnen. `/battle end` beendet sie.
fact-battle-started =
    .heading =
        Schlacht: { battle-sides }
    .next = Im Kampf: `/attack`, `/injury`, `/morale`. Am Ende: `/battle end`.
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

## In a battle

fact-deserted = { $who } desertiert unverletzt.
fact-hero-left = Moral { $before } → { $after }
    .heading = { $who }: { $hero } verlässt den Trupp
fact-fell =
    { $by_given ->
        [yes] Niedergestreckt durch { $by } ·{" "}
       *[no] {""}
    }{ $losses } von { $fielded } verloren{ $later ->
        [yes] . Die Verletzung wird nach der Schlacht ausgewürfelt.
       *[no] {""}
    }
    .heading = { $who } ist außer Gefecht
fact-save-rolled = { $skill } 🎲 { $die }, nötig 6
    .heading =
        { $who }: { $saved ->
            [yes] gerettet
           *[no] nicht gerettet
        }
fact-decided =
    { $by_default ->
        [yes] { $player } nimmt die Vorgabe
       *[no] { $player } wählt
    } für { $who }: { choice }.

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
fact-general-turn =
    { $idle ->
        [0] Jede Bande kämpft gerade oder hat seit der letzten Runde gekämpft.
        [one] Sie vergeht für 1 Bande.
       *[other] Sie vergeht für { $idle } Banden.
    }
    .heading = Kampagnenrunde
fact-turn-passed =
    .heading = { $who }: Eine Kampagnenrunde vergeht
fact-gained-experience = { $who }: +{ $points } EP, jetzt { $total }
fact-haggled = Feilscher { $who } 🎲 { $die }: { money } jetzt { $coins }.

## Captives

fact-torture-lapsed = Jetzt ist es zu spät, { $who } zu foltern.
fact-escape-tried =
    { $who } versucht auszubrechen 🎲 { $die }: { $fate_key ->
        [dead] **stirbt dabei**
        [free] **ist zurück**, ohne Ausrüstung
       *[captive] bleibt gefangen
    }.
fact-gear-seized =
    Die Ausrüstung von { $who } geht an { $captor_given ->
        [yes] { $captor }
       *[no] den Gegner
    }: { $gear }.
fact-ransom-offered = Das Angebot: { $coins ->
        [0] Freilassung ohne Lösegeld
        [one] { $money_given ->
            [yes] 1 { $money }
           *[no] 1 Münze
        }
       *[other] { $coins } { $money_given ->
            [yes] { $money }
           *[no] Münzen
        }
    }.
    .heading = Lösegeld für { $who }
fact-ransomed =
    { $coins ->
        [0] Frei ohne Lösegeld.
       *[other]
            { money } an { $captor_given ->
                [yes] { $captor }
               *[no] den Gegner
            }: { $coins }.
    }
    .heading = { $who } ist zurück, samt Ausrüstung

## Coins

fact-charmed =
    { $who } (Charismatisch) 🎲 { $die }: { $discount ->
        [0] kein Nachlass
       *[other] 🎲 { $discount } Nachlass
    }.
fact-rarity-rolled =
    { $expression } 🎲 { $dice }{ $dealer_given ->
        [yes] , +1 für den Schieber { $dealer }
       *[no] {""}
    }
    .heading =
        { $who }, Seltenheitswurf{ $item_given ->
            [yes] {" "}für „{ $item }“
           *[no] {""}
        }: { $total }

## The campaign

fact-campaign-placed = Gespielt wird in { $channel } und den Threads dort. Andere Kanäle behalten ihre eigenen Banden.
    .heading =
        { $new ->
            [yes] Neue Kampagne
           *[no] Kampagne umgezogen
        }: { $name }
    .next = `/warband status` zeigt die Kampagne, `/campaign settings` ihre Regeln.
