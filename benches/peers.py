"""A chess turn's picture beside two Python ways of drawing one, and the memory of an idle discord.py client."""

import io
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import cairosvg
import chess
import chess.svg
from PIL import Image

SIZE, SQUARE, CORNER = (704, 910), 80, (40, 174)
# python-chess draws a square: this one has as many pixels as ours.
SIDE = 800
IDLE_CLIENT = """
import asyncio, discord
async def main():
    async with discord.Client(intents=discord.Intents.default()):
        print(next(line for line in open("/proc/self/status") if line.startswith("VmRSS")).split()[1])
asyncio.run(main())
"""

Drawer = Callable[[chess.Board], bytes]


def rasterised(svg: str) -> bytes:
    return bytes(cairosvg.svg2png(bytestring=svg.encode()))


def with_cairo(board: chess.Board) -> bytes:
    return rasterised(chess.svg.board(board, lastmove=board.peek(), size=SIDE))


def corner_of(square: chess.Square) -> tuple[int, int]:
    return CORNER[0] + SQUARE * chess.square_file(square), CORNER[1] + SQUARE * (7 - chess.square_rank(square))


def with_pillow() -> Drawer:
    """The sprites and the empty board are made once, outside the timing."""
    pieces = [chess.Piece.from_symbol(symbol) for symbol in "pnbrqkPNBRQK"]
    sprites = {
        piece: Image.open(io.BytesIO(rasterised(chess.svg.piece(piece, SQUARE)))).convert("RGBA") for piece in pieces
    }
    empty, mark = Image.new("RGB", SIZE, "#262421"), Image.new("RGB", (SQUARE, SQUARE), "#dcc24e")
    for square in chess.SQUARES:
        colour = "#eedab8" if chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES else "#b68a64"
        empty.paste(Image.new("RGB", (SQUARE, SQUARE), colour), corner_of(square))

    def draw(board: chess.Board) -> bytes:
        picture, file = empty.copy(), io.BytesIO()
        for square in (board.peek().from_square, board.peek().to_square):
            picture.paste(mark, corner_of(square))
        for square, piece in board.piece_map().items():
            picture.paste(sprites[piece], corner_of(square), sprites[piece])
        picture.save(file, "PNG")
        return file.getvalue()

    return draw


def medians(draw: Drawer, boards: list[chess.Board]) -> tuple[float, float]:
    """Milliseconds and bytes."""
    times, sizes = [], []
    for board in boards:
        started = time.perf_counter()
        sizes.append(len(draw(board)))
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times), statistics.median(sizes)


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def main(program: str) -> None:
    board, rng = chess.Board(), random.Random(1)
    boards: list[chess.Board] = []
    while len(boards) < 80:
        board.push(rng.choice(sorted(board.legal_moves, key=str)))
        boards.append(board.copy())
    own_time, own_size = map(float, output(program, "lab", "pictures", *map(str, board.move_stack)).split())
    print("| drawn by | median | of ours | size |\n| --- | --- | --- | --- |")
    print(f"| Sixtyfour | {own_time:.2f} ms | 1 | {own_size / 1000:.1f} KB |")
    for name, draw in (("python-chess with CairoSVG", with_cairo), ("Pillow, pasting ready sprites", with_pillow())):
        peer_time, peer_size = medians(draw, boards)
        print(f"| {name} | {peer_time:.1f} ms | {peer_time / own_time:.1f} | {peer_size / 1000:.1f} KB |")
    print(f"An idle discord.py client, not even connected: {int(output(sys.executable, '-c', IDLE_CLIENT)) // 1000} MB")


if __name__ == "__main__":
    main(sys.argv[1])
