//! What games may differ in: their boards, hands, passes and counts.

use serde_json::json;

use super::examples::{game, played, refusal};
use crate::rules::board::{Geometry, MoveOrigin, Surface};
use crate::rules::notation::algebraic::{Alphabet, Pattern};
use crate::rules::{Ending, Game, Kind, Reason, Side, Square};

fn start(id: &str) -> Box<dyn Game> {
    Kind::from_id(id).unwrap().start()
}

#[test]
fn a_board_has_its_own_files_and_ranks() {
    let game = start("xiangqi");
    let off_board = json!({"key": "off-board", "square": "j1", "last": "i10"});
    assert_eq!(refusal(&*game, "Ri1-j1"), off_board);
    assert!(game.set_up("4k4/9/9/9/9/9/9/9/3K5 w").is_err());
    assert!(game.set_up("4k3/8/8/8/8/8/8/8/8/3K4 w").is_err());
}

#[test]
fn a_game_names_its_own_sides() {
    let names = |id| Side::BOTH.map(|side| start(id).side_name(side));
    assert_eq!(names("makruk"), ["white", "black"]);
    assert_eq!(names("xiangqi"), ["red", "black"]);
    assert_eq!(names("janggi"), ["cho", "han"]);
    assert_eq!(names("shogi"), ["sente", "gote"]);
}

#[test]
fn a_captured_piece_goes_to_the_hand_unpromoted_and_a_drop_starts_there() {
    let game = played(start("shogi"), "c3c4 g7g6 b2h8+ g9h8 a3a4");
    let hands = game.diagram().hands.unwrap();
    let held = &hands[Side::Black][0];
    assert_eq!((held.letter, held.count), ('B', 1));

    let drop = game.read("B@e5").unwrap();
    assert_eq!(drop.origin, Some(MoveOrigin::Hand(held.letter)));
    let hands = played(game, &drop.notation).diagram().hands.unwrap();
    assert!(hands[Side::Black].is_empty());
}

#[test]
fn a_pass_is_forced_only_when_nothing_else_is_legal() {
    let free = start("janggi");
    assert_eq!(free.forced_pass(), None);
    assert!(played(free, "e2e2").played(0).unwrap().was_chosen);

    let stuck = game("janggi", "3k5/R8/9/9/9/9/9/9/9/4RK3 b");
    assert_eq!(stuck.forced_pass().as_deref(), Some("d10d10"));
    assert!(!played(stuck, "d10d10").played(0).unwrap().was_chosen);
}

#[test]
fn an_only_move_that_is_no_pass_is_left_to_the_player() {
    let game = game("polish", "W:W32:B28,1");
    assert_eq!(game.moves().len(), 1);
    assert_eq!(game.forced_pass(), None);
    assert!(played(game, "32x23").played(0).unwrap().was_chosen);
}

#[test]
fn the_search_is_told_the_games_own_verdict_on_a_repetition() {
    let round = "a1a2 a10a9 a2a1 a9a10";
    let on_points = Some(Ending::win(Side::Black, Reason::PointsAtRepetition));
    let twice = played(start("janggi"), round);
    assert_eq!(twice.ending(), None);
    assert_eq!(twice.tree().ending_if_repeated(4), on_points);
    assert_eq!(twice.tree().ending_if_repeated(3), None);
    assert_eq!(played(twice, round).ending(), on_points);
}

#[test]
fn only_two_passes_in_a_row_end_a_game_and_a_takeback_restores_the_first() {
    assert_eq!(played(start("janggi"), "e2e2 a10a9 e2e2").ending(), None);

    let han_wins = Some(Ending::win(Side::Black, Reason::TwoPasses));
    let mut game = played(start("janggi"), "e2e2 e9e9");
    assert_eq!(game.ending(), han_wins);
    game.undo();
    assert_eq!(game.ending(), None);
    assert_eq!(played(game, "e9e9").ending(), han_wins);
}

#[test]
fn the_table_key_tells_apart_the_histories_that_a_game_asks_for() {
    let just_passed = played(start("janggi"), "a1a2 a10a9 e2e2").tree();
    let passed_before = played(start("janggi"), "e2e2 a10a9 a1a2").tree();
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
    for (id, typed) in [
        ("chess", "Qxh7"),
        ("polish", "1-7"),
        ("byte", "a1 b2"),
        ("xiangqi", "马８进７"),
        ("janggi", "41병42"),
        ("shogi", "同銀"),
    ] {
        let kind = Kind::from_id(id).unwrap();
        assert!(kind.could_be_move(typed, "en"), "{typed}");
        assert!(!kind.could_be_move("well played", "en"), "{id}");
    }
}
