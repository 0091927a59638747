"""The public widgets. Each has the arguments, attributes and moves of its presenter."""

from gridwidgets.jupyter.widget import widget_class
from gridwidgets.presenters.circuit import CircuitLevelPresenter, CircuitPresenter
from gridwidgets.presenters.odds import OddsPresenter
from gridwidgets.presenters.proof_sweeper import ProofSweeperPresenter
from gridwidgets.presenters.sudomine import SudominePresenter
from gridwidgets.presenters.sunflowers import SunflowersPresenter
from gridwidgets.presenters.workshop import WorkshopPresenter

Circuit = widget_class(CircuitPresenter)
CircuitLevel = widget_class(CircuitLevelPresenter)
Odds = widget_class(OddsPresenter)
ProofSweeper = widget_class(ProofSweeperPresenter)
Sudomine = widget_class(SudominePresenter)
Sunflowers = widget_class(SunflowersPresenter)
Workshop = widget_class(WorkshopPresenter)
