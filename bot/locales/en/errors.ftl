# A refusal's message is error-<its name>, and its fields are the variables.
# Each says what is wrong, and what to do about it.

## Numbers, names and options

error-out-of-range = “{ $what }” must be from { $lowest } to { $highest }, and { $value } is not.
error-not-a-number = “{ $what }” takes whole numbers, and “{ $typed }” is not one.
error-empty-name = A name needs at least one visible character.
error-invisible-name = That name holds a character that prints as nothing, so it could pass for another. Type it again by hand.
error-name-like-an-id = { $name } is how suggestions point at a warband or a soldier, so it cannot be a name. Pick another.
error-name-too-long = A name or label may have { $limit } characters, and this has { $length }. Shorten it.
error-two-dice-as-one = A d66 is two dice, tens first. Write `{ $tens } { $units }` in `rolled`.
error-impossible-die = Table die number { $position } is a d{ $sides }, which cannot show { $face }. Give `rolled` in the order that the rules ask for the dice.
error-too-many-table-dice = `rolled` takes at most { $limit } dice.
error-needs-who = `{ $option }` only works for a saved warband. Add `who`, or leave it out for a quick roll.
error-not-with-who = `{ $option }` is for quick rolls, and a saved troop has its own. Leave it out, or change the troop with `/warband edit`.
error-options-clash = `{ $first }` and `{ $second }` do not go together. Leave one out.
error-needs-a-server = Campaigns live on a server that has added me. Here you can use `/roll`, `/odds` and `/help`, and `/morale`, `/injury` and `/rout` without `who`.
error-no-warbands = I do not know “{ $name }”: this campaign has no warbands yet. Raise one with `/warband create`, or bring a roster with `/warband import`.
error-unknown-name =
    I do not know “{ $name }”. { $near_count ->
        [0] `/warband status` lists the warbands of this channel's campaign.
       *[other] Did you mean { $near }?
    }
error-ambiguous-name = “{ $name }” could be several. Type one of these, or pick a suggestion: { $candidates }
error-wrong-sort = { $name } is a { $sort }, and this needs a { $wanted }. Pick one of the suggestions.

## Who may do what

error-not-your-warband = { $warband } belongs to { $owner }. Ask them or a GM.
error-not-your-battle = Only { $owner }, a GM, or the warband fighting { $warband } may do that. `/battle start` makes you its opponent.
error-gm-only = Only a GM may do that: somebody with Manage Server, or with the campaign's GM role.
error-bots-own-nothing = A bot cannot own a warband. Pick a person.

## Buttons, forms and decisions

error-button-outdated = What this button was for has changed or gone. `/todo` and `/warband status` show how things stand.
error-campaign-gone = The campaign that this button belongs to has been deleted or replaced. `/todo` has the live buttons.
error-redelivered = Discord sent me that twice, and it has been applied once. `/log` shows the result.
error-form-too-late = I was too slow to open the form. Try once more.
error-draft-expired = That is gone: quick rolls, forms and previews are kept for { $days } days, and only your newest. Run the command again.
error-draft-used = That has been done already. `/log` shows the result.
error-not-your-draft = That belongs to somebody else. Run the command yourself.
error-not-an-option = That answer is no longer on offer. `/todo` has the live buttons.
error-not-your-choice =
    This is { $decider_given ->
        [yes] { $decider }'s
       *[no] a GM's
    } choice. `/todo` shows your own.
error-too-early-for-default = { error-not-your-choice } The deadline is { $due }, and then you may apply the default.
error-only-the-default = { error-not-your-choice } As the deadline has passed, you may apply the default, and only that: { choice }.
error-already-decided = { $player } has already decided this: { choice }. `/log` shows what came of it.
error-decision-closed = This choice is no longer open: it has lapsed, or been replaced or undone. `/todo` has the live ones.
error-torture-too-late = It is too late for torture, which must come right after the game. If you still hold the captive, `/warband ransom` can name a price.
error-upload-lost = I could not fetch that file from Discord. Attach it again.

## Morale and rallies

error-too-many-losses = The troop has { $size } left, so it cannot lose { $lost }. If its size is wrong, use `/warband edit`.
error-lost-of-how-many = To count losses I need to know the troop. Add `who`, or `size` for a quick roll.
error-nobody-to-test = { $warband } has nobody in it yet. Use `/warband troop` or `/warband recruit` first.
error-which-troop = { $warband } has several troops. Name one, such as { $troops }.
error-soldiers-fall-by-name = The soldiers of { $warband } fall one by one. Enter each with `/injury`.
error-already-tested-anew = { $player } has already rolled this as a new event. For yet another, run `/morale` again.
error-undead-cannot-rally = { $troop } is undead: it never tests morale, and cannot be rallied.
error-nobody-to-rally = Nobody is left in { $troop } to rally.
error-already-rallied = { $hero } has already tried to rally { $troop } in this battle. Another hero may try.
error-hero-not-there = { $hero } is not with { $troop }. `/warband status` on a troop shows who is in its ranks.
error-three-attributes = “{ $typed }” is not three attributes. Type them like `14/12/13`.

## Soldiers

