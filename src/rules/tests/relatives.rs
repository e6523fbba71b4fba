//! The rule sheets of chess's relatives, one case at a time.

use serde_json::json;

use super::examples::{assert_refusals, game, played, refusal};
use crate::rules::Reason::*;
use crate::rules::Side::{Black, White};
use crate::rules::{Ending, Game, Kind, MAX_PLIES, Tally};

pub fn start(id: &str) -> Box<dyn Game> {
    Kind::from_id(id).unwrap().start()
}

fn ending_after(id: &str, position: &str, moves: &str) -> Option<Ending> {
    played(game(id, position), moves).ending()
}

#[test]
fn the_starts_have_their_known_counts_of_moves() {
    let counts = [
        ("chaturanga", 4176),
        ("makruk", 12012),
        ("xiangqi", 79666),
        ("janggi", 33000),
        ("shogi", 25470),
    ];
    for (id, count) in counts {
        assert_eq!(start(id).perft(3), count, "{id}");
    }
}

#[test]
fn stalemate_loses_but_in_makruk() {
    let cornered = "7k/8/6K1/8/8/8/P7/6R1 w";
    let stalemating = "g6h6";
    assert_eq!(
        ending_after("chaturanga", cornered, stalemating),
        Some(Ending::win(White, NoMove))
    );
    assert_eq!(
        ending_after("makruk", cornered, stalemating),
        Some(Ending::draw(Stalemate))
    );
    let ending = ending_after("xiangqi", "5k3/9/6P2/9/9/9/9/9/9/4K4 w", "g8g9");
    assert_eq!(ending, Some(Ending::win(White, NoMove)));
}

#[test]
fn a_pawn_promotes_by_itself_where_it_has_no_choice() {
    let chaturanga = game("chaturanga", "7k/1P6/8/8/8/8/8/K7 w");
    assert_eq!(chaturanga.read("b8").unwrap().notation, "b7b8q");
    assert_refusals(&*chaturanga, &[("b8=R", "cannot-promote")]);
    let makruk = game("makruk", "7k/8/8/1P6/2P5/8/8/K7 w");
    assert_eq!(makruk.read("b5b6").unwrap().shown(), "b6=M");
    assert_refusals(&*makruk, &[("c5=M", "cannot-promote")]);
}

#[test]
fn a_bare_king_counts_to_the_first_limit_that_fits() {
    for (pieces, limit) in [
        ("RR1", 8),
        ("RSS", 16),
        ("SS1", 22),
        ("NNS", 32),
        ("NS1", 44),
        ("NM1", 64),
    ] {
        let before = format!("7k/8/8/8/8/8/1p6/K4{pieces} w");
        let after = played(game("makruk", &before), "a1b2");
        let count = after.diagram().pieces.len() as u16;
        assert_eq!(
            after.diagram().tally[Black],
            Tally::Count { count, limit },
            "{pieces}"
        );
    }
}

#[test]
fn a_count_draws_only_once_it_is_past_its_limit() {
    let counting = "4k3/8/8/8/8/8/8/RR2K3 b - 16 14 50";
    assert_eq!(ending_after("makruk", counting, "e8e7 a1a2"), None);
    assert_eq!(
        ending_after("makruk", counting, "e8e7 a1a2 e7e6"),
        Some(Ending::draw(CountedOut))
    );
}

#[test]
fn xiangqi_names_the_rule_that_a_move_breaks() {
    assert_refusals(
        &*start("xiangqi"),
        &[
            ("Hb1-d2", "leg-blocked"),
            ("Cb3xb8", "needs-one-screen"),
            ("Cb3-b9", "hops-only-to-take"),
            ("Ra1-a5", "path-blocked"),
            ("Pe4-d4", "not-its-move"),
            ("Ad1-c2", "not-its-move"),
            ("R1-1", "past-the-edge"),
            ("pass", "cannot-pass"),
        ],
    );
    let screened = game("xiangqi", "4k4/9/9/9/9/2B1N4/1p7/9/9/4K4 w");
    let blocked_eye = json!({"key": "leg-blocked", "piece": "xiangqi-elephant", "square": "b4"});
    assert_eq!(refusal(&*screened, "Ec5-a3"), blocked_eye);
    assert_refusals(
        &*screened,
        &[("He5-d7", "generals-face"), ("Ec5-e7", "not-its-move")],
    );
}

