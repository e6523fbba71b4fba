"""The fixtures: a homeserver, and a bot with two friends on it."""

import itertools

import pytest
from people import User
from proxy import Proxy
from servers import PASSWORD, Bot, Synapse

NUMBERS = itertools.count(1)


class Club:
    """A bot and two friends of its own, on a homeserver that tests may share."""

    def __init__(self, synapse, folder):
        self.synapse = synapse
        number = next(NUMBERS)
        self.account = synapse.register(f"sixtyfour{number}")
        self.bot = Bot(folder, synapse.url, self.account["user_id"])
        self.ann, self.bob = (User(synapse, folder, f"{name}{number}", self.bot) for name in ("ann", "bob"))
        for user, name in ((self.ann, "Ann"), (self.bob, "Bob")):
            user.call("PUT", f"/profile/{user.id}/displayname", {"displayname": name})

    def room(self, **options):
        room = self.ann.create_room(self.bob.id, **options)
        self.bob.join(room)
        self.ann.call("POST", f"/rooms/{room}/invite", {"user_id": self.bot.user})
        for user in (self.ann, self.bob):
            user.hears(room, "!help")
        return room

    def start_game(self, room, game, terms=""):
        """Ann has White. Returns the first board."""
        self.ann.ask(room, f"!challenge {game} Bob white {terms}", "challenges you")
        return self.bob.ask(room, "!accept", "your move")

    def joined_rooms(self):
        return self.synapse.call("GET", "/v3/joined_rooms", token=self.account["access_token"])["joined_rooms"]

    def devices(self):
        """Each of the bot's devices, and whether the account's identity has signed it."""
        user = self.bot.user
        keys = self.ann.call("POST", "/keys/query", {"device_keys": {user: []}})
        (signing_key,) = keys["self_signing_keys"][user]["keys"]
        return {name: signing_key in device["signatures"][user] for name, device in keys["device_keys"][user].items()}

    def close(self):
        self.bot.kill()
        self.ann.close()
        self.bob.close()
        log = self.bot.log()
        print(log)
        assert not any(secret in log for secret in (PASSWORD, "syt_", "panicked"))


@pytest.fixture(scope="session")
def synapse(tmp_path_factory):
    server = Synapse(tmp_path_factory.mktemp("synapse"))
    yield server
    server.stop()


@pytest.fixture
def unstarted(synapse, tmp_path):
    club = Club(synapse, tmp_path)
    yield club
    club.close()


@pytest.fixture
def club(unstarted):
    unstarted.bot.start()
    return unstarted


@pytest.fixture
def proxy(unstarted):
    """Name it before `club`, so that the bot starts behind it."""
    with Proxy(unstarted.synapse) as proxy:
        unstarted.bot.url = proxy.url
        unstarted.bot.configure(password=PASSWORD)
        yield proxy


@pytest.fixture
def limited_club(tmp_path_factory, tmp_path):
    server = Synapse(tmp_path_factory.mktemp("limited"), default_message_limit=True)
    try:
        club = Club(server, tmp_path)
        club.bot.start()
        yield club
        club.close()
    finally:
        server.stop()
