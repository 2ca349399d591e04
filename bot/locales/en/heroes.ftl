## Checks

edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

error-cannot-be-tried = At { $harder } harder, an attribute of { $attribute } falls below 1, so in DSA 5 the check cannot be tried. There, a plus `modifier` is easier and a minus is harder.
