error-too-much-work =
    Hai chiesto molto lavoro pesante in poco tempo, quindi ora tocca agli altri. Non è cambiato nulla. Riprova tra { $seconds ->
        [one] un secondo
       *[other] { $seconds } secondi
    }.
