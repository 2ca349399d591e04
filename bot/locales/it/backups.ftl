## Commands

command-campaign-export = Scarica un backup di questa campagna, importabile su ogni server
command-campaign-import = Sostituisci la campagna di questo canale con un backup (solo GM)
    .file = Un file di /campaign export
    .part2 = Il secondo file, se il backup è in più parti
    .part3 = Il terzo file, se il backup è in più parti
    .part4 = Il quarto file, se il backup è in più parti

## A warband as JSON

export-json = Qui c’è tutto, anche monete, deposito, bilancio, battaglia e scelte in sospeso. `/warband import` rilegge il file, su qualsiasi server.
transfer-preview = Sostituire per intero «{ $warband }»?
transfer-now = Ora — { $contents }
transfer-file = Nel file — { $contents }
transfer-contents = soldati: { $soldiers } · truppe: { $troops } · monete: { $coins } · scelte in sospeso: { $decisions }
transfer-effects = Nome e proprietà restano. Tutto il resto viene dal file, e puoi annullare con `/undo`.
button-replace = Sostituisci
fact-warband-imported =
    Soldati: { $soldiers } · truppe: { $troops } · monete: { $coins }
    { $fighting ->
        [yes] È in una battaglia, che si conclude con `/battle end`.
       *[no] {""}
    }
    .heading =
        { $replaced ->
            [yes] Sostituzione da un file: { $who }
           *[no] Importazione da un file: { $who }
        }
    .next = Controlla con `/warband status`.
error-replace-in-battle = «{ $warband }» è in battaglia, e quel file non viene da lì. Concludi prima la battaglia, o importalo con un altro nome.
error-json-is-whole-warband = Il JSON esiste solo per l’insieme, e { $name } è solo una parte di «{ $warband }». Esporta «{ $warband }», o scegli CSV.

## Backups

backup-heading = { $campaign }: backup
backup-contents = Bande: { $warbands } · voci del diario: { $entries }
backup-how = `/campaign import` lo ripristina, qui o su un altro server.
backup-undo =
    Dopo l’importazione, `/undo` torna indietro di { $count ->
        [one] 1 modifica
       *[other] { $count } modifiche
    } al massimo.
backup-parts = È in { $count } parti. Allegale tutte a un solo `/campaign import`.
backup-cut = ⚠ Mancano le voci più vecchie ({ $count }), altrimenti sarebbe troppo grande da importare. Le bande sono tutte complete.
parcel-packed = È compresso con gzip, per stare in un allegato.
parcel-part = Parte { $number } di { $count }
restore-heading = { $campaign }: sostituirla con questo backup?
restore-erases =
    {""}**Elimini per sempre**
    { backup-contents }
restore-brings =
    {""}**Nel backup{ $name_given ->
        [yes] {" "}di «{ $name }»
       *[no] {""}
    }**
    { backup-contents }
restore-server-wide = ⚠ Questa campagna vale per ogni canale che non ne ha una propria. Per conservarla, usa prima `/campaign new` qui.
restore-effects = `/undo` non può annullarlo: nel dubbio, usa prima `/campaign export`. Battaglie aperte e scelte in sospeso passano a questo canale.
fact-campaign-restored = Bande: { $warbands } · voci del diario: { $journal }
    .heading = Campagna ripristinata da un backup
    .next = `/warband status` la mostra, e `/todo` ha i pulsanti attivi per ogni scelta in sospeso.
error-undo-forgotten = Quella modifica precede l’importazione della campagna, e nel backup non c’era spazio per poterla annullare. Correggila con `/warband edit`.

## Files that cannot be read

error-backup-too-large = Il file supera il limite di { $limit_mb } MiB. Manda il backup come l’ha creato `/campaign export`, compresso o in più parti.
error-archive-too-large = Una volta decompresso, il file supera il limite di { $limit_mb } MiB.
error-archive-damaged = Il file compresso è danneggiato o incompleto. Scaricalo di nuovo.
error-parts-missing =
    Il backup ha { $parts } parti, e { $missing_count ->
        [one] manca la parte
       *[other] mancano le parti
    } { $missing }. Allegale tutte a un solo comando, come `file`, `part2` e così via.
error-parts-do-not-match = Questi file non sono le parti di uno stesso backup. Allega ogni parte una volta sola.
error-not-our-file =
    { $wanted_key ->
        [campaign] Questo non è { $wanted }. Manda il file di `/campaign export` così com’è. Per una lista c’è `/warband import`.
       *[warband] Questo JSON non è { $wanted }. Manda un file di `/warband export`, o una lista in CSV o xlsx.
    }
error-other-kind-of-file =
    Questo è { $found }. Importalo con { $found_key ->
        [campaign] `/campaign import`
       *[warband] `/warband import`
    }.
file-kind-campaign = il backup di una campagna
file-kind-warband = il file di una banda
error-newer-format = Il file è nel formato { $found }, e io leggo fino al formato { $known }. Chiedi a chi gestisce il bot di aggiornarlo.
error-broken-json = Il JSON è danneggiato o troncato alla riga { $line }. Esportalo di nuovo.
error-bad-value =
    Non ho importato nulla, per un problema { $place_given ->
        [yes] in «{ $place }»
       *[no] nel contenuto del file
    }.
    { $cause }
error-too-long = La lunghezza supera il limite di { $limit }.
error-number-outside = Il valore deve andare da { $lowest } a { $highest }.
flaw-missing = Il valore manca.
flaw-unknown_field = Non conosco questo campo.
flaw-wrong_type = Lì va un altro tipo di valore.
flaw-unknown_word = Non è una delle parole ammesse lì.
error-bad-date = Servono data, ora e fuso, come `2026-03-14T19:30:00Z`, dal 1971 in poi.
error-hidden-character = Contiene un a capo o un carattere invisibile.
flaw-too_large = È molto più grande di qualsiasi cosa io scriva lì.
flaw-repeated = Qualcosa compare due volte, ma può esserci una volta sola.
flaw-dangling = Rimanda a qualcosa che non è al suo posto.
error-impossible = { flaw-impossible }
flaw-impossible = I valori sono incompatibili tra loro.
flaw-out_of_order = Non rispetta l’ordine del diario.
flaw-one_sided = Tutte le bande di una battaglia devono trovarsi in quella battaglia.
flaw-unanswerable = A quella scelta non si potrebbe rispondere: non corrisponde ai suoi dadi, o a chi riguarda.
