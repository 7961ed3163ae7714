"""A bot in plain Python. It digs, collects, bombs at whoever is near, and keeps off fire.

powderkeg play --agent "python3 digger.py"
"""

import json
import sys
from collections import deque
from collections.abc import Iterator
from typing import Any

Tile = tuple[int, int]
Json = dict[str, Any]
# For each tile, the spans of ticks from now in which it kills.
Danger = dict[Tile, list[tuple[float, float]]]

WAYS = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}
WALL, SOFT, SOLID, PICKUPS = "#", "+q", "#+q", "bfzkpnh"
FUSE, FIRE, SLACK = 120, 30, 7


def letter(seen: Json, tile: Tile) -> str:
    x, y = tile
    return str(seen["tiles"][y][x]) if 0 <= y < len(seen["tiles"]) and 0 <= x < len(seen["tiles"][y]) else "#"


def blast(seen: Json, centre: Tile, reach: int, pierces: bool) -> Iterator[Tile]:
    yield centre
    for dx, dy in WAYS.values():
        for steps in range(1, reach + 1):
            tile = (centre[0] + dx * steps, centre[1] + dy * steps)
            yield tile
            if letter(seen, tile) in (WALL if pierces else SOLID):
                break


def foresee(seen: Json, bombs: list[Json]) -> Danger:
    danger: Danger = {tuple(wall["tile"]): [(wall["ticks_left"], 1e9)] for wall in seen["walls"]}
    for fire in seen["explosions"]:
        for x, y in fire["cells"]:
            danger.setdefault((x, y), []).append((0, fire["ticks_left"]))
    waiting: list[list[Any]] = [[bomb["fuse"], tuple(bomb["tile"]), bomb["range"], bomb["pierce"]] for bomb in bombs]
    while waiting:
        waiting.sort()
        fuse, centre, reach, pierces = waiting.pop(0)
        for tile in blast(seen, centre, reach, pierces):
            danger.setdefault(tile, []).append((fuse, fuse + FIRE))
            for other in waiting:
                other[0] = fuse if other[1] == tile else other[0]
    return danger


def refuges(seen: Json, me: Json, bombs: list[Json]) -> Iterator[tuple[Tile, str | None, int]]:
    """Each tile that I can reach alive and stay on, nearest first, with my first step and how many there are."""
    danger, shut = foresee(seen, bombs), {tuple(bomb["tile"]) for bomb in bombs}
    start, stride = (me["tile"][0], me["tile"][1]), 100 / me["speed"]
    queue: deque[tuple[Tile, str | None, int, float]] = deque([(start, None, 0, 0)])
    shut.add(start)
    while queue:
        tile, first, steps, ticks = queue.popleft()
        if all(end < ticks - stride / 2 for _, end in danger.get(tile, [])):
            yield tile, first, steps
        for way, (dx, dy) in WAYS.items():
            x, y = to = (tile[0] + dx, tile[1] + dy)
            at = ticks + stride if first else (abs(x * 100 - me["pos"][0]) + abs(y * 100 - me["pos"][1])) / me["speed"]
            burns = any(
                begin - SLACK < at + stride / 2 and at - stride / 2 < end + 3 for begin, end in danger.get(to, [])
            )
            if to not in shut and letter(seen, to) not in SOLID and not burns:
                shut.add(to)
                queue.append((to, first or way, steps + 1, at))


def answer(seen: Json) -> Json:
    me = seen["players"][seen["seat"]]
    if me["state"] != "alive":
        return {"item": True}
    rivals = [it for it in seen["players"] if it["team"] != me["team"] and it["alive"] and it["tile"]]
    middle = (len(seen["tiles"][0]) // 2, len(seen["tiles"]) // 2)

    def damage(spot: Tile) -> int:
        hit = list(blast(seen, spot, me["blast_range"], me["pierce"]))
        prey = sum(tuple(it["tile"]) in hit and it["state"] == "alive" for it in rivals)
        return 3 * prey + sum(letter(seen, tile) in SOFT for tile in hit)

    def worth(tile: Tile) -> float:
        bubble = any(tuple(it["tile"]) == tile and it["state"] == "trapped" for it in rivals)
        off_middle = abs(tile[0] - middle[0]) + abs(tile[1] - middle[1])
        pull = 3 if seen["time_left"] is not None and seen["time_left"] < 1200 else 0.4
        return 50 * bubble + 12 * (letter(seen, tile) in PICKUPS) + 4 * min(damage(tile), 3) - pull * off_middle

    here, bombs = (me["tile"][0], me["tile"][1]), seen["bombs"]
    if me["active_bombs"] < me["bomb_capacity"] and damage(here):
        mine = {"tile": here, "fuse": FUSE - SLACK, "range": me["blast_range"], "pierce": me["pierce"]}
        for _, way, steps in refuges(seen, me, [*bombs, mine]):
            if steps <= 4:
                return {"direction": way, "bomb": True}
            break
    caution = 8 if here in foresee(seen, bombs) else 1
    best = max(refuges(seen, me, bombs), key=lambda it: worth(it[0]) - caution * it[2], default=None)
    return {"direction": best[1] if best else None}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
