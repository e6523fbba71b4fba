//! The computer and the games that people are playing.

use super::*;

const FRIED_LIVER: &str = "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5";
const AFTER_IT: &str = "[FEN \"r1bqkb1r/ppp2ppp/2n5/3np1N1/2B5/8/PPPP1PPP/RNBQK2R w KQkq - 0 6\"]";
/// Qd8 makes the same position.
const A_MOVE_AWAY: &str =
    "[FEN \"r1b1kb1r/pppq1ppp/2n5/3np1N1/2B5/8/PPPP1PPP/RNBQK2R b KQkq - 0 6\"]";

#[test]
fn nobody_leads_the_computer_into_a_running_game() {
    let mut chat = Chat::playing("chess");
    chat.play_out(FRIED_LIVER);
    chat.place.community = "elsewhere".into();
    for player in ["ann", "cat"] {
        chat.run(&format!(
            "{player}: import opponent:COMPUTER side:black {A_MOVE_AWAY}"
        ));
        chat.refuses(&format!("{player}: move Qd8"), "people are playing now");
        chat.run(&format!("{player}: move Qe7"));
    }
}

#[test]
fn the_computer_waits_in_a_position_that_people_reach_while_it_thinks() {
    let mut chat = Chat::new();
    chat.run(&format!(
        "cat: import opponent:COMPUTER level:1 black {A_MOVE_AWAY}; cat: move Qd8"
    ));
    chat.run("ann: challenge chess @bob white; bob: accept");
    chat.play_out(FRIED_LIVER);
    assert!(chat.think().contains("I won't move until their game ends"));
    assert!(chat.next_thought().is_none());
    chat.wait("1h");
    assert_eq!(chat.think(), "", "it says so once");
    chat.run("ann: resign");
    chat.wait("1h");
    assert!(chat.think().contains("@cat, your move"));
}

#[test]
fn a_set_up_game_gets_no_help_from_its_first_move() {
    let mut chat = Chat::new();
    chat.run(&format!(
        "cat: import opponent:COMPUTER side:white {AFTER_IT}"
    ));
    chat.run(&format!("ann: import @bob white {AFTER_IT}; bob: accept"));
    for moves in ["Nxf7", "Kxf7", "Qf3+"] {
        chat.refuses("cat: hint", "people are playing now");
        chat.refuses("cat: move d4", "people are playing now");
        chat.refuses(
            &format!("dan: import opponent:COMPUTER {AFTER_IT} d4"),
            "people are playing now",
        );
        let mover = if moves == "Kxf7" { "bob" } else { "ann" };
        chat.run(&format!("{mover}: move {moves}"));
    }
    chat.run("ann: resign; cat: move d4");
}

#[test]
fn nobody_can_shut_the_opening_to_others() {
    let mut chat = Chat::playing("chess");
    chat.play_out("Nf3 Nf6 Ng1 Ng8");
    chat.place.channel = "practice".into();
    chat.run("cat: practice chess; ann: practice chess");
    chat.run("ann: move e4 id:1; cat: move e4");
    assert!(chat.think().contains("@cat, your move"));
    chat.refuses("ann: move e4", "people are playing now");
}

#[test]
fn a_player_cannot_try_a_move_of_their_own_opening_on_the_computer() {
    let mut chat = Chat::playing("chess");
    chat.play_out("e4 e5 Nf3 d6");
    chat.refuses(
        "ann: import opponent:COMPUTER side:black 1. e4 e5 2. Nf3 d6 3. d4",
        "people are playing now",
    );
}
