import json
import subprocess
import sys
from pathlib import Path

import pytest

from gridwidgets import ProofSweeper, Sudomine, Sunflowers, saving
from tests.gridwidgets.pages import Page

BOARD = ". . .\n1 2 1"
LINE = "c1 is a bomb, by subset a2 b2"


def sweeper(board=BOARD):
    return ProofSweeper(board, key="work")


def notice(widget):
    return Page(widget).scene["link"]["notice"]


def files(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def saved(work_folder):
    sweeper().add(LINE)
    return work_folder / "work.json"


def test_showing_a_board_writes_nothing(work_folder):
    for widget in (sweeper(), ProofSweeper(), Sudomine(), Sunflowers()):
        widget.narrate()
    assert not work_folder.exists()


def test_work_goes_in_my_work_in_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("GRIDPROOF_WORK")
    monkeypatch.chdir(tmp_path)
    sweeper().add(LINE)
    assert files(tmp_path / "my-work") == ["work.json"]


def test_a_save_holds_the_board_both_forms_of_each_line_and_the_hints(saved):
    sweeper().hint()
    record = json.loads(saved.read_text())
    [line] = record["lines"]
    assert (record["format"], record["board"], record["hints_used"]) == (1, BOARD, 1)
    assert (line["typed"], line["canonical"]) == (LINE, "C1 mine by subset A2, B2")
    assert (sweeper().lines, sweeper().hints_used) == ([LINE], 1)


def test_a_save_that_an_editor_has_touched_still_reads(saved):
    text = json.dumps(json.loads(saved.read_text()), indent=2).replace("\n", "\r\n")
    saved.write_bytes(text.encode("utf-8-sig"))
    assert sweeper().lines == [LINE]


@pytest.mark.parametrize("key", ["../out", "/abs", "CON", "con", "a:b", "Zoë", "", "x" * 400, "a.b"])
def test_any_key_gets_its_own_plain_file_inside_the_folder(key, work_folder):
    path = saving.path_of(key)
    assert (path.parent, path.name.isascii(), path.name.count(".")) == (work_folder, True, 1)
    assert path.stem != "con"
    assert path.name.lower() != saving.path_of(key + "É").name.lower()


@pytest.mark.parametrize(
    "content", [b"", b'{"format": 1, "bo', b"[]", b"\xff\xfe\x00", b'{"format": 1}', b"[" * 100_000]
)
def test_a_damaged_save_is_set_aside_and_reported(content, saved):
    for number in (1, 2):
        saved.write_bytes(content)
        widget = sweeper()
        assert f"work.damaged-{number}.json" in notice(widget)
        widget.add("# afresh")
        assert saved.with_suffix(f".damaged-{number}.json").read_bytes() == content
    assert sweeper().lines == ["# afresh"]


def spoilt(value):
    """Copies of a record, each with one part replaced by something of another kind or out of range."""
    yield from (None, -1, 1e999, "Z99", [[]], {"Z99": []})
    if isinstance(value, dict):
        yield from (value | {name: bad} for name in value for bad in spoilt(value[name]))
    elif isinstance(value, list) and value:
        yield from ([bad, *value[1:]] for bad in spoilt(value[0]))


def test_no_spoilt_field_stops_a_game(work_folder):
    def play():
        widget = Sunflowers(". . .\n1 2 1")
        widget.mark("B1", "maybe-safe")
        widget.add("# note")
        return widget

    path = play().save.path
    for record in spoilt(json.loads(path.read_text())):
        path.write_text(json.dumps(record))
        assert Page(play()).scene["board"]["accents"]["B1"] == "maybe-safe"


def test_a_newer_format_is_never_overwritten(saved):
    early = sweeper()
    saved.write_text('{"format": 2, "lines": "in a new way"}')
    for widget in (early, sweeper()):
        widget.add("# more")
        assert (widget.lines[-1], "newer gridproof" in notice(widget)) == ("# more", True)
    assert (files(saved.parent), json.loads(saved.read_text())["format"]) == (["work.json"], 2)


def test_work_on_a_mended_board_is_checked_again_and_says_so_until_the_next_move(saved):
    before, mended = saved.read_bytes(), ". . . .\n1 2 1 1"
    for widget in sweeper(mended), sweeper(mended):
        assert (widget.lines, "board has changed" in notice(widget)) == ([LINE], True)
    widget.add("# new")
    assert (notice(widget), notice(sweeper(mended))) == ("", "")
    assert files(saved.parent) == ["work.json", "work.other-1.json"]
    assert saved.with_suffix(".other-1.json").read_bytes() == before


def test_an_open_widget_of_the_old_board_does_not_take_the_save_back(saved):
    old = sweeper()
    sweeper(". .\n1 1")
    old.save.load()
    assert saving.peek("work")["board"] == ". .\n1 1"


def test_an_unwritable_folder_is_reported_and_the_work_is_saved_once_it_can_be(work_folder):
    work_folder.write_text("A file is in the folder's way.")
    widget = sweeper()
    widget.add(LINE)
    assert (widget.lines, "not being saved" in notice(widget)) == ([LINE], True)
    work_folder.unlink()
    widget.add("# more")
    assert (sweeper().lines, notice(widget)) == ([LINE, "# more"], "")


def test_a_write_that_fails_half_way_leaves_the_old_save(saved, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    widget = sweeper()
    monkeypatch.setattr(saving.folder.os, "fsync", full_disk)
    widget.add("# more")
    assert "No space left" in notice(widget)
    assert (sweeper().lines, files(saved.parent)) == ([LINE], ["work.json"])


def test_a_lock_left_by_a_crash_is_waited_out_once(saved, monkeypatch):
    monkeypatch.setattr(saving.folder, "LOCK_PATIENCE", 0.01)
    (saved.parent / ".work.json.lock").mkdir()
    sweeper().add("# more")
    assert (sweeper().lines, files(saved.parent)) == ([LINE, "# more"], ["work.json"])


def test_neither_of_two_notebooks_loses_the_others_lines():
    one, other = sweeper(), sweeper()
    one.add("# one")
    other.add("# two")
    one.undo()
    other.add("# three")
    one.start_again(newest=2)
    assert sweeper().lines == ["# three"]


WRITER = """
import sys
from engine import Board
from engine.games.proof_game import ProofGame
from gridwidgets.saving import Save
game = ProofGame(Board.parse(". . .\\n1 2 1"))
save = Save("work", game.record, game.restore)
print("ready", flush=True)
sys.stdin.read()
for number in range(40):
    save.change(lambda: game.add(f"# {sys.argv[1]} {number}"))
"""


def test_two_processes_writing_at_once_lose_and_double_nothing():
    options = {"cwd": Path(__file__).parents[2], "stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, name], **options) for name in "ab"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait(120) for writer in writers] == [0, 0]
    lines = sweeper().lines
    for name in "ab":
        assert [line for line in lines if line[2] == name] == [f"# {name} {number}" for number in range(40)]
