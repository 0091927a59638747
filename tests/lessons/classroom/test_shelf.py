"""Every save can be found, resumed and handed in from one place."""

import json
import shutil
from pathlib import Path

import pytest

import engine
import gridwidgets
import lessons
from gridwidgets import saving
from tests.gridwidgets.pages import Page
from tests.gridwidgets.test_saving import spoilt

RELEASED = Path(__file__).parents[1] / "released"
ONE, TWO, THREE = lessons.course_exercises(1)[:3]
BOARD, OTHER_BOARD = ". . .\n1 2 1", ". . . .\n1 2 2 1"


def solve(exercise):
    lessons.exercise(exercise).add("\n".join(lessons.model_answer(exercise)))


def packed(name="Ann"):
    desk = lessons.hand_in()
    desk.pack(name)
    return desk.file.encode().decode()


def states():
    return sorted((piece["title"], piece["state"]) for piece in lessons.hand_in().shelf)


def resumed(key):
    desk = lessons.hand_in()
    desk.resume(key)
    return desk.guest


def write_exercise(path, board=BOARD):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f'board = """\n{board}\n"""\ngoal = "C1"\nrules = "done, full, subset, overlap"')
    return path


@pytest.fixture
def other_computer(monkeypatch, tmp_path):
    return lambda: monkeypatch.setenv("GRIDPROOF_WORK", str(tmp_path / "elsewhere"))


def test_every_sort_of_work_is_listed_handed_in_and_resumed_elsewhere(other_computer, tmp_path):
    proofs = [
        lessons.exercise(ONE),
        lessons.exercise(write_exercise(tmp_path / "week-1" / "own.toml")),
        lessons.lucia(),
        lessons.practice("done"),
        gridwidgets.ProofSweeper(),
        gridwidgets.ProofSweeper(BOARD, goal="C1"),
        gridwidgets.Circuit("a & b", mode="prove"),
        gridwidgets.Circuit(engine.gadget("xor"), {"a": True, "b": False}, mode="prove"),
        gridwidgets.CircuitLevel(2),
        gridwidgets.Sudomine(),
        gridwidgets.Sunflowers(42),
    ]
    for widget in proofs:
        widget.add("# mine")
    workshop = gridwidgets.Workshop("and", "a nand b")
    workshop.paint("A1", 5)
    text = packed()
    other_computer()
    lessons.hand_in().restore(text)
    saves = {widget.save.path.stem: widget.save._record() for widget in [*proofs, workshop]}
    assert {piece["key"] for piece in lessons.hand_in().shelf} == saves.keys()
    assert {key: resumed(key).save._record() for key in saves} == saves


def test_all_the_work_of_the_first_release_is_resumed(work_folder):
    shutil.copytree(RELEASED / "saves", work_folder)
    keys = [piece["key"] for piece in lessons.hand_in().shelf]
    assert {*keys, "options-sudomine"} == {path.stem for path in work_folder.iterdir()}
    assert [resumed(key).save.path.stem for key in keys] == keys
    assert all(
        path.read_bytes() == (RELEASED / "saves" / path.name).read_bytes() for path in work_folder.iterdir()
    )


def test_a_save_that_is_spoilt_anywhere_opens_or_says_why_not(work_folder):
    gridwidgets.ProofSweeper(BOARD, key="own").add("# mine")
    gridwidgets.ProofSweeper(size=(6, 6, 5), seed=1).add("# mine")
    gridwidgets.Workshop().paint("A1", 5)
    for key, record in json.loads(packed())["work"].items():
        for bad in (each for each in spoilt(record) if isinstance(each, dict)):
            saving.path_of(key).write_bytes(saving.encode(bad))
            page = Page(lessons.hand_in())
            page.send("look")
            page.send("resume", key=key)
            assert page.widget.guest or page.scene["told"] or page.scene["link"]["notice"]


def test_a_board_whose_layout_is_only_in_its_cell_shows_its_lines():
    gridwidgets.ProofSweeper("0 .\nlayout:\n. .", key="own").add("my line")
    desk = lessons.hand_in()
    desk.resume("own")
    assert (desk.guest, desk.scene()["lines"]) == (None, ["my line"])


def test_files_of_one_name_have_a_save_each(tmp_path):
    paths = [write_exercise(tmp_path / folder / "first-proof.toml") for folder in ("a", "b", ".")]
    widgets = [lessons.exercise(source) for source in [*paths, "first-proof"]]
    for number, widget in enumerate(widgets):
        widget.add(f"# {number}")
    assert [lessons.exercise(source).lines for source in [*paths, "first-proof"]] == [
        [f"# {n}"] for n in range(4)
    ]
    assert len(json.loads(packed())["work"]) == 4


