//! What the engine makes of a finished game.

use crate::rules::Side;

/// The engine's view of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// White's expected share of the point, before each ply and at the end.
    pub chances: Vec<f64>,
    /// Each side's worst, in the order of the game.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub ply: usize,
    pub side: Side,
    pub better: String,
    /// In how many moves the better one wins by force, if it does.
    pub better_wins_in: Option<u32>,
    /// The mover's expected share of the point after the better move, and after the one played.
    pub chances: [f64; 2],
    pub consequence: Consequence,
}

impl Mistake {
    /// The share of the point that it gave away.
    pub fn cost(&self) -> f64 {
        let [with_better, with_played] = self.chances;
        with_better - with_played
    }
}

/// What a poor move allows.
#[derive(Clone, Debug, PartialEq)]
pub struct Consequence {
    /// The opponent's best answer; `None` if the move ended the game.
    pub reply: Option<String>,
    pub harm: Harm,
}

/// The plainest thing that can be said against a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// The opponent wins in so many moves. With none, the move itself has lost.
    Loses {
        moves: u32,
    },
    /// The move itself has drawn.
    Draws,
    /// The reply takes something, which is not won back.
    Capture,
    /// Something is lost within a few moves.
    Material,
    /// The game looks lost, though no forced loss is seen.
    Losing,
    Worse,
    Level,
    /// The mover still stands better.
    SmallerLead,
}

/// A part of a review. Numbers count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ReviewPage {
    #[default]
    Overview,
    /// One of the mistakes that the overview lists.
    Mistake(u32),
    /// One move of the game, where both sides' moves count.
    Move(u32),
}
