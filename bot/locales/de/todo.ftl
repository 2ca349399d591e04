## Commands

command-todo = Deine offenen Entscheidungen mit Buttons, und auf wen du wartest

## Cards

todo-heading = Zu erledigen
todo-summary =
    { $mine ->
        [0] Keine Entscheidung liegt bei dir.
        [one] **1 Entscheidung** liegt bei dir.
       *[other] **{ $mine } Entscheidungen** liegen bei dir.
    }{ $others ->
        [0] {""}
        [one] {" "}1 Entscheidung liegt bei jemand anderem.
       *[other] {" "}{ $others } Entscheidungen liegen bei anderen.
    }
todo-idle = Auf dich wartet nichts. `/warband status` zeigt den Stand, `/help` die ersten Schritte.
todo-overdue =
    { $count ->
        [one] **1 Frist ist abgelaufen**
       *[other] **{ $count } Fristen sind abgelaufen**
    }: Du darfst die Vorgabe anwenden.
todo-where =
    { $warband }{ $enemy_given ->
        [yes] {" "}gegen { $enemy }
       *[no] {""}
    } · { $channel } · gefragt { $asked }
todo-waiting-for = Am Zug ist **{ $decider }**.
todo-awaited = ⏳ Fristende { $due }. Ab dann darfst du die Vorgabe anwenden: { choice }.
todo-battle =
    ⚔ { $teams } in { $channel }: { $over ->
        [yes] durch Flucht entschieden, es fehlt noch `/battle end`
       *[no] offen bis `/battle end`
    }{ $postponed ->
        [0] {""}
        [one] ; dann wird 1 Verletzung ausgewürfelt
       *[other] ; dann werden { $postponed } Verletzungen ausgewürfelt
    }.
todo-only-games = Keine Entscheidung wartet auf dich.
todo-ahead = Auf einer späteren Seite: { $question }
