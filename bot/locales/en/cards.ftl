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

## Buttons

button-cancel = Cancel
button-previous = ◀ Previous
button-next = Next ▶
button-new-event = This is a new event
button-save = Roll the 6+ save
button-end-battle = End the battle
button-cancel-battle = Cancel this battle
button-carry-on = Carry it on
button-end-and-start = End it, then start
button-pass-turn = Pass the turn
button-undo = Undo
button-ask-undo = Ask for it
button-erase = Erase for good
button-import = Import
button-retype = Correct my text
button-entry = All of #{ $number }
button-reroll = Re-roll
button-keep = Keep { $row } { $injury }
button-row =
    { $row } { $injury }{ $end_given ->
        [yes] : { $end }
       *[no] {""}
    }
button-ransom =
    { $choice ->
        [confirm] Accept
       *[cancel] Decline
    }
button-misfit =
    { $choice ->
        [reroll] Roll it afresh
       *[cancel] Drop it
    }
button-default = Apply the default: { choice } ({ $subject })
option-default = { $label } (default)
menu-placeholder =
    { $subject_given ->
        [yes] Choose for { $subject }
       *[no] Choose
    }

## Morale

morale-heading = { $troop }: { $result }
army-heading =
    { $event }: { $troops } troops{ $deserters ->
        [0] {""}
        [one] , 1 deserter
       *[other] , { $deserters } deserters
    }
morale-no-new-test = no new test
morale-nobody-left = nobody is left
morale-never = never tests
morale-casualties = { $count } lost
morale-lost =
    { $count } { $count ->
        [one] falls
       *[other] fall
    }: { $before } → { $after }
morale-deserters =
    { $count } { $count ->
        [one] deserts
       *[other] desert
    }: { $before } → { $after }
morale-actions =
    Loses { $count } { $count ->
        [one] action
       *[other] actions
    }.
morale-undead = The undead feel no fear.
morale-earlier = { $event }: already tested { $at }, 🎲 { $die }, { $reaction }.
morale-now = Morale { $morale }
morale-value = morale { $morale }
morale-modifier = { $difficulty } by the GM
morale-cannot-pass = No roll can pass this test.
morale-roll =
    { $retest ->
        [yes] ↳ Retest{" "}
       *[no] {""}
    }🎲 { $die } against { $target }: { $result }
no-event = Morale test
event-labelled = { $event } ({ $label })
influence = { $change } from { $hero }'s { $verdict }
influences = (Morale is { $base }, { $reasons })

## Rallies

rally-heading =
    { $verdict_key ->
        [success] { $hero } rallies { $troop }
        [botch] { $hero } botches the rally of { $troop }
       *[failure] { $hero } fails to rally { $troop }
    }
rally-morale =
    Morale { $before } → { $after }, { $verdict_key ->
        [success] until { $hero } leaves.
       *[other] until the battle ends.
    }
rally-entered =
    ✋ From the table: { $verdict }{ $verdict_key ->
        [success] , TaP\* { $points }
       *[other] {""}
    }
rally-next = When the hero moves on: `/rally result:leaves`.
check-values = { $attributes }, skill { $skill }
check-result =
    { $verdict_key ->
        [success]
            success with { $points } { $points ->
                [one] point
               *[other] points
            }
       *[other] { $verdict }
    }
successes =
    { $count } { $count ->
        [one] success
       *[other] successes
    }

## Injuries

injury-heading = { $soldier }: { $result }
mark =
    { $rolled ->
        [yes] 🎲{" "}
       *[no] {""}
    }**{ $row } { $injury }**: { $effect }
mark-captured =
    held by { $captor_given ->
        [yes] { $captor }
       *[no] the enemy
    }
