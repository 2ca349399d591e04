## Settings

consent-once = once
consent-trust = trust
consent-ask = ask
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

## The gate

error-out-of-bounds = That would leave { $name } with a value that it cannot have, at “{ $place }”. { $cause }
error-second-leader = { $warband } would have more than one leader: { $leaders }. Give all but one of them another `role`.
error-captor-gone = { $soldier } would be held by { $captor }, a warband that is no longer there. Free the captive first, or ask a GM to.
error-battle-one-sided = { $warband } would be left in a battle that its enemy is not in. End that battle first, or take back what started it.
error-injury-unsettled = The dice of { $soldier }'s injury have been seen, so it must be settled first: see `/todo`. Only a GM may drop it.
error-not-accepted = { $warband } changes only in play that { $owner } has accepted. Challenge it with `/battle start`, or ask { $owner } or a GM to do this.
reverses-a-roll = ⚠ This reverses what dice had done, so the opponent is told.

## Undo

command-undo = Take back one thing, after a preview
    .who = The soldier, troop or warband. Leave out for your own last change
    .entry = The number of an entry in /log
    .member = For a GM: take back all that this member has done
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
       *[no] { $player } said no, or withdrew the request.
    }
    .heading = Request closed
error-no-such-entry = There is no entry #{ $number }. `/log` shows the numbers.
error-changed-nothing = #{ $number } cannot be taken back: it changed no warband, is only a request, or is older than a restored backup or an upgrade reaches. `/warband edit` corrects anything.
error-no-share-in = { $warband } has no part in #{ $number }. Leave out `who` or `entry`.
error-share-built-on = #{ $later } by { $player } depends on that part of #{ $number }. Take it back first, with `/undo entry:{ $later }`.
error-too-much-depends = From #{ $later } on, more than { $limit } entries depend on #{ $number }. Take back later ones first, or correct things with `/warband edit`.
error-undo-asked-already = { $player } has asked for that already. The request is in `/todo`.
error-undo-needs-a-gm = Only a GM can take that back. Ask one to run `/undo entry:{ $number }`.

## Corrections and strangers

fact-explained = Reason: { $reason }
error-reason-too-long = A reason may have { $limit } characters. Shorten it.
request-takedown = { $decider }: take a point for { $subject }?
    .stakes = { $asker } says that { $subject } has felled { $victim }, outside any battle of { $warband }.
error-only-the-owner = That decides who has { $warband }, so it is for { $owner } or a GM.
accepting-lasts = A yes also lets you and { $asker } enter battles and results for each other from now on.
button-stop-accepting = Stop accepting { $player }
fact-acceptance-withdrawn = { $player } and { $other } no longer accept each other. A battle under way goes on, and the next challenge, report or rally waits for a yes.
    .heading = Consent withdrawn
error-nothing-to-withdraw = That button is for a player who has accepted { $player }.
fact-rally-asked = { $player } wants to rally { $who }.
    .heading = Waiting for { $owner }
request-rally = { $decider }: may { $asker } rally { $subject }?
    .stakes =
        A failure costs morale.
        { accepting-lasts }
fact-lines-added = Added to #{ $game }: { battle-sides }.
    .heading = Report added
more-entries = { $count } more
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
