### What belongs to no one cog. Every other file here has the name of its package in bot/cogs, but
### for decisions.ftl, effects.ftl, terms.ftl and page.ftl.
###
### A message's id is one of these, or else is written out in the code:
### - command-<name>: what Discord shows while it is typed, in at most 100 characters. An attribute
###   describes the option of its name. Those that commands share are under `option`.
### - error-<name>: a refusal, with its fields as variables. It says what is wrong, and what to do.
### - fact-<name>: a fact, with its fields as variables. `.heading` titles it, and `.next` is shown
###   when it happens but not in the log.
###
### /help finds a page by any word in a message. The message's id says which page. Where it names
### none, the page is the one at the end of its English heading, as in "(/help battles)".

## Options that commands share

option =
    .hidden = Hide it from all but its owner and the GMs
    .rolled = Dice thrown at a real table, in the order of the rules, like 13 4. The bot rolls the rest
    .modifier = An extra modifier: plus is harder, minus is easier
    .warband = The warband
    .kind = The kind of troop, which sets its morale
    .quality = Green is morale −4, veteran is +4
    .owner = The player who owns it, if not you (GMs only)
    .event = What the troop faces. It tests once per event and battle
    .lost = Casualties of one troop. Alone, it rolls only the half and quarter tests
    .hero = The hero, if not the one that you play
    .talent = The talent to check, if not the hero's best
    .attributes = The three attributes, like 14/12/13, if not your hero's. They are remembered
    .skill = The skill (TaW or FW), if not your hero's. Remembered too
    .by = The attacker: a soldier, or else a troop or warband
    .overkill = Wounds taken below zero. The opponent may shift the roll that far
    .weapon = The attacker's weapon, if not the one on the roster
    .sword = Whether the victim has a sword, if not as on the roster
    .courage = The leader's courage, if not as on the roster
    .scars = The leader is in contact with horrible scars: courage −1
    .fearsome = The leader is in contact with a fearsome enemy: courage −1

## Small words

a-gm = a GM
a-soldier = Injury
a-troop = Morale
a-warband = The warband
the-campaign = The campaign
the-leader = The leader
the-opponent = the opponent
the-soldier = the soldier
nothing = none
yes-or-no =
    { $value ->
        [yes] yes
       *[no] no
    }
and-more = and { $count } more
page = Page { $page } of { $pages }
harder = { $by } harder
easier = { $by } easier
coins =
    { $count } { $count ->
        [one] coin
       *[other] coins
    }
men =
    { $count } { $count ->
        [one] man
       *[other] men
    }
men-of = { $size } of { $start }
explained = { $term }: { $effect }
stat-changed = { $stat } { $before } → { $after }
stat-unchanged = { $stat } stays at { $after }
profile = M { $melee }/{ $shooting }+ S{ $strength } D{ $defence } A{ $attacks } W{ $wounds } C{ $courage }
profile-legend = (Melee/shooting, Strength, Defence, Attacks, Wounds, Courage)
profile-move = move { $move }
gear-line = Gear: { $gear }
xp = XP { $xp }/{ $next }
as-gm = Entered by { $player } as GM.
table-dice =
    ✋ Table dice: { $dice }.{ $rest ->
        [yes] {" "}The bot rolled the rest.
       *[no] {""}
    }
table-dice-dropped = ✋ Left over and dropped: { $dice }.
erased-member = (erased)
no-owner = no owner
more-entries = { $count } more

## The letter for a die (/help troops)

die-letter = d

## Buttons

button-cancel = Cancel
button-previous = ◀ Previous
button-next = Next ▶

## Previews

dismissed = Cancelled. Nothing has changed.
preview-stale = ⚠ Things have changed since the last preview. Check this one, and confirm again.

## When something goes wrong

refused = Nothing has changed
failure = Something went wrong on my side
failure-reference = If it happens again, give whoever runs this bot the reference `{ $reference }`.
saved-nothing = Nothing was saved, so it is safe to try again.
saved-perhaps = I cannot tell whether it was saved. Look in `/log` before you try again.
saved-everything = Your change was saved, so do not repeat it. `/log` shows the result, and `/todo` any open choice.

## Asking too often (/help campaign)

error-too-often =
    That is heavy work, so each member may ask for it { $limit } times a minute. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.

## Limits

error-too-much-work =
    You have asked for a lot of heavy work in a short time, so others get their turn first. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
