//! Reading and writing games as text.

use super::*;
use crate::transcript;

#[test]
fn every_game_is_read_back_from_its_export() {
    for kind in Kind::all() {
        let (mut game, mut board, mut rng) =
            (new_game(kind), kind.start(), fastrand::Rng::with_seed(3));
        while let Some(chosen) = rng.choice(board.moves()) {
            board.play(&chosen.notation).unwrap();
            game.moves.push(chosen.notation);
        }
        seat_white(
            &mut game,
            Person {
                user: "ann".into(),
                name: "a\"] (b\\".into(),
            },
        );
        let text = transcript::write(&game).unwrap();
        let without_passes = text.replace(" pass", "");
        for saved in [
            text.replace('\n', " "),
            text.replace(' ', "\u{a0}"),
            format!("```\n{text}```"),
            without_passes,
            text,
        ] {
            let read = transcript::read(&saved, None).unwrap();
            assert_eq!((read.kind, &read.opening.moves), (kind, &game.moves));
            assert_eq!(
                read.names.0[0].as_ref().unwrap().replace('\u{a0}', " "),
                game.person(Side::White).name
            );
        }
    }
}

#[test]
fn comments_variations_and_word_processors_are_read_past() {
    let text = "[variant “Byte”]\n% note\n1.B2–C3! {a (good) start} $1 \
        1… a3-b4 (1... c5-d4 {or )} (1... a5-b6)) ; so\n+- 1–0";
    let read = transcript::read(text, None).unwrap();
    assert_eq!(
        (read.opening.moves.join(" "), read.verdict),
        ("b2-c3 a3-b4".into(), Some(Verdict::White))
    );
}

#[test]
fn a_bad_import_names_its_line() {
    let mut chat = Chat::new();
    chat.refuses(
        "ann: import [Variant \"atoms\"]\n\n1. d4 d5\n2. a1",
        "“a1” on line 4 can't be played. A new atom must",
    );
    chat.refuses(
        "ann: import [Variant \"atoms\"]\n1. d4 {oops",
        "{ on line 2 is never closed",
    );
    chat.refuses(
        "ann: import [Variant \"atoms\"]\n[FEN \"8/8\"]",
        "position on line 2",
    );
    chat.refuses("ann: import [Variant \"ludo\"]", "don't know the game");
    chat.refuses("ann: import", "no game to import");
    chat.refuses(
        &format!("ann: import 1. {}", "d4 ".repeat(90_000)),
        "at most 256 KiB",
    );
}

#[test]
fn an_import_is_looked_at_or_goes_on_unrated() {
    let mut chat = Chat::new();
    chat.expect(
        "ann: import atoms [White \"Kraus\"] 1. d4 d5 0-1",
        "⚪ Kraus vs ⚫ Black",
    );
    chat.expect(
        "ann: import atoms @bob 1. d4 d5 2. d6",
        "Casual · ann plays Black · 3 days a move · continues after 3 moves",
    );
    assert!(
        !chat
            .run("bob: accept; ann: move d7; bob: resign")
            .contains("Ratings")
    );
    assert_eq!(chat.game(2).moves, ["d4", "d5", "d6", "d7"]);
}

#[test]
fn pgn_is_read_as_sites_save_it() {
    let lichess = "[Event \"Rated blitz game\"]\n[Variant \"Standard\"]\n[Result \"1-0\"]\n\n\
        1. e4 { [%eval 0.2] [%clk 0:03:00] } 1... e5 { [%clk 0:03:00] } \
        2. Qh5?! { (0.2 → -0.3) Inaccuracy. } \
        (2. Nf3 Nc6 (2... d6)) 2... Nc6 3. Bc4 Nf6?? $4 4. Qxf7# { White wins. } 1-0\n\n\n\
        [Event \"Next\"]\n\n1. d4 *";
    let chess_com = "[Event \"Live Chess\"]\n[CurrentPosition \"8/8\"]\n\n\
        1. e4 {[%clk 0:09:57.1]} 1... e5 2. Qh5 Nc6\n3. Bc4 Nf6 4.\nQxf7# 1-0";
    for (text, has_more) in [(lichess, true), (chess_com, false)] {
        let read = transcript::read(text, None).unwrap();
        assert_eq!(
            (read.opening.moves.join(" "), read.has_more),
            ("e2e4 e7e5 d1h5 b8c6 f1c4 g8f6 h5f7".into(), has_more)
        );
    }
    let unclaimed = format!("1. {}e4", "Nf3 Nf6 Ng1 Ng8 ".repeat(3));
    Chat::new().expect(
        &format!("ann: import {unclaimed}; ann: export"),
        "Here is Chess #1",
    );
}

#[test]
fn draughts_files_need_not_name_their_game() {
    let read = |text| {
        transcript::read(text, None)
            .map(|read| (read.kind.id(), read.verdict))
            .unwrap()
    };
    assert_eq!(
        read("1. 32-28 19-23 2. 28x19 14x23 2-0"),
        ("polish", Some(Verdict::White))
    );
    assert_eq!(
        read("1. 11-15 22-18 2. 15x22 1-0"),
        ("english", Some(Verdict::Black))
    );
    assert_eq!(
        read("[GameType \"26,W,8,8,A0,0\"] 1. c3-d4 f6-e5 2. d4:f6 *"),
        ("brazilian", None)
    );
}

#[test]
fn an_import_that_the_rules_ended_says_how() {
    Chat::new().expect("ann: import chess 1. f3 e5 2. g4 Qh4#", "heckmate");
}
