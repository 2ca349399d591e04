## Commands

command-privacy = Mostra che cosa conservo su di te in questo server, e su richiesta lo cancella

## Cards

privacy-nothing = Qui non conservo nulla su di te
    .why = Salvo nome e ID solo se hai una banda, modifichi una campagna o lasci qualcosa in sospeso. Non leggo mai i messaggi.
privacy-kept = Che cosa conservo qui su di te
    .identity = Il tuo ID Discord { $id }{ $names_count ->
        [0] {""}
       *[other] , con il nome { $names }
    }
    .owned = Le tue bande: { $what }
    .commanded = Bande che aiuti a comandare: { $what }
    .sheets = Schede, immagini del terreno e ordini permanenti: { $what }
    .entries = Voci del registro che ti nominano, con i tuoi racconti: { $what }
    .drafts = Moduli, anteprime e tiri al volo degli ultimi 30 giorni: { $what }
    .erasing = La cancellazione toglie da tutto questo il tuo nome e il tuo ID, ed elimina schede, racconti, immagini del terreno e ordini permanenti. Le tue bande restano di nessuno finché un GM non le assegna. **Non si può annullare.**
button-erase-me = Cancella i miei dati
privacy-erased = Qui il tuo nome e il tuo ID sono cancellati
    .beyond = I messaggi su Discord, i file esportati e i backup di chi ospita il bot restano come sono. Così anche i nomi di bande e soldati, che un GM può cambiare. Se continui a giocare, salvo di nuovo il tuo nome.
