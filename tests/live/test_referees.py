"""Random tournaments beside two referees: py4swiss for pairings, and tiebreak-core for tie-breaks."""

import json
import random
import subprocess

import pytest
from py4swiss.engines import DutchEngine
from py4swiss.engines.common import PairingError
from py4swiss.trf import TrfParser
from servers import PROGRAM
from tiebreak_core import GameRecord, PlayerTiebreakData, calculate_strict

RATING = 1500
NO_OPPONENT = -1


class Tournament:
    """One that the console runs. Its players are named by their starting numbers, as `p1`."""

    def __init__(self, folder, terms, entrants):
        self.folder = folder
        self.numbers = range(1, entrants + 1)
        self.forfeits = set()
        self.last_rounds = {}
        arguments = [PROGRAM, "--db", "club.db", "--json"]
        self.console = subprocess.Popen(arguments, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.say(f"org: /tournament create atoms {terms}")
        for number in self.numbers:
            self.say(f"p{number}: /tournament join")
        self.say("org: /tournament start")

    def close(self):
        self.console.communicate()

    def say(self, line):
        print(line, file=self.console.stdin, flush=True)
        answer = json.loads(self.console.stdout.readline())
        assert answer["ok"], answer
        self.state = answer["tournament"]
        return answer["text"]

    def undecided(self):
        return [game for game in self.state["games"] if game["result"] is None]

    def play_round(self, rng):
        playing = self.state["round"]
        while (games := self.undecided()) and self.state["round"] == playing:
            game = rng.choice(games)
            if rng.random() < 0.04:
                self.leave(game[rng.choice(["white", "black"])])
            else:
                self.say(f"org: /admin end {game['id']} result:{rng.choice(['white', 'black', 'draw'])}")

    def leave(self, player):
        self.forfeits |= {game["id"] for game in self.undecided() if player in (game["white"], game["black"])}
        self.last_rounds[number_of(player)] = self.state["round"]
        self.say(f"{player}: /tournament leave")

    def pairs(self):
        return [(number_of(game["white"]), number_of(game["black"])) for game in self.undecided()]

    def referees_pairs(self):
        """The report leaves out the round that is being played, so that is the one which the referee pairs."""
        report = self.folder / "report.trf"
        report.write_text(self.say("org: /tournament export what:trf").split("\n", 1)[1])
        pairings = DutchEngine.generate_pairings(TrfParser.parse(report))
        return [(pairing.white, pairing.black) for pairing in pairings if pairing.black]

    def games_of(self, number):
        for game in self.state["games"]:
            for side, other in (("white", "black"), ("black", "white")):
                if number_of(game[side]) == number:
                    score = {side: 1.0, "draw": 0.5}.get(game["result"], 0.0)
                    forfeit = "forfeit_win" if score else "forfeit_loss"
                    kind = forfeit if game["id"] in self.forfeits else "played"
                    yield GameRecord(number_of(game[other]), RATING, score, side, game["round"], kind)

    def swiss_card(self, number):
        games = {game.round_number: game for game in self.games_of(number)}
        for each in range(1, self.state["round"] + 1):
            has_left = each > self.last_rounds.get(number, each)
            score, kind = (0.0, "requested_bye") if has_left else (1.0, "pairing_bye")
            yield games.get(each, GameRecord(NO_OPPONENT, 0, score, "white", each, kind))

    def round_robin_card(self, number):
        """All are played at once, but the referee wants a round for each."""
        for index, game in enumerate(self.games_of(number), 1):
            game.round_number = index
            yield game

    def check_standings(self, card_of, criterion, mode):
        cards = {number: list(card_of(number)) for number in self.numbers}
        players = {
            number: PlayerTiebreakData(number, RATING, sum(game.score for game in card), card)
            for number, card in cards.items()
        }
        for row in self.state["standings"]:
            player = players[number_of(row["player"])]
            tie_break = calculate_strict(player, players, criterion, len(player.games), "fide-2026", mode)
            assert (row["points"], row["tie_break"]) == (player.points, tie_break), row


def number_of(player):
    return int(player.removeprefix("p"))


@pytest.mark.parametrize("seed", range(12))
def test_swiss(seed, tmp_path):
    rng = random.Random(seed)
    rounds = rng.randint(3, 9)
    swiss = Tournament(tmp_path, f"rounds:{rounds}", rng.randint(rounds + 1, 24))
    while swiss.state["state"] == "running":
        assert swiss.pairs() == swiss.referees_pairs(), f"round {swiss.state['round']}"
        swiss.play_round(rng)
    if swiss.state["round"] < rounds and len(swiss.last_rounds) < len(swiss.numbers) - 1:
        with pytest.raises(PairingError):
            swiss.referees_pairs()
    swiss.check_standings(swiss.swiss_card, "buchholz", "swiss")
    swiss.close()


@pytest.mark.parametrize("seed", range(6))
def test_round_robin(seed, tmp_path):
    rng = random.Random(seed)
    league = Tournament(tmp_path, "round-robin", rng.randint(3, 13))
    league.play_round(rng)
    league.check_standings(league.round_robin_card, "sonneborn_berger", "round_robin")
    league.close()