error-soldier-gone = { $soldier } is { $fate }. If that is a mistake, use `/undo` or `/warband edit`.
error-cannot-fight = { $soldier } is { $status } and not on the field. To enter a wound all the same, use `/warband edit` with `injure`.
error-already-fell = { $soldier } has already fallen in this battle, and a soldier falls only once. If this is a new game, end the old battle first, then run the command again.
error-already-deserted = { $soldier } has deserted and left this battle unhurt. If this is a new game, end the old battle first, then run the command again.
error-not-fielded = { $soldier } did not take the field in this battle. If this is a new game, end the old battle first. If that is wrong, use `/warband edit` with `standing`.
error-felled-by-himself = { $soldier } cannot be both victim and attacker. Name the attacker in `by`, or leave it out.
error-attacks-himself = { $soldier } cannot be both attacker and target. Pick another target.
error-injury-open = { $soldier }'s injury still awaits a choice. Settle that first: `/todo` shows whose it is.
error-save-already-rolled = { $player } has already rolled this save. A new hit needs a new `/attack`.
error-already-routed = { $warband } has already routed. Enter any last losses with `/injury` or `/morale`, then use `/battle end`.
error-no-rout-test-due = No rout test is due: { $warband } has lost { $losses } of { $fielded }, and tests next at { $next_at }. To flee anyway, use `result:flee`.
error-no-rout-tests = { $warband } has no soldiers on the field, so it takes no rout test. Troops test with `/morale`.
error-own-captive = { $warband } cannot hold its own soldier captive. Name another warband as `captor`.
error-not-captive = { $soldier } is not a captive. `/warband status` shows who is.
error-not-enough-coins =
    Not enough { $money_given ->
        [yes] { $money }
       *[no] coins
    }: that takes { $needed }, and { $warband } has { $coins }. Name a lower sum, raise some with `/warband sell`, or ask a GM for `/warband award`.
error-rarity-needs-one-total = A rarity roll needs dice with one total, such as `2d6` or `3d6+1`.

## Battles and turns

error-against-itself = { $warband } cannot fight itself. Pick another warband, or leave `against` out.
error-already-in-battle = { $warband } is already in a battle. Finish that one with `/battle end` first.
error-not-in-battle = { $warband } is in no battle. `/battle start` opens one.
error-battle-over = That battle has ended, or has become another. `/warband status` shows how things stand.
error-no-battle-here = No battle is open in this channel, and you are in none. Name a `warband`, or open one with `/battle start`.
error-which-battle = Several battles are open. Name the `warband`: { $warbands }.
error-turn-in-battle = { $warband } is in a battle, which counts as its turn. Finish it with `/battle end`.
error-nothing-to-pass = No warband is idle, so there is no turn to pass. A battle counts as its warbands' turn: finish it with `/battle end`.
error-turn-already-passed = { $player } has already passed this turn. For another one, run `/campaign turn` again.

## Rosters and corrections

error-warband-name-taken = There is already a warband called { $name }. Pick another name, or rename that one with `/warband edit`.
error-member-name-taken = { $warband } already has somebody called { $name }, if only among its dead. Pick another name.
error-too-many-warbands = A campaign holds at most { $limit } warbands. Remove one, or start another with `/campaign new`.
error-too-many-soldiers = A warband holds at most { $limit } serving soldiers. Retire or remove some, or raise a second warband.
error-too-many-troops = A warband holds at most { $limit } troops. Remove some, or raise a second warband.
error-too-much-gear = A soldier carries at most { $limit } things. Put the rest in the stash.
error-stash-full = A stash holds at most { $limit } things. Remove some first.
error-has-a-leader = { $leader } already leads { $warband }. Recruit in another role, then promote with `/warband edit`.
error-serving-at-zero = With { $stat } 0, { $soldier } would be dead or retired. Give at least 1, or set the status to say so.
error-nothing-to-change = That would leave { $name } unchanged. Add an option with a new value, such as `name`.
error-option-does-not-apply = `{ $option }` does not apply to { $name }. Warbands, troops and soldiers each have options of their own.
error-mixed-list = In `{ $option }`, give a sign to every item (`+sword, -shield`) to change the list, or to none to replace it.
error-not-on-the-list = There is no “{ $item }” to take away. `/warband status` shows what there is.
error-no-such-wound = { $soldier } has no “{ $injury }” to heal. `/warband status` lists the injuries.
error-remove-a-loss = { $soldier } counts as a loss in the battle under way. Try again after `/battle end`.
error-held-by-another = { $soldier } is held by { $captor }, so only a GM may change that. For a ransom, use `/warband ransom`.
error-remove-in-battle = { $warband } is fighting another warband. Use `/battle end` first.
error-owner-is-set = { $warband } already has another owner. Leave `owner` out, or change it with `/warband edit`.

## Undo

error-nothing-to-undo =
    { $warband_given ->
        [yes] { $warband } has no change left to take back.
       *[no] You have no change here to take back. For somebody else's, name the warband in `who`.
    }
error-already-undone = That has been taken back already, or is too old to be. `/log` shows it.
error-undo-outdated = More has happened since that preview. Run `/undo` again.
error-not-yours-to-undo = Taking this back is for the other side or a GM to agree to. Ask them.

## Campaigns

error-channel-taken = This channel already has its own campaign, { $name }. Use another channel.
error-campaign-name-taken = This server already has a campaign called { $name }. Pick another name, or bring that one here with `/campaign move`.
error-too-many-campaigns = A server holds at most { $limit } campaigns. Erase one with `/campaign delete` first.
error-unknown-campaign =
    This server has no campaign called “{ $name }”. { $known_count ->
        [0] `/campaign new` starts one.
       *[other] It has { $known }.
    }
error-no-campaign-here = This channel has no campaign yet. One begins with the first `/warband create`.
