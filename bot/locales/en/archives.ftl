## Asking too often

error-too-often =
    That is heavy work, so each member may ask for it { $limit } times a minute. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
