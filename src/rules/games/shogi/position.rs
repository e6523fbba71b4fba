//! The rules: promotion, the hands, and how a game ends.

use super::pieces::{EXAMPLES, Role};
use crate::rules::board::{
    BySide, Diagram, EdgeNumbers, HeldPieces, Marking, MoveExample, Piece, Side, Square, Tally,
};
use crate::rules::ending::{Ending, Reason};
use crate::rules::games::royal::{
    Aside, Board, Cell, Man, Move, MoveCounts, Roles, RoyalGame, checks_throughout,
    lone_offender_loses,
};
use crate::rules::history::{Frame, History, HistoryRules, Repetition};
use crate::rules::illegal::royal::Fault;
use crate::rules::position::Position;

/// The first of the far three ranks, counted from 0 at a side's own end.
const CAMP: u8 = 6;

const STARS: [Marking; 4] = [
    Marking::Star(Square::new(3, 3)),
    Marking::Star(Square::new(6, 3)),
    Marking::Star(Square::new(3, 6)),
    Marking::Star(Square::new(6, 6)),
];
const EDGE_NUMBERS: EdgeNumbers = EdgeNumbers {
    files: BySide(["987654321"; 2]),
    ranks: "987654321",
};

/// How many of each of `Role::HELD`.
pub type Hand = [u8; 7];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Shogi {
    pub(super) board: Board<Role>,
    pub(super) hands: BySide<Hand>,
    pub(super) counts: Aside<MoveCounts>,
    /// Where the last move ended, which Japanese notation calls 同.
    pub(super) last_target: Aside<Option<Cell>>,
}

#[inline]
pub fn is_in_enemy_camp(man: Man<Role>, cell: Cell) -> bool {
    man.view_of(cell).rank >= CAMP
}

#[inline]
pub fn may_promote(man: Man<Role>, from: Cell, to: Cell) -> bool {
    (is_in_enemy_camp(man, from) || is_in_enemy_camp(man, to)) && man.role.promoted().is_some()
}

/// Whether a man could never move again from this cell.
#[inline]
pub fn is_stranded(man: Man<Role>, cell: Cell) -> bool {
    man.reach(cell).ends.is_empty()
}

impl Shogi {
    fn hand(&self, side: Side) -> Vec<HeldPieces> {
        let held = |role: Role| {
            let count = self.held(side, role);
            let piece = Man { side, role }.piece();
            (count > 0).then_some(HeldPieces {
                letter: role.code().chars().next()?,
                piece,
                count,
            })
        };
        Role::HELD.into_iter().filter_map(held).collect()
    }

    #[inline]
    fn each_step(&self, mut visit: impl FnMut(Move<Role>)) {
        for (man, from, targets) in self.board.safe_steps() {
            for to in targets {
                if !is_stranded(man, to) {
                    visit(Move::step(from, to));
                }
                if may_promote(man, from, to) {
                    visit(Move::Step {
                        from,
                        to,
                        promotes: true,
                    });
                }
            }
        }
    }
}

impl Position for Shogi {
    type Move = Move<Role>;

    const SIDE_NAMES: BySide<&'static str> = BySide(["sente", "gote"]);

    fn turn(&self) -> Side {
        self.board.turn
    }

    fn each_move(&self, mut visit: impl FnMut(Move<Role>)) {
        self.each_step(&mut visit);
        for (role, cells) in self.drops() {
            cells.for_each(|to| visit(Move::Drop { role, to }));
        }
    }

    fn after(&self, legal: Move<Role>) -> Shogi {
        let mut hands = self.hands;
        let hand = &mut hands[self.turn()];
        let victim = self.board.victim_of(legal);
        if let Move::Drop { role, .. } = legal {
            hand[role.index()] -= 1;
        } else if let Some(victim) = victim {
            hand[victim.role.unpromoted().index()] += 1;
        }
        Shogi {
            board: self.board.after(legal),
            hands,
            counts: Aside(self.counts.0.after_move_by(self.turn(), true)),
            last_target: Aside(legal.target()),
        }
    }

    fn ending(&self) -> Option<Ending> {
        let can_move = self.board.can_step() || self.drops().any(|(_, cells)| !cells.is_empty());
        (!can_move).then(|| self.board.loss_without_move())
    }

    fn diagram(&self) -> Diagram {
        Diagram {
            hands: Some(BySide::from_fn(|side| self.hand(side))),
            tally: BySide([Tally::Lead(0); 2]),
            emblems: Board::<Role>::emblems(),
            edge_numbers: Some(EDGE_NUMBERS),
            ..self.board.diagram(&STARS)
        }
    }

    fn removed_by(&self, legal: Move<Role>) -> Vec<(Square, Piece)> {
        self.board.removed_by(legal)
    }

    fn examples() -> Vec<MoveExample> {
        Board::<Role>::examples(EXAMPLES, &[])
    }
}

fn judge_repetition(cycle: &[Frame<Shogi>]) -> Option<Ending> {
    lone_offender_loses(Reason::PerpetualCheck, |side| {
        checks_throughout(cycle, side)
    })
    .or(Some(Ending::draw(Reason::Sennichite)))
}

impl HistoryRules for Shogi {
    type Counters = ();

    const REPETITION: Repetition<Shogi> = Repetition {
        occurrences: 4,
        verdict: judge_repetition,
    };
    const ENDINGS_ARE_CLAIMED: bool = true;

    /// What is taken comes back, so any position can.
    fn is_quiet(&self, _: Move<Role>, _: &Shogi) -> bool {
        true
    }

    fn judge(history: &History<Shogi>) -> Option<Ending> {
        let position = history.position();
        position
            .wins_by_impasse()
            .then_some(Ending::win(position.turn(), Reason::Impasse))
    }
}

impl RoyalGame for Shogi {
    type Role = Role;

    fn board(&self) -> &Board<Role> {
        &self.board
    }

    fn with_turn_given_away(&self) -> Option<Shogi> {
        Some(self.after(Move::Pass))
    }

    #[inline]
    fn held(&self, side: Side, role: Role) -> u8 {
        self.hands[side].get(role.index()).copied().unwrap_or(0)
    }

    #[inline]
    fn each_move_on_board(&self, visit: impl FnMut(Move<Role>)) {
        self.each_step(visit);
    }

    fn objection(&self, wished: Move<Role>) -> Option<Fault> {
        match wished {
            Move::Step { from, to, promotes } => {
                let man = self.board.man_on(from)?;
                if promotes {
                    (!may_promote(man, from, to)).then(|| Fault::cannot_promote(Role::GAME))
                } else {
                    is_stranded(man, to).then(|| Fault::MustPromote {
                        piece: man.role.key(),
                        square: to.square(),
                    })
                }
            }
            Move::Drop { role, to } => self.objection_to_drop(role, to),
            Move::Pass | Move::SetUp(_) => None,
        }
    }
}
