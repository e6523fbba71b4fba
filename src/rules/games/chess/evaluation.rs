//! What matters in chess besides where the pieces stand: material, freedom, threats, pawns and the
//! kings.

use cozy_chess::Piece::{Bishop, King, Knight, Pawn, Queen, Rook};
use cozy_chess::{BitBoard, Color, Move, Piece, Rank};

use super::cozy::{self, Cell};
use super::exchange;
use super::position::{Chess, VALUES};
use crate::rules::board::bitboard::{beside, shift};
use crate::rules::evaluation::{
    Axis, Evaluation, FeatureBlock, OrderingHint, Placement, Whose, yes_no,
};

const SIDE: Axis = Axis::whose("side");
const PIECE: Axis = Axis::words("piece", &["pawn", "knight", "bishop", "rook", "queen"]);
/// Counted from the piece's own end.
const RANK: Axis = Axis::numbers("rank", 1..=8);
const PHASE: Axis = Axis::words("phase", &["middlegame", "endgame"]);

const TEMPO: FeatureBlock<1> = FeatureBlock::first("tempo", [PHASE]);
const MATERIAL: FeatureBlock<1> = TEMPO.then("material", [PIECE]);
const BISHOP_PAIR: FeatureBlock<0> = MATERIAL.then("bishop-pair", []);
/// Against a bare king: how near the own king stands to it.
const PURSUIT: FeatureBlock<0> = BISHOP_PAIR.then("pursuit", []);
/// Against a bare king: how far it stands from the centre.
const CORNERING: FeatureBlock<0> = PURSUIT.then("cornering", []);
/// The squares that a piece reaches and no enemy pawn guards.
const FREEDOM: FeatureBlock<2> =
    CORNERING.then("freedom", [PIECE, Axis::numbers("squares", 0..=15)]);
/// A piece that bears on the squares around the enemy king.
const PRESSURE: FeatureBlock<3> =
    FREEDOM.then("pressure", [SIDE, PIECE, Axis::numbers("squares", 1..=2)]);
/// A piece that could give check from an unguarded square.
const CHECK: FeatureBlock<2> = PRESSURE.then("safe-check", [SIDE, PIECE]);
/// A piece of this side that is attacked by a cheaper one, or else has no guard.
const THREAT: FeatureBlock<3> = CHECK.then("threatened", [SIDE, PIECE, Axis::yes_no("by-cheaper")]);
/// A rook on a file without pawns of its own.
const OPEN_FILE: FeatureBlock<1> = THREAT.then("open-file", [Axis::yes_no("enemy-pawn")]);
const ISOLATED: FeatureBlock<0> = OPEN_FILE.then("isolated-pawns", []);
const DOUBLED: FeatureBlock<0> = ISOLATED.then("doubled-pawns", []);
/// Pawns that are guarded by a pawn, or stand beside one.
const CONNECTED: FeatureBlock<0> = DOUBLED.then("connected-pawns", []);
const PASSED: FeatureBlock<3> = CONNECTED.then("passed-pawn", [PHASE, RANK, Axis::yes_no("free")]);
/// In the endgame: how much nearer the own king is to a passed pawn's way than the other.
const ESCORT: FeatureBlock<1> = PASSED.then("escort", [RANK]);
/// In the middlegame: the own pawns around the king.
const SHELTER: FeatureBlock<2> = ESCORT.then(
    "shelter",
    [Axis::numbers("pawns", 0..=3), Axis::yes_no("open-file")],
);

/// With no more pieces than this besides pawns and kings it is an endgame. A queen counts three
/// times.
const PIECES_OF_AN_ENDGAME: u32 = 6;
/// A piece that is taken counts this many times one that takes.
const VICTIM_WEIGHT: i16 = 10;
const LAST_FILE: u8 = 7;
const OFFICERS: [Piece; 4] = [Knight, Bishop, Rook, Queen];

#[inline(always)]
fn any(set: BitBoard) -> u32 {
    yes_no(!set.is_empty())
}

