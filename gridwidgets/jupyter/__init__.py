"""All that needs Jupyter: the widget that carries a presenter, the cell magic, plots and the explorer."""
