//! Chess and draughts, one case at a time.

use std::collections::BTreeSet;

use serde_json::json;

use super::examples::{assert_refusals, game, played, refusal, wander};
use crate::rules::{Ending, Game, Kind, Reason, Side};

#[test]
fn draughts_goes_by_many_names() {
    let ids = |name| {
        Kind::called(name)
            .into_iter()
            .map(Kind::id)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        ["Checkers", "international", "warcaby", "draughts"].map(ids),
        [
            "english",
            "polish",
            "polish brazilian",
            "polish brazilian english"
        ]
    );
}

const BUSY: &str = "r3k3/1P6/8/3pP3/8/2n2N2/1P1B4/R3K2R w KQq d6 0 1";

#[test]
fn chess_moves_are_read_as_people_type_them() {
    let game = game("chess", BUSY);
    for (shown, spellings) in [
        (
            "Ng5",
            &[
                "ng5",
                "♘g5",
                "♞g5",
                "Nf3-g5",
                "F3G5",
                "knight to g5",
                "N g5!?",
            ][..],
        ),
        ("O-O", &["0-0", "o-o", "OO", "e1g1", "e1h1", "Kg1"]),
        ("b8=Q+", &["b8Q", "b8=q", "b7b8q", "b8(Q)", "b8 queen"]),
        ("bxa8=B", &["bxa8b", "ba8=B"]),
        ("exd6", &["exd6 e.p.", "ed6", "e5xd6 ep"]),
        ("bxc3", &["bxc3", "bc3"]),
        ("Bxc3", &["Bxc3", "Bc3"]),
        ("Bg5", &["bg5"]),
    ] {
        for typed in spellings {
            assert_eq!(game.read(typed).unwrap().shown(), shown, "{typed}");
        }
    }
    assert_eq!(refusal(&*game, "b8")["moves"].as_array().unwrap().len(), 4);
    assert_eq!(
        ["Sg5", "Gxc3", "b8H", "Wh5", "Ng5"]
            .map(|typed| game.read_in(typed, "pl").unwrap().notation),
        ["f3g5", "d2c3", "b7b8q", "h1h5", "f3g5"]
    );
    assert_refusals(&*game, &[("Zg5", "unreadable")]);
}

#[test]
fn chess_refusals_name_the_rule() {
    let busy = game("chess", BUSY);
    assert_refusals(
        &*busy,
        &[
            ("Qd1", "no-such-piece"),
            ("Nd2", "own-piece"),
            ("Nf5", "cannot-reach"),
            ("Ra1-g1", "path-blocked"),
        ],
    );
    assert_refusals(
        &*busy,
        &[
            ("exf6", "nothing-to-take"),
            ("Ke2", "into-check"),
            ("b3=Q", "no-promotion"),
            ("O-O-O", "castling-attacked"),
        ],
    );
    assert_refusals(
        &*busy,
        &[
            ("a4a5", "empty"),
            ("d5d4", "not-yours"),
            ("f3", "unfinished"),
        ],
    );
    assert_refusals(
        &*game("chess", "4r1k1/8/8/8/8/8/4N3/RN2K2R w Q - 0 1"),
        &[
            ("Ng3", "pinned"),
            ("O-O", "castling-lost"),
            ("e1c1", "castling-blocked"),
        ],
    );
    assert_refusals(
        &*game("chess", "4r1k1/8/8/8/8/8/P7/4K3 w - - 0 1"),
        &[("a3", "still-in-check")],
    );
    assert_eq!(
        refusal(&*game("chess", "6k1/8/8/8/8/8/8/1N2KN2 w"), "Nd2"),
        json!({"key": "ambiguous", "moves": ["Nbd2", "Nfd2"]})
    );
}

#[test]
fn chess_ends_in_each_of_its_ways() {
    for (position, moves, winner, reason) in [
        (
            "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80",
            "a1a8",
            Some(Side::White),
            Reason::Checkmate,
        ),
        (
            "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80",
            "a1a7",
            None,
            Reason::FiftyMoves,
        ),
        ("7k/8/8/6Q1/8/8/8/K7 w", "g5g6", None, Reason::Stalemate),
        (
            "7k/8/8/8/8/2b5/1r6/K1B5 w",
            "c1b2",
            None,
            Reason::DeadPosition,
        ),
        // The pawn that stepped two could not be taken, so the position after it is the first of
        // the three.
        (
            "7k/8/8/8/8/8/P7/K7 w",
            "a2a4 h8h7 a1b1 h7h8 b1a1 h8h7 a1b1 h7h8 b1a1",
            None,
            Reason::Repetition,
        ),
    ] {
        assert_eq!(
            played(game("chess", position), moves).ending(),
            Some(Ending { winner, reason }),
            "{moves}"
        );
    }
}

