### A `.rule` is what the games say. Each line of `.rulings` is one ruling of ours.

## Commands

command-help = First steps, or any rule, injury, weapon or skill
    .topic = A part of the rules, an event, kind, injury, row number, weapon or skill

## The menu

help-unknown = No such rule
error-unknown-topic =
    I have no rule on “{ $typed }”. { $near_count ->
        [0] The menus below list the parts of the rules.
       *[other] Did you mean one of these? The menus list all the parts of the rules.
    }

example-name =
    .mass_battle = Guard
    .skirmish = Foxes
help-first-steps = Try `/morale`, `/injury` or `/roll dice:3w20` now: they need no set-up.
    .heading = First steps with Mettle
    .mass_battle =
        {""}**A mass battle** (Das Schwarze Auge)
        1. `/warband create name:{ $name } kind:{ $kind } size:50`
        2. `/morale who:{ $name } event:{ $event } lost:8`
        3. { $rally ->
            [yes]
                `/rally who:{ $name } attributes:14/12/13 skill:8`
                4.{" "}
           *[no] {""}
        }`/battle end warband:{ $name }`
    .skirmish =
        {""}**A skirmish campaign**
        1. `/warband import name:{ $name }`, and a line for each soldier: `Aldo, { $role }, sword`
        2. `/battle start warband:{ $name } against:…`
        3. `/injury who:{ $name }/Aldo` after a fall
        4. `/battle end warband:{ $name }`
        To play in turns here, add `by_post:true` in step 2. For a game that is over: `/battle report`.
    .any-time =
        `/todo` shows what waits for you, and `/undo` takes a slip back.
        `/help topic:` finds any rule, injury, weapon or skill.
    .other =
        { $game ->
            [skirmish] For mass battles, see `/help topic:morale`.
           *[mass_battle] For skirmishes of named soldiers, see `/help topic:injury`.
        }
    .house =
        This campaign has rules of its own{ $name_given ->
            [yes] : { $name }
           *[no] {""}
        }. `/rulebook show` lists them.
help-menu = Read a part of the rules
help-rulings = Our rulings, not from the rule texts
help-label =
    { $name }{ $sort ->
        [event] {" "}(morale event)
        [kind] {" "}(kind of troop)
        [quality] {" "}(quality of a troop)
        [injury] {" "}(injury { $row })
        [weapon] {" "}(weapon)
        [skill] {" "}(skill)
       *[topic] {""}
    }

help-menu-campaign = Read about battles and the campaign

## Mass battles

topic-morale = Morale
    .rule = A troop tests once for each event: a d20 at or under its morale, made easier or harder by the event. If it fails, the margin decides:
    .rulings =
        Plus is harder. A 1 or a 20 is nothing special, so some tests cannot pass.
        Each event is a test of its own; modifiers never add up.
        Deserters are rounded to the nearest man, and at least one goes.
        Each retest is { $retest } easier than the one before.
        The half and quarter tests roll by themselves, once a battle each.
        When the battle ends, events and rallies are forgotten, and the survivors are the new size.
        A warband with no troops tests as one body. Its least experienced soldiers desert first, unhurt, and count as losses.
    .command = Roll it with `/morale`. `/odds morale` gives the chances.
help-margin =
    {""}**{ $low }{ $high_given ->
        [yes] –{ $high }
       *[no] +
    }** { $reaction }: { $reaction_key ->
        [panic] { $percent }% desert
        [great_panic] { $percent }% desert, and the rest test again, { $retest } easier
       *[other]
            loses { $actions } { $actions ->
                [one] action
               *[other] actions
            }
    }
help-morale-values =
    {""}
    {""}**Morale**: { $kinds }. Green { $green }, veteran { $veteran }. The undead never test.

    {""}**Events**
help-unmodified = unmodified

