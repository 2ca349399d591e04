## Settings

consent-trust = Vertrauen
consent-ask = erst fragen
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5
