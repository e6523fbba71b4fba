//! What matters in all these games: material, squares, freedom, and nearness to either king.

use std::marker::PhantomData;

use super::cells::{Cell, Cells};
use super::game::RoyalGame;
use super::moves::Move;
use super::roles::{Man, Roles};
use crate::rules::board::Side;
use crate::rules::evaluation::{Axis, Evaluation, FeatureBlock, OrderingHint, Whose};

/// In king's steps.
const DISTANCE: Axis = Axis::numbers("distance", 0..=6);
/// A side with no more men than this is hunted down.
const FEW_MEN: u32 = 3;
/// With no more men than this, having to move is often a burden.
const MEN_FOR_ZUGZWANG: u32 = 5;
/// A piece that is taken counts this many times one that takes.
const VICTIM_WEIGHT: i16 = 16;

/// The blocks of features, for a game with these roles.
struct Blocks<R>(PhantomData<R>);

impl<R: Roles> Blocks<R> {
    const PIECE: Axis = Axis::words("piece", <R as strum::VariantNames>::VARIANTS);

    const TEMPO: FeatureBlock<0> = FeatureBlock::first("tempo", []);
    const MATERIAL: FeatureBlock<1> = Self::TEMPO.then("material", [Self::PIECE]);
    const HELD: FeatureBlock<1> = Self::MATERIAL.then("held", [Self::PIECE]);
    /// The first of a kind in hand is worth more than the others.
    const ANY_HELD: FeatureBlock<1> = Self::HELD.then("any-held", [Self::PIECE]);
    /// The rank is counted from the piece's own end, and the file from the nearer side.
    const PLACE: FeatureBlock<3> = Self::ANY_HELD.then(
        "place",
        [
            Self::PIECE,
            Axis::numbers("rank", 1..=10),
            Axis::numbers("file", 1..=5),
        ],
    );
    /// The cells that a piece can go to.
    const FREEDOM: FeatureBlock<2> =
        Self::PLACE.then("freedom", [Self::PIECE, Axis::numbers("moves", 0..=12)]);
    /// Those of them that the enemy king could go to, or stands on.
    const PRESSURE: FeatureBlock<2> =
        Self::FREEDOM.then("pressure", [Self::PIECE, Axis::numbers("cells", 0..=2)]);
    const NEAR_KING: FeatureBlock<3> =
        Self::PRESSURE.then("near-king", [Self::PIECE, Axis::whose("king"), DISTANCE]);
    /// Against a few men: how near each piece stands to their king.
    const PURSUIT: FeatureBlock<1> = Self::NEAR_KING.then("pursuit", [Self::PIECE]);
    /// Against a few men: how far their king stands from the centre.
    const CORNERING: FeatureBlock<0> = Self::PURSUIT.then("cornering", []);
}

#[inline(always)]
fn side_features<G: RoyalGame>(game: &G, side: Side, feature: &mut impl FnMut(usize, i32)) {
    type B<G> = Blocks<<G as RoyalGame>::Role>;
    let board = game.board();
    let last = G::Role::GEOMETRY.last_square();
    let enemy_king = board.king(!side);
    let around_enemy_king =
        enemy_king.map_or(Cells::NONE, |cell| surroundings::<G::Role>(!side, cell));
    let hunted_king = enemy_king.filter(|_| board.cells_of(!side).len() <= FEW_MEN);

    for (cell, man) in board.men_of(side) {
        let piece = man.role.index() as u32;
        let square = man.view_of(cell);
        let file = square.file.min(last.file - square.file);
        feature(B::<G>::MATERIAL.at([piece]), 1);
        feature(
            B::<G>::PLACE.at([piece, square.rank.into(), file.into()]),
            1,
        );

        let targets = board.targets(man, cell);
        feature(B::<G>::FREEDOM.at([piece, targets.len()]), 1);
        feature(
            B::<G>::PRESSURE.at([piece, (targets & around_enemy_king).len()]),
            1,
        );

        let distance_to = |king: Cell| cell.square().distance(king.square());
        for whose in Whose::BOTH {
            if let Some(king) = board.king(whose.side(side)) {
                feature(
                    B::<G>::NEAR_KING.at([piece, whose.place(), distance_to(king).into()]),
                    1,
                );
            }
        }
        if let Some(king) = hunted_king {
            feature(
                B::<G>::PURSUIT.at([piece]),
                (last.rank - distance_to(king)).into(),
            );
        }
    }
    if let Some(king) = hunted_king.map(Cell::square) {
        let half_steps = (2 * king.file).abs_diff(last.file) + (2 * king.rank).abs_diff(last.rank);
        feature(B::<G>::CORNERING.at([]), (half_steps / 2).into());
    }
    for role in G::Role::all() {
        if let count @ 1.. = game.held(side, role) {
            feature(B::<G>::HELD.at([role.index() as u32]), count.into());
            feature(B::<G>::ANY_HELD.at([role.index() as u32]), 1);
        }
    }
}

