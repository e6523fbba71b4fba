//! Making and answering challenges.

use super::*;

#[test]
fn only_the_invited_player_answers_a_challenge() {
    let mut chat = Chat::new();
    chat.refuses("bob: accept", "no challenge for you");
    chat.expect(
        "ann: challenge byte @bob",
        "@bob, ann challenges you to Byte (#1)",
    );
    chat.refuses("cat: accept", "for someone else");
    chat.refuses("ann: accept", "your own");
    chat.refuses("bob: cancel 1", "Only the player who made");
    chat.refuses("bob: move b2-c3 id:1", "nobody has accepted yet");
    chat.expect("bob: decline", "bob declined ann's challenge");
    chat.refuses("bob: [accept/1]", "no open challenge #1");
}

#[test]
fn a_personal_challenge_comes_before_an_open_one_and_two_are_asked_about() {
    let mut chat = Chat::new();
    chat.run("cat: challenge atoms; ann: challenge byte @bob; dan: challenge gounki");
    chat.expect("bob: accept", "Byte #2");
    chat.refuses("bob: accept", "Which one? Add its number, as in id:1.");
    chat.refuses("bob: decline 3", "no need to decline");
    chat.expect("bob: accept 3", "Gounki #3");
}

#[test]
fn the_limits_on_challenges_and_games_hold() {
    let mut chat = Chat::with_limits(Limits {
        open_challenges: 2,
        games: 1,
        ..Limits::default()
    });
    chat.run("ann: challenge byte; ann: challenge atoms");
    chat.refuses("ann: challenge gounki", "2 open challenges");
    chat.run("bob: accept 1");
    chat.refuses("cat: accept 2", "ann has 1 running");
    chat.refuses("cat: challenge byte @bob", "bob has 1 running");
    chat.run("bob: resign; cat: accept 2");
}

#[test]
fn a_game_can_be_called_off_until_both_have_moved() {
    let mut chat = Chat::playing("atoms");
    chat.refuses("ann: [cancel/1]", "already been accepted");
    chat.expect("ann: move d4; bob: cancel", "called off");
    chat.expect("ann: profile", "no rated game");
    chat.run("ann: challenge atoms @bob white; bob: accept; ann: move d4; bob: move d5");
    chat.refuses("ann: cancel", "Both sides have moved");
}

#[test]
fn a_rematch_swaps_sides_and_happens_once() {
    let mut chat = Chat::playing("byte");
    chat.refuses("ann: [rematch/1]", "still being played");
    chat.run("ann: resign; ann: [rematch/1]");
    chat.refuses("ann: [rematch/1]", "already offered");
    chat.refuses("cat: [rematch/1]", "not a player");
    let started = chat.run("bob: [rematch/1]");
    assert!(
        started.contains("⚪ bob vs ⚫ ann") && !started.contains("five lines"),
        "{started}"
    );
    chat.refuses("bob: [rematch/1]", "#2 has already been accepted");
}

#[test]
fn sides_are_drawn_by_lot() {
    let mut chat = Chat::new();
    let whites = (0..40)
        .filter(|_| {
            chat.run("ann: challenge byte @bob; bob: accept")
                .contains("⚪ ann")
        })
        .count();
    assert!((10..=30).contains(&whites), "{whites}");
}