topic-rally = Rallying
    .rule =
        A hero in a troop's ranks may make a check on Warfare, Persuade or Convert.
        {""}**Success**: morale rises by half the points left, until they leave.
        {""}**Failure**: morale −{ $failure } until the battle ends, even if they leave.
        {""}**Botch**: morale is halved.
        The check is a d20 against each of three attributes, with the skill's points paying for any excess. Two 20s botch, and two 1s succeed.
    .rulings =
        Each hero has one attempt for each troop and battle.
        A hero is in one troop at a time, so rallying another ends the first bonus.
        Halves round up. A botch costs at least { $failure }, and replaces the failure's penalty.
        Bonuses of several heroes: { $hero_bonus } (the setting `hero_bonus`).
        The undead cannot be rallied.
        If you do not command the troop, you get one attempt, whichever hero you name. You cannot rally the enemy, or make another player's hero leave.
        Your hero rolls the best of the three talents unless you name one. An entered `QS 3` counts as 8 points.
    .command = Roll it with `/rally`, or enter a table's roll as its `result`. `/odds rally` gives the chances.

help-event =
    { $event_key ->
        [unseen] A troop tests when attacked by enemies that it cannot see
        [undead] A troop tests when the undead attack it
        [cavalry] A troop tests when horsemen charge it
        [half] A troop tests when less than half of it is left
        [quarter] A troop tests when less than a quarter of it is left
        [surrounded] A troop tests when enemies close in on every side
        [demons] A troop tests when demons attack it
       *[other] A troop tests whenever the GM calls for it
    }. The test is **{ $difficulty }**.
    .rulings =
        { $event_key ->
            [unseen] { help-event-setting }
            [undead] { help-event-setting }
            [half] Exactly half is not below half. { help-event-threshold }
            [quarter] Exactly a quarter is not below it. { help-event-threshold }
            [other] This event is our own. Without a `label` it can be tested any number of times.
           *[rest] {""}
        }
        “Once for each event” means once a battle, pass or fail. A `label` makes it a new event.
    .command =
        { $event_key ->
            [half] `/morale lost:` records casualties, and rolls it when it is due.
            [quarter] `/morale lost:` records casualties, and rolls it when it is due.
           *[other] Roll it with `/morale event:{ $event_key }`.
        }
help-event-setting = The table prints −4, and in DSA minus is easier. The setting `unseen_undead` can reverse that; here it is { $setting }.
help-event-threshold = It is measured against the size at the battle's start, and deserters count.

help-kind =
    { $morale_given ->
        [yes] A troop of { $kind } has **morale { $morale }**. Green is { $green }, and veteran { $veteran }.
       *[no] A troop of { $kind } **never tests** morale.
    }
    .rulings =
        { $kind_key ->
            [undead] They cannot be rallied, but their losses are counted.
            [soldiers] A warband or a quick roll of no given kind counts as soldiers.
           *[other] {""}
        }
    .command = Raise one with `/warband troop` and `kind:{ $kind_key }`, and test it with `/morale`.
help-quality =
    A { $quality } troop has the morale of its kind{ $quality_key ->
        [regular] , unchanged
       *[other] {" "}**{ $change }**
    }.
    .command = Raise one with `/warband troop` and `quality:{ $quality_key }`, or change one with `/warband edit`.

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

topic-heroes = Heroes
    .rule =
        A hero is eight attributes and some talents, and belongs to one player.
        `/hero import` reads Helden-Software (XML) and Optolith (JSON). Import again to update.
        `/hero set values:MU 14 KL 12 Climbing 7` types values, or changes them.
    .rulings =
        `/check` and `/rally` use the hero that you brought in last, or picked with `/hero play`.
        A file sets the hero's edition. A typed hero has the campaign's.
        Combat, initiative and the rest of the sheet stay with you.
    .command = `/hero show` lists the values, and `/hero remove` deletes a hero.
topic-checks = Checks
    .rule =
        {""}**Talent**: a d20 against each of three attributes. The skill pays for any excess. Two 1s succeed, and two 20s botch.
        {""}**Attribute**: one d20, at or under the value. A 1 succeeds and a 20 fails; a second d20 can make them critical or a botch.
        {""}**DSA 4.1**: a plus modifier is harder, and comes off the skill.
        {""}**DSA 5**: a plus modifier is easier, and changes the attributes. Every 3 points left, rounded up, are one QS, from 1 to 6.
    .rulings =
        A modifier follows the hero's edition. In a GM's call it follows the campaign's, and is as hard for everyone.
        In DSA 5, a check with an attribute below 1 cannot be tried.
        Checks change nothing, and are not in the log.
    .command = Roll one with `/check`. A GM adds `everyone` to call for it, and sets the `edition` with `/campaign settings`.