mark-deadly = under torture, this means death
hates-everyone = everyone
hates-that-warband = the attacker's warband
at-zero = Down to { $stat } 0. { $ending }
no-arm-left = No arm is left. That means retirement.
misses-overlap = Missed games overlap: { $games } in all.
captive-next =
    { $escapes ->
        [yes] Each campaign turn brings a roll to escape.{" "}
       *[no] {""}
    }To pay a ransom: `/warband ransom`.
salvage =
    Gear 🎲 { $die }, needs { $needs }+: { $recovered ->
        [yes] recovered{ $gear_count ->
            [0] {""}
           *[other] {" "}into the stash ({ $gear })
        }
       *[no] lost{ $gear_count ->
            [0] {""}
           *[other] {" "}({ $gear })
        }
    }.
trail-roll =
    { $again ->
        [yes] Re-rolled
       *[no] Rolled
    } 🎲 { $row }: { $injury }
trail-weapon =
    { $weapon_key ->
        [sword] Sword
       *[mace] Mace
    } 🎲 { $die }: { $may ->
        [yes] allows one re-roll, which stands
       *[no] no re-roll
    }
trail-kept = The roll is kept.
trail-shift =
    { $own ->
        [yes] Die hard
       *[no] The opponent
    } { $moved ->
        [yes] shifts it to { $row }: { $injury }
       *[no] leaves it at { $row }
    }
wound-amputated =
    { $side ->
        [right] Right
       *[left] Left
    } arm lost
wound-hatred = Hates { $whom }
wound-captured = Captured by { $captor }
wound-arm-effect =
    { $side ->
        [right] no two-handed or missile weapons; melee −2 for fighting left-handed
        [left] no two-handed or missile weapons
       *[healed] the arm was saved
    }
wound-poison-effect =
    a 1 on a d6 means death, for { $turns } more { $turns ->
        [one] turn
       *[other] turns
    }
convalesced =
    { $soldier }{ $dice_given ->
        [yes] , blood poisoning 🎲 { $dice }
       *[no] {""}
    }: { $died ->
        [yes] **dies**
       *[no]
            { $misses ->
                [0] recovered
                [one] 1 more game to miss
               *[other] { $misses } more games to miss
            }
    }.

## Torture

torture-heading =
    { $soldier } { $talked ->
        [yes] talks
       *[no] dies under torture
    }
torture-roll =
    Torture 🎲 { $die }: { $talked ->
        [no] gives nothing away.
       *[yes]
            { $resisted ->
                [yes] holds out long enough to be injured.
               *[no] gives in unhurt.
            }
    }
torture-gain =
    Information 🎲 { $die }: in their next game, { $captor_given ->
        [yes] { $captor }
       *[no] the captor
    } { $advantage }.
torture-survived = Still a captive.

## Attacks

attack-heading =
    { $by } attacks { $target }{ $weapon_key ->
        [other] {""}
       *[known] {" "}({ $weapon })
    }
attack-values =
    { $shot ->
        [yes] Shooting { $mastery }+
       *[no] Melee { $mastery }
    } · **strength { $strength }**{ $modified ->
        [yes] {" "}(normally { $own })
       *[no] {""}
    } against defence { $defence }
attack-wounds = Wounds +{ $count } against cavalry.
attack-axe =
    Axe 🎲 { $die }: { $breaks ->
        [yes] **{ $target }'s shield breaks**, until the battle ends.
       *[no] { $target }'s shield holds.
    }
    Against several shields the attacker picks which: name its bearer as `target`.
attack-save = { $target } has a 6+ save ({ $skill }).
attack-next = Roll the fight at your table. If somebody falls: `/injury`.
moving-skill = { $skill } ({ $soldiers }): { $effect }.
ban-one_arm = Not allowed: with one arm, { $soldier } can use no two-handed or missile weapon.
ban-cannot_shoot = Not allowed: { $soldier }'s shooting is worse than 6+.
point-not_carried = ⚠ { $soldier }'s gear lists no { $weapon }.
point-cavalry =
    { $soldier } is cavalry: the { $weapon } gives strength { $weapon_key ->
        [pike] +2
       *[halberd] +1
    }.
