preview-stale = ⚠ Things have changed since that preview, so nothing was done. This is how it stands now.
