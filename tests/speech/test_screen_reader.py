import os
import shutil
import subprocess

import pytest

from uno_brl.speech import screen_reader, screen_reader_is_running


@pytest.fixture(autouse=True)
def speakup(monkeypatch, tmp_path):
    monkeypatch.setattr(screen_reader, "_SPEAKUP_SYNTHESISER", tmp_path / "synth")
    return tmp_path / "synth"


@pytest.mark.parametrize("name, found", [("orca", True), ("fenrir", True), ("brltty", False)])
def test_a_screen_reader_is_known_by_its_name(monkeypatch, tmp_path, name, found):
    monkeypatch.setattr(screen_reader, "_PROCESSES", tmp_path)
    (tmp_path / "7").mkdir()  # a process that ends while it is looked at
    (tmp_path / "8").mkdir()
    (tmp_path / "8/comm").write_text(f"{name}\n")
    assert screen_reader_is_running() == found


@pytest.mark.parametrize("synthesiser, found", [("soft", True), ("none", False)])
def test_speakup_counts_if_it_has_a_synthesiser(monkeypatch, speakup, synthesiser, found):
    monkeypatch.setattr(screen_reader, "_PROGRAMS", set())
    speakup.write_text(f"{synthesiser}\n")
    assert screen_reader_is_running() == found


def test_a_real_process_is_found(monkeypatch, tmp_path):
    name = f"reader{os.getpid()}"  # a process called orca would mislead the other tests
    monkeypatch.setattr(screen_reader, "_PROGRAMS", {name})
    (tmp_path / name).symlink_to(shutil.which("sh"))
    with subprocess.Popen([tmp_path / name], stdin=subprocess.PIPE):
        assert screen_reader_is_running()
    assert not screen_reader_is_running()
