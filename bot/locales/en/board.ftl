## Commands

command-battle-board = Show the battle's soldiers, troops and map, with its controls
    .warband = A warband in it. Leave out for the battle in this channel
command-troop = Split, merge and reinforce the troops of a mass battle
command-troop-split = Make a new troop of some of a troop's men
    .who = The troop to take them from
    .name = The new troop's name
    .size = How many men go
command-troop-merge = Join one troop to another of the same warband
    .who = The troop that is dissolved
    .into = The troop that takes its men in
command-troop-reinforce = Add fresh men to a troop. They raise its starting strength too
    .who = The troop
    .men = How many arrive
command-troop-regroup = Bring deserters back to their troop
    .who = The troop
    .men = How many come back
command-troop-morale = Give a troop a morale of its own
    .who = The troop
    .value = Its morale before any rally. Leave out to go by its kind and quality again

command-troop-hide = Hide a troop, or a whole warband, from all but its owner and the GMs
    .who = A troop or a warband
command-troop-reveal = Show a hidden troop or warband to everybody
    .who = A troop, or a warband with all that it hides

## The board (/help troops)

board-stage = Day { $day }, round { $round }
board-put-away = { $stage } is over.
board-empty = Nobody is in the field. `/warband troop` adds a troop.
board-routed = routed
board-pick-troops = Morale test: pick the troops
board-pick-event = Now pick the event, and they roll
board-button =
    .show = Board
    .losses = Enter losses
    .round = Next round
    .day = New day
    .end = End the battle
board-form =
    .title = This round's losses
    .label = How many fell? Leave the others blank
    .hint = Guard: 8, or 2d6+10
button-rally-troop = Rally with my hero
fact-round-began =
    .heading = { board-stage }
fact-day-began = Events and lost actions are forgotten, and each troop's size is its new starting strength. Rallies still count. Deserters can still come back: `/troop regroup`.
    .heading = Day { $day } dawns
error-stale-board = That is from an earlier round. The battle is at day { $day }, round { $round }.
error-troop-gone = One of those troops is no longer on the board. It is up to date now: pick again.
error-picked-by-another = Somebody else picked those troops. Pick yours first, then the event.
error-no-losses-entered = No line had a number. Write it after the troop's name: `Guard: 8`.
error-no-such-troop = No troop in this battle fits “{ $line }”. Keep the names as the form gives them, one to a line.
error-how-many-fell = I cannot read a number in “{ $line }”. Write how many fell, like `8`, `5+3` or `2d6+10`, or nothing.
error-more-lost-than-left = { $troop } has { $size } left, so it cannot lose { $lost }. None of the losses were entered.
error-nothing-befell = Nobody fell, and no test is due. For a test, name an `event` or leave out `lost`.
error-no-morale-rules = This campaign's rulebook has no morale. A GM can add a `[morale]` section with `/rulebook import`.

## Troops that change (/help troops)

button-adopt-morale = Adopt the roster's morale
troop-actions-lost = ⏳ **{ band-actions }**
troop-own-morale = Its own morale is { $own }. Kind and quality would give { $usual }.
troop-sheet-next = To change it: `/troop split`, `/troop merge`, `/troop reinforce`, `/troop regroup`, `/troop morale`, `/troop hide`. To share its command: `/warband share`.
fact-troop-split = { $part }: { $men } · { $who }: { $size }
    .heading = { $part } splits off from { $who }
    .next = `/troop merge` joins them again.
fact-troops-merged = With { $men } more, it is { $size } strong.
    .heading = { $joined } joins { $who }
merged-morale = { $troop }: morale { $before } → { $after }
fact-reinforced = With { $men } more, it is { $size } strong.
    .heading = { $who }: reinforcements
fact-regrouped = With { $men } back in the ranks, it is { $size } strong.
    .heading = { $who }: deserters return
fact-morale-set =
    Morale { $before } → { $morale }, { $own ->
        [yes] whatever its kind and quality
       *[no] as its kind and quality give
    }.
    .heading = { $who }: morale { $morale }
fact-morale-differs = { $who }: the roster says morale { $stated }, but it has { $morale }.
error-too-few-to-split = { $troop } has { $size }, so { $men } cannot split off: at least one must stay. Give a smaller `size`.
error-merges-with-itself = { $troop } cannot join itself. Name another troop in `into`.
error-fearless-stay-apart = { $fearless } never tests morale and { $other } does, so they cannot be one troop. Merge like with like.
error-merge-across-warbands = { $troop } and { $into } belong to different warbands. Pick two troops of one.
error-troop-too-large = { $troop } would have more than { $limit } men. Keep them as two troops.
error-too-few-deserters = { $troop } has lost { $deserted } to desertion in this battle, so { $men } cannot come back. For fresh men, use `/troop reinforce`.
error-has-no-troops = { $warband } has no counted troop. `/warband troop` adds one.
error-never-tests = { $troop } never tests, so it has no morale to set. Give it another `kind` first.
error-morale-is-that-already = { $troop } has morale { $morale } already. Give another `value`.

## Hidden troops: what only their owner and the GMs see (/help secrets)

mark-hidden = 🙈 hidden
board-private = { $stage } · what is hidden
board-nothing-hidden = Nothing here is hidden.
beyond-heading = 🙈 With what is hidden
status-hidden = 🙈 Hidden: only its owner and the GMs see what it has.
morale-secret = morale 🙈 secret
morale-earlier-no-die = { $event }: already tested { $at }, { $reaction }.
question-hidden = { $decider }: a hidden choice about { $subject }
stakes-hidden = 🙈 `/todo` shows it to { $player }.
gift-unseen = 🙈 Only the two sides see what it is, in `/todo` or `/log`.
reminder-hidden = 🙈 A hidden choice is waiting for { $player }. `/todo` shows it.
overdue-hidden = 🙈 A hidden choice has passed its deadline. `/todo` shows it to { $player }.
fact-unseen = 🙈 Something hidden or secret.
fact-concealed = Only its owner, its commanders and the GMs see it now, in the past as well. Replies about it are private.
    .heading = Hidden: { $who }
    .next = `/troop reveal` shows it to everybody.
fact-revealed =
    { $men ->
        [0] {""}
       *[other] { $men } strong.
    }
    .heading = Revealed: { $who }
error-hidden-already = { $name } is hidden already. `/troop reveal` shows it.
error-not-hidden = { $name } is not hidden. `/troop hide` hides it.
error-reveal-as-a-whole = { $warband } has named soldiers, who are hidden only with all of it. Reveal the whole warband, then hide single troops.
error-gift-no-longer-there = { $warband } no longer has what it offered. Decline the gift, and ask for a new offer.
error-out-of-sight = { $warband } is hidden. Ask { $owner } or a GM.
error-backup-holds-secrets = A backup is always whole, and this campaign holds something hidden, or a secret roll in its log. Ask a GM for one. `/campaign chronicle` leaves those parts out.
