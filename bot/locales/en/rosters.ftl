## How a roster was read

note-split-name = Line { $row }: in “{ $typed }” I took only “{ $meant }” as the name. To keep it whole, put it in quotes.
note-army-list = I read this as an army list, and left out its costs.
note-numbered = Row { $row }: “{ $typed }” becomes { $meant }.
note-kept-as-note = Row { $row }: “{ $typed }” is no role here, so it is kept as a note.
note-notes-cut = Row { $row }: there are too many notes, or one is too long. I cut at “{ $typed }”.
note-no-value = Row { $row }, column { $column }: “{ $typed }” is no value, so I took the default.
note-other-game = I left out column { $column }: here it belongs to another game's profile. A GM can add such stats with `/rulebook import`.
gear-counts-as = { $gear } counts as: { $arms }.
gear-without-rule = Carried, but with no rule: { $gear }.
error-taken-for-troop = I took this line for a troop, since “{ $kind }” is a kind of troop, but a troop cannot have “{ $typed }”. For one soldier, leave out “{ $kind }”; for a troop, give only its kind, quality and size.
error-locked-workbook = That workbook has a password. Save it again without one.

## Notes on a soldier

command-warband-note = Add or remove a soldier's note
    .who = The soldier
    .add = A new note
    .remove = A note's number or words, or: all
fact-note-added = “{ $note }”
    .heading = { $who }: new note
    .next = It stays until it is removed with `/warband note`.
fact-notes-removed = { $notes }
    .heading =
        { $notes_count ->
            [one] { $who }: note removed
           *[other] { $who }: notes removed
        }
notes-heading = Notes on { $who }
notes-none = There are none. Add one with `/warband note add:…`.
notes-next = `/warband note remove:1` removes the first.
error-no-such-note = “{ $typed }” does not pick out one note of { $soldier }, who has { $count }. `/warband note` with only `who` lists them by number.
error-has-that-note = { $soldier } has that note already.
error-too-many-notes = A soldier may have { $limit } notes. Remove one first, with `/warband note remove:…`.
error-bad-note = A note has from 1 to { $limit } characters, and that has { $length }.
roster-xp = { $xp } XP
notes-hint = `/warband note` adds and removes them.
