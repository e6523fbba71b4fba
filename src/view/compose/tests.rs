//! Messages, as composed from their events.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::move_choices::MoveChoices;
use super::{clock, help, offer, picker, rules, turn};
use crate::command::{COMMANDS, Tap};
use crate::model::{GameId, GameRecord, Language, News, Occupant, Offer, Pace, Platform};
use crate::rules::{Kind, Side};
use crate::view::Words;
use crate::view::text::Span;

#[test]
fn polish_has_its_three_plurals() {
    let words = Words::new(Language::Polish, Platform::Discord);
    let said = [1, 2, 5, 12, 22].map(|hours| clock::pace(words, Pace(Some(hours * 3600))).bare());
    let times = [
        "1 godzina",
        "2 godziny",
        "5 godzin",
        "12 godzin",
        "22 godziny",
    ];
    assert_eq!(said, times.map(|time| format!("{time} na ruch")));
}

#[test]
fn every_game_and_command_is_explained() {
    for &language in Language::VARIANTS {
        let words = Words::new(language, Platform::Discord);
        for kind in Kind::all() {
            assert_eq!(rules::in_brief(words, kind).bare().lines().count(), 6);
            let page = rules::explain(words, Some(kind)).text.bare();
            assert!(page.contains(&words.title(kind)));
        }
        for spec in COMMANDS {
            let help = help::help(words, Some(spec.name)).bare();
            assert_eq!(
                help.lines().count(),
                1 + spec.options.len() + spec.subcommands.len()
            );
        }
    }
}

/// The moves that the picker offers, by following each of its buttons.
fn moves_in_picker(game: &GameRecord) -> BTreeSet<String> {
    let words = Words::new(Language::English, Platform::Discord);
    let mut reached = BTreeSet::new();
    let mut steps = vec![None];
    while let Some(square) = steps.pop() {
        let options = picker::choose(words, game, square).unwrap().options;
        assert!(options.len() <= 100, "four menus hold them");
        for option in options {
            match option.tap {
                Tap::Piece(_, _, square) => steps.push(Some(square)),
                Tap::Preview(_, _, notation) => assert!(reached.insert(notation)),
                other => panic!("{other}"),
            }
        }
    }
    reached
}

#[test]
fn every_legal_move_can_be_reached_through_the_picker() {
    const PLIES: usize = 45;
    for kind in Kind::all() {
        let mut game = crate::club::tests::new_game(kind);
        let mut board = kind.start();
        let mut rng = fastrand::Rng::with_seed(2);
        while board.plies() < PLIES
            && let Some(chosen) = rng.choice(board.moves())
        {
            let legal = board.moves().into_iter().map(|info| info.notation);
            assert_eq!(moves_in_picker(&game), legal.collect());
            board.play(&chosen.notation).unwrap();
            game.moves.push(chosen.notation);
        }
    }
}

#[test]
fn drops_and_a_pass_are_offered_beside_the_pieces() {
    let board = crate::rules::stones::game("b4/5/5/5/5/w4 w 1 0", "");
    let words = Words::new(Language::English, Platform::Discord);
    let tap_piece = |square| Tap::Piece(GameId(1), 0, square);
    let tap_move = |notation| Tap::Play(GameId(1), 0, notation);
    let choices = MoveChoices::new(&*board, None);
    let buttons = choices.buttons(words, &board.diagram(), tap_piece, tap_move);
    let empty_points = 28;
    assert_eq!(buttons.len(), 1 + empty_points + 1);
    assert!(buttons[0].label.starts_with("a1"));
    assert!(
        buttons
            .iter()
            .any(|button| button.label.starts_with("pass"))
    );
}

#[test]
fn a_person_is_mentioned_and_pinged_but_a_crowd_is_not() {
    let words = Words::new(Language::English, Platform::Discord);
    let messages_to_white = |game: &GameRecord| {
        [
            turn::announce(words, game, News::Resumed).unwrap(),
            clock::reminder(words, game),
            offer::made(words, game, Offer::Draw, Side::Black),
        ]
    };
    let is_mention = |span: &Span| matches!(span, Span::Mention(_));

    let mut game = crate::club::tests::new_game(Kind::from_id("chess").unwrap());
    for message in messages_to_white(&game) {
        assert_eq!(message.pings, [game.person(Side::White)]);
        assert!(message.text.spans.iter().any(is_mention));
    }

    game.seats[Side::White].occupant = Occupant::Crowd;
    for message in messages_to_white(&game) {
        assert_eq!(message.pings, []);
        assert!(!message.text.spans.iter().any(is_mention));
    }
}