#[test]
fn impossible_classic_positions_are_refused() {
    for (id, text) in [
        ("chess", "8/8/8/8/8/8/8/Kk6 w - - 0 1"),
        ("chess", "k7/8/8/8/8/8/8/3K3R w H - 0 1"),
        ("chess", "k7/8/8/8/8/8/8/R3K3 w - - 0 1"),
        ("chess", "k7/8/8/8/8/8/8 w - - 0 1"),
        ("polish", "W:W31,31:B1"),
        ("polish", "W:W1:B2"),
        ("polish", "W:W51:B2"),
        ("brazilian", "W:Wa2:Bb6"),
        ("english", "W:W21:W22"),
    ] {
        assert!(
            Kind::from_id(id).unwrap().start().set_up(text).is_err(),
            "{text}"
        );
    }
}

#[test]
fn draughts_captures_follow_each_rule() {
    for (id, position, moves) in [
        // The majority rule, and its absence.
        ("polish", "W:W32,36:B28,19,31", "32x23x14"),
        ("english", "W:W22,28:B18,11,24", "22x15x8 28x19"),
        // Backwards.
        ("brazilian", "W:Wd4:Bc3", "d4xb2"),
        ("english", "W:W18:B22", "18-14 18-15"),
        // A circle is one move, whichever way round.
        ("polish", "W:W32:B27,28,17,18", "32x21x12x23x32"),
        // A flying king must land where it can go on.
        ("brazilian", "W:WKa1:Bd4,g5,g3", "a1xf6xh4xe1 a1xf6xh4xf2"),
    ] {
        let legal = game(id, position).moves();
        let found: BTreeSet<&str> = legal.iter().map(|info| info.notation.as_str()).collect();
        assert_eq!(found, moves.split(' ').collect(), "{position}");
    }
    assert_eq!(
        played(game("polish", "W:W12:B8,9,45"), "12x3x14").position_text(),
        "B:W14:B45"
    );
    assert_eq!(
        played(game("english", "W:W11:B7,6"), "11x2").position_text(),
        "B:WK2:B6"
    );
}

#[test]
fn draughts_moves_are_read_and_refused_by_the_rule() {
    let capturing = game("polish", "W:W32,36,46:B28,19,31");
    for typed in ["32x14", "32-23-14", "32 14", "d4xh8", "322314"] {
        assert_eq!(
            capturing.read(typed).unwrap().notation,
            "32x23x14",
            "{typed}"
        );
    }
    assert_eq!(
        refusal(&*capturing, "46-41"),
        json!({"key": "must-capture", "moves": ["32x23x14"]})
    );
    assert_refusals(
        &*capturing,
        &[
            ("36x27", "must-capture-most"),
            ("32x23", "must-go-on"),
            ("28-33", "their-man"),
            ("51-46", "no-such-number"),
        ],
    );
    let quiet = game("polish", "W:W32,27,K46:B1");
    assert_refusals(
        &*quiet,
        &[
            ("32-38", "man-backwards"),
            ("32-27", "taken"),
            ("32-23", "no-jump"),
            ("32-22", "man-step"),
            ("46-28", "king-line"),
        ],
    );
    assert_eq!(
        refusal(&*game("english", "W:W22:B18,17,10,9"), "22x6"),
        json!({"key": "ambiguous", "moves": ["22x13x6", "22x15x6"]})
    );
}

#[test]
fn each_federation_has_its_draws() {
    for (id, position, plies, reason) in [
        ("polish", "W:WK46,K47,K48,K49:BK2,K3", 50, Reason::OnlyKings),
        ("polish", "W:WK47,K48,K49:BK3", 32, Reason::LongEndgame),
        ("polish", "W:WK47,50:BK3", 10, Reason::LongEndgame),
        ("brazilian", "W:WKc1,Ke1:BKb8,Kd8", 30, Reason::OnlyKings),
        ("brazilian", "W:WKc1,Ke1:BKb8", 10, Reason::LongEndgame),
        ("english", "W:WK29,K30:BK3,K4", 80, Reason::OnlyKings),
    ] {
        let is_peaceful =
            |game: &dyn Game| game.moves().iter().all(|info| !info.notation.contains('x'));
        let game = wander(game(id, position), is_peaceful);
        assert_eq!(
            (game.plies(), game.ending()),
            (plies, Some(Ending::draw(reason))),
            "{position}"
        );
    }
}
