"""The checker, from typed text to verdict, against brute force."""

import re
from dataclasses import replace
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.kernel.steps import premises_of
from tests.oracles import brute_force, facts_of, small_boards

VALUE = st.sampled_from(["safe", "mine"])


def needs_of(board, names):
    facts = facts_of(board)
    return [
        (
            {s for s in facts[name][0] if board[s] == "."},
            facts[name][1] - sum(board[s] == "*" for s in facts[name][0]),
        )
        for name in names
    ]


def forced_by(needs, square, mine):
    """Does every arrangement that meets these needs agree with the claim?"""
    squares = sorted({square}.union(*(squares for squares, _ in needs)))
    arrangements = (
        dict(zip(squares, bits, strict=True)) for bits in product((False, True), repeat=len(squares))
    )
    return all(a[square] == mine for a in arrangements if all(sum(a[s] for s in ss) == n for ss, n in needs))


def rule_settles(rule, needs, square, mine):
    """The rule table of docs/proofs.md, written afresh."""
    (first, first_mines), (last, last_mines) = needs[0], needs[-1]
    if rule in ("done", "full"):
        return square in first and mine == (rule == "full") and first_mines == (len(first) if mine else 0)
    if rule == "overlap":
        return bool(first & last) and square in first ^ last and forced_by(needs, square, mine)
    if rule == "subset":
        return any(rule_settles("count", order, square, mine) for order in (needs, needs[::-1]))
    inner = [s for squares, _ in needs[:-1] for s in squares]
    extra = last - set(inner)
    placed = (
        all(squares for squares, _ in needs[:-1]) and len(inner) == len(set(inner)) and set(inner) <= last
    )
    return (
        placed
        and square in extra
        and last_mines - sum(n for _, n in needs[:-1]) == (len(extra) if mine else 0)
    )


@settings(max_examples=250)
@given(small_boards(most_hidden=7), st.data())
def test_a_step_is_valid_exactly_when_its_rule_holds(board, data):
    names = sorted(facts_of(board))
    for rule, size in ("done", 1), ("full", 1), ("subset", 2), ("overlap", 2), ("count", 2), ("count", 3):
        if len(names) < size:
            continue
        cited = data.draw(st.permutations(names))[:size]
        needs = needs_of(board, cited)
        reason = f"{', '.join(cited[:-1])} in {cited[-1]}" if rule == "count" else ", ".join(cited)
        for square, mine in product(board.hidden, (False, True)):
            verdict = engine.check(board, f"{square} {'mine' if mine else 'safe'} by {rule} {reason}")
            assert verdict.ok == rule_settles(rule, needs, square, mine)
            for problem in verdict.problems:
                values = problem.counterexample
                assert (values is None) == forced_by(needs, square, mine)
                if values:
                    assert set(values) == {square}.union(*(squares for squares, _ in needs))
                    assert values[square] != mine
                    assert all(sum(values[s] for s in squares) == mines for squares, mines in needs)


def random_lines(board):
    square = st.sampled_from(board.hidden or ("A1",))
    fact = st.one_of(
        st.sampled_from(sorted(facts_of(board)) or ["A1"]), square, st.sampled_from(["fact p", "fact q"])
    )
    claimed = st.one_of(square, st.just("rest"))
    templates = [
        ("{} {} by {} {}", claimed, VALUE, st.sampled_from(["done", "full"]), fact),
        ("{} {} by {} {}, {}", claimed, VALUE, st.sampled_from(["subset", "overlap"]), fact, fact),
        ("{} {} by count {}, {} in {}", claimed, VALUE, fact, fact, fact),
        ("fact {} by subset {}, {}", st.sampled_from("pq"), fact, fact),
        ("suppose {} {}", square, VALUE),
        ("{}", st.sampled_from(["otherwise", "otherwise ?? hm", "suppose hm", "so hm by what-if"])),
        ("contradiction at {}", fact),
        ("so {} {} by {}", claimed, VALUE, st.sampled_from(["what-if", "either-way"])),
    ]
    return st.one_of(st.builds(template.format, *parts) for template, *parts in templates)


def assert_sound(board, text):
    """Everything accepted is true in every layout that fits what the player could see."""
    checker = engine.Checker(board)
    for typed in text.splitlines():
        seen, proved = checker.board, dict(checker.proved)
        checker.add(typed)
        if new := checker.proved.items() - proved.items():
            assert all((name in mines) == mine for mines in brute_force(seen) for name, mine in new)
    return checker.verdict()


@settings(max_examples=300)
@given(st.one_of(small_boards(most_hidden=7), small_boards(with_layout=True, most_hidden=7)), st.data())
def test_no_pile_of_lines_proves_a_falsehood(board, data):
    assert_sound(board, "\n".join(data.draw(st.lists(random_lines(board), min_size=10, max_size=30))))


@settings(max_examples=300)
@given(
    small_boards(most_hidden=8),
    st.sampled_from([None, ("what-if",), ("either-way", "done", "full")]),
    st.data(),
)
def test_no_mutation_of_a_valid_proof_proves_a_falsehood(board, rules, data):
    lines = str(engine.prove(board, rules)).splitlines()
    assert assert_sound(board, "\n".join(lines)).ok
    for _ in range(data.draw(st.integers(1, 3)) if lines else 0):
        place = data.draw(st.integers(0, len(lines) - 1))
        line = lines[place]
        lines[place] = data.draw(
            st.one_of(
                st.sampled_from(["", line.replace("safe", "mine"), line.replace("mine", "safe"), *lines]),
                st.sampled_from(board.grid.names).map(
                    lambda name, line=line: re.sub(r"[A-Z]\d", name, line, count=1)
                ),
                random_lines(board),
            )
        )
    assert_sound(board, "\n".join(lines))


@settings(max_examples=150)
@given(small_boards(with_layout=True, most_hidden=7), st.data())
def test_feedback_never_depends_on_what_is_still_hidden(board, data):
    lines = data.draw(st.lists(random_lines(board), min_size=5, max_size=15))
    mines = data.draw(st.sampled_from(brute_force(board)))
    twin = replace(board, layout="".join("*" if name in mines else "." for name in board.grid.names))
    one, other = engine.Checker(board), engine.Checker(twin)
    for typed in lines:
        if one.board != other.board:
            break
        assert one.add(typed) == other.add(typed)


@given(small_boards(most_hidden=7), st.data())
def test_a_blocks_counterexample_breaks_its_claim(board, data):
    body = data.draw(st.lists(random_lines(board).filter(lambda line: " by done" in line), max_size=3))
    for square in board.hidden[:2]:
        verdict = engine.check(
            board, "\n".join([f"suppose {square} mine", *body, f"so {square} mine by what-if"])
        )
        cited = {cite.fact for line in verdict.lines for cite in premises_of(line.step)} & set(
            facts_of(board)
        )
        needs, values = needs_of(board, cited), verdict.problems[-1].counterexample
        assert (values is None) == forced_by(needs, square, True)
        assert not values or all(sum(values[s] for s in squares) == mines for squares, mines in needs)
