## Checks


error-cannot-be-tried = Con { $harder } di difficoltà in più, un attributo di { $attribute } scende sotto 1: in DSA 5 la prova non si può tentare. Lì un `modifier` positivo facilita, e uno negativo ostacola.
check-values-dsa5 = { $attributes }, FW { $skill } (DSA 5)
check-quality = successo, QS { $quality } (punti: { $points })
