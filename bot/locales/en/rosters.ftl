## Commands

command-warband-import = Create or fill a warband from a file, or from pasted lines
    .name = The warband to create or fill
    .file = CSV, xlsx, text, BattleScribe or JSON. Leave out to paste lines instead
command-warband-export = Get a warband as a file
    .who = The warband, or one troop or soldier
    .format = CSV unless you choose JSON
command-warband-sheet = A page to print, with a card for each soldier
    .who = The warband, if you have more than one

## Importing and exporting

button-import = Import
button-retype = Correct my text
roster-form =
    .title = Paste a roster
    .label = One soldier or troop a line, or a table
    .placeholder =
        Bruno, sergeant, sword, C3, xp 5
        Guard, soldiers, veteran, 50
roster-preview = Import this into { $warband }?
roster-replaces = ⚠ This overwrites { $names }.
roster-notes = How it was read
roster-assumed = Missing values come from the default profile ({ $profile }) for { $names }.
export-heading = { $name }: roster
export-csv = It opens in a spreadsheet, and `/warband import` reads it back. Coins, stash and the state of a battle travel only in `format:json`.
roster-revives = ⚠ This brings back the dead or retired: { $names }.
button-treasury = Treasury
roster-treasury = ❓ Is its treasury { $coins } ({ money })? If not, tap **Treasury**.
    .label = How much does the warband have today?
roster-unknown = ❓ Are these gear, a role or a note? I read them as:
roster-menu =
    .lines = Strike or restore lines
    .words = Explain another word
    .columns = Change a column
    .meaning = What is “{ $subject }”?
roster-line =
    { $kept ->
        [yes] Strike
       *[no] Restore
    }: { $text }
roster-role = Role: { $role }
roster-group = in { $group }
roster-noted = note: { $notes }

## Files that hold no roster (/help rosters)

error-file-too-large = That file is over the limit of { $limit_mb } MB. Save only the roster, without pictures, as CSV or xlsx.
error-workbook-too-large = That file unpacks to more than the limit of { $limit_mb } MB. Copy the roster into a new workbook, or save it as CSV.
error-too-many-cells = That holds far more than a roster: the limit is { $rows } filled rows and { $columns } filled columns, and very long lists or much formatting count too. Copy only the roster into a new file.
error-cell-too-long = Row { $row } has a cell of more than { $limit } characters. Shorten it, or close a `"` that was left open.
error-empty-roster = I found no soldiers or troops in that. Put them below a header such as `name,role,gear`, or write one a line, as in `Bruno, sergeant, sword`.
error-damaged-workbook = That workbook is damaged or incomplete. Open it in your spreadsheet and save it again as xlsx or CSV.
error-picture-of-a-roster = That is a { $file_type } file, and I cannot read pictures or printed pages. Send CSV or xlsx, or run `/warband import` with no file and type the roster in.
error-wrong-file-type = I cannot read { $file_type } files. Send the roster itself, saved as CSV or xlsx.
error-not-text = That is neither readable text nor a workbook. Save the roster again as CSV or xlsx.

## Tables that cannot be read (/help rosters)

error-unclosed-quote = Row { $row } opens a `"` and never closes it. Close it or take it out.
error-no-separators = Row { $row } looks like a header with only spaces between its columns. Put commas, semicolons or tabs between the cells of every row.
error-missing-column = The header in row { $row } has no “{ $column }” column. Add it: soldiers need `name`, and troops need `name`, `kind` and `size`.
error-in-sheet = Sheet “{ $sheet }”: { $cause }
error-bad-cell = Row { $row }, column { $column }: { $cause }
error-bad-line = Line { $line }: { $cause }

## What is wrong with a cell (/help rosters)

error-cell-beyond-header = “{ $typed }” is past the header's last column, so the cells may have slipped. Put quotes around a cell that holds the separator, and part lists with `|`.
error-spreadsheet-error = The spreadsheet left the error { $typed } here. Type the value in its place.
error-turned-into-date = “{ $typed }” is a date, which a spreadsheet probably made of what you typed. Format the column as text and type the value again; write a mastery with its plus, as in `3/4+`.
error-name-missing = The name is missing. Fill it in, or delete the row.
error-kind-missing = A troop needs a kind. Give one such as `militia`; `/rulebook show` lists them.
error-size-missing = A troop needs a size. Give the number of its men, such as `50`.
error-two-values = Both “{ $first }” and “{ $second }” are given for the same thing. Keep one of them.
error-fit-but-misses-games =
    This soldier is listed as fit, yet has { $misses ->
        [one] a game
       *[other] { $misses } games
    } to miss. Make the status `recovering`, or clear the games.
error-recovering-without-misses = This soldier is listed as recovering, yet has no games to miss. Give the number of games, or make the status `fit`.
error-poison-outlasts-misses = The blood poisoning has more turns left ({ $turns }) than there are games to miss ({ $misses }). Raise the games, or lower the turns.

## How a roster was read (/help rosters)

note-encoding = I had to guess the file's encoding. Check the spelling of: { $typed }. If it is wrong, save the file as “CSV UTF-8”.
note-spaced = Only spaces part the columns, so an empty cell may have shifted a row.
note-skipped-column = Columns left out: { $all }.
note-other-stat = Stats that do not fit this rulebook, left out: { $all }. A GM can change that with `/rulebook import`.
note-other-faction = Row { $row }: { $typed } has a role of another faction, { $meant }.
note-costs = Costs are left out.
note-stash = The stash is left out: { $all }. `/warband edit` can add it.
note-skipped-sheet = I left out the sheet “{ $typed }”, which is hidden or has no header that I know.
note-skipped-part = Line { $row }: I left out “{ $typed }”, since soldiers and troops have different values.
note-guessed-column = I read column { $column } as “{ $meant }”.
note-guessed-value = Row { $row }: I read “{ $typed }” as “{ $meant }”.
note-guessed-captive = Row { $row }: { $typed } was captured and has no status, so counts as still held.
note-guessed-misses = Row { $row }: { $typed } is recovering, with no number of games, so misses one.
note-notes-cut = Row { $row }: there are too many notes, or one is too long. I cut at “{ $typed }”.
note-no-value = Row { $row }, column { $column }: “{ $typed }” is no value, so I took the default.
gear-counts-as = { $gear } counts as: { $arms }.
gear-without-rule = Carried, but with no rule: { $gear }.
error-locked-workbook = That workbook has a password. Save it again without one.

## The printed sheet (/help league)

sheet-heading = { $warband }: a sheet for the table
sheet-how = Download it, open it in a browser and print it. After the game: `/battle report`.
button-sheet = Sheet to print
status-shopping = Between games: `/warband buy`, `/warband sell`, `/warband give`. For GMs: `/warband award`.
error-name-the-warband = Name the warband as `who`. `/warband status` lists them.
printed =
    .gear = Gear:
    .stash = Stash:
    .wounds = Wounds
    .takedowns = Takedowns
    .losses = Losses
