//! A game's board: when its turn changes, and when someone asks for it.

use super::addressing::{address, occupant, pings};
use super::heading::under_heading;
use super::move_choices::{MoveChoices, Step};
use super::{clock, game_buttons, outcome, picker, played, rules, scene, vote};
use crate::model::{GameRecord, News, Origin};
use crate::rules::{Action, Game, Kind, NotLegal, Side};
use crate::view::{Message, Phrase, Text, Words};

/// A new position, or the end of the game. A side that is `alone_here` has the only eyes on it.
pub fn announce(
    words: Words,
    game: &GameRecord,
    news: News,
    alone_here: Option<Side>,
) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let mut notified = sides_to_notify(game, news);
    notified.retain(|&side| alone_here != Some(!side));
    let pings = pings(game, notified);
    let rules = match news {
        News::Started { teach: true } => rules::in_brief(words, game.kind),
        _ => Text::default(),
    };
    let viewer = match alone_here {
        Some(side) => side,
        None if game.is_computer(game.to_move) => !game.to_move,
        None => game.to_move,
    };
    let choices = choices_for(game, &*board, viewer);

    let mut lines = vec![what_happened(words, game, &*board, news)];
    if matches!(news, News::Started { .. }) {
        if alone_here != Some(game.to_move) {
            lines.push(call_to_waiting_side(words, game, &*board));
        }
        lines.push(limits_of_place(words, game, viewer));
    }
    if let Some(outcome) = &game.outcome {
        if !pings.is_empty() {
            let players = Text::join(pings.iter().map(Text::mention), ", ");
            lines.push(words.text(Phrase::GameIsOver { players }));
        }
        lines.push(outcome::describe(words, game, &*board, outcome));
        lines.push(look_back(words, game));
    } else if game.waits_for_crowd() {
        lines.push(vote::call_to_vote(words, game, &*board));
        lines.push(clock::deadline(words, game));
    } else if let Some(choices) = &choices {
        lines.push(call_to_move(words, game, &*board, choices));
    } else if game.waits_for_computer() {
        let player = &occupant(words, game, game.to_move);
        lines.push(words.text(Phrase::Thinking { player }));
    } else {
        lines.push(whose_move(words, game, &*board));
    }
    let message = pictured(words, game, &*board, viewer, choices, lines);
    Ok(Message {
        text: Text::paragraphs([rules, message.text]),
        pings,
        buttons: game_buttons::for_players(words, game),
        ..message
    })
}

/// The game as it stands, notifying nobody. With no `viewer`, it is seen from the side to move.
pub fn board(words: Words, game: &GameRecord, viewer: Option<Side>) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let mut lines = vec![played::last_moves(words, game, &*board, 1)];
    if let Some(outcome) = &game.outcome {
        lines.push(outcome::describe(words, game, &*board, outcome));
    } else {
        lines.push(whose_move(words, game, &*board));
        let newcomer = viewer.filter(|&side| !game.has_moved(side));
        lines.extend(newcomer.map(|side| limits_of_place(words, game, side)));
    }
    let choices = viewer.and_then(|viewer| choices_for(game, &*board, viewer));
    let buttons = match viewer {
        Some(_) => game_buttons::for_players(words, game),
        None => game_buttons::for_onlookers(words, game),
    };
    let seen_from = viewer.unwrap_or(game.to_move);
    Ok(Message {
        buttons,
        ..pictured(words, game, &*board, seen_from, choices, lines)
    })
}

/// The board with the new tally, for someone who has just voted.
pub fn voted(words: Words, game: &GameRecord, notation: &str) -> Result<Message, NotLegal> {
    let board = game.replay()?;
    let chosen = board.legal_move(notation);
    let notation = chosen.as_ref().map_or(notation, |info| info.shown());
    let lines = vec![
        words.text(Phrase::Voted { notation }),
        clock::deadline(words, game),
    ];
    let choices = choices_for(game, &*board, game.to_move);
    Ok(pictured(words, game, &*board, game.to_move, choices, lines))
}

fn whose_move(words: Words, game: &GameRecord, board: &dyn Game) -> Text {
    let to_move = words.text(Phrase::ToMove {
        player: &occupant(words, game, game.to_move),
        side: board.side_name(game.to_move),
    });
    Text::lines([to_move, clock::deadline(words, game)])
}

/// What the bot cannot do where this side plays.
fn limits_of_place(words: Words, game: &GameRecord, side: Side) -> Text {
    if !game.is_only_answered(side) {
        return Text::default();
    }
    words.text(Phrase::OnlyAnswers {
        timed: game.pace.is_timed(),
    })
}

/// How a move begins, if it is this side's to make.
fn choices_for(game: &GameRecord, board: &dyn Game, side: Side) -> Option<MoveChoices> {
    let is_to_move = game.is_running() && side == game.to_move;
    is_to_move.then(|| MoveChoices::first(board))
}

/// The lines with the board's picture, and with whatever there is to choose from.
fn pictured(
    words: Words,
    game: &GameRecord,
    board: &dyn Game,
    viewer: Side,
    choices: Option<MoveChoices>,
    mut lines: Vec<Text>,
) -> Message {
    let mut picture = scene::of_game(words, game, board, viewer);
    let mut options = Vec::new();
    if let Some(choices) = choices {
        // Numbers to reply with would be taken for counts of votes.
        if game.tally.is_empty() {
            picture.drawing.choices.numbered = choices.numbered(words);
        }
        picture.drawing.choices.votes = vote::arrows(game, board);
        lines.push(vote::tally(words, game, board));
        lines.push(warning(words, board));
        lines.push(choices.legend(words));
        options = picker::first_options(words, game, &choices);
    }
    Message {
        text: under_heading(words, game, lines),
        picture: Some(picture.into()),
        options,
        ..Message::default()
    }
}