#[inline(always)]
fn value(piece: Option<Piece>) -> i16 {
    piece.map_or(0, |piece| VALUES[piece as usize])
}

#[inline(always)]
fn step_forward(set: BitBoard, side: Color) -> BitBoard {
    BitBoard(shift(set.0, (0, cozy::side(side).pick(1, -1))))
}

/// The set, and all that lies beyond it as a side sees the board.
#[inline(always)]
fn fill_forward(BitBoard(mut set): BitBoard, side: Color) -> BitBoard {
    for bits in [8, 16, 32] {
        set |= cozy::side(side).pick(set << bits, set >> bits);
    }
    BitBoard(set)
}

#[inline(always)]
fn left_and_right(set: BitBoard) -> BitBoard {
    BitBoard(beside(set.0))
}

/// The squares that one side attacks, with each kind of piece.
struct Attacks([BitBoard; Piece::NUM]);

impl Attacks {
    #[inline(always)]
    fn by(&self, piece: Piece) -> BitBoard {
        self.0[piece as usize]
    }

    #[inline(always)]
    fn all(&self) -> BitBoard {
        self.0
            .into_iter()
            .fold(BitBoard::EMPTY, |all, some| all | some)
    }

    #[inline(always)]
    fn by_cheaper_than(&self, piece: Piece) -> BitBoard {
        let by_minor = self.by(Pawn) | self.by(Knight) | self.by(Bishop);
        match piece {
            Pawn => BitBoard::EMPTY,
            Knight | Bishop => self.by(Pawn),
            Rook => by_minor,
            Queen | King => by_minor | self.by(Rook),
        }
    }
}

impl Chess {
    #[inline(always)]
    fn color_of(&self, whose: Whose) -> Color {
        cozy::color(whose.side(cozy::side(self.board.side_to_move())))
    }

    #[inline(always)]
    fn is_endgame(&self) -> bool {
        let board = &self.board;
        let officers = board.occupied() - board.pieces(Pawn) - board.pieces(King);
        officers.len() + 2 * board.pieces(Queen).len() <= PIECES_OF_AN_ENDGAME
    }

    #[inline(always)]
    fn pawn_attacks(&self, side: Color) -> BitBoard {
        left_and_right(step_forward(self.board.colored_pieces(side, Pawn), side))
    }

    #[inline(always)]
    fn material_features(&self, feature: &mut impl FnMut(usize, i32)) {
        let us = self.board.side_to_move();
        let count = |side, piece| self.board.colored_pieces(side, piece).len() as i32;
        for piece in [Pawn, Knight, Bishop, Rook, Queen] {
            feature(
                MATERIAL.at([piece as u32]),
                count(us, piece) - count(!us, piece),
            );
        }
        let pairs = |side| i32::from(count(side, Bishop) > 1);
        feature(BISHOP_PAIR.at([]), pairs(us) - pairs(!us));
    }

    /// Returns what the side attacks, which these features work out on the way.
    #[inline(always)]
    fn officer_features(&self, whose: Whose, feature: &mut impl FnMut(usize, i32)) -> Attacks {
        let board = &self.board;
        let us = self.color_of(whose);
        let safe = !board.colors(us) - self.pawn_attacks(!us);
        let around_enemy_king = cozy_chess::get_king_moves(board.king(!us));
        let mut attacks = Attacks([BitBoard::EMPTY; Piece::NUM]);
        attacks.0[Pawn as usize] = self.pawn_attacks(us);
        attacks.0[King as usize] = cozy_chess::get_king_moves(board.king(us));
        for piece in OFFICERS {
            for cell in board.colored_pieces(us, piece) {
                let reach = cozy::attacks(piece, cell, board.occupied());
                attacks.0[piece as usize] |= reach;
                feature(
                    FREEDOM.at([piece as u32, (reach & safe).len()]),
                    whose.sign(),
                );
                if let squares @ 1.. = (reach & around_enemy_king).len() {
                    feature(PRESSURE.at([whose.place(), piece as u32, squares - 1]), 1);
                }
            }
        }
        for rook in board.colored_pieces(us, Rook) {
            let pawns = board.pieces(Pawn) & rook.file().bitboard();
            if pawns.is_disjoint(board.colors(us)) {
                feature(OPEN_FILE.at([any(pawns)]), whose.sign());
            }
        }
        attacks
    }

