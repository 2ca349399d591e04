fact-gave-way = La banda **{ $who }** è stata rimossa per fare posto: non era di nessuno, e la campagna era piena.