topic-secrets = Secrets
    .rule =
        What is hidden or secret is seen only by its owner, its commanders and the GMs, and replies about it are private.
        A hidden warband's own name is public, so that it can be fought.
        The public board leaves hidden troops out. Whoever sees more gets a private board too.
    .rulings =
        Hiding covers the past as well, and revealing shows it again. A secret roll stays secret.
        After a secret test, everybody sees what became of a troop that is not hidden.
        Only GMs export a campaign that holds secrets.
    .command = `/troop hide`, `/troop reveal`, `hidden` when you raise or import, and `private` on `/morale` and `/rally`.

## Skirmishes

topic-soldiers = Soldiers and profiles
    .rule =
        A profile is mastery (melee/shooting), strength, defence, attacks, wounds and courage. None goes past M 5/2+ S5 D5 A1 W5 C6.
        At defence 0 a soldier is dead. At melee, strength or courage 0 they retire.
    .rulings =
        Shooting is a number to roll, so lower is better. Past 6+ they cannot shoot, but they stay.
        A soldier entered without a profile has { $profile }.
        The maximum holds for courage from injuries too, and nothing goes below 0.
        Movement is kept as a change in cm.
    .command = Add one with `/warband recruit`, look with `/warband status`, correct with `/warband edit`, and remove with `/warband remove`.

topic-attacks = Attacks and weapons
    .rule =
        A sword or a mace may bring a re-roll of the injury, and an axe may break a shield. Halberds and pikes are stronger against cavalry, and can be used with a shield.
        Each weapon has a page of its own, like `/help topic:axe`.
    .rulings =
        The texts do not say how hits and wounds are rolled, so outside a game by post you resolve the fight. I list the modifiers, and roll only the axe's die and the 6+ saves.
        Cavalry is whoever has a horse.
        A broken shield is out of use until the battle ends.
    .command = `/attack` lists all that applies between two soldiers.

topic-injury_roll = The injury roll
    .rule =
        {""}**1.** A fallen soldier rolls a d20 on the injury table.
        {""}**2.** If they have a sword: on { $reroll }+ on a d6 their owner may re-roll.
        {""}**3.** If a mace felled them: on { $reroll }+ the opponent may force a re-roll.
        {""}**4.** The opponent may shift the row by up to the overkill (wounds below zero), and 1 more for an aimed blow.
        {""}**5.** If they are die hard, their owner may shift it by 1.
        {""}**6.** The row applies. Gear is recovered from the dead on { $dead_gear }+, from the retired on { $retired_gear }+.
    .rulings =
        The order is ours. There is one re-roll in all, and the sword goes first.
        Shifts stay within rows 1 to 20, and a player always chooses.
        Repeated injuries stack. Missed games overlap, so the longest counts.
        Only a soldier on the field can fall, and only once a battle.
        While a choice is open they count as lost, and their profile, gear and skills cannot be changed.
        Recovered gear goes to the warband's stash.
    .command = Roll it with `/injury`. `/odds injury` gives the chances.

topic-injury_table = The injury table
    .rule = A d20. Each row has a page of its own, like `/help topic:14`.
    .command = Roll on it with `/injury`, or enter a table's result as its `row`.

