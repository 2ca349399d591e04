## A rulebook's words

term-stat = caratteristiche
term-role = ruoli
term-kind = tipi di truppa
term-quality = qualità
term-event = eventi di morale
term-injury = lesioni
term-skill = abilità
term-table = tabelle
table-injury = Lesioni
table-arm = Ferita al braccio
table-advance = Avanzamenti
error-not-in-rulebook = Il regolamento di questa campagna non prevede { $term }. `/rulebook show` mostra che cosa contiene, e un GM può cambiarlo.