#[test]
fn a_move_may_not_give_the_enemys_cannon_its_screen() {
    let game = game("xiangqi", "3kc4/9/9/9/9/R8/9/9/9/4K4 w");
    let check = json!({"key": "leaves-check", "piece": "xiangqi-cannon", "square": "e10"});
    assert_eq!(refusal(&*game, "Ra5-e5"), check);
}

#[test]
fn a_chase_loses_only_if_its_quarry_is_unprotected_or_better() {
    let twice = |round: &str| format!("{round} {round}");
    let by_chariot = twice("h3i3 i7h7 i3h3 h7i7");
    let chase = Some(Ending::win(Black, PerpetualChase));
    let draw = Some(Ending::draw(Repetition));
    assert_eq!(
        ending_after("xiangqi", "5k3/9/9/8c/9/9/9/7R1/9/3K5 w", &by_chariot),
        chase
    );
    assert_eq!(
        ending_after("xiangqi", "5k3/9/9/r7c/9/9/9/7R1/9/3K5 w", &by_chariot),
        draw
    );
    // A chariot could take first.
    assert_eq!(
        ending_after("xiangqi", "5k3/9/9/8r/9/9/9/7R1/9/3K5 w", &by_chariot),
        draw
    );

    let by_cannon = twice("h3i3 i8h8 i3h3 h8i8");
    assert_eq!(
        ending_after("xiangqi", "5k3/9/r7r/9/7PP/9/9/7C1/9/3K5 w", &by_cannon),
        chase
    );
}

#[test]
fn perpetual_check_loses_in_all_three_games() {
    let checks = "i8f8 f10e10 f8e8 e10f10 e8f8 f10e10 f8e8 e10f10 e8f8";
    let loss = Some(Ending::win(Black, PerpetualCheck));
    for id in ["xiangqi", "janggi"] {
        assert_eq!(
            ending_after(id, "5k3/9/8R/9/9/9/9/9/9/3K5 w", checks),
            loss,
            "{id}"
        );
    }
    let round = "h5i5 i9h9 i5h5 h9i9";
    assert_eq!(
        ending_after("shogi", "8k/9/9/9/7R1/9/9/9/4K4[] w", &[round; 3].join(" ")),
        loss
    );
}

#[test]
fn janggi_is_set_up_by_han_and_then_by_cho_who_moves_first() {
    let unarranged = Kind::from_id("janggi").unwrap().new_game();
    assert_eq!(unarranged.turn(), Black);
    assert_eq!(unarranged.moves().len(), 4);
    assert_refusals(
        &*unarranged,
        &[("a7a6", "set-up-first"), ("pass", "set-up-first")],
    );

    let arranged = played(unarranged, "eheh ehhe");
    let pass = arranged.forced_pass().unwrap();
    let ready = played(arranged, &pass);
    let position = "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ANBR w - - 0 1";
    assert_eq!(ready.position_text(), position);
    assert_refusals(&*ready, &[("HEEH", "set-up-over")]);
    // That pass was none of the two that end a game.
    assert_eq!(played(ready, "e2e2").ending(), None);
}

#[test]
fn a_janggi_cannon_always_jumps_and_never_a_cannon() {
    let game = game("janggi", "5k3/9/c8/9/p8/9/9/9/3K5/C1C5p w");
    let cases = [
        ("a1a3", "needs-one-screen"),
        ("a1a8", "cannon-on-cannon"),
        ("a1e1", "cannon-on-cannon"),
    ];
    assert_refusals(&*game, &cases);
    assert!(game.read("a1a7").is_ok());
}

#[test]
fn bikjang_must_be_ended_or_accepted_and_then_points_decide() {
    let facing = game("janggi", "4k4/9/9/9/9/9/P8/9/4K4/9 w");
    assert_eq!(facing.warning(), Some(Bikjang));
    assert_refusals(
        &*facing,
        &[("a4a5", "bikjang-stands"), ("e2e1", "bikjang-stands")],
    );
    assert_eq!(
        played(facing, "e2e2").ending(),
        Some(Ending::win(White, Bikjang))
    );
    assert_refusals(
        &*game("janggi", "3k5/9/9/4r4/9/9/9/9/4K4/9 w"),
        &[("pass", "pass-in-check")],
    );
}

