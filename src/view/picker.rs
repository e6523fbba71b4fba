//! Choosing a move without notation: a piece, then its move, then a look at the result.

use serde_json::json;

use super::{Button, Message, Picture, Style, Text, Words, scene, turn};
use crate::command::Tap;
use crate::draw::{Choices, Scene};
use crate::model::GameRecord;
use crate::rules::{Action, Game, MoveInfo, NotLegal, Square};

/// Such as `c3-d4 · capture`.
pub fn move_label(words: Words, info: &MoveInfo) -> String {
    match info.action {
        Action::Drop | Action::Step => info.shown().to_owned(),
        action => format!(
            "{} · {}",
            info.shown(),
            words.tagged("action", &action).bare()
        ),
    }
}

/// The legal moves of one square or of all, and a picture with them marked.
pub struct Options {
    moves: Vec<MoveInfo>,
    /// The pieces to choose from, if that comes first.
    pieces: Vec<Square>,
    pub picture: Picture<Scene>,
}

impl Options {
    pub fn new(mut picture: Picture<Scene>, board: &dyn Game, square: Option<Square>) -> Options {
        let mut moves = board.moves();
        moves.retain(|info| square.is_none() || info.from.or(info.target()) == square);
        let mut pieces: Vec<Square> = moves.iter().filter_map(|info| info.from).collect();
        pieces.dedup();
        let shows_targets = square.is_some() || pieces.is_empty();
        let mut targets: Vec<Square> = moves
            .iter()
            .filter(|_| shows_targets)
            .filter_map(MoveInfo::target)
            .collect();
        targets.dedup();

        picture
            .name
            .push_str(&square.map_or("-moves".to_owned(), |square| format!("-{square}")));
        // The last move's marks would be taken for choices.
        picture.drawing.last = None;
        picture.drawing.choices = Choices {
            pieces: pieces.clone(),
            targets,
            advice: None,
        };
        Options {
            moves,
            pieces: if shows_targets { vec![] } else { pieces },
            picture,
        }
    }

    fn of_game(
        words: Words,
        game: &GameRecord,
        square: Option<Square>,
    ) -> Result<Options, NotLegal> {
        let board = game.replay()?;
        Ok(Options::new(
            scene::of_game(words, game, &*board, game.to_move),
            &*board,
            square,
        ))
    }

    /// One for each piece, or else for each move.
    pub fn buttons(
        &self,
        words: Words,
        piece: impl Fn(Square) -> Tap,
        play: impl Fn(String) -> Tap,
    ) -> Vec<Button> {
        let option = |label, tap| Button {
            label,
            tap,
            style: Style::Plain,
        };
        let piece_option = |&square: &Square| {
            let symbol = self
                .picture
                .drawing
                .diagram
                .piece_on(square)
                .map(scene::symbol)
                .unwrap_or_default();
            option(
                format!("{} {symbol}", self.picture.drawing.diagram.name(square))
                    .trim_end()
                    .to_owned(),
                piece(square),
            )
        };
        match self.pieces.is_empty() {
            true => self
                .moves
                .iter()
                .map(|info| option(move_label(words, info), play(info.notation.clone())))
                .collect(),
            false => self.pieces.iter().map(piece_option).collect(),
        }
    }
}

pub fn choose(
    words: Words,
    game: &GameRecord,
    square: Option<Square>,
) -> Result<Message, NotLegal> {
    let (found, (id, turn)) = (Options::of_game(words, game, square)?, (game.id, game.turn));
    let options = found.buttons(
        words,
        |square| Tap::Piece(id, turn, square),
        |notation| Tap::Preview(id, turn, notation),
    );
    let Options {
        pieces, picture, ..
    } = found;
    let prompt = match square {
        _ if !pieces.is_empty() => "pick-piece",
        Some(_) => "pick-move",
        None => "pick-square",
    };
    Ok(Message {
        text: Text::lines([
            turn::heading(words, game),
            words.say(
                prompt,
                json!({"square": square.map(|square| picture.drawing.diagram.name(square))}),
            ),
        ]),
        picture: picture.into(),
        options,
        buttons: Vec::from_iter(
            square.map(|_| words.button("back", Tap::Pick(game.id, game.turn), Style::Plain)),
        ),
        ..Message::default()
    })
}

pub fn preview(words: Words, game: &GameRecord, notation: &str) -> Result<Message, NotLegal> {
    let mut board = game.replay()?;
    board.play(notation)?;
    let played = board.played(game.moves.len());
    let back = match played.as_ref().and_then(|played| played.info.from) {
        Some(square) => Tap::Piece(game.id, game.turn, square),
        None => Tap::Pick(game.id, game.turn),
    };
    let shown = played.as_ref().map(|played| played.info.shown().to_owned());
    let follows = played
        .map(|played| turn::consequences(words, &played, &*board))
        .unwrap_or_default();
    Ok(Message {
        text: Text::lines([
            turn::heading(words, game),
            words.say("pick-confirm", json!({"move": shown})),
            follows,
        ]),
        picture: scene::of_game(words, game, &*board, game.to_move).into(),
        buttons: vec![
            words.button(
                "confirm",
                Tap::Play(game.id, game.turn, notation.to_owned()),
                Style::Main,
            ),
            words.button("back", back, Style::Plain),
        ],
        ..Message::default()
    })
}

/// The same choices as text, where there is no picker.
pub fn list(words: Words, game: &GameRecord, square: Option<Square>) -> Result<Message, NotLegal> {
    let Options {
        moves,
        pieces,
        picture,
    } = Options::of_game(words, game, square)?;
    let (player, name) = (&game.person(game.to_move), |square: &Square| {
        picture.drawing.diagram.name(*square)
    });
    let opening = words.say(
        "moves",
        json!({"player": player, "count": moves.len(), "square": square.as_ref().map(name)}),
    );
    let row = |moves: &[MoveInfo]| {
        Text::code(
            moves
                .iter()
                .map(MoveInfo::shown)
                .collect::<Vec<_>>()
                .join("  "),
        )
    };
    let detailed = |info: &MoveInfo| {
        let label = move_label(words, info);
        Text::join(
            [
                Text::code(info.shown()),
                Text::plain(&label[info.shown().len()..]),
            ],
            "",
        )
    };
    let rows = match square {
        Some(_) => Text::lines(moves.iter().map(detailed)),
        None => Text::lines(moves.chunk_by(|one, next| one.from == next.from).map(row)),
    };
    let hint = pieces
        .first()
        .map(|square| words.say("moves-of-one", json!({"square": name(square)})))
        .unwrap_or_default();
    Ok(Message {
        text: Text::lines([turn::heading(words, game), opening, rows, hint]),
        picture: picture.into(),
        buttons: vec![words.button("move", Tap::Pick(game.id, game.turn), Style::Main)],
        ..Message::default()
    })
}
