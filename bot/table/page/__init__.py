"""The table in a browser. The page draws what it is sent, and knows no command."""
