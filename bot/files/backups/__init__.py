"""Our own JSON files, of a campaign or of one warband. Anybody may have edited them."""
