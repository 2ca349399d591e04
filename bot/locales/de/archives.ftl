## Asking too often

error-too-often =
    Das ist aufwendig und geht pro Mitglied nur { $limit }-mal in der Minute. Versuch es in { $seconds ->
        [one] einer Sekunde
       *[other] { $seconds } Sekunden
    } wieder.
