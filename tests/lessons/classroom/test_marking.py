import csv
import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lessons
from lessons.classroom.results import result_of
from lessons.classroom.variants import without_layout
from lessons.commands import main
from lessons.exercises.files import parse_exercise
from lessons.exercises.kinds import KINDS

ZIGZAG = without_layout(parse_exercise('goal = "G1"\nrules = "done full"\nboard = "* 1 . 1 . 1 ."', "zigzag"))
ONE, TWO, THREE = "C1 safe by done B1", "E1 mine by full D1", "G1 safe by done F1"


def as_kind(exercise, kind, **changes):
    return KINDS[kind](**vars(exercise) | changes)


def share(exercise, *lines):
    return result_of(exercise, {"kind": "answer", "answer": list(lines), "hints_used": 0}).share


@pytest.mark.parametrize(
    ("lines", "thirds"),
    [
        ([ONE, TWO, THREE], 3),
        ([ONE, "oops", TWO, THREE], 3),
        ([ONE], 1),
        ([ONE, ONE, ONE], 1),
        (["C1 safe by full B1", TWO, THREE], 2),
        ([ONE, "E1 mine", THREE], 2),
        (["C1 safe", "E1 mine", "G1 safe"], 0),
        (["E1 mine", THREE, THREE, THREE], 1),
        (["C1 mine by done B1", TWO, THREE], 2),
        (["C1 saef by done B1", TWO, THREE], 3),
        (["C1 safe by xylophone B1", TWO, THREE], 2),
        (["C1 mine", "E1 safe by done D1", "E1 safe by done D1=1", "rest safe by done D1"], 0),
        (["suppose C1 safe", TWO, THREE], 0),
    ],
)
def test_a_slip_costs_its_own_step_only(lines, thirds):
    assert share(ZIGZAG, *lines) == pytest.approx(thirds / 3)


def test_credit_for_other_kinds_and_for_suppositions():
    assert share(as_kind(ZIGZAG, "gap", proof=("___", TWO, "___")), "C1 safe", THREE) == 0.5
    assert share(as_kind(ZIGZAG, "flaw", proof=(ONE, "E1 mine by done D1", THREE)), "2") == 0.5
    shuffled = as_kind(ZIGZAG, "order", proof=(THREE, TWO, ONE))
    assert (share(shuffled, THREE, TWO, ONE), share(shuffled, TWO, ONE, THREE)) == (0, 0.5)
    block = without_layout(
        parse_exercise('goal = "B1"\nrules = "done what-if"\nboard = "...\\n121"', "block")
    )
    assert share(block, *block.answer[:-1], "so B1 mine by what-if") == pytest.approx(
        1 - 1 / len(block.answer)
    )
    assert share(block, "suppose B1 mine, perhaps", *block.answer[1:]) == pytest.approx(
        1 - 1 / len(block.answer)
    )


JUNK = st.recursive(
    st.none() | st.integers() | st.text() | st.sampled_from(["proof", ONE]),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["typed", "canonical", "after", "text"]), inner)
    ),
    max_leaves=8,
)


@given(st.dictionaries(st.sampled_from(["kind", "lines", "answer", "hints_used", "slips"]), JUNK))
def test_no_record_breaks_the_marker_or_earns_full_marks(fields):
    assert result_of(ZIGZAG, {"kind": "proof", "hints_used": 0, "lines": []} | fields).share < 1


def test_a_class_with_every_kind_of_trouble(school):
    school.set(["2 subset"], ["Ann", "Ben", "Cy", "Di"])
    school.hand_in(0, school.answers(0))
    school.hand_in(1, school.answers(1)[:1], "ben-early.json")
    school.hand_in(1, school.answers(1), "ben-late.json")
    cut = school.hand_in(2, school.answers(2))
    cut.write_bytes(cut.read_bytes()[:99])
    (school.inbox / "essay.txt").write_text("my dog ate it")
    (school.inbox / "broken.zip").write_text("not a zip")
    shutil.copy(school.work.notebooks[3], school.inbox)
    other = json.loads((school.inbox / "0.gridproof.json").read_text()) | {"assignment": "last week"}
    (school.inbox / "old.json").write_text(json.dumps(other))

    marks = school.mark()
    assert [row.total for row in marks.rows] == [2, 2, 0, 0]
    assert sorted((trouble.kind, trouble.subject) for trouble in marks.troubles) == [
        ("damaged", "2.gridproof.json"),
        ("damaged", "broken.zip"),
        ("doubled", "Ben"),
        ("foreign", "Di.ipynb"),
        ("foreign", "essay.txt"),
        ("foreign", "old.json"),
        ("missing", "Cy"),
        ("missing", "Di"),
    ]
    assert school.mark(shutil.make_archive(school.folder / "all", "zip", school.inbox)).rows == marks.rows


def test_a_stored_board_or_verdict_counts_for_nothing(school):
    path = school.set(["chain.toml"], more="vary = false").hand_in(0, [["A1 mine by full B1"]])
    file = json.loads(path.read_text())
    for record in file["work"].values():
        record |= {"board": ". 1", "finished": True, "rules": ["full"]}
    path.write_text(json.dumps(file))
    assert school.mark().rows[0].total == 0


def test_a_mended_slip_still_shows_in_the_class_report(school):
    sheet = school.set(["chain.toml"], more="vary = false").sheet(0)
    board = sheet.exercise(1)
    board.add("C1 mine by done D2")
    board.undo()
    school.hand_in(0, school.answers(0))
    marks = school.mark()
    assert marks.rows[0].total == 1
    assert [(found.title[:8], found.learners) for found in marks.tally.misconceptions()] == [("Swapping", 1)]
    assert "<svg" in (marks.folder / "class-report.html").read_text(encoding="utf-8")


def test_names_and_proofs_stay_text(school):
    names = ["=cmd|' /c calc'!A0", "../../<script>x</script>"]
    school.set(["1 done"], names)
    for place in range(2):
        school.hand_in(place, [["<script>alert(1)</script> \ud800"]])
    marks = school.mark()
    with (marks.folder / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["Name"] for row in csv.DictReader(file)] == [f"'{names[0]}", names[1]]
    pages = list(school.folder.rglob("*.html"))
    assert len(pages) == 3
    assert all(
        marks.folder in page.parents and "<script" not in page.read_text(encoding="utf-8") for page in pages
    )
    assert "<script" not in marks._repr_html_()


def test_marking_a_lesson_from_the_command_line(tmp_path, capsys):
    first = lessons.course_exercises(1)[0]
    lessons.exercise(first).add("\n".join(lessons.model_answer(first)))
    desk = lessons.hand_in()
    desk.pack("Ann")
    (tmp_path / "ann.json").write_bytes(desk.file.encode())
    assert main(["mark", "1", str(tmp_path / "ann.json"), "--out", str(tmp_path / "marks")]) == 0
    assert "Marked 1 of 1" in capsys.readouterr().out
    assert '"Ann","","yes",1,0' in (tmp_path / "marks" / "gradebook.csv").read_text(encoding="utf-8")


def test_asserting_an_exercise():
    lessons.assert_solved(ZIGZAG, f"{ONE}\n{TWO}\n{THREE}")
    lessons.assert_solved(as_kind(ZIGZAG, "gap", proof=(ONE, "___", THREE)), f"# mine\n\n{TWO}\n")
    for answer, words in (f"{ONE}\n{TWO}", "Still to prove: G1"), (..., "is text"):
        with pytest.raises(AssertionError, match=words):
            lessons.assert_solved(ZIGZAG, answer)