help-injury =
    {""}**Row { $row }**: { $effect }.
    { $injury_key ->
        [dead] On { $dead_gear }+ on a d6 their gear is recovered.
        [retired] On { $retired_gear }+ on a d6 their gear is recovered.
        [arm] On a d6, 4–6: they miss one game. 1–3: the arm comes off, the right on 1–3 of another d6, else the left. They can then use no two-handed or missile weapon, and fighting left-handed is melee −2.
        [chest] At defence 0 they are dead.
        [weakened] At strength 0 they retire.
        [hand] At melee 0 they retire.
        [shaken_mind] At courage 0 they retire.
        [hatred] A d6 says whom: 1–2 the soldier who felled them, 3–4 that warband, 5–6 everyone.
        [captured] Each campaign turn they roll a d6: on 1 they die escaping, on 6 they are back without their gear. A sergeant may be tortured.
       *[other] {""}
    }
    .rulings =
        { $injury_key ->
            [dead] Recovered gear goes to the stash. The same roll serves a death at defence 0 or by blood poisoning.
            [retired] Recovered gear goes to the stash. The same roll serves a retirement at a value of 0.
            [multiple]
                The further rolls allow no re-roll and no shift, and can give row 2 again.
                Death stops the rolling. It outranks retirement, which outranks capture.
            [leg] Each leg wound counts. The texts give no movement, so I keep the change in cm.
            [arm]
                Losing the right arm takes the 2 off their melee at once.
                A second amputation takes the other arm, and they retire.
            [eye] 4+ becomes 5+. Past 6+ they cannot shoot, but they stay.
            [hand] Shooting 4+ becomes 5+. Past 6+ they cannot shoot, but they stay.
            [old_wound] Each old wound has its own die. A battle that opens by itself or is reported rolls none.
            [deep_wound] Missed games overlap, so the longest counts. The battle of the wound is not one of them.
            [hatred]
                The extra die counts only against the hated. With the attacker unknown, 1–2 means the warband.
                Courage stops at its maximum.
            [captured] The captor is the attacker's warband, else the opposing one, else a GM acts for it.
            [hardened] Courage stops at its maximum.
            [scars] A leader in contact has the −1 in their rout test: `/rout scars:true`.
            [blood_poisoning] Each poisoning keeps its own count of turns, and its own die. Captives roll too.
           *[other] {""}
        }
    .command = `/injury` rolls and applies it, and `/injury row:{ $row }` enters it from a real table.

help-weapon =
    { $weapon_key ->
        [sword] When its bearer rolls for injury, { $reroll }+ on a d6 lets them re-roll. The second result stands.
        [mace] When its victim rolls for injury, { $reroll }+ on a d6 lets the attacker force a re-roll. The second result stands.
        [axe] Each attack on a model that uses a shield rolls a d6, and a { $breaks } breaks the shield. Against several, the attacker picks which.
        [halberd] Strength +{ $strength } against cavalry. It can be used with a shield.
        [pike] Strength +{ $strength } and wounds +{ $wounds } against cavalry. It can be used with a shield.
        [two_handed] It takes both arms, so only a soldier with the skill Strong arm adds a shield.
        [bow] A missile weapon, which takes both arms. With Quick shot it shoots after a full move.
        [crossbow] A missile weapon, which takes both arms. With Quick shot it shoots after half a move.
       *[arquebus] A missile weapon, which takes both arms. With Fast reload it fires every turn if they stand still. Quick shot never applies.
    }
    .rulings =
        { $weapon_key ->
            [sword] There is one re-roll in all, and the sword goes before the mace.
            [mace]
                There is one re-roll in all, so the mace has no say once a sword has re-rolled.
                An attacker who carries a mace is taken to use it, unless `weapon` says otherwise.
            [axe] A broken shield is out of use until the battle ends.
            [halberd] Cavalry is whoever has a horse.
            [pike] Cavalry is whoever has a horse.
            [arquebus] An arquebusier is whoever carries one when they gain the skill.
           *[other] {""}
        }
    .command =
        { $weapon_key ->
            [sword] `/injury` rolls its die, and asks the owner.
            [mace] `/injury` rolls its die, and asks the opponent.
            [axe] `/attack` rolls its die.
           *[other] `/attack` lists what applies.
        }

topic-rout = Rout
    .rule =
        Once a warband has lost half its members, its leader tests their courage, and again at each further loss. If they fail, it routs and the game is over. It may also flee by choice at any time.
        As it routs, each of its models in melee is hit automatically by the enemies it is fighting.
    .rulings =
        Only those who took the field count. Of 7, the 4th loss brings the first test.
        The texts do not define the test. Here it is: { $courage_test } (the setting `courage_test`).
        With the leader down, the bravest soldier standing leads. With nobody standing, it routs unrolled.
        A leader who touches a scarred or a fearsome enemy has courage −1 for each.
        A test waits for its button, so that a typo cannot end a game.
        Losses to the parting hits owe no tests.
    .command = Roll it or flee with `/rout`. `/odds rout` gives the chances.

