"""Our engine against another program. It prints a row of the tables in docs/engine.md."""

import argparse
import math
import random
from collections.abc import Callable

from engines import FAIRY, STOCKFISH, Engine, random_moves

OPENING_PLIES = 4
Z_95 = 1.96

# Gives the next move after these.
Player = Callable[[list[str]], str]


def searching(engine: Engine, limit: str) -> Player:
    return lambda moves: engine.ask_after(moves, f"go {limit}", "bestmove")[0]


def py_draughts(milliseconds: int) -> Player:
    """Its strongest engine, which plays only Polish draughts."""
    import draughts

    engine = draughts.TurboEngine(depth_limit=None, time_limit=milliseconds / 1000)

    def choose(moves: list[str]) -> str:
        board = draughts.StandardBoard()
        for move in moves:
            board.push_uci(move)
        return str(engine.get_best_move(board))

    return choose


def opponent(name: str, game: str, milliseconds: int) -> Player:
    limit = f"movetime {milliseconds}"
    match name.split(":"):
        case ["stockfish", elo]:
            return searching(Engine([STOCKFISH], {"UCI_LimitStrength": "true", "UCI_Elo": elo}), limit)
        case ["fairy-stockfish", elo]:
            options = {"UCI_Variant": game, "UCI_LimitStrength": "true", "UCI_Elo": elo}
            return searching(Engine([FAIRY], options), limit)
        case ["py-draughts"]:
            return py_draughts(milliseconds)
        case _:
            return searching(Engine([name, "engine", game], {}), limit)


def play(referee: Engine, players: list[Player], opening: list[str]) -> str | None:
    """The result by our rules, or None if a player makes a move that those forbid."""
    moves = list(opening)
    while (result := referee.ask_after(moves, "query result", "response")[0]) == "none":
        legal = referee.ask("query moves", "response")
        move = players[len(moves) % 2](moves)
        if move not in legal:
            return None
        moves.append(move)
    return result


def with_interval(points: list[float]) -> str:
    """Per cent, with Wilson's interval."""
    count = len(points)
    score = sum(points) / count
    weight = Z_95**2 / count
    middle = (score + weight / 2) / (1 + weight)
    half = math.sqrt(weight * score * (1 - score) + weight**2 / 4) / (1 + weight)
    return f"{100 * score:.1f} ({100 * (middle - half):.0f}–{100 * (middle + half):.0f})"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("game")
    parser.add_argument("opponent", help="stockfish:ELO, fairy-stockfish:ELO, py-draughts, or another build of ours")
    parser.add_argument("milliseconds", type=int, help="for each move")
    parser.add_argument("games", type=int)
    parser.add_argument("--level", type=int, help="our engine plays at this level, whatever the time")
    parser.add_argument("--seed", type=int, default=1, help="for the openings")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    referee = Engine([arguments.program, "engine", arguments.game], {})
    limit = f"level {arguments.level}" if arguments.level else f"movetime {arguments.milliseconds}"
    ours = searching(referee, limit)
    theirs = opponent(arguments.opponent, arguments.game, arguments.milliseconds)
    rng = random.Random(arguments.seed)
    pairs: list[list[float]] = []
    for _ in range(arguments.games // 2):
        opening = random_moves(referee, OPENING_PLIES, rng)
        pair: list[float] = []
        for our_win, players in (("p1win", [ours, theirs]), ("p2win", [theirs, ours])):
            if result := play(referee, players, opening):
                pair.append(0.5 if result == "draw" else float(result == our_win))
        pairs.append(pair)
    points = [point for pair in pairs for point in pair]
    tally = f"+{points.count(1)} ={points.count(0.5)} −{points.count(0)}"
    void = arguments.games - len(points)
    print(f"| {arguments.game} | {limit} | {arguments.opponent} | {with_interval(points)}: {tally} | {void} void |")
    points_by_opening = [sum(pair) for pair in pairs]
    print(f"Openings won twice: {points_by_opening.count(2)}. Lost twice: {points_by_opening.count(0)}.")


if __name__ == "__main__":
    main()
