"""Nothing is lost and nothing happens twice, whatever stops."""

import re
import shutil
import time
import uuid

from servers import PASSWORD, TlsListener, free_port, wait_until


def announced(user, room):
    bodies = [event["content"]["body"] for event in user.from_bot(room)]
    return " ".join(move for body in bodies for move in re.findall(r"played (\S+)\.", body))


def test_kill_9_with_moves_and_200_other_messages_meanwhile(club):
    ann, bob = club.ann, club.bob
    room = club.room(encrypted=True)
    ann.ask(room, "!settings tidy off", "tidy off")
    club.start_game(room, "atoms")
    before = club.devices()
    ann.say(room, "!move d1")
    club.bot.kill()
    for index, player in enumerate((bob, ann, bob, ann)):
        player.say(room, f"!move d{index + 2}")
        for number in range(50):
            chat = {"msgtype": "m.text", "body": f"chat {number}"}
            player.run(player.client.room_send(room, "m.room.message", chat, ignore_unverified_devices=True))
    withdrawn = bob.say(room, "!resign")
    bob.call("PUT", f"/rooms/{room}/redact/{withdrawn}/1", {})
    club.bot.configure()
    club.bot.start()
    ann.hears(room, "played d3")
    club.bot.kill()
    club.bot.start()
    bob.ask(room, "!move d6", "played d6")
    assert announced(bob, room) == club.bot.moves() == "d1 d2 d3 d4 d5 d6"
    assert len(bob.from_bot(room)) == 10
    assert club.devices() == before and list(before.values()) == [True]


def test_a_restart_of_synapse(club):
    room = club.room(encrypted=True)
    club.start_game(room, "atoms")
    club.synapse.stop()
    wait_until("a complaint", lambda: "could not be reached" in club.bot.log())
    club.synapse.start()
    club.ann.ask(room, "!move d4", "played d4")


def test_default_rate_limits_delay_turns_but_keep_their_order(limited_club):
    club = limited_club
    room = club.room()
    moves = [f"d{rank}" for rank in range(1, 5)]
    club.ann.ask(room, "!settings tidy off", "tidy off")
    club.start_game(room, "atoms")
    for index, move in enumerate(moves):
        (club.ann, club.bob)[index % 2].say(room, f"!move {move}")
    club.bob.say(room, "!draw")
    club.ann.hears(room, "offers a draw")
    assert announced(club.ann, room) == " ".join(moves)
    assert " 429 " in (club.synapse.folder / "log").read_text()
    assert club.bot.log().count("override_ratelimit") == 1


def test_a_late_key_is_waited_for_and_a_missing_one_is_asked_about(club):
    ann, bob = club.ann, club.bob
    room = club.room(encrypted=True)
    club.start_game(room, "atoms")

    def send_without_key(user, body):
        user.sync()
        olm = user.client.olm
        olm.create_outbound_group_session(room)
        held = list(olm.share_group_session_parallel(room, [club.bot.user], ignore_unverified_devices=True))
        olm.outbound_group_sessions[room].shared = True
        sealed = olm.group_encrypt(room, {"type": "m.room.message", "content": {"msgtype": "m.text", "body": body}})
        user.call("PUT", f"/rooms/{room}/send/m.room.encrypted/{uuid.uuid4()}", sealed)
        return held

    held = send_without_key(ann, "!move d4")
    time.sleep(1)
    assert club.bot.moves() == ""
    for _, keys in held:
        ann.call("PUT", f"/sendToDevice/m.room.encrypted/{uuid.uuid4()}", keys)
    bob.hears(room, "played d4")
    send_without_key(bob, "!move d5")
    bob.hears(room, "send it again")
    assert club.bot.moves() == "d4"


def test_lost_keys_make_a_new_signed_device(club):
    room = club.room(encrypted=True)
    (old,) = club.devices()
    club.bot.kill()
    shutil.rmtree(club.bot.folder / "club.matrix")
    club.bot.start()
    assert [signed for name, signed in club.devices().items() if name != old] == [True]
    club.ann.sync()
    club.ann.client.invalidate_outbound_session(room)
    club.ann.ask(room, "!games", "no games")


def test_a_wrong_password_ends_with_one_sentence(unstarted):
    bot = unstarted.bot
    bot.configure(password="wrong")
    bot.launch()
    assert bot.process.wait(60) == 1
    assert len(bot.log().splitlines()) == 1 and "refused the Matrix user or password" in bot.log()


def test_an_unreachable_homeserver_is_reported_once_and_retried(unstarted):
    bot = unstarted.bot
    bot.configure(homeserver=f"http://127.0.0.1:{free_port()}", password=PASSWORD)
    bot.launch()
    wait_until("a complaint", lambda: "could not be reached" in bot.log())
    time.sleep(3)
    assert bot.process.poll() is None and len(bot.log().splitlines()) == 1


def test_both_platforms_speak_tls_and_one_being_down_stops_no_other(club, tmp_path):
    """The two TLS libraries in one program panic unless each is told which to use."""
    with TlsListener(tmp_path) as listener:
        club.bot.kill()
        config = club.bot.folder / "sixtyfour.toml"
        discord = (
            f"\n[discord]\ntoken = 'x'\napi_url = '{listener.url}'\ngateway_url = 'wss://127.0.0.1:{listener.port}'"
        )
        config.write_text(config.read_text() + discord)
        club.bot.start()
        wait_until("Discord's handshake", lambda: "UnknownIssuer" in club.bot.log())
        club.start_game(club.room(), "byte")

        club.bot.kill()
        club.bot.configure(homeserver=listener.url, password=PASSWORD)
        club.bot.launch({"SSL_CERT_FILE": str(listener.certificate)})
        wait_until("Matrix's handshake", lambda: any(b"/_matrix/" in line for line in listener.requests))


def test_a_room_that_only_claims_to_replace_another_gets_nothing_of_it(club):
    ann, bob = club.ann, club.bob
    room = club.room()
    board = club.start_game(room, "atoms")
    claim = {"predecessor": {"room_id": room, "event_id": board["event_id"]}}
    impostor = bob.create_room(club.bot.user, creation_content=claim, room_version="10")
    bob.hears(impostor, "!help")
    bob.call("POST", f"/rooms/{impostor}/leave", {})
    wait_until("it to leave", lambda: impostor not in club.joined_rooms())
    ann.ask(room, "!move d4", "played d4")


def test_check_tries_the_password_and_its_one_login_serves_from_then_on(proxy, unstarted):
    bot = unstarted.bot
    bot.configure(password="wrong")
    assert "refused the Matrix user or password" in bot.check().stdout
    bot.configure(password=PASSWORD)
    assert [bot.check().returncode for _ in range(3)] == [0, 0, 0]
    bot.start()
    unstarted.start_game(unstarted.room(encrypted=True), "atoms")
    assert proxy.count("/login") == 2 and list(unstarted.devices().values()) == [True]
