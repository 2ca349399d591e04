## Settings

consent-trust = Vertrauen
consent-ask = erst fragen
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

## The gate

error-out-of-bounds = Damit hätte { $name } bei „{ $place }“ einen unmöglichen Wert. { $cause }
error-second-leader = { $warband } hätte mehr als einen Anführer: { $leaders }. Gib allen bis auf einen eine andere `role`.
error-captor-gone = { $soldier } wäre in der Hand von { $captor }, doch diese Bande gibt es nicht mehr. Beende zuerst die Gefangenschaft, oder bitte die Spielleitung darum.
error-battle-one-sided = { $warband } bliebe in einer Schlacht zurück, in der die Gegenseite nicht mehr steht. Beende diese Schlacht zuerst, oder nimm ihren Beginn zurück.
error-injury-unsettled = Die Würfel für die Verletzung von { $soldier } liegen offen, also muss sie erst entschieden werden: siehe `/todo`. Verwerfen darf sie nur die Spielleitung.
error-not-accepted = In dieser Kampagne ändert sich { $warband } nur in einer Schlacht, die { $owner } angenommen hat. Fordere die Bande mit `/battle start` heraus, oder bitte { $owner } oder die Spielleitung.
reverses-a-roll = ⚠ Das hebt ein Würfelergebnis auf, darum erfährt es die Gegenseite.
