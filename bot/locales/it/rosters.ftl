## Commands

command-warband-import = Crea o riempi una banda da un file o da righe incollate
    .name = La banda da creare o riempire
    .file = CSV, xlsx, testo, BattleScribe o JSON. Ometti per incollare le righe
command-warband-export = Scarica una banda
    .who = La banda, una truppa o un soldato
    .format = CSV, se non scegli JSON
command-warband-sheet = Una pagina da stampare, con una scheda per ogni membro
    .who = La banda, se ne hai più di una

## Importing and exporting

button-import = Importa
button-retype = Correggi il testo
roster-form =
    .title = Incolla una lista
    .label = Un soldato o truppa per riga, o una tabella
    .placeholder =
        Bruno, sergente, spada, C3, PE 5
        Guardia, soldati, veterani, 50
roster-preview = Importare nella banda { $warband }?
roster-replaces = ⚠ Sovrascrive: { $names }.
roster-notes = Come l’ho letta
roster-assumed = Ho preso i valori mancanti dal profilo predefinito ({ $profile }) per { $names }.
export-heading = { $name }: lista
export-csv = Si apre in un foglio di calcolo, e `/warband import` la rilegge. Monete, deposito e stato della battaglia sono solo in `format:json`.
roster-revives = ⚠ Riporta in servizio chi è morto o in congedo: { $names }.
button-treasury = Tesoro
roster-treasury = ❓ Il tesoro è di { $coins } ({ money })? Se no, tocca **Tesoro**.
    .label = Quanto possiede oggi la banda?
roster-unknown = ❓ Equipaggiamento, ruolo o nota? Ho letto così:
roster-menu =
    .lines = Togli o ripristina righe
    .words = Spiega un’altra parola
    .columns = Cambia una colonna
    .meaning = Che cos’è «{ $subject }»?
roster-line =
    { $kept ->
        [yes] Togli
       *[no] Ripristina
    }: { $text }
roster-role = Ruolo: { $role }
roster-group = in { $group }
roster-noted = nota: { $notes }

## Files that hold no roster

error-file-too-large = Il file supera il limite di { $limit_mb } MB. Salva solo la lista, senza immagini, come CSV o xlsx.
error-workbook-too-large = Una volta decompresso, il file supera il limite di { $limit_mb } MB. Copia la lista in una nuova cartella di lavoro, o salvala come CSV.
error-too-many-cells = Qui c’è molto più di una lista: il limite è di { $rows } righe e { $columns } colonne compilate, e pesano anche elenchi molto lunghi e troppa formattazione. Copia solo la lista in un nuovo file.
error-cell-too-long = La riga { $row } ha una cella di oltre { $limit } caratteri. Accorciala, o chiudi le virgolette `"` rimaste aperte.
error-empty-roster = Non ho trovato soldati né truppe. Mettili sotto un’intestazione come `nome,ruolo,equipaggiamento`, o scrivine uno per riga, come `Bruno, sergente, spada`.
error-damaged-workbook = La cartella di lavoro è danneggiata o incompleta. Aprila e salvala di nuovo come xlsx o CSV.
error-picture-of-a-roster = È un file { $file_type }, e non so leggere immagini o pagine stampate. Manda un CSV o un xlsx, oppure usa `/warband import` senza file e scrivi la lista.
error-wrong-file-type = Non so leggere i file { $file_type }. Manda la lista vera e propria, salvata come CSV o xlsx.
error-not-text = Non è un testo leggibile né una cartella di lavoro. Salva di nuovo la lista come CSV o xlsx.

## Tables that cannot be read

error-unclosed-quote = La riga { $row } apre le virgolette `"` e non le chiude. Chiudile o toglile.
error-no-separators = La riga { $row } sembra un’intestazione con le colonne separate solo da spazi. Separa le celle di ogni riga con virgole, punti e virgola o tabulazioni.
error-missing-column =
    L’intestazione alla riga { $row } non ha la colonna «{ $column ->
        [name] nome
        [kind] tipo
        [size] numero
       *[other] { $column }
    }». Aggiungila: ai soldati serve `nome`, alle truppe servono `nome`, `tipo` e `numero`.
