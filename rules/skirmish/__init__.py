"""The skirmish campaign: soldiers, and what befalls them in a game and after it."""
