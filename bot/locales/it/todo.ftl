## Commands

command-todo = Tutto ciò che ti attende, in ordine di urgenza

## Cards

todo-heading = Da fare
todo-idle = Non hai nulla in sospeso.
todo-menu = Apri un’altra voce…
todo-overdue = In ritardo: { $question }
todo-awaited = ⏳ { $question } · scadenza { $due }
todo-battle = ⚔ { $teams } · { $channel }
todo-where =
    { $warband }{ $enemy_given ->
        [yes] {" "}contro { $enemy }
       *[no] {""}
    } · { $channel }
todo-waiting-for = In attesa di **{ $decider }**.
todo-ending = Concludi la battaglia: { $teams }
    .why =
        Una rotta l’ha decisa.{ $postponed ->
            [0] {""}
            [one] {" "}Alla fine si tira 1 ferita.
           *[other] {" "}Alla fine si tirano { $postponed } ferite.
        }
todo-result = Indica il risultato: { $teams }
    .ended = Conclusa { $ended }
