### The browser page of `mettle play --web`.

web-page =
    .member = Tu sei
    .channel = Canale
    .dm = Messaggio diretto
    .hour = +1 ora
    .day = +1 giorno
    .week = +1 settimana
    .more = Altro
    .restart = Riavvia il bot
    .afresh = Ricomincia da capo
    .afresh-question = Lasciare questa campagna e ricominciare dall’esempio? Se è salvata in un file, questo viene rinominato, non eliminato.
    .language = Lingua
    .name = Nome per una persona, un canale o un thread
    .new-member = Nuova persona
    .new-channel = Nuovo canale
    .new-thread = Nuovo thread
    .close = Chiudi
    .steps = Primi passi: toccane uno
    .close-steps = Nascondi i primi passi
    .command = Comando
    .hint = Scrivi / o incolla
    .suggestions = Suggerimenti
    .attach = Allega un file
    .send = Invia
    .submit = Conferma
    .cancel = Annulla
    .pick = Fatto
    .private = Lo vedi solo tu
    .offline = Il tavolo non risponde. La pagina riparte da sola appena Mettle torna in funzione.
    .not-sent = Non è arrivata risposta. Controlla se è andato a buon fine prima di ripeterlo.
    .no-slash = Un comando comincia con una barra, per esempio /help.
    .one-a-line = Scrivi ogni comando su una riga a sé.
    .too-large = Questi file sono troppo grandi. Toccane uno per toglierlo.
    .left-over = Le righe restanti non sono state inviate.
    .no-file-wanted = Questo comando non accetta tanti file. Toccane uno per toglierlo.
    .attach-first = Allega il file con il pulsante +.
    .button-gone = Quel pulsante non c’è più.
    .form-gone = Quel modulo non è più aperto. Ripeti il comando.
    .no-thread-here = Un thread si apre in un canale.
    .pick-first = Spunta almeno una voce.
time-just-now = poco fa

## A line that Discord's own client would not send.

slip =
    .unknown = { $what ->
        [command] Il comando «{ $typed }» non esiste.
        [option] L’opzione «{ $typed }» non esiste.
       *[other] «{ $typed }» non esiste per { $what }.
    }{ $near_given ->
        [yes] {" "}Intendevi «{ $near }»?
       *[no] { $known_count ->
            [0] {""}
           *[other] {" "}Scegli tra: { $known }.
        }
    }
    .kind = { $option }: vuole { $kind ->
        [integer] un numero intero
        [number] un numero
       *[boolean] true o false
    }, non «{ $typed }».
    .twice = { $option }: compare due volte.
    .no-value = { $option }: richiede un valore.
    .no-option = Prima di «{ $typed }» manca il nome dell’opzione. /{ $command } { $known_count ->
        [0] non ha opzioni.
       *[other] accetta { $known }
    }
    .no-subcommand = /{ $command } richiede un sottocomando: { $known }.
    .required = /{ $command } richiede l’opzione { $option }:
    .too-many = Puoi sceglierne al massimo { $most }.
    .too-long = Il testo supera i { $most } caratteri.
