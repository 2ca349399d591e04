## Settings

consent-trust = trust
consent-ask = ask
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5
