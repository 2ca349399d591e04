"""The report reader by itself: what a line says, and that no line breaks it."""

import random
from contextlib import suppress

import pytest

from bot.cogs.reports.parser import read
from bot.text.report_words import KEYWORDS
from rules.book import STANDARD
from rules.errors import Refusal

NAMES = {"wolves", "bruno", "rocco", "ravens", "bears"}


@pytest.mark.parametrize(
    ("line", "said", "numbers", "text"),
    [
        ("It was a draw", {"draw"}, [], ""),
        ("Wolves haben gewonnen", {"won"}, [], ""),
        ("Result: draw", {"draw"}, [], ""),
        ("Wolves beat the Ravens and Bears, no casualties", {"won"}, [], ""),
        ("I Wolves hanno battuto i Ravens", {"won"}, [], ""),
        ("Keine Verluste", set(), [], ""),
        ("Wolves treten nicht an", {"forfeit"}, [], ""),
        ("Wolves danno forfait", {"forfeit"}, [], ""),
        ("Szenario: Sieg am Fluss (2)", {"scenario"}, [], "Sieg am Fluss (2)"),
        ("Wolves win 20 coins", {"coins"}, [20], ""),
        ("Wolves -5 Münzen", {"coins"}, [-5], ""),
        ("Wolves perdono 5 monete", {"coins"}, [-5], ""),
        ("Wolves find a sword", {"find"}, [], "sword"),
        ("Wolves haben ein Schwert gefunden", {"find"}, [], "Schwert"),
        ("Wolves found 2 swords, a map and 20 gold", {"find", "coins"}, [20], "2 swords, a map"),
        ("Wolves gain 20 coins and a bow", {"find", "coins"}, [20], "bow"),
        ("Bruno ferito da Rocco con 2 ferite di scarto", {"fell", "by", "overkill"}, [2], ""),
        ("Bruno by Rocco with sword", {"by", "with"}, [], ""),
    ],
)
def test_a_line_says_what_a_player_means(line, said, numbers, text):
    statement = read(line, NAMES, STANDARD)
    assert (statement.said, [*statement.numbers.values()], statement.text) == (said, numbers, text)


@pytest.mark.parametrize(
    ("line", "name", "number"),
    [
        ("Deckard +1 xp", "Deckard", 1),
        ("Iron -20 coins", "Iron", -20),
        ("Garde 12 lost", "Garde", 12),
        ("Kompanie 2 lost 12", "Kompanie 2", 12),
        ("Wolves/Deckard 2 overkill", "Wolves/Deckard", 2),
    ],
)
def test_part_of_a_name_ends_before_a_count(line, name, number):
    statement = read(line, NAMES, STANDARD)
    assert (statement.names, [*statement.numbers.values()]) == ([name], [number])


def test_any_line_is_read_or_refused_and_invents_no_name():
    rng = random.Random(1)
    words = [word for words in KEYWORDS.words.values() for word in words]
    other = [*NAMES, *",:;.-+#*/", "2", "20", "9" * 30, "²", "٣", "😀", "sword", "leg wound"]
    for _ in range(1500):
        line = " ".join(rng.choice(rng.choice([words, other])) for _ in range(rng.randint(1, 6)))
        with suppress(Refusal):
            assert all(name in line for name in read(line, NAMES, STANDARD).names)
