//! A position as a picture, with its words.

use crate::draw::{Choices, Plate, PlayerStatus, Scene};
use crate::model::{GameRecord, Theme};
use crate::rules::{Action, BySide, Game, Kind, Played, Side, Tally};
use crate::view::{Phrase, Picture, Words};

/// A position with no players' names, seen from the side to move.
pub fn unnamed(words: Words, kind: Kind, board: &dyn Game) -> Picture<Scene> {
    let diagram = board.diagram();
    let ending = board.ending();
    let plates = BySide::from_fn(|side| Plate {
        name: words.label(Phrase::SideName {
            side: board.side_name(side),
        }),
        note: tally(words, diagram.tally[side]),
        standing: match ending {
            Some(ending) => final_standing(side, ending.winner),
            None if side == board.turn() => PlayerStatus::ToMove,
            None => PlayerStatus::Waiting,
        },
    });
    let scene = Scene {
        diagram,
        last: last_change(board),
        viewer: board.turn(),
        plates,
        choices: Choices::default(),
        theme: Theme::default(),
        caption: None,
        banner: None,
    };
    let alt = words.label(Phrase::PictureAlt {
        title: kind,
        side: board.side_name(board.turn()),
        position: &board.position_text(),
    });
    Picture {
        drawing: scene,
        name: kind.id().to_owned(),
        alt,
    }
}

/// A position with the names of a game's players. `board` is the game's own, or one before or after
/// it.
pub fn of_game(words: Words, game: &GameRecord, board: &dyn Game, viewer: Side) -> Picture<Scene> {
    let mut picture = unnamed(words, game.kind, board);
    picture.name = format!("{}-{}-{}", game.kind.id(), game.id, board.plies());
    picture.drawing.viewer = viewer;
    let is_last_position = board.plies() == game.moves.len();
    for side in Side::BOTH {
        let plate = &mut picture.drawing.plates[side];
        plate.name = game.person(side).name;
        if is_last_position && let Some(outcome) = &game.outcome {
            plate.standing = final_standing(side, outcome.verdict.winner());
        }
    }
    picture
}

/// The last move that changed the board, which a pass would otherwise hide.
fn last_change(board: &dyn Game) -> Option<Played> {
    (0..board.plies())
        .rev()
        .filter_map(|ply| board.played(ply))
        .find(|played| played.info.action != Action::Pass)
}

fn tally(words: Words, tally: Tally) -> String {
    match tally {
        Tally::InHand(count) => words.label(Phrase::TallyInHand { count }),
        Tally::OnBoard(count) => words.label(Phrase::TallyOnBoard { count }),
        Tally::Score { won, needed } => words.label(Phrase::TallyScore { won, needed }),
        Tally::Lead(0) => String::new(),
        Tally::Lead(pawns) => format!("+{pawns}"),
    }
}

fn final_standing(side: Side, winner: Option<Side>) -> PlayerStatus {
    if winner == Some(side) {
        PlayerStatus::Won
    } else {
        PlayerStatus::Waiting
    }
}
