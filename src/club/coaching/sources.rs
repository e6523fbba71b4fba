//! Finding an exercise's position, wherever it comes from.

use crate::coach;
use crate::model::*;
use crate::rules::Game;
use crate::store::{self, Tx};

/// `None` if there is no such puzzle, or no such place in it.
pub fn find_puzzle(tx: &Tx, exercise: Exercise) -> store::Result<Option<Puzzle>> {
    let puzzle = match exercise.source {
        Source::Lesson { .. } => None,
        Source::Mined { number } => coach::puzzle(exercise.kind, number),
        Source::Lichess { id } => match tx.lichess_puzzles()? {
            Some(imported) => imported.find(id)?,
            None => None,
        },
        Source::Retry { game, number } => {
            let game = tx
                .readable_game(game)?
                .filter(|game| game.kind == exercise.kind);
            game.and_then(|game| before_move(game, number))
        }
    };
    Ok(puzzle.filter(|puzzle| puzzle.split_at(exercise.reached).is_some()))
}

/// The position in which a move is to be found.
pub fn board_of(tx: &Tx, exercise: Exercise) -> store::Result<Option<Box<dyn Game>>> {
    if let Source::Lesson { number } = exercise.source {
        return Ok(coach::lesson(exercise.kind, number).map(|lesson| lesson.board));
    }
    let asked = |puzzle| PuzzleTry::new(exercise, puzzle, Stage::Asking(None));
    Ok(find_puzzle(tx, exercise)?.and_then(|puzzle| asked(puzzle).board().ok()))
}

fn before_move(game: GameRecord, number: u32) -> Option<Puzzle> {
    let (_, lead_in) = game.moves.get(..number as usize)?.split_last()?;
    Some(Puzzle {
        start: game.start,
        lead_in: lead_in.to_vec(),
        ..Puzzle::default()
    })
}
