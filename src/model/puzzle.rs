//! A puzzle with its solution, and how a player does at puzzles.

use super::{Consequence, Exercise, LichessId, LinePlace, Rating, Source, Stage};
use crate::rules::{Game, Kind, NotLegal};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzle {
    /// Position text; `None` is the usual start.
    pub start: Option<String>,
    /// The moves from there to the solver's first.
    pub lead_in: Vec<String>,
    /// Each is a way to solve it, with the defence that the bot puts up. A move that wins at once is
    /// right even if no line has it.
    pub lines: Vec<Vec<String>>,
    /// In how many of the solver's moves it is won, if that is the task.
    pub moves_to_win: Option<u32>,
    pub rating: Option<u32>,
    /// Lichess's words, such as `backRankMate`.
    pub themes: Vec<String>,
}

/// What a move does for a puzzle.
#[derive(Debug, PartialEq)]
pub enum Judgement {
    Wrong,
    /// It is right, the defence has answered, and the next is to be found here.
    GoesOn(LinePlace),
    Solves,
}

impl Puzzle {
    /// The moves from the solver's first up to a place, and those that follow it. `None` if the
    /// solver is never to move there.
    pub fn split_at(&self, place: LinePlace) -> Option<(&[String], &[String])> {
        if self.lines.is_empty() && place == LinePlace::default() {
            return Some((&[], &[]));
        }
        let line = self.lines.get(place.line)?;
        let is_solvers_turn = place.plies < line.len() && place.plies.is_multiple_of(2);
        is_solvers_turn.then(|| line.split_at(place.plies))
    }

    pub fn board_after(&self, kind: Kind, played: &[String]) -> Result<Box<dyn Game>, NotLegal> {
        let moves = [&self.lead_in[..], played].concat();
        let mut board = kind.replay(self.start.as_deref(), &moves)?;
        board.waive_ending();
        Ok(board)
    }

    /// The number of the first line in which this move follows those.
    pub fn line_with(&self, played: &[String], notation: &str) -> Option<usize> {
        self.lines.iter().position(|line| {
            let next = line.strip_prefix(played).and_then(<[String]>::first);
            next.is_some_and(|next| next == notation)
        })
    }

    pub fn judge(
        &self,
        kind: Kind,
        played: &[String],
        notation: &str,
    ) -> Result<Judgement, NotLegal> {
        let mut board = self.board_after(kind, played)?;
        let solver = board.turn();
        board.play(notation)?;
        if board
            .ending()
            .is_some_and(|ending| ending.winner == Some(solver))
        {
            return Ok(Judgement::Solves);
        }
        let Some(line) = self.line_with(played, notation) else {
            return Ok(Judgement::Wrong);
        };
        let moves = &self.lines[line];
        for plies in (played.len() + 2..moves.len()).step_by(2) {
            // Nobody is asked to find a pass that is the only move.
            if self
                .board_after(kind, &moves[..plies])?
                .forced_pass()
                .is_none()
            {
                return Ok(Judgement::GoesOn(LinePlace { line, plies }));
            }
        }
        Ok(Judgement::Solves)
    }
}

/// Which puzzle a player asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleWish {
    Numbered(Option<Kind>, u32),
    Lichess(LichessId),
    /// One that the player has not tried. With no rating, near their own.
    Next {
        kind: Option<Kind>,
        theme: Option<String>,
        rating: Option<u32>,
    },
}

impl PuzzleWish {
    pub fn next_of(kind: Kind) -> PuzzleWish {
        PuzzleWish::Next {
            kind: Some(kind),
            theme: None,
            rating: None,
        }
    }
}

/// How a player does at one game's puzzles. Only the first try at each counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleStanding {
    pub rating: Rating,
    /// How many in a row they have solved.
    pub streak: u32,
    pub best_streak: u32,
}

/// A puzzle as it is shown to one player, at any of its stages.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleTry {
    pub exercise: Exercise,
    pub puzzle: Puzzle,
    pub stage: Stage,
    /// Only if this try changed it: the rating before, and the standing now.
    pub counted: Option<(f64, PuzzleStanding)>,
    /// What the wrong move allows. The club leaves it empty, and the coach fills it in.
    pub refutation: Option<Consequence>,
}

impl PuzzleTry {
    pub fn new(exercise: Exercise, puzzle: Puzzle, stage: Stage) -> PuzzleTry {
        PuzzleTry {
            exercise,
            puzzle,
            stage,
            counted: None,
            refutation: None,
        }
    }

    /// The moves that have been played of the solution, and the rest of it.
    pub fn played_and_rest(&self) -> (&[String], &[String]) {
        self.puzzle
            .split_at(self.exercise.reached)
            .unwrap_or_default()
    }

    pub fn board(&self) -> Result<Box<dyn Game>, NotLegal> {
        let (played, _) = self.played_and_rest();
        self.puzzle.board_after(self.exercise.kind, played)
    }

    /// A retried move has no stored solution, so the coach has to find it and to judge the answer.
    /// Until then any answer counts as missed, which leaves the exercise open.
    pub fn needs_solving(&self) -> bool {
        let is_retry = matches!(self.exercise.source, Source::Retry { .. });
        is_retry && matches!(self.stage, Stage::Missed(_) | Stage::Revealed)
    }
}