error-warband-too-large = **{ $warband }** would pass the { $limit_mb } MiB that a warband may take up. Make room with `/warband remove`, the dead first, or raise a second warband.
error-campaign-too-large = This campaign would pass its { $limit_mb } MiB. Remove warbands that no longer play, or have a GM start another campaign with `/campaign new`.
error-roll-full = **{ $warband }** can list at most { $limit } soldiers, counting the dead and the retired. Strike some of those off with `/warband remove`, or raise a second warband.
error-too-large-for-a-file = **{ $warband }** is too large to be imported anywhere. Strike off some of the dead with `/warband remove`. A GM can keep it whole with `/campaign export`.
error-too-large-for-csv = **{ $name }** holds more than a CSV file can bring back. Use `/warband export who:… format:json`.
error-too-many-own-warbands = { $owner } has { $limit } warbands in this campaign already, and only a GM can add more. `/warband remove` frees a place.

## The database: each is followed by a line that says whether anything was saved

error-database-unavailable = I cannot reach my database just now. If this lasts, tell whoever runs this bot.
error-database-busy = My database is busy, and I gave up waiting for it. Give it a moment.
error-database-full = My database has run out of disk space. Tell whoever runs this bot.
error-commit-unconfirmed = I lost touch with my database just as it was saving.

## The bot and Discord

error-shutting-down = I am shutting down or restarting, and take nothing new. Try again in a minute.
error-command-outdated = That command has changed since your Discord last loaded it. Restart Discord, then type it again.
error-option-unreadable = I could not make sense of “{ $typed }”. Pick it from the list that Discord offers.

## The bot and its server

add-to-server = Whoever manages a server can add me to it: { $link }
cannot-post = I cannot send reminders here
    .meanwhile = The choice still works, and waits in `/todo`.
obstacle-permissions = For reminders I need View Channel, Send Messages (in Threads) and Embed Links here.
obstacle-private_thread = This thread is private, and I am not in it. Mention me here to add me.
obstacle-locked_thread = This thread is locked. A moderator can unlock it.
reply-lost = My reply to your last command may not have arrived
language-offer = Shall this campaign speak English?
    .why = Discord does not tell me this server's language, so I use { $language } for now. I ask only once; `/campaign settings` changes it at any time.
    .accept = Switch to English

## Refusals: typed words (/help rosters)

error-unknown-word = I do not know “{ $typed }” here. The nearest words that I know are: { $near }.
error-unreadable-wound = I cannot read the detail in “{ $typed }”. Four injuries take one: `arm:right`, `captured:Ravens`, `hatred:everyone` and `blood_poisoning:2`. Type the others alone, as in `leg`.
error-unreadable-profile = I cannot read “{ $typed }” as a profile. Type all seven values, as in `3/4+ 3 3 1 1 3`, or name each one once, as in `S4 C4`.
error-unreadable-rally-result = I cannot read “{ $typed }” as a result. Type the points left, as in `7`, or `failed`, `botch` or `leaves`.

## Refusals: the checks before every save

error-out-of-bounds = That would leave { $name } with a value that it cannot have, at “{ $place }”. { $cause }
error-second-leader = { $warband } would have more than one leader: { $leaders }. Give all but one of them another `role`.
error-captor-gone = { $soldier } would be held by { $captor }, a warband that is no longer there. Free the captive first, or ask a GM to.
error-battle-one-sided = { $warband } would be left in a battle that its enemy is not in. End that battle first, or take back what started it.
error-injury-unsettled = The dice of { $soldier }'s injury have been seen, so it must be settled first: see `/todo`. Only a GM may drop it.
error-not-accepted = { $warband } changes only in play that { $owner } has accepted. Challenge it with `/battle start`, or ask { $owner } or a GM to do this.
reverses-a-roll = ⚠ This reverses what dice had done, so the opponent is told.

## Refusals: numbers, names and options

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

## Refusals: who may do what

error-not-your-warband = { $warband } belongs to { $owner }. Ask them or a GM.
error-not-your-battle = Only { $owner }, a GM, or the warband fighting { $warband } may do that. `/battle start` makes you its opponent.
error-gm-only = Only a GM may do that: somebody with Manage Server, or with the campaign's GM role.
error-bots-own-nothing = A bot cannot own a warband. Pick a person.

## Refusals: buttons and forms

error-button-outdated = What this button was for has changed or gone. `/todo` and `/warband status` show how things stand.
error-campaign-gone = The campaign that this button belongs to has been deleted or replaced. `/todo` has the live buttons.
error-redelivered = Discord sent me that twice, and it has been applied once. `/log` shows the result.
error-form-too-late = I was too slow to open the form. Try once more.
error-draft-expired = That is gone: quick rolls, forms and previews are kept for { $days } days, and only your newest. Run the command again.
error-draft-used = That has been done already. `/log` shows the result.
error-not-your-draft = That belongs to somebody else. Run the command yourself.
error-upload-lost = I could not fetch that file from Discord. Attach it again.
