error-too-much-work =
    You have asked for a lot of heavy work in a short time, so others get their turn first. Nothing was changed. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
