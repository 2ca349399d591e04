## Commands

command-warband = Warbands, with their soldiers and troops
command-warband-create = Raise a warband
    .name = Its name
    .size = Start it with one troop of this many men, for a mass battle
command-warband-recruit = Add a soldier to a warband
    .name = The soldier's name
    .role = Leader, sergeant or plain soldier
    .profile = Like 3/4+ 3 3 1 1 3, or only what differs, like C4 S4
    .gear = Gear, like: sword, shield
    .cost = Coins that the warband pays for the recruit
    .group = The group to make or to join
    .number = How many. Several are numbered, and make a group
command-warband-troop = Add a troop to a warband
    .morale = Its own morale, in place of what kind and quality give
    .name = Its name
    .size = How many men it has
command-warband-status = The campaign at a glance, or one warband, troop or soldier
    .who = A warband, troop or soldier. Leave out for the whole campaign
command-warband-edit = Correct anything about a warband, troop or soldier
    .who = The warband, troop or soldier
    .name = A new name
    .role = Soldier: the role. A new leader replaces the old one
    .profile = Soldier: like 3/4+ 3 3 1 1 3, or only what changes, like C4
    .move = Soldier: the total change of movement in cm
    .xp = Soldier: 12 sets it, +2 or -2 changes it. Earns no advance
    .gear = Soldier: a new list, or changes like +sword, -shield, or none
    .take = Soldier: gear to take from the stash
    .stow = Soldier: gear to put into the stash
    .skills = Soldier: a new list, or changes like +tough, -feint, or none
    .injure = Soldier: add an injury with its effect, like leg, arm:right or blood_poisoning:2
    .heal = Soldier: remove an injury and its effect
    .status = Soldier: fit, recovering, captive, dead or retired
    .captor = Soldier: the captor's warband
    .misses = Soldier: games yet to miss
    .standing = Soldier: on the field in this battle, or not
    .kind = Troop or warband: its kind
    .quality = Troop or warband: its quality
    .size = Troop: 40 sets its men, +5 or -5 changes them. Rolls no test
    .coins = Warband: 25 sets them, +5 or -5 changes them
    .stash = Warband: a new list, or changes like +sword, -shield, or none
    .routed = Warband: whether it has routed in this battle
    .owner = Warband: hand it to another player
    .reason = Why, for the log
    .group = Soldier: the group, or none
command-warband-remove = Remove a warband, troop or soldier. It can be undone
    .who = The warband, troop or soldier
command-warband-share = Let another player command your warband with you
    .warband = Your warband
    .player = The commander
    .remove = Take the command away again
command-warband-note = Add or remove a soldier's note
    .who = The soldier
    .add = A new note
    .remove = A note's number or words, or: all

## Status

status-overview-next =
    { $warbands ->
        [0] No warbands yet. Raise one with `/warband create`, or bring a roster with `/warband import`.
       *[other] For one warband, troop or soldier: `/warband status who:…`.
    }
status-empty = Nobody has joined yet. Use `/warband recruit`, `/warband troop` or `/warband import`.
status-soldiers = { $standing } of { $serving } can fight
status-troops =
    { $count } { $count ->
        [one] troop
       *[other] troops
    } · { $strength }
status-battle =
    ⚔ In battle{ $enemy_given ->
        [yes] {" "}with { $enemy }
       *[no] {""}
    } in { $channel }, begun { $began }
status-routed = **ROUTED.** Enter any last losses, then `/battle end`.
status-losses =
    { $losses } of { $fielded } lost · { $due ->
        [0]
            { $shaken ->
                [yes] shaken: each further loss owes a rout test
               *[no] rout test at { $point }
            }
        [one] **a rout test is due**: `/rout`
       *[other] **{ $due } rout tests are due**: `/rout`
    }
status-last-game =
    Last { $army ->
        [yes] battle
       *[no] game
    }: { $result }
status-record =
    { $battles } { $battles ->
        [one] battle
       *[other] battles
    }{ $routs ->
        [0] {""}
       *[other] , routed in { $routs }
    }
status-held = { $soldier } is { mark-captured }
status-waiting = ⏳ Waiting for { $players }
status-prisoner = { $soldier } ({ $role }) of { $warband }
status-stash = Stash: { $things }
status-information =
    From torture: { $captor_given ->
        [yes] { $captor }
       *[no] the next enemy
    } { $advantage } in the next game against { $victim }.
section-waiting = WAITING (`/todo`)
section-troops = TROOPS
section-out = OUT
section-ready = READY
section-gone = GONE
section-prisoners = CAPTIVES HELD
section-stash = STASH
section-skills = SKILLS
section-injuries = INJURIES
section-campaigns = CAMPAIGNS ON THIS SERVER
state-held = { mark-captured }
state-injury-open = down, injury awaits a choice
state-injury-later = down, injury rolled at the battle's end
state-fallen =
    down{ $injury_given ->
        [yes] {" "}({ $injury })
       *[no] {""}
    }
