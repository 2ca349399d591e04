error-too-much-work =
    Hai chiesto molto lavoro pesante in poco tempo, quindi ora tocca agli altri. Riprova tra { $seconds ->
        [one] un secondo
       *[other] { $seconds } secondi
    }.
error-warband-too-large = **{ $warband }** supererebbe il limite di { $limit_mb } MiB per banda. Fai spazio con `/warband remove`, a partire dai caduti, o crea una seconda banda.
error-campaign-too-large = Questa campagna supererebbe i suoi { $limit_mb } MiB. Rimuovi le bande che non giocano più, o chiedi a un GM di iniziare un’altra campagna con `/campaign new`.
error-roll-full = **{ $warband }** può elencare al massimo { $limit } soldati, compresi caduti e congedati. Togline alcuni con `/warband remove`, o crea una seconda banda.
error-too-large-for-a-file = La banda **{ $warband }** è troppo grande per essere importata altrove. Togli alcuni caduti con `/warband remove`. Un GM può salvarla intera con `/campaign export`.
error-too-large-for-csv = **{ $name }** contiene più di quanto si possa reimportare da un file CSV. Usa `/warband export format:json`.
error-too-many-own-warbands = { $owner } ha già { $limit } bande in questa campagna, e solo un GM può aggiungerne altre. `/warband remove` libera un posto.
