## A rulebook's words

term-stat = stats
term-role = roles
term-kind = kinds of troop
term-quality = qualities
term-event = morale events
term-injury = injuries
term-skill = skills
term-table = tables
table-injury = Injuries
table-arm = Arm wound
table-advance = Advances
error-not-in-rulebook = This campaign's rulebook has no { $term }. `/rulebook show` lists what it has, and a GM can change it.

## Commands

command-rulebook = The campaign's own rules: house rules, or another game
command-rulebook-import = Change the rules, by a file or in a form (GMs only)
    .file = A TOML file. Leave out to type instead
command-rulebook-export = Get the rulebook as a file to edit
command-rulebook-show = The tables, and how they differ from the standard
    .table = Only this table

## Importing, exporting and showing

rulebook-standard = Standard rules
rulebook-unnamed = House rules
rulebook-form =
    .title = House rules
    .label = What differs from the standard, as TOML
    .placeholder = base = "standard"
    .hint = Write only what differs. To try this row, delete the # before it:
    .name = Limp
    .note = Cannot run
rulebook-too-long = This rulebook is too long for a form. Edit the attached file, and send it with `/rulebook import file:…`.
rulebook-export = Edit it in any text editor. A GM puts it in force with `/rulebook import`.
rulebook-preview = { $name }: put it in force?
rulebook-no-change = No rule changes.
rulebook-no-base = ⚠️ It has no `base = "standard"`, so whatever it leaves out is switched off.
rulebook-default-leads = ⚠️ The first role, { $role }, is the default, but a warband can have only one who leads. Put a common role first.
rulebook-doubtful = ⚠️ I had to guess the file's encoding. Check its accents.
rulebook-more = … and more, in the attached file.
rulebook-reassigned = ⚠️ { $old } becomes **{ $new }**: { $names }
rulebook-stakes = The log stays as it is, and open choices finish under the old rules.
rulebook-is-standard = This campaign has no house rules. A GM adds some with `/rulebook import`.
rulebook-differences = Unlike the standard
rulebook-marked = ✏️ marks what differs from the standard.
rulebook-next = `/rulebook roll` rolls any table; `/rulebook export` gives the file.
rulebook-was = was: { $line }
rulebook-in-standard = standard: { $line }
rulebook-dropped = Left out: { $names }
button-adopt = Put it in force
button-fresh-rules = Start afresh in a form
fact-rulebook-changed =
    { $reassigned ->
        [0] { "" }
       *[other] With a new role, kind or quality: { $reassigned }
    }
    .heading =
        { $name_given ->
            [yes] New rulebook: { $name }
           *[no] The rules have changed
        }
    .next = `/rulebook show` has all the rules. A GM can take this back with `/undo`.
error-not-a-rulebook = A rulebook is plain text, and that file is not. Start from `/rulebook export`, edit it in a text editor, and save it as plain text.
error-unreadable-stats = I cannot read “{ $typed }” as a profile. Type a value for each of { $stats }, or name those that you mean, as in “{ $example }”.
