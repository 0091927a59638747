"""Move a few mines so that a stuck game can go on."""

from engine.bits.closure import Play
from engine.dealing.chance import Chance, pick


class Mender:
    """Gives some number on the frontier undecided squares of one kind only, by trading with squares
    elsewhere.
    """

    def __init__(self, play: Play, chance: Chance) -> None:
        self.play, self.chance = play, chance
        self.movable = play.bits.everything & ~play.bits.near(play.start)
        self.walls = self.retreats = 0

    def mend(self) -> int:
        """Gives the number of mines moved."""
        play, near = self.play, self.play.bits.near
        numbers = play.frontier()
        if not numbers:
            return self._open_wall()
        moved, unseen = 0, play.undecided & ~near(numbers)
        # A long frontier is stuck in many places, and mending several saves passes over the whole board.
        for _ in range(1 + numbers.bit_count() // 100):
            if not numbers:
                break
            block = near(pick(numbers, self.chance)) & play.undecided & self.movable
            numbers &= ~near(block)
            moved += self._make_alike(block, unseen)
        return moved

    def _make_alike(self, block: int, unseen: int) -> int:
        play, chance = self.play, self.chance
        mines = block & play.mines
        safe = block ^ mines
        # Filling as well as emptying keeps the mines evenly spread, but it is also what builds walls.
        fill = self.walls < 3 and safe.bit_count() + chance.random() < mines.bit_count() + 0.5
        odd = safe if fill else mines
        for moved in range(odd.bit_count()):
            others = (play.mines if fill else ~play.mines) & self.movable & ~block
            pool = others & unseen or others & play.undecided or self._lately_decided(others)
            if not pool:
                return moved
            self._trade(odd & -odd, pick(pool, chance))
            odd &= odd - 1
        return (safe if fill else mines).bit_count()

    def _open_wall(self) -> int:
        """Proved mines shut in all that is left. Move one of them inside."""
        play, near = self.play, self.play.bits.near
        self.walls += 1
        opened = play.bits.everything ^ (play.undecided | play.mines)
        wall = play.mines & near(opened)
        brick = pick(wall & near(play.undecided) or wall, self.chance)
        inside = pick(play.undecided & ~play.mines, self.chance)
        if not (brick and inside):
            return 0
        self._trade(brick, inside)
        return 1

    def _lately_decided(self, wanted: int) -> int:
        """Changing these undoes little. The more often we must, the further back we look."""
        play = self.play
        self.retreats += 1
        recent = list(play.history)[: -self.retreats - 1]
        return next((wanted & undecided for undecided in reversed(recent) if wanted & undecided), wanted)

    def _trade(self, one: int, other: int) -> None:
        self.play.reopen(one | other)
        self.play.mines ^= one | other
