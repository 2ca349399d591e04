preview-stale = ⚠ Qualcosa è cambiato dopo quell’anteprima, quindi non ho fatto nulla. Ecco la situazione attuale.
