## Settings

consent-trust = fiducia
consent-ask = chiedi prima
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5
