## How a roster was read

note-split-name = Riga { $row }: in «{ $typed }» ho preso come nome solo «{ $meant }». Per tenerlo intero, mettilo tra virgolette.
note-army-list = L’ho letta come una lista d’esercito, tralasciando i costi.
note-numbered = Riga { $row }: «{ $typed }» diventa { $meant }.
note-kept-as-note = Riga { $row }: «{ $typed }» qui non è un ruolo, quindi resta come nota.
note-notes-cut = Riga { $row }: le note sono troppe, o una è troppo lunga. Ho tagliato a «{ $typed }».
note-no-value = Riga { $row }, colonna { $column }: «{ $typed }» non è un valore, quindi uso quello iniziale.
note-other-game = Ho tralasciato la colonna { $column }: qui fa parte del profilo di un altro gioco. Un GM può aggiungere queste caratteristiche con `/rulebook import`.
gear-counts-as = { $gear } vale come: { $arms }.
gear-without-rule = In dotazione, ma senza regola: { $gear }.
error-taken-for-troop = Ho preso questa riga per una truppa, perché «{ $kind }» è un tipo di truppa, ma una truppa non può avere «{ $typed }». Per una sola persona togli «{ $kind }»; per una truppa indica solo tipo, qualità e numero.
error-locked-workbook = La cartella di lavoro ha una password. Salvala di nuovo senza.

## Notes on a soldier

command-warband-note = Aggiungi o togli una nota a un soldato
    .who = Il soldato
    .add = Una nuova nota
    .remove = Numero o testo di una nota, oppure: tutte
fact-note-added = «{ $note }»
    .heading = { $who }: nuova nota
    .next = Resta finché non viene tolta con `/warband note`.
fact-notes-removed = { $notes }
    .heading =
        { $notes_count ->
            [one] { $who }: nota tolta
           *[other] { $who }: note tolte
        }
notes-heading = Note su { $who }
notes-none = Non ce ne sono. Aggiungine una con `/warband note add:…`.
notes-next = `/warband note remove:1` toglie la prima.
error-no-such-note = «{ $typed }» non indica una sola nota di { $soldier }, che ne ha { $count }. `/warband note` con il solo `who` le elenca con i numeri.
error-has-that-note = { $soldier } ha già questa nota.
error-too-many-notes = Ogni soldato può avere { $limit } note. Prima togline una con `/warband note remove:…`.
error-bad-note = Una nota ha da 1 a { $limit } caratteri, e questa ne ha { $length }.
roster-xp = { $xp } PE
notes-hint = `/warband note` le aggiunge e le toglie.
