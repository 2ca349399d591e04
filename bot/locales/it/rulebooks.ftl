## Commands

command-rulebook = Le regole della campagna: regole della casa o un altro gioco
command-rulebook-import = Cambia le regole, con un file o un modulo (solo GM)
    .file = Un file TOML. Ometti per scrivere
command-rulebook-export = Scarica il regolamento
command-rulebook-show = Le tabelle e le differenze dallo standard
    .table = Solo questa tabella

command-rulebook-roll = Tira su una tabella qualsiasi del regolamento
    .table = Quale tabella
    .who = Applica il risultato a questo modello, o le monete a questa banda
    .rolled = Dadi tirati al tavolo, in ordine. Un d66 sono due dadi: 3 5

## A rulebook in words

outline =
    .stats = Caratteristiche
    .roles = Ruoli
    .skills = Abilità
    .battle = Durante e dopo la battaglia
    .money = Denaro
    .prices = Prezzi
    .counts-as = Equipaggiamento che vale come altro
    .morale = Morale
    .events = Eventi di morale (con + è più difficile)
    .bands = Test di morale falliti secondo lo scarto
    .holdings = Possedimenti
outline-table =
    .dice = Dadi
    .none = nessuno
    .if-maxed = Se una voce non può dare nulla
    .owner = chi ha la banda ne sceglie un’altra
    .opponent = l’avversario ne sceglie un’altra
    .by = Dipende da
outline-pool =
    un { $die } per ogni { $roles_count ->
        [0] membro
       *[other] { $roles }
    } ancora in piedi
    .win = { $count } in più per chi vince
    .keep = contano i { $count } più alti
    .matches = dadi uguali: { $table }
outline-ware =
    .rare = raro { $rare }+
    .sells = si vende a { $coins }
outline-holding = entrate { $income }
outline-after-battle = Dopo ogni battaglia
outline-stat =
    .range = parte da { $start }, tra { $min } e { $max }
    .at-zero = a 0: { $fate }
outline-role =
    .default = se non indicato
    .leads = comanda
    .torturable = può subire tortura
    .injury = se cade: { $table }
    .every = { $table } ogni { $steps } PE
    .at = { $table } a { $steps } PE
    .on-request = { $table } con `/warband advance`
    .survive = { $count } PE se sopravvive
    .takedown = { $count } PE per abbattimento
    .win = { $count } PE per vittoria
    .price = prezzo { $count }
    .upkeep = mantenimento { $count }
    .rating = valore { $count }
    .limit = al massimo { $count }
    .xp = parte con { $count } PE
    .gear = ha con sé { $gear }
    .skills =
        { $lists_count ->
            [0] nessuna abilità
           *[other] abilità da { $lists }
        }
    .together = un gruppo avanza insieme
    .stat =
        { $stat } { $start }{ $best_given ->
            [yes] {" "}(fino a { $best })
           *[no] {""}
        }
outline-uses = Regole integrate
built-in-sword = spada
built-in-mace = mazza
built-in-overkill = ferite di scarto
built-in-weapons = `/attack`
built-in-fight = scontri a distanza
built-in-escape = fuga
built-in-torture = tortura
built-in-rally = `/rally`
outline-salvage = L’equipaggiamento si recupera
    .on = dopo { $fate } con { $needs }+
outline-rout = Test di rotta
    .due = al { $percent }% di perdite
    .again =
        { $again ->
            [on_request] poi a richiesta
           *[each_loss] poi a ogni perdita
        }
    .test =
        { $test ->
            [under_stat] { $dice } ≤ { $stat }
            [plus_losses] { $dice } + perdite ≤ modelli schierati
           *[plus_stat] { $dice } + { $stat } ≥ { $needs }
        }
outline-money =
    .name = Nome
    .start = Alla fondazione
    .income = Per battaglia
    .income-win = In più per una vittoria
    .rating = Valore della banda
    .per-xp = { $points } per ogni PE
    .add-value = più prezzi e valore
    .trade = Commercio
    .sell = si vende al { $percent }%
    .newcomer = entrare in un gruppo costa { $coins } in più per ogni PE
    .ask = chi non è pagato resta fuori fino alla paga o al congedo
outline-morale =
    .kinds = Tipi
    .qualities = Qualità
    .never = mai un test
    .below = automatico sotto il { $percent }%
    .actions = azioni perse: { $count }
    .desert = diserta il { $percent }%
    .retest = nuovo test, più facile di { $easier }

## Importing, exporting and showing

