## Commands

command-todo = Your open choices with their buttons, and whom you are waiting for

## Cards

todo-heading = To do
todo-summary =
    { $mine ->
        [0] No choice is yours.
        [one] **1 choice** is yours.
       *[other] **{ $mine } choices** are yours.
    }{ $others ->
        [0] {""}
        [one] {" "}1 choice is somebody else's.
       *[other] {" "}{ $others } choices are other people's.
    }
todo-idle = Nothing is waiting for you. `/warband status` shows how things stand, and `/help` the first steps.
todo-overdue =
    { $count ->
        [one] **1 deadline has passed**
       *[other] **{ $count } deadlines have passed**
    }, so you may apply the default.
todo-where =
    { $warband }{ $enemy_given ->
        [yes] {" "}against { $enemy }
       *[no] {""}
    } · { $channel } · asked { $asked }
todo-waiting-for = Waiting for **{ $decider }**.
todo-awaited = ⏳ Deadline { $due }. From then on you may apply the default: { choice }.
todo-battle =
    ⚔ { $teams } in { $channel }: { $over ->
        [yes] routed, so `/battle end` is next
       *[no] still open, until `/battle end`
    }{ $postponed ->
        [0] {""}
        [one] , which rolls 1 injury
       *[other] , which rolls { $postponed } injuries
    }.
todo-only-games = No choice is waiting for you.
todo-ahead = On a later page: { $question }
