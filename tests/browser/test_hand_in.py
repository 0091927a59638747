"""From a learner's own notebook to a mark, through the page."""

import shutil

from playwright.sync_api import expect

import lessons
from lessons.classroom.key import read_key
from tests.browser.lab import Notebook


def test_hand_in_restore_elsewhere_and_mark(lab, new_page, tmp_path):
    (tmp_path / "work.toml").write_text('exercises = ["one subset exercise"]')
    (tmp_path / "class.csv").write_text("Ann")
    work = lessons.assign(tmp_path / "work.toml", tmp_path / "class.csv", tmp_path / "set")
    ((exercise,),) = read_key(work.folder).exercises.values()

    def open_homework():
        copy = shutil.copyfile(work.notebooks[0], lab.new_folder() / "Ann.ipynb")
        return Notebook(new_page(), copy, lab.root).alive()

    school = open_homework()
    desk = school.widget(1)
    desk.button("Hand in").click()
    expect(desk.root).to_contain_text("nothing to hand in")
    school.widget(0).write(*exercise.answer)
    with school.page.expect_download() as download:
        desk.button("Hand in").click()
    file = tmp_path / "inbox" / download.value.suggested_filename
    download.value.save_as(file)
    expect(desk.root).to_contain_text("finished 1 of 1")
    assert lessons.mark(work.folder, file.parent, tmp_path / "marks").rows[0].total == 1

    home = open_homework()
    home.widget(1).locator("input[type=file]").set_input_files(file)
    expect(home.widget(0).locator(".gp-line")).to_have_count(len(exercise.answer))
    home.widget(1).button("Shared computer").click()
    home.widget(1).button("Start afresh").click()
    expect(home.widget(0).locator(".gp-line")).to_have_count(0)
    home.widget(1).root.get_by_role("button", name="Bring back").click()
    expect(home.widget(0).locator(".gp-line")).to_have_count(len(exercise.answer))
    school.close()
    home.close()


def test_saved_work_is_played_from_the_shelf(notebook):
    book = notebook("import lessons\nlessons.hand_in()")
    book.python("lessons.exercise('first-proof').add('# begun'); gridwidgets.Sudomine(seed=1).reveal()")
    desk = book.widget()
    desk.button("My saved work").click()
    desk.button("Open: Sudomine: survey, begun").click()
    expect(book.widget(1).locator("[data-accent=locked]")).to_have_count(1)
    desk.button("My saved work").click()
    desk.locator("li", has_not_text="Sudomine").get_by_role("button").click()
    guest = book.widget(1)
    guest.write("# more")
    guest.button("Start again").click()
    expect(guest.locator(".gp-line")).to_have_count(0)
    guest.button("Bring my work back").click()
    guest.settle()
    assert book.python(value="lessons.exercise('first-proof').lines") == ["# begun", "# more"]
