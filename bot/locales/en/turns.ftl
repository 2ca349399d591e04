### A battle by post: turns, fights, the map and standing orders.

## Commands

command-turn = Play your whole turn of a battle by post, in one form
    .warband = Your warband, if you have several in battles
command-move = Move a soldier or troop on the map, or out of contact
    .who = The soldier or troop
    .to = A square, like C4, or: away
command-orders = Have me answer your re-rolls, shifts and rout tests at once
    .choices = Leave out to see how it is now
command-wound = Enter wounds by hand. A soldier with none left falls
    .who = The wounded soldier
    .wounds = How many, if not 1. Minus gives them back
command-battle-map = Give the battle a map of squares, or change it
    .size = Columns and rows, like 16x12. Up to 52x52
    .scale = The length of a square, like 5 cm
    .file = A picture of the terrain, to lie under the squares
    .warband = A warband in it. Leave out for the battle in this channel
command-odds-attack = The chances of a melee or a shot
    .private = Only you see the answer
    .by = The attacker, or several: Ugo, Vico
    .target = The target
    .cover = The target of a shot is in cover

## Turns

button-by-post = Play by post
by-post-heading = Played by post
by-post-next = Each turn is one form, `/turn`. For a map: `/battle map`.
begin-rolls =
    { $again ->
        [yes] Tied, so again
       *[no] Who begins
    }: { $rolls }
begin-roll =
    { $side } 🎲 { $die }{ $tactics ->
        [yes] {" "}+ 1
       *[no] {""}
    }
fact-first-turn-settled = The first turn goes to **{ $who }**.
question-turn = { $decider }: turn { $number } for { $subject }
stakes-deploy = Give each a square, like `Bruno C4`.
stakes-first-turn = You have won that choice by torture.
button-play-turn =
    { $placing ->
        [yes] Deploy
       *[no] Play the turn
    }
button-end-turn =
    { $placing ->
        [yes] End deployment
       *[no] End turn
    }
turn-form =
    .title =
        { $placing ->
            [yes] Deployment
           *[no] Turn { $number }
        }
    .label =
        { $placing ->
            [yes] A square after each name: Bruno C4
           *[no]
                { $mapped ->
                    [yes] One a line, like: Tano D5 attacks Pino
                   *[no] One a line, like: Tano attacks Pino
                }
        }
    .placeholder = One line for each: Ugo, Vico attack Rocco
    .story = Your story (kept for the chronicle)
    .story-hint = Optional. /privacy erases it
fact-turn-ended =
    .heading =
        { $who }: { $number ->
            [0] deployment
           *[other] turn { $number }
        }{ $skipped ->
            [yes] {" "}skipped
           *[no] {""}
        }
fact-line-skipped =
    The line for { $who } is skipped: { $fallen_given ->
        [yes] { $fallen } was down by then.
       *[no] the fight was over by then.
    }
story-by = ✍ { $player }:
chronicle-last-turn =
    { $over ->
        [yes] The end
       *[no] The turn under way
    }
request-end = { $decider }: end the battle?
    .stakes =
        { $by } asks for that, { $winner_given ->
            [yes] with { $winner } as the winner.
           *[no]
                { $draw ->
                    [yes] as a draw.
                   *[no] with the result still to be named.
                }
        }
    .confirm = End it
    .cancel = Fight on

## What a player has missed

recap = Since your last turn:
    .melees = Melee: { $list }
    .shots = Shots: { $list }
    .moves = Moved: { $list }
recap-more = { $count } earlier things: `/log`
recap-melee = { $by } ⚔ { $target }
recap-shot = { $by } → { $target }
recap-fell =
    {""}**{ $soldier } fell**{ $by_given ->
        [yes] {" "}to { $by }
       *[no] {""}
    }{ $result_given ->
        [yes] : { $result }
       *[no] {""}
    }
recap-held = Rout test passed: { $warband }
recap-routed = **Routed: { $warband }**
recap-skipped = A turn was skipped: { $warband }

## Fights

fight-heading =
    { $attackers } { $attackers_count ->
        [one] attacks
       *[other] attack
    } { $target }
shot-heading = { $by } shoots at { $target }
parting-heading = Parting hits on { $soldier }
fight-axe =
    Axe 🎲 { $die }: { $breaks ->
        [yes] **{ $target }'s shield breaks**
       *[no] the shield holds
    }
