import os

import pytest

from uno_brl.record import GameFile, GameInUse, RecordError, read_text


def test_a_second_copy_is_refused_before_and_after_a_save(tmp_path):
    first, second = GameFile(tmp_path / "a.uno"), GameFile(tmp_path / "a.uno")
    first.create()
    for text in ("one", "two"):
        with pytest.raises(GameInUse):
            second.open()
        first.save(text)
    first.close()
    assert second.open() == "two"
    assert os.listdir(tmp_path) == ["a.uno"]  # noqa: PTH208


def test_a_file_that_was_never_claimed_is_not_overwritten(tmp_path):
    (path := tmp_path / "a.uno").write_text("theirs")
    with pytest.raises(FileExistsError):
        GameFile(path).save("ours")
    assert path.read_text() == "theirs"


def test_a_save_keeps_the_link_and_the_mode(tmp_path):
    (real := tmp_path / "real.uno").write_text("old")
    real.chmod(0o640)
    (link := tmp_path / "link.uno").symlink_to(real)
    file = GameFile(link)
    file.open()
    file.save("new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o640,
    )


def test_a_draft_left_by_a_crash_is_swept_up(tmp_path):
    (tmp_path / ".a.uno.new").write_text("half")
    GameFile(tmp_path / "a.uno").save("whole")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["whole"]


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (path := tmp_path / "a.uno").open("wb") as file:
        file.truncate(16 * 2**20 + 1)
    with pytest.raises(RecordError, match="over 16 MiB"):
        read_text(path)


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo])
def test_only_a_plain_file_holds_a_game(tmp_path, make):
    make(tmp_path / "a.uno")
    with pytest.raises(RecordError, match="not a plain file"):
        GameFile(tmp_path / "a.uno").open()
