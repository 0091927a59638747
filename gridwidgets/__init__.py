"""Playable boards for Jupyter. Importing this in a notebook also turns on the %%proof cell magic."""

import sys
from typing import TYPE_CHECKING

from engine.lazy import on_first_use

if TYPE_CHECKING:
    from gridwidgets.jupyter.explorer import Explorer
    from gridwidgets.jupyter.games import (
        Circuit,
        CircuitLevel,
        Odds,
        ProofSweeper,
        Sudomine,
        Sunflowers,
        Workshop,
    )
    from gridwidgets.jupyter.magic import load_ipython_extension
    from gridwidgets.jupyter.plots import plot_boards, plot_means, plot_mines
else:
    __getattr__, __dir__ = on_first_use(__name__)

if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()) is not None:
    sys.modules[__name__].load_ipython_extension(_shell)
