import numpy as np
import pytest

import engine
import gridwidgets
from gridwidgets.jupyter import explorer, plots


@pytest.fixture(scope="module")
def survey():
    return engine.survey(
        "sweeper", 12, mines=[6, 14], method=["repair", "reject"], attempts=1, measure="layout"
    )


def test_curves_carry_the_means_and_their_intervals(survey):
    [axes] = gridwidgets.plot_means(survey, "dealt").figure.axes
    assert [curve.get_label() for curve in axes.containers] == ["repair", "reject"]
    line, _, [bars] = axes.containers[1]
    estimates = survey.estimates("dealt")[1::2]
    assert line.get_xydata().tolist() == [[6, estimates[0].mean], [14, estimates[1].mean]]
    assert np.array(bars.get_segments())[:, :, 1] == pytest.approx(
        np.array([found[1:3] for found in estimates])
    )


def test_a_dot_for_every_dealt_board(survey):
    [axes] = gridwidgets.plot_boards(survey, "clues").figure.axes
    dots = sum(len(line.get_xdata()) for line in axes.lines if line.get_marker() == ".")
    assert dots == len(survey) - survey.failures


def test_maps_add_up_to_the_mines(survey):
    maps = [axes.images[0].get_array() for axes in gridwidgets.plot_mines(survey).figure.axes if axes.images]
    assert [shares.sum() for shares in maps] == pytest.approx([6, 6, 14, 14])
    assert maps[0][4, 4] == 0


@pytest.mark.parametrize(
    "plot", [plots.plot_means, plots.plot_boards, lambda survey, _: plots.plot_mines(survey)]
)
def test_a_picture_or_without_matplotlib_a_table(plot, survey, monkeypatch):
    assert plot(survey, "clues")._repr_mimebundle_()[0]["image/png"].startswith(b"\x89PNG")
    monkeypatch.setattr(plots, "find_spec", lambda _: None)
    assert "<table>" in plot(survey, "clues")._repr_mimebundle_()[0]["text/html"]


def test_one_board_and_no_boards_still_draw():
    survey = engine.survey("sweeper", 1, mines=[3, 40], method="reject", attempts=1)
    assert plots.plot_means(survey, "clues").png() and plots.plot_boards(survey, "clues").png()


def test_what_cannot_be_plotted(survey):
    with pytest.raises(engine.InputError, match="no column “score”"):
        plots.plot_means(survey, "score")
    with pytest.raises(engine.InputError, match="holds words"):
        plots.plot_boards(survey, "layout")
    with pytest.raises(engine.InputError, match="mines, method"):
        plots.plot_means(survey, "clues", across="size")


def test_each_move_of_a_slider_adds_a_curve(monkeypatch):
    monkeypatch.setattr(plots, "find_spec", lambda _: None)
    few = {text: question._replace(boards=10) for text, question in explorer.QUESTIONS.items()}
    monkeypatch.setattr(explorer, "QUESTIONS", few)
    widget = gridwidgets.Explorer()
    for size in 6, 7, 8, 10:
        widget.size.value = size
    assert [name.split(",")[0] for name in widget.curves] == ["6×6", "7×7", "8×8", "10×10"]
    assert set(widget.survey["width"]) == {10}
    for text, question in list(few.items())[1:]:
        widget.question.value = text
        assert len(widget.curves) == 1 and widget.size.value == question.size
        assert "<details open>" in widget.figures.value


def test_the_explorer_shows_a_picture_or_what_went_wrong(monkeypatch):
    widget = gridwidgets.Explorer()
    assert bytes(widget.picture.value).startswith(b"\x89PNG")
    monkeypatch.setattr(engine, "survey", lambda *_, **__: 1 / 0)
    widget.size.value = 7
    assert "division by zero" in widget.figures.value
