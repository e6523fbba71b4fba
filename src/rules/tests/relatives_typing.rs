//! The notations that players of chess's relatives know.

use super::examples::{assert_refusals, game, played, refusal};
use super::relatives::start;
use crate::rules::{Game, Illegal};

#[track_caller]
fn assert_means(game: &dyn Game, notation: &str, spellings: &[&str]) {
    for typed in spellings {
        let meant = game.read(typed).map(|info| info.notation);
        assert_eq!(meant.as_deref(), Ok(notation), "{typed}");
    }
}

#[track_caller]
fn assert_asks(game: &dyn Game, typed: &str, moves: [&str; 2]) {
    let moves = moves.map(str::to_owned).into();
    assert_eq!(game.read(typed), Err(Illegal::Ambiguous { moves }));
}

#[test]
fn makruk_is_read_in_thai() {
    assert_means(
        &*start("makruk"),
        "g1e2",
        &["Ne2", "knight e2", "ม้า จ2", "ม-จ๒", "ม ช๑-จ๒"],
    );
    assert_means(&*start("makruk"), "e1f2", &["Mf2", "ม็-ฉ๒"]);
    assert_means(&*start("makruk"), "b3b4", &["b4", "ข๔", "บ ข๓-ข๔"]);
    assert_asks(
        &*game("makruk", "7k/8/8/8/2p5/1P1K4/8/R7 w"),
        "ขxค๔",
        ["Kxc4", "bxc4"],
    );
}

#[test]
fn xiangqi_is_read_in_wxf_chinese_iccs_and_squares() {
    let red = start("xiangqi");
    let spellings = [
        "C2=5",
        "c2.5",
        "Ｃ２＝５",
        "炮二平五",
        "砲2平5",
        "h2e2",
        "H2-E2",
        "h3e3",
        "Che3",
        "cannon h3 to e3",
    ];
    assert_means(&*red, "h3e3", &spellings);
    assert_means(&*red, "f1e2", &["A4+5", "仕四进五", "士四進五"]);
    let black = played(red, "h3e3");
    assert_means(
        &*black,
        "h10g8",
        &["H8+7", "N8+7", "马８进７", "傌8進7", "h9g7", "h10g8", "Hg8"],
    );
}

#[test]
fn like_pieces_on_a_file_go_by_their_place() {
    let chariots = game("xiangqi", "5k3/9/9/9/R8/9/9/R8/9/3K5 w");
    assert_means(&*chariots, "a6b6", &["R+=8", "+R=8", "前车平八"]);
    assert_means(&*chariots, "a3a2", &["R--1", "-R-1", "後俥退一"]);
    assert_asks(&*chariots, "R9=8", ["Ra3-b3", "Ra6-b6"]);
    let soldiers = game("xiangqi", "5k3/9/2P1P4/2P1P4/2P6/9/9/9/9/3K5 w");
    assert_means(&*soldiers, "c7b7", &["中兵平八", "27=8", "二兵平八"]);
    assert_means(&*soldiers, "e8e9", &["前五进一", "15+1"]);
}

#[test]
fn two_squares_that_are_legal_here_and_in_iccs_are_asked_about() {
    let game = game("xiangqi", "5k3/9/9/9/9/9/7R1/7C1/9/3K5 w");
    assert_asks(&*game, "h3e3", ["Ch3-e3", "Rh4-e4"]);
    for info in game.moves() {
        assert_eq!(game.read(info.to_type()).as_ref(), Ok(&info));
    }
}

#[test]
fn a_pinned_piece_does_not_hand_its_move_to_the_one_above_it() {
    let game = game("xiangqi", "3k5/9/9/9/9/9/9/4R4/r3C4/4K4 w");
    assert_means(&*game, "e3e6", &["Re3-e6"]);
    assert_refusals(&*game, &[("e2e5", "only-in-iccs")]);
    // Nor does one that cannot move so.
    assert_refusals(
        &*played(start("xiangqi"), "h3e3 h10g8"),
        &[("e3e4", "only-in-iccs")],
    );
}

