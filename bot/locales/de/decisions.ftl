### Open decisions, whichever cog raised them: questions, stakes, deadlines and reminders.

## Buttons

button-reroll = Neu würfeln
button-keep = Behalten: { $row } { $injury }
button-row =
    { $row } { $injury }{ $end_given ->
        [yes] : { $end }
       *[no] {""}
    }
button-ransom =
    { $choice ->
        [confirm] Annehmen
       *[cancel] Ablehnen
    }
button-misfit =
    { $choice ->
        [reroll] Neu würfeln
       *[cancel] Verwerfen
    }
button-default = Vorgabe anwenden: { choice } ({ $subject })
option-default = { $label } (Vorgabe)
menu-placeholder =
    { $subject_given ->
        [yes] Wähle für { $subject }
       *[no] Wähle
    }

## Questions. The attribute is the question's key.

question =
    .sword = { $decider }: Wurf für { $subject } behalten?
    .mace = { $decider }: neuen Wurf für { $subject } erzwingen?
    .shift = { $decider }: Wähle das Schicksal für { $subject }
    .die_hard = { $decider }: Wurf für { $subject } um 1 verschieben?
    .torture = { $decider }: { $subject } foltern?
    .ransom = { $decider }: Lösegeld für { $subject } annehmen?
    .rout = { $decider }: Fluchtprobe für { $subject }
    .deploy = { $decider }: { $subject } aufstellen
    .first_turn = { $decider }: Wer hat den ersten Zug?
    .mastery = { $decider }: Nahkampf oder Fernkampf für { $subject }?
    .category = { $decider }: Welche Art Fähigkeit für { $subject }?
    .advance_other = { $decider }: Wähle eine Steigerung für { $subject }
    .enemy = { $decider }: Welche Bande hat { $subject } niedergestreckt?
    .misfit = Der Wurf für { $subject } braucht die SL
stakes-kept =
    { $shifts ->
        [yes] Vor dem Verschieben
       *[no] Bleibt es dabei
    }: { $effect }.
stakes-mace = ⚠ Behältst du ihn, kann { $opponent } mit dem Streitkolben vielleicht noch einen neuen Wurf erzwingen.
stakes-odds = Chance, dass { $deadly }: { $kept } % beim Behalten, { $rerolled } % bei neuem Wurf.
stakes-odds-reach = { $opponent } „Tot“ wählen kann
stakes-odds-row = es „Tot“ wird
stakes-shift =
    { $own ->
        [yes] Dank „Unverwüstlich“ darfst du um 1 verschieben.
       *[no]
            Du darfst verschieben: { $overkill ->
                [0] um 1 für den gezielten Schlag
               *[other] um bis zu { $overkill } für den Overkill{ $aimed ->
                    [yes] {" "}und um 1 mehr für den gezielten Schlag
                   *[no] {""}
                }
            }.
    }
stakes-torture =
    { $soldier }, Feldwebel der Bande „{ $warband }“, ist in deiner Hand.
    W6: 1–2 stirbt schweigend, 3–4 redet und wird verletzt, 5–6 redet.
    Was du erfährst, hilft dir im nächsten Spiel gegen diese Bande.
    Die Gelegenheit verfällt, wenn du eine weitere Schlacht spielst oder eine Kampagnenrunde vergehen lässt.
stakes-ransom =
    { $coins ->
        [0] Rückkehr zur Bande „{ $warband }“, samt Ausrüstung und ohne Lösegeld.
       *[other] Die Bande „{ $warband }“ zahlt { $price } für die Rückkehr samt Ausrüstung.
    }
    Andere Summe nennen: `/warband ransom`.
stakes-rout =
    { $losses } von { $fielded } verloren{ $due ->
        [one] {""}
       *[other] , { $due } Proben sind fällig
    }. { $leader } führt, mit { $value }.
stakes-dread = Bei Kontakt mit einem vernarbten oder furchteinflößenden Gegner nimm `/rout` mit `scars` oder `fearsome`.
stakes-skills = **{ choice }**: { $skills }
stakes-misfit =
    Seit dieser Wurf begann, haben sich die Regeln geändert. Gewürfelt war 🎲 { $dice }.
    Würfle neu, oder verwirf ihn und trag das Ergebnis mit `/warband edit` ein.
deadline = ⏳ Fristende { $due }. Ab dann darf { $waiting } die Vorgabe anwenden: { choice }.
more-decisions =
    { $count } weitere { $count ->
        [one] Entscheidung wartet
       *[other] Entscheidungen warten
    } in `/todo`.
