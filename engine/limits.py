"""How much text a proof may have. Each limit is far above real use."""

MAX_LINES = 300_000
MAX_CHARACTERS = 30_000_000
MAX_LINE_LENGTH = 20_000
MAX_SQUARES_A_LINE = 5_000
MAX_WORDS = 200
