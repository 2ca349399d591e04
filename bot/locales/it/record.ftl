## Settings

consent-trust = fiducia
consent-ask = chiedi prima
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

## The gate

error-out-of-bounds = Così { $name } avrebbe un valore impossibile in «{ $place }». { $cause }
error-second-leader = { $warband } avrebbe più di un capo: { $leaders }. Lasciane uno e dai agli altri un altro `role`.
error-captor-gone = { $soldier } resterebbe in mano a { $captor }, una banda che non c’è più. Metti prima fine alla prigionia, o chiedilo a un GM.
error-battle-one-sided = { $warband } resterebbe in una battaglia senza il suo nemico. Chiudi prima quella battaglia, o annullane l’inizio.
error-injury-unsettled = I dadi della ferita di { $soldier } sono già noti, quindi va prima risolta: vedi `/todo`. Solo un GM può scartarla.
error-not-accepted = In questa campagna { $warband } cambia solo in una battaglia che { $owner } ha accettato. Lancia una sfida con `/battle start`, o rivolgiti a { $owner } o a un GM.
reverses-a-roll = ⚠ Questo cancella un esito dei dadi, perciò l’avversario ne riceve notizia.