topic-captivity = Captivity
    .rule =
        A captive can be ransomed, and a captive sergeant tortured.
        In each campaign turn that they are held they roll a d6: on 1 they die escaping, on 6 they are back without their gear.
    .rulings =
        The captor is the attacker's warband, else the opposing one, else a GM acts for it.
        They first try to escape in the turn after the battle that took them.
        If they die or escape, the captor gets their gear.
        Their wounds heal while they are held, but an advance waits for their return.
    .command = `/battle end` and `/campaign turn` roll the escapes. `/warband status` shows who is held.

topic-ransom = Ransom
    .rule = A captive can be bought back for a sum that both sides agree on.
    .rulings =
        Either owner offers, and the other accepts or declines. A GM may act for either.
        A new offer replaces the last, and 0 coins is a release.
        Their warband must have the coins. They come back with their gear.
    .command = Name a sum with `/warband ransom`.

topic-torture = Torture
    .rule =
        Only a captured sergeant can be tortured, and only right after the game. On a d6:
        {""}**1–2** They die in silence.
        {""}**3–4** They talk, and roll an injury in which Robbed and Captured mean death.
        {""}**5–6** They talk.
        If they talk, another d6 gives the captor's gain in the next game: 1–2 the choice of scenario, 3–4 the enemy deploys everything first, 5–6 the choice of who has the first turn.
    .rulings =
        The offer lapses if the captor plays another battle or passes a turn. What others do leaves it open.
        That injury allows no re-roll and no shift, and its deadly rows count inside row 2 too.
        What they told stands even if they die. If they live, they stay a captive.
        The gain is used up in the two warbands' next game against each other.
    .command = `/battle end` asks the captor, and `/todo` keeps the question.

## The campaign

topic-battles = Battles
    .rule =
        {""}**Before**: captives and the recovering sit out, each old wound rolls a d6, and so does a tactician.
        {""}**After**: injuries left for later, the offer of torture, recovery, escapes, experience and the hagglers' coins.
    .rulings =
        The order is ours. A battle is one campaign turn for the warbands in it.
        A warband is in one battle at a time, and an injury that awaits a choice blocks the next.
        Nobody has to start one: a first test, loss or injury opens it, with no dice before the game.
        A stranger's challenge waits until you accept it. Any side may enter casualties and end it. Once somebody has fallen or routed, all sides must agree to cancel it.
        In a cancelled battle losses and injuries stand, but no turn passes and nobody gains experience.
    .command = `/battle start` and `/battle end`, or `/battle report` for a game at a real table.

topic-by_post = Playing by post
    .rule =
        {""}**1.** `/battle start` with `by_post:true`. For a map: `/battle map size:12x8`.
        {""}**2.** I ping you at your turn. `/turn` plays it in one form, a move and an attack for each soldier:
        `Bruno C4`
        `Tano D5 attacks Pino`
        `Vico shoots Meo in cover`
        {""}**3.** It ends by a rout, or when all sides agree.
    .rulings =
        All of this is ours. You judge moves and ranges; I state the distances.
        After the deadline, whoever waits may skip a turn.
    .command = `/move` and `/attack` play one line, and `/wound` enters wounds where I roll no fight. `/orders` has me answer your re-rolls and rout tests.

topic-fights = Fights by post
    .rule =
        {""}**Melee**: all roll a d6 for each attack. The side with the highest die strikes; on a tie, the better melee value.
        {""}**A shot** hits on a d6 at or over the shooting value.
        {""}**A d6 wounds**, by defence less strength:
        −2 or less: 3+
        −1 or 0: 4+
        1 or 2: 5+
        3 or more: 6
        With no wounds left, a soldier falls.
    .rulings =
        All of this is ours. A shield adds 1 to defence, and so does cover against a shot.
        Whoever leaves contact is struck by each enemy there, and cannot attack in that turn.
    .command = `/attack` rolls a fight, and `/odds attack` gives its chances.