point-tough = { $soldier } is tough: strength −1.
point-hatred = { $soldier } charges in hatred: best of two dice in the first round.
point-hatred_if_charging = { $soldier } hates this foe: best of two dice in the first round, but only after a charge.
point-hatred_unknown = { $soldier } hates a foe whom nobody named. If it is this one, after a charge: best of two dice in the first round.
point-weapon_master = { $soldier } is a weapon master: best of two dice in the first round.
point-seasoned_fighter = { $soldier } is a seasoned fighter: several enemies at once roll one die less.
point-scared_by_scars = { $soldier } faces horrible scars: courage −1 while in contact.
point-scared_by_size = { $soldier } faces a fearsome enemy: courage −1 while in contact.
point-left_handed = { $soldier } fights left-handed. The −2 is already in the profile.
point-no_shield = { $soldier } cannot use a shield with a two-handed weapon.
point-one_hand = { $soldier } has one hand, and cannot use a shield with a weapon.
point-strong_arm = { $soldier } has a strong arm, and uses shield and two-handed weapon together.
point-pole_and_shield = { $soldier } may use a shield with a polearm.
point-shield_broken = { $soldier }'s shield is broken.
point-quick_bow = Quick shot: { $soldier } may shoot after a full move.
point-quick_crossbow = Quick shot: { $soldier } may shoot after half a move.
point-fast_reload = Fast reload: { $soldier } fires every turn when standing still.
point-hawk_eye = Hawk eye: { $soldier } has range +6 cm.
point-marksman = Marksman: { $soldier } ignores defence from obstacles.

## Rout

rout-heading = { $warband }: HOLDS
rout-entered =
    ✋ Rout test at the table: { $passed ->
        [yes] passed
       *[no] failed
    }.
rout-next =
    { $owed ->
        [yes] It is shaken, and tests again at each further loss.
       *[no] More tests may be rolled with `/rout`, as your rules ask for them.
    }
routed-heading = { $warband }: ROUTED
routed-next =
    Parting hits: each of its models in melee is hit automatically by the enemies it is fighting.{ $saved ->
        [yes] {" "}{ $goes_on ->
            [yes] Enter those who fall with `/injury`.
           *[no] Enter those who fall with `/injury`, then end the battle.
        }
       *[no] {""}
    }
courage-value = courage { $courage }
courage-scars = −1 for scars
courage-fearsome = −1 for a fearsome enemy
courage-roll =
    🎲 { $dice }, needs { $target } or { $at_most ->
        [yes] less
       *[no] more
    }

## Advances

advance-heading = { $soldier } advances: { $result }
advance-roll =
    Advance 🎲 { $die }{ $advance_given ->
        [yes] : { $advance }
       *[no] {""}
    }
advance-brief = **{ $heading }** (🎲 { $die })
experience-shared = +{ $points } XP: { $totals }
advance-skill-roll = Skill 🎲 { $dice }: { $effect }
advance-lapsed = nothing is left to improve

## Questions. The attribute is the question's key.

question =
    .sword = { $decider }: keep { $subject }'s roll?
    .mace = { $decider }: make { $subject } roll again?
    .shift = { $decider }: choose { $subject }'s fate
    .die_hard = { $decider }: shift { $subject }'s roll by 1?
    .torture = { $decider }: torture { $subject }?
    .ransom = { $decider }: accept the ransom for { $subject }?
    .rout = { $decider }: { $subject } must take a rout test
    .mastery = { $decider }: melee or shooting for { $subject }?
    .category = { $decider }: which kind of skill for { $subject }?
    .advance_other = { $decider }: pick an advance for { $subject }
    .enemy = { $decider }: which warband felled { $subject }?
    .misfit = { $subject }'s roll needs a GM
