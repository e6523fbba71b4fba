"""Chess and draughts beside python-chess and pydraughts: 200 seeded random games of each."""

import io
import json
import random
import subprocess

import chess
import chess.pgn
import draughts
import pytest
from draughts.PDN import PDNReader
from servers import PROGRAM

GAMES = 200
RESULTS = {"1-0": "p1win", "0-1": "p2win", "1/2-1/2": "draw"}


def run(arguments, script, folder):
    return subprocess.run(
        [PROGRAM, *arguments], input=script, cwd=folder, capture_output=True, text=True, check=True
    ).stdout


def compare(game, records, folder):
    """A record has each ply's position, legal moves and move, and the result. Returns the games as exported."""
    script = []
    expected = []
    for plies, result in records:
        moves = [move for _, _, move in plies]
        for position, legal, _ in plies:
            script += [f"position fen {position}", "query moves"]
            expected.append(sorted(legal))
        for count in range(max(len(moves) - 12, 0), len(moves) + 1):
            script += [f"position startpos moves {' '.join(moves[:count])}", "query result"]
            expected.append([result if count == len(moves) else "none"])
    answers = [sorted(line.split()[1:]) for line in run(["engine", game], "\n".join(script), folder).splitlines()]
    for answer, wanted, question in zip(answers, expected, script[::2], strict=True):
        assert answer == wanted, question

    lines = [f"ann: /import {game} 1. {' '.join(move for *_, move in plies)}\nann: /export" for plies, _ in records]
    exported = exports(lines, folder)
    (folder / "all.pgn").write_text("\n".join(exported))
    assert picked_from("all.pgn", len(exported), folder) == [without_event(text) for text in exported]
    return exported


def exports(lines, folder):
    """Each line imports a game and exports it."""
    said = [json.loads(line) for line in run(["--db", "club.db", "--json"], "\n".join(lines), folder).splitlines()]
    assert all(line["ok"] for line in said), [line["text"] for line in said if not line["ok"]]
    return [line["text"].split("\n", 1)[1] for line in said[1::2]]


def without_event(text):
    """The event holds the game's id, and the date is that of the import."""
    return "\n".join(line for line in text.splitlines() if not line.startswith(("[Event", "[Date")))


def picked_from(file, count, folder):
    lines = [f"ann: /import {file} number:{number + 1}\nann: /export" for number in range(count)]
    return [without_event(text) for text in exports(lines, folder)]


def chess_result(board):
    # FIDE lets a player claim these two draws, and the bot claims them at once. A mate comes first.
    if not board.is_checkmate() and (board.is_repetition() or board.is_fifty_moves()):
        return "1/2-1/2"
    return board.result()


def test_chess(tmp_path):
    records = []
    boards = []
    for seed in range(GAMES):
        board = chess.Board()
        rng = random.Random(seed)
        plies = []
        while chess_result(board) == "*":
            legal = sorted(move.uci() for move in board.legal_moves)
            plies.append((board.fen(), legal, rng.choice(legal)))
            board.push_uci(plies[-1][2])
        records.append((plies, RESULTS[chess_result(board)]))
        boards.append(board)
    for text, board in zip(compare("chess", records, tmp_path), boards, strict=True):
        game = chess.pgn.read_game(io.StringIO(text))
        assert not game.errors and list(game.mainline_moves()) == board.move_stack
        assert game.headers["Result"] == chess_result(board)
        assert text.split("\n\n")[1].split()[:-1] == chess.Board().variation_san(board.move_stack).split()


def test_annotated_chess_from_any_position(tmp_path):
    games = []
    for seed in range(40):
        rng = random.Random(seed)
        board = chess.Board()
        for _ in range(seed):
            board.push(rng.choice(list(board.legal_moves)))
        node = game = chess.pgn.Game.from_board(chess.Board(board.fen()))
        while node.ply() < seed + 30 and (legal := list(node.board().legal_moves)):
            main = node.add_variation(rng.choice(legal), comment=rng.choice(["", "1-0 :) ;", "[%clk 0:01:00]"]))
            node.add_variation(rng.choice(legal), comment="(not 1. e4", nags=[rng.randrange(1, 20)])
            node = main
        games.append(game)
    (tmp_path / "notes.pgn").write_text("\n\n".join(map(str, games)))
    for text, game in zip(picked_from("notes.pgn", len(games), tmp_path), games, strict=True):
        read = chess.pgn.read_game(io.StringIO(text))
        assert not read.errors and read.end().board().fen() == game.end().board().fen()