    #[inline(always)]
    fn threat_features(
        &self,
        whose: Whose,
        ours: &Attacks,
        theirs: &Attacks,
        feature: &mut impl FnMut(usize, i32),
    ) {
        let board = &self.board;
        let us = self.color_of(whose);
        let attacked = theirs.all();
        let hanging = attacked - ours.all();
        for piece in [Pawn, Knight, Bishop, Rook, Queen] {
            let own = board.colored_pieces(us, piece);
            let harried = own & theirs.by_cheaper_than(piece);
            if let count @ 1.. = (harried | (own & hanging)).len() {
                feature(
                    THREAT.at([whose.place(), piece as u32, any(harried)]),
                    count as i32,
                );
            }
        }
        let unguarded = !attacked - board.colors(us);
        for piece in OFFICERS {
            let checks = cozy::attacks(piece, board.king(!us), board.occupied());
            if !(checks & unguarded).is_disjoint(ours.by(piece)) {
                feature(CHECK.at([whose.place(), piece as u32]), 1);
            }
        }
    }

    #[inline(always)]
    fn pawn_features(&self, whose: Whose, feature: &mut impl FnMut(usize, i32)) {
        let board = &self.board;
        let us = self.color_of(whose);
        let pawns = board.colored_pieces(us, Pawn);
        let ahead = fill_forward(step_forward(pawns, us), us);
        let files = fill_forward(pawns | ahead, !us);
        let signed_count = |set: BitBoard| whose.sign() * set.len() as i32;
        feature(ISOLATED.at([]), signed_count(pawns - left_and_right(files)));
        feature(DOUBLED.at([]), signed_count(pawns & ahead));
        feature(
            CONNECTED.at([]),
            signed_count(pawns & (self.pawn_attacks(us) | left_and_right(pawns))),
        );

        let before_enemies = fill_forward(step_forward(board.colored_pieces(!us, Pawn), !us), !us);
        for pawn in pawns - before_enemies - left_and_right(before_enemies) {
            self.passed_pawn_features(whose, pawn, feature);
        }
        if !self.is_endgame() {
            let king = board.king(us);
            let shelter = cozy_chess::get_king_moves(king) & pawns;
            feature(
                SHELTER.at([shelter.len(), yes_no(!files.has(king))]),
                whose.sign(),
            );
        }
    }

    #[inline(always)]
    fn passed_pawn_features(&self, whose: Whose, pawn: Cell, feature: &mut impl FnMut(usize, i32)) {
        let us = self.color_of(whose);
        let rank = pawn.rank().relative_to(us) as u32;
        let next = step_forward(pawn.bitboard(), us);
        let is_free = any(next - self.board.occupied());
        feature(
            PASSED.at([yes_no(self.is_endgame()), rank, is_free]),
            whose.sign(),
        );
        if self.is_endgame()
            && let Some(next) = next.next_square()
        {
            let steps_of =
                |side| i32::from(cozy::square(self.board.king(side)).distance(cozy::square(next)));
            feature(
                ESCORT.at([rank]),
                whose.sign() * (steps_of(!us) - steps_of(us)),
            );
        }
    }

    #[inline(always)]
    fn bare_king_features(&self, whose: Whose, feature: &mut impl FnMut(usize, i32)) {
        let us = self.color_of(whose);
        if self.board.colors(!us).len() > 1 {
            return;
        }
        let own = cozy::square(self.board.king(us));
        let bare = cozy::square(self.board.king(!us));
        feature(
            PURSUIT.at([]),
            whose.sign() * i32::from(LAST_FILE - own.distance(bare)),
        );
        let half_steps_from_centre = |line: u8| (2 * line).abs_diff(LAST_FILE);
        let half_steps = half_steps_from_centre(bare.file) + half_steps_from_centre(bare.rank);
        feature(CORNERING.at([]), whose.sign() * i32::from(half_steps / 2));
    }
}

