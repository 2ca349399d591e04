### Mass battles: the board, troops that change, and the recap.

command-battle-board = Show every troop of a battle, with the controls to run its rounds
    .warband = A warband in it. Leave out for the battle in this channel
command-warband-share = Let another player command your warband with you
    .warband = Your warband
    .player = The commander
    .remove = Take the command away again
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
    .hint = Guard: 8
button-test-others = Test the other troops
button-rally-troop = Rally with my hero
button-adopt-morale = Adopt the roster's morale

army-next = As it goes: `/morale` and `/rally`, or run it all from the board. When it is over: `/battle end`.
army-tested-next = Next: `/morale` with `lost` for casualties, `/rally` for a hero, `/battle end` when it is over.
army-losses =
    { $lost } lost in { $troops } troops{ $deserters ->
        [0] {""}
        [one] , 1 deserter
       *[other] , { $deserters } deserters
    }
morale-unchanged = nothing has changed
die-letter = d
morale-dice =
    { $count ->
        [1] A { $dice }
       *[other] A roll of { $dice }
    }
band-failed = failed
band-actions =
    { $count } { $count ->
        [one] action
       *[other] actions
    } lost
band-deserters = { $percent }% desert
band-roll =
    { $band }{ $count ->
        [0] {""}
        [one] , 1 flees
       *[other] , { $count } flee
    }
odds-first-roll-only = This rulebook's retests are too many to work out. Only the first roll is counted, so at least that many desert.
troop-actions-lost = ⏳ **{ band-actions }**
troop-own-morale = Its own morale is { $own }. Kind and quality would give { $usual }.
troop-sheet-next = To change it: `/troop split`, `/troop merge`, `/troop reinforce`, `/troop regroup`, `/troop morale`, `/troop hide`. To share its command: `/warband share`.
corrected-size-next = `size` sets the number, even typed with a plus. For fresh men, `/undo` this and use `/troop reinforce`.

recap-left = { $name }: { $size } of { $whole } left
recap-reinforced = { $start } at the start, { $count } joined
recap-fallen = { $count } fell
recap-total = In all
recap-so-far = The battle so far

fact-round-began =
    .heading = { board-stage }
fact-day-began = Events and lost actions are forgotten, and each troop's size is its new starting strength. Rallies still count. Deserters can still come back: `/troop regroup`.
    .heading = Day { $day } dawns
fact-others-untested = With `lost`, the name means only the troop { $who }. The warband's other troops have not tested.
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
fact-commander-named = { $player } may now roll, choose and correct for it as its owner does.
    .heading = { $who }: { $player } shares the command
    .next = `/warband share` with `remove` ends that.
fact-commander-relieved =
    .heading = { $who }: { $player } no longer commands

error-stale-board = That is from an earlier round. The battle is at day { $day }, round { $round }.
error-troop-gone = One of those troops is no longer on the board. It is up to date now: pick again.
error-picked-by-another = Somebody else picked those troops. Pick yours first, then the event.
error-no-losses-entered = No line had a number. Write it after the troop's name: `Guard: 8`.
error-no-such-troop = No troop in this battle fits “{ $line }”. Keep the names as the form gives them, one to a line.
error-how-many-fell = I cannot read a number in “{ $line }”. Write how many fell, like `8` or `5+3`, or nothing.
error-more-lost-than-left = { $troop } has { $size } left, so it cannot lose { $lost }. None of the losses were entered.
error-nothing-befell = Nobody fell, and no test is due. For a test, name an `event` or leave out `lost`.
error-no-morale-rules = This campaign's rulebook has no morale. A GM can add a `[morale]` section with `/rulebook import`.
error-too-few-to-split = { $troop } has { $size }, so { $men } cannot split off: at least one must stay. Give a smaller `size`.
error-merges-with-itself = { $troop } cannot join itself. Name another troop in `into`.
error-fearless-stay-apart = { $fearless } never tests morale and { $other } does, so they cannot be one troop. Merge like with like.
error-merge-across-warbands = { $troop } and { $into } belong to different warbands. Pick two troops of one.
error-troop-too-large = { $troop } would have more than { $limit } men. Keep them as two troops.
error-too-few-deserters = { $troop } has lost { $deserted } to desertion in this battle, so { $men } cannot come back. For fresh men, use `/troop reinforce`.
error-has-no-troops = { $warband } has no counted troop. `/warband troop` adds one.
error-never-tests = { $troop } never tests, so it has no morale to set. Give it another `kind` first.
error-morale-is-that-already = { $troop } has morale { $morale } already. Give another `value`.
error-commands-already = { $player } commands { $warband } already. `remove` takes a commander off.
error-no-commander = { $player } is no commander of { $warband }. `/warband status` lists those who are.
error-too-many-commanders = A warband can have { $limit } commanders. Take one off with `remove` first.
error-only-owner-shares = Only { $owner } or a GM says who commands { $warband }. Ask them.
status-commanders = Commanders: { $players }

topic-board = The board
    .rule =
        One message shows every troop of a mass battle. From it:
        Pick troops, then an event, and they test.
        Enter all of a round's losses in one form.
        Each new round makes up for two lost actions, or one in DSA 5.
        A new day forgets events, and each size is the new starting strength.
    .rulings =
        Each side tests its own troops. Either may enter losses and move the battle on.
        Rallies, deserters and the tally of losses carry over from day to day. The campaign turn passes once, at the end.
    .command = `/battle board`, or the button on the card that starts the battle.
topic-troops = Troops that change
    .rule =
        A part that splits off keeps the events faced and its share of the starting strength.
        A merged troop has the tests and penalties of its larger part, and the heroes of both.
        Reinforcements raise the starting strength, and deserters can come back.
        A troop may have a morale of its own, and an army several commanders.
    .rulings =
        None of this rolls a test. In a split, heroes stay with the rest.
        A merged troop is of the kind that it joined. The undead merge only with their like.
    .command = `/troop split`, `/troop merge`, `/troop reinforce`, `/troop regroup`, `/troop morale` and `/warband share`.
