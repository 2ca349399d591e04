"""Taking one entry out of the middle of a journal, as `git rebase` drops a commit.

No action has a reverse. Each later entry's difference is applied again to what is left.
"""
