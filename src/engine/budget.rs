//! How much a search may do.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// What finishing the least depth may cost. Only a position full of captures needs more.
const NODES_FOR_LEAST_DEPTH: u64 = 50_000;

/// The search stops at the first limit that it meets.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    /// In plies.
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// The depth that may take more than `nodes` to finish.
    pub least_depth: u32,
    pub time: Option<Duration>,
    pub stop: Arc<AtomicBool>,
    /// Whether the search sees no captures beyond its depth.
    pub short_sighted: bool,
    /// Every evaluation is off by up to this much, and always alike for one position and `seed`.
    pub evaluation_noise: i32,
    pub seed: u64,
}

impl Budget {
    pub fn nodes(nodes: u64) -> Budget {
        Budget {
            nodes: Some(nodes),
            ..Budget::default()
        }
    }

    /// The count of nodes at which the search of this depth stops.
    pub fn nodes_at(&self, depth: u32) -> u64 {
        let nodes = self.nodes.unwrap_or(u64::MAX);
        if depth <= self.least_depth {
            nodes.max(NODES_FOR_LEAST_DEPTH)
        } else {
            nodes
        }
    }

    /// Roughly how many nodes the search will visit.
    pub(super) fn expected_nodes(&self) -> u64 {
        const NODES_A_MICROSECOND: u64 = 2;
        match (self.nodes, self.time) {
            (Some(nodes), _) => nodes,
            (None, Some(time)) => time.as_micros() as u64 * NODES_A_MICROSECOND,
            (None, None) => u64::MAX,
        }
    }
}
