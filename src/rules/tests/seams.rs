//! What the catalogue leaves unused: other boards, hands, chosen passes and verdicts on history.

use serde_json::json;

use super::examples::{game, played, refusal};
use crate::rules::board::{Geometry, MoveOrigin, Surface};
use crate::rules::notation::algebraic::{Alphabet, Pattern};
use crate::rules::{Ending, Kind, Reason, Side, Square, stones};

const APART: &str = "b4/5/5/5/5/w3w w 0 0";

#[test]
fn a_board_has_its_own_files_and_ranks() {
    let game = stones::game(APART, "");
    assert_eq!(game.position_text(), APART);
    let off_board = json!({"key": "off-board", "square": "f1", "last": "e6"});
    assert_eq!(refusal(&*game, "e1-f1"), off_board);
    assert!(game.set_up("b4/5/5/5/w4 w 0 0").is_err());
    assert!(game.set_up("b5/6/6/6/6/w5 w 0 0").is_err());
}

#[test]
fn a_game_names_its_own_sides() {
    assert_eq!(stones::game(APART, "").side_name(Side::Black), "blue");
    for kind in Kind::all() {
        assert_eq!(kind.start().side_name(Side::Black), "black");
    }
}

#[test]
fn a_captured_piece_goes_to_the_hand_and_a_drop_starts_there() {
    let game = stones::game("b4/5/5/5/b4/w4 w 0 0", "a1-a2 a6-a5");
    let hands = game.diagram().hands.unwrap();
    let held = &hands[Side::White][0];
    assert_eq!(held.count, 1);
    assert!(hands[Side::Black].is_empty());
    let drop = game.read("drop e6").unwrap();
    assert_eq!(drop.origin, Some(MoveOrigin::Hand(held.letter)));
    let hands = played(game, &drop.notation).diagram().hands.unwrap();
    assert!(hands[Side::White].is_empty());
}

#[test]
fn a_pass_is_forced_only_when_nothing_else_is_legal() {
    let free = stones::game(APART, "");
    assert_eq!(free.forced_pass(), None);
    assert!(played(free, "pass").played(0).unwrap().was_chosen);

    let stuck = stones::game("wwwww/5/5/5/5/b4 w 0 0", "");
    assert_eq!(stuck.forced_pass().as_deref(), Some("pass"));
    assert!(!played(stuck, "pass").played(0).unwrap().was_chosen);
}

#[test]
fn an_only_move_that_is_no_pass_is_left_to_the_player() {
    let game = game("polish", "W:W32:B28,1");
    assert_eq!(game.moves().len(), 1);
    assert_eq!(game.forced_pass(), None);
    assert!(played(game, "32x23").played(0).unwrap().was_chosen);
}

#[test]
fn a_game_gives_its_own_verdict_on_a_repetition() {
    let round = "a1-b1 a6-b6 b1-a1 b6-a6";
    let blue_loses = Some(Ending::win(Side::White, Reason::Repetition));
    let twice = stones::game(APART, round);
    assert_eq!(twice.ending(), None);
    assert_eq!(twice.tree().ending_if_repeated(4), blue_loses);
    assert_eq!(twice.tree().ending_if_repeated(3), None);
    assert_eq!(played(twice, round).ending(), blue_loses);
}

#[test]
fn a_game_ends_by_its_own_counters_and_a_takeback_restores_them() {
    assert_eq!(stones::game(APART, "pass a6-b6 pass").ending(), None);
    let red_wins = Some(Ending::win(Side::White, Reason::NoMove));
    let mut game = stones::game(APART, "pass pass");
    assert_eq!(game.ending(), red_wins);
    game.undo();
    assert_eq!(game.ending(), None);
    assert_eq!(played(game, "pass").ending(), red_wins);
}

#[test]
fn the_table_key_tells_apart_the_histories_that_a_game_asks_for() {
    let just_passed = stones::game(APART, "a1-b1 a6-b6 pass").tree();
    let passed_before = stones::game(APART, "pass a6-b6 a1-b1").tree();
    assert_eq!(just_passed.position_hash(), passed_before.position_hash());
    assert_ne!(just_passed.table_key(), passed_before.table_key());
}

#[test]
fn algebraic_moves_are_read_for_any_board_and_pieces() {
    let alphabet = Alphabet {
        geometry: Geometry {
            files: 9,
            ranks: 10,
            surface: Surface::Points,
        },
        pawn: "soldier",
        names: &[("horse", '馬')],
        role_of: |letter, _| "n馬".contains(letter).then_some("horse"),
    };
    let from_tenth_rank = Pattern {
        role: Some("horse"),
        from_file: None,
        from_rank: Some(9),
        to: Square::new(8, 7),
        promotion: None,
        is_capture: false,
    };
    assert_eq!(alphabet.patterns("N10xi8", "en"), [from_tenth_rank]);
    assert_eq!(alphabet.patterns("horse 10 to i8", "en"), [from_tenth_rank]);
    let origin = alphabet.patterns("i10-i9", "en")[0].origin();
    assert_eq!(origin, Square::parse("i10"));
    assert_eq!(alphabet.patterns("j10-i9", "en"), []);
}

#[test]
fn a_move_is_told_from_chat_whether_it_is_legal_or_not() {
    for (id, typed) in [("chess", "Qxh7"), ("polish", "1-7"), ("byte", "a1 b2")] {
        let kind = Kind::from_id(id).unwrap();
        assert!(kind.could_be_move(typed, "en"), "{typed}");
        assert!(!kind.could_be_move("well played", "en"), "{id}");
    }
}
