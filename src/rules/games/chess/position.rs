//! The rules that cozy-chess leaves to us: what counts as the same position, and how a game ends.

use std::collections::{HashSet, VecDeque};
use std::hash::{Hash, Hasher};

use cozy_chess::Piece::{Bishop, King, Knight, Pawn, Queen, Rook};
use cozy_chess::{BitBoard, Board, File, Move, Rank};

use super::cozy::{self, Cell};
use super::pieces::chessman;
use crate::rules::board::{BySide, Diagram, Geometry, Piece, Side, Square, Tally};
use crate::rules::ending::{Ending, Reason};
use crate::rules::history::{History, HistoryRules, Repetition};
use crate::rules::position::Position;

pub const GEOMETRY: Geometry = Geometry::CHESSBOARD;
/// In pawns, by role.
pub const VALUES: [i16; 6] = [1, 3, 3, 5, 9, 0];
/// The fifty-move rule, in plies.
pub const FIFTY_MOVES: u8 = 100;
/// How far to look for a mate: enough for two kings that roam on either side of locked pawns.
const MOST_POSITIONS: usize = 20_000;
/// A king and a bishop have no more. With a wider choice, looking for a mate would not end.
const MOST_MOVES: usize = 21;

#[derive(Clone, Debug)]
pub struct Chess {
    pub(super) board: Board,
}

/// The same position by the law of repetition: the move counts do not matter.
impl PartialEq for Chess {
    fn eq(&self, other: &Chess) -> bool {
        self.board.same_position(&other.board)
    }
}

impl Eq for Chess {}

impl Hash for Chess {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let en_passant = self.en_passant_target().map_or(0, |cell| cell as u64);
        (self.board.hash_without_ep() ^ en_passant).hash(state);
    }
}

impl Chess {
    pub fn new() -> Chess {
        Chess {
            board: Board::default(),
        }
    }

    /// The pieces of the side to move.
    #[inline]
    pub(super) fn own(&self) -> BitBoard {
        self.board.colors(self.board.side_to_move())
    }

    #[inline]
    pub(super) fn is_check(&self) -> bool {
        !self.board.checkers().is_empty()
    }

    /// The cell that a pawn has just passed over in a double step.
    #[inline]
    pub(super) fn passed_over(&self) -> Option<Cell> {
        let rank = Rank::Sixth.relative_to(self.board.side_to_move());
        Some(Cell::new(self.board.en_passant()?, rank))
    }

    /// The cell passed over in a double step, only if a pawn can really take there.
    #[inline]
    pub(super) fn en_passant_target(&self) -> Option<Cell> {
        let to = self.passed_over()?;
        let us = self.board.side_to_move();
        let takers = cozy_chess::get_pawn_attacks(to, !us) & self.board.colored_pieces(us, Pawn);
        let can_take = |from| {
            let promotion = None;
            self.board.is_legal(Move {
                from,
                to,
                promotion,
            })
        };
        takers.into_iter().any(can_take).then_some(to)
    }

    /// cozy-chess spells castling as the king taking its own rook.
    #[inline]
    pub(super) fn is_castling(&self, legal: Move) -> bool {
        self.own().has(legal.to)
    }

    /// Where the piece that moves ends up.
    pub(super) fn landing(&self, legal: Move) -> Cell {
        if !self.is_castling(legal) {
            return legal.to;
        }
        let is_short = legal.to > legal.from;
        let file = if is_short { File::G } else { File::C };
        Cell::new(file, legal.from.rank())
    }

    /// Where the captured piece stands.
    #[inline]
    pub(super) fn victim(&self, legal: Move) -> Option<Cell> {
        if self.is_castling(legal) {
            return None;
        }
        if self.board.occupied().has(legal.to) {
            return Some(legal.to);
        }
        let is_pawn = self.board.pieces(Pawn).has(legal.from);
        let is_en_passant = is_pawn && legal.from.file() != legal.to.file();
        is_en_passant.then(|| Cell::new(legal.to.file(), legal.from.rank()))
    }

    fn piece(&self, cell: Cell) -> Option<(Square, Piece)> {
        let side = cozy::side(self.board.color_on(cell)?);
        let role = cozy::role(self.board.piece_on(cell)?);
        Some((cozy::square(cell), chessman(side, role)))
    }

