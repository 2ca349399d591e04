"""A message takes values of any length."""

import pytest

from bot.locales.text import LONGEST_ECHO, LONGEST_LIST, Markup, Text
from rules.settings import Language


@pytest.mark.parametrize("language", Language)
def test_a_long_story_is_kept_whole(language):
    story = Markup("They marched. " * 1000)
    assert story in Text(language)("todo-overdue", question=story)


@pytest.mark.parametrize("language", Language)
def test_a_long_list_is_kept_whole_inside_a_choice_of_wordings(language):
    names = ["x" * LONGEST_ECHO] * LONGEST_LIST
    assert ", ".join(names) in Text(language)("error-no-such-hero", typed="Alrik", near=names)
