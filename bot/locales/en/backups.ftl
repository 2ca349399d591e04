## Commands

command-campaign-export = Get a backup of this channel's campaign, which any server can import
command-campaign-import = Replace this channel's campaign with a backup (GMs only)
    .file = A file from /campaign export
    .part2 = The second file, if the backup came in parts
    .part3 = The third file, if the backup came in parts
    .part4 = The fourth file, if the backup came in parts

## A warband as JSON (/help campaign)

export-json = This is the whole warband: coins, stash, record, battle and open choices. `/warband import` reads it back, on any server.
transfer-preview = Replace all of { $warband }?
transfer-now = Now: { $contents }
transfer-file = In the file: { $contents }
transfer-contents = soldiers: { $soldiers } · troops: { $troops } · coins: { $coins } · open choices: { $decisions }
transfer-effects = It keeps its name and owner. Everything else comes from the file, and `/undo` takes that back.
button-replace = Replace
fact-warband-imported =
    Soldiers: { $soldiers } · troops: { $troops } · coins: { $coins }
    { $fighting ->
        [yes] It is in a battle, which `/battle end` closes.
       *[no] {""}
    }
    .heading =
        { $replaced ->
            [yes] { $who } is replaced from a file
           *[no] { $who } arrives from a file
        }
    .next = See it with `/warband status`.
error-replace-in-battle = { $warband } is fighting another warband, and that file is not from this battle. End the battle first, or import it under another name.
error-json-is-whole-warband = JSON carries a whole warband, and { $name } is one member of { $warband }. Export { $warband }, or choose CSV.

## Backups (/help campaign)

backup-heading = { $campaign }: a backup
backup-contents = Warbands: { $warbands } · journal entries: { $entries }
backup-how = `/campaign import` restores it, here or on another server.
backup-undo =
    After an import, `/undo` reaches back { $count ->
        [one] 1 change
       *[other] { $count } changes
    }.
backup-parts = It comes in { $count } parts. Attach them all to one `/campaign import`.
backup-cut = ⚠ Its oldest journal entries ({ $count }) are left out, or it would be too large to import. Every warband is whole.
parcel-packed = It is compressed with gzip, to fit into an upload.
parcel-part = Part { $number } of { $count }
restore-heading = { $campaign }: replace it with this backup?
restore-erases =
    {""}**Erased for good**
    { backup-contents }
restore-brings =
    {""}**In the backup{ $name_given ->
        [yes] {" "}of { $name }
       *[no] {""}
    }**
    { backup-contents }
restore-server-wide = ⚠ This campaign serves every channel that has none of its own. To keep it, run `/campaign new` here first.
restore-effects = `/undo` cannot take this back, so run `/campaign export` first if in doubt. Open battles and choices move to this channel.
fact-campaign-restored = Warbands: { $warbands } · journal entries: { $journal }
    .heading = Campaign restored from a backup
    .next = `/warband status` shows it, and `/todo` has live buttons for every open choice.
error-undo-forgotten = That change is from before this campaign was imported, and the backup had no room to undo it. Correct it with `/warband edit`.

## Files that cannot be read (/help campaign)

error-backup-too-large = That file is over the limit of { $limit_mb } MiB. Send the backup as `/campaign export` made it, compressed or in parts.
error-archive-too-large = That file unpacks to more than the limit of { $limit_mb } MiB.
error-archive-damaged = That compressed file is damaged or incomplete. Download it again.
error-parts-missing =
    That backup has { $parts } parts, and I miss { $missing_count ->
        [one] part
       *[other] parts
    } { $missing }. Attach them all to one command, as `file`, `part2` and so on.
error-parts-do-not-match = Those files are not the parts of one backup. Attach each part once.
error-not-our-file =
    { $wanted_key ->
        [campaign] That is not { $wanted }. Send the file that `/campaign export` made, as it is. A roster goes to `/warband import`.
       *[warband] That JSON is not { $wanted }. Send a file from `/warband export`, or a roster as CSV or xlsx.
    }
error-other-kind-of-file =
    That is { $found }. Bring it in with { $found_key ->
        [campaign] `/campaign import`
       *[warband] `/warband import`
    }.
file-kind-campaign = a campaign backup
file-kind-warband = one warband's file
error-newer-format = That file has format { $found }, and I read up to format { $known }. Ask whoever runs this bot to update it.
error-broken-json = That JSON is damaged or cut off, at line { $line }. Export it again.
error-bad-value =
    Nothing was imported, because of { $place_given ->
        [yes] “{ $place }”
       *[no] what is in the file
    }.
    { $cause }
error-too-long = It is longer than the limit of { $limit }.
error-number-outside = It must be from { $lowest } to { $highest }.
flaw-missing = It is missing.
flaw-unknown_field = I know no such field.
flaw-wrong_type = It is not the kind of value that belongs there.
flaw-unknown_word = It is not one of the words that belong there.
error-bad-date = It must be a time with its zone, such as `2026-03-14T19:30:00Z`, from 1971 on.
error-hidden-character = It has a line break or an invisible character in it.
flaw-too_large = It is far larger than anything that I write there.
flaw-repeated = Something is there twice that may be there only once.
flaw-dangling = It refers to something that is not where it should be.
error-impossible = { flaw-impossible }
flaw-impossible = Its values cannot go together.
flaw-out_of_order = It is out of the journal's order.
flaw-one_sided = The sides of a battle must all be in that battle.
flaw-unanswerable = That choice could not be answered: it does not fit its dice, or whom it is about.
