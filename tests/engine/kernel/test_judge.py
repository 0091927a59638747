"""The kernel alone, on facts with no board behind them and steps that no parser would make."""

from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.kernel.facts import Fact
from engine.kernel.judge import MAX_NESTING, Kernel
from engine.kernel.reasons import Reason, Refusal
from engine.kernel.rules import RULES
from engine.kernel.steps import REST, Cite, Claim, Conclude, Contradiction, Deduce, Derive, Otherwise, Suppose

FACTS = {"one": Fact(("a", "b"), 1), "two": Fact(("a", "b", "c"), 2), "none": Fact(("d",), 0)}
ONE, TWO, NONE = map(Cite, FACTS)
A_MINE, C_MINE, D_SAFE = Claim("a", True), Claim("c", True), Claim("d", False)
BOTH_CASES = [
    Suppose(A_MINE),
    Deduce((D_SAFE,), "done", (NONE,)),
    Otherwise(),
    Deduce((D_SAFE,), "done", (NONE,)),
]


def kernel_after(*steps, rules=RULES):
    kernel = Kernel(dict.fromkeys("abcde"), FACTS, rules)
    for step in steps:
        kernel.apply(step)
    return kernel


def state_of(kernel):
    cases = [kernel.case(depth) for depth in range(kernel.depth + 1)]
    return [kernel.value(square) for square in kernel.squares], dict(kernel.facts), [*kernel.proved], cases


@pytest.mark.parametrize(
    ("before", "step", "reason"),
    [
        (BOTH_CASES, Conclude((D_SAFE,), "done"), Reason.WRONG_SORT_OF_RULE),
        (BOTH_CASES, Conclude((D_SAFE,), "magic"), Reason.NOT_ALLOWED),
        (BOTH_CASES, Conclude((D_SAFE,), "what-if"), Reason.TWO_CASES),
        (BOTH_CASES, Conclude((A_MINE,), "either-way"), Reason.NOT_SETTLED),
        (BOTH_CASES, Otherwise(), Reason.THIRD_CASE),
        (BOTH_CASES[:2], Conclude((D_SAFE,), "either-way"), Reason.ONE_CASE),
        (BOTH_CASES[:2], Conclude((Claim("a", False),), "what-if"), Reason.NO_CONTRADICTION),
        (BOTH_CASES[:1], Otherwise(A_MINE), Reason.WRONG_CASE),
        (BOTH_CASES[:1], Suppose(A_MINE), Reason.DECIDED),
        (BOTH_CASES[:1], Contradiction(ONE), Reason.NOT_BROKEN),
        ([], Deduce((C_MINE,), "what-if", ()), Reason.WRONG_SORT_OF_RULE),
        ([], Deduce((C_MINE,), "subset", (TWO,)), Reason.PREMISE_COUNT),
        ([], Deduce((C_MINE,), "count", ()), Reason.PREMISE_COUNT),
        ([], Deduce((C_MINE,), "count", (ONE, ONE, TWO)), Reason.DOES_NOT_HOLD),
        ([], Deduce((C_MINE,), "subset", (TWO, TWO)), Reason.NOT_SETTLED),
        ([], Deduce((C_MINE, Claim("c", False)), "subset", (ONE, TWO)), Reason.NOT_SETTLED),
        ([], Deduce((C_MINE,), "subset", (ONE, TWO), uses=(A_MINE,)), Reason.UNPROVED),
        ([], Deduce((D_SAFE,), "done", (Cite("none", 1),)), Reason.WRONG_NUMBER),
        ([], Deduce((D_SAFE,), "done", (Cite("d"),)), Reason.NO_FACT),
        ([], Derive("p", "overlap", (ONE, TWO)), Reason.WRONG_SORT_OF_RULE),
        ([], Derive("one", "subset", (ONE, TWO)), Reason.NAME_TAKEN),
        ([], Derive("e", "subset", (ONE, TWO)), Reason.NAME_TAKEN),
        ([], Derive("p", "subset", (ONE, TWO), mines=0), Reason.WRONG_COUNT),
        ([], Derive("p", "subset", (ONE, TWO), squares=("c", "d")), Reason.WRONG_SQUARES),
        ([], Suppose(Claim(REST, True)), Reason.NO_SQUARE),
        ([], Conclude((), "what-if"), Reason.NO_BLOCK),
    ],
)
def test_a_refusal_names_its_reason_and_changes_nothing(before, step, reason):
    kernel = kernel_after(*before)
    state = state_of(kernel)
    with pytest.raises(Refusal) as refusal:
        kernel.apply(step)
    assert refusal.value.reason is reason
    assert state_of(kernel) == state


def test_what_is_not_a_step_is_not_accepted():
    with pytest.raises(TypeError):
        kernel_after(A_MINE)


def test_nesting_has_a_limit():
    kernel = Kernel(dict.fromkeys(map(str, range(MAX_NESTING + 1))), {}, RULES)
    with pytest.raises(Refusal) as refusal:
        for square in list(kernel.squares):
            kernel.apply(Suppose(Claim(square, True)))
    assert (refusal.value.reason, kernel.depth) == (Reason.TOO_DEEP, MAX_NESTING)


