"""Mass battles in Das Schwarze Auge: troops, their morale, and the heroes who rally them."""
