error-stranger-in-battle = { $warband } è in battaglia con { $owner }, che non ha accettato { $player }. Fallo dopo la battaglia, o rivolgiti a un GM.
rally-claimed = { $asker } ha tirato al tavolo: { $rolled }.
