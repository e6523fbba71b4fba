//! Japanese notation: `▲７六歩`, `同　銀右`, `２二角成(88)` and `５五角打`.

use super::pieces::{Role, numbered_square};
use super::position::Shogi;
use crate::rules::board::{Side, Square};
use crate::rules::games::royal::{Cell, Cells, Man, Move, Roles, RoyalGame};
use crate::rules::illegal::Illegal;
use crate::rules::illegal::royal::Fault;
use crate::text::spelling::{KANJI_DIGITS, western_digit};

/// Longer words, each with one that means the same.
const CONTRACTIONS: [(&str, &str); 12] = [
    ("成らず", "生"),
    ("成る", "成"),
    ("成り", "成"),
    ("打ち", "打"),
    ("飛車", "飛"),
    ("桂馬", "桂"),
    ("香車", "香"),
    ("不成", "生"),
    ("成銀", "全"),
    ("成桂", "圭"),
    ("成香", "杏"),
    ("と金", "と"),
];
const FULL_WIDTH_DIGITS: [char; 9] = ['１', '２', '３', '４', '５', '６', '７', '８', '９'];

/// What the text says of a move.
pub struct Written {
    side: Option<Side>,
    /// `None` is where the last move ended.
    to: Option<Square>,
    role: Role,
    from: Option<Square>,
    /// The signs that pick one of several like pieces.
    bearings: Vec<char>,
    promotes: Option<bool>,
    is_drop: bool,
}

impl Written {
    /// Reads undecorated text, or gives `None` if it is in another notation.
    pub fn parse(text: &str) -> Option<Written> {
        let contracted = CONTRACTIONS
            .iter()
            .fold(text.to_owned(), |text, (long, short)| {
                text.replace(long, short)
            });
        let signs = contracted.chars().filter(|sign| !sign.is_whitespace());
        let signs: Vec<char> = signs.map(western_digit).collect();
        let piece = signs
            .iter()
            .position(|&sign| !sign.is_ascii() && Role::written(sign).is_some())?;

        let (side, target) = match &signs[..piece] {
            ['▲' | '☗', rest @ ..] => (Some(Side::White), rest),
            ['△' | '☖', rest @ ..] => (Some(Side::Black), rest),
            rest => (None, rest),
        };
        let to = match *target {
            ['同' | '仝'] => None,
            [file, rank] | ['同', file, rank] | [file, rank, '同'] => Some(square(file, rank)?),
            _ => return None,
        };
        let mut written = Written {
            side,
            to,
            role: Role::written(signs[piece])?,
            from: None,
            bearings: Vec::new(),
            promotes: None,
            is_drop: false,
        };
        written.read_ending(&signs[piece + 1..])?;
        Some(written)
    }

    fn read_ending(&mut self, mut signs: &[char]) -> Option<()> {
        if let [rest @ .., file, rank] = signs
            && let Some(from) = square(*file, *rank)
        {
            self.from = Some(from);
            signs = rest;
        }
        for &sign in signs {
            match sign {
                '成' => self.promotes = Some(true),
                '生' => self.promotes = Some(false),
                '打' => self.is_drop = true,
                '右' | '左' | '直' | '上' | '行' | '入' | '引' | '寄' => {
                    self.bearings.push(sign)
                }
                _ => return None,
            }
        }
        Some(())
    }

