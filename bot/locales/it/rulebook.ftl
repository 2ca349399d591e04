## A rulebook's words

term-stat = caratteristiche
term-role = ruoli
term-kind = tipi di truppa
term-quality = qualità
term-event = eventi di morale
term-injury = lesioni
term-skill = abilità
term-table = tabelle
table-injury = Lesioni
table-arm = Ferita al braccio
table-advance = Avanzamenti
error-not-in-rulebook = Il regolamento di questa campagna non prevede { $term }. `/rulebook show` mostra che cosa contiene, e un GM può cambiarlo.

## Commands

command-rulebook = Le regole della campagna: regole della casa o un altro gioco
command-rulebook-import = Cambia le regole, con un file o un modulo (solo GM)
    .file = Un file TOML. Ometti per scrivere
command-rulebook-export = Scarica il regolamento
command-rulebook-show = Le tabelle e le differenze dallo standard
    .table = Solo questa tabella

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
