## Commands

command-undo = Take back one thing, after a preview
    .who = The soldier, troop or warband. Leave out for your own last change
    .entry = The number of an entry in /log
    .member = For a GM: take back all that this member has done

## Previews

button-undo = Undo
button-ask-undo = Ask for it
undo-heading = Take this back?
undo-needs =
    { $players_count ->
        [0] A GM
       *[other] { $players } or a GM
    } must agree, so that nobody gets a free re-roll.
undo-needs-other-side =
    { $players_count ->
        [0] A GM
       *[other] { $players } or a GM
    } must agree, since it is not yours alone.

## Undoing an entry

undo-share = Only for { $warband }:
undo-depends = #{ $number } cannot be taken back alone: { $later } { $later_count ->
        [one] by { $player } depends on it. Both can be taken back together.
       *[other] depend on it. They can all be taken back together.
    }
undone-no-longer = This no longer holds:
button-undo-all = Take them back together
button-undo-entry = Undo #{ $number }
button-refuse-point = Refuse { $soldier }'s point
fact-undone =
    { $who_given ->
        [yes] { $one_fall ->
            [yes] One fall in { $entries } taken back for { $who }.
           *[no] { $entries } taken back for { $who }.
        }
       *[no] { $entries } taken back.
    }
undone-heading = Undone
fact-fall-taken-back = { $who }: fall and injury taken back by #{ $undone_by }.{ $dice_given ->
        [yes] {" "}🎲 { $dice }
       *[no] {""}
    }
fact-result-rejudged =
    The battle stays ended: { battle-sides }.
    { $score_given ->
        [yes] { $score }
       *[no] The game now has no result.
    }
fact-gear-returned = Out of the stash of { $who }, back to { $to }: { $gear }.
fact-undo-requested =
    .heading = { $player } asks to take back { $entries }
request-undo = { $decider }: take back { $one_fall ->
        [yes] one fall in { $entries }
       *[no] { $entries }
    }?
    .stakes = { $asker } asks for it.{ $rolled ->
            [yes] {" "}Dice were rolled, so it could be a free re-roll.
           *[no] {""}
        } `/log` has the entry.
    .confirm = Agree and undo
request-declined =
    { $by_default ->
        [yes] { $player } applied the default.
       *[no] { $withdrawn_given ->
            [yes] { $withdrawn ->
                [yes] { $player } withdrew the request.
               *[no] { $player } said no.
            }
           *[no] { $player } closed the request.
        }
    }
    .heading = Request closed
error-no-such-entry = There is no entry #{ $number }. `/log` shows the numbers.
error-changed-nothing = #{ $number } cannot be taken back: it changed no warband, is only a request, or is older than a restored backup or an upgrade reaches. `/warband edit` corrects anything.
error-no-share-in = { $warband } has no part in #{ $number }. Leave out `who` or `entry`.
error-share-built-on = #{ $later } by { $player } depends on that part of #{ $number }. Take it back first, with `/undo entry:{ $later }`.
error-too-much-depends = From #{ $later } on, more than { $limit } entries depend on #{ $number }. Take back later ones first, or correct things with `/warband edit`.
error-undo-asked-already = { $player } has asked for that already. The request is in `/todo`.
error-undo-needs-a-gm = Only a GM can take that back. Ask one to run `/undo entry:{ $number }`.
undone-holds-again = This holds again:
button-redo = Bring it back
undo-stays = What was rolled, paid or earned under that rulebook stays: { $entries }.
undo-member =
    { $count ->
        [one] The one entry
        [2] Both entries
       *[other] All { $count } entries
    } by { $player }, newest first.
undo-member-others = With them goes what depends on them, by { $players }: { $entries }.
error-nothing-by-member = That member has changed nothing here that still stands.
error-member-goes-alone = `member` takes back all that somebody did. Leave out `who` and `entry`.

## Refusals

error-nothing-to-undo =
    { $warband_given ->
        [yes] { $warband } has no change left to take back.
       *[no] You have no change here to take back. For somebody else's, name the warband in `who`.
    }
error-already-undone = That has been taken back already, or is too old to be. `/log` shows it.
error-undo-outdated = More has happened since that preview. Run `/undo` again.
error-not-yours-to-undo = Taking this back is for the other side or a GM to agree to. Ask them.
