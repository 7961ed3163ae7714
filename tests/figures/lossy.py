"""Four bots play on a server over real TCP, through a link between two network namespaces that delays and loses packets.

Run it with tests/figures/lossy-link, which gives it the first namespace. It prints a row for docs/figures.md.
"""

import argparse
import fcntl
import heapq
import json
import os
import random
import re
import select
import struct
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path

from figures.table import Table
from figures.workspace import Failed, Workspace

SERVER, GUESTS = "192.0.2.1", "192.0.2.2"
SEATS = 4
# From Linux's if_tun.h.
TUNSETIFF, IFF_TUN, IFF_NO_PI = 0x400454CA, 0x0001, 0x1000


def open_tunnel(name: str) -> int:
    """Makes a network interface, and returns the file through which its packets come and go."""
    tunnel = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tunnel, TUNSETIFF, struct.pack("16sH", name.encode(), IFF_TUN | IFF_NO_PI))
    return tunnel


def carry(source: int, target: int, round_trip_ms: int, loss_percent: int, seed: int) -> None:
    """As on the simulated link, a packet takes half the round trip, give or take a third of that."""
    luck = random.Random(seed)
    in_flight: list[tuple[float, bytes]] = []
    while True:
        wait = max(0.0, in_flight[0][0] - time.monotonic()) if in_flight else None
        try:
            if select.select([source], [], [], wait)[0]:
                packet = os.read(source, 2048)
                if luck.random() * 100 >= loss_percent:
                    delay = round_trip_ms / 2000 * luck.uniform(2 / 3, 4 / 3)
                    heapq.heappush(in_flight, (time.monotonic() + delay, packet))
            while in_flight and in_flight[0][0] <= time.monotonic():
                os.write(target, heapq.heappop(in_flight)[1])
        except OSError:
            # The guests' namespace has gone, and its interface with it.
            return


def play(workspace: Workspace, round_trip_ms: int, loss_percent: int, rounds: int) -> list[str]:
    """Returns each guest's log."""
    server = workspace.game.with_name("powderkeg-server")
    with ExitStack() as stack:
        holder = stack.enter_context(workspace.start("unshare", "--net", "sh", "-c", "echo && exec sleep 3600"))
        assert holder.stdout
        holder.stdout.readline()
        beyond = ("nsenter", "--target", str(holder.pid), "--net")
        near, far = open_tunnel("near"), open_tunnel("far")
        workspace.run("ip", "link", "set", "far", "netns", holder.pid)
        for prefix, name, address in [((), "near", SERVER), (beyond, "far", GUESTS)]:
            workspace.run(*prefix, "ip", "address", "add", f"{address}/24", "dev", name)
            workspace.run(*prefix, "ip", "link", "set", name, "up")
        for seed, ends in enumerate([(near, far), (far, near)]):
            threading.Thread(target=carry, args=(*ends, round_trip_ms, loss_percent, seed), daemon=True).start()

        stack.enter_context(workspace.start(server, "--bind", SERVER, "--data", "data", "--drain-seconds", "0"))
        room = json.dumps({"mode": "battle", "preset": "party", "players": SEATS, "bots": 0, "rounds": rounds})
        retries = ("--retry", "9", "--retry-connrefused", "--retry-delay", "1", "--noproxy", "*")
        link = workspace.run(*beyond, "curl", "-sS", *retries, f"{SERVER}:7462/api/rooms", "-d", room).json()["link"]
        join = (*beyond, workspace.game, "join", link, "--headless", "--autoplay", "--name")
        guests = [stack.enter_context(workspace.start(*join, f"Guest {seat}")) for seat in range(SEATS)]
        return [guest.communicate(timeout=1800)[1] for guest in guests]


def total(logs: list[str], field: str) -> int:
    found = [re.search(rf"corrections.* {field}=(\d+)", log) for log in logs]
    if not all(found):
        raise Failed("a guest did not finish its match:\n" + "\n".join(logs))
    return sum(int(it[1]) for it in found if it)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tests/figures/lossy-link", description=__doc__)
    parser.add_argument("--round-trip", type=int, default=120, metavar="MS")
    parser.add_argument("--loss", type=int, default=2, metavar="PERCENT")
    parser.add_argument("--rounds", type=int, default=3, help="how many rounds win the match")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="powderkeg-figures-") as folder:
        logs = play(Workspace(Path(folder)), arguments.round_trip, arguments.loss, arguments.rounds)
    frames = total(logs, "frames_in")
    measured = [frames / 3600, total(logs, "count") * 3600 / frames, total(logs, "ticks_guessed") / frames]
    header = ["Round trip, ms", "Loss, %", "Minutes alive", "Corrections a minute", "Ticks guessed"]
    print(Table(header, [[arguments.round_trip, arguments.loss, *measured]]))


if __name__ == "__main__":
    main()
