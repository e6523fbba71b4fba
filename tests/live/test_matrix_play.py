"""Playing on Matrix, as people do."""

import random

import pytest
from people import legal_moves
from servers import wait_until


@pytest.mark.parametrize(("game", "encrypted"), [("gounki", False), ("byte", True), ("brazilian", True)])
def test_a_whole_game(club, game, encrypted):
    ann, bob = club.ann, club.bob
    room = club.room(encrypted=encrypted)
    pill = f'!challenge {game} <a href="https://matrix.to/#/{bob.id}">white</a> white'
    html = {"format": "org.matrix.custom.html", "formatted_body": pill}
    challenge = ann.ask(room, f"!challenge {game} white white", "challenges you", **html)
    bob.react(room, challenge, "👍🏽")
    board = ann.hears(room, "your move")
    moves = []
    rng = random.Random(7)
    while legal := legal_moves(game, moves):
        player = (ann, bob)[len(moves) % 2]
        moves.append(rng.choice(legal))
        if legal == ["pass"]:
            continue
        assert board["content"]["m.mentions"] == {"user_ids": [player.id]}
        assert ("file" in board["content"]) == encrypted and board["content"]["filename"].endswith(".png")
        assert player.picture(board).format == "PNG"
        before = len(ann.from_bot(room))
        if len(moves) % 3:
            player.reply(room, board, moves[-1])
        else:
            player.say(room, f"!move {moves[-1]}")
        board = ann.hears(room, f"played {moves[-1]}.", before)
        assert len(ann.from_bot(room)) == before + 1, "a turn is one event"
    assert "wins" in board["content"]["body"] and "Ratings" in board["content"]["body"]
    assert club.bot.moves() == " ".join(moves)
    assert ann.download(ann.ask(room, "!export", "Here is")).startswith(b"[Event ")


def test_a_turn_notifies_the_player_to_move(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    club.start_game(room, "atoms")
    ann.hears(room, "your move")

    def counts():
        return [(user.unread[room].notification_count, user.unread[room].highlight_count) for user in (ann, bob)]

    ann.sync()
    bob.sync()
    (_, ann_highlights), (notifications, highlights) = counts()
    ann.say(room, "!move d4")
    for user in (ann, bob):
        user.hears(room, "played d4")
        user.sync()
    assert counts()[1] == (notifications + 2, highlights + 1), "the move, and the turn that names Bob"
    assert counts()[0][1] <= ann_highlights


def test_only_what_is_meant_for_the_bot_is_answered(club):
    ann, bob = club.ann, club.bob
    room = ann.create_room(bob.id)
    bob.join(room)
    ann.say(room, "!challenge byte")
    ann.call("POST", f"/rooms/{room}/invite", {"user_id": club.bot.user})
    assert len(ann.hears(room, "!help")["content"]["body"].splitlines()) == 3
    board = club.start_game(room, "atoms")
    ann.hears(room, "your move")
    chat = ann.say(room, "hello")
    for text in ("!weather Paris", "!movie", "d4", "!"):
        ann.say(room, text)
    ann.reply(room, board, "nice board")
    ann.say(room, "!move d4", msgtype="m.notice")
    edit = {"m.new_content": {"msgtype": "m.text", "body": "!move d4"}}
    ann.say(room, "!move d4", **edit, **{"m.relates_to": {"rel_type": "m.replace", "event_id": chat}})
    answer = ann.ask(room, f"{club.bot.user}: moves", "64 moves")
    assert len(ann.from_bot(room)) == 4 and club.bot.moves() == "" and ann.picture(answer)


def test_refusals_are_notices_in_the_thread_and_names_stay_text(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    board = club.start_game(room, "atoms")
    thread = {"m.relates_to": {"rel_type": "m.thread", "event_id": board["event_id"]}}
    refusal = ann.ask(room, "!move <b>@room</b>", "can't read", **thread)["content"]
    assert refusal["msgtype"] == "m.notice" and refusal["m.mentions"] == {"user_ids": []}
    assert refusal["m.relates_to"]["event_id"] == board["event_id"]
    assert "@room" not in refusal["body"] and "&lt;b&gt;" in refusal["formatted_body"]
    ann.ask(room, "!move d4", "played d4")
    bob.reply(room, board, "d5")
    bob.hears(room, "earlier turn")
    bob.react(room, ann.ask(room, "!draw", "offers a draw"), "👎")
    ann.hears(room, "declined the draw")


def test_a_room_upgrade_carries_games_and_ratings(club):
    ann, bob = club.ann, club.bob
    old = club.room(encrypted=True)
    club.start_game(old, "atoms")
    bob.ask(old, "!resign", "Ratings")
    club.start_game(old, "atoms")
    club.bot.kill()
    ann.say(old, "!move d4")
    new = ann.call("POST", f"/rooms/{old}/upgrade", {"new_version": "12"})["replacement_room"]
    for user in (bob.id, club.bot.user):
        ann.call("POST", f"/rooms/{new}/invite", {"user_id": user})
    bob.join(new)
    club.bot.start()
    bob.hears(new, "goes on here")
    bob.ask(new, "!move d5", "played d5")
    assert "1662" in ann.ask(new, "!leaderboard atoms", "Ann")["content"]["body"]


def test_it_joins_only_whom_it_may_and_leaves_when_alone(unstarted):
    ann, bob = unstarted.ann, unstarted.bob
    bot = unstarted.bot
    bot.configure(access_token=unstarted.account["access_token"], invited_by=[ann.id])
    bot.start()
    refused = bob.create_room(bot.user)
    room = ann.create_room(bot.user, encrypted=True)
    ann.hears(room, "!help")
    ann.ask(room, "!rules byte", "Steere")
    wait_until(
        "a refusal",
        lambda: bob.call("GET", f"/rooms/{refused}/state/m.room.member/{bot.user}")["membership"] == "leave",
    )
    ann.call("POST", f"/rooms/{room}/leave", {})
    token = unstarted.account["access_token"]
    wait_until(
        "it to leave", lambda: not unstarted.synapse.call("GET", "/v3/joined_rooms", token=token)["joined_rooms"]
    )


def test_practice_in_a_private_room_with_a_replay(club):
    ann = club.ann
    room = ann.create_room(club.bot.user, encrypted=True)
    ann.hears(room, "!help")
    ann.reply(room, ann.ask(room, "!practice chess 1", "your move"), "nf3")
    assert "Sixtyfour 1/8 played" in ann.hears(room, "played Nf3")["content"]["body"]
    ann.ask(room, "!resign", "!replay 1")
    assert ann.picture(ann.ask(room, "!replay", "2 moves")).n_frames == 3
