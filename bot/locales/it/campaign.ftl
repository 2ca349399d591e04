## Undo

undo-needs-other-side =
    Serve il consenso di { $players_count ->
        [0] un GM
       *[other] { $players } o di un GM
    }, perché non riguarda solo te.

## Answers that end a matter with no dice

spared =
    { $by_default ->
        [yes] { $player } ha applicato la scelta predefinita.
       *[no] { $player } ha rinunciato alla tortura.
    } La prigionia continua.
    .heading = Niente tortura per { $who }
no-ransom =
    { $by_default ->
        [yes] { $player } ha applicato la scelta predefinita: l’offerta è ritirata.
       *[no] { $player } ha chiuso la trattativa.
    } La prigionia continua.
    .heading = Niente riscatto per { $who }
button-withdraw = Ritira l’offerta per { $subject }

## Erasing

erase-server-wide = ⚠ Si gioca in **ogni canale** che non ha una campagna propria.