def coordinates(number):
    rank, index = divmod(number - 1, 4)
    return f"{'abcdefgh'[2 * index + rank % 2]}{rank + 1}"


def spelt(game, board):
    """Each legal move by its notation. Of routes with the same ends and captures, the one that sorts first."""
    routes = {}
    for move in board.legal_moves():
        steps = [coordinates(step) for step in move.steps_move] if game == "brazilian" else move.steps_move
        routes.setdefault((steps[0], steps[-1], frozenset(move.captures)), []).append((steps, move))
    firsts = [min(found, key=lambda route: route[0]) for found in routes.values()]
    return {("x" if move.has_captures else "-").join(map(str, steps)): move for steps, move in firsts}


def forces(fen):
    sides = [[piece for piece in side[1:].split(",") if piece] for side in fen.split(":")[1:]]
    return sorted(sides, key=len), [sum(piece.startswith("K") for piece in side) for side in sides]


def endgame_is_overdue(game, fens):
    """The rule books' limits on endgames, where pydraughts differs from them.

    On 100 squares it starts the 16 and the 5 moves against a lone king again whenever a man moves or a piece is
    taken; the FMJD counts them from when that endgame arose. On 64 squares it counts pieces for each side and not in
    all, counts from the last capture and not from the last change of forces, and has no limit for king against king.
    """

    def lasted(plies, holds):
        return len(fens) > plies and all(
            min(kings) > 0 and holds(*sides, kings) for sides, kings in map(forces, fens[-plies - 1 :])
        )

    if game == "polish":
        return any(
            lasted(plies, lambda few, many, _, most=most: len(few) == 1 and len(many) <= most)
            for plies, most in ((32, 3), (10, 2))
        )
    sides, kings_now = forces(fens[-1])
    count = sum(map(len, sides))
    diagonal = {f"{file}{rank + 1}" for rank, file in enumerate("abcdefgh")}

    def holds_diagonal(few, many, _):
        return (
            len(few) == 1
            and len(many) <= 3
            and few[0][1:] in diagonal
            and not diagonal & {piece[-2:] for piece in many}
        )

    def is_unchanged(few, many, kings):
        return len(few) + len(many) == count and kings == kings_now

    limit = 10 if count <= 3 else 60 if count <= 5 else 120 if count <= 7 else len(fens)
    return lasted(limit, is_unchanged) or lasted(10, holds_diagonal)


def draughts_result(game, board, fens):
    winner = board.winner()
    if winner:
        return "p1win" if (winner == draughts.WHITE) == (game != "english") else "p2win"
    if game == "english":
        return "draw" if winner == 0 else None
    only_kings = board._game.consecutive_noncapture_king_moves >= (50 if game == "polish" else 30)
    return "draw" if only_kings or fens.count(fens[-1]) >= 3 or endgame_is_overdue(game, fens) else None


@pytest.mark.parametrize(
    ("game", "variant"), [("polish", "standard"), ("brazilian", "brazilian"), ("english", "english")]
)
def test_draughts(game, variant, tmp_path):
    records = []
    differing = 0
    for seed in range(GAMES):
        board = draughts.Board(variant)
        rng = random.Random(seed)
        plies = []
        fens = [board.fen]
        while not (result := draughts_result(game, board, fens)):
            legal = spelt(game, board)
            plies.append((board.fen, legal, rng.choice(sorted(legal))))
            board.push(legal[plies[-1][2]])
            fens.append(board.fen)
        differing += not board.is_over()
        records.append((plies, result))
    print(f"{game}: the rule book ends {differing} games earlier than pydraughts")
    assert differing < GAMES / 10
    for text, (plies, result) in zip(compare(game, records, tmp_path), records, strict=True):
        read = PDNReader(pdn_text=text).games[0]
        assert (read.variant, read.moves) == (variant, [move for *_, move in plies])
        assert (RESULTS | {"2-0": "p1win", "0-2": "p2win", "1-1": "draw"})[read.game_ending] == result
