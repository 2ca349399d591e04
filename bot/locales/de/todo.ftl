## Commands

command-todo = Alles, was auf dich wartet, das Dringendste zuerst

## Cards

todo-heading = Zu erledigen
todo-idle = Auf dich wartet nichts.
todo-menu = Etwas anderes öffnen…
todo-overdue = Überfällig: { $question }
todo-awaited = ⏳ { $question } · Fristende { $due }
todo-battle = ⚔ { $teams } · { $channel }
todo-where =
    { $warband }{ $enemy_given ->
        [yes] {" "}gegen { $enemy }
       *[no] {""}
    } · { $channel }
todo-waiting-for = Am Zug ist **{ $decider }**.
todo-ending = Schlacht beenden: { $teams }
    .why =
        Eine Flucht hat sie entschieden.{ $postponed ->
            [0] {""}
            [one] {" "}Am Ende wird 1 Verletzung ausgewürfelt.
           *[other] {" "}Am Ende werden { $postponed } Verletzungen ausgewürfelt.
        }
todo-result = Ergebnis nennen: { $teams }
    .ended = Beendet { $ended }
