//! A starting position of shogi, as a file builds it up piece by piece.

use std::sync::LazyLock;

use super::lines::fen_rank;
use crate::rules::{Kind, Man, ShogiRole, Side};

pub fn shogi() -> Kind {
    Kind::from_id("shogi").expect("it is in the catalogue")
}

static USUAL: LazyLock<ShogiStart> = LazyLock::new(|| {
    let mut start = ShogiStart::default();
    for (square, piece) in shogi().start().diagram().pieces {
        let [file, rank] = [square.file, square.rank].map(|line| usize::from(8 - line));
        start.board[rank][file] = Man::from_code(&piece.letters);
    }
    start
});

#[derive(Clone, Default)]
pub struct ShogiStart {
    /// By rank and then by file, each as Japanese numbers have it, less one.
    board: [[Option<Man<ShogiRole>>; 9]; 9],
    held: Vec<Man<ShogiRole>>,
    has_given_the_rest: bool,
    pub is_gotes_move: bool,
}

impl ShogiStart {
    /// More than a set has, which the rules will refuse by name.
    const MOST_HELD: usize = 41;

    pub fn usual() -> ShogiStart {
        USUAL.clone()
    }

    /// The numbers count from 1. `None` if there is no such square.
    pub fn square(&mut self, file: usize, rank: usize) -> Option<&mut Option<Man<ShogiRole>>> {
        self.board
            .get_mut(rank.checked_sub(1)?)?
            .get_mut(file.checked_sub(1)?)
    }

    pub fn hold(&mut self, man: Man<ShogiRole>, count: usize) {
        let room = ShogiStart::MOST_HELD - self.held.len();
        self.held.extend(std::iter::repeat_n(man, count.min(room)));
    }

    /// Gives a side every piece of the set that is nowhere else. That leaves none for a second time.
    pub fn hold_the_rest(&mut self, side: Side) {
        if std::mem::replace(&mut self.has_given_the_rest, true) {
            return;
        }
        for role in ShogiRole::HELD {
            let men = self.board.iter().flatten().flatten().chain(&self.held);
            let used = men.filter(|man| man.role.unpromoted() == role).count();
            self.hold(
                Man { side, role },
                usize::from(role.count_in_set()).saturating_sub(used),
            );
        }
    }

    pub fn fen(&self) -> String {
        let rank = |men: &[Option<Man<ShogiRole>>; 9]| {
            fen_rank(&Vec::from_iter(
                men.iter().rev().map(|man| man.map(Man::code)),
            ))
        };
        let ranks = Vec::from_iter(self.board.iter().map(rank)).join("/");
        let hands = String::from_iter(self.held.iter().map(|man| man.code()));
        format!(
            "{ranks}[{hands}] {}",
            if self.is_gotes_move { 'b' } else { 'w' }
        )
    }
}
