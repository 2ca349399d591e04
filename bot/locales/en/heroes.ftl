## Commands

command-rally = A hero in the ranks tries to raise a troop's morale
    .private = Roll in secret: only its own side and the GMs see the dice
    .modifier = DSA 4.1: plus is harder. DSA 5: plus is easier
    .who = The troop to rally
    .result = Instead of rolling: the points left, QS 3, failed, botch or leaves
command-hero = Your hero's attributes and talents, for /check and /rally
command-hero-import = Bring in a hero from Helden-Software, Optolith or Dark Aid, or update one
    .file = Helden-Software’s XML, Optolith’s JSON or Dark Aid’s TDC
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
rally-next = When the hero moves on: `/rally who:{ $troop } hero:{ $hero } result:leaves`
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
rally-claimed = { $asker } rolled at the table: { $rolled }.
fact-hero-left = Morale { $before } → { $after }
    .heading = { $hero } leaves { $who }
fact-rally-asked = { $player } wants to rally { $who }.
    .heading = Waiting for { $owner }
request-rally = { $decider }: may { $asker } rally { $subject }?
    .stakes =
        A failure costs morale.
        { accepting-lasts }

## Checks (/help heroes)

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

## A check from everyone (/help heroes)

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
hero-spells-left-out = Spells and chants left out: { $count }. The file does not say how they are rolled. Add one like `/hero set values:Odem (KL/IN/IN) 5`.
hero-remembered = Values from earlier rallies. `/hero play` makes this hero yours.
hero-none = Your hero
hero-others = Other heroes: { $heroes }
hero-show-next = `/check` rolls, and `/hero set` changes a value. `/hero play` switches heroes, and `/hero remove` deletes one.
fact-hero-chosen = `/check` and `/rally` now use this hero unasked.
    .heading = { $player } plays { $hero }
fact-hero-removed = `/undo` brings the hero back.
    .heading = Hero removed: { $hero }

## Refusals: heroes and checks (/help heroes)

hero-near =
    { $near_count ->
        [0] {""}
       *[other] {" "}Closest: { $near }.
    }
hero-how-to = You have no hero yet. Bring one from Helden-Software, Optolith or Dark Aid with `/hero import`, or type the values: `/hero set values:MU 14 KL 12 IN 13 CH 13 Warfare 8`.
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
error-no-hero-file = That file holds no hero. Send the XML from Helden-Software, the JSON from Optolith or the TDC from Dark Aid, or type the values with `/hero set`.
error-hero-file-too-large = That file is over the limit of { $limit_mb } MB. Export the hero without a portrait.
error-hero-file-lacks = That file has no readable value for “{ $what }”. Export the hero again, or type the values with `/hero set`.
error-not-in-hero-file = That file has no “{ $typed }”, only { $names }. Leave out `name` to bring in all of them.
error-no-rallies = This campaign's rulebook has no rallies. A GM can add `rally` to its `uses` with `/rulebook import`.
error-one-attempt-each = You have already tried to rally { $troop } in this battle, as { $hero }. Only its owner, a commander or a GM may try again.
error-rally-for-the-enemy = { $troop } fights against your side. Only its owner, a commander, a GM or a hero of its own side can rally it.
error-anothers-hero-stays = { $hero } is in a troop's ranks for another player. Only that player, the troop's owner, a commander or a GM can make the hero leave.
error-hero-unknown = I do not know { $hero }'s values for { $talent } ({ $attributes }) yet. Add them, like `attributes:14/12/13 skill:8`, or enter a `result`. `/hero import` brings in a whole hero.
error-odds-need-values = I do not know { $hero }'s values for { $talent }. Add them, like `attributes:14/12/13 skill:8`, or bring in a hero with `/hero import`.

## Refusals: rallies

error-undead-cannot-rally = { $troop } is undead: it never tests morale, and cannot be rallied.
error-nobody-to-rally = Nobody is left in { $troop } to rally.
error-already-rallied = { $hero } has already tried to rally { $troop } in this battle. Another hero may try.
error-hero-not-there = { $hero } is not with { $troop }. `/warband status` on a troop shows who is in its ranks.
error-three-attributes = “{ $typed }” is not three attributes. Type them like `14/12/13`.
