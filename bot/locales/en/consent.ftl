error-stranger-in-battle = { $warband } is in a battle with { $owner }, who has not accepted { $player }. Do this after the battle, or ask a GM.
rally-claimed = { $asker } rolled at the table: { $rolled }.
