error-stranger-in-battle = { $warband } steht in einer Schlacht mit { $owner }, und { $owner } hat { $player } nicht zugestimmt. Warte das Ende ab, oder bitte die SL.
rally-claimed = { $asker } hat am Tisch gewürfelt: { $rolled }.
