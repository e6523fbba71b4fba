//! What matters in chess: material, squares, freedom, pawns and the kings, each weighed for middlegame and endgame.

use cozy_chess::{self as cozy, BitBoard, Color, Move, Piece};

use super::reading::attacks;
use super::{Chess, VALUES, role, square};
use crate::rules::tree::{Hunch, Judgement, Table};

/// The piece. Every feature stands twice, for the middlegame and then for the endgame.
const MATERIAL: Table<1> = Table::first([6]);
/// How near the king stands to a bare enemy king, and how far that is from the centre.
const CORNERING: Table<1> = MATERIAL.then([2]);
const TEMPO: Table<1> = CORNERING.then([1]);
const BISHOP_PAIR: Table<1> = TEMPO.then([1]);
/// The piece, its rank, and its file from the nearer edge.
const PLACE: Table<3> = BISHOP_PAIR.then([6, 8, 4]);
/// The piece, and half the squares that it reaches.
const FREEDOM: Table<2> = PLACE.then([6, 8]);
/// The piece, and the squares around the enemy king that it reaches.
const PRESSURE: Table<2> = FREEDOM.then([6, 3]);
/// The piece, and whether an own and an enemy pawn are on its file.
const FILE: Table<3> = PRESSURE.then([6, 2, 2]);
/// Whether a pawn has friends on the files beside it, and on its own.
const STRUCTURE: Table<2> = FILE.then([2, 2]);
/// A passed pawn's rank, and whether the square before it is free.
const PASSED: Table<2> = STRUCTURE.then([8, 2]);
/// The own pawns beside the king.
const SHELTER: Table<1> = PASSED.then([4]);
/// Whose piece a pawn attacks.
const HARRIED: Table<1> = SHELTER.then([2]);

const PHASES: i32 = 4;

impl Chess {
    fn side_features(&self, us: Color, feature: &mut impl FnMut(usize, i32)) {
        let (board, has) = (&self.0, |set: BitBoard| u32::from(!set.is_empty()));
        let (pawns, their_pawns) = (
            board.colored_pieces(us, Piece::Pawn),
            board.colored_pieces(!us, Piece::Pawn),
        );
        let guarded = their_pawns.into_iter().fold(BitBoard::EMPTY, |set, pawn| {
            set | cozy::get_pawn_attacks(pawn, !us)
        });
        let their_court = cozy::get_king_moves(board.king(!us));
        for piece in Piece::ALL {
            let index = piece as u32;
            for at in board.colored_pieces(us, piece) {
                let (rank, file) = (at.rank().relative_to(us) as u32, at.file());
                feature(MATERIAL.at([index]), 1);
                feature(
                    PLACE.at([index, rank, (file as u32).min(7 - file as u32)]),
                    1,
                );
                if piece == Piece::Pawn {
                    feature(
                        STRUCTURE.at([
                            has(pawns & file.adjacent()),
                            has((pawns & file.bitboard()) - at.bitboard()),
                        ]),
                        1,
                    );
                    let ahead = BitBoard(!0 << (8 * (rank + 1)));
                    let ahead = if us == Color::White {
                        ahead
                    } else {
                        ahead.flip_ranks()
                    };
                    if (their_pawns & ahead & (file.bitboard() | file.adjacent())).is_empty() {
                        feature(
                            PASSED.at([rank, has(cozy::get_pawn_quiets(at, us, board.occupied()))]),
                            1,
                        );
                    }
                    continue;
                }
                let reach = attacks(role(piece), at, board.occupied());
                feature(
                    FREEDOM.at([index, (reach - board.colors(us) - guarded).len() / 2]),
                    1,
                );
                feature(PRESSURE.at([index, (reach & their_court).len()]), 1);
                feature(
                    FILE.at([
                        index,
                        has(pawns & file.bitboard()),
                        has(their_pawns & file.bitboard()),
                    ]),
                    1,
                );
            }
        }
        feature(
            BISHOP_PAIR.at([0]),
            (board.colored_pieces(us, Piece::Bishop).len() > 1).into(),
        );
        feature(
            SHELTER.at([(cozy::get_king_moves(board.king(us)) & pawns).len()]),
            1,
        );
        feature(
            HARRIED.at([u32::from(us != board.side_to_move())]),
            has((board.colors(us) - pawns) & guarded) as i32,
        );
        if board.colors(!us).len() == 1 && board.colors(us).len() > 1 {
            let theirs = square(board.king(!us));
            feature(
                CORNERING.at([0]),
                7 - i32::from(square(board.king(us)).distance(theirs)),
            );
            feature(
                CORNERING.at([1]),
                i32::from((2 * theirs.file).abs_diff(7) + (2 * theirs.rank).abs_diff(7)) / 2,
            );
        }
    }
}

impl Judgement for Chess {
    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        let (board, us) = (&self.0, self.0.side_to_move());
        let officers = board.occupied().len() - board.pieces(Piece::Pawn).len() - 2
            + 2 * board.pieces(Piece::Queen).len();
        let middlegame = (officers as i32 / 4).min(PHASES);
        let mut tapered = |index: usize, amount: i32| {
            feature(2 * index, amount * middlegame);
            feature(2 * index + 1, amount * (PHASES - middlegame));
        };
        tapered(TEMPO.at([0]), 1);
        self.side_features(us, &mut tapered);
        self.side_features(!us, &mut |index, amount| tapered(index, -amount));
    }

    fn hunch(&self, legal: Move) -> Hunch {
        let value = |piece: Option<Piece>| piece.map_or(0, |piece| VALUES[piece as usize]);
        let taken = value(self.victim(legal).and_then(|at| self.0.piece_on(at)));
        let won = taken
            + if legal.promotion == Some(Piece::Queen) {
                8
            } else {
                0
            };
        let gain = if won > 0 {
            10 * won - value(self.0.piece_on(legal.from))
        } else {
            0
        };
        Hunch::new(legal.from as u8, legal.to as u8, gain)
    }

    fn each_gain(&self, mut visit: impl FnMut(Move)) {
        let enemies = self.0.colors(!self.0.side_to_move());
        self.0.generate_moves(|mut moves| {
            moves.to &= if moves.piece == Piece::Pawn {
                BitBoard::FULL
            } else {
                enemies
            };
            moves.into_iter().for_each(&mut visit);
            false
        });
    }

    fn must_answer(&self) -> bool {
        !self.0.checkers().is_empty()
    }

    fn with_turn_skipped(&self) -> Option<Chess> {
        let has_officers = (self.us() - self.0.pieces(Piece::Pawn)).len() > 1;
        self.0.null_move().filter(|_| has_officers).map(Chess)
    }
}
