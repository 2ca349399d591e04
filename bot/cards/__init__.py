"""Facts in, cards out. A card is a plain value: nothing here imports Discord."""
