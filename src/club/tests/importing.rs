//! Reading and writing games as text.

use super::*;
use crate::rules::Format;
use crate::transcript;
use crate::transcript::Source;

/// A tournament of so many games, each with its round's number.
fn tournament(games: u32) -> String {
    let game =
        |round| format!("[Round \"{round}\"] [White \"W{round}\"] [Black \"B\"] 1. e4 e5 * ");
    (1..=games).map(game).collect()
}

#[test]
fn every_game_is_read_back_from_its_export() {
    for kind in Kind::all() {
        let (mut game, mut board, mut rng) =
            (new_game(kind), kind.new_game(), fastrand::Rng::with_seed(3));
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
        let name = format!("game.{}", transcript::extension(kind));
        let mut sources = vec![
            Source::pasted(&format!("```\n{text}```")),
            Source::pasted(&without_passes),
            Source::file(&name, &transcript::encode(kind, text.clone()), None),
        ];
        sources.push(Source::pasted(&text.replace('\n', " ")));
        if !matches!(kind.format(), Format::Gib | Format::Kif) {
            sources.push(Source::pasted(&text.replace(' ', "\u{a0}")));
        }
        for source in sources {
            let upload = transcript::read(source, None, 1).unwrap();
            let [read] = &upload.games[0].readings.as_ref().unwrap()[..] else {
                panic!("{text}");
            };
            assert_eq!((read.kind, &read.opening.moves), (kind, &game.moves));
            assert_eq!(
                read.names.0[0].as_ref().unwrap().replace('\u{a0}', " "),
                game.person(Side::White).name
            );
        }
    }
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
    chat.refuses("ann: import 1. e5", "I took the text for Chess");
    chat.refuses(
        "ann: import 1. e4 encoding:ansi",
        "don't know the encoding “ansi”",
    );
    chat.refuses(
        &format!("ann: import 1. {}", "d4 ".repeat(3 << 20)),
        "at most 8 MiB",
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
fn options_stand_before_or_after_the_text() {
    for line in [
        "1. e4 e5 opponent:@bob side: black",
        "1.e4 e5 * @bob black",
        "e4 e5 Side=black opponent:@bob",
        "black text:\"1. e4 e5\" @bob",
        "“1. e4 e5” black @bob",
        "@bob [White \"side:white\"] 1. e4 e5 {game:atoms} side:black",
        "```\n1. e4 e5\n``` @bob black",
        "@bob black text:Game: 1. e4 e5",
    ] {
        let mut chat = Chat::new();
        chat.expect(&format!("ann: import {line}"), "ann plays Black");
        chat.run("bob: accept");
        assert_eq!(chat.game(1).moves, ["e2e4", "e7e5"], "{line}");
    }
}

#[test]
fn a_recorded_win_stands_over_a_draw_that_nobody_claimed() {
    let mut chat = Chat::new();
    let repeated = "1. Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    chat.expect(&format!("ann: import {repeated} 0-1"), "Black won");
    chat.expect(&format!("ann: import {repeated} *"), "Draw");
    chat.expect(
        &format!("ann: import {repeated} e4; ann: export"),
        "Here is Chess #3",
    );
    chat.expect(
        "ann: import 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1 {so} 1-0",
        "stalemate",
    );
}

#[test]
fn a_record_that_fits_several_games_asks_which() {
    let mut chat = Chat::new();
    let problem = "[FEN \"W:W30,26,K14:B3,7,K24.\"] 0-1";
    chat.refuses(
        &format!("ann: import {problem}"),
        "English draughts: /import game:english",
    );
    chat.refuses("bob: [import/1/1/english]", "Import the file again");
    chat.expect("ann: [import/1/1/english]", "White won");
    chat.expect("ann: import game:polish", "Black won");
    chat.refuses("ann: import game:chess", "Import the file again");

    chat.refuses(&format!("ann: import @bob {problem}"), "Which is it?");
    chat.refuses("ann: [import/1/1/english]", "Import the file again");
    chat.expect("ann: [import/2/1/english]; bob: accept", "English draughts");
}

#[test]
fn a_game_is_picked_from_a_file_by_its_number() {
    let mut chat = Chat::new();
    let first = chat.run(&format!("ann: import {}", tournament(150)));
    assert_has(&first, "W1 vs");
    assert_has(&first, "game 1 of 150");
    assert_has(&first, "10 W10 – B · 10\nPick one");
    chat.expect("ann: [import/1/7/all]", "W7 vs");
    chat.expect("ann: import number:100", "W100 vs");
    chat.expect("ann: import number:9 @bob", "continues after 2 moves");
    chat.refuses("ann: import number:101", "again, with number:101");
    chat.refuses("ann: import number:151", "only 150 games");

    let contents = shown(&chat.send("ann: [upload/1]").reply)
        .file
        .unwrap()
        .bytes;
    assert!(contents.ends_with("\n150. W150 – B · 150\n".as_bytes()));
    chat.expect(
        &format!("ann: import {} number:101", tournament(150)),
        "W101 vs",
    );
    chat.expect("ann: import number:150", "W150 vs");
}

#[test]
fn only_the_latest_import_is_played_on() {
    let mut chat = Chat::new();
    chat.run("ann: import 1. e4 e5; ann: import 1. d4");
    chat.expect("ann: import @bob", "continues after 1 move");
    chat.refuses("ann: import 1. d5", "can't be played");
    chat.refuses("ann: import @cat", "can't be played");
}

#[test]
fn a_bad_first_game_leaves_the_others_to_pick() {
    let mut chat = Chat::new();
    chat.refuses(
        &format!("ann: import 1. e5 * {}", tournament(2)),
        "3 W2 – B",
    );
    chat.expect("ann: import number:3", "W2 vs");
}

#[test]
fn an_upload_is_kept_for_a_day_or_until_someone_in_it_is_forgotten() {
    let import = format!("ann: import @bob 1. e5 * {}", tournament(2));
    for forgotten in ["ann", "bob"] {
        let mut chat = Chat::new();
        chat.send(&import);
        chat.run(&format!("{forgotten}: forget-me yes"));
        chat.refuses("ann: import number:2", "Import the file again");
    }
    let mut chat = Chat::new();
    chat.run(&format!("ann: import {}", tournament(2)));
    chat.wait("23h");
    chat.run("ann: import number:2");
    chat.wait("2h");
    chat.refuses("ann: import number:2", "Import the file again");
}

#[test]
fn an_import_that_the_rules_ended_says_how() {
    Chat::new().expect("ann: import chess 1. f3 e5 2. g4 Qh4#", "heckmate");
}
