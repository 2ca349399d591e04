"""Status, history, the log and the chronicle."""
