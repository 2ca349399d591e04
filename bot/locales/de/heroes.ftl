## Checks

edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

error-cannot-be-tried = Um { $harder } erschwert sinkt eine Eigenschaft von { $attribute } unter 1, also ist die Probe in DSA 5 nicht möglich. Dort erleichtert ein Plus in `modifier`, und ein Minus erschwert.
