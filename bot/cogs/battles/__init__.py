"""Starting and ending battles, and their results."""
