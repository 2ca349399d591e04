## Commands

command-injury = A soldier falls: roll the injury and apply it. Works with no set-up too
    .who = The fallen soldier. Leave out for a quick roll
    .row = A final result from a real table, 1 to 20
    .later = Count the loss now, and roll the injury when the battle ends
command-rout = Roll the rout test that is due, or flee. Works with no set-up too
    .who = The warband. Leave out for a quick roll
    .result = A result from a real table, or a flight by choice
command-attack = By post, roll a fight. At a table, see every modifier
    .by = The attacker. In a melee by post, also several: Ugo, Vico
    .cover = By post: the target of a shot is in cover
    .target = The target. With an axe against several shields, the chosen one
    .charge = The attacker charged into this melee
command-warband-ransom = Offer or demand a ransom for a captive
    .who = The captive
    .coins = The sum. 0 is a release
command-warband-advance = Take an advance, for a role that advances on request
    .who = The soldier
    .rolled = Dice from a real table, in order

## Attacks

button-save = Roll the 6+ save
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

## Rout tests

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

## Quick rolls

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

## Routs: the outcome (/help battles)

routed =
    { $army ->
        [yes] The army leaves the field.
       *[no] { $flight }
    } { $goes_on ->
        [yes] The others fight on.
       *[no] { $army ->
            [yes] The battle is over.
           *[no] The game is over.
        }
    }
rout-failed = { $warband }: TEST FAILED
rout-standing = { $count } still standing
routed-army-next = Enter the losses of the retreat with `lost` in `/morale`. `/battle end` closes the battle.
status-lost = { $losses } of { $fielded } lost
stakes-enemy = The roll for { $soldier } gives the enemy a choice, a captive or a hatred, and no attacker was named. The dice stand.
error-rout-needs-standing = This rulebook tests against the soldiers who still stand. Name the warband in `who`, or give their number as `courage`.

## Facts: in a battle

fact-deserted = { $who } deserts, unhurt.
fact-fell =
    { $by_given ->
        [yes] Felled by { $by } ·{" "}
       *[no] {""}
    }{ $losses } of { $fielded } lost{ $later ->
        [yes] . The injury is rolled when the battle ends.
       *[no] {""}
    }
    .heading = { $who } is down
fact-save-rolled = { $skill } 🎲 { $die }, needs 6
    .heading =
        { $who }: { $saved ->
            [yes] saved
           *[no] not saved
        }

## Facts: captives

fact-torture-lapsed = It is now too late to torture { $who }.
fact-escape-tried =
    { $who } tries to escape 🎲 { $die }: { $fate_key ->
        [dead] **dies in the attempt**
        [free] **is back**, without any gear
       *[captive] still held
    }.
fact-gear-seized =
    { $who }'s gear goes to { $captor_given ->
        [yes] { $captor }
       *[no] the captor
    }: { $gear }.
fact-ransom-offered = On the table: { $coins ->
        [0] a release for nothing
        [one] { $money_given ->
            [yes] 1 { $money }
           *[no] 1 coin
        }
       *[other] { $coins } { $money_given ->
            [yes] { $money }
           *[no] coins
        }
    }.
    .heading = A ransom for { $who }
fact-ransomed =
    { $coins ->
        [0] Released for nothing.
       *[other]
            { money } paid to { $captor_given ->
                [yes] { $captor }
               *[no] the captor
            }: { $coins }.
    }
    .heading = { $who } is back, with all gear

## Tables and advances (/help injury_table)

error-too-many-skills = A soldier can have { $limit } skills at most. Remove one first, with `skills:-…`.
error-no-injury-table = In this rulebook the role { $role } has no injury table. `/injury who:…` still counts the loss, without a `row`.
error-not-a-result = This table's dice cannot show { $row }. `/rulebook show` lists the rows.
error-no-such-stat = This rulebook has no { $stat }. Its own values go in `profile`.
error-no-weapon-rules = This rulebook does not use the weapon rules, so there is nothing to work out. If somebody falls: `/injury`.
error-never-advances = In this rulebook the role { $role } has no advance table. `/warband edit` changes a profile by hand.
error-advances-by-experience =
    { $soldier } ({ $role }) advances by experience, unasked{ $at_given ->
        [yes] : next at { $at } XP.
       *[no] , and has passed the last step.
    } `/todo` shows any advance that waits.
error-advance-waits = { $soldier } cannot advance now: in captivity, or another roll is still open. See `/todo`.
error-no-advance-open = With { $xp } XP and the coins at hand, no advance is open to { $soldier }. `/rulebook show` has the table and its costs.
error-draw-for-captive = { $soldier } is a captive. Roll without `who`, or wait for the ransom or escape.
error-draw-open = A roll for { $name } still waits for a choice. Answer that first, in `/todo`.
choice-place = option { $row }
fact-draw-begun = A roll for { $who } has come to a choice.
fact-advance-begun = { $who } is about to advance.

## Refusals: soldiers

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