    /// The moves that it could mean: one or more. In a record, and wherever the origin is given, no
    /// 成 means no promotion.
    pub fn moves(&self, position: &Shogi, is_recorded: bool) -> Result<Vec<Move<Role>>, Illegal> {
        let board = &position.board;
        let role = self.role;
        if self.side.is_some_and(|side| side != board.turn) {
            return Err(Fault::OtherSidesMove.into());
        }
        let to = self
            .to
            .map(Cell::of)
            .or(position.last_target.0)
            .ok_or(Fault::NoLastMove)?;
        let man = Man {
            side: board.turn,
            role,
        };
        let able = board
            .find(man.side, role)
            .such_that(|from| board.targets(man, from).has(to));

        // 打 is written only where a piece on the board could go there too.
        let says_step = self.from.is_some() || self.promotes.is_some() || !self.bearings.is_empty();
        let has_no_step =
            board.find(man.side, role).is_empty() || (able.is_empty() && !board.occupied().has(to));
        let can_only_drop = has_no_step && position.held(man.side, role) > 0;
        if self.is_drop && self.promotes == Some(true) {
            return Err(Fault::PromotedDrop.into());
        }
        if self.is_drop || (can_only_drop && !says_step) {
            return Ok(vec![Move::Drop { role, to }]);
        }
        let movers = match self.from {
            Some(from) => board.movers(role, |square| square == from)?,
            None if able.is_empty() => board.movers(role, |_| true)?,
            None => self.pick(man, able, to)?,
        };
        let is_exact = is_recorded || self.from.is_some();
        Ok(board.steps_to(movers, to, self.promotes.or(is_exact.then_some(false))))
    }

    /// Those of the men that move in the direction given, and of them the one on the side given.
    fn pick(&self, man: Man<Role>, able: Cells, to: Cell) -> Result<Cells, Illegal> {
        let target = man.view_of(to);
        let goes_so = |from: Cell| {
            let origin = man.view_of(from);
            self.bearings.iter().all(|bearing| match bearing {
                '上' | '行' | '入' => origin.rank < target.rank,
                '引' => origin.rank > target.rank,
                '寄' => origin.rank == target.rank,
                '直' => origin.rank < target.rank && origin.file == target.file,
                _ => true,
            })
        };
        let movers = able.such_that(goes_so);
        let file_of = |cell| man.view_of(cell).file;
        // One that has no rival to be compared with must be on that side of its target.
        let bound = (movers.len() == 1).then_some(target.file);
        let rightmost = movers
            .map(file_of)
            .max()
            .filter(|&file| bound.is_none_or(|bound| file > bound));
        let leftmost = movers
            .map(file_of)
            .min()
            .filter(|&file| bound.is_none_or(|bound| file < bound));
        let picked = match (self.bearings.contains(&'右'), self.bearings.contains(&'左')) {
            (true, _) => movers.such_that(|cell| Some(file_of(cell)) == rightmost),
            (_, true) => movers.such_that(|cell| Some(file_of(cell)) == leftmost),
            _ => movers,
        };
        if picked.is_empty() {
            return Err(Fault::NoSuchMan {
                piece: man.role.key(),
            }
            .into());
        }
        Ok(picked)
    }
}

fn square(file: char, rank: char) -> Option<Square> {
    numbered_square(file.to_digit(10)?, rank.to_digit(10)?)
}

/// A legal move as KIF has it.
pub fn write(position: &Shogi, legal: Move<Role>) -> String {
    // Counted from 0 at Gote's left corner.
    let lines = |cell: Cell| {
        let square = Role::GEOMETRY.seen_by(Side::Black, cell.square());
        (usize::from(square.file), usize::from(square.rank))
    };
    let target = |to: Cell| {
        let (file, rank) = lines(to);
        match position.last_target.0 {
            Some(last) if last == to => "同　".to_owned(),
            _ => String::from_iter([FULL_WIDTH_DIGITS[file], KANJI_DIGITS[rank]]),
        }
    };
    match legal {
        Move::Step { from, to, promotes } => {
            let (file, rank) = lines(from);
            let piece = position.board.role_on(from).map(name).unwrap_or_default();
            let promotion = if promotes { "成" } else { "" };
            format!("{}{piece}{promotion}({}{})", target(to), file + 1, rank + 1)
        }
        Move::Drop { role, to } => format!("{}{}打", target(to), name(role)),
        Move::Pass | Move::SetUp(_) => unreachable!("shogi has only steps and drops"),
    }
}

fn name(role: Role) -> String {
    match role {
        Role::PromotedSilver | Role::PromotedKnight | Role::PromotedLance => {
            format!("成{}", role.unpromoted().kanji())
        }
        _ => role.kanji().to_string(),
    }
}