topic-results = Sides and results
    .rule =
        `against:Ravens, Bears` is each for itself, and `allies:Foxes against:Ravens + Bears` is two against two.
        A rout takes one warband off the field, and the last side standing wins. Otherwise either side names the winner or a draw. Allies share a win.
    .rulings =
        Until somebody names it, a game has no result, which is not a draw.
        A disputed result stands until a GM has ruled.
        A forfeit is a loss, and a game that was not played brings no experience.
    .command = `/battle end` takes `winner` and `scenario`. `/battle join` enters a running battle, and with `/battle amend` a GM corrects a result.

topic-report = Battle reports
    .rule =
        Enter a game from a real table as one form, a line for each thing that happened:
        `Bruno by Rocco overkill 2`
        `Tano by Gigi row 5`
        `Pino by Ugo with pike dice 4 2 5`
        `Garde lost 12`
        `Vico, Meo sat out`
        `Wolves routed`
        `Ravens won`, `draw` or `Hounds forfeit`
        `Scenario: The bridge`
        `Ravens gain 20 coins`, `Ravens find a sword`
        `Rocco gains 2 xp`, `Rocco advance 4`
        `row` is a final result, and `dice` are the table's dice for that injury. Without either, I roll. German and Italian words work too. For a game with no losses, type `none`.
    .rulings =
        No dice before the game and no morale or rout tests are rolled: your table has played them.
        All falls count before any injury is rolled, so two soldiers can fell each other.
        A battle that is open between these warbands is the one that the report ends.
    .command = `/battle report` opens the form, and shows a preview before anything changes.

topic-turns = Campaign turns
    .rule = In each campaign turn, the recovering roll for blood poisoning and have one game less to miss, and captives try to escape.
    .rulings =
        A battle is a turn for the warbands in it, but not yet for those whom it hurt or took captive.
        A GM passes a turn for one warband, or for all that have not fought since the last.
        A captor who passes their own turn loses any offer of torture.
    .command = `/battle end` passes it for those who fought, and `/campaign turn` for the others.

topic-experience = Experience
    .rule =
        A soldier gains 1 point for surviving a battle, and 1 for each enemy that they put out of action.
        Every { $xp } points they advance, on a d6: 1 melee or shooting, 2 strength, 3 defence, 4 wounds, 5 courage, 6 a skill.
        If that value is at its maximum, the opponent picks another advance.
    .rulings =
        Survivors are all who took the field and are neither dead nor retired: the fallen, routed and captured too.
        Each multiple of { $xp } crossed earns one advance. Imported or edited points earn none.
        Mastery is at its maximum only when both halves are.
        The opponent picks among legal advances only. With none left, the advance lapses.
        A captive advances on their return, and an open advance never blocks a battle.
    .command = `/battle end` awards it, and `/todo` keeps the choices.

topic-skills = Skills
    .rule = On an advance roll of 6 the owner picks a category, and a d4 gives the skill. Each has a page of its own, like `/help topic:feint`.
    .rulings =
        A skill that they have is rolled again, after the swap of Quick shot and Fast reload.
        A category with nothing left for them is not offered.
    .command = Advances come with `/battle end`. `/warband edit` corrects `skills`.

help-skill =
    {""}**{ $skill }**: { $effect }.
    Gained on a { $die } on the d4 for { choice }.
    { $skill_key ->
        [quick_shot] An arquebusier gets Fast reload instead.
        [fast_reload] Anybody but an arquebusier gets Quick shot instead.
       *[other] {""}
    }
    .rulings =
        { $skill_key ->
            [aimed_blow] It adds to the overkill, and the opponent makes one shift of both.
            [die_hard] They shift last, after any re-roll and the opponent's shift.
            [quick_shot] An arquebusier is whoever carries one when they gain the skill.
            [fast_reload] An arquebusier is whoever carries one when they gain the skill.
            [fearsome] A leader in contact has the −1 in their rout test, on top of any for scars.
            [haggler] Each haggler who is serving and free rolls, even if they sat the battle out.
            [charismatic] It counts once for a warband. The full cost must be at hand, and never drops below 0.
            [dealer] It counts once for a warband. A rarity roll is 2d6 unless you name other dice.
            [tactician] It counts once for a warband, if they are serving and free.
           *[other] {""}
        }
    .command =
        { $skill_key ->
            [aimed_blow] `/injury` offers the shift if `by` names them.
            [die_hard] `/injury` offers the shift.
            [athletic] Play it at your table. `/warband status` shows it on their card.
            [skirmisher] Play it at your table. `/warband status` shows it on their card.
            [swift] `/warband status` shows it in their move.
            [fearsome] `/attack` lists it, and `/rout fearsome:true` applies it.
            [haggler] `/battle end` rolls it.
            [charismatic] `/warband recruit` rolls it if there is a `cost`.
            [dealer] `/warband rarity` adds it.
            [tactician] `/battle start` rolls it.
           *[other] `/attack` lists it when it applies.
        }

