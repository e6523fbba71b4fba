"""Reminders, threads and private talks on Matrix."""

import io

from servers import wait_until


def skip_hours(bot, hours):
    # The time that a turn waits to be posted is given back, so it must be out first.
    wait_until("the turn to be posted", lambda: not bot.sql("SELECT 1 FROM outbox"))
    bot.sql(f"UPDATE clocks SET given_back = given_back - {hours} * 3600")


def test_a_reminder_falls_back_to_the_room_until_there_is_a_private_one(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    for user in (ann, bob):
        user.ask(room, "!settings reminders dm", "by direct message")
    direct = bob.create_room(club.bot.user, encrypted=True, is_direct=True)
    bob.hears(direct, "!help")
    club.start_game(room, "atoms")
    skip_hours(club.bot, 60)
    assert ann.hears(room, "still your move")["content"]["m.mentions"] == {"user_ids": [ann.id]}
    ann.ask(room, "!move d4", "played d4")
    skip_hours(club.bot, 60)
    assert bob.hears(direct, "still your move")["content"]["msgtype"] == "m.text"
    bob.ask(direct, "!move d5", "You played d5")


def test_conditional_moves_go_by_direct_message_which_may_be_refused(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    club.start_game(room, "atoms")
    bob.ask(room, "!if d4 then e5", "did not store it")
    refused = bob.invitation()
    bob.call("POST", f"/rooms/{refused}/leave", {})
    wait_until("it to leave", lambda: club.joined_rooms() == [room])

    bob.sync()
    bob.client.invited_rooms.clear()
    bob.ask(room, "!if", "direct message")
    direct = bob.invitation()
    bob.join(direct)
    bob.hears(direct, "Give your conditional moves here")
    bob.ask(direct, "!if d4 then d5", "if d4 then d5")
    ann.ask(room, "!move d4", "Bob played d5")


def test_a_moderator_gives_each_game_a_thread_whose_old_boards_are_tidied(club):
    ann, bob = club.ann, club.bob
    room = club.room(room_version="12")
    bob.ask(room, "!settings threads on", "Only a moderator")
    ann.ask(room, "!settings threads on", "threads on")
    board = club.start_game(room, "atoms")
    assert board["content"]["m.relates_to"]["event_id"] == ann.hears(room, "challenges you")["event_id"]
    second = ann.ask(room, "!move d4", "Ann played d4")
    bob.ask(room, "!move d5", "played d5")
    wait_until(
        "tidying", lambda: "body" not in ann.call("GET", f"/rooms/{room}/event/{second['event_id']}")["content"], 20
    )


def test_a_game_is_imported_from_an_encrypted_file(club):
    ann = club.ann
    room = club.room(encrypted=True)
    text = '\ufeff[Variant "Atoms"]\r\n\r\n1. d4 d5 *\r\n'.encode("utf-16-le")
    upload, keys = ann.run(ann.client.upload(io.BytesIO(text), encrypt=True, filesize=len(text)))
    file = ann.send(room, {"msgtype": "m.file", "body": "game.pgn", "file": keys | {"url": upload.content_uri}})
    ann.reply(room, {"event_id": file}, "!import")
    assert "played d5" in ann.hears(room, "Imported as #1")["content"]["body"]


def test_a_file_larger_than_it_claims_is_refused(club):
    ann = club.ann
    room = club.room()
    size = (8 << 20) + 1
    upload, _ = ann.run(ann.client.upload(io.BytesIO(b" " * size), filesize=size))
    file = ann.send(room, {"msgtype": "m.file", "body": "game.pgn", "url": upload.content_uri, "info": {"size": 10}})
    ann.reply(room, {"event_id": file}, "!import")
    assert ann.hears(room, "at most 8 MiB")


def test_a_game_is_picked_from_a_file_by_a_reply(club):
    ann = club.ann
    room = club.room()
    text = b"1. e4 e5 *\n1. d4 d5 *\n1. c4 c5 *\n"
    upload, _ = ann.run(ann.client.upload(io.BytesIO(text), filesize=len(text)))
    file = ann.send(room, {"msgtype": "m.file", "body": "games.pgn", "url": upload.content_uri})
    ann.reply(room, {"event_id": file}, "!import")
    ann.reply(room, ann.hears(room, "game 1 of 3"), "3")
    assert "played c5" in ann.hears(room, "game 3 of 3")["content"]["body"]
