//! What the engine makes of a finished game.

use crate::rules::Side;

/// The engine's view of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// White's expected share of the point, before each ply and at the end.
    pub chances: Vec<f64>,
    /// In the order of the game.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    pub ply: usize,
    pub side: Side,
    pub better: String,
}
