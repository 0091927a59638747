"""Split a remainder into parts that share no fact, and put each in a good order for a sweep."""

from heapq import heappop, heappush

from engine.solving.remainder import Group, Remainder

# Any order will do for this many groups.
FEW = 24


def parts_of(remainder: Remainder) -> list[list[Group]]:
    members: dict[int, list[Group]] = {}
    for group in remainder.groups:
        for fact in group[0]:
            if fact in members:
                members[fact].append(group)
            else:
                members[fact] = [group]
    parts, unseen, seen = [], members.copy(), set()
    while unseen:
        part = list(unseen.popitem()[1])
        seen.update([squares[0] for _, squares in part])
        for facts, _ in part:
            for fact in facts:
                for group in unseen.pop(fact, ()):
                    if group[1][0] not in seen:
                        seen.add(group[1][0])
                        part.append(group)
        parts.append(part if len(part) <= FEW else _best_order(part, members, remainder))
    return parts


def _best_order(part: list[Group], members: dict[int, list[Group]], remainder: Remainder) -> list[Group]:
    """A sweep's cost doubles or so with each fact that is begun and not finished."""
    greedy = _finishing_facts(part[-1][0][0], members)
    cost = _cost(greedy)
    if cost < 200 * len(part):
        return greedy
    stride = remainder.tallies.lanes.stride
    by_rows = sorted(part, key=lambda group: group[1][0])
    by_columns = sorted(by_rows, key=lambda group: group[1][0] % stride)
    others = [_finishing_facts(order[0][0][0], members) for order in (by_rows, by_columns)]
    return min(greedy, by_rows, by_columns, *others, key=_cost)


def _finishing_facts(start: int, members: dict[int, list[Group]]) -> list[Group]:
    """Always finish the begun fact that has the fewest groups to go; of equals, the one that has waited
    longest.
    """
    order: list[Group] = []
    placed: set[int] = set()
    to_go: dict[int, int] = {}
    queue = [(0, 0, start)]
    while queue:
        for group in members[heappop(queue)[2]]:
            if group[1][0] not in placed:
                placed.add(group[1][0])
                order.append(group)
                for fact in group[0]:
                    to_go[fact] = count = (to_go.get(fact) or len(members[fact])) - 1
                    if count:
                        heappush(queue, (count, len(order), fact))
    return order


def _cost(order: list[Group]) -> int:
    last = {fact: place for place, (facts, _) in enumerate(order) for fact in facts}
    begun: set[int] = set()
    cost = 0
    for place, (facts, _) in enumerate(order):
        for fact in facts:
            if last[fact] == place:
                begun.discard(fact)
            else:
                begun.add(fact)
        cost += 1 << len(begun)
    return cost
