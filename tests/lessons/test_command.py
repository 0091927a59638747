import pytest

from lessons.commands import main


@pytest.fixture
def check(tmp_path, capsys):
    def run(proof, *options, board=". . .\n1 2 1"):
        (tmp_path / "board.txt").write_text(board)
        (tmp_path / "proof.txt").write_bytes(proof if isinstance(proof, bytes) else proof.encode())
        status = main(["check", str(tmp_path / "board.txt"), str(tmp_path / "proof.txt"), *options])
        return status, "".join(capsys.readouterr())

    return run


def test_a_valid_proof_exits_0(check):
    status, output = check("b2=2 and a2=1 so c1 is a bomb (subset)")
    assert status == 0
    assert "✓ 1  C1 mine by subset B2=2, A2=1" in output


def test_a_refused_line_exits_1(check):
    status, output = check("C1 mine by subset A2, B2", "--rules", "done,full")
    assert status == 1
    assert "line 1, column 12: The rule subset is not allowed" in output


def test_prose(check):
    assert check("C1 mine by subset A2, B2", "--prose")[1].endswith("So C1 is a mine.\n")


def test_bad_files_exit_2_and_say_why(check, capsys):
    for (status, output), cause in (
        (check("", board=". .\n1"), "row 2"),
        (check(b"\xff\xfeA\x00"), "not UTF-8"),
    ):
        assert status == 2
        assert cause in output
    assert main(["check", "missing.txt", "-"]) == 2
    assert "missing.txt" in capsys.readouterr().err