stakes-kept = If it stands: { $effect }.
stakes-mace = ⚠ If you keep it, the mace may still let { $opponent } force a re-roll.
stakes-odds = Chance that { $deadly }: { $kept }% if it stands, { $rerolled }% if re-rolled.
stakes-odds-reach = { $opponent } can reach Dead
stakes-odds-row = it is Dead
stakes-shift =
    { $own ->
        [yes] Die hard lets you shift it by 1.
       *[no]
            You may shift it by { $overkill ->
                [0] 1 for the aimed blow
               *[other] up to { $overkill } for overkill{ $aimed ->
                    [yes] , and 1 more for the aimed blow
                   *[no] {""}
                }
            }.
    }
stakes-torture =
    { $soldier }, a sergeant of { $warband }, is your captive.
    On a d6: 1–2 dies in silence, 3–4 talks and is injured, 5–6 talks.
    What you learn helps you in your next game against them.
    The offer lapses if you play another battle or pass a turn.
stakes-ransom =
    { $coins ->
        [0] The captive goes back to { $warband } with all gear, for nothing.
       *[other] { $warband } pays { $price }, and the captive goes back with all gear.
    }
    To name another sum: `/warband ransom`.
stakes-rout =
    { $losses } of { $fielded } are lost{ $due ->
        [one] {""}
       *[other] , and { $due } tests are due
    }. { $leader } leads, with { $value }.
stakes-dread = In contact with a scarred or fearsome enemy, use `/rout` with `scars` or `fearsome`.
stakes-skills = **{ choice }**: { $skills }
stakes-misfit =
    This roll was begun under rules that have since changed. Its dice were 🎲 { $dice }.
    Roll it afresh, or drop it and enter the result with `/warband edit`.
deadline = ⏳ Deadline { $due }. From then on { $waiting } may apply the default: { choice }.
more-decisions =
    { $count } more { $count ->
        [one] decision is
       *[other] decisions are
    } waiting in `/todo`.
overdue-heading = { $waiting }: the deadline has passed
overdue =
    Still open: “{ $question }”
    You may apply the default ({ choice }), or go on waiting.
reminder-heading = Reminder
reminder =
    The game is waiting for { $count ->
        [one] this choice
       *[other] these choices
    }. `/todo` always has the live buttons.

## /todo

todo-heading = To do
todo-summary =
    { $mine ->
        [0] No choice is yours.
        [one] **1 choice** is yours.
       *[other] **{ $mine } choices** are yours.
    }{ $others ->
        [0] {""}
        [one] {" "}1 choice is somebody else's.
       *[other] {" "}{ $others } choices are other people's.
    }
todo-idle = Nothing is waiting for you. `/warband status` shows how things stand, and `/help` the first steps.
todo-overdue =
    { $count ->
        [one] **1 deadline has passed**
       *[other] **{ $count } deadlines have passed**
    }, so you may apply the default.
todo-where =
    { $warband }{ $enemy_given ->
        [yes] {" "}against { $enemy }
       *[no] {""}
    } · { $channel } · asked { $asked }
todo-waiting-for = Waiting for **{ $decider }**.
todo-awaited = ⏳ Deadline { $due }. From then on you may apply the default: { choice }.
todo-battle =
    ⚔ { $teams } in { $channel }: { $over ->
        [yes] routed, so `/battle end` is next
       *[no] still open, until `/battle end`
    }{ $postponed ->
        [0] {""}
        [one] , which rolls 1 injury
       *[other] , which rolls { $postponed } injuries
    }.

## Quick rolls

quick-morale =
    { $dice } at or under the target holds. `event`, `kind` and `quality` set the target.

    Quick roll, nothing saved. Assumed: { $quality } { $kind }, { $size } strong{ $sized ->
        [yes] {""}
       *[no] , so deserters are a percentage
    }.
    To have it remembered: `/warband create name:Guard size:40`, then `/morale who:Guard`.