    /// A lone knight or bishops of one colour mate only where an enemy piece can
    /// block its king.
    fn has_mating_material(&self, side: Side) -> bool {
        let any = |set: BitBoard| !set.is_empty();
        let all = |piece| self.board.pieces(piece);
        let own = self.board.colors(cozy::color(side));
        if any(own & (all(Pawn) | all(Rook) | all(Queen))) {
            return true;
        }
        if any(own & all(Knight)) {
            let has_second_piece = (own - all(King)).len() > 1;
            let blockers = self.board.occupied() - own - all(King) - all(Queen);
            return has_second_piece || any(blockers);
        }
        let on_dark = any(all(Bishop) & BitBoard::DARK_SQUARES);
        let on_light = any(all(Bishop) & BitBoard::LIGHT_SQUARES);
        any(own & all(Bishop)) && ((on_dark && on_light) || any(all(Pawn) | all(Knight)))
    }

    /// True only if every line was followed to its end, and none was a win for the side (FIDE's
    /// laws 5.2.2 and 6.9).
    fn is_proved_unable_to_mate(&self, side: Side) -> bool {
        let mut seen = HashSet::from([self.clone()]);
        let mut waiting = VecDeque::from([self.clone()]);
        while let Some(position) = waiting.pop_front() {
            match position.ending() {
                Some(ending) if ending.winner == Some(side) => return false,
                None if position.has_mating_material(side) => {}
                _ => continue,
            }
            let moves = position.legal_moves();
            if moves.len() > MOST_MOVES || seen.len() > MOST_POSITIONS {
                return false;
            }
            for legal in moves {
                let next = position.after(legal);
                if seen.insert(next.clone()) {
                    waiting.push_back(next);
                }
            }
        }
        true
    }

    fn material(&self, side: Side) -> i16 {
        let mut material = 0;
        for piece in cozy_chess::Piece::ALL {
            let count = self.board.colored_pieces(cozy::color(side), piece).len();
            material += count as i16 * VALUES[piece as usize];
        }
        material
    }
}

impl Position for Chess {
    type Move = Move;

    fn turn(&self) -> Side {
        cozy::side(self.board.side_to_move())
    }

    // The generator stops, and returns true, when its listener returns true.
    fn each_move(&self, mut visit: impl FnMut(Move)) {
        self.board.generate_moves(|moves| {
            moves.into_iter().for_each(&mut visit);
            false
        });
    }

    fn count_moves(&self) -> u64 {
        let mut count = 0;
        self.board.generate_moves(|moves| {
            count += moves.len() as u64;
            false
        });
        count
    }

    fn is_legal(&self, candidate: Move) -> bool {
        self.board.is_legal(candidate)
    }

    #[inline]
    fn after(&self, legal: Move) -> Chess {
        let mut next = self.clone();
        next.board.play_unchecked(legal);
        next
    }

    fn ending(&self) -> Option<Ending> {
        let can_move = self.board.generate_moves(|_| true);
        if !can_move && self.is_check() {
            return Some(Ending::win(!self.turn(), Reason::Checkmate));
        }
        if !can_move {
            return Some(Ending::draw(Reason::Stalemate));
        }
        let is_dead =
            !self.has_mating_material(Side::White) && !self.has_mating_material(Side::Black);
        is_dead.then_some(Ending::draw(Reason::DeadPosition))
    }

    fn can_win(&self, side: Side) -> bool {
        !self.is_proved_unable_to_mate(side)
    }

    fn diagram(&self) -> Diagram {
        let occupied = self.board.occupied().into_iter();
        let pieces = occupied.filter_map(|cell| self.piece(cell)).collect();
        let tally = BySide::from_fn(|side| {
            let lead = self.material(side) - self.material(!side);
            Tally::Lead(lead.max(0) as u8)
        });
        let mut diagram = Diagram::new(GEOMETRY, pieces, tally);
        if self.is_check() {
            let king = self.board.king(self.board.side_to_move());
            diagram.alert = Some(cozy::square(king));
        }
        diagram
    }

    fn removed_by(&self, legal: Move) -> Vec<(Square, Piece)> {
        Vec::from_iter(self.victim(legal).and_then(|cell| self.piece(cell)))
    }
}

impl HistoryRules for Chess {
    /// The fifty moves are counted in the position, because FEN holds them.
    type Counters = ();

    const REPETITION: Repetition<Chess> = Repetition::THREEFOLD_DRAW;
    const ENDINGS_ARE_CLAIMED: bool = true;

    #[inline]
    fn is_quiet(&self, _: Move, next: &Chess) -> bool {
        next.board.halfmove_clock() > 0
    }

    #[inline]
    fn judge(history: &History<Chess>) -> Option<Ending> {
        let is_overdue = history.position().board.halfmove_clock() >= FIFTY_MOVES;
        is_overdue.then_some(Ending::draw(Reason::FiftyMoves))
    }
}