overdue-heading = { $waiting }: Die Frist ist abgelaufen
overdue =
    Noch offen: „{ $question }“
    Du darfst die Vorgabe anwenden ({ choice }) oder weiter warten.
reminder-heading = Erinnerung
reminder =
    Das Spiel wartet auf diese { $count ->
        [one] Entscheidung
       *[other] Entscheidungen
    }. Die aktuellen Buttons stehen immer in `/todo`.

## Answers that no roll follows

spared =
    { $by_default ->
        [yes] { $player } hat die Vorgabe angewendet.
       *[no] { $player } verzichtet auf die Folter.
    } Es bleibt bei der Gefangenschaft.
    .heading = { $who } wird verschont
no-ransom =
    { $by_default ->
        [yes] { $player } hat die Vorgabe angewendet: Das Angebot ist zurückgezogen.
       *[no] { $player } hat den Handel abgesagt.
    } Es bleibt bei der Gefangenschaft.
    .heading = Kein Lösegeld für { $who }
button-withdraw = Angebot für { $subject } zurückziehen

## Any other answer

fact-decided =
    { $by_default ->
        [yes] { $player } nimmt die Vorgabe
       *[no] { $player } wählt
    } für { $who }: { choice }.

## Corrections and consent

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

## Choices in a row

row-question =
    .choose = { $decider }: Wähle für { $subject }
    .skill_pick = { $decider }: Welche Fähigkeit für { $subject }?
    .skill_name = { $decider }: Nenne eine Fähigkeit für { $subject }
    .endless = Die Würfe für { $subject } nehmen kein Ende
    .advances_endless = Die Steigerungen für { $subject } nehmen kein Ende
    .promote = { $decider }: Wer aus „{ $subject }“ übernimmt die neue Rolle?
button-row-answer =
    { $choice ->
        [write] Namen eingeben
        [blank] Später benennen
        [keep] Bisheriges behalten
        [drop] Alles verwerfen
        [confirm] Weiter
       *[cancel] Den Rest verwerfen
    }
choice-row = Ergebnis { $row }
stakes-shifted =
    ⚠ Danach verschiebt { $opponent } um bis zu { $reach }.{ $ends_given ->
        [yes] {" "}Von { $row } aus reicht das bis { $ends }.
       *[no] {""}
    }
stakes-maxed =
    Dieser Wert ist schon am Maximum, also { $opponent ->
        [yes] wählt die Gegenseite etwas anderes.
       *[no] wähle etwas anderes.
    }
stakes-list =
    { $how ->
        [pick] Wähle eine Art und dann die Fähigkeit.
       *[random]
            Wähle eine Art, dann bestimmt ein { $sides ->
                [0] Würfel
               *[other] W{ $sides }
            } die Fähigkeit.
    }
    .help = `/help topic:Fähigkeiten` zeigt sie.
stakes-skill-name = Dieses Regelwerk listet keine Fähigkeiten, also gilt jeder Name.
stakes-purse = In der Kasse: { $coins } { $money }.
stakes-xp = Verfügbare EP: { $xp }.
stakes-endless = Nach 100 Würfen verlangen die Tabellen immer noch weitere. `/rulebook show` hilft, die Schleife zu finden.
stakes-advances-endless = Nach 100 Würfen warten immer noch Steigerungen. Vielleicht bringt eine Steigerung die EP für die nächste.
skill-form =
    .title = Eine neue Fähigkeit
    .label = Ihr Name
    .placeholder = Waffenmeister

## Refusals

error-not-an-option = Diese Antwort steht nicht mehr zur Wahl. Die aktuellen Buttons stehen in `/todo`.
error-not-your-choice =
    Das entscheidet { $decider_given ->
        [yes] { $decider }
       *[no] die SL
    }. Was bei dir liegt, zeigt `/todo`.
error-too-early-for-default = { error-not-your-choice } Die Frist endet { $due }, danach darfst du die Vorgabe anwenden.
error-only-the-default = { error-not-your-choice } Da die Frist abgelaufen ist, darfst du die Vorgabe anwenden, aber nur die: { choice }.
error-already-decided = { $player } hat das schon entschieden: { choice }. `/log` zeigt, was daraus wurde.
error-decision-closed = Diese Entscheidung ist nicht mehr offen: Sie ist verfallen, ersetzt oder zurückgenommen. Die offenen stehen in `/todo`.
error-torture-too-late = Zu spät: Foltern geht nur direkt nach dem Spiel. Solange die Gefangenschaft dauert, kannst du mit `/warband ransom` einen Preis nennen.