topic-coins = Coins and the stash
    .rule = Coins pay for recruits, gear and ransoms. A haggler earns them, a charismatic soldier saves them, and a dealer helps to find rare things. A rulebook can set prices, a starting purse, income and upkeep.
    .rulings =
        Where the rulebook has no price, you name the cost.
        The stash holds what was bought for it, given, recovered, or taken from a captive.
        A gift moves only once it is accepted.
        A rarity roll is 2d6 unless you name other dice.
    .command = `/warband buy`, `/warband sell`, `/warband give`, `/warband recruit` and `/warband rarity`. For GMs: `/warband award`.

topic-league = A league
    .rule = Every game with a result scores: 3 points for a win, 1 for a draw, unless a GM sets others. A round pairs neighbours in the table, with no rematch while one can be avoided.
    .rulings =
        On equal points, the games against each other decide, then the number of wins.
        The bye goes to the lowest who has had none and whose bye forces no rematch, and scores as a win.
        A warband with no game in a round passes one campaign turn.
        If the rulebook has no rating, it is 5 for each soldier, plus the XP.
        When a leader is lost, the owner is asked for a successor.
    .command = `/league standings`, `/league pairings`, `/league export`, and `/warband sheet` for a page to print. GMs: `/league round`, `/league swap`, `/league add`, `/league drop`, `/league end`.

## Using the bot

topic-deadlines = Choices and deadlines
    .rule = The rules give each choice to one side: a soldier's owner, or the opponent. A GM, who has Manage Server or the campaign's GM role, may answer for anybody.
    .rulings =
        A choice waits for ever, and I never make it for you.
        The deadline here is { $hours } { $hours ->
            [one] hour
           *[other] hours
        }, with one reminder half way.
        After it, the waiting player may apply the default on the card: keep, no shift, spare, the first legal advance, or a ransom withdrawn.
    .command = `/todo` has your live buttons. `/campaign settings` changes the `deadline`.

topic-undo = Undo and corrections
    .rule = Every change is in the log, and any one of them can be taken back after a preview.
    .rulings =
        The game is then as if that entry, with its choices, had never been.
        If later dice, choices or spending depend on it, they can only go back together.
        If dice were rolled, both sides or a GM must agree, and the dice stay in the log.
        A correction that reverses a roll pings the opponent.
    .command = `/undo who:…` or `/undo entry:…` takes it back, `/log` shows it, and `/warband edit` corrects anything else.

topic-odds = Odds
    .rule = I work the chances out from the same procedures that roll, for a saved troop or soldier or with no set-up. They are exact, except where one roll can lead to ever more: then the card says how close they are.
    .command = `/odds morale`, `/odds injury`, `/odds rout` and `/odds rally`.

topic-dice = Dice notation
    .rule =
        `d20`, `3w20`, `d%`, `1W+4`: plain dice; a bare W is a d6
        `d66`: two d6, read as digits
        `(2d6+3)*2`: arithmetic
        `4d6kh3`, `4d6d1`: keep the 3 highest, drop the lowest
        `1d20+5 adv`, `1d20 dis`: the better or worse of two
        `3d6!`: explode
        `2d6ro1`, `2d6rr1`: re-roll 1s once, or until they are gone
        `10d6 4+`, `6d6>=5`: count successes
        `10d10s`: sort
        `6x 4d6kh3`, `1d20+5; 1d8+3`: several rolls
        `1d20+4 perception`, `2d6 [fire]`: a label
        `14/12/13 skill 8 +3`: a DSA 4.1 check, 3 harder
        `14/12/13 FW 8 -3`: a DSA 5 check, 3 harder
    .command = Roll them with `/roll`. Other commands take a real table's dice in `rolled`.

