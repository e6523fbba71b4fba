//! The limits that follow `go`, as a budget for the search.

use std::time::Duration;

use crate::engine::Budget;
use crate::model::Level;
use crate::rules::Kind;

/// What a search takes if nothing limits it.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// A clock is shared out as if no more than this many moves were left.
const MOST_MOVES_TO_GO: u64 = 25;
/// Larger numbers are lowered to these, so that nothing overflows.
const LARGEST_VALUE: i64 = 1 << 40;
const LARGEST_DEPTH: u64 = 1000;

/// The clock of the side to move, in milliseconds.
struct TimeControl {
    left: Option<u64>,
    increment: u64,
    /// Into how many parts the time that is left is divided.
    shares: u64,
}

impl TimeControl {
    fn time_for_move(&self) -> Option<Duration> {
        let left = self.left?;
        let share = left / self.shares + self.increment * 3 / 4;
        Some(Duration::from_millis(share.min(left / 2)))
    }
}

/// `mover` is the protocol's name for the side to move: `p1` or `p2`.
pub fn budget(kind: Kind, words: &[&str], mover: &str) -> Result<Budget, String> {
    let mut budget = Budget::default();
    let mut is_infinite = false;
    let mut clock = TimeControl {
        left: None,
        increment: 0,
        shares: MOST_MOVES_TO_GO,
    };
    let mut words = words.iter().copied();
    while let Some(word) = words.next() {
        let name = word.to_ascii_lowercase();
        if name == "infinite" {
            is_infinite = true;
            continue;
        }
        let value = words.next().and_then(whole_number);
        let value = value.ok_or_else(|| format!("{name} needs a whole number"))?;
        match name.as_str() {
            "movetime" => budget.time = Some(Duration::from_millis(value)),
            "depth" => budget.depth = Some(value.min(LARGEST_DEPTH) as u32),
            "nodes" => budget.nodes = Some(value),
            "level" => {
                let level = u32::try_from(value).ok().and_then(Level::new);
                budget = level.ok_or("level runs from 1 to 8")?.budget(kind, 0);
            }
            // One share is kept in reserve.
            "movestogo" => clock.shares = value.clamp(1, MOST_MOVES_TO_GO) + 1,
            "p1time" | "p2time" if name.starts_with(mover) => clock.left = Some(value),
            "p1inc" | "p2inc" if name.starts_with(mover) => clock.increment += value,
            "p1time" | "p2time" | "p1inc" | "p2inc" => {}
            _ => return Err(format!("unknown limit: {name}")),
        }
    }
    budget.time = budget.time.or(clock.time_for_move());
    let has_limit = budget.time.is_some() || budget.depth.is_some() || budget.nodes.is_some();
    if !has_limit && !is_infinite {
        budget.time = Some(DEFAULT_TIME);
    }
    Ok(budget)
}

/// A clock that has run out may be sent as a negative time, which counts as 0.
fn whole_number(word: &str) -> Option<u64> {
    let value: i64 = word.parse().ok()?;
    Some(value.clamp(0, LARGEST_VALUE) as u64)
}