state-deserted = deserted
state-sits-out = sits this battle out
state-shield-broken = shield broken
state-misses =
    { $poisoned ->
        [yes] blood poisoning,{" "}
       *[no] {""}
    }misses { $games } { $games ->
        [one] game
       *[other] games
    }
sheet-cannot-shoot = Can no longer shoot.
sheet-joined-as = **Joined as** { $profile }
sheet-advances =
    { $count ->
        [one] An advance waits
       *[other] { $count } advances wait
    } { $held ->
        [yes] for the end of the captivity.
       *[no] in `/todo`.
    }
troop-kind = { $quality } { $kind }
troop-deserted = { $count } deserted
troop-faced = Tested: { $events }
troop-heroes = In its ranks: { $heroes }
named-coins = { $count } { $money }
status-result =
    { $result ->
        [won] won
        [drawn] a draw
       *[lost] lost
    }{ $enemy_given ->
        [yes] {" "}against { $enemy }
       *[no] {""}
    }
xp-alone = XP { $xp }
section-notes = NOTES
sheet-may-advance = To advance: `/warband advance`.

## Recruits and corrections

recruit-heading = { $soldier } joins { $warband }
recruits-heading = { $members_count } × { $soldier } join { $warband }
recruit-group = In the group { $group }
recruit-assumed = No profile was given, so this is the default one. `/warband edit` changes it.
recruit-paid = Cost: { $paid } · { money } left: { $coins }
recruit-next =
    { $late ->
        [yes] A battle is under way, so the recruit fights from the next one.
       *[no] After a fall: `/injury who:…`.
    }
corrected-heading = Corrected
corrected = { $name }, { $detail }: { $before } → { $after }
corrected-added = { $name }, { $detail }: added { $items }
corrected-removed = { $name }, { $detail }: removed { $items }
corrected-next = A slip? `/undo` takes it back.

## Commanders (/help troops)

fact-commander-named = { $player } may now roll, choose and correct for it as its owner does.
    .heading = { $who }: { $player } shares the command
    .next = `/warband share` with `remove` ends that.
fact-commander-relieved =
    .heading = { $who }: { $player } no longer commands
error-commands-already = { $player } commands { $warband } already. `remove` takes a commander off.
error-no-commander = { $player } is no commander of { $warband }. `/warband status` lists those who are.
error-too-many-commanders = A warband can have { $limit } commanders. Take one off with `remove` first.
error-only-owner-shares = Only { $owner } or a GM says who commands { $warband }. Ask them.
status-commanders = Commanders: { $players }

## A successor

request-succession = { $decider }: who leads { $warband } now?
    .stakes = { $predecessor } no longer leads. You can play on before you choose.
    .nobody = Nobody for now
fact-succeeded = In place of { $predecessor }.
    .heading = { $who } now leads { $warband }
fact-left-leaderless =
    .heading = No new leader for { $who }
    .next = To name one later, use `role` of `/warband edit`.
error-cannot-lead = { $soldier } is no longer with the warband. Pick somebody else.

## Facts

fact-warband-raised = Owner: { $owner }
    .heading = New warband: { $who }
    .next = Fill it with `/warband recruit`, `/warband troop` or `/warband import`.
fact-troop-raised =
    { $size } { $quality } { $kind } of { $warband } · { $morale_given ->
        [yes] morale { $morale }
       *[no] never tests
    }
    .heading = New troop: { $who }
    .next = Test it with `/morale who:…`.
fact-roster-imported =
    { $soldiers_count ->
        [0] {""}
        [one] 1 soldier: { $soldiers }
       *[other] { $soldiers_count } soldiers: { $soldiers }
    }
    { $troops_count ->
        [0] {""}
        [one] 1 troop: { $troops }
       *[other] { $troops_count } troops: { $troops }
    }
    { $replaced ->
        [0] {""}
       *[other] Overwritten: { $replaced }.
    }
    .heading = Imported into { $who }
    .next =
        { $too_late ->
            [yes] New soldiers fight from the next battle on.{" "}
           *[no] {""}
        }See it with `/warband status`.
fact-removed =
    .heading = { $who } is removed
    .next = A slip? `/undo` takes it back.

## Notes on a soldier

fact-note-added = “{ $note }”
    .heading = { $who }: new note
    .next = It stays until it is removed with `/warband note`.
fact-notes-removed = { $notes }
    .heading =
        { $notes_count ->
            [one] { $who }: note removed
           *[other] { $who }: notes removed
        }
notes-heading = Notes on { $who }
notes-none = There are none. Add one with `/warband note who:… add:…`.
notes-next = `/warband note who:… remove:1` removes the first.
error-no-such-note = “{ $typed }” does not pick out one note of { $soldier }, who has { $count }. `/warband note` with only `who` lists them by number.
error-has-that-note = { $soldier } has that note already.
error-too-many-notes = A soldier may have { $limit } notes. Remove one first, with `/warband note who:… remove:…`.
error-bad-note = A note has from 1 to { $limit } characters, and that has { $length }.
roster-xp = { $xp } XP
notes-hint = `/warband note` adds and removes them.

## Refusals: members and corrections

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
