preview-stale = ⚠ Things have changed since the last preview. Check this one, and confirm again.
roster-revives = ⚠ This brings back the dead or retired: { $names }.
