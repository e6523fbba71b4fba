//! The order of moves in the search: the best one known, sound gains, killers, the rest by their
//! history, and last the gains that lose more.

use super::history::{MoveHistory, NO_TAG, Trail};
use super::score::LONGEST_LINE;
use crate::rules::{OrderingHint, Side, Tree};

const FIRST_PRIORITY: i32 = i32::MAX;
const GAIN_PRIORITY: i32 = 1 << 24;
const KILLER_PRIORITY: i32 = 1 << 23;
const UNSOUND_PRIORITY: i32 = -GAIN_PRIORITY;

#[derive(Clone, Copy)]
pub struct QueuedMove {
    priority: i32,
    /// Its number in the tree.
    pub index: u16,
    pub hint: OrderingHint,
}

impl QueuedMove {
    #[inline]
    pub fn is_quiet(&self) -> bool {
        self.hint.gain <= 0
    }

    /// Whether it takes something, and loses more.
    #[inline]
    pub fn is_unsound(&self) -> bool {
        self.priority == UNSOUND_PRIORITY
    }

    /// How well a quiet move has done of late, from −100 to 100.
    #[inline]
    pub fn record(&self) -> i32 {
        (100 * self.priority.clamp(-MoveHistory::BEST, MoveHistory::BEST)) / MoveHistory::BEST
    }
}

/// What the search keeps for one ply of its line.
#[derive(Clone)]
struct PlyMoves {
    waiting: Vec<QueuedMove>,
    /// The tags of the quiet moves that were tried.
    tried: Vec<u16>,
    /// The tag of the move that is being searched.
    current: u16,
    /// The tags of the last two quiet moves that caused a cutoff.
    killers: [u16; 2],
}

pub struct MoveOrdering {
    history: MoveHistory,
    plies: Vec<PlyMoves>,
    /// Kept only to spare allocations.
    hints: Vec<OrderingHint>,
}

impl MoveOrdering {
    pub fn new() -> MoveOrdering {
        let unused = PlyMoves {
            waiting: Vec::new(),
            tried: Vec::new(),
            current: NO_TAG,
            killers: [NO_TAG; 2],
        };
        MoveOrdering {
            history: MoveHistory::new(),
            plies: vec![unused; LONGEST_LINE],
            hints: Vec::new(),
        }
    }

    /// Expands the tree's position and queues its moves. Returns how many there are.
    #[inline]
    pub fn queue_all(&mut self, tree: &mut dyn Tree, ply: usize, first: Option<u16>) -> usize {
        tree.expand();
        tree.ordering_hints(&mut self.hints);
        let trail = self.trail(tree.turn(), ply);
        let moves = &mut self.plies[ply];
        let killers = moves.killers;
        let queued = |(index, &hint): (usize, &OrderingHint)| {
            let index = index as u16;
            let priority = if first == Some(index) {
                FIRST_PRIORITY
            } else if hint.gain > 0 {
                GAIN_PRIORITY + i32::from(hint.gain)
            } else if killers.contains(&hint.tag) {
                KILLER_PRIORITY + i32::from(killers[0] == hint.tag)
            } else {
                self.history.of(trail, hint.tag)
            };
            QueuedMove {
                priority,
                index,
                hint,
            }
        };
        moves.tried.clear();
        moves.waiting.clear();
        moves
            .waiting
            .extend(self.hints.iter().enumerate().map(queued));
        moves.waiting.len()
    }

    /// Queues only the moves that gain something.
    #[inline]
    pub fn queue_gains(&mut self, tree: &mut dyn Tree, ply: usize) {
        tree.expand_gains();
        tree.ordering_hints(&mut self.hints);
        let waiting = &mut self.plies[ply].waiting;
        waiting.clear();
        for (index, &hint) in (0..).zip(&self.hints) {
            if hint.gain > 0 {
                let priority = GAIN_PRIORITY + i32::from(hint.gain);
                waiting.push(QueuedMove {
                    priority,
                    index,
                    hint,
                });
            }
        }
    }

    /// Takes the most promising move that is left. Most nodes end after a move or two, so sorting
    /// would be wasted, and so would weighing every exchange.
    #[inline]
    pub fn next(&mut self, tree: &dyn Tree, ply: usize) -> Option<QueuedMove> {
        let moves = &mut self.plies[ply];
        loop {
            let waiting = moves.waiting.iter_mut().enumerate();
            let (place, best) = waiting.max_by_key(|(_, queued)| queued.priority)?;
            let is_unweighed_gain = (GAIN_PRIORITY..FIRST_PRIORITY).contains(&best.priority);
            if is_unweighed_gain && tree.loses_exchange(best.index.into()) {
                best.priority = UNSOUND_PRIORITY;
                continue;
            }
            moves.current = best.hint.tag;
            return Some(moves.waiting.swap_remove(place));
        }
    }

    #[inline]
    pub fn drop_quiet_moves(&mut self, ply: usize) {
        self.plies[ply].waiting.retain(|queued| !queued.is_quiet());
    }

    #[inline]
    pub fn note_null_move(&mut self, ply: usize) {
        self.plies[ply].current = NO_TAG;
    }

    #[inline]
    pub fn follows_null_move(&self, ply: usize) -> bool {
        ply > 0 && self.plies[ply - 1].current == NO_TAG
    }

    /// Notes that a move was tried and did not end the search of its position.
    #[inline]
    pub fn note_no_cutoff(&mut self, queued: QueuedMove, ply: usize) {
        if queued.is_quiet() {
            self.plies[ply].tried.push(queued.hint.tag);
        }
    }

    /// Notes that a move was too good for the opponent to allow, and those before it were not.
    #[inline]
    pub fn note_cutoff(&mut self, queued: QueuedMove, side: Side, depth: i32, ply: usize) {
        // Gains come early whatever their history.
        if !queued.is_quiet() {
            return;
        }
        let trail = self.trail(side, ply);
        let moves = &mut self.plies[ply];
        let tag = queued.hint.tag;
        if moves.killers[0] != tag {
            moves.killers = [tag, moves.killers[0]];
        }
        self.history.reward(trail, tag, depth);
        for &failed in &moves.tried {
            self.history.punish(trail, failed, depth);
        }
    }

    #[inline]
    fn trail(&self, side: Side, ply: usize) -> Trail {
        let played = |plies_ago| {
            ply.checked_sub(plies_ago)
                .map_or(NO_TAG, |ply: usize| self.plies[ply].current)
        };
        Trail::new(side, played(1), played(2))
    }
}
