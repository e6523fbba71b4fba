//! What matters in chess: material, squares, freedom, pawns and the kings, each weighed for
//! middlegame and endgame.

use cozy_chess::{BitBoard, Color, Move, Piece};

use super::cozy::{self, Cell};
use super::position::{Chess, VALUES};
use crate::rules::evaluation::{Axis, Evaluation, FeatureBlock, OrderingHint, Whose, yes_no};

const PIECE: Axis = Axis::words(
    "piece",
    &["pawn", "knight", "bishop", "rook", "queen", "king"],
);
/// Counted from the piece's own end.
const RANK: Axis = Axis::numbers("rank", 1..=8);
/// Every feature of the blocks stands twice: its number is doubled, and one is added for the
/// endgame.
const PHASE: Axis = Axis::words("phase", &["middlegame", "endgame"]);

const MATERIAL: FeatureBlock<1> = FeatureBlock::first("material", [PIECE]);
/// Against a bare king: how near the own king stands to it.
const PURSUIT: FeatureBlock<0> = MATERIAL.then("pursuit", []);
/// Against a bare king: how far it stands from the centre.
const CORNERING: FeatureBlock<0> = PURSUIT.then("cornering", []);
const TEMPO: FeatureBlock<0> = CORNERING.then("tempo", []);
const BISHOP_PAIR: FeatureBlock<0> = TEMPO.then("bishop-pair", []);
/// The file is counted from the nearer side.
const PLACE: FeatureBlock<3> =
    BISHOP_PAIR.then("place", [PIECE, RANK, Axis::numbers("file", 1..=4)]);
/// The squares that a piece reaches and no enemy pawn guards, in pairs.
const FREEDOM: FeatureBlock<2> = PLACE.then("freedom", [PIECE, Axis::numbers("pairs", 0..=7)]);
/// The squares around the enemy king that a piece reaches.
const PRESSURE: FeatureBlock<2> =
    FREEDOM.then("pressure", [PIECE, Axis::numbers("squares", 0..=2)]);
/// The pawns on a piece's file.
const FILE: FeatureBlock<3> = PRESSURE.then(
    "file",
    [PIECE, Axis::yes_no("own-pawn"), Axis::yes_no("enemy-pawn")],
);
/// A pawn by whether it has friends on the files beside it, and on its own.
const STRUCTURE: FeatureBlock<2> = FILE.then(
    "pawn",
    [Axis::yes_no("neighbours"), Axis::yes_no("doubled")],
);
const PASSED: FeatureBlock<2> = STRUCTURE.then("passed-pawn", [RANK, Axis::yes_no("free")]);
/// The own pawns around the king.
const SHELTER: FeatureBlock<1> = PASSED.then("shelter", [Axis::numbers("pawns", 0..=3)]);
/// A pawn attacks a piece of this side.
const HARRIED: FeatureBlock<1> = SHELTER.then("harried", [Axis::whose("side")]);

/// The steps from endgame to middlegame. A feature's amount is shared out between the two.
const PHASE_STEPS: i32 = 4;
/// How many pieces make one step, where a queen counts three times.
const PIECES_A_STEP: i32 = 4;
/// A piece that is taken counts this many times one that takes.
const VICTIM_WEIGHT: i16 = 10;
const LAST_FILE: u8 = 7;

#[inline(always)]
fn any(set: BitBoard) -> u32 {
    yes_no(!set.is_empty())
}

#[inline(always)]
fn value(piece: Option<Piece>) -> i16 {
    piece.map_or(0, |piece| VALUES[piece as usize])
}

impl Chess {
    /// How much of a middlegame this is, from 0 to `PHASE_STEPS`.
    #[inline]
    fn middlegame_steps(&self) -> i32 {
        let board = &self.board;
        let officers = board.occupied() - board.pieces(Piece::Pawn) - board.pieces(Piece::King);
        let weighted = officers.len() + 2 * board.pieces(Piece::Queen).len();
        (weighted as i32 / PIECES_A_STEP).min(PHASE_STEPS)
    }

    fn side_features(&self, us: Color, feature: &mut impl FnMut(usize, i32)) {
        let board = &self.board;
        let mut guarded = BitBoard::EMPTY;
        for pawn in board.colored_pieces(!us, Piece::Pawn) {
            guarded |= cozy_chess::get_pawn_attacks(pawn, !us);
        }
        for piece in Piece::ALL {
            for cell in board.colored_pieces(us, piece) {
                let rank = cell.rank().relative_to(us) as u32;
                let file = (cell.file() as u8).min(LAST_FILE - cell.file() as u8);
                feature(MATERIAL.at([piece as u32]), 1);
                feature(PLACE.at([piece as u32, rank, file.into()]), 1);
                match piece {
                    Piece::Pawn => self.pawn_features(us, cell, feature),
                    _ => self.piece_features(us, piece, cell, guarded, feature),
                }
            }
        }

        if board.colored_pieces(us, Piece::Bishop).len() > 1 {
            feature(BISHOP_PAIR.at([]), 1);
        }
        let pawns = board.colored_pieces(us, Piece::Pawn);
        let shelter = cozy_chess::get_king_moves(board.king(us)) & pawns;
        feature(SHELTER.at([shelter.len()]), 1);
        if !(board.colors(us) - pawns).is_disjoint(guarded) {
            let whose = Whose::of(cozy::side(us), cozy::side(board.side_to_move()));
            feature(HARRIED.at([whose.place()]), 1);
        }
        if board.colors(!us).len() == 1 && board.colors(us).len() > 1 {
            self.bare_king_features(us, feature);
        }
    }