#[test]
fn the_set_up_does_not_count_towards_the_longest_game() {
    let mut game = played(
        Kind::from_id("janggi").unwrap().new_game(),
        "heeh heeh e9e9",
    );
    let round = ["a1a2", "a10a9", "a2a1", "a9a10"];
    for notation in round.iter().cycle().take(MAX_PLIES) {
        game.waive_ending();
        game.play(notation).unwrap();
    }
    game.waive_ending();
    assert_eq!(game.ending().unwrap().winner, Some(Black));
}

#[test]
fn shogi_names_the_rule_that_a_drop_or_a_promotion_breaks() {
    let game = game("shogi", "8k/P8/6NG1/9/9/9/2P6/9/4K4[PN] w");
    assert_refusals(
        &*game,
        &[
            ("P@c5", "two-pawns"),
            ("P@i8", "pawn-drop-mate"),
            ("P@e9", "dead-drop"),
            ("N@e8", "dead-drop"),
            ("N@c3", "drop-on-piece"),
            ("R@e5", "not-in-hand"),
            ("+N@e5", "promoted-drop"),
            ("a8a9=", "must-promote"),
            ("c3c4+", "cannot-promote"),
            ("Gh8+", "cannot-promote"),
            ("同金", "no-last-move"),
            ("△７六歩", "other-sides-move"),
        ],
    );
}

#[test]
fn impasse_takes_one_point_more_from_sente() {
    let sente = |hand| {
        game(
            "shogi",
            &format!("+R+BGGKSS2/+P+P+P+P5/9/9/9/9/9/9/4k4[{hand}] w"),
        )
        .ending()
    };
    let gote = |hand| {
        game(
            "shogi",
            &format!("4K4/9/9/9/9/9/9/+p+p+p+p5/+r+bggkss2[{hand}] b"),
        )
        .ending()
    };
    assert_eq!(sente("RB"), Some(Ending::win(White, Impasse)));
    assert_eq!(sente("RPPPP"), None);
    assert_eq!(gote("rpppp"), Some(Ending::win(Black, Impasse)));
    assert_eq!(gote("rppp"), None);
}

#[test]
fn each_handicap_is_a_start_with_gote_to_move() {
    let shogi = Kind::from_id("shogi").unwrap();
    let removed = [1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 10];
    assert_eq!(shogi.handicaps().len(), removed.len());
    for (handicap, removed) in shogi.handicaps().iter().zip(removed) {
        let game = game("shogi", handicap.start);
        assert_eq!(game.position_text(), handicap.start);
        assert_eq!(
            (game.turn(), game.diagram().pieces.len()),
            (Black, 40 - removed)
        );
    }
}

#[test]
fn positions_are_read_as_other_programs_write_them_and_refused_if_impossible() {
    let position = |id, text| game(id, text).position_text();
    assert_eq!(
        position("shogi", "4k4/9/9/9/9/9/9/9/4K4 b 2Pr 1"),
        "4k4/9/9/9/9/9/9/9/4K4[PPr] w - - 0 1"
    );
    assert_eq!(
        position("xiangqi", "4k4/9/9/9/9/9/9/9/9/1HEK5 r"),
        "4k4/9/9/9/9/9/9/9/9/1NBK5 w - - 0 1"
    );
    for (id, text) in [
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4[RRR] w"),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4[K] w"),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4 b 200P200P 1"),
        ("makruk", "8/8/8/8/8/8/8/K7 w"),
        ("makruk", "k6R/8/8/8/8/8/8/K7 w"),
        ("xiangqi", "k8/9/9/9/9/9/9/9/9/4K4 w"),
        ("xiangqi", "4k4/9/9/9/9/9/9/9/9/4K4 w"),
        ("janggi", "4k4/9/9/9/9/9/9/9/9/3K5 b - - 0 1 han-sets-up"),
    ] {
        assert!(start(id).set_up(text).is_err(), "{id} {text}");
    }
}
