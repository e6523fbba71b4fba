//! Chess, by FIDE's laws, on cozy-chess's move generator.

mod judgement;
mod notation;
mod reading;

use std::hash::{Hash, Hasher};

use cozy_chess::{self as cozy, BitBoard, Board, Color, Move};
pub use reading::Fault;
use strum::VariantArray;

use super::bitboard::square_at;
use super::position::Position;
use super::{
    Action, BadPosition, BySide, Diagram, Ending, Illegal, MoveInfo, Piece, Reason, Role, Side,
    Square, Tally,
};

/// In pawns, by role.
const VALUES: [i16; 6] = [1, 3, 3, 5, 9, 0];

#[derive(Clone, Debug)]
pub struct Chess(Board);

/// The same position by the law of repetition: the move counts do not matter.
impl PartialEq for Chess {
    fn eq(&self, other: &Chess) -> bool {
        self.0.same_position(&other.0)
    }
}

impl Eq for Chess {}

impl Hash for Chess {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0.hash_without_ep() ^ self.en_passant_square().map_or(0, |square| square as u64))
            .hash(state);
    }
}

fn square(square: cozy::Square) -> Square {
    square_at(square as u8)
}

fn cell(square: Square) -> cozy::Square {
    cozy::Square::index(usize::from(square.rank * 8 + square.file))
}

fn color(side: Side) -> Color {
    side.pick(Color::White, Color::Black)
}

fn role(piece: cozy::Piece) -> Role {
    Role::VARIANTS[piece as usize]
}

impl Chess {
    pub fn new() -> Chess {
        Chess(Board::default())
    }

    fn us(&self) -> BitBoard {
        self.0.colors(self.0.side_to_move())
    }

    /// Only where a pawn can really take there.
    fn en_passant_square(&self) -> Option<cozy::Square> {
        let (board, us) = (&self.0, self.0.side_to_move());
        let to = cozy::Square::new(board.en_passant()?, cozy::Rank::Sixth.relative_to(us));
        let takers = cozy::get_pawn_attacks(to, !us) & board.colored_pieces(us, cozy::Piece::Pawn);
        takers
            .into_iter()
            .any(|from| {
                board.is_legal(Move {
                    from,
                    to,
                    promotion: None,
                })
            })
            .then_some(to)
    }

    /// cozy-chess spells castling as the king taking its own rook.
    fn is_castling(&self, legal: Move) -> bool {
        self.us().has(legal.to)
    }

    /// Where the piece that moves ends up.
    fn landing(&self, legal: Move) -> cozy::Square {
        let file = if legal.to > legal.from {
            cozy::File::G
        } else {
            cozy::File::C
        };
        if self.is_castling(legal) {
            cozy::Square::new(file, legal.from.rank())
        } else {
            legal.to
        }
    }

    /// Where the captured piece stands.
    fn victim(&self, legal: Move) -> Option<cozy::Square> {
        if self.0.occupied().has(legal.to) {
            return (!self.is_castling(legal)).then_some(legal.to);
        }
        let is_en_passant = self.0.pieces(cozy::Piece::Pawn).has(legal.from)
            && legal.from.file() != legal.to.file();
        is_en_passant.then(|| cozy::Square::new(legal.to.file(), legal.from.rank()))
    }

    fn piece(&self, at: cozy::Square) -> Option<(Square, Piece)> {
        let side = Side::BOTH[self.0.color_on(at)? as usize];
        Some((
            square(at),
            Piece::Chessman {
                side,
                role: role(self.0.piece_on(at)?),
            },
        ))
    }

    fn material(&self, side: Side) -> i16 {
        cozy::Piece::ALL
            .iter()
            .map(|&piece| {
                self.0.colored_pieces(color(side), piece).len() as i16 * VALUES[piece as usize]
            })
            .sum()
    }
}

impl Position for Chess {
    type Move = Move;

    const DRAWS_ARE_CLAIMED: bool = true;

    fn parse(&self, text: &str) -> Result<Chess, BadPosition> {
        notation::parse_position(text)
    }

