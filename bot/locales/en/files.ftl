## XML, JSON and ZIP from other programs

error-unpacked-too-large = Unpacked, that file is over the limit of { $limit_mb } MB. Export one list by itself.
error-too-many-archived = That archive holds over { $limit } files. Send the list by itself.
error-damaged-archive = I cannot open that archive: it is damaged, has a password or is packed in an unusual way. Save the file again.
error-too-many-parts = That file has over { $limit } lines, tags and values. Export one hero or one list by itself.
error-nested-too-deep = That file is nested over { $limit } levels deep, which no hero or list is. Export it again.
error-has-document-type = That file has a DOCTYPE, which I do not read. Export it again, and send it unchanged.
error-broken-at-line = That file is damaged or cut off at line { $line }. Export it again.

## BattleScribe and New Recruit

error-bad-selection = That list has no readable value for “{ $field }”. Export it again.
error-too-many-selections = That list has over { $limit } entries. Export one force by itself.
error-too-many-choices = In that list, { $name } has over { $limit } weapons and options. Remove some, and export it again.