def test_work_follows_a_file_that_is_moved_and_then_mended(tmp_path):
    path = write_exercise(tmp_path / "own.toml")
    lessons.exercise(path).add("# mine")
    assert lessons.save_key(lessons.load(path)) == "exercise-own"
    path.unlink()
    moved = write_exercise(tmp_path / "week-1" / "own.toml")
    lessons.exercise(moved).add("# more")
    mended = lessons.exercise(write_exercise(moved, OTHER_BOARD))
    assert (mended.lines, "board has changed" in mended.notice()) == (["# mine", "# more"], True)


def test_work_that_the_first_release_set_aside_for_a_namesake_comes_back(tmp_path, work_folder):
    work_folder.mkdir()
    for name, board in ("exercise-own.other-1", BOARD), ("exercise-own", OTHER_BOARD):
        widget = gridwidgets.ProofSweeper(board, save=False)
        widget.add(f"# {name}")
        (work_folder / f"{name}.json").write_bytes(
            saving.encode({"kind": "proof"} | widget.proof_game.record())
        )
    first, second = (
        write_exercise(tmp_path / "a/own.toml"),
        write_exercise(tmp_path / "b/own.toml", OTHER_BOARD),
    )
    for _ in range(2):
        assert lessons.exercise(first).lines == ["# exercise-own.other-1"]
        assert lessons.exercise(second).lines == ["# exercise-own"]


def test_restoring_adds_to_the_work_here(other_computer):
    lessons.exercise(ONE).add("# only begun")
    solve(THREE)
    text = packed()
    other_computer()
    solve(ONE)
    solve(TWO)
    for _ in range(2):
        lessons.hand_in().restore(text)
    finished = [(each.title, "finished") for each in (ONE, TWO, THREE)]
    assert states() == sorted([*finished, (ONE.title, "earlier version")])
    assert resumed(f"{lessons.save_key(ONE)}.other-1").lines[-1] == "# only begun"
    assert resumed(f"{lessons.save_key(ONE)}.other-2").finished


def test_restoring_never_mixes_two_named_learners(other_computer):
    solve(ONE)
    text = packed("Ann")
    other_computer()
    solve(TWO)
    packed("Ben")
    desk = lessons.hand_in()
    desk.restore(text)
    assert (states(), desk.scene()["putAside"][0][:4].lower()) == ([(ONE.title, "finished")], "ben-")


def test_work_is_put_aside_under_the_name_of_whoever_did_it():
    desk = lessons.hand_in()
    solve(ONE)
    desk.pack("Ann")
    desk.start_afresh("Ben", next_name="Ben")
    solve(TWO)
    desk.start_afresh()
    solve(THREE)
    desk.start_afresh(next_name="Dee")
    files = [json.loads(path.read_text()) for path in desk.desk.put_aside_files()]
    assert {file["name"]: list(file["work"]) for file in files} == {
        name: [lessons.save_key(each)] for name, each in [("Ann", ONE), ("Ben", TWO), ("someone", THREE)]
    }


def test_a_homework_has_its_own_shelf(school):
    sheet = school.set(["1 done"]).sheet(0)
    sheet.exercise(1).add("# mine")
    sheet.exercise(1).start_again()
    desk = sheet.hand_in()
    [earlier] = [piece for piece in desk.shelf if piece["state"] == "earlier version"]
    desk.resume(earlier["key"])
    assert desk.guest.lines == sheet.exercise(1).lines == ["# mine"]
    assert lessons.hand_in().shelf == []


def test_any_answer_can_be_carried_to_any_mended_exercise(work_folder):
    kinds = {each.kind: each for each in lessons.course_exercises()}
    earlier = {each.kind: each for each in reversed(lessons.course_exercises())}
    work_folder.mkdir()
    for kind, old in earlier.items():
        answer = list(lessons.model_answer(old))
        record = {"kind": kind, "board": str(old.board.visible()), "answer": answer, "hints_used": 0}
        for new in kinds.values():
            saving.path_of("mended").write_bytes(saving.encode(record))
            assert lessons.exercise(new, key="mended").scene()["title"] == new.title
        assert any(saving.peek(path.stem)["answer"] == answer for path in work_folder.glob("*.other-*"))


def test_a_board_that_was_out_of_view_is_fresh_for_the_next_learner():
    widget = gridwidgets.ProofSweeper(BOARD)
    widget.add("# Ann's")
    widget.deal(6, 6, 5)
    lessons.hand_in().start_afresh("Ann")
    widget.first_board()
    assert widget.lines == []
