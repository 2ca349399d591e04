preview-stale = ⚠ Seit der letzten Vorschau hat sich etwas geändert. Prüfe diese und bestätige erneut.
roster-revives = ⚠ Das holt Tote oder Ausgeschiedene zurück: { $names }.
