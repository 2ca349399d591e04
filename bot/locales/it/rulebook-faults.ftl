# What is wrong with a rulebook, for a GM who is no programmer.

error-faulty-rulebook =
    { $more ->
        [yes] Il regolamento ha più di { $faults_count } errori. È il file giusto?
       *[no]
            { $faults_count ->
                [one] Il regolamento ha un errore. Correggilo e invialo di nuovo.
               *[other] Il regolamento ha { $faults_count } errori. Correggili e invialo di nuovo.
            }
    }
book-place =
    .line = Riga { $line }
    .inherited = Dallo standard
    .table = tabella { $table }
    .row = voce { $row }

error-book-too-large = Un regolamento può arrivare a { $kilobytes } kB. Accorcialo: con `base = "standard"` bastano le differenze.
error-book-empty = Lì non ci sono regole. Per il gioco standard basta la riga `base = "standard"`.
error-book-unreadable = Non riesco a leggere «{ $typed }». Scrivi `chiave = valore`, con le virgole tra le voci in `{ "{ }" }`, o inizia un commento con `#`.
error-book-open-bracket = Qui si apre una { $bracket } che non viene mai chiusa.
error-book-open-quote = In «{ $typed }» ci sono virgolette spaiate. Metti un `"` a ogni estremo di un testo.
error-book-twice = «{ $typed }» compare due volte. Tienine uno.
error-book-unknown =
    { $thing } «{ $typed }». { $nearest_given ->
        [yes] Intendevi **{ $nearest }**?
       *[no]
            { $known_count ->
                [0] Definiscila, o inizia il file con `base = "standard"`.
               *[other] Esistono: { $known }.
            }
    }
thing-key = Qui non esiste la chiave
thing-word = Qui non va bene
thing-stat = Non esiste la caratteristica
thing-role = Non esiste il ruolo
thing-table = Non esiste la tabella
thing-trait = Non esiste il tratto
thing-event = Non esiste l’evento
thing-id = Una parola tua va in `name`: lo standard non ha l’id
thing-removed = Niente da togliere: lo standard non ha
error-book-misplaced = «{ $key }» va in cima al file, prima della prima intestazione tra `[ ]`.
error-book-wrong-shape = «{ $typed }» qui non va. Scrivi { $shape }.
shape-number = un numero intero, come `3`
shape-text = un testo tra virgolette, come `"Zoppia"`
shape-switch = `true` o `false`
shape-section = le sue chiavi tra graffe: `{ "{ chiave = valore }" }`
shape-amount = un numero intero o un tiro, come `2`, `"d3+1"` o `"2d6x10"`
shape-dice = dadi come `"d20"`, `"2d6"` o `"d66"`: fino a 20, con somma massima 1000
shape-span = un risultato come `3`, o il minimo e il massimo come `3-5`
shape-steps = una caratteristica come `"move"`, o i gradi come `{ "{ move = 2 }" }`
error-book-outside = { $typed } è fuori dai limiti. Può andare da { $lowest } a { $highest }.
error-book-too-long = Sono ammessi { $limit } caratteri. Accorcia il testo.
error-book-too-many = Sono ammesse { $limit } voci. Togline alcune.
error-book-too-deep = Le voci si possono annidare per { $limit } livelli. Dai a questa una tabella propria e indicala in `roll`.
error-book-bad-name = «{ $typed }» qui non può essere un nome. Usa lettere o cifre, senza due punti.
error-book-reserved = Le liste hanno già una colonna «{ $typed }». Dai alla caratteristica un’altra chiave; il suo `name` è libero.
error-book-lacks = Qui serve anche **{ $key }**. Aggiungilo.
error-book-lacks-dice = Una nuova tabella ha bisogno di dadi, come `dice = "d6"`. Per cambiare voci di `injury`, `arm` o `advance`, inizia il file con `base = "standard"`.
error-book-not-in-base = Per cambiare voci di una tabella standard, usa la sua chiave: { $known }. Una nuova tabella ha bisogno di dadi, come `dice = "d6"`.
error-book-empty-list = È vuoto. Aggiungi una voce, o toglilo.
error-book-gap = C’è un buco: nessuna voce copre { $results }. Aggiungine una, o allarga quella vicina.
error-book-overlap = Si sovrappone alla voce { $other } su { $results }. Ogni risultato va in una sola voce.
error-book-no-such-result = { $typed } esce dai risultati di { $dice }. Usa numeri che possono uscire.
error-book-ignores-all = Così si ignora ogni risultato della tabella { $table }. Lasciane almeno uno.
error-book-endless = Ogni voce porta a un altro tiro, quindi la tabella non finirebbe mai. Dalle una voce senza `roll`.
error-book-circle = Le voci si rimandano in cerchio con `then`. Fanne puntare una a una voce senza `limit`.
error-book-starts-at-zero = Con `at_zero` ogni recluta andrebbe subito persa. Imposta `start` almeno a 1.
error-book-needs-stat = **{ $built_in }** richiede una caratteristica con chiave **{ $stat }**. Aggiungila, o togli questa regola.
book-lookalike = ⚠️ «{ $key }» viene aggiunto come voce nuova. Se intendevi **{ $meant }**, correggilo.
