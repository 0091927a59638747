import subprocess
import sys

import pytest

import engine
import gridwidgets
import lessons


@pytest.mark.parametrize("package", [engine, gridwidgets, lessons])
def test_every_public_name_can_be_fetched(package):
    assert package.__all__ == dir(package) != []
    assert not any(isinstance(getattr(package, name), type(sys)) for name in package.__all__)


def test_the_engine_and_the_command_start_without_heavy_libraries():
    code = (
        "import sys, engine, lessons.commands; [getattr(engine, name) for name in engine.__all__];"
        "print({'numpy', 'matplotlib', 'anywidget', 'IPython'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
