"""Playing on Matrix, as people do."""

import itertools
import re
from urllib.parse import unquote

import pytest
from servers import wait_until

SHORT_GAMES = {
    "gounki": "a2-b3 a7-a6 b3-a4 h8-g8 a4-b5 f8-e8 b5-c6 g8*g7,h6 c6-d7 e8-f7 d7-e8 g7-g5 e8-out",
    "byte": "b6-c5 c3-d4 h4-g3 g7-f6 f4-g5 g5-f6 f6-e7 e7-d6 f2-e3 e3-d4 d4-c5 g3-h2 d6-e5 c5-b4 b2-a3 e5-d6 "
    "d2-c3 d6-c7 c3-b4",
}


def number_of(move, message):
    """The number under which a message offers a move, if it does."""
    offered = re.findall(r"(\d+) → (\S+?),?(?:\s|$)", message["content"]["body"])
    return next((number for number, notation in offered if notation == move), None)


@pytest.mark.parametrize(("game", "encrypted"), [("gounki", False), ("byte", True)])
def test_a_whole_game_by_replies_alone(club, game, encrypted):
    ann, bob = club.ann, club.bob
    room = club.room(encrypted=encrypted)
    pill = f'!challenge {game} <a href="https://matrix.to/#/{bob.id}">white</a> white'
    html = {"format": "org.matrix.custom.html", "formatted_body": pill}
    challenge = ann.ask(room, f"!challenge {game} white white", "challenges you", **html)
    bob.react(room, challenge, "👍🏽")
    board = ann.hears(room, "your move")
    assert ann.picture(board).format == "PNG"
    assert ("file" in ann.file_of(board)["content"]) == encrypted

    for player, move in zip(itertools.cycle((ann, bob)), SHORT_GAMES[game].split()):
        assert board["content"]["m.mentions"] == {"user_ids": [player.id]}
        if not number_of(move, board):
            board = player.answer(room, board, move[:2], "Reply with a number")
        board = player.answer(room, board, number_of(move, board), f"played {move}.")
    assert "wins" in board["content"]["body"] and "Ratings" in board["content"]["body"]
    assert club.bot.moves() == SHORT_GAMES[game]
    # The greeting, the challenge, the rules, and the last board's text and picture.
    wait_until("tidying", lambda: len(ann.left_by_bot(room)) == 5, 20)
    assert ann.download(ann.ask(room, "!export", "Here is")).startswith(b"[Event ")


def test_what_is_plainly_meant_for_the_bot_is_done_or_refused(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    ann.ask(room, "!chalenge chess", "Did you mean !challenge?")
    challenge = ann.ask(room, f"hey {club.bot.user}, challenge chess Bob white", "challenges you")
    wait_until("thumbs", lambda: ann.sync(500) or ann.thumbs_under(room, challenge) == ["👍", "👎"])
    board = bob.ask(room, "ok", "your move")

    thread = {"m.relates_to": {"rel_type": "m.thread", "event_id": board["event_id"]}}
    board = ann.ask(room, "e4 🙂", "played e4", **thread)
    refused = bob.reply(room, ann.file_of(board), "e4")
    bob.hears(room, "e4", len(bob.from_bot(room)))
    bob.edit(room, refused, "e5")
    board = bob.hears(room, "played e5")
    # The link must be to the text even once the picture is out.
    bob.file_of(board)
    link = f"https://matrix.to/#/{room}/{board['event_id']}"
    assert link in unquote(ann.ask(room, "!games", "Your games")["content"]["formatted_body"])

    direct = ann.create_room(club.bot.user, is_direct=True)
    ann.hears(direct, "!help")
    ann.ask(direct, "board", "Chess #1")
    ann.ask(direct, "Nf3", "played Nf3")
    assert club.bot.moves() == "e2e4 e7e5 g1f3"


def test_a_turn_notifies_the_player_to_move(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    # A redacted board takes its notification with it.
    ann.ask(room, "!settings tidy off", "tidy")
    club.start_game(room, "atoms")
    ann.file_of(ann.hears(room, "your move"))
    anns_earlier = ann.notifications()
    bobs_earlier = bob.notifications()

    move = ann.say(room, "!move d4")
    turn = bob.hears(room, "played d4")
    text, picture = turn["event_id"], bob.file_of(turn)["event_id"]
    assert bob.notifications() == bobs_earlier | {move: False, text: True, picture: False}
    assert ann.notifications() == anns_earlier | {text: False, picture: False}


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
    ann.edit(room, chat, "hello again")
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
    assert "Sixtyfour (level 1) played" in ann.hears(room, "played Nf3")["content"]["body"]
    ann.ask(room, "!resign", "!replay 1")
    assert ann.picture(ann.ask(room, "!replay", "2 moves")).n_frames == 3
