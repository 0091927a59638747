from fractions import Fraction

import gridwidgets
from gridwidgets.presenters.odds import label


def labels(widget):
    return {name: odds["label"] for name, odds in widget.scene()["odds"].items()}


def test_supposing_changes_the_odds():
    widget = gridwidgets.Odds(". . .\n- 1 -")
    assert labels(widget) == {"A1": "1/3", "B1": "1/3", "C1": "1/3"}
    widget.tap("A1")
    assert labels(widget) == {"B1": "0", "C1": "0"}
    widget.tap("B1")
    assert (labels(widget), widget.scene()["summary"]) == ({}, "No layout fits")
    widget.start_again()
    widget.tap("A1")
    widget.tap("A1")
    assert labels(widget) == {"B1": "1/2", "C1": "1/2"}


def test_the_layouts_go_round_and_the_real_one_plays_no_part():
    shown = []
    for layout in "* . .", ". . *":
        widget = gridwidgets.Odds(f". 1 .\nlayout:\n{layout}")
        for _ in range(3):
            widget.next_layout()
            shown.append(widget.scene()["board"]["cells"])
    assert shown[:3] == shown[3:]
    assert sorted(shown[:3]) == ["*1.", ".1*", ".1."]


def test_rounding_never_claims_certainty():
    assert [label(Fraction(part, 1000), 1000) for part in (0, 1, 500, 999, 1000)] == [
        "0",
        "1%",
        "50%",
        "99%",
        "1",
    ]