impl Evaluation for Chess {
    const PLACED_ROLES: usize = Piece::NUM;

    fn feature_names() -> Vec<String> {
        let mut names = Vec::new();
        TEMPO.add_names(&mut names);
        MATERIAL.add_names(&mut names);
        BISHOP_PAIR.add_names(&mut names);
        PURSUIT.add_names(&mut names);
        CORNERING.add_names(&mut names);
        FREEDOM.add_names(&mut names);
        PRESSURE.add_names(&mut names);
        CHECK.add_names(&mut names);
        THREAT.add_names(&mut names);
        OPEN_FILE.add_names(&mut names);
        ISOLATED.add_names(&mut names);
        DOUBLED.add_names(&mut names);
        CONNECTED.add_names(&mut names);
        PASSED.add_names(&mut names);
        ESCORT.add_names(&mut names);
        SHELTER.add_names(&mut names);
        names
    }

    #[inline(always)]
    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        feature(TEMPO.at([yes_no(self.is_endgame())]), 1);
        self.material_features(&mut feature);
        let own_attacks = self.officer_features(Whose::Own, &mut feature);
        let enemy_attacks = self.officer_features(Whose::Enemy, &mut feature);
        self.threat_features(Whose::Own, &own_attacks, &enemy_attacks, &mut feature);
        self.threat_features(Whose::Enemy, &enemy_attacks, &own_attacks, &mut feature);
        for whose in Whose::BOTH {
            self.pawn_features(whose, &mut feature);
            self.bare_king_features(whose, &mut feature);
        }
    }

    #[inline]
    fn placement(&self) -> Placement {
        let mut placement = Placement::default();
        for color in Color::ALL {
            for piece in Piece::ALL {
                placement[cozy::side(color)][piece as usize] =
                    self.board.colored_pieces(color, piece).0;
            }
        }
        placement
    }

    /// The most valuable victim comes first, and for each the least valuable attacker.
    #[inline]
    fn ordering_hint(&self, legal: Move) -> OrderingHint {
        let victim = self
            .victim(legal)
            .and_then(|cell| self.board.piece_on(cell));
        let mut won = value(victim);
        if legal.promotion == Some(Queen) {
            won += value(Some(Queen)) - value(Some(Pawn));
        }
        let gain = match won {
            0 => 0,
            _ => VICTIM_WEIGHT * won - value(self.board.piece_on(legal.from)),
        };
        OrderingHint::new(legal.from as u8, legal.to as u8, gain)
    }

    #[inline]
    fn loses_exchange(&self, legal: Move) -> bool {
        !self.is_castling(legal) && exchange::balance(&self.board, legal) < 0
    }

    /// Captures and promotions.
    fn each_gain(&self, mut visit: impl FnMut(Move)) {
        let enemies = self.board.colors(!self.board.side_to_move());
        let passed_over = self.passed_over().map_or(BitBoard::EMPTY, Cell::bitboard);
        let pawns_targets =
            enemies | passed_over | Rank::First.bitboard() | Rank::Eighth.bitboard();
        self.board.generate_moves(|mut moves| {
            moves.to &= if moves.piece == Pawn {
                pawns_targets
            } else {
                enemies
            };
            moves.into_iter().for_each(&mut visit);
            false
        });
    }

    fn must_answer(&self) -> bool {
        self.is_check()
    }

    /// With only a king and pawns, zugzwang is common.
    fn after_null_move(&self) -> Option<Chess> {
        let officers = self.own() - self.board.pieces(Pawn) - self.board.pieces(King);
        if officers.is_empty() {
            return None;
        }
        let board = self.board.null_move()?;
        Some(Chess { board })
    }
}
