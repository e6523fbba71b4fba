"""Tournaments, ladders and vote games on Matrix."""

from servers import wait_until
from test_matrix_days import skip_hours


def test_a_tournament_is_joined_with_a_thumb_and_played_in_a_thread(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    invitation = ann.ask(room, "!tournament create atoms swiss name:<b>@room</b>", "invites you all")
    assert "<b>@room" not in invitation["content"]["formatted_body"]
    assert not invitation["content"]["m.mentions"].get("room")
    ann.answer(room, invitation, "yes", "has 1 player")
    bob.react(room, invitation, "👍")
    ann.hears(room, "has 2 players")

    announcement = ann.ask(room, "!tournament start", "The game begins")
    board = ann.hears(room, "your move")
    assert board["content"]["m.relates_to"]["event_id"] == announcement["event_id"]
    assert set(board["content"]["m.mentions"]["user_ids"]) == {ann.id, bob.id}
    ann.answer(room, board, "d4", "Ann played d4")
    standings = bob.ask(room, "!resign", "🏆")
    assert "m.relates_to" not in standings["content"]
    assert standings["content"]["m.mentions"] == {"user_ids": [ann.id]}
    assert bob.picture(standings).width == 704

    games = bob.ask(room, "!tournament export", "Here is the game")
    assert b"1. d4" in bob.download(games)
    assert bob.download(bob.hears(room, "FIDE report")).startswith(b"012 <b>@room</b>")


def test_a_ladder_is_climbed(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    ann.ask(room, "!ladder join byte", "#1")
    bob.ask(room, "!ladder join byte", "#2")
    bob.ask(room, "!ladder challenge byte", "your move")
    ann.ask(room, "!resign", "Bob climbs to #1")
    ann.ask(room, "!history", "Byte #1")


def test_a_reply_to_a_vote_games_board_is_a_vote(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    board = ann.ask(room, "!vote start chess 1 1h", "for the next move")
    ann.answer(room, board, "e4", "Votes: e4 1.")
    bob.ask(room, "!vote d4", "Votes: e4 1, d4 1.")
    tally = ann.answer(room, board, "d4", "Votes: d4 2.")
    assert ann.picture(tally).width == 704
    skip_hours(club.bot, 2)
    ann.hears(room, "(level 1) played")
    assert wait_until("the moves", lambda: club.bot.sql("SELECT notation FROM moves"))[0] == ("d2d4",)
