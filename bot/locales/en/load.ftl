error-too-much-work =
    You have asked for a lot of heavy work in a short time, so others get their turn first. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
error-warband-too-large = **{ $warband }** would pass the { $limit_mb } MiB that a warband may take up. Make room with `/warband remove`, the dead first, or raise a second warband.
error-campaign-too-large = This campaign would pass its { $limit_mb } MiB. Remove warbands that no longer play, or have a GM start another campaign with `/campaign new`.
error-roll-full = **{ $warband }** can list at most { $limit } soldiers, counting the dead and the retired. Strike some of those off with `/warband remove`, or raise a second warband.
error-too-large-for-a-file = **{ $warband }** is too large to be imported anywhere. Strike off some of the dead with `/warband remove`. A GM can keep it whole with `/campaign export`.
error-too-large-for-csv = **{ $name }** holds more than a CSV file can bring back. Use `/warband export format:json`.
error-too-many-own-warbands = { $owner } has { $limit } warbands in this campaign already, and only a GM can add more. `/warband remove` frees a place.
