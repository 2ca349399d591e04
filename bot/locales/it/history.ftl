## Commands

command-log = Il diario della campagna
    .who = Solo una banda, una truppa o un soldato

command-warband-history = Ferite, test, rotte e avanzamenti, con date e dadi
    .who = Banda, truppa o soldato
command-campaign-chronicle = La storia della campagna in una pagina web, da condividere o stampare

## History and log

button-entry = Apri #{ $number }
history-heading = { $name }: storia
history-wounds =
    Lesioni, dalla più vecchia: { $more ->
        [yes] …,{" "}
       *[no] {""}
    }{ $wounds }
log-heading = Diario: { $name }
log-empty = Non è ancora successo nulla.
entry-heading =
    __#{ $number } · { $at } · { $player }{ $gm ->
        [yes] {" "}come GM
       *[no] {""}
    }__{ $undone_given ->
        [yes] {" "}**ANNULLATA** da #{ $undone }
       *[no] {""}
    }
entry-dice = 🎲 { $dice }
button-spread = Come sono usciti i dadi
spread-heading = Come sono usciti i dadi del bot
spread-die =
    {""}**d{ $sides }** · { $rolls } { $rolls ->
        [one] tiro
       *[other] tiri
    } · media { $mean }, in teoria { $expected }
spread-band = { $bar } { $faces }: { $times } (in teoria { $expected })
spread-note =
    { $any ->
        [yes] Contano i tiri annullati, ma non i dadi del tavolo né i tiri al volo. Pochi tiri sembrano sempre sbilanciati.
       *[no] Qui non ne ha ancora tirati.
    }

## The chronicle

chronicle-heading = { $campaign }: cronaca
chronicle-how = Scaricala e aprila in un browser. Funziona senza rete e si stampa bene.
chronicle-parts = È in { $count } parti. Decomprimile e uniscile in ordine.
chronicle-kicker = Una cronaca
chronicle-date = { DATETIME($at, dateStyle: "long") }
chronicle-short-date = { DATETIME($at, dateStyle: "medium") }
chronicle-count-warbands =
    { $count ->
        [one] banda
       *[other] bande
    }
chronicle-count-armies =
    { $count ->
        [one] esercito
       *[other] eserciti
    }
chronicle-count-battles =
    { $count ->
        [one] battaglia
       *[other] battaglie
    }
chronicle-count-fallen =
    { $count ->
        [one] caduto
       *[other] caduti
    }
chronicle-count-dice =
    { $count ->
        [one] dado tirato
       *[other] dadi tirati
    }
chronicle-battles = Le battaglie
chronicle-warbands = Le bande
chronicle-armies = Gli eserciti
chronicle-fallen = I caduti
chronicle-stories = Le loro storie
chronicle-no-battles = Non si è ancora combattuta nessuna battaglia.
chronicle-no-warbands = Non c’è ancora nessuna banda.
chronicle-no-fallen = Nessun soldato con un nome è morto.
chronicle-column =
    .warband = Banda
    .army = Esercito
    .battles = Battaglie
    .won = Vittorie
    .routed = Rotte
    .dead = Morti
    .soldier = Soldato
    .profile = Profilo
    .xp = PE
    .gear = Equipaggiamento e abilità
    .injuries = Lesioni
    .troop = Truppa
    .kind = Tipo
    .size = Uomini
    .morale = Morale
chronicle-battle = Battaglia { $number }
chronicle-versus =
    { $second_given ->
        [yes] { $first } contro { $second }
       *[no] { $first } in campo
    }
chronicle-under-way = Ancora in corso
chronicle-cancelled = Interrotta
chronicle-routed = In rotta: { $sides }
chronicle-fought = Combattuta fino in fondo
chronicle-legend = Gli effettivi dal primo colpo all’ultimo. ● perdite, ○ diserzioni; le linee tratteggiate segnano la metà e un quarto.
chronicle-chart = { $name }: da { $start } a { $size }
chronicle-led-by = La gioca { $owner }
chronicle-held = in mano alla banda { $captor }
chronicle-takedowns =
    { $count } { $count ->
        [one] nemico abbattuto
       *[other] nemici abbattuti
    }
chronicle-joined = Entra nella banda { $warband }.
chronicle-fell =
    { $by_given ->
        [yes] Cade per mano di { $by }.
       *[no] Cade.
    }
chronicle-down =
    { $by_given ->
        [yes] { $who } cade per mano di { $by }.
       *[no] { $who } cade.
    }
chronicle-took-down = Abbatte { $victim }.
chronicle-death =
    .wounds =
        { $by_given ->
            [yes] Morì per mano di { $by }
           *[no] Morì per le ferite
        }
    .torture = Morì sotto tortura
    .escape = Morì tentando la fuga
    .poison = Morì di sangue guasto
    .unknown = Non si sa come morì
chronicle-colophon = Scritta da Mettle in base al diario della campagna, { $date }.

## The chronicle's league and mass battles

chronicle-league = La lega
chronicle-season = Stagione { $season }
chronicle-champions =
    { $champions_count ->
        [0] Nessun titolo
        [one] Titolo: { $champions }
       *[other] Titolo a pari merito: { $champions }
    }
chronicle-table =
    .results = V–N–P
    .points = Punti
    .rating = Valore
chronicle-before-rounds = Prima della prima giornata
chronicle-unplayed =
    { $open ->
        [yes] ancora aperta
       *[no] non decisa
    }
chronicle-bye = riposo
chronicle-won = Vittoria: { $sides }
chronicle-drawn = Pareggio
chronicle-forfeited = Forfait: { $sides }
chronicle-stage =
    { $days ->
        [1] Round { $round }
       *[other] Giorno { $day }, round { $round }
    }
chronicle-toll = caduti: { $fallen } · disertori: { $deserted }
chronicle-troops-fallen = Caduti nelle truppe, di cui non si conosce il nome: { $count }.
chronicle-death-by-a-roll = Morte lontano dal campo
