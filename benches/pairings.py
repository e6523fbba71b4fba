"""Each round of the largest Swiss, paired by the bot and by py4swiss."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from py4swiss.engines import DutchEngine
from py4swiss.trf import TrfParser

TOURNAMENTS = 3


def pair_with_peer(report: str) -> tuple[list[list[int]], float]:
    """The pairs, and the seconds that they took once the report had been read."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "report.trf")
        file.write_text(report)
        tournament = TrfParser.parse(file)
    started = time.perf_counter()
    pairings = DutchEngine.generate_pairings(tournament)
    return [[pairing.white, pairing.black] for pairing in pairings], time.perf_counter() - started


def compare(program: str, name: str, tournaments: list[list[str]]) -> None:
    """Prints a row of the table. Each tournament is given by its arguments."""
    own_times, peer_times = [], []
    same = 0
    for arguments in tournaments:
        printed = subprocess.check_output([program, "lab", "swiss", *arguments], text=True)
        for paired in map(json.loads, printed.splitlines()):
            pairs, seconds = pair_with_peer(paired["report"])
            own_times.append(paired["seconds"])
            peer_times.append(seconds)
            same += pairs == paired["pairs"]
    print(f"| {name} | {spread(own_times)} | {spread(peer_times)} | {same} of {len(own_times)} |")


def spread(seconds: list[float]) -> str:
    return f"{statistics.median(seconds):.2f} s, {max(seconds):.2f} s"


def main(program: str) -> None:
    print("| results | median and slowest round | with py4swiss | rounds paired alike |")
    print("| --- | --- | --- | --- |")
    compare(program, "random", [[str(seed)] for seed in range(TOURNAMENTS)])
    compare(program, "all drawn", [[]])


if __name__ == "__main__":
    main(sys.argv[1])
