"""Chess's relatives beside Debian's fairy-stockfish: `fairy.py PROGRAM perft`, or `fairy.py PROGRAM ELO GAMES`."""

import math
import random
import subprocess
import sys
import time

FAIRY = "/usr/games/fairy-stockfish"
# The games that it has, each with a depth that takes it about a second.
DEPTHS = {"makruk": 5, "xiangqi": 4, "janggi": 4, "shogi": 4}
PERFT_PLIES = (0, 20, 40, 60)
OPENING_PLIES = 4
MILLISECONDS_A_MOVE = 50
Z_95 = 1.96


class Engine:
    def __init__(self, command: list[str], options: dict[str, str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        settings = "".join(f"setoption name {name} value {value}\n" for name, value in options.items())
        self.ask(f"{settings}isready", "readyok")

    def ask(self, question: str, answer_start: str) -> list[str]:
        """The words of the first line that starts so, past that start."""
        assert self.process.stdin and self.process.stdout
        print(question, file=self.process.stdin, flush=True)
        answer = next(line for line in self.process.stdout if line.startswith(answer_start))
        return str(answer).removeprefix(answer_start).split()

    def ask_after(self, moves: list[str], question: str, answer_start: str) -> list[str]:
        return self.ask(f"position startpos moves {' '.join(moves)}\n{question}", answer_start)


def random_moves(ours: Engine, plies: int, rng: random.Random) -> list[str]:
    moves: list[str] = []
    while len(moves) < plies:
        legal = ours.ask_after(moves, "query moves", "response")
        moves = [*moves, rng.choice(sorted(legal))] if legal else []
    return moves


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


def play(ours: Engine, theirs: Engine, opening: list[str], our_turn: int) -> float | None:
    """Our points by our rules, or None if the other engine plays a move that those forbid."""
    moves = list(opening)
    while (result := ours.ask_after(moves, "query result", "response")[0]) == "none":
        mover = ours if len(moves) % 2 == our_turn else theirs
        move = mover.ask_after(moves, f"go movetime {MILLISECONDS_A_MOVE}", "bestmove")[0]
        if move not in ours.ask_after(moves, "query moves", "response"):
            return None
        moves.append(move)
    return 0.5 if result == "draw" else float(result == f"p{our_turn + 1}win")


def with_interval(points: list[float]) -> str:
    """Per cent, with Wilson's interval."""
    count = len(points)
    score = sum(points) / count
    weight = Z_95**2 / count
    middle = (score + weight / 2) / (1 + weight)
    half = math.sqrt(weight * score * (1 - score) + weight**2 / 4) / (1 + weight)
    return f"{100 * score:.0f} ({100 * (middle - half):.0f}–{100 * (middle + half):.0f})"


def play_matches(program: str, elo: str, games: int) -> None:
    for game in DEPTHS:
        ours = Engine([program, "engine", game], {})
        theirs = Engine([FAIRY], {"UCI_Variant": game, "UCI_LimitStrength": "true", "UCI_Elo": elo})
        rng = random.Random(1)
        openings = [random_moves(ours, OPENING_PLIES, rng) for _ in range(games // 2)]
        results = [play(ours, theirs, opening, our_turn) for opening in openings for our_turn in (0, 1)]
        points = [result for result in results if result is not None]
        tally = f"+{points.count(1)} ={points.count(0.5)} −{points.count(0)}"
        print(f"| {game} | {elo} | {with_interval(points)}: {tally} | {results.count(None)} void |", flush=True)


if __name__ == "__main__":
    if sys.argv[2] == "perft":
        compare_perft(sys.argv[1])
    else:
        play_matches(sys.argv[1], sys.argv[2], int(sys.argv[3]))