fight-aim =
    Shot 🎲 { $die }, needs { $needs }+: { $hits ->
        [yes] hits
       *[no] **misses**
    }
duel = Duel 🎲 { $rolls }
duel-roll =
    { $soldier } { $dice }{ $edges_count ->
        [0] {""}
       *[other] {" "}({ $edges })
    }
duel-tie = A tie: melee { $ours } against { $theirs }
duel-tie-die = A tie, and equal in melee 🎲 { $die }
strike =
    { $by } → { $target } 🎲 { $dice }: { $taken ->
        [0] no wound
        [one] 1 wound
       *[other] { $taken } wounds
    }
strike-needs = -# Needs { $needs }+: { $terms }
strike-terms =
    strength { $strength }, defence { $defence }{ $edges_count ->
        [0] {""}
       *[other] {" "}({ $edges })
    }
strike-save =
    { $die } ({ $skill } { $save }{ $saved ->
        [yes] , saved
       *[no] {""}
    })
edge-weapon_master = weapon master
edge-hatred = hatred
edge-seasoned_fighter = a die less: seasoned fighter
edge-cavalry = against cavalry
edge-tough = tough
edge-shield = shield
edge-cover = cover
edge-marksman = marksman: no cover
wounds-left = { $soldier }: { $left } of { $full } wounds left
wound-overkill = Overkill { $overkill }
wound-entered =
    ✋ { $taken } { $taken ->
        [one] wound
       *[other] wounds
    }{ $back ->
        [yes] {" "}given back
       *[no]
            { $by_given ->
                [yes] {" "}from { $by }
               *[no] {""}
            }
    }
odds-attack = Odds: { $fight }
odds-falls = { $soldier } falls
odds-wounded = { $soldier } is only wounded
odds-wins-duel = The attack wins the duel: { $chance }
odds-hits = The shot hits: { $chance }
odds-shield-breaks = The shield breaks: { $chance }
odds-duel-dice = Duel dice for { $soldier }: { $count } ({ $edges })
odds-strike =
    { $by } wounds on { $needs }+: { $terms }{ $save_given ->
        [yes] , then a 6+ save
       *[no] {""}
    }

## The board and the map

board-awaited =
    ⏳ **{ $warband }**: { $step ->
        [deploy] deployment
        [first_turn] picks who begins
       *[turn] turn { $number }
    }, due { $due }
board-wounds = ♥ { $left }/{ $full }
board-contact = ⚔ { $enemies }
board-shield-broken = shield broken
board-moved = ✓ moved
board-fought = ✓ done
board-lost = Out: { $soldiers }
board-over = The battle is over.
map-heading = A map of { $columns } × { $rows }
map-laid =
    { $scale_given ->
        [yes] A square is { $scale }.
       *[no] {""}
    }{ $terrain ->
        [yes] {" "}The terrain is new.
       *[no] {""}
    }
map-next = `/move` puts a soldier or troop on a square.
map-alt = A map of { $columns } by { $rows } squares.
move =
    { $who } { $start_given ->
        [yes] { $start } → { $end }
       *[no] → { $end }
    }
move-away = { $who } moves away
move-pace = { $cause }: { $change }
distance =
    { $amount } { $unit_given ->
        [yes] { $unit }
       *[no]
            { $amount ->
                [one] square
               *[other] squares
            }
    }
fact-losses-rolled = Losses of { $who }: { $expression } 🎲 { $dice } = { $total }

## Standing orders

choices-ask = Ask me
choices-best = Choose the best for me
orders-heading = Your standing order
orders-state =
    { $choices_key ->
        [best] I answer your re-rolls and shifts with the best odds, and roll your rout tests. Advances, torture and ransoms still wait for you.
       *[ask] Every choice waits for you.
    }
fact-orders-given =
    { orders-state }
    .heading = Standing order of { $player }
button-orders =
    { $choices_key ->
        [best] Always choose for me
       *[ask] Ask me again
    }
order-followed = 📜 { $player }'s standing order for { $who }: { choice }.

## Refusals: turns

error-already-by-post = This battle is played by post already. `/turn` plays your turn.
error-too-late-for-post = Somebody has fallen or fled already, so this battle cannot be played by post any more.
error-not-by-post = { $warband } is in no battle by post. Start one with `/battle start` and `by_post`.
error-not-your-turn =
    { $placing ->
        [yes] The battle waits for { $awaited } to deploy.
       *[no] The battle waits for { $awaited }.
    } You are pinged when it is time for { $warband }.
