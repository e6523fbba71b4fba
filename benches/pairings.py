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


def main(program: str) -> None:
    own_times, peer_times = [], []
    same = 0
    for seed in range(TOURNAMENTS):
        printed = subprocess.check_output([program, "lab", "swiss", str(seed)], text=True)
        for paired in map(json.loads, printed.splitlines()):
            pairs, seconds = pair_with_peer(paired["report"])
            own_times.append(paired["seconds"])
            peer_times.append(seconds)
            same += pairs == paired["pairs"]
    print("| paired by | median round | slowest round |\n| --- | --- | --- |")
    for name, times in (("Sixtyfour", own_times), ("py4swiss", peer_times)):
        print(f"| {name} | {1000 * statistics.median(times):.0f} ms | {1000 * max(times):.0f} ms |")
    print(f"The same boards in the same order in {same} of {len(own_times)} rounds.")


if __name__ == "__main__":
    main(sys.argv[1])
