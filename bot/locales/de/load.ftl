error-too-much-work =
    Du hast in kurzer Zeit viel Aufwendiges verlangt, deshalb sind erst andere dran. Nichts wurde geändert. Versuch es in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } noch einmal.
