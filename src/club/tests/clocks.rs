//! Deadlines, reminders and vacations.

use super::*;

/// Ann is to move, and both have moved.
fn under_way(pace: &str) -> Chat {
    let mut chat = Chat::new();
    chat.run(&format!(
        "ann: challenge atoms @bob white {pace}; bob: accept; ann: move d4; bob: move d5"
    ));
    chat
}

fn reminders(news: &[(Timestamp, Notice)]) -> Vec<String> {
    news.iter()
        .filter(|(_, notice)| matches!(notice.event, Event::Reminder(_)))
        .map(|(at, _)| at.to_string())
        .collect()
}

#[test]
fn one_reminder_comes_and_then_a_missed_deadline_loses() {
    let mut chat = under_way("");
    chat.expect("ann: board", "Move by 2027-01-04 12:00 UTC.");
    assert_eq!(
        reminders(&chat.pass(days(3) - SignedDuration::from_secs(1))),
        ["2027-01-03T18:00:00Z"]
    );
    let ending = chat.wait("1s");
    assert!(
        ending.contains("bob wins: ann ran out of time") && ending.contains("(+162)"),
        "{ending}"
    );
}

#[test]
fn a_no_show_an_idle_game_and_a_challenge_end_unrated() {
    let mut chat = under_way("none");
    chat.run(
        "cat: challenge byte @dan black 10m; dan: accept; dan: move b2-c3; cat: challenge gounki",
    );
    assert!(chat.wait("10m").contains("cat did not make a first move"));
    assert!(chat.wait("7d").contains("Gounki (#3) has expired"));
    assert!(chat.wait("82d").contains("or the game is closed"));
    assert!(chat.wait("1d").contains("closed after 90 days"));
    chat.expect("ann: leaderboard", "Nobody");
}

#[test]
fn downtime_across_a_deadline_is_given_back() {
    let mut chat = under_way("1d");
    assert!(chat.wait("20h").contains("still your move"));
    chat.restart_after(days(5));
    chat.expect("ann: board", "Move by 2027-01-07 12:00 UTC.");
    assert_eq!(chat.wait("239m"), "");
    assert!(chat.wait("1m").contains("ran out of time"));
}

#[test]
fn an_outage_of_one_platform_stops_only_its_clocks() {
    let mut chat = under_way("1d");
    chat.place.platform = Platform::Discord;
    chat.run("ann: challenge byte @bob 1d; bob: accept");
    chat.club.went_down(Platform::Discord);
    chat.place.platform = Platform::Console;
    assert!(chat.wait("2d").contains("ran out of time"));
    chat.place.platform = Platform::Discord;
    chat.expect("ann: board", "Move by 2027-01-04 12:00 UTC.");
}

#[test]
fn quiet_hours_follow_daylight_saving() {
    // Warsaw's clocks go forward on 28 March 2027, so 08:00 there moves from 07:00 to 06:00 UTC.
    for (start, reminder) in [
        ("2027-03-24T22:00:00Z", "2027-03-27T07:00:00Z"),
        ("2027-03-25T22:00:00Z", "2027-03-28T06:00:00Z"),
    ] {
        let mut chat = Chat {
            now: start.parse().unwrap(),
            ..Chat::new()
        };
        chat.run(
            "ann: challenge atoms @bob white; bob: accept; \
             ann: settings timezone Warsaw quiet 22-8",
        );
        assert_eq!(reminders(&chat.pass(days(4))), [reminder]);
    }
}

#[test]
fn a_deadline_is_shown_in_the_players_own_time() {
    let mut chat = Chat {
        now: "2027-03-27T12:00:00Z".parse().unwrap(),
        ..Chat::playing("atoms")
    };
    chat.expect(
        "bob: settings timezone:Europe/Warsaw; ann: move d4",
        "Move by 2027-03-30 14:00 CEST.",
    );
}

#[test]
fn a_reminder_comes_before_the_quiet_hours_if_after_is_too_late_and_else_not_at_all() {
    let mut chat = under_way("18h");
    chat.run("ann: settings quiet:22-8");
    assert_eq!(reminders(&chat.pass(days(1))), ["2027-01-01T21:59:00Z"]);
    let mut chat = under_way("2h");
    chat.run("ann: settings quiet:11-15");
    assert!(reminders(&chat.pass(days(1))).is_empty());
}

