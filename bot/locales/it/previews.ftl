preview-stale = ⚠ Qualcosa è cambiato dall’ultima anteprima. Controlla questa e conferma di nuovo.
roster-revives = ⚠ Riporta in servizio chi è morto o in congedo: { $names }.
