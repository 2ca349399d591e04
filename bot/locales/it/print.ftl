## The sheet

command-warband-sheet = Una pagina da stampare, con una scheda per ogni membro
    .who = La banda, se ne hai più di una
sheet-heading = { $warband }: un foglio per il tavolo
sheet-how = Scaricalo, aprilo in un browser e stampalo. Dopo la battaglia: `/battle report`.
button-sheet = Foglio da stampare
status-shopping = Tra una partita e l’altra: `/warband buy`, `/warband sell`, `/warband give`. Per i GM: `/warband award`.
error-name-the-warband = Indica la banda come `who`. `/warband status` le elenca.
printed =
    .gear = Equipaggiamento:
    .stash = Deposito:
    .wounds = Ferite
    .takedowns = Nemici abbattuti
    .losses = Perdite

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
