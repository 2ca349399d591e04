## Commands

command-todo = All that waits for you, the most urgent first

## Cards

todo-heading = To do
todo-idle = Nothing is waiting for you.
todo-menu = Open another…
todo-overdue = Overdue: { $question }
todo-awaited = ⏳ { $question } · due { $due }
todo-battle = ⚔ { $teams } · { $channel }
todo-where =
    { $warband }{ $enemy_given ->
        [yes] {" "}against { $enemy }
       *[no] {""}
    } · { $channel }
todo-waiting-for = Waiting for **{ $decider }**.
todo-ending = End the battle: { $teams }
    .why =
        A rout has decided it.{ $postponed ->
            [0] {""}
            [one] {" "}Ending it rolls 1 injury.
           *[other] {" "}Ending it rolls { $postponed } injuries.
        }
todo-result = Name the result: { $teams }
    .ended = Ended { $ended }