#[test]
fn signs_that_contradict_the_board_are_not_passed_over() {
    assert_refusals(
        &*start("janggi"),
        &[("79졸78차", "no-capture"), ("71 졸78", "not-its-move")],
    );
    let open = played(start("shogi"), "c3c4 g7g6");
    assert_means(&*open, "b2h8+", &["8h2b +", "8h2b+!?", "22角成る"]);
    assert_refusals(
        &*open,
        &[("48金左", "no-such-man"), ("68金右", "no-such-man")],
    );
    assert_refusals(&*start("chaturanga"), &[("bxa3", "no-capture")]);
    assert_refusals(
        &*played(open, "b2h8+ g9h8"),
        &[("55角打成", "promoted-drop")],
    );
}

#[test]
fn a_square_is_never_taken_for_a_piece_and_a_rank() {
    // An elephant on the first rank could go there.
    assert_refusals(&*start("xiangqi"), &[("e1e3", "not-its-move")]);
    assert_refusals(
        &*start("janggi"),
        &[("h1h3", "not-its-move"), ("c2c3", "empty")],
    );
}

#[test]
fn janggi_is_read_in_numbers() {
    let cho = start("janggi");
    assert_means(
        &*cho,
        "i4h4",
        &[
            "79졸78",
            "7978",
            "P79-78",
            "79楚卒78",
            "i4h4",
            "Pih4",
            "1. 79卒78",
        ],
    );
    assert_means(&*cho, "e2e2", &["pass", "한수쉼", "e2e2", "Ke2", "9595"]);
    assert_refusals(&*cho, &[("79마78", "no-such-man"), ("졸78", "ambiguous")]);
    let attack = game("janggi", "3k5/9/9/3p5/9/9/3R5/9/4K4/9 w");
    assert_means(&*attack, "d4d7", &["74차44병장군", "74車44타兵"]);
}

#[test]
fn shogi_is_read_in_every_notation() {
    let pawn = [
        "7g7f",
        "P-7f",
        "P76",
        "p7f",
        "▲７六歩",
        "76歩",
        "７六歩(77)",
        "+7776FU",
        "7776",
        "c3c4",
        "Pc4",
        "c4",
    ];
    assert_means(&*start("shogi"), "c3c4", &pawn);

    let open = played(start("shogi"), "c3c4 g7g6");
    assert_means(
        &*open,
        "b2h8+",
        &[
            "8h2b+",
            "Bx2b+",
            "Bx22+",
            "▲２二角成",
            "+8822UM",
            "Bxh8=H",
            "ｂ２ｈ８＋",
            "b2h8 promote",
        ],
    );
    assert_means(
        &*open,
        "b2h8",
        &[
            "8h2b",
            "Bx2b=",
            "２二角不成",
            "２二角(88)",
            "+8822KA",
            "b2h8",
        ],
    );
    for unsaid in ["Bx2b", "２二角"] {
        assert_asks(&*open, unsaid, ["Bb2xh8=", "Bb2xh8+"]);
    }

    let taken = played(open, "b2h8+");
    assert_means(&*taken, "g9h8", &["同銀", "△同　銀", "２二同銀", "Sx2b"]);
    let drops = [
        "B*5e",
        "B'55",
        "B’55",
        "▲５五角打",
        "55角",
        "+0055KA",
        "b@e5",
        "drop bishop e5",
    ];
    assert_means(&*played(taken, "g9h8"), "B@e5", &drops);
}

#[test]
fn japanese_picks_among_like_pieces_as_the_mover_sees_them() {
    let sente = game("shogi", "4k4/9/9/9/9/9/4G4/9/K2GGG3[] w");
    for (typed, notation) in [
        ("５八金左", "d1e2"),
        ("５八金直", "e1e2"),
        ("５八金右", "f1e2"),
        ("５八金引", "e3e2"),
    ] {
        assert_means(&*sente, notation, &[typed]);
    }
    assert_eq!(
        refusal(&*sente, "５八金上")["moves"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
    assert_means(
        &*game("shogi", "k2g1g3/9/9/9/9/9/9/9/4K4[] b"),
        "d9e8",
        &["５二金右"],
    );

    let both = game("shogi", "4k4/9/9/9/9/4+S4/3S5/9/4K4[S] w");
    assert_means(&*both, "d3d4", &["６六銀"]);
    assert_means(&*both, "S@d4", &["６六銀打"]);
    assert_means(&*both, "e4d4", &["６六成銀", "66全", "+S-6f", "+Se4-d4"]);
}
