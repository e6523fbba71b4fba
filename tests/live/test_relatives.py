"""Chess's relatives beside Fairy-Stockfish's pyffish, and KIF beside cshogi, on seeded random games."""

import json
import os
import random
import subprocess

import cshogi
import cshogi.KIF
import pyffish
import pytest
from servers import PROGRAM

GAMES = int(os.environ.get("RELATIVES_GAMES", "12"))
SEED = int(os.environ.get("RELATIVES_SEED", "0"))
LONGEST = 240
NOTATIONS = {
    "chaturanga": ["SAN", "LAN"],
    "makruk": ["SAN", "THAI_SAN", "THAI_LAN"],
    "xiangqi": ["SAN", "XIANGQI_WXF"],
    "janggi": ["SAN", "JANGGI"],
    "shogi": ["SAN", "SHOGI_HODGES", "SHOGI_HOSKING"],
}
ENDGAMES = {
    "makruk": ["4k3/3m4/8/2p5/8/2P5/8/R2K2N1 w - - 0 1", "2s1k3/8/8/8/8/1p6/8/RRSK4 b - - 0 1"],
    "xiangqi": [
        "3ak4/4a4/2n1b4/c7r/2p6/6P2/1R7/4B1NC1/4A4/3K1A3 w - - 0 1",
        "5k3/9/1cn6/r8/9/9/6R2/C5N2/9/3K5 w - - 0 1",
    ],
}


class Engine:
    def __init__(self, game):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen([PROGRAM, "engine", game], text=True, **pipes)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def ask(self, start, moves):
        """The result, the legal moves and the position."""
        questions = "query result\nquery moves\nquery position"
        print(f"position fen {start} moves {' '.join(moves)}\n{questions}", file=self.process.stdin, flush=True)
        result, legal, position = (self.process.stdout.readline().split()[1:] for _ in range(3))
        return result[0], sorted(legal), " ".join(position)


def their_moves(game, position):
    """Fairy-Stockfish lists a mate by a pawn drop, and scores it as a loss."""

    def mates(move):
        return pyffish.gives_check(game, position, [move]) and not pyffish.legal_moves(game, position, [move])

    moves = pyffish.legal_moves(game, position, [])
    return sorted(move for move in moves if not (move.startswith("P@") and mates(move)))


def their_result(game, start, moves):
    is_over, score = pyffish.is_immediate_game_end(game, start, moves)
    if not is_over and not pyffish.legal_moves(game, start, moves):
        is_over, score = True, pyffish.game_result(game, start, moves)
    if not is_over:
        is_over, score = pyffish.is_optional_game_end(game, start, moves)
    if not is_over:
        is_dead = game != "janggi" and all(pyffish.has_insufficient_material(game, start, moves))
        return "draw" if is_dead else "none"
    is_first_to_move = (start.split()[1] == "w") == (len(moves) % 2 == 0)
    return "draw" if score == 0 else "p1win" if (score > 0) == is_first_to_move else "p2win"


def way_back(move):
    middle = max(index for index, letter in enumerate(move) if letter.isalpha())
    return move[middle:] + move[:middle]


def play(engine, game, start, rng, restlessness):
    """A random game, checked at each ply. A restless player often moves back, which brings repetitions."""
    moves = []
    theirs = start
    while len(moves) < LONGEST:
        result, legal, position = engine.ask(start, moves)
        if result != "none":
            break
        assert legal == their_moves(game, theirs), theirs
        if game != "shogi":
            assert position.split()[:4] == theirs.split()[:4]
        back = way_back(moves[-2]) if len(moves) > 1 else None
        moves.append(back if back in legal and rng.random() < restlessness else rng.choice(legal))
        theirs = pyffish.get_fen(game, theirs, moves[-1:])
    assert engine.ask(start, moves)[0] == their_result(game, start, moves), (start, moves)
    assert their_result(game, start, moves[:-1]) == "none", (start, moves)
    return moves


def console(lines, folder):
    arguments = [PROGRAM, "--db", "club.db", "--json"]
    run = subprocess.run(arguments, input="\n".join(lines), cwd=folder, capture_output=True, text=True, check=True)
    said = [json.loads(line) for line in run.stdout.splitlines()]
    assert all(line["ok"] for line in said), [line["text"] for line in said if not line["ok"]]
    return said


@pytest.mark.parametrize("game", NOTATIONS)
def test_moves_and_endings_agree(game):
    rng = random.Random(SEED)
    starts = [pyffish.start_fen(game), *ENDGAMES.get(game, [])]
    with Engine(game) as engine:
        for number in range(GAMES):
            play(engine, game, starts[number % len(starts)], rng, restlessness=rng.choice([0, 0.8]))


@pytest.mark.parametrize("game", NOTATIONS)
def test_their_notations_are_read(game, tmp_path):
    rng = random.Random(SEED + 1)
    start = pyffish.start_fen(game)
    with Engine(game) as engine:
        for _ in range(GAMES // 6):
            moves = play(engine, game, start, rng, restlessness=0)
            _, _, position = engine.ask(start, moves)
            for name in NOTATIONS[game]:
                written = pyffish.get_san_moves(game, start, moves, False, getattr(pyffish, f"NOTATION_{name}"))
                [answer] = console([f'ann: /import [Variant "{game}"] 1. {" ".join(written)}'], tmp_path)
                assert answer["game"]["position"] == position, name


def test_kif_is_read_by_cshogi(tmp_path):
    rng = random.Random(SEED + 2)
    for _ in range(GAMES // 4):
        board = cshogi.Board()
        moves = []
        while len(moves) < LONGEST and not board.is_game_over():
            moves.append(cshogi.move_to_usi(rng.choice(list(board.legal_moves))))
            board.push_usi(moves[-1])
        _, exported = console([f"ann: /import shogi 1. {' '.join(moves)}", "ann: /export"], tmp_path)
        read = cshogi.KIF.Parser.parse_str(exported["text"].split("\n", 1)[1])
        assert [cshogi.move_to_usi(move) for move in read.moves] == moves
