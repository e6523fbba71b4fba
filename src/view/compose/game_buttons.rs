//! What can be done with a game besides moving.

use super::tournament;
use crate::command::{GameAction, Tap, TournamentButton};
use crate::model::GameRecord;
use crate::view::{Button, Phrase, Style, Words};

pub fn for_players(words: Words, game: &GameRecord) -> Vec<Button> {
    if !game.is_running() {
        return after_end(words, game);
    }
    let id = game.id;
    if game.crowd_side().is_some() {
        let tally = words.button(Phrase::ButtonTally, Tap::Board(id), Style::Plain);
        return [vec![tally], for_onlookers(words, game)].concat();
    }
    let mut buttons = Vec::new();
    let mut add = |label, tap| buttons.push(words.button(label, tap, Style::Plain));
    if game.waits_for_computer() {
        add(Phrase::ButtonRefresh, Tap::Act(id, GameAction::Board));
    } else if game.is_practice() {
        add(Phrase::ButtonHint, Tap::Hint(id));
    }
    if !game.moves.is_empty() {
        add(Phrase::ButtonTakeback, Tap::Undo(id, game.turn));
    }
    add(Phrase::ButtonDraw, Tap::Act(id, GameAction::ConsiderDraw));
    add(
        Phrase::ButtonResign,
        Tap::Act(id, GameAction::ConsiderResigning),
    );
    add(Phrase::ButtonRules, Tap::Rules(game.kind));
    buttons
}

pub fn for_onlookers(words: Words, game: &GameRecord) -> Vec<Button> {
    let mut buttons = looking_back(words, game);
    buttons.push(words.button(Phrase::ButtonRules, Tap::Rules(game.kind), Style::Plain));
    buttons
}

pub fn after_end(words: Words, game: &GameRecord) -> Vec<Button> {
    let mut buttons = Vec::from_iter(rematch(words, game));
    buttons.extend(looking_back(words, game));
    if let Some(id) = game.origin.tournament() {
        buttons.push(tournament::button(words, id, TournamentButton::Standings));
    }
    buttons
}

pub fn rematch(words: Words, game: &GameRecord) -> Option<Button> {
    let can_be_repeated = !game.is_running() && !game.is_imported() && game.crowd_side().is_none();
    can_be_repeated.then(|| words.button(Phrase::ButtonRematch, Tap::Rematch(game.id), Style::Main))
}

/// The replay and the review, if the game is over and there is enough of it.
fn looking_back(words: Words, game: &GameRecord) -> Vec<Button> {
    if game.is_running() || !game.both_have_moved() {
        return Vec::new();
    }
    vec![
        words.button(Phrase::ButtonReplay, Tap::Replay(game.id), Style::Plain),
        words.button(
            Phrase::ButtonReview,
            Tap::Review(game.id, None),
            Style::Plain,
        ),
    ]
}

/// Back to the board, from a private screen that has taken its place.
pub fn back_to_board(words: Words, game: &GameRecord) -> Button {
    let board = Tap::Act(game.id, GameAction::Board);
    words.button(Phrase::ButtonBack, board, Style::Plain)
}
