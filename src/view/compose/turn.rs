//! A game's board: when its turn changes, and when someone asks for it.

use super::addressing::{address, pings};
use super::heading::under_heading;
use super::{clock, outcome, played, rules, scene};
use crate::command::Tap;
use crate::model::{GameRecord, News};
use crate::rules::{Game, NotLegal, Side};
use crate::view::{Button, Message, Phrase, Style, Text, Words};

/// A new position, or the end of the game.
pub fn announce(words: Words, game: &GameRecord, news: News) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let pings = pings(game, sides_to_notify(game, news));
    let rules = match news {
        News::Started { teach: true } => rules::in_brief(words, game.kind),
        _ => Text::default(),
    };
    let happened = what_happened(words, game, &*board, news);
    let state = match &game.outcome {
        Some(outcome) => Text::lines([
            outcome::describe(words, game, &*board, outcome),
            look_back(words, game),
            Text::join(pings.iter().map(Text::mention), " "),
        ]),
        None => call_to_move(words, game, &*board),
    };
    let viewer = if game.is_computer(game.to_move) {
        !game.to_move
    } else {
        game.to_move
    };
    Ok(Message {
        text: Text::paragraphs([rules, under_heading(words, game, [happened, state])]),
        pings,
        picture: Some(scene::of_game(words, game, &*board, viewer).into()),
        buttons: buttons(words, game),
        ..Message::default()
    })
}

/// The game as it stands, notifying nobody. With no `viewer`, it is seen from the side to move.
pub fn board(words: Words, game: &GameRecord, viewer: Option<Side>) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let last_move = played::last_moves(words, game, &*board, 1);
    let state = match &game.outcome {
        Some(outcome) => outcome::describe(words, game, &*board, outcome),
        None => {
            let to_move = words.text(Phrase::ToMove {
                player: &game.person(game.to_move),
                side: board.side_name(game.to_move),
            });
            Text::lines([to_move, clock::deadline(words, game)])
        }
    };
    let viewer = viewer.unwrap_or(game.to_move);
    Ok(Message {
        text: under_heading(words, game, [last_move, state]),
        picture: Some(scene::of_game(words, game, &*board, viewer).into()),
        buttons: buttons(words, game),
        ..Message::default()
    })
}

/// The side to move; or at the end, each side that did not bring it about.
fn sides_to_notify(game: &GameRecord, news: News) -> Vec<Side> {
    if game.is_running() {
        return vec![game.to_move];
    }
    let actor = match news {
        News::Moved { by, .. } => Some(by),
        News::Ended { by } => by,
        News::Started { .. } | News::Resumed | News::TakenBack { .. } => None,
    };
    match actor {
        Some(actor) => vec![!actor],
        None => Side::BOTH.to_vec(),
    }
}

fn what_happened(words: Words, game: &GameRecord, board: &dyn Game, news: News) -> Text {
    match news {
        News::Started { .. } => words.text(Phrase::Started { rated: game.rated }),
        News::Moved { plies, .. } => played::last_moves(words, game, board, plies),
        News::Ended { .. } => Text::default(),
        News::Resumed => words.text(Phrase::Resumed),
        News::TakenBack { plies } => words.text(Phrase::TakenBack { count: plies }),
    }
}

/// Points to the replay and the review, if there is enough of a game for them.
fn look_back(words: Words, game: &GameRecord) -> Text {
    if !game.both_have_moved() {
        return Text::default();
    }
    words.text(Phrase::LookBack { id: game.id })
}

fn call_to_move(words: Words, game: &GameRecord, board: &dyn Game) -> Text {
    if game.waits_for_computer() {
        let player = &game.person(game.to_move);
        return words.text(Phrase::Thinking { player });
    }
    let mut sentences = vec![words.text(Phrase::YourMove {
        player: address(game, game.to_move),
        side: board.side_name(game.to_move),
    })];
    if game.draw_offer == Some(!game.to_move) {
        sentences.push(words.text(Phrase::DrawStands));
    }
    // Each player is told how once, before their first move.
    if !game.both_have_moved() {
        sentences.push(how_to_move(words, board));
    }
    Text::lines([Text::sentences(sentences), clock::deadline(words, game)])
}

fn how_to_move(words: Words, board: &dyn Game) -> Text {
    let moves = board.moves();
    // Moves are sorted by file, so this one is near the middle of the board.
    let near_middle = moves.len() * 3 / 7;
    let Some(example) = moves.get(near_middle) else {
        return Text::default();
    };
    let example = example.shown();
    words.text(Phrase::HowToMove { example })
}

fn buttons(words: Words, game: &GameRecord) -> Vec<Button> {
    let id = game.id;
    let mut buttons = Vec::new();
    let mut add = |label, tap, style| buttons.push(words.button(label, tap, style));
    if game.is_running() {
        if !game.waits_for_computer() {
            add(Phrase::ButtonMove, Tap::Pick(id, game.turn), Style::Main);
        }
        if game.level().is_some() {
            add(Phrase::ButtonHint, Tap::Hint(id), Style::Plain);
        }
        add(Phrase::ButtonRules, Tap::Rules(game.kind), Style::Plain);
    } else {
        if !game.is_imported() {
            add(Phrase::ButtonRematch, Tap::Rematch(id), Style::Main);
        }
        if game.both_have_moved() {
            add(Phrase::ButtonReplay, Tap::Replay(id), Style::Plain);
            add(Phrase::ButtonReview, Tap::Review(id, None), Style::Plain);
        }
    }
    buttons
}
