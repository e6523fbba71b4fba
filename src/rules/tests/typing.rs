//! Moves as people type them, beyond each game's own notation.

use serde_json::json;

use super::examples::{assert_refusals, game, refusal};
use crate::rules::{Game, Kind, Side};

fn after(id: &str, moves: &str) -> Box<dyn Game> {
    let mut game = Kind::from_id(id).unwrap().start();
    for typed in moves.split_whitespace() {
        game.play(&game.read(typed).unwrap().notation).unwrap();
    }
    game
}

#[track_caller]
fn assert_read(game: &dyn Game, shown: &str, spellings: &[&str]) {
    for typed in spellings {
        let read = game.read(typed);
        assert_eq!(
            read.as_ref().map(|meant| meant.shown()),
            Ok(shown),
            "{typed}"
        );
    }
}

#[test]
fn any_move_may_come_with_its_number_and_glyphs() {
    for kind in Kind::all() {
        let game = kind.start();
        for legal in game.moves() {
            let shown = legal.shown();
            for form in [
                "1. _",
                "1._",
                "12... _",
                "1…_",
                "1) _",
                "... _",
                "_±",
                "1. _!? +-",
                "_ $1",
            ] {
                let typed = form.replace('_', shown);
                assert_eq!(game.read(&typed).as_ref(), Ok(&legal), "{typed}");
            }
        }
    }
    assert_read(&*after("english", ""), "12-16", &["12.16", "12. 16"]);
    assert_refusals(&*after("chess", ""), &[("1. Nf6", "cannot-reach")]);
}

#[test]
fn a_capture_need_not_name_its_piece() {
    let spellings = [
        "xd5",
        "takes d5",
        "pawn takes d5",
        "Pxd5",
        "ed",
        "exd",
        "e takes d",
        "PxP",
        "pawn captures pawn on d5",
    ];
    assert_read(&*after("chess", "e4 d5"), "exd5", &spellings);

    let two_can = after("chess", "e4 d5 Nc3 a6");
    assert_eq!(refusal(&*two_can, "xd5")["moves"], json!(["exd5", "Nxd5"]));
    assert_read(&*two_can, "exd5", &["pawn takes d5"]);
    assert_read(
        &*two_can,
        "Nxd5",
        &["NxP", "knight takes pawn", "knight takes", "N x d5 check"],
    );
    assert_read(
        &*after("chess", "e4 a6 e5 d5"),
        "exd6",
        &["ed", "pawn takes d6 en passant", "exd6ep", "en passant"],
    );
    assert_refusals(
        &*after("chess", ""),
        &[("xe4", "no-capture"), ("ed", "unreadable")],
    );
    assert_refusals(
        &*game("chess", "4r1k1/8/8/3p4/4P3/8/8/4K3 w"),
        &[("xd5", "pinned")],
    );

    assert_read(
        &*after("polish", "32-28 19-23"),
        "28x19",
        &["x19", "takes 19", "28 takes 19"],
    );
    let no_bishops = game("chess", "4k3/8/8/1pn5/1P6/8/8/4K2R w");
    assert_refusals(
        &*no_bishops,
        &[
            ("BxN", "no-such-capture"),
            ("rook takes pawn", "no-such-capture"),
        ],
    );
    let gounki = game("gounki", "8/8/8/3s4/2R5/8/8/8 w");
    assert_read(&*gounki, "c4-d5", &["xd5", "cxd5"]);
    assert_refusals(&*gounki, &[("xb5", "no-capture")]);
}

#[test]
fn a_file_may_stand_for_the_square_that_a_move_starts_on() {
    assert_read(&*after("brazilian", ""), "c3-d4", &["cd4", "Cd4", "c-d4"]);
    let capture = after("brazilian", "cd4 fe5");
    assert_read(&*capture, "d4xf6", &["df6", "d:f6", "dxf6"]);
    assert_refusals(
        &*capture,
        &[("ab4", "must-capture"), ("xb6", "must-capture")],
    );
    let two_kings = game("brazilian", "W:WKc3,Kc5:Bh6");
    assert_eq!(
        refusal(&*two_kings, "cd4")["moves"],
        json!(["c3-d4", "c5-d4"])
    );

    assert_read(
        &*game("byte", "8/8/8/8/3b4/2w5/8/8 w 0-0"),
        "c3-d4",
        &["cd4"],
    );
}

#[test]
fn castling_is_understood_in_words() {
    let both = game("chess", "4k3/8/8/8/8/8/8/R3K2R w KQ");
    let short = [
        "castle kingside",
        "Castles king-side",
        "king's side castling",
        "krótka roszada",
        "О-О",
    ];
    assert_read(&*both, "O-O", &short);
    assert_read(
        &*both,
        "O-O-O",
        &["castle on the queen side", "long castles", "roszada długa"],
    );
    assert_eq!(refusal(&*both, "castle")["moves"], json!(["O-O", "O-O-O"]));
    assert_read(
        &*game("chess", "4k3/8/8/8/8/8/8/R3K2R w Q"),
        "O-O-O",
        &["castle"],
    );
    assert_refusals(
        &*after("chess", ""),
        &[("castle", "castling-blocked"), ("long", "unreadable")],
    );
}

#[test]
fn another_languages_letter_counts_where_one_move_fits() {
    let open = after("chess", "e4 e5");
    assert_read(&*open, "Nf3", &["Sf3", "sf3", "Cf3", "Jf3", "Кf3"]);
    assert_read(&*open, "Bb5", &["Lb5", "Fb5", "Gb5", "Сb5"]);
    assert_read(&*open, "Qg4", &["Dg4", "Фg4"]);
    // A German's knight and a Czech's bishop.
    assert_eq!(refusal(&*open, "Se2")["moves"], json!(["Be2", "Ne2"]));
    assert_eq!(open.read_in("Se2", "pl").unwrap().shown(), "Ne2");
    // English letters keep their meaning, and a small letter is a file.
    assert_refusals(&*open, &[("Re2", "cannot-reach")]);
    assert!(open.read("de2").is_err());

    let pawn_or_queen = game("chess", "k7/8/8/4p2Q/3P4/8/8/4K3 w");
    assert_eq!(
        refusal(&*pawn_or_queen, "Dxe5")["moves"],
        json!(["Qxe5", "dxe5"])
    );
    assert_read(&*pawn_or_queen, "dxe5", &["dxe5", "DXE5"]);
    assert_read(
        &*game("chess", "8/P7/8/8/8/7k/8/4K3 w"),
        "a8=Q",
        &["a8=D", "a8d"],
    );
}

#[test]
fn rights_that_the_pieces_do_not_allow_are_dropped() {
    for (given, kept) in [
        (
            "4k2r/8/8/8/8/8/8/R4K1R w KQkq -",
            "4k2r/8/8/8/8/8/8/R4K1R w k - 0 1",
        ),
        (
            "4k3/8/8/8/8/8/8/R3K3 w KQkq e6",
            "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1",
        ),
    ] {
        assert_eq!(game("chess", given).position_text(), kept);
    }
}

#[test]
fn a_side_can_win_only_if_some_line_ends_in_its_mate() {
    for (position, can_win) in [
        // The rook must be taken.
        ("6Rk/8/7K/8/8/8/8/8 b", false),
        ("6Rk/8/6K1/8/8/8/8/8 b", false),
        ("7k/8/6R1/7K/8/8/8/8 b", true),
        // Neither king can pass the pawns, until one pawn is missing.
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b", false),
        ("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 b", true),
    ] {
        assert_eq!(
            game("chess", position).can_win(Side::White),
            can_win,
            "{position}"
        );
    }
}