quick-injury =
    Quick roll, nothing saved. Assumed: an unhurt soldier with the default profile ({ $profile }).
    To have it remembered: `/warband create`, `/warband recruit`, then `/injury who:…`.
quick-rout =
    Quick roll, nothing saved.{ $assumed ->
        [yes] {" "}Assumed: { $value }.
       *[no] {""}
    }
    To have it remembered: `/warband create`, `/warband recruit`, then `/rout who:…`.
quick-both-sides = Quick roll: whoever rolled it answers for both sides.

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

## History and log

history-heading = History of { $name }
history-wounds =
    Wounds, oldest first: { $more ->
        [yes] …,{" "}
       *[no] {""}
    }{ $wounds }
log-heading = Log: { $name }
log-empty = Nothing has happened yet.
entry-heading =
    __#{ $number } · { $at } · { $player }{ $gm ->
        [yes] {" "}as GM
       *[no] {""}
    }__{ $undone_given ->
        [yes] {" "}**UNDONE** by #{ $undone }
       *[no] {""}
    }
entry-dice = 🎲 { $dice }
spread-heading = How the bot's dice have fallen
spread-die =
    {""}**d{ $sides }** · { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    } · mean { $mean }, expected { $expected }
spread-band = { $bar } { $faces }: { $times } (expected { $expected })
spread-note =
    { $any ->
        [yes] Undone rolls count; table dice and quick rolls do not. Few rolls always look uneven.
       *[no] It has rolled none here yet.
    }

## Recruits, corrections and settings

recruit-heading = { $soldier } joins { $warband }
recruit-assumed = No profile was given, so this is the default one. `/warband edit` changes it.
recruit-paid = Cost: { $paid }. { money } left: { $coins }.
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

## Previews

dismissed = Cancelled. Nothing has changed.
under-way-heading = A battle is already under way
under-way = { $warband } is in a battle that opened by itself { $began }.
under-way-choices =
    {""}**Carry it on** keeps its losses, tests and rallies in the new battle.
    {""}**End it** runs its aftermath first, so the new battle starts clean.
turn-heading = Pass a campaign turn?
turn-warband = **{ $warband }**: { $recovering } recovering, { $captive } captive
turn-skipped = Not for those in battle, or who have fought since the last turn: { $warbands }.
turn-effects = The recovering miss one game less, and roll for blood poisoning. Captives try to escape. Your own offers of torture lapse.
undo-heading = Take this back?
undo-needs =
    { $players_count ->
        [0] A GM
       *[other] { $players } or a GM
    } must agree, so that nobody gets a free re-roll.
erase-heading = Erase “{ $campaign }”?
erase =
    This deletes its settings, warbands ({ $warbands }) and log entries ({ $entries }), and **cannot be undone**.
    To keep a copy, run `/campaign export` first.
erased-heading = “{ $campaign }” is erased
erased = { $player } deleted it as GM, with its warbands and its log.

## Rosters

roster-form =
    .title = Paste a roster
    .label = One soldier or troop a line, or a table
    .placeholder =
        Bruno, sergeant, sword, C3, xp 5
        Guard, soldiers, veteran, 50
roster-preview = Import this into { $warband }?
roster-replaces = ⚠ This overwrites { $names }.
roster-notes = How it was read
roster-assumed = Missing values come from the default profile ({ $profile }) for { $names }.
export-heading = { $name }: roster
export-csv = It opens in a spreadsheet, and `/warband import` reads it back. Coins, stash and the state of a battle travel only in `format:json`.

## When something goes wrong

refused = Nothing has changed
failure = Something went wrong on my side
failure-reference = If it happens again, give whoever runs this bot the reference `{ $reference }`.
saved-nothing = Nothing was saved, so it is safe to try again.
saved-perhaps = I cannot tell whether it was saved. Look in `/log` before you try again.
saved-everything = Your change was saved, so do not repeat it. `/log` shows the result, and `/todo` any open choice.
