## XML, JSON and ZIP from other programs

error-unpacked-too-large = Una volta estratto, il file supera il limite di { $limit_mb } MB. Esporta una lista sola.
error-too-many-archived = L’archivio contiene più di { $limit } file. Manda solo la lista.
error-damaged-archive = Non riesco ad aprire l’archivio: è danneggiato, ha una password o è compresso in modo insolito. Salva di nuovo il file.
error-too-many-parts = Il file ha più di { $limit } righe, tag e valori. Esporta un solo eroe o una sola lista.
error-nested-too-deep = Il file ha più di { $limit } livelli annidati, più di qualsiasi eroe o lista. Esportalo di nuovo.
error-has-document-type = Il file ha un DOCTYPE, che non leggo. Esportalo di nuovo e mandalo senza modifiche.
error-broken-at-line = Il file è danneggiato o troncato alla riga { $line }. Esportalo di nuovo.

## BattleScribe and New Recruit

error-bad-selection = Nella lista manca un valore leggibile per «{ $field }». Esportala di nuovo.
error-too-many-selections = La lista ha più di { $limit } voci. Esporta una sola forza.
error-too-many-choices = Nella lista, { $name } ha più di { $limit } armi e opzioni. Togline alcune ed esportala di nuovo.