error-in-sheet = Foglio «{ $sheet }». { $cause }
error-bad-cell = Riga { $row }, colonna { $column }. { $cause }
error-bad-line = Riga { $line }. { $cause }

## What is wrong with a cell

error-cell-beyond-header = «{ $typed }» è oltre l’ultima colonna dell’intestazione: forse le celle sono slittate. Metti tra virgolette le celle che contengono il separatore, e dividi gli elenchi con `|`.
error-spreadsheet-error = Il foglio di calcolo ha lasciato qui l’errore { $typed }. Scrivi il valore al suo posto.
error-turned-into-date = «{ $typed }» è una data: probabilmente il foglio di calcolo ha convertito ciò che avevi scritto. Formatta la colonna come testo e riscrivi il valore; la maestria va con il più, come `3/4+`.
error-name-missing = Manca il nome. Scrivilo, o elimina la riga.
error-kind-missing = A una truppa serve un tipo. Indicane uno, come `milizia`; `/rulebook show` li elenca.
error-size-missing = A una truppa serve il numero di uomini, per esempio `50`.
error-two-values = «{ $first }» e «{ $second }» sono due valori per la stessa cosa. Tienine uno.
error-fit-but-misses-games =
    Il soldato risulta pronto, ma ha { $misses ->
        [one] una partita
       *[other] { $misses } partite
    } da saltare. Metti lo stato `convalescente`, o azzera le partite.
error-recovering-without-misses = Il soldato risulta convalescente, ma non ha partite da saltare. Indica quante sono, o metti lo stato `pronto`.
error-poison-outlasts-misses = I turni di sangue guasto ({ $turns }) sono più delle partite da saltare ({ $misses }). Aumenta le partite, o riduci i turni.

## How a roster was read

note-encoding = Ho dovuto indovinare la codifica del file. Controlla la grafia di: { $typed }. Se è sbagliata, salva il file come «CSV UTF-8».
note-spaced = Le colonne sono separate solo da spazi: una cella vuota può aver spostato una riga.
note-skipped-column = Colonne tralasciate: { $all }.
note-other-stat = Caratteristiche estranee al regolamento, tralasciate: { $all }. Un GM può cambiarlo con `/rulebook import`.
note-other-faction = Riga { $row }: { $typed } ha un ruolo di un’altra fazione: { $meant }.
note-costs = I costi sono tralasciati.
note-stash = Il deposito è tralasciato: { $all }. Puoi aggiungerlo con `/warband edit`.
note-skipped-sheet = Ho saltato il foglio «{ $typed }»: è nascosto, o non ha un’intestazione che conosco.
note-skipped-part = Riga { $row }: ho saltato «{ $typed }», perché soldati e truppe hanno valori diversi.
note-guessed-column = Ho letto la colonna { $column } come «{ $meant }».
note-guessed-value = Riga { $row }: ho letto «{ $typed }» come «{ $meant }».
note-guessed-captive = Riga { $row }: { $typed } ha subito una cattura e non ha uno stato, quindi presumo sia ancora in prigionia.
note-guessed-misses = Riga { $row }: { $typed } è convalescente senza un numero di partite, quindi ne salta una.
note-notes-cut = Riga { $row }: le note sono troppe, o una è troppo lunga. Ho tagliato a «{ $typed }».
note-no-value = Riga { $row }, colonna { $column }: «{ $typed }» non è un valore, quindi uso quello iniziale.
gear-counts-as = { $gear } vale come: { $arms }.
gear-without-rule = In dotazione, ma senza regola: { $gear }.
error-locked-workbook = La cartella di lavoro ha una password. Salvala di nuovo senza.

## The printed sheet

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
