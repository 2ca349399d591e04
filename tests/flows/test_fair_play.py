"""What a player who wants to win a battle by post cannot do by himself."""

from tests.flows.by_post import awaited, deploy, piece, play, standing, start
from tests.flows.club import adopt
from tests.flows.scenes import refused
from tests.flows.stored import warbands
from tests.flows.undoing import latest, state, undo
from tests.tabletop import import_roster, row


async def needs_ben(table, entry):
    return "Ben or a GM must agree" in (await table.run(f"/undo {entry}", by="Anna")).text


async def test_he_takes_back_a_move_alone_only_in_the_turn_that_he_is_playing(post):
    await deploy(post)
    await post.run("/move who:Vico to:D2", by="Anna")
    await undo(post, await latest(post), by="Anna")
    assert (await piece(post, "Vico")).square == "B2"
    taken_back = await latest(post)
    assert not await needs_ben(post, taken_back)
    await post.run("/move who:Bruno to:A1", by="Anna")
    move = await latest(post)
    for player in ("Anna", "Ben"):
        await play(post, player, "")
        assert await needs_ben(post, move)
        assert await needs_ben(post, taken_back)
    await undo(post, move, by="Anna")
    await post.press("Agree and undo", by="Ben")
    assert (await piece(post, "Bruno")).square == "D3"


async def test_no_other_undo_changes_the_game_without_the_enemy(rivals, dice):
    await rivals.run("/warband sell who:Tano item:shield cost:1", by="Anna")
    entries = [await latest(rivals)]
    await start(rivals, dice)
    for line in ("/battle map", "/rout who:Wolves result:flee"):
        await rivals.run(line, by="Anna")
        entries.append(await latest(rivals))
    for entry in entries:
        assert await needs_ben(rivals, entry), entry
    await rivals.run("/warband note who:Bruno add:brave", by="Anna")
    assert not await needs_ben(rivals, await latest(rivals))


async def test_the_soldiers_fight_as_they_took_the_field(post):
    await adopt(post, "[roles]\nsergeant = { xp_steps = false }")
    await post.run("/warband award who:Wolves coins:50")
    await import_roster(post, "Bears", owner="Anna", text="name\nOrso")
    before = await state(post)
    for line in (
        "/warband buy who:Bruno item:shield cost:1",
        "/warband sell who:Ugo item:pike cost:1",
        "/warband advance who:Bruno",
        "/rulebook roll table:advance who:Vico",
        "/rulebook roll table:injury who:Bruno",
        "/injury who:Orso by:Ugo",
        "/morale who:Wolves",
        "/troop hide who:Wolves",
    ):
        assert refused(await post.run(line, by="Anna"), "fight as they took the field"), line
    assert refused(await post.run("/warband edit who:Vico xp:30", by="Anna"), "Only a GM enters")
    assert await state(post) == before
    assert not (await post.run("/warband buy who:Wolves item:shield cost:1", by="Anna")).private
    assert not (await post.run("/warband buy who:Lapo item:shield cost:0", by="Ben")).private


async def test_soldiers_test_their_morale_if_they_face_troops(post):
    await post.run("/warband troop warband:Ravens name:Levy kind:soldiers size:20", by="Ben")
    assert "Wolves: HOLDS" in (await post.run("/morale who:Wolves", by="Anna")).text
    assert (await post.run("/morale who:Wolves lost:2", by="Anna")).private


async def test_once_the_game_has_begun_only_a_gm_lays_or_changes_the_map(post):
    await play(post, "Anna", "")
    assert refused(await post.run("/battle map", by="Ben"), "only a GM lays a map")
    await post.run("/battle map size:9x9")
    assert refused(await post.run("/battle map scale:1", by="Ben"), "only a GM lays a map")


async def test_nobody_joins_or_cancels_without_the_other_side(post):
    await import_roster(post, "Bears", owner="Anna", text="name\nOrso")
    for line in ("/battle end cancel:true", "/battle join warband:Bears allies:Wolves"):
        assert "Waiting for Ravens" in (await post.run(line, by="Anna")).text
        assert await awaited(post) == {"Wolves": "turn"}
    await post.press("confirm", by="Ben")
    assert await awaited(post) == {"Wolves": "turn", "Bears": "turn"}


async def test_a_hidden_warband_moves_unseen_and_shows_itself_to_attack(rivals, dice):
    await rivals.run("/troop hide who:Ravens", by="Ben")
    assert "Who begins" not in (await start(rivals, dice, first="Ravens")).text
    await deploy(rivals)
    assert refused(await play(rivals, "Ben", "Gigi attacks Bruno"), "only after /troop reveal")
    dice.load(6, 1, 1)
    await rivals.run("/attack by:Gigi target:Vico")
    await play(rivals, "Ben", "D'Arco L8")
    guess = await play(rivals, "Anna", "Vico shoots Gig")
    assert refused(guess, "“Gig” is no enemy in this battle.\n")
    assert not (await rivals.run("/battle map size:6x6")).private
    for line in ("/battle board", "/log", "/todo", "/odds rout who:Wolves"):
        await rivals.run(line, by="Anna")
    seen = rivals.history("Anna")[-12:]
    told = "".join(each.text + "".join(p.alt for p in each.pictures) for each in seen)
    assert not [name for name in (*await standing(rivals, "Ravens"), "L8") if name in told]


async def test_a_hidden_enemy_in_contact_is_named_by_his_warband(post, dice):
    await import_roster(post, "Bears", text="name,gear\nOrso,sword")
    await post.run("/troop hide who:Bears")
    await post.run("/battle join warband:Bears against:Wolves")
    dice.load(6, 1, 1)
    await post.run("/attack by:Orso target:Vico")
    assert refused(await play(post, "Anna", "Vico shoots Pino"), "in contact with Bears")


async def test_a_second_form_or_an_old_button_plays_nothing_again(post, dice):
    board = await post.run("/battle board", by="Anna")
    forms = [await post.run("/turn", by="Anna") for _ in range(2)]
    await post.restart()
    assert "Tano attacks Meo" in (await post.submit(forms[0], "Tano attacks Meo")).text
    dice.load()
    assert refused(await post.submit(forms[1], "Bruno attacks Meo"), "waits for Ravens")
    await play(post, "Ben", "")
    old = await post.press("End turn", by="Anna", on=board)
    assert "Anna has already decided this: end the turn" in old.text
    assert ((await warbands(post))["Wolves"].battle.turn, dice.asked) == (2, [])


async def test_who_was_not_deployed_cannot_attack_in_the_turn_in_which_he_turns_up(post):
    await post.run("/battle map", by="Anna")
    await play(post, "Anna", "")
    await play(post, "Ben", "Pino E5")
    assert refused(await play(post, "Anna", "Bruno D5 attacks Pino"), "come onto the map")
    await play(post, "Anna", "Bruno D5")
    await play(post, "Ben", "")
    assert "Bruno attacks Pino" in (await play(post, "Anna", "Bruno attacks Pino")).text


async def test_a_game_by_post_does_not_hinder_an_outsider_whom_a_soldier_hates(rivals, dice):
    await import_roster(rivals, "Bears", owner="Cleo", text="name\nOrso")
    await rivals.run("/warband edit who:Bruno injure:hatred:Bears")
    await start(rivals, dice)
    await rivals.run("/warband edit who:Bears name:Boars", by="Cleo")
    assert "Boars" in (await row(rivals, "Bruno"))["injuries"]
