## A rulebook's words

term-stat = stats
term-role = roles
term-kind = kinds of troop
term-quality = qualities
term-event = morale events
term-injury = injuries
term-skill = skills
term-table = tables
table-injury = Injuries
table-arm = Arm wound
table-advance = Advances
error-not-in-rulebook = This campaign's rulebook has no { $term }. `/rulebook show` lists what it has, and a GM can change it.
