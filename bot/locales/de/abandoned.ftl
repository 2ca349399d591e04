fact-gave-way = **{ $who }** wurde entfernt, um Platz zu schaffen: Die Bande gehörte niemandem, und die Kampagne war voll.
