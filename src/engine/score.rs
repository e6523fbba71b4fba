//! What a position is worth.

/// The score of a game that is won now. Each ply until the win takes one off.
pub const WIN: i32 = 30_000;
/// How deep the main search may go, in plies.
pub const DEEPEST: usize = 100;
/// How long a line may be, with the captures that follow the main search.
pub const LONGEST_LINE: usize = 2 * DEEPEST;
/// Scores from this one up are wins that the search has seen to the end.
pub const DECIDED: i32 = WIN - LONGEST_LINE as i32;
/// The most that a position is worth without being seen to the end.
pub const BEST_UNDECIDED: i32 = DECIDED / 2;

/// For the side to move. 100 is odds of about 1.65 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    /// The points in one unit of log odds.
    pub const SCALE: f64 = 200.0;

    /// A win in so many moves, or with a negative number a loss.
    pub fn ending_in(moves: i32) -> Score {
        let moves = moves.clamp(-(DEEPEST as i32), DEEPEST as i32);
        match moves {
            1.. => Score(WIN - (2 * moves - 1)),
            _ => Score(-WIN - 2 * moves),
        }
    }

    /// Positive for a win and negative for a loss, if the search saw one.
    pub fn moves_to_end(self) -> Option<i32> {
        if !is_decided(self.0) {
            return None;
        }
        let moves = (plies_to_end(self.0) + 1) / 2;
        Some(moves * self.0.signum())
    }

    /// The share of the point that the side to move can expect.
    pub fn expectation(self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.0) / Score::SCALE).exp())
    }
}

#[inline]
pub fn is_decided(score: i32) -> bool {
    score.abs() >= DECIDED
}

/// Only a decided score gives a number that a search can reach.
pub fn plies_to_end(score: i32) -> i32 {
    WIN - score.abs()
}

/// A score at or below `alpha` is too poor for the side to move to accept, and one from `beta` up
/// too good to be allowed.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Window = Window {
        alpha: -WIN,
        beta: WIN,
    };

    /// A window that only tells whether the score is above `alpha`.
    #[inline]
    pub fn null(alpha: i32) -> Window {
        Window {
            alpha,
            beta: alpha + 1,
        }
    }

    pub fn around(score: i32, margin: i32) -> Window {
        Window {
            alpha: (score - margin).max(-WIN),
            beta: (score + margin).min(WIN),
        }
    }

    /// Whether a search within this window that gave this score found it exactly.
    pub fn holds(self, score: i32) -> bool {
        self.alpha < score && score < self.beta
    }

    #[inline]
    pub fn is_null(self) -> bool {
        self.beta - self.alpha == 1
    }

    #[inline]
    pub fn for_opponent(self) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}
