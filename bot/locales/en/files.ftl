## Typed words

error-unknown-word = I do not know “{ $typed }” here. The nearest words that I know are: { $near }.
error-unreadable-wound = I cannot read the detail in “{ $typed }”. Four injuries take one: `arm:right`, `captured:Ravens`, `hatred:everyone` and `blood_poisoning:2`. Type the others alone, as in `leg`.
error-unreadable-profile = I cannot read “{ $typed }” as a profile. Type all seven values, as in `3/4+ 3 3 1 1 3`, or name each one once, as in `S4 C4`.
error-unreadable-rally-result = I cannot read “{ $typed }” as a result. Type the points left, as in `7`, or `failed`, `botch` or `leaves`.

## Files that hold no roster

error-file-too-large = That file is over the limit of { $limit_mb } MB. Save only the roster, without pictures, as CSV or xlsx.
error-unpacks-too-large = That file unpacks to more than the limit of { $limit_mb } MB. Copy the roster into a new workbook, or save it as CSV.
error-too-many-cells = That holds far more than a roster: the limit is { $rows } filled rows and { $columns } filled columns, and very long lists or much formatting count too. Copy only the roster into a new file.
error-cell-too-long = Row { $row } has a cell of more than { $limit } characters. Shorten it, or close a `"` that was left open.
error-empty-roster = I found no soldiers or troops in that. Put them below a header such as `name,role,gear`, or write one a line, as in `Bruno, sergeant, sword`.
error-damaged-workbook = That workbook is damaged or incomplete. Open it in your spreadsheet and save it again as xlsx or CSV.
error-picture-of-a-roster = That is a { $file_type } file, and I cannot read pictures or printed pages. Send CSV or xlsx, or run `/warband import` with no file and type the roster in.
error-wrong-file-type = I cannot read { $file_type } files. Send the roster itself, saved as CSV or xlsx.
error-not-text = That is neither readable text nor a workbook. Save the roster again as CSV or xlsx.

## Tables that cannot be read

error-unclosed-quote = Row { $row } opens a `"` and never closes it. Close it or take it out.
error-no-separators = Row { $row } looks like a header with only spaces between its columns. Put commas, semicolons or tabs between the cells of every row.
error-missing-column = The header in row { $row } has no “{ $column }” column. Add it: soldiers need `name`, and troops need `name`, `kind` and `size`.
error-in-sheet = Sheet “{ $sheet }”: { $cause }
error-bad-cell = Row { $row }, column { $column }: { $cause }
error-bad-line = Line { $line }: { $cause }

## What is wrong with a cell

error-cell-beyond-header = “{ $typed }” is past the header's last column, so the cells may have slipped. Put quotes around a cell that holds the separator, and part lists with `|`.
error-spreadsheet-error = The spreadsheet left the error { $typed } here. Type the value in its place.
error-turned-into-date = “{ $typed }” is a date, which a spreadsheet probably made of what you typed. Format the column as text and type the value again; write a mastery with its plus, as in `3/4+`.
error-number-without-label = I cannot tell what “{ $typed }” counts. Name it, as in `xp 5` or `C3`. A troop needs its kind, as in `Guard, soldiers, 50`.
error-name-missing = The name is missing. Fill it in, or delete the row.
error-kind-missing = A troop needs a kind. Give one such as `militia`; `/rulebook show` lists them.
error-size-missing = A troop needs a size. Give the number of its men, such as `50`.
error-listed-twice = { $name } is already in row { $first_row }. Rename one of the two, or delete one.
error-two-values = Both “{ $first }” and “{ $second }” are given for the same thing. Keep one of them.
error-fit-but-misses-games =
    This soldier is listed as fit, yet has { $misses ->
        [one] a game
       *[other] { $misses } games
    } to miss. Make the status `recovering`, or clear the games.
error-recovering-without-misses = This soldier is listed as recovering, yet has no games to miss. Give the number of games, or make the status `fit`.
error-poison-outlasts-misses = The blood poisoning has more turns left ({ $turns }) than there are games to miss ({ $misses }). Raise the games, or lower the turns.

## How a roster was read

note-title = Row { $row } is a title: “{ $typed }”.
note-total = Row { $row } is a total, so I left it out.
note-free-gear = Row { $row }: “{ $typed }” is gear that no rule refers to.
note-more = And { $count } more notes.
note-encoding = I had to guess the file's encoding. Check the spelling of: { $typed }. If it is wrong, save the file as “CSV UTF-8”.
note-no-header = I found no header, so I read each row as a name and what belongs to it.
note-skipped-sheet = I left out the sheet “{ $typed }”, which is hidden or has no header that I know.
note-skipped-column = I left out column { $column }, which I do not know.
note-skipped-row = I left out row { $row }, which stands apart from the table: “{ $typed }”.
note-skipped-cell = Row { $row }, column { $column }: I left out “{ $typed }”, since soldiers and troops have different columns.
note-skipped-part = Line { $row }: I left out “{ $typed }”, since soldiers and troops have different values.
note-guessed-column = I read column { $column } as “{ $meant }”.
note-guessed-value = Row { $row }: I read “{ $typed }” as “{ $meant }”.
note-guessed-captive = Row { $row }: { $typed } was captured and has no status, so counts as still held.
note-guessed-misses = Row { $row }: { $typed } is recovering, with no number of games, so misses one.
note-only-a-name = Line { $row }: I read all of “{ $typed }” as a name. If it holds more, put commas between the parts.