rulebook-standard = Regole standard
rulebook-unnamed = Regole della casa
rulebook-form =
    .title = Regole della casa
    .label = Ciò che cambia dallo standard, in TOML
    .placeholder = base = "standard"
    .hint = Scrivi solo ciò che cambia. Per provare la riga, cancella il # davanti:
    .name = Zoppia
    .note = Non può correre
rulebook-too-long = Questo regolamento è troppo lungo per un modulo. Modifica il file allegato e invialo con `/rulebook import file:…`.
rulebook-export = Modificalo con un editor di testo. Un GM lo mette in vigore con `/rulebook import`.
rulebook-preview = { $name }: mettere in vigore?
rulebook-no-change = Nessuna regola cambia.
rulebook-no-base = ⚠️ Manca `base = "standard"`: ciò che non nomina viene disattivato.
rulebook-default-leads = ⚠️ Il primo ruolo, { $role }, è quello assegnato se non se ne indica un altro, ma in una banda comanda una sola persona. Metti per primo un ruolo comune.
rulebook-doubtful = ⚠️ Ho dovuto indovinare la codifica del file. Controlla gli accenti.
rulebook-more = … e altro nel file allegato.
rulebook-reassigned = ⚠️ { $old } diventa **{ $new }**: { $names }
rulebook-stakes = Il diario resta com’è, e le scelte in sospeso si chiudono con le vecchie regole.
rulebook-is-standard = Questa campagna non ha regole della casa. Un GM le aggiunge con `/rulebook import`.
rulebook-differences = Diverso dallo standard
rulebook-marked = ✏️ indica ciò che differisce dallo standard.
rulebook-next = `/rulebook roll` tira su ogni tabella; `/rulebook export` dà il file.
rulebook-was = prima: { $line }
rulebook-in-standard = standard: { $line }
rulebook-dropped = Non più in uso: { $names }
button-adopt = Metti in vigore
button-fresh-rules = Ricomincia da un modulo
fact-rulebook-changed =
    { $reassigned ->
        [0] { "" }
       *[other] Con un nuovo ruolo, tipo o qualità: { $reassigned }
    }
    .heading =
        { $name_given ->
            [yes] Nuovo regolamento: { $name }
           *[no] Le regole sono cambiate
        }
    .next = `/rulebook show` mostra tutte le regole. Un GM può annullare con `/undo`.
error-not-a-rulebook = Un regolamento è testo semplice, questo file no. Parti da `/rulebook export`, modificalo con un editor di testo e salvalo come testo semplice.
error-unreadable-stats = Non riesco a leggere «{ $typed }» come profilo. Scrivi un valore per ciascuna di { $stats }, o indica per nome quelle che intendi, come in «{ $example }».

## What is wrong with a rulebook, for a GM who is no programmer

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
thing-skills = Non esiste la lista di abilità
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
shape-die = un solo dado, come `"d6"`
shape-match = due o più dadi uguali tra virgolette, come `"6,6,6"`
error-book-outside = { $typed } è fuori dai limiti. Può andare da { $lowest } a { $highest }.
error-book-too-long = Sono ammessi { $limit } caratteri. Accorcia il testo.
error-book-too-many = Sono ammesse { $limit } voci. Togline alcune.
error-book-too-deep = Le voci si possono annidare per { $limit } livelli. Dai a questa una tabella propria e indicala in `roll`.
error-book-bad-name = «{ $typed }» qui non può essere un nome. Usa lettere o cifre, senza due punti.
error-book-reserved = Le liste hanno già una colonna «{ $typed }». Dai alla caratteristica un’altra chiave; il suo `name` è libero.
error-book-lacks = Qui serve anche **{ $key }**. Aggiungilo.
error-book-lacks-dice = Una nuova tabella ha bisogno di dadi, come `dice = "d6"`. Per cambiare voci di `injury`, `arm` o `advance`, inizia il file con `base = "standard"`.
error-book-not-in-base = Per cambiare voci di una tabella standard, usa la sua chiave: { $known }. Una nuova tabella ha bisogno di dadi, come `dice = "d6"`.
error-book-two-ways = Una tabella ha uno solo tra `dice`, `by` e `pool`. Tienine uno.
error-book-not-rolled = La tabella { $table } ha `by` o `pool`, quindi vale solo dopo una battaglia. Indica una tabella con `dice`.
error-book-only-matches = La tabella { $table } è per i dadi uguali. Indicala come `matches` di una tabella con `pool`.
error-book-no-matches = Per questo la tabella { $table } deve avere `by = "matches"`.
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
