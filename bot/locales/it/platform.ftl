## /privacy

command-privacy = Mostra che cosa conservo su di te in questo server, e su richiesta lo cancella
privacy-nothing = Qui non conservo nulla su di te
    .why = Salvo nome e ID solo se hai una banda, modifichi una campagna o lasci qualcosa in sospeso. Non leggo mai i messaggi.
privacy-kept = Che cosa conservo qui su di te
    .identity = Il tuo ID Discord { $id }{ $names_count ->
        [0] {""}
       *[other] , con il nome { $names }
    }
    .owned = Le tue bande: { $what }
    .commanded = Bande che aiuti a comandare: { $what }
    .sheets = Schede di eroi: { $what }
    .entries = Voci del diario che ti nominano: { $what }
    .drafts = Moduli, anteprime e tiri al volo degli ultimi 30 giorni: { $what }
    .erasing = La cancellazione toglie da tutto questo il tuo nome e il tuo ID, ed elimina le tue schede. Le tue bande restano di nessuno finché un GM non le assegna. **Non si può annullare.**
button-erase-me = Cancella i miei dati
privacy-erased = Qui il tuo nome e il tuo ID sono cancellati
    .beyond = I messaggi su Discord, i file esportati e i backup di chi ospita il bot restano come sono. Così anche i nomi di bande e soldati, che un GM può cambiare. Se continui a giocare, salvo di nuovo il tuo nome.
erased-member = (dati rimossi)
no-owner = di nessuno

## The bot and its server

add-to-server = Chi gestisce un server può aggiungermi da qui: { $link }
cannot-post = Qui non posso mandare promemoria
    .meanwhile = La scelta funziona lo stesso, e aspetta in `/todo`.
obstacle-permissions = Per i promemoria qui mi servono «Visualizzare il canale», «Inviare messaggi (nei thread)» e «Incorporare i link».
obstacle-private_thread = Questo thread è privato, e io non ne faccio parte. Menzionami qui per aggiungermi.
obstacle-locked_thread = Questo thread è bloccato. Un moderatore può sbloccarlo.
reply-lost = La risposta al tuo ultimo comando potrebbe non essere arrivata
language-offer = Vuoi che questa campagna parli italiano?
    .why = Discord non mi dice la lingua di questo server, quindi per ora uso { $language }. Lo chiedo una volta sola; `/campaign settings` la cambia quando vuoi.
    .accept = Passa all’italiano

todo-ahead = In una pagina successiva: { $question }
