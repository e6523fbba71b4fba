//! Every move can be chosen, by taps or by replies, and none by a single tap.

use std::collections::BTreeSet;

use crate::command::Tap;
use crate::model::{GameRecord, Language, News, Platform};
use crate::rules::{DropGroup, Game, Kind};

use crate::view::compose::{picker, turn};
use crate::view::{Button, Message, Words};

/// Each position of a short random game of each kind.
fn each_position(mut visit: impl FnMut(&GameRecord, &dyn Game)) {
    const PLIES: usize = 45;
    for kind in Kind::all() {
        let mut game = crate::club::tests::new_game(kind);
        let mut board = kind.new_game();
        game.to_move = board.turn();
        let mut rng = fastrand::Rng::with_seed(2);
        while board.plies() < PLIES
            && let Some(chosen) = rng.choice(board.moves())
        {
            visit(&game, &*board);
            board.play(&chosen.notation).unwrap();
            game.moves.push(chosen.notation);
            game.to_move = board.turn();
        }
    }
}

fn legal_moves(board: &dyn Game) -> BTreeSet<String> {
    let moves = board.moves().into_iter();
    moves.map(|info| info.to_type().to_owned()).collect()
}

fn screen_after(words: Words, game: &GameRecord, first: &Tap) -> Message {
    match first {
        Tap::Piece(_, _, square) => picker::choose(words, game, Some(*square)),
        Tap::DropFile(_, _, file) => picker::choose_drop(words, game, DropGroup::OnFile(*file)),
        Tap::Hand(_, _, letter) => picker::choose_drop(words, game, DropGroup::OfPiece(*letter)),
        Tap::Preview(_, _, typed) => picker::preview(
            words,
            game,
            &game.replay().unwrap().read(typed).unwrap().notation,
        ),
        other => panic!("{other} is no first step"),
    }
    .unwrap()
}

fn move_played_by(button: &Button) -> Option<String> {
    match &button.tap {
        Tap::Choose(_, _, notation) | Tap::Play(_, _, notation) => Some(notation.clone()),
        _ => None,
    }
}

#[test]
fn every_move_takes_exactly_two_choices() {
    let words = Words::new(Language::English, Platform::Discord);
    each_position(|game, board| {
        let turn = turn::announce(words, game, News::Resumed, None).unwrap();
        assert!(turn.options.len() <= 20, "they fit as buttons");
        let mut reached = BTreeSet::new();
        for first in &turn.options {
            let screen = screen_after(words, game, &first.tap);
            assert_ne!(screen.options.len(), 1, "a single move is previewed");
            let labels: BTreeSet<_> = screen.options.iter().map(|option| &option.label).collect();
            assert_eq!(labels.len(), screen.options.len());
            for notation in screen
                .options
                .iter()
                .chain(&screen.buttons)
                .filter_map(move_played_by)
            {
                assert!(reached.insert(notation));
            }
        }
        assert_eq!(reached, legal_moves(board));
    });
}

#[test]
fn every_move_of_a_piece_has_a_mark_of_its_own_on_the_picture_and_in_the_text() {
    let words = Words::new(Language::English, Platform::Matrix);
    each_position(|game, board| {
        let pieces: BTreeSet<_> = board
            .moves()
            .iter()
            .filter_map(|info| info.from())
            .collect();
        for square in pieces {
            let screen = picker::choose(words, game, Some(square)).unwrap();
            let choices = screen.choices();
            let marks: BTreeSet<_> = choices.iter().map(|choice| &choice.mark).collect();
            assert_eq!(marks.len(), choices.len());
            let crate::draw::Drawing::Board(scene) = screen.picture.unwrap().drawing else {
                panic!("it is no board");
            };
            assert_eq!(scene.choices.numbered.len(), screen.options.len());
            for ((mark, info), option) in scene.choices.numbered.iter().zip(&screen.options) {
                assert_eq!(mark.parse::<u8>().is_err(), scene.diagram.is_numbered);
                assert_eq!(*mark, option.marks[0]);
                assert_eq!(move_played_by(option).as_deref(), Some(info.to_type()));
                assert!(
                    screen
                        .text
                        .bare()
                        .contains(&format!("{mark} → {}", info.shown()))
                );
            }
        }
    });
}

#[test]
fn the_hand_and_a_pass_are_offered_beside_the_pieces() {
    let labels = |id, position| {
        let mut game = crate::club::tests::new_game(Kind::from_id(id).unwrap());
        game.start = Some(String::from(position));
        let words = Words::new(Language::English, Platform::Discord);
        let turn = turn::announce(words, &game, News::Resumed, None).unwrap();
        Vec::from_iter(turn.options.into_iter().map(|button| button.label))
    };
    assert_eq!(
        labels("shogi", "4k4/9/9/9/9/9/9/9/4K4[RPPb] w"),
        ["e1 K玉", "Drop P歩", "Drop R飛"]
    );
    assert_eq!(
        labels("janggi", "3k5/9/9/9/9/9/9/9/4K4/R8 w"),
        ["a1 R車", "e2 K楚", "pass"]
    );
}
