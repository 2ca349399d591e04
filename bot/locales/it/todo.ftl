## Commands

command-todo = Le tue scelte in sospeso con i pulsanti, e chi stai aspettando

## Cards

todo-heading = Da fare
todo-summary =
    { $mine ->
        [0] Nessuna scelta tocca a te.
        [one] **1 scelta** tocca a te.
       *[other] **{ $mine } scelte** toccano a te.
    }{ $others ->
        [0] {""}
        [one] {" "}1 scelta tocca ad altri.
       *[other] {" "}{ $others } scelte toccano ad altri.
    }
todo-idle = Non hai nulla in sospeso. `/warband status` mostra la situazione, `/help` i primi passi.
todo-overdue =
    { $count ->
        [one] **1 scadenza è passata**
       *[other] **{ $count } scadenze sono passate**
    }: puoi applicare la scelta predefinita.
todo-where =
    { $warband }{ $enemy_given ->
        [yes] {" "}contro { $enemy }
       *[no] {""}
    } · { $channel } · chiesta { $asked }
todo-waiting-for = In attesa di **{ $decider }**.
todo-awaited = ⏳ Scadenza { $due }. Da quel momento puoi applicare la scelta predefinita: { choice }.
todo-battle =
    ⚔ { $teams } in { $channel }: { $over ->
        [yes] c’è stata una rotta, manca solo `/battle end`
       *[no] battaglia aperta fino a `/battle end`
    }{ $postponed ->
        [0] {""}
        [one] , che tira 1 ferita
       *[other] , che tira { $postponed } ferite
    }.
todo-only-games = Nessuna scelta ti attende.
todo-ahead = In una pagina successiva: { $question }
