## Settings

consent-trust = trust
consent-ask = ask
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

## The gate

error-out-of-bounds = That would leave { $name } with a value that it cannot have, at “{ $place }”. { $cause }
error-second-leader = { $warband } would have more than one leader: { $leaders }. Give all but one of them another `role`.
error-captor-gone = { $soldier } would be held by { $captor }, a warband that is no longer there. Free the captive first, or ask a GM to.
error-battle-one-sided = { $warband } would be left in a battle that its enemy is not in. End that battle first, or take back what started it.
error-injury-unsettled = The dice of { $soldier }'s injury have been seen, so it must be settled first: see `/todo`. Only a GM may drop it.
error-not-accepted = In this campaign, { $warband } changes only in a battle that { $owner } has accepted. Challenge it with `/battle start`, or ask { $owner } or a GM to do this.
reverses-a-roll = ⚠ This reverses what dice had done, so the opponent is told.