#[inline]
fn surroundings<R: Roles>(side: Side, king: Cell) -> Cells {
    let role = R::KING;
    Man { side, role }.reach(king).ends | king.alone()
}

impl<G: RoyalGame> Evaluation for G {
    fn feature_names() -> Vec<String> {
        let mut names = Vec::new();
        Blocks::<G::Role>::TEMPO.add_names(&mut names);
        Blocks::<G::Role>::MATERIAL.add_names(&mut names);
        Blocks::<G::Role>::HELD.add_names(&mut names);
        Blocks::<G::Role>::ANY_HELD.add_names(&mut names);
        Blocks::<G::Role>::PLACE.add_names(&mut names);
        Blocks::<G::Role>::FREEDOM.add_names(&mut names);
        Blocks::<G::Role>::PRESSURE.add_names(&mut names);
        Blocks::<G::Role>::NEAR_KING.add_names(&mut names);
        Blocks::<G::Role>::PURSUIT.add_names(&mut names);
        Blocks::<G::Role>::CORNERING.add_names(&mut names);
        names
    }

    #[inline(always)]
    fn features(&self, mut feature: impl FnMut(usize, i32)) {
        feature(Blocks::<G::Role>::TEMPO.at([]), 1);
        for whose in Whose::BOTH {
            let mut signed = |index, amount| feature(index, whose.sign() * amount);
            side_features(self, whose.side(self.turn()), &mut signed);
        }
    }

    /// The most valuable victim comes first, and for each the least valuable attacker.
    #[inline]
    fn ordering_hint(&self, legal: G::Move) -> OrderingHint {
        let board = self.board();
        let value_on = |cell| {
            board
                .role_on(cell)
                .map_or(0, |role| i16::from(role.value()))
        };
        match legal {
            Move::Step { from, to, promotes } => {
                let gain = match value_on(to) {
                    0 => 0,
                    won => VICTIM_WEIGHT * won - value_on(from) + i16::from(promotes),
                };
                OrderingHint::new(from.index() as u8, to.index() as u8, gain)
            }
            Move::Drop { role, to } => OrderingHint::new(role.index() as u8, to.index() as u8, 0),
            Move::Pass | Move::SetUp(_) => OrderingHint::default(),
        }
    }

    /// Only a capture of a cheaper man that is guarded, which is quick to tell.
    #[inline]
    fn loses_exchange(&self, legal: G::Move) -> bool {
        let board = self.board();
        if let Move::Step { from, to, .. } = legal
            && let Some(mover) = board.man_on(from)
            && let Some(victim) = board.role_on(to)
        {
            return victim.value() < mover.role.value() && board.is_exposed(mover, Some(from), to);
        }
        false
    }

    fn each_gain(&self, mut visit: impl FnMut(G::Move)) {
        self.each_move_on_board(|legal| {
            if self.board().victim_of(legal).is_some() {
                visit(legal);
            }
        });
    }

    fn must_answer(&self) -> bool {
        self.board().is_check()
    }

    fn after_null_move(&self) -> Option<G> {
        let board = self.board();
        if board.cells_of(board.turn).len() <= MEN_FOR_ZUGZWANG || board.is_check() {
            return None;
        }
        self.with_turn_given_away()
    }
}