    #[inline(always)]
    fn pawn_features(&self, us: Color, cell: Cell, feature: &mut impl FnMut(usize, i32)) {
        let board = &self.board;
        let file = cell.file();
        let friends = board.colored_pieces(us, Piece::Pawn) - cell.bitboard();
        let neighbours = any(friends & file.adjacent());
        let doubled = any(friends & file.bitboard());
        feature(STRUCTURE.at([neighbours, doubled]), 1);

        let rank = cell.rank().relative_to(us) as u32;
        let higher_ranks = BitBoard(!0 << (8 * (rank + 1)));
        let ahead = match us {
            Color::White => higher_ranks,
            Color::Black => higher_ranks.flip_ranks(),
        };
        let path = ahead & (file.bitboard() | file.adjacent());
        if path.is_disjoint(board.colored_pieces(!us, Piece::Pawn)) {
            let is_free = any(cozy_chess::get_pawn_quiets(cell, us, board.occupied()));
            feature(PASSED.at([rank, is_free]), 1);
        }
    }

    /// For any piece but a pawn. `guarded` is what the enemy's pawns attack.
    #[inline(always)]
    fn piece_features(
        &self,
        us: Color,
        piece: Piece,
        cell: Cell,
        guarded: BitBoard,
        feature: &mut impl FnMut(usize, i32),
    ) {
        let board = &self.board;
        let reach = cozy::attacks(piece, cell, board.occupied());
        let safe = reach - board.colors(us) - guarded;
        feature(FREEDOM.at([piece as u32, safe.len() / 2]), 1);
        let near_king = reach & cozy_chess::get_king_moves(board.king(!us));
        feature(PRESSURE.at([piece as u32, near_king.len()]), 1);
        let pawns_on_file = board.pieces(Piece::Pawn) & cell.file().bitboard();
        let own_pawn = any(pawns_on_file & board.colors(us));
        let enemy_pawn = any(pawns_on_file & board.colors(!us));
        feature(FILE.at([piece as u32, own_pawn, enemy_pawn]), 1);
    }

    fn bare_king_features(&self, us: Color, feature: &mut impl FnMut(usize, i32)) {
        let own = cozy::square(self.board.king(us));
        let bare = cozy::square(self.board.king(!us));
        feature(PURSUIT.at([]), (LAST_FILE - own.distance(bare)).into());
        let half_steps_from_centre = |line: u8| (2 * line).abs_diff(LAST_FILE);
        let half_steps = half_steps_from_centre(bare.file) + half_steps_from_centre(bare.rank);
        feature(CORNERING.at([]), (half_steps / 2).into());
    }
}

impl Evaluation for Chess {
    fn feature_names() -> Vec<String> {
        let mut names = Vec::new();
        MATERIAL.add_names(&mut names);
        PURSUIT.add_names(&mut names);
        CORNERING.add_names(&mut names);
        TEMPO.add_names(&mut names);
        BISHOP_PAIR.add_names(&mut names);
        PLACE.add_names(&mut names);
        FREEDOM.add_names(&mut names);
        PRESSURE.add_names(&mut names);
        FILE.add_names(&mut names);
        STRUCTURE.add_names(&mut names);
        PASSED.add_names(&mut names);
        SHELTER.add_names(&mut names);
        HARRIED.add_names(&mut names);
        PHASE.extend_names(&names)
    }

    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        let middlegame = self.middlegame_steps();
        let mut tapered = |index: usize, amount: i32| {
            feature(2 * index, amount * middlegame);
            feature(2 * index + 1, amount * (PHASE_STEPS - middlegame));
        };
        let us = self.board.side_to_move();
        tapered(TEMPO.at([]), 1);
        self.side_features(us, &mut tapered);
        self.side_features(!us, &mut |index, amount| tapered(index, -amount));
    }

    /// The most valuable victim comes first, and for each the least valuable attacker.
    #[inline]
    fn ordering_hint(&self, legal: Move) -> OrderingHint {
        let victim = self
            .victim(legal)
            .and_then(|cell| self.board.piece_on(cell));
        let mut won = value(victim);
        if legal.promotion == Some(Piece::Queen) {
            won += value(Some(Piece::Queen)) - value(Some(Piece::Pawn));
        }
        let gain = match won {
            0 => 0,
            _ => VICTIM_WEIGHT * won - value(self.board.piece_on(legal.from)),
        };
        OrderingHint::new(legal.from as u8, legal.to as u8, gain)
    }

    /// Captures, and every move of a pawn, since it may promote or take en passant.
    fn each_gain(&self, mut visit: impl FnMut(Move)) {
        let enemies = self.board.colors(!self.board.side_to_move());
        self.board.generate_moves(|mut moves| {
            if moves.piece != Piece::Pawn {
                moves.to &= enemies;
            }
            moves.into_iter().for_each(&mut visit);
            false
        });
    }

    fn must_answer(&self) -> bool {
        self.is_check()
    }

    /// With only a king and pawns, zugzwang is common.
    fn after_null_move(&self) -> Option<Chess> {
        let officers = self.own() - self.board.pieces(Piece::Pawn) - self.board.pieces(Piece::King);
        if officers.is_empty() {
            return None;
        }
        let board = self.board.null_move()?;
        Some(Chess { board })
    }
}
