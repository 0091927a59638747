"""From a typed line to steps. A strict line needs only strict.py, and any other goes to english/."""