def test_only_a_square_that_is_proved_safe_for_good_can_open():
    number, step = Fact(("e",), 1), BOTH_CASES[1]
    mine = Deduce((C_MINE,), "subset", (ONE, TWO))
    for kernel, square in (kernel_after(), "d"), (kernel_after(mine), "c"), (kernel_after(*BOTH_CASES), "d"):
        with pytest.raises(Refusal):
            kernel.reveal(square, number)
    kernel = kernel_after()
    with pytest.raises(Refusal), kernel.trial():
        kernel.apply(step)
        kernel.reveal("d", number)
    kernel.apply(step)
    kernel.reveal("d", number)
    assert kernel.apply(Deduce((Claim(REST, True),), "full", (Cite("d", 1),))) == {"e": True}
    with pytest.raises(Refusal):
        kernel.reveal("d", Fact(("a",), 1))


def test_nothing_that_it_hands_out_can_change_it():
    kernel = kernel_after(*BOTH_CASES)
    kernel.case().values["e"] = kernel.case().first.values["e"] = True
    for shown in kernel.facts, kernel.proved:
        with pytest.raises(TypeError):
            shown["e"] = True
    assert not hasattr(kernel.undecided, "remove")
    with pytest.raises(Refusal):
        kernel.apply(Conclude((Claim("e", True),), "either-way"))


SQUARES = "abcde"
NAMES = st.sampled_from(["f0", "f1", "f2", "f0", "f1", "f2", "p", "q", "a"])
CITES = st.builds(Cite, NAMES)
CLAIM = st.builds(Claim, st.sampled_from([*SQUARES, REST]), st.booleans())
CLAIMS = st.lists(CLAIM, max_size=2).map(tuple)
PREMISES = st.lists(CITES, max_size=3).map(tuple)
RULE = st.sampled_from(RULES)
STEP = st.one_of(
    st.builds(Deduce, CLAIMS, RULE, PREMISES),
    st.builds(Derive, NAMES, RULE, PREMISES),
    st.builds(Suppose, CLAIM),
    st.builds(Otherwise),
    st.builds(Contradiction, CITES),
    st.builds(Conclude, CLAIMS, RULE),
)


@st.composite
def any_facts(draw):
    groups = [tuple(sorted(draw(st.sets(st.sampled_from(SQUARES), min_size=1)))) for _ in range(3)]
    return {f"f{at}": Fact(group, draw(st.integers(0, len(group)))) for at, group in enumerate(groups)}


def every_small_step(kernel):
    cites = [Cite(name) for name in kernel.facts]
    premises = [*((cite,) for cite in cites), *product(cites, cites)]
    claims = [(Claim(square, mine),) for square in SQUARES for mine in (True, False)]
    yield from (Deduce(*parts) for parts in product(claims, RULES, premises))
    yield from (Derive("p", *parts) for parts in product(RULES, premises))
    yield from (Conclude(*parts) for parts in product(claims, RULES))
    yield from map(Contradiction, cites)


def play(kernel, step):
    try:
        kernel.apply(step)
    except Refusal:
        kernel.skip(type(step))


def assert_sound(kernel, facts):
    """In each layout that meets the suppositions, all that the kernel knows is true."""
    cases = [kernel.case(depth) for depth in range(1, kernel.depth + 1)]
    for bits in product((False, True), repeat=len(SQUARES)):
        truth = dict(zip(SQUARES, bits, strict=True))
        supposed = all(truth[case.supposed.square] == case.supposed.mine for case in cases if case.supposed)
        if supposed and all(sum(map(truth.get, squares)) == mines for squares, mines in facts.values()):
            assert all(kernel.value(square) in (None, mine) for square, mine in truth.items())
            assert all(sum(map(truth.get, squares)) == mines for squares, mines in kernel.facts.values())
            assert not any(case.contradicted for case in cases)


@settings(max_examples=60, deadline=None)
@given(any_facts(), st.lists(st.one_of(STEP, st.integers(0, 999)), max_size=10))
def test_no_steps_prove_anything_false(facts, choices):
    """A number picks among the steps that are accepted now, so that proofs get somewhere."""
    kernel = Kernel(dict.fromkeys(SQUARES), facts, RULES)
    for choice in choices:
        if isinstance(choice, int):
            valid = [Otherwise()]
            for step in every_small_step(kernel):
                with suppress(Refusal), kernel.trial():
                    if kernel.apply(step) or not isinstance(step, Deduce):
                        valid.append(step)
            choice = valid[choice % len(valid)]
        play(kernel, choice)
        assert_sound(kernel, facts)


@given(any_facts(), st.lists(STEP, max_size=12), st.lists(STEP, max_size=12), st.lists(CLAIM, max_size=2))
def test_a_trial_leaves_no_trace(facts, before, during, trusted):
    kernel = Kernel(dict.fromkeys(SQUARES), facts, RULES)
    for step in before:
        play(kernel, step)
    state = state_of(kernel)
    with kernel.trial(dict(trusted)):
        for step in during:
            with kernel.trial():
                play(kernel, step)
            play(kernel, step)
    assert state_of(kernel) == state
