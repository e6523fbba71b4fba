"""Who can read what, what a reply is for, and catching up."""

import io
import json
import threading
import time

import pytest
from servers import wait_until


def test_a_command_in_reply_goes_to_what_it_replies_to_or_nowhere(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    old_board = club.start_game(room, "atoms")
    ann.ask(room, "!resign", "resigned")
    board = club.start_game(room, "atoms")
    ann.reply(room, old_board, "!move d4")
    ann.hears(room, "Game #1 is over")
    ann.reply(room, {"event_id": bob.say(room, "good luck")}, "!move d4")
    ann.hears(room, "can't tell which game")
    ann.reply(room, board, "!move e4")
    ann.hears(room, "played e4")

    withdrawn = ann.ask(room, "!challenge byte", "Byte")
    ann.ask(room, "!cancel 3", "#3")
    ann.ask(room, "!challenge gounki", "Gounki")
    bob.reply(room, withdrawn, "!accept")
    bob.hears(room, "no open challenge #3")
    assert club.bot.moves() == "e4" and club.bot.sql("SELECT count(*) FROM games") == [(2,)]


def state(kind, content):
    return {"initial_state": [{"type": kind, "state_key": "", "content": content}]}


OPEN_ROOMS = {
    "public": {"preset": "public_chat"},
    "restricted": state("m.room.join_rules", {"join_rule": "restricted", "allow": []}),
    "readable": state("m.room.history_visibility", {"history_visibility": "world_readable"}),
}


@pytest.mark.parametrize("kind", OPEN_ROOMS)
def test_an_export_leaves_a_room_of_two_that_is_open_to_strangers(club, kind):
    ann = club.ann
    group = ann.create_room(club.bot.user)
    room = ann.create_room(club.bot.user, is_direct=True, **OPEN_ROOMS[kind])
    for place in (group, room):
        ann.hears(place, "!help")
    ann.say(room, "!if d4 then d5")
    ann.ask(room, "!export all", "accept my invitation")
    direct = ann.invitation()
    ann.join(direct)
    assert json.loads(ann.download(ann.hears(direct, "all that I keep")))["user"] == ann.id
    assert set(club.joined_rooms()) == {group, room, direct}
    assert not any("info" in event["content"] for place in (group, room) for event in ann.all_from_bot(place))


def test_the_games_of_an_upgraded_private_room_wait_for_an_invitation(club):
    ann, bob = club.ann, club.bob
    old = club.room()
    club.start_game(old, "atoms")
    new = ann.call("POST", f"/rooms/{old}/upgrade", {"new_version": "12"})["replacement_room"]
    direct = ann.invitation()
    ann.join(direct)
    assert new.lstrip("!") in ann.hears(direct, "Invite me to")["content"]["body"]
    assert club.bot.sql("SELECT deadline FROM games") == [(None,)]
    ann.say(new, "!move d4")
    for user in (bob.id, club.bot.user):
        ann.call("POST", f"/rooms/{new}/invite", {"user_id": user})
    bob.join(new)
    assert "Move by" in bob.hears(new, "played d4")["content"]["body"]


@pytest.mark.parametrize("encrypted", [False, True])
def test_a_move_that_was_edited_during_a_stop_is_played_as_it_now_reads(club, encrypted):
    ann, bob = club.ann, club.bob
    room = club.room(encrypted=encrypted)
    club.start_game(room, "atoms")
    club.bot.kill()
    ann.edit(room, ann.say(room, "!move d4"), "!move e4")
    ann.edit(room, bob.say(room, "!move e5"), "!resign")
    club.bot.start()
    ann.hears(room, "played e5")
    ann.ask(room, "!move e6", "played e6")
    assert club.bot.moves() == "e4 e5 e6"


def test_what_was_said_around_an_invitation_during_a_stop_is_done_or_owned_up_to(club):
    ann = club.ann
    room = club.room()
    club.start_game(room, "atoms")
    club.bot.kill()
    ann.say(room, "!move d4")
    ann.call("POST", f"/rooms/{room}/kick", {"user_id": club.bot.user})
    ann.say(room, "!resign")
    ann.call("POST", f"/rooms/{room}/invite", {"user_id": club.bot.user})
    new = ann.create_room(club.bot.user)
    ann.say(new, "!practice byte")
    club.bot.start()
    ann.hears(room, "played d4")
    ann.hears(room, "I missed some messages")
    ann.hears(new, "your move")
    assert club.bot.sql("SELECT count(*) FROM games WHERE ended_at IS NULL") == [(2,)]


@pytest.mark.parametrize("status", [403, 502])
def test_a_read_that_fails_leaves_no_gap_and_costs_no_time(proxy, club, status):
    ann, bob = club.ann, club.bob
    room = club.room()
    club.start_game(room, "atoms")
    club.bot.kill()
    ann.say(room, "!move d4")
    proxy.refusals["/messages"] = status, {"errcode": "M_UNKNOWN", "error": "Not now"}
    club.bot.start()
    wait_until("a complaint", lambda: "could not be read" in club.bot.log())
    bob.say(room, "!move d5")
    time.sleep(2)
    given_back = club.bot.sql("SELECT given_back FROM clocks")
    wait_until("more time", lambda: club.bot.sql("SELECT given_back FROM clocks") > given_back)
    proxy.refusals.clear()
    bob.hears(room, "played d5")
    assert club.bot.moves() == "d4 d5"


def test_ordinary_chat_is_not_written_to_the_database(club):
    ann = club.ann
    room = club.room()
    club.start_game(room, "atoms")
    time.sleep(1)
    before = club.bot.sql("SELECT * FROM bookmarks")
    for number in range(10):
        ann.say(room, f"chat {number}")
    time.sleep(1)
    assert club.bot.sql("SELECT * FROM bookmarks") == before
    ann.ask(room, "!move d4", "played d4")
    wait_until("a new mark", lambda: club.bot.sql("SELECT * FROM bookmarks") != before)


def test_a_slow_import_holds_up_no_move_and_outlives_a_stop(proxy, club):
    ann, bob = club.ann, club.bob
    room = club.room()
    club.start_game(room, "atoms")
    upload, _ = bob.run(bob.client.upload(io.BytesIO(b"1. e4 e5"), filesize=8))
    proxy.gates["/download/"] = gate = threading.Event()
    bob.send(room, {"msgtype": "m.file", "body": "!import", "filename": "game.pgn", "url": upload.content_uri})
    ann.ask(room, "!move d4", "played d4")
    club.bot.kill()
    gate.set()
    club.bot.start()
    bob.hears(room, "Imported as #2")


def test_a_slow_review_holds_up_no_turn(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    bob.ask(room, "!import 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#", "Imported as #1")
    club.start_game(room, "atoms")
    # The review waits behind Bob's own games.
    for text in ("!practice byte10 8 black", "!practice byte10 8 black", "!review 1"):
        bob.say(room, text)
    ann.say(room, "!move d4")
    turn, review = (ann.hears(room, words) for words in ("played d4", "Better was"))
    assert turn["origin_server_ts"] < review["origin_server_ts"]
