## Checks


error-cannot-be-tried = Um { $harder } erschwert sinkt eine Eigenschaft von { $attribute } unter 1, also ist die Probe in DSA 5 nicht möglich. Dort erleichtert ein Plus in `modifier`, und ein Minus erschwert.
check-values-dsa5 = { $attributes }, FW { $skill }
check-quality = gelungen mit QS { $quality } ({ $points } FP)
