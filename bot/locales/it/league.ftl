## Commands

command-league = Classifica, giornate e abbinamenti
command-league-standings = La classifica
    .season = Il numero di una stagione passata
command-league-pairings = Le partite di questa giornata, e chi deve ancora giocare
command-league-round = Chiudi la giornata e abbina la prossima, dopo un’anteprima (solo GM)
command-league-swap = Due bande si scambiano di posto in questa giornata (solo GM)
    .first = Una banda
    .second = La banda di cui prende il posto
command-league-add = Aggiungi a questa giornata una banda arrivata dopo (solo GM)
    .warband = Gioca contro la banda che riposa, altrimenti riposa
command-league-drop = Non abbinare più una banda finché non rientra (solo GM)
    .warband = Conserva i suoi punti
command-league-end = Assegna il titolo e inizia una nuova stagione (solo GM)
command-league-export = Classifica e partite in CSV
    .season = Il numero di una stagione passata

## The table

league-heading =
    Stagione { $season }: { $over ->
        [yes] classifica finale
       *[no] classifica
    }
league-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } punti
    }
league-rating = valore { $rating }
league-legend = Vinte–pari–perse, per { $win }, { $draw } e { $loss } punti.
league-next =
    { $rounds ->
        [0] Un GM abbina la prima giornata con `/league round`.
       *[other] È in corso la giornata { $rounds }. Per un foglio di calcolo: `/league export`.
    }
    { $season ->
        [1] {""}
       *[other] Classifiche passate: `/league standings season:1`.
    }
league-export = { $campaign }: stagione { $season }
    .how = In games.csv un riposo è una partita con una sola banda, una partita aperta non ha vincitori, e la giornata 0 è ciò che precede la prima.
button-standings = Classifica
button-pairings = Partite della giornata
error-no-such-season = Non esiste la stagione { $number }. Quella in corso è la { $latest }.
error-unreadable-points = Indica i punti per vittoria, pareggio e sconfitta, dal più alto, per esempio `3 1 0`.

## A round

league-round = Giornata { $round }
league-no-round = Un GM abbina la prima con `/league round`. Le partite contano comunque per `/league standings`.
    .heading = Ancora nessuna giornata
progress-owed = ⏳ { $pair } · { $players }
progress-running = ⚔ { $pair } · in corso · { $players }
progress-undecided = ❔ { $pair } · giocata, senza risultato · { $players }
progress-closed = ✅ { $pair } · { $result }
league-result =
    .won =
        vittoria di { $winners }{ $forfeit ->
            [yes] , a tavolino
           *[no] {""}
        }
    .drawn = pareggio
    .lost = persa da tutti
    .unknown = senza risultato
league-bye = Riposa: { $warband }, vale una vittoria
league-unpaired = Senza abbinamento: { $warbands }. Un GM può usare `/league add`.
league-owed =
    { $count ->
        [0] Tutte le partite sono registrate. Un GM prosegue con `/league round` o `/league end`.
        [one] Manca 1 partita. GM: `/league swap`, `/league drop`, `/league round`.
       *[other] Mancano { $count } partite. GM: `/league swap`, `/league drop`, `/league round`.
    }
league-todo = Partita di lega: { $pair }
    .heading = La tua partita di lega
button-start-pairing = Inizia { $pair }
button-report-pairing = Resoconto: { $pair }
menu-start-pairing = Inizia una partita…
menu-report-pairing = Resoconto di una partita…
error-pairing-gone = Quell’abbinamento non è più nella giornata. `/league pairings` mostra quelli attuali.
error-pairing-played =
    { $warband } e { $against } hanno già giocato in questa giornata. { $has_result ->
        [yes] Per un’altra partita usa `/battle start` o `/battle report`.
       *[no] Indica chi ha vinto in `/todo`.
    }

## Closing a round

league-round-question =
    { $closes ->
        [0] Abbinare la giornata { $opens }?
       *[other] Chiudere la giornata { $closes } e abbinare la { $opens }?
    }
league-end-question = Concludere la stagione { $season }?
league-unplayed =
    ⚠ { $count ->
        [one] 1 partita è ancora aperta, e non dà
       *[other] { $count } partite sono ancora aperte, e non danno
    } punti se prosegui:
league-running = Una battaglia in corso conta nella giornata in cui finisce.
league-idle = Senza partite in questa giornata, passa un turno di campagna per: { $warbands }.
league-disputed = ⚠ In contestazione, finché un GM non decide in `/todo`:
league-undecided = ⚠ Senza risultato né punti, finché non lo dai con `/battle amend`:
league-title = Con la classifica attuale, il titolo va a: { $warbands }.
league-following = Con la classifica attuale
button-pair = Abbina la giornata
button-end-season = Concludi la stagione
fact-round-closed =
    { $unplayed ->
        [0] {""}
        [one] 1 partita è rimasta aperta e non dà punti.
       *[other] { $unplayed } partite sono rimaste aperte e non danno punti.
    }
    .heading = La giornata { $number } è chiusa
fact-round-paired =
    .heading = La giornata { $number } è abbinata
fact-paired = Giornata { $number }: { $who } – { $against }
fact-bye-given = Giornata { $number }: riposa { $who }
fact-season-ended =
    .heading = La stagione { $number } è finita
    .next = Inizia una nuova stagione, con le stesse bande. Un GM abbina la prima giornata con `/league round`. `/campaign chronicle` racconta la storia fin qui.
fact-crowned =
    🏆 { $shared ->
        [yes] Titolo a pari merito
       *[no] Titolo
    } della stagione { $number }: **{ $who }** (punti: { $points })
error-too-few-to-pair = Una giornata richiede due bande. Creane una con `/warband create`, o fanne rientrare una con `/league add`.
error-nothing-played = Questa stagione non ha ancora giornate né risultati, quindi nemmeno un titolo. Iniziala con `/league round`.

## Changing the pairings

league-reseated = Gli abbinamenti sono cambiati
fact-left-out =
    { $for_good ->
        [yes] { $who }: senza abbinamenti dalla giornata { $number }, fino a `/league add`
       *[no] Giornata { $number }: nessuna partita per { $who }
    }
fact-readmitted = { $who }: in gioco dalla giornata 1
error-no-round-yet = Non c’è una giornata in corso. `/league round` ne abbina una.
error-already-seated = La banda { $warband } è già in questa giornata. Per cambiarle avversario usa `/league swap`.
error-already-absent = La banda { $warband } è già esclusa. `/league add` la fa rientrare.
error-pairing-begun = { $warband } e { $against } hanno già iniziato o giocato la loro partita. Scambia bande che devono ancora giocare: vedi `/league pairings`.
error-swap-changes-nothing = Scambiare { $first } e { $second } non cambierebbe nulla. Indica bande di due righe diverse di `/league pairings`.

## Settings

settings-points = Punti di lega: { $win } per la vittoria, { $draw } per il pareggio, { $loss } per la sconfitta