topic-rosters = Roster files
    .rule =
        A roster is a CSV, TSV or xlsx file, or pasted lines, in English, German or Italian:
        `Bruno, sergeant, sword, C3, xp 5`
        `Garde, Soldaten, Veteranen, 50`
        In a table, soldiers need only a `name` column, and troops `name`, `kind` and `size`.
        Values are current ones, so an imported injury or skill does not change the profile again.
        A warband holds up to { $soldiers } serving soldiers and { $troops } troops.
    .command = `/warband import` reads one, and `/warband export` writes one.

## The campaign's own rules

topic-rulebook = House rules and other games
    .rule =
        A GM can change any row, stat, role or number, or bring a whole other game, as one TOML file. Every command then follows it, and so do these pages.
        What I cannot do for a soldier stays on the sheet as a note, until `/warband note` removes it.
    .rulings =
        The log stays as it was, and an open choice finishes under the rules that began it.
        A choice offers only what is possible. An option that cannot be paid for is withdrawn.
        After 100 rolls in one chain, a GM decides.
    .command = `/rulebook show` lists the rules, `/rulebook roll` rolls any table, `/rulebook export` gives the file, and `/rulebook import` changes the rules.
topic-campaign = The campaign
    .rule =
        A server has one campaign, until a GM gives a channel its own with `/campaign new`.
        `/warband status` shows how things stand, `/warband history` and `/log` how they came about, and `/campaign chronicle` tells it all as a page to keep.
        Private cards are in your own language. Public ones are in the campaign's, which the setting `language` changes.
        `/campaign export` makes a backup, and `/campaign import` restores one. `/campaign move` brings a campaign to this channel, and `/campaign delete` erases it.
    .command = `/campaign settings` shows the settings, and lets a GM change them.
topic-consent = Playing with strangers
    .rule =
        The setting `consent` says how far players trust each other.
        {""}**once**: the first challenge, report or rally waits for the other owner. A yes lasts both ways, until one of them withdraws it.
        {""}**trust**: a battle or a report counts at once.
        {""}**ask**: it waits until the other owner accepts, and so does a point for a takedown outside a battle.
    .rulings =
        An owner is always pinged about what somebody else has done to their warband.
        A request waits in `/todo`, and can be declined.
    .command = A GM chooses with `/campaign settings`. `/undo` takes back what should not have happened.
topic-privacy = Privacy
    .rule =
        I keep your Discord id and name when you own a warband, change a campaign or leave something open. I never read messages.
        Erasing them cannot be undone. Your hero sheets go too, and your warbands stay with no owner.
    .command = `/privacy` shows what is kept about you on this server, and offers to erase it.
help-house =
    .lacking = This campaign's rulebook does not use this.
    .command = `/rulebook show` has all of this campaign's rules.
    .more = …
    .morale = A troop tests once for each event: a roll at or under the morale of its kind and quality, made easier or harder by the event. If it fails, the margin decides.
    .rout = After enough losses, a warband tests whether it stays. It may also flee by choice at any time.
    .captivity =
        A captive can be ransomed{ $torture ->
            [yes] , and some roles can be tortured
           *[no] {""}
        }.{ $escape ->
            [yes] {" "}Each campaign turn brings a d6: 1 is death, 6 an escape without gear.
           *[no] {" "}This rulebook has no escapes.
        }
    .experience = Each role has its own awards and steps. No step earns an advance twice. A role that advances on request uses `/warband advance`.
    .skills =
        { $listed ->
            [yes] The owner picks a list, and the row says whether the skill is rolled or picked.
           *[no] This rulebook lists no skills, so the owner types a name.
        }
    .roll = A fallen soldier rolls on the table of the role: { $tables }.
    .sword = With a sword, { $reroll }+ on a d6 lets the owner re-roll.
    .mace = After a mace, { $reroll }+ on a d6 lets the opponent force a re-roll.
    .overkill = The opponent may shift the result by up to the overkill.
    .order = Then the row applies, with its own dice, choices and further rolls. Death stops it.
    .salvage =
        Gear after { $fate }: { $needs_given ->
            [yes] recovered on { $needs }+ on a d6.
           *[no] lost.
        }