    fn parse_move(&self, notation: &str) -> Option<Move> {
        notation
            .is_ascii()
            .then(|| cozy::util::parse_uci_move(&self.0, notation).ok())?
    }

    fn turn(&self) -> Side {
        Side::BOTH[self.0.side_to_move() as usize]
    }

    fn each_move(&self, mut visit: impl FnMut(Move)) {
        self.0.generate_moves(|moves| {
            moves.into_iter().for_each(&mut visit);
            false
        });
    }

    fn count_moves(&self) -> u64 {
        let mut count = 0;
        self.0.generate_moves(|moves| {
            count += moves.len() as u64;
            false
        });
        count
    }

    fn is_legal(&self, candidate: Move) -> bool {
        self.0.is_legal(candidate)
    }

    fn after(&self, legal: Move) -> Chess {
        let mut next = self.clone();
        next.0.play_unchecked(legal);
        next
    }

    fn ending(&self) -> Option<Ending> {
        match self.0.generate_moves(|_| true) {
            false if self.0.checkers().is_empty() => Some(Ending::draw(Reason::Stalemate)),
            false => Some(Ending::win(!self.turn(), Reason::Checkmate)),
            true => (!self.can_win(Side::White) && !self.can_win(Side::Black))
                .then_some(Ending::draw(Reason::DeadPosition)),
        }
    }

    fn is_quiet(&self, _: Move, next: &Chess) -> bool {
        next.0.halfmove_clock() > 0
    }

    fn overdue(&self, _: u16, _: [u16; 2]) -> Option<Reason> {
        (self.0.halfmove_clock() >= 100).then_some(Reason::FiftyMoves)
    }

    /// By material alone: a lone knight or bishops of one colour mate only where an enemy piece can block its king.
    fn can_win(&self, side: Side) -> bool {
        use cozy::Piece::*;
        let (board, own) = (&self.0, self.0.colors(color(side)));
        let has = |set: BitBoard| !set.is_empty();
        let (knights, bishops) = (board.pieces(Knight), board.pieces(Bishop));
        if has(own & (board.pieces(Pawn) | board.pieces(Rook) | board.pieces(Queen))) {
            true
        } else if has(own & knights) {
            own.len() > 2
                || has(board.colors(!color(side)) - board.pieces(King) - board.pieces(Queen))
        } else {
            let on_both_colours =
                has(bishops & BitBoard::DARK_SQUARES) && has(bishops & BitBoard::LIGHT_SQUARES);
            has(own & bishops) && (on_both_colours || has(board.pieces(Pawn) | knights))
        }
    }

    fn read(&self, typed: &str) -> Result<Move, Illegal> {
        self.read_in(typed, "en")
    }

    fn read_in(&self, typed: &str, language: &str) -> Result<Move, Illegal> {
        reading::read(self, typed, language)
    }

    fn diagram(&self) -> Diagram {
        let pieces = self
            .0
            .occupied()
            .into_iter()
            .filter_map(|at| self.piece(at))
            .collect();
        let tally = BySide::from_fn(|side| {
            Tally::Lead((self.material(side) - self.material(!side)).max(0) as u8)
        });
        let alert =
            (!self.0.checkers().is_empty()).then(|| square(self.0.king(self.0.side_to_move())));
        Diagram {
            alert,
            ..Diagram::new(8, pieces, tally)
        }
    }

    fn describe(&self, legal: Move) -> MoveInfo {
        let action = match legal.promotion {
            Some(piece) => Action::Promote { role: role(piece) },
            None if self.is_castling(legal) => Action::Castle,
            None if self.victim(legal).is_some() => Action::Capture,
            None => Action::Step,
        };
        MoveInfo {
            notation: Move {
                to: self.landing(legal),
                ..legal
            }
            .to_string(),
            pretty: Some(notation::san(self, legal)),
            action,
            from: Some(square(legal.from)),
            route: vec![square(self.landing(legal))],
        }
    }

    fn removed_by(&self, legal: Move) -> Vec<(Square, Piece)> {
        Vec::from_iter(self.victim(legal).and_then(|at| self.piece(at)))
    }
}
