## Checks


error-cannot-be-tried = At { $harder } harder, an attribute of { $attribute } falls below 1, so in DSA 5 the check cannot be tried. There, a plus `modifier` is easier and a minus is harder.
check-values-dsa5 = { $attributes }, FW { $skill } (DSA 5)
check-quality = success, QS { $quality } ({ $points } left)
attribute-result =
    { $critical ->
        [yes] critical success
       *[no] { $verdict }
    }
attribute-confirmed = { $die }, then { $again } to confirm
rally-entered-quality = ✋ From the table: QS { $quality }, counted as { $points } left

## A check from everyone

summons-heading = Everyone: { $talent }
summons-waiting = Still to roll: { $heroes }
summons-nobody = Nobody has a hero yet. `/hero import` or `/hero set` brings one in.
summons-secret = Only you and the GMs will see your result.
button-check = Roll for my hero
button-checked = Results (GM)

## Heroes

hero-saved = { $hero } is ready
    .next = Roll with `/check` or `/rally`. `/hero show` lists all values.
hero-of = hero of { $player }
hero-played-by = played by { $player }
hero-with-player = { $hero } ({ $player })
hero-talents-read = Talents read: { $count }
hero-talents-kept = Kept from before: { $talents }
hero-spells-left-out = Spells and chants left out: { $count }. The file has no names for them. Add one like `/hero set values:Odem (KL/IN/IN) 5`.
hero-remembered = Values from earlier rallies. `/hero play` makes this hero yours.
hero-none = Your hero
hero-others = Other heroes: { $heroes }
hero-show-next = `/check` rolls, and `/hero set` changes a value. `/hero play` switches heroes, and `/hero remove` deletes one.
fact-hero-chosen = `/check` and `/rally` now use this hero unasked.
    .heading = { $player } plays { $hero }
fact-hero-removed = `/undo` brings the hero back.
    .heading = Hero removed: { $hero }

## Refusals

hero-near =
    { $near_count ->
        [0] {""}
       *[other] {" "}Closest: { $near }.
    }
hero-how-to = You have no hero yet. Bring one from Helden-Software or Optolith with `/hero import`, or type the values: `/hero set values:MU 14 KL 12 IN 13 CH 13 Warfare 8`.
error-no-hero-yet =
    { hero-how-to }
    A GM can call for a check from all heroes with `everyone`.
error-no-such-hero = There is no hero called “{ $typed }”.{ hero-near } `/hero show` lists the heroes.
error-not-your-hero = { $hero } belongs to { $player }, so only that player or a GM can do this. For a hero of your own, pick another name.
error-too-many-heroes = A campaign holds { $limit } heroes. Make room with `/hero remove`.
error-too-many-own-heroes = A player may have { $limit } heroes. Make room with `/hero remove`, or ask a GM.
error-too-many-talents = A hero can have { $limit } talents and spells. Type those that you need with `/hero set`, for a new hero.
error-no-hero-values = Type some values, like `/hero set values:MU 14 KL 12 Climbing 7`.
error-unreadable-values = I cannot read the values from “{ $typed }” on. Put each name before its number, like `MU 14 KL 12, Climbing 7`.
error-unknown-talent = I do not know the attributes of “{ $talent }” in this edition.{ hero-near } For a spell or another talent, name them, like `Odem (KL/IN/IN) 5`.
error-lacks-talent = { $hero } has no value for “{ $talent }”.{ hero-near } `/hero set` adds one.
error-lacks-attribute = { $hero } has no value for { $attribute }. Add it like `/hero set values:{ $attribute } 12`.
error-open-talent = The attributes of { $talent } depend on its use. Name the three that you need with `/hero set`, as in `Attributo (KL/CH/KK) { $value }`.
error-combat-talent = { $talent } is a combat talent, and I leave fights to you. `/roll dice:1d20` rolls an attack or a parry.
error-nobody-has-talent = “{ $talent }” is not the name of one talent or attribute.{ hero-near } Pick one of the suggestions.
error-already-checked = { $hero } has already rolled for this call. `/check` rolls a new check.
error-no-hero-file = That file holds no hero. Export the hero as XML from Helden-Software, or as JSON from Optolith, or type the values with `/hero set`.
error-hero-file-too-large = That file is over the limit of { $limit_mb } MB. Export the hero without a portrait.
error-hero-file-too-complex = That file has over { $limit } lines, tags and values, far more than a hero needs. Export one hero by itself.
error-hero-file-broken = That file is damaged or cut off at line { $line }. Export the hero again.
error-hero-file-lacks = That file has no readable value for “{ $what }”. Export the hero again, or type the values with `/hero set`.
error-not-in-hero-file = That file has no “{ $typed }”, only { $names }. Leave out `name` to bring in all of them.
error-no-rallies = This campaign's rulebook has no rallies. A GM can add `rally` to its `uses` with `/rulebook import`.
error-one-attempt-each = You have already tried to rally { $troop } in this battle, as { $hero }. Only its owner, a commander or a GM may try again.
error-rally-for-the-enemy = { $troop } fights against your side. Only its owner, a commander, a GM or a hero of its own side can rally it.
error-anothers-hero-stays = { $hero } is in a troop's ranks for another player. Only that player, the troop's owner, a commander or a GM can make the hero leave.
error-hero-unknown = I do not know { $hero }'s values for { $talent } ({ $attributes }) yet. Add them, like `attributes:14/12/13 skill:8`, or enter a `result`. `/hero import` brings in a whole hero.
error-odds-need-values = I do not know { $hero }'s values for { $talent }. Add them, like `attributes:14/12/13 skill:8`, or bring in a hero with `/hero import`.

## Help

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

## Commands

command-hero = Your hero's attributes and talents, for /check and /rally
command-hero-import = Bring in a hero from Helden-Software or Optolith, or update one
    .file = The XML from Helden-Software, or the JSON from Optolith
    .name = Another name for the hero, or which one of several in the file
    .owner = The hero's player, if not you (GMs only)
command-hero-set = Type a hero's values. A new name makes a new hero
    .values = Like MU 14 KL 12, Climbing 7, Odem (KL/IN/IN) 5
    .name = The hero, if not the one that you play
    .edition = The hero's edition, if not the campaign's
    .owner = The hero's player, if not you (GMs only)
command-hero-show = A hero's values, and who else is in the campaign
    .name = The hero, if not the one that you play
command-hero-play = Choose which of your heroes /check and /rally use
    .name = The hero
command-hero-remove = Delete a hero
    .name = The hero
command-check = Roll a talent, spell or attribute of your hero
    .talent = Its name, like Perception or MU
    .modifier = DSA 4.1: plus is harder. DSA 5: plus is easier
    .hero = The hero, if not the one that you play
    .everyone = Call for this check from every hero (GMs only)
    .private = Only you see the result. With everyone: each player and the GMs
