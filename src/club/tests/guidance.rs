//! The bot does not ask for what it can know, and says what a player would want to know.

use super::*;

#[test]
fn a_game_is_named_by_its_kind_or_by_a_player() {
    let mut chat = Chat::playing("byte");
    chat.run("cat: challenge gounki @ann; dan: challenge chess @ann");
    chat.expect("ann: accept @dan", "Chess #3");
    chat.expect("ann: board chess", "Chess #3");
    chat.expect("ann: board byte", "Byte #1");
    chat.refuses("ann: board atoms", "fits “atoms”");
}

#[test]
fn someone_with_no_game_is_not_told_of_another() {
    let mut chat = Chat::playing("byte");
    chat.refuses("cat: move b2-c3", "You have no game");
    chat.refuses("cat: move b2-c3 #1", "not a player in game #1");
}

#[test]
fn a_rematch_needs_no_number() {
    let mut chat = Chat::new();
    chat.beat("ann", "bob");
    chat.expect("bob: rematch; ann: rematch", "⚪ bob vs ⚫ ann");
}

#[test]
fn a_game_that_will_not_count_says_so_before_it_is_accepted() {
    let mut chat = Chat::new();
    for _ in 0..2 {
        chat.beat("ann", "bob");
    }
    // The third of the day is still under way.
    chat.expect(
        "ann: challenge byte @bob; bob: accept",
        "A rated game begins",
    );
    chat.expect("bob: challenge byte @ann", "will not be rated");
    chat.expect("ann: accept", "A casual game begins");
    chat.expect("ann: challenge byte; bob: accept", "will not be rated");
}

#[test]
fn a_lead_does_not_shut_two_friends_out_for_good() {
    let mut chat = Chat::new();
    for _ in 0..5 {
        assert!(chat.beat("ann", "bob").contains("Ratings: "));
        chat.wait("1d");
    }
    assert!(!chat.beat("bob", "ann").contains("Ratings: "));
    chat.wait("30d");
    assert!(chat.beat("bob", "ann").contains("Ratings: "));
    let profile = chat.run("ann: profile");
    assert_eq!(
        profile.matches("5 won, 0 drawn, 1 lost").count(),
        2,
        "{profile}"
    );
    assert!(profile.contains("Streak: 1 lost") && profile.contains("A ? marks"));
}

#[test]
fn a_change_of_settings_says_what_changed() {
    let mut chat = Chat::new();
    assert_eq!(
        chat.run("ann: settings theme:blue"),
        "Changed\n• theme blue"
    );
    chat.refuses("mod: settings puzzle-hour:late", "time of day");
}

#[test]
fn the_daily_puzzle_comes_at_the_chosen_hour_from_the_chosen_game() {
    let mut chat = Chat::new();
    chat.expect(
        "mod: settings puzzle:on puzzle-hour:18:30 puzzle-game:byte",
        "at 18:30",
    );
    let puzzles = chat.pass(SignedDuration::from_hours(72));
    assert_eq!(puzzles.len(), 3);
    // The first comes at once, to show that it works.
    for (at, notice) in puzzles.into_iter().skip(1) {
        assert_eq!(at.strftime("%H:%M").to_string(), "18:30");
        assert!(said([&notice]).starts_with("Today's puzzle: Byte"));
    }
}

#[test]
fn an_import_with_a_level_goes_on_against_the_computer() {
    let mut chat = Chat::new();
    chat.expect("ann: import chess level:5 1. e4 e5", "Sixtyfour (level 5)");
    chat.refuses(
        "ann: import chess @bob level:5 1. e4 e5",
        "Only the computer",
    );
}

#[test]
fn a_record_without_names_is_told_by_its_sides() {
    let mut chat = Chat::new();
    chat.expect(
        "ann: import chess 1. f3 e5 2. g4 Qh4#",
        "Black wins by checkmate",
    );
}

#[test]
fn the_computer_is_the_one_who_agrees() {
    let mut chat = Chat::new();
    chat.expect("ann: practice chess; ann: draw", "The computer agrees");
}
