//! A position as a picture, with its words.

use super::addressing::occupant;
use super::outcome;
use crate::draw::{Banner, Plate, PlayerStatus, Scene};
use crate::model::{Cause, GameRecord, Verdict};
use crate::rules::{BySide, Game, Kind, Played, Side, Tally};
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
    let last = last_change(board);
    let status = match ending {
        Some(ending) => {
            let verdict = Verdict::won_by(ending.winner);
            result(words, board, verdict, Cause::Rules(ending.reason))
        }
        None => words.label(Phrase::BannerToMove {
            side: board.side_name(board.turn()),
        }),
    };
    let last_move = last.as_ref().map(|last| {
        let notation = last.info.shown();
        words.label(Phrase::BannerLastMove { notation })
    });
    let banner = Banner {
        title: words.title(kind),
        last_move: last_move.unwrap_or_default(),
        status,
    };
    let scene = Scene {
        last,
        viewer: board.turn(),
        plates,
        banner,
        ..Scene::bare(diagram)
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
    let scene = &mut picture.drawing;
    scene.banner.title = format!("{} #{}", scene.banner.title, game.id);
    for side in Side::BOTH {
        scene.plates[side].name = occupant(words, game, side).name;
    }
    let is_last_position = board.plies() == game.moves.len();
    if is_last_position && let Some(outcome) = &game.outcome {
        let cause = outcome::cause_to_tell(game, board, outcome);
        scene.banner.status = result(words, board, outcome.verdict, cause);
        for side in Side::BOTH {
            scene.plates[side].standing = final_standing(side, outcome.verdict.winner());
        }
    }
    picture
}

/// The position after a move that has not been played, which must not pass for the game itself.
pub fn of_preview(words: Words, game: &GameRecord, board: &dyn Game) -> Picture<Scene> {
    let mut picture = of_game(words, game, board, game.to_move);
    picture.name.push_str("-preview");
    let banner = &mut picture.drawing.banner;
    banner.status = words.label(Phrase::BannerPreview);
    if let Some(played) = board.played(game.moves.len()) {
        banner.last_move = played.info.shown().to_owned();
    }
    picture
}

/// Such as “White wins · checkmate”.
fn result(words: Words, board: &dyn Game, verdict: Verdict, cause: Cause) -> String {
    let result = match verdict.winner().map(|side| board.side_name(side)) {
        Some(side) => Phrase::BannerWins { side },
        None if verdict == Verdict::Draw => Phrase::BannerDraw,
        None => Phrase::BannerNoResult,
    };
    let cause = cause.name();
    let cause = words.label(Phrase::BannerCause { cause });
    format!("{} · {cause}", words.label(result))
}

/// The last move that was chosen, which a forced pass would otherwise hide.
fn last_change(board: &dyn Game) -> Option<Played> {
    (0..board.plies())
        .rev()
        .filter_map(|ply| board.played(ply))
        .find(|played| played.was_chosen)
}

fn tally(words: Words, tally: Tally) -> String {
    match tally {
        Tally::InHand(count) => words.label(Phrase::TallyInHand { count }),
        Tally::OnBoard(count) => words.label(Phrase::TallyOnBoard { count }),
        Tally::Score { won, needed } => words.label(Phrase::TallyScore { won, needed }),
        Tally::HalfPoints(halves) => {
            let points = format!(
                "{}{}",
                halves / 2,
                if halves.is_multiple_of(2) { "" } else { "½" }
            );
            words.label(Phrase::TallyPoints { points: &points })
        }
        Tally::Count { count, limit } => words.label(Phrase::TallyCount {
            count: count.into(),
            limit: limit.into(),
        }),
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
