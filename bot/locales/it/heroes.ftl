## Checks

edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

error-cannot-be-tried = Con { $harder } di difficoltà in più, un attributo di { $attribute } scende sotto 1: in DSA 5 la prova non si può tentare. Lì un `modifier` positivo facilita, e uno negativo ostacola.