error-deploy-first = { $warband } has to deploy first, with `/turn` or `/move`.
error-rout-test-first = { $warband } owes a rout test, and plays on only after it: `/rout`.
error-turn-over = That form was for an earlier turn. Look at the board, and send it again if it still fits.
error-by-hand-by-post =
    { $takes_wounds ->
        [yes] { $warband } plays by post. Enter wounds with `/wound`: only a GM enters dice or injuries by hand.
       *[no] { $warband } plays by post, where I roll every die. Only a GM enters dice, wounds, injuries or such corrections by hand.
    }
error-soldiers-fixed = { $warband } plays by post, so its soldiers fight as they took the field. Until the battle ends, only a GM changes or hides them.
error-end-needs-all-sides = A battle by post ends by a rout, by a GM, or when all agree. Ask { $warband } with `/battle end`.
error-unreadable-turn-line = I cannot read that. Write it like `Bruno C4`, `Tano D5 attacks Pino` or `Vico shoots Meo in cover`.
error-not-on-this-side =
    “{ $name }” is { $own ->
        [yes] none of yours, and no square or verb that I know
       *[no] no enemy in this battle
    }.{ $near_count ->
        [0] {""}
       *[other] {" "}Did you mean { $near }?
    }
error-unknown-weapon = “{ $name }” is no weapon that I know, and none of yours carries it.
error-no-target-named = The target is missing, as in `Tano attacks Pino`.
error-one-target-a-line = An attack has one target. Give each attack a line of its own.
error-troops-do-not-fight = { $troop } is a troop, and troops do not fight by dice. The board takes their losses.

## Refusals: fights

error-no-fight-rules = This rulebook has no fight: its `uses` lacks `fight`, or it lacks the standard's stats. Roll your own, and enter wounds with `/wound`.
error-not-an-enemy = { $soldier } and { $target } are not enemies in one battle by post.
error-attacks-unseen = { $warband } is hidden, and attacks only after `/troop reveal`.
error-has-fled = { $soldier } has fled the field.
error-one-shooter-a-line = Each shot is an attack of its own. Name one shooter.
error-too-many-attackers = Up to { $limit } can attack one soldier together.
error-nothing-to-shoot-with = { $soldier } needs a bow, a crossbow or an arquebus to shoot.
error-not-carried = { $soldier }'s gear lists no { $weapon }.
error-weapon-banned =
    { $ban_key ->
        [one_arm] With one arm, { $soldier } can use no two-handed or missile weapon.
       *[cannot_shoot] { $soldier }'s shooting is worse than 6+.
    }
error-cover-in-melee = Cover counts only against a shot. Leave it out, or shoot.
error-has-fought = { $soldier } has already attacked, left contact or come onto the map in this turn.
error-shoots-in-contact = { $soldier } is in contact with { $enemy }, and cannot shoot.
error-reloading =
    { $soldier } fired in the last turn and is reloading{ $fast ->
        [yes] . Fast reload helps only when standing still.
       *[no] .
    }
error-not-placed = { $soldier } is not on the map yet. Name a square first.
error-not-adjacent = { $soldier } ({ $square }) is not next to { $target } ({ $target_square }).
error-not-wounded = { $soldier } has no wound to give back.
error-no-wounds-named = 0 wounds change nothing. Name how many, or with a minus how many to give back.

## Refusals: the map

error-no-map = This battle has no map. `/battle map` gives it one.
error-not-a-square = “{ $typed }” is no square. Write one like `C4`, or `away` to leave contact.
error-no-square-named = Name a square for { $who }. Only a soldier in a battle by post can be in contact.
error-off-the-map = { $square } is off the map, which runs from A1 to { $last }.
error-already-there = { $who } stands on { $square } already.
error-has-moved =
    { $fought ->
        [yes] { $soldier } has attacked in this turn, and the move comes before that.
       *[no] { $soldier } has already moved in this turn.
    }
error-map-fixed = The game by post has begun, so only a GM lays a map or changes its size or scale.
error-map-too-small = Somebody would stand outside a map of that size. Move them first.
error-unreadable-size = I cannot read the size “{ $typed }”. Write columns and rows, like `16x12`.
error-unreadable-scale = I cannot read the scale “{ $typed }”. Write the length of a square, like `5 cm`.
