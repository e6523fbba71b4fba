"""Move generation in chess's relatives beside Debian's fairy-stockfish: `fairy.py PROGRAM`."""

import random
import sys
import time

from engines import FAIRY, Engine, random_moves

# The games that it has, each with a depth that takes it about a second.
DEPTHS = {"makruk": 5, "xiangqi": 4, "janggi": 4, "shogi": 4}
PERFT_PLIES = (0, 20, 40, 60)


def compare_perft(program: str) -> None:
    print("| game | ours, leaves/s | fairy-stockfish | ratio |\n| --- | --- | --- | --- |")
    for game, depth in DEPTHS.items():
        ours = Engine([program, "engine", game], {})
        theirs = Engine([FAIRY], {"UCI_Variant": game})
        rng = random.Random(1)
        speeds = []
        lines = [random_moves(ours, plies, rng) for plies in PERFT_PLIES]
        for engine, answer_start in ((ours, "nodes"), (theirs, "Nodes searched:")):
            started = time.perf_counter()
            leaves = sum(int(engine.ask_after(line, f"go perft {depth}", answer_start)[0]) for line in lines)
            speeds.append(leaves / (time.perf_counter() - started) / 1e6)
        print(f"| {game} | {speeds[0]:.0f} million | {speeds[1]:.0f} million | {speeds[0] / speeds[1]:.1f} |")


if __name__ == "__main__":
    compare_perft(sys.argv[1])
