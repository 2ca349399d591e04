from datetime import UTC, datetime, timedelta

from sqlalchemy import make_url

from bot.table.savegame import Savegame, open_savegame


def test_any_file_name_survives_the_database_address(tmp_path):
    path = tmp_path / "Söldner 100%25 #1.db"
    assert make_url(Savegame(path).url).database == path.resolve().as_posix()


def test_time_that_was_waited_is_kept_as_long_as_the_database(tmp_path):
    savegame = Savegame(tmp_path / "game.db")
    savegame.path.touch()
    later = datetime.now(UTC).replace(microsecond=0) + timedelta(days=3)
    savegame.keep_time(later)
    assert savegame.resume_time() == later
    savegame.path.unlink()
    assert savegame.resume_time() <= datetime.now(UTC)


def test_without_a_path_nothing_is_left_behind():
    with open_savegame(None) as savegame:
        savegame.path.touch()
    assert not savegame.path.parent.exists()
