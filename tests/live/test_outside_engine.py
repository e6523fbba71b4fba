"""A UCI engine for the upper levels, and the built-in search when that fails."""

import json
import os
import shutil
import subprocess

import pytest
from servers import PROGRAM

GREETING = "read line; echo uciok; read line; echo readyok; read line; read line;"
MATE_IN_ONE = 'ann: /import @sixtyfour black level:8 [FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]'


def play(folder, engine, script):
    (folder / "sixtyfour.toml").write_text(f"database = 'club.db'\n[chess]\nengine = '{engine}'\n")
    done = subprocess.run(
        [PROGRAM, "--json"], input=script, cwd=folder, capture_output=True, text=True, check=True, timeout=120
    )
    return [json.loads(line)["text"] for line in done.stdout.splitlines()]


def installed(program):
    """The program's path. Without it the test is skipped, except in CI, where it fails."""
    path = shutil.which(program, path=f"{os.environ['PATH']}:/usr/games")
    if not path:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"{program} is not installed")
    return path


def fake(folder, body):
    """An engine that runs some shell code, and leaves the file `started` behind."""
    path = folder / "engine"
    path.write_text(f"#!/bin/sh\n: >{folder}/started\n{body}\n")
    path.chmod(0o755)
    return path


def test_its_move_is_played_at_the_upper_levels_only(tmp_path):
    engine = fake(tmp_path, f"{GREETING} echo bestmove e1e2")
    upper, lower = play(tmp_path, engine, f"{MATE_IN_ONE}\n{MATE_IN_ONE.replace('level:8', 'level:6')}")
    assert "played Ke2" in upper and "played Ra8#" in lower


@pytest.mark.parametrize(
    "body", ["exec sleep 60", "exit 1", "exec yes", f"{GREETING} exec sleep 60", f"{GREETING} echo bestmove a1h8"]
)
def test_the_built_in_search_takes_over(tmp_path, body):
    # The search also takes over from an engine that cannot run at all, which would prove nothing here.
    installed("sleep")
    installed("yes")
    assert "played Ra8#" in play(tmp_path, fake(tmp_path, body), MATE_IN_ONE)[0]
    assert (tmp_path / "started").exists()


def test_stockfish_reviews_a_game(tmp_path):
    stockfish = installed("stockfish")
    logged = fake(tmp_path, f"tee -a {tmp_path}/orders | {stockfish}")
    review = play(tmp_path, logged, "ann: /import 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#\nann: /review")[1]
    assert "played Nf6, and their chances fell" in review
    assert "go nodes" in (tmp_path / "orders").read_text()


def test_it_is_given_an_imported_positions_halfmove_clock(tmp_path):
    engine = fake(tmp_path, f"tee {tmp_path}/orders | {{ {GREETING} echo bestmove e1e2; }}")
    play(tmp_path, engine, MATE_IN_ONE.replace("0 1", "97 80"))
    assert "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 97 80 moves" in (tmp_path / "orders").read_text()
