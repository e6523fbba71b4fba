"""Engines as child processes that speak UGI or UCI."""

import random
import subprocess

FAIRY = "/usr/games/fairy-stockfish"
STOCKFISH = "/usr/games/stockfish"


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
