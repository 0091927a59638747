import pytest

import lessons
from lessons.commands import main


def pages(printed):
    return printed.worksheet.read_text(encoding="utf-8"), printed.answer_key.read_text(encoding="utf-8")


@pytest.mark.parametrize("lesson", sorted({exercise.lesson for exercise in lessons.course_exercises()}))
def test_every_lesson_prints(lesson, tmp_path):
    sheet, key = pages(lessons.worksheet(lesson, out=tmp_path))
    assert sheet.count("<section") == key.count("<section") >= len(lessons.course_exercises(lesson)) - 2


def test_each_learner_gets_their_own_page_and_only_the_key_has_answers(school):
    school.set(["2 overlap"])
    sheet, key = pages(lessons.worksheet(school.work.folder, out=school.folder / "print"))
    assert all(name in sheet for name in ("Ann", "Ben", "Cy"))
    for answer in school.answers(2):
        assert answer[-1] in key
        assert answer[-1] not in sheet


def test_a_batch_of_puzzles_from_the_command_line(tmp_path):
    assert main(["worksheet", "3", "easy", "sunflowers", "--out", str(tmp_path)]) == 0
    assert (tmp_path / "worksheet.html").read_text(encoding="utf-8").count("<svg") == 3
