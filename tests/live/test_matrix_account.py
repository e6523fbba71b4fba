"""What a homeserver may do to the bot's account."""

import time

from servers import wait_until


def test_over_an_upload_quota_a_turn_goes_as_text(proxy, club):
    room = club.room()
    quota = {"errcode": "M_USER_LIMIT_EXCEEDED", "error": "Quota", "info_uri": f"{proxy.url}/quota"}
    proxy.refusals["/upload"] = 403, quota
    turn = club.start_game(room, "chess")["content"]
    assert turn["msgtype"] == "m.text" and "<pre><code>  8  r   n   b" in turn["formatted_body"]
    proxy.refusals.clear()
    assert club.ann.picture(club.ann.ask(room, "!move e4", "played e4"))


def test_a_suspended_account_keeps_its_games(club):
    ann = club.ann
    room = club.room()
    club.start_game(room, "atoms")
    club.synapse.administer("PUT", f"/v1/suspend/{club.bot.user}", {"suspend": True})
    ann.say(room, "!move d4")
    wait_until("a complaint", lambda: "has suspended" in club.bot.log())
    club.synapse.administer("PUT", f"/v1/suspend/{club.bot.user}", {"suspend": False})
    assert "Move by" in ann.hears(room, "played d4")["content"]["body"]


def test_a_room_that_takes_the_right_to_post_away_is_lost(club):
    ann = club.ann
    room = club.room()
    club.start_game(room, "atoms")
    levels = ann.call("GET", f"/rooms/{room}/state/m.room.power_levels")
    ann.call("PUT", f"/rooms/{room}/state/m.room.power_levels", levels | {"events_default": 50})
    ann.say(room, "!move d4")
    wait_until("the hold", lambda: club.bot.sql("SELECT hold FROM games") == [('"lost"',)])


def test_a_locked_account_keeps_trying_even_at_a_start(club):
    room = club.room(encrypted=True)
    before = club.devices()
    club.bot.kill()
    club.synapse.administer("PUT", f"/v2/users/{club.bot.user}", {"locked": True})
    club.bot.launch()
    wait_until("a complaint", lambda: "has locked" in club.bot.log())
    club.synapse.administer("PUT", f"/v2/users/{club.bot.user}", {"locked": False})
    club.start_game(room, "atoms")
    assert club.devices() == before


def test_a_soft_logout_keeps_the_device_and_its_keys(proxy, club):
    ann = club.ann
    room = club.room(encrypted=True)
    club.start_game(room, "atoms")
    before = club.devices()
    club.bot.kill()
    ann.say(room, "!move d4")
    proxy.refusals["/whoami"] = 401, {"errcode": "M_UNKNOWN_TOKEN", "error": "Expired", "soft_logout": True}
    club.bot.start()
    ann.hears(room, "played d4")
    assert proxy.count("/login") == 2 and club.devices() == before


def test_the_address_for_approving_cross_signing_is_shown(proxy, unstarted):
    url = f"{proxy.url}/account?action=org.matrix.cross_signing_reset"
    challenge = {"session": "s", "flows": [{"stages": ["m.oauth"]}], "params": {"m.oauth": {"url": url}}}
    proxy.refusals["/device_signing/upload"] = 401, challenge
    unstarted.bot.start()
    assert url in unstarted.bot.log()
    unstarted.bot.kill()
    proxy.refusals.clear()
    unstarted.bot.start()
    assert list(unstarted.devices().values()) == [True]


def test_a_rate_limited_login_says_so_at_once(proxy, unstarted):
    bot = unstarted.bot
    proxy.refusals["/login"] = 429, {"errcode": "M_LIMIT_EXCEEDED", "error": "Slow down", "retry_after_ms": 600_000}
    assert "wait 600 s: try again then" in bot.check().stdout
    bot.launch()
    wait_until("a complaint", lambda: "wait 600 s" in bot.log())


def test_under_the_default_limit_a_turn_goes_before_another_rooms_answers(limited_club):
    club = limited_club
    ann, bob = club.ann, club.bob
    room = club.room()
    chatter = club.room()
    for user in (ann, bob):
        club.synapse.administer("POST", f"/v1/users/{user.id}/override_ratelimit", {})
    club.start_game(room, "atoms")
    for _ in range(25):
        bob.say(chatter, "!games")
    wait_until("the warning", lambda: "override_ratelimit" in club.bot.log())
    ann.say(room, "!move d4")
    wait_until("the move", club.bot.moves)
    time.sleep(0.5)
    bob.sync()
    answered = len(bob.from_bot(chatter))
    turn = bob.hears(room, "played d4")
    before_turn = [event for event in bob.from_bot(chatter) if event["origin_server_ts"] < turn["origin_server_ts"]]
    assert len(before_turn) <= answered < 20

    # As the warning advises.
    club.synapse.administer("POST", f"/v1/users/{club.bot.user}/override_ratelimit", {})
    bob.hears(chatter, "Your games", after=25)
