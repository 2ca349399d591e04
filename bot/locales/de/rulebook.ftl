## A rulebook's words

term-stat = Werte
term-role = Rollen
term-kind = Truppenarten
term-quality = Qualitäten
term-event = Moralereignisse
term-injury = Verletzungen
term-skill = Fähigkeiten
term-table = Tabellen
table-injury = Verletzungen
table-arm = Armwunde
table-advance = Aufstiege
error-not-in-rulebook = Das Regelwerk dieser Kampagne kennt keine { $term }. `/rulebook show` zeigt, was es enthält; die Spielleitung kann es ändern.