/// What a pass would bring, where it would end the game.
fn warning(words: Words, board: &dyn Game) -> Text {
    board.warning().map_or(Text::default(), |reason| {
        words.text(Phrase::PassWouldEnd {
            cause: reason.into(),
        })
    })
}

/// The side to move; or at the end, each side that did not bring it about. Whoever practises is
/// watching already. A start that a player may not have seen coming is news to both.
fn sides_to_notify(game: &GameRecord, news: News) -> Vec<Side> {
    if game.is_practice() {
        return Vec::new();
    }
    if matches!(news, News::Started { .. }) && (game.origin.is_contest() || was_waited_for(game)) {
        return Side::BOTH.to_vec();
    }
    if game.is_running() {
        return vec![game.to_move];
    }
    let actor = match news {
        News::Moved { by, .. } => Some(by),
        News::Ended { by } => by,
        News::Started { .. } | News::Resumed | News::Tallied | News::TakenBack { .. } => None,
    };
    match actor {
        Some(actor) => vec![!actor],
        None => Side::BOTH.to_vec(),
    }
}

/// Whether it was accepted out of its host's sight.
fn was_waited_for(game: &GameRecord) -> bool {
    match game.origin {
        Origin::Invitation | Origin::Seek => true,
        Origin::Rematch(_) => !game.has_one_place(),
        _ => false,
    }
}

fn call_to_waiting_side(words: Words, game: &GameRecord, board: &dyn Game) -> Text {
    if !was_waited_for(game) {
        return Text::default();
    }
    words.text(Phrase::YouPlay {
        player: address(words, game, !game.to_move),
        side: board.side_name(!game.to_move),
    })
}

fn what_happened(words: Words, game: &GameRecord, board: &dyn Game, news: News) -> Text {
    match news {
        News::Started { .. } => {
            let mut lines = vec![start(words, game)];
            if game.is_over_limit {
                lines.push(words.text(Phrase::OverLimit));
            }
            lines.push(rules::handicap(words, game.handicap()));
            lines.push(computers_rating(words, game));
            lines.push(played::last_moves(words, game, board, 1));
            Text::lines(lines)
        }
        News::Moved { plies, .. } => played::last_moves(words, game, board, plies),
        News::Ended { .. } => Text::default(),
        News::Tallied => played::last_moves(words, game, board, 1),
        News::Resumed => words.text(Phrase::Resumed),
        News::TakenBack { plies } => words.text(Phrase::TakenBack { count: plies }),
    }
}

/// Only chess has a scale to measure the levels on.
fn computers_rating(words: Words, game: &GameRecord) -> Text {
    match game.level() {
        Some(level) if game.kind == Kind::chess() => words.text(Phrase::LevelRating {
            level: level.number(),
            rating: level.chess_rating(),
        }),
        _ => Text::default(),
    }
}

/// A game that its players did not agree on says why it has begun, and calls the one who waits.
fn start(words: Words, game: &GameRecord) -> Text {
    let started = words.text(Phrase::Started {
        rated: game.rated,
        global: game.is_global,
    });
    let waiting = address(words, game, !game.to_move);
    let occasion = match game.origin {
        Origin::Tournament(id) => Phrase::StartedInTournament { id, waiting },
        Origin::Ladder { challenger } => Phrase::StartedOnLadder {
            challenger: &occupant(words, game, challenger),
            waiting,
        },
        Origin::Vote => return words.text(Phrase::StartedVote),
        Origin::Challenge
        | Origin::Invitation
        | Origin::Seek
        | Origin::Practice
        | Origin::Rematch(_)
        | Origin::Import => {
            return started;
        }
    };
    Text::sentences([started, words.text(occasion)])
}

/// Points to the rematch, and to the replay and the review if there is enough of a game for them.
fn look_back(words: Words, game: &GameRecord) -> Text {
    words.text(Phrase::LookBack {
        id: game.id,
        played: game.both_have_moved(),
        again: game.crowd_side().is_none(),
    })
}

fn call_to_move(words: Words, game: &GameRecord, board: &dyn Game, choices: &MoveChoices) -> Text {
    let mut sentences = vec![words.text(Phrase::YourMove {
        player: address(words, game, game.to_move),
        side: board.side_name(game.to_move),
    })];
    if game.draw_offer == Some(!game.to_move) {
        sentences.push(words.text(Phrase::DrawStands));
    }
    // Each player is told how once, before their first move.
    if !game.both_have_moved() {
        sentences.push(how_to_move(words, board, choices));
    }
    Text::lines([Text::sentences(sentences), clock::deadline(words, game)])
}

fn how_to_move(words: Words, board: &dyn Game, choices: &MoveChoices) -> Text {
    // Moves are sorted by file, so this one is near the middle of the board.
    let near_middle = choices.moves.len() * 3 / 7;
    let Some(info) = choices.moves.get(near_middle) else {
        return Text::default();
    };
    if matches!(info.action, Action::SetUp { .. }) {
        return words.text(Phrase::HowToSetUp);
    }
    let example = info.shown();
    match (choices.steps.first(), info.from()) {
        (Some(Step::Piece(_)), Some(piece)) => {
            let square = &board.diagram().name(piece);
            words.text(Phrase::HowToMove { square, example })
        }
        (Some(Step::Drops(_)), _) => words.text(Phrase::HowToDrop { example }),
        _ => words.text(Phrase::HowToChoose { example }),
    }
}