#[test]
fn an_outage_never_moves_a_reminder_into_the_quiet_hours() {
    let mut chat = under_way("");
    chat.run("ann: settings quiet:22-8");
    chat.restart_after(SignedDuration::from_hours(8));
    assert_eq!(reminders(&chat.pass(days(4))), ["2027-01-04T08:00:00Z"]);
}

#[test]
fn a_vacation_stops_one_players_clocks_from_an_allowance() {
    let mut chat = under_way("2d");
    chat.wait("1d");
    chat.refuses("ann: vacation 31d", "only 30 days");
    chat.expect(
        "ann: vacation 10 days",
        "@bob, ann is on vacation until 2027-01-12 12:00 UTC",
    );
    assert!(chat.wait("10d").contains("ann is back"));
    chat.expect("ann: board", "Move by 2027-01-13 12:00 UTC");
    chat.expect("ann: vacation", "0 days are left");
    chat.wait("36h");
    chat.expect("ann: move d6", "Move by");
    chat.expect("ann: vacation", "18 days are left");
    chat.refuses("ann: vacation end", "not on vacation");
    assert!(chat.wait("365d").contains("bob ran out of time"));
    chat.expect("ann: vacation status", "30 days are left");
}

#[test]
fn a_takeback_needs_consent_and_makes_old_buttons_stale() {
    let mut chat = Chat::playing("atoms");
    chat.refuses("ann: takeback", "no move that could");
    chat.expect(
        "ann: move d4; bob: move d5; ann: takeback; bob: decline",
        "declined the takeback",
    );
    chat.expect(
        "ann: takeback; bob: accept",
        "The last 2 moves were taken back.",
    );
    chat.refuses("ann: [play/1/0/d4]", "earlier turn");
    chat.run("ann: move e4; ann: takeback; bob: move e5");
    chat.refuses("bob: [takeback/1/4]", "earlier turn");
    assert_eq!(chat.game(1).moves, ["e4", "e5"]);
}

#[test]
fn conditional_moves_are_checked_when_given_and_played_when_they_apply() {
    let mut chat = under_way("");
    chat.refuses("ann: if d6 then d7", "your turn");
    chat.refuses(
        "bob: if d6 then a1",
        "Move 2 of that line can't be played, so nothing was stored. A new atom must",
    );
    chat.refuses("bob: if d6", "Add your answer");
    chat.run("bob: if D6 then e7; bob: if d3, d2");
    chat.expect(
        "bob: if d6 then d7 if d3 then d2",
        "• if d3 then d2\n• if d6 then d7; if d3 then d2",
    );
    let turn = chat.run("ann: move d6");
    assert!(
        turn.contains("bob played d7") && turn.contains("@ann, your move") && !turn.contains("d2"),
        "{turn}"
    );
    chat.expect("ann: move d8; bob: if", "no conditional moves");
    assert_eq!(chat.game(1).moves, ["d4", "d5", "d6", "d7", "d8"]);
}

#[test]
fn conditional_moves_are_read_in_any_spelling() {
    let mut chat = Chat::playing("byte");
    for line in [
        "b2 to c3 then a3 to b4",
        "b2-c3 -> a3-b4",
        "jeśli b2-c3 to a3-b4",
        "1. b2 c3 a3 b4",
        "b2-c3 a3-b4 1",
    ] {
        chat.expect(
            &format!("bob: if clear; bob: if {line}"),
            "• if b2-c3 then a3-b4",
        );
    }
}

#[test]
fn running_out_of_time_against_a_bare_king_is_a_draw() {
    for (moves, ending) in [
        ("Kb1 Kg8", "Draw: ann ran out of time"),
        ("Kb1 Kg8 Kc1", "ann wins: bob ran out of time"),
    ] {
        let mut chat = Chat::new();
        chat.run(&format!(
            "ann: import @bob white [FEN \"7k/8/8/8/8/8/P7/K7 w - - 0 1\"] {moves}; bob: accept"
        ));
        assert!(chat.wait("3d").contains(ending));
    }
}
