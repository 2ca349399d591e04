## Checks


error-cannot-be-tried = At { $harder } harder, an attribute of { $attribute } falls below 1, so in DSA 5 the check cannot be tried. There, a plus `modifier` is easier and a minus is harder.
check-values-dsa5 = { $attributes }, FW { $skill } (DSA 5)
check-quality = success, QS { $quality } ({ $points } left)
