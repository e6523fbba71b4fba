//! A position as a picture, with its words.

use serde_json::json;

use super::{Picture, Words};
use crate::draw::{Choices, Plate, Scene, Standing};
use crate::model::{GameRecord, Theme};
use crate::rules::{Action, BySide, Game, Kind, Piece, Side, Tally};

/// A position that belongs to nobody, from the side to move.
pub fn unnamed(words: Words, kind: Kind, board: &dyn Game) -> Picture<Scene> {
    let diagram = board.diagram();
    let plates = BySide::from_fn(|side| Plate {
        name: words.label(&format!("side-{}", side.name())),
        note: match diagram.tally[side] {
            Tally::InHand(count) => words.say("tally-in-hand", json!({"count": count})).bare(),
            Tally::OnBoard(count) => words.say("tally-on-board", json!({"count": count})).bare(),
            Tally::Lead(0) => String::new(),
            Tally::Lead(pawns) => format!("+{pawns}"),
            Tally::Score { won, needed } => words
                .say("tally-score", json!({"won": won, "needed": needed}))
                .bare(),
        },
        standing: standing(
            side,
            board.ending().map(|ending| ending.winner),
            board.turn(),
        ),
    });
    // A pass would hide the move before it, which is the one that changed the board.
    let last = (0..board.plies())
        .rev()
        .filter_map(|ply| board.played(ply))
        .find(|played| played.info.action != Action::Pass);
    let alt = words.say(
        "picture-alt",
        json!({"kind": kind, "side": board.turn(), "position": board.position_text()}),
    );
    let scene = Scene {
        diagram,
        last,
        viewer: board.turn(),
        plates,
        choices: Choices::default(),
        theme: Theme::default(),
        caption: None,
    };
    Picture {
        drawing: scene,
        name: kind.id().to_owned(),
        alt: alt.bare(),
    }
}

/// `board` is the game's position, or one before or after it.
pub fn of_game(words: Words, game: &GameRecord, board: &dyn Game, viewer: Side) -> Picture<Scene> {
    let mut picture = unnamed(words, game.kind, board);
    picture.name = format!("{}-{}-{}", game.kind.id(), game.id, board.plies());
    picture.drawing.viewer = viewer;
    for side in Side::BOTH {
        let plate = &mut picture.drawing.plates[side];
        plate.name.clone_from(&game.person(side).name);
        if let Some(outcome) = game
            .outcome
            .as_ref()
            .filter(|_| board.plies() == game.moves.len())
        {
            plate.standing = standing(side, Some(outcome.verdict.winner()), board.turn());
        }
    }
    picture
}

fn standing(side: Side, result: Option<Option<Side>>, to_move: Side) -> Standing {
    match result {
        None if side == to_move => Standing::ToMove,
        Some(Some(winner)) if side == winner => Standing::Won,
        _ => Standing::Waiting,
    }
}

/// A piece in a few characters, to follow its square on a button.
pub fn symbol(piece: &Piece) -> String {
    match piece {
        Piece::Shapes {
            rounds, squares, ..
        } => "●".repeat((*rounds).into()) + "■".repeat((*squares).into()).as_str(),
        Piece::Chessman { side, role } => role.figurine(*side).into(),
        Piece::Draughtsman { is_king: true, .. } => "♔".into(),
        Piece::Atom { .. } | Piece::Checkers(_) | Piece::Draughtsman { .. } => String::new(),
    }
}
