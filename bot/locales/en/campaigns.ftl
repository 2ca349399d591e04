## Commands

command-campaign = The campaign of this channel
command-campaign-turn = Pass a campaign turn for idle warbands, after a preview (GMs only)
    .warband = Only for this warband
command-campaign-settings = See the campaign's settings, or change them (GMs only)
    .name = The campaign's name
    .language = The language of public cards
    .gm_role = A role whose members are GMs
    .no_gm_role = Take the GM role away, so that only Manage Server counts
    .deadline = Hours until the waiting player may apply a choice's default
    .unseen_undead = What unseen and undead attackers do to a morale test
    .hero_bonus = What the bonuses of several heroes come to
    .courage_test = How a rout test is rolled
    .consent = Whether players accept each other once, for every game, or not at all
    .edition = The DSA edition of checks, unless a hero has another
    .points = League points for a win, a draw and a loss, such as 3 1 0
command-campaign-new = Start a separate campaign in this channel and its threads (GMs only)
    .name = Its name
command-campaign-move = Bring one of this server's campaigns to this channel (GMs only)
    .name = The campaign's name
command-campaign-delete = Erase this channel's campaign for good, after a confirmation (GMs only)

## Passing a turn

button-pass-turn = Pass the turn
turn-heading = Pass a campaign turn?
turn-warband = **{ $warband }**: { $recovering } recovering, { $captive } captive
turn-skipped = Not for those in battle, or who have fought since the last turn: { $warbands }.
turn-effects = The recovering miss one game less, and roll for blood poisoning. Captives try to escape. Your own offers of torture lapse.
turn-nobody =
    { $fought_count ->
        [0] {""}
       *[other] A battle counts as a turn, and these have fought one since the last: { $fought }.
    }{ $fighting_count ->
        [0] {""}
       *[other] {" "}Still in a battle: { $fighting }.
    }
    .heading = This turn would skip everyone
    .next = To heal a warband that sat out, use `/campaign turn warband:`. If you start the count afresh, nobody heals now, and the next turn passes for all who fight no battle until then.
button-turn-for = A turn for { $warband }
button-turn-afresh = Start the count afresh
quiet-turns = A turn passes for { $warbands }.
fact-general-turn =
    { $idle ->
        [0] Every warband has fought since the last turn, or is fighting.
        [one] It passes for 1 warband.
       *[other] It passes for { $idle } warbands.
    }
    .heading = Campaign turn
fact-turn-passed =
    .heading = A turn passes for { $who }
error-turn-in-battle = { $warband } is in a battle, which counts as its turn. Finish it with `/battle end`.
error-nothing-to-pass = No warband is idle, so there is no turn to pass. A battle counts as its warbands' turn: finish it with `/battle end`.
error-turn-already-passed = { $player } has already passed this turn. For another one, run `/campaign turn` again.

## Erasing

button-erase = Erase for good
erase-heading = Erase “{ $campaign }”?
erase =
    This deletes its settings, warbands ({ $warbands }) and log entries ({ $entries }), and **cannot be undone**.
    To keep a copy, run `/campaign export` first.
erased-heading = “{ $campaign }” is erased
erased = { $player } deleted it as GM, with its warbands and its log.
erase-server-wide = ⚠ It is played in **every channel** that has no campaign of its own.

## Settings and places

settings-heading = Campaign settings
settings-changed = Campaign settings changed
settings-same = They were set that way already.
settings-next = Decisions that are open keep the deadline on their cards.
settings-how = A GM changes them with this command's options. House rules are in `/rulebook show`.
settings =
    .name =
        Name: { $value_given ->
            [yes] { $value }
           *[no] none yet
        }
    .language =
        Language of public cards: { $value_given ->
            [yes] { $value }
           *[no] the server's
        }
    .gm_role =
        GMs: anyone with Manage Server{ $value_given ->
            [yes] , and { $value }
           *[no] {""}
        }
    .deadline_hours =
        Deadline for a choice: { $value } { $value ->
            [one] hour
           *[other] hours
        }
    .unseen_undead = Unseen and undead attackers: { $value }
    .hero_bonus = Bonuses of several heroes: { $value }
    .courage_test = Courage test: { $value }
    .consent = Battles and reports: { $value }
    .edition = Edition: { $value }
settings-campaign =
    { $name_given ->
        [yes] { $name }
       *[no] Unnamed
    }: { $channel_given ->
        [yes] { $channel }
       *[no] every other channel
    }
fact-campaign-hidden =
    ⚠ This hides { $name_given ->
        [yes] { $name }
       *[no] the server's campaign
    } here (warbands: { $warbands }). It is safe, and goes on in every channel that has no campaign of its own. To get it back here, remove this one with `/campaign delete`, or take it elsewhere with `/campaign move`.
fact-campaign-placed = It is played in { $channel } and its threads. Other channels keep their own warbands.
    .heading =
        { $new ->
            [yes] New campaign
           *[no] Campaign moved
        }: { $name }
    .next = `/warband status` shows it, and `/campaign settings` its rules.
consent-once = once
consent-trust = trust
consent-ask = ask
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

## Refusals

error-channel-taken = This channel already has its own campaign, { $name }. Use another channel.
error-campaign-name-taken = This server already has a campaign called { $name }. Pick another name, or bring that one here with `/campaign move`.
error-too-many-campaigns = A server holds at most { $limit } campaigns. Erase one with `/campaign delete` first.
error-unknown-campaign =
    This server has no campaign called “{ $name }”. { $known_count ->
        [0] `/campaign new` starts one.
       *[other] It has { $known }.
    }
error-no-campaign-here = This channel has no campaign yet. One begins with the first `/warband create`.
