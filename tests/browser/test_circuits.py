from playwright.sync_api import expect

import engine


def switch(widget, port, setting):
    widget.root.get_by_role("group", name=port, exact=True).get_by_role("button", name=setting).click()
    widget.settle()


def test_watch_prove_and_work_backwards(notebook):
    widget = notebook('gridwidgets.Circuit("a | b")').widget()
    outcome = widget.locator(".gp-outcome:visible")
    expect(outcome).to_have_text("Proved: out = 0.")
    formula = widget.root.get_by_label("Formula")
    formula.fill("a & ")
    formula.press("Enter")
    expect(widget.locator(".gp-notice:visible")).to_contain_text("missing at the end")
    assert widget.locator(".gp-notice:visible").bounding_box()["y"] < widget.square("A1").bounding_box()["y"]
    formula.fill("a & ~b")
    formula.press("Enter")
    widget.settle()
    circuit = engine.circuit("a & ~b")
    out = widget.square(circuit.ports["out"])
    expect(out).to_contain_text("out")
    expect(widget.locator(".gp-label", has_text="AND")).to_be_visible()

    # Record what the output shows, to see it go blank and then be reached by the proof.
    expect(outcome).to_have_text("Proved: out = 0.")
    out.evaluate(
        """square => new MutationObserver(() => (window.seen ??= []).push(square.dataset.mark))
            .observe(square, {attributeFilter: ["data-mark"]})"""
    )
    widget.tap(circuit.ports["a"])
    expect(outcome).to_have_text("Proved: out = 1.")
    assert out.evaluate("window.seen") == ["none", "mine"]
    expect(widget.locator(".gp-schematic svg")).to_have_attribute(
        "aria-label", "Schematic: out = 1, a = 1, b = 0"
    )

    widget.button("Prove it yourself").click()
    expect(out).to_have_attribute("data-mark", "none")
    widget.write(str(engine.prove(circuit.given(a=True, b=False))))
    expect(widget.root).to_have_attribute("data-finished", "")

    widget.button("Watch").click()
    switch(widget, "output out", "1")
    expect(outcome).to_have_text("Proved: a = 1, b = 0.")
    switch(widget, "output out", "0")
    expect(outcome).to_have_text("Not determined: a and b.")
    widget.button("Find inputs that fit").click()
    expect(outcome).to_have_text("Proved: out = 0.")


def test_a_backward_level_by_proof_and_by_two_layouts(notebook):
    book = notebook("gridwidgets.CircuitLevel()")
    widget = book.widget()
    widget.button("AND, backwards").click()
    expect(widget.locator(".gp-title:visible")).to_have_text("AND, backwards")
    forced, free = engine.circuit_level(5).cases
    widget.write(str(engine.prove(forced.board)))
    widget.button("Next case").click()
    outcome = widget.locator(".gp-outcome:visible")
    expect(outcome).to_contain_text("Layout 1:")
    first, second = (mines.intersection(free.board.hidden) for mines in engine.two_layouts(free.board, "B3"))
    widget.tap(*first)
    expect(outcome).to_contain_text("Layout 1 fits")
    widget.button("Layout 2").click()
    widget.button("Copy the other layout").click()
    expect(outcome).to_contain_text("in both")
    widget.tap(*first ^ second)
    expect(widget.locator(".gp-banner")).to_contain_text("the level is done")
    widget.button("OR, backwards").click()
    widget.button("Case 2").click()
    expect(widget.button("Layout 1")).to_have_attribute("aria-pressed", "true")
    widget.button("Layout 2").click()
    expect(outcome).to_contain_text("Layout 2:")
    book.restart_kernel()
    book.python("import gridwidgets")
    widget = book.run_all().widget()
    widget.button("AND, backwards").click()
    expect(widget.locator(".gp-banner")).to_contain_text("the level is done")


def test_the_workshop_turns_and_into_nand(notebook):
    book = notebook('gridwidgets.Workshop("and", "a nand b")')
    widget = book.widget()
    cells = book.cells()
    widget.tap("G3")
    widget.root.get_by_role("group", name="The selected square").get_by_text("Output").click()
    expect(widget.root.get_by_label("output G3")).to_be_focused()
    expect(widget.locator(".gp-banner")).to_be_visible()
    widget.button("Show a layout for row 4").click()
    assert widget.squares_with("ghost")["H3"] == "mine"
    widget.square("C3").press("8")
    expect(widget.root.get_by_text("no layout fits", exact=True)).to_have_count(4)
    widget.square("C3").press("u")
    expect(widget.locator(".gp-banner")).to_be_visible()
    name = widget.root.get_by_label("input B3")
    for typed in "b", "two words":
        widget.tap("B3")
        book.page.keyboard.type(f"{typed}\n")
        widget.settle()
        expect(name).to_have_value("b")
    expect(widget.locator(".gp-notice:visible")).to_contain_text("cannot name a port")
    assert book.cells() == cells


def test_it_fits_a_phone(notebook, new_page):
    page = new_page(viewport={"width": 400, "height": 2600}, reduced_motion="reduce")
    book = notebook(
        "gridwidgets.Circuit()", "gridwidgets.CircuitLevel()", "gridwidgets.Workshop()", page=page
    )
    for index in range(3):
        assert book.widget(index).painted().root.evaluate("root => root.scrollWidth <= root.clientWidth")
    widget = book.widget()
    switch(widget, "input a", "1")
    assert widget.locator(".gp-outcome:visible").text_content() == "Proved: sum = 1, carry = 0."
