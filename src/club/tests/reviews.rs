//! What a review says, and to whom.

use super::*;
use crate::draw::Drawing;

/// Bob misses the threat, and Ann mates.
fn after_scholars_mate() -> Chat {
    let mut chat = Chat::playing("chess");
    chat.play_out("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#");
    chat
}

#[test]
fn a_player_sees_their_own_mistake_from_their_side_with_both_moves() {
    let mut chat = after_scholars_mate();
    let message = shown(&chat.send("bob: review point:1").reply);
    let text = message.text.bare();
    assert_has(&text, "Move 3: you played Nf6, and your chances fell");
    assert_has(&text, "That allows Qxf7#, which wins at once.");

    let Drawing::Board(scene) = message.picture.unwrap().drawing else {
        panic!("it is no board");
    };
    assert_eq!(scene.viewer, Side::Black);
    assert_eq!(scene.choices.warnings[0].1.notation, "g8f6");
    assert_has(
        &text,
        &format!("Better was {}", scene.choices.advice.unwrap().shown()),
    );
    assert!(!chat.run("ann: review").contains("Nf6"));
}

#[test]
fn a_small_fall_is_no_mistake() {
    let mut chat = Chat::playing("chess");
    chat.play_out("e3 e6 Nc3");
    chat.expect("ann: resign; ann: review", "no real mistake of yours");
}

#[test]
fn a_piece_that_is_left_hanging_is_named_by_its_square() {
    let mut chat = Chat::new();
    chat.run("ann: import [White \"Ann\"] [FEN \"3rk3/pp6/8/8/8/8/PP6/2R1K3 w\"] 1. Rc8 Rxc8");
    chat.expect("ann: review", "you played Rc8");
    chat.expect(
        "bob: review 1",
        "That allows Rxc8, which wins material by taking on c8.",
    );
}

#[test]
fn a_mistake_is_retried_as_an_unrated_puzzle() {
    let mut chat = after_scholars_mate();
    chat.expect("bob: review retry:6", "Find the best move for Black.");
    chat.expect(
        "bob: move a6",
        "a6 is not the move. That allows Qxf7#, which wins at once.",
    );
    let solved = chat.run("bob: move g6");
    assert!(
        solved.contains("Yes, g6.") && !solved.contains("rating"),
        "{solved}"
    );
    chat.expect("bob: [answer/retry/chess/1/7/]", "The answer is Qxf7#.");
    chat.refuses("bob: review retry:8", "from 1 to 7");
    chat.refuses("bob: [study/retry/byte/1/2/]", "button");
}

#[test]
fn a_retry_neither_misses_nor_allows_a_mate_however_one_sided_the_game() {
    let mut chat = Chat::new();
    chat.run("ann: import [FEN \"r2q2k1/5ppp/8/8/8/8/5PPP/6K1 w\"] 1. h3 h6 0-1");
    chat.expect(
        "ann: review retry:1; ann: answer Kh1",
        "Kh1 is not the move",
    );
    chat.run("ann: import [FEN \"6k1/5ppp/8/8/8/8/5PPP/RR1Q2K1 w\"] 1. h3 h6 1-0");
    chat.expect(
        "ann: review retry:1; ann: answer Qd7",
        "Qd7 is not the move",
    );
    chat.expect("ann: answer Rb8", "Yes, Rb8#");
}

#[test]
fn moves_are_numbered_as_in_the_export_when_black_starts() {
    let mut chat = Chat::new();
    chat.run("ann: import [FEN \"6k1/5ppp/8/8/8/8/r4PPP/1R4K1 b\"] 1... Ra3 2. h3 Ra2 3. Rb8#");
    chat.expect("ann: review step:1", "Move 1:");
    chat.expect("ann: review step:2", "Move 2:");
}

#[test]
fn buttons_step_through_the_game() {
    let mut chat = Chat::playing("chess");
    chat.play_out("f3 e5 g4 Qh4#");
    let coach = crate::coach::Coach::default();
    let mut texts = Vec::new();
    let mut next = Some(Tap::ReviewMove(GameId(1), 1));
    while let Some(tap) = next {
        let mut reply = chat.send(&format!("ann: [{tap}]")).reply;
        coach.complete(&mut reply.event).unwrap();
        let message = view::render(&reply).unwrap();
        texts.push(message.text.bare());
        next = message
            .buttons
            .into_iter()
            .find(|button| button.marks == ["n"])
            .map(|button| button.tap);
    }
    assert_eq!(texts.len(), 4);
    assert_has(&texts[2], "you played g4");
    assert_has(&texts[3], "bob played Qh4#. White's chances are 0%.");
    chat.refuses("ann: review step:5", "from 1 to 4");
}

#[test]
fn a_running_game_is_neither_stepped_through_nor_retried() {
    let mut chat = Chat::playing("chess");
    chat.play_out("e4 e5 Qh5 Nc6 Bc4");
    for line in [
        "[step/1/5]",
        "review 1 retry:5",
        "[answer/retry/chess/1/5/]",
    ] {
        chat.refuses(&format!("cat: {line}"), "#1");
    }
    chat.run("cat: import 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#");
    chat.refuses("cat: [answer/retry/chess/2/6/]", "people are playing now");
    assert!(!chat.run("cat: review 2").contains("Nf6"));
}
