## Typed words

error-unknown-word = I do not know “{ $typed }” here. The nearest words that I know are: { $near }.
error-unreadable-wound = I cannot read the detail in “{ $typed }”. Four injuries take one: `arm:right`, `captured:Ravens`, `hatred:everyone` and `blood_poisoning:2`. Type the others alone, as in `leg`.
error-unreadable-profile = I cannot read “{ $typed }” as a profile. Type all seven values, as in `3/4+ 3 3 1 1 3`, or name each one once, as in `S4 C4`.
error-unreadable-rally-result = I cannot read “{ $typed }” as a result. Type the points left, as in `7`, or `failed`, `botch` or `leaves`.
