//! FEN for positions, two squares for stored moves, and Korean numbers for files.
//!
//! A pass is the general's square twice. Before play, a word after the FEN says how far the set-up
//! has come.

use std::fmt;

use super::formation::{FORMATIONS, Formation};
use super::pieces::Role;
use super::position::{Janggi, Stage};
use crate::rules::board::{Action, MoveInfo, Side};
use crate::rules::games::royal::{Aside, Cell, Fen, Move, palaces};
use crate::rules::notation::{BadPosition, Notation};

const START: &str = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w";
const STAGES: [(Stage, &str, Side); 3] = [
    (Stage::HanSetsUp, " han-sets-up", Side::Black),
    (Stage::ChoSetsUp, " cho-sets-up", Side::White),
    (Stage::HanWaits, " han-waits", Side::Black),
];

pub const KOREAN_PASS: &str = "한수쉼";

impl Janggi {
    pub fn new() -> Janggi {
        Janggi::from_fen(START).expect("the start is a position")
    }

    fn from_fen(text: &str) -> Result<Janggi, BadPosition> {
        let Fen { board, counts, .. } = Fen::read(text)?;
        palaces::require_generals_at_home(&board)?;
        Ok(Janggi {
            board,
            stage: Stage::Play,
            counts: Aside(counts),
            follows_pass: Aside(false),
        })
    }

    /// Whether the men stand as at the start, in any formations.
    fn is_unplayed(&self) -> bool {
        let mut board = self.board.clone();
        board.turn = Side::White;
        for side in Side::BOTH {
            FORMATIONS[0].arrange(&mut board, side);
        }
        board == Janggi::new().board
    }

    /// The general's square twice is a pass.
    pub(super) fn pass_if_general_stays(&self, wished: Move<Role>) -> Move<Role> {
        match self.board.king(self.board.turn) {
            Some(general) if wished == Move::step(general, general) => Move::Pass,
            _ => wished,
        }
    }
}

impl fmt::Display for Janggi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stage = STAGES.iter().find(|(stage, ..)| *stage == self.stage);
        let word = stage.map_or("", |(_, word, _)| word);
        write!(f, "{} - - {}{word}", self.board, self.counts.0)
    }
}

impl Notation for Janggi {
    fn parse(&self, text: &str) -> Result<Janggi, BadPosition> {
        for (stage, word, turn) in STAGES {
            if let Some(fen) = text.trim_end().strip_suffix(word) {
                let position = Janggi::from_fen(fen)?;
                if position.board.turn != turn || !position.is_unplayed() {
                    return Err(BadPosition::Impossible("the set-up comes only before play"));
                }
                return Ok(Janggi { stage, ..position });
            }
        }
        Janggi::from_fen(text)
    }

    fn parse_move(&self, notation: &str) -> Option<Move<Role>> {
        match Move::parse_step(notation, None) {
            Some(step) => Some(self.pass_if_general_stays(step)),
            None => Formation::number_of(notation).map(Move::SetUp),
        }
    }

    fn describe(&self, legal: Move<Role>) -> MoveInfo {
        let off_the_board = |notation, pretty, action| MoveInfo {
            pretty: Some(pretty),
            action,
            ..MoveInfo::pass(notation)
        };
        match legal {
            Move::Step { from, to, .. } => self.board.describe_step(from, to, None),
            Move::SetUp(number) => {
                let formation = &FORMATIONS[usize::from(number)];
                let letters = formation.letters();
                off_the_board(
                    letters.to_lowercase(),
                    letters,
                    Action::SetUp {
                        formation: formation.name,
                    },
                )
            }
            Move::Pass | Move::Drop { .. } => {
                let general = self
                    .board
                    .king(self.board.turn)
                    .expect("both generals stay on the board")
                    .square();
                off_the_board(
                    format!("{general}{general}"),
                    "pass".to_owned(),
                    Action::Pass,
                )
            }
        }
    }

    /// Such as `74상42병`, where an elephant takes a soldier.
    fn record(&self, legal: Move<Role>) -> String {
        let Move::Step { from, to, .. } = legal else {
            return KOREAN_PASS.to_owned();
        };
        let name = |cell: Cell| {
            let square = cell.square();
            let man = self.board.man_on(cell).map(|man| man.role.hangul(man.side));
            format!(
                "{}{}{}",
                (10 - square.rank) % 10,
                square.file + 1,
                String::from_iter(man)
            )
        };
        let check = if self.board.after(legal).is_check() {
            "장군"
        } else {
            ""
        };
        format!("{}{}{check}", name(from), name(to))
    }
}
