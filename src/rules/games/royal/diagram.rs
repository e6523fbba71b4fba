//! How a board and its men are shown.

use super::board::Board;
use super::cells::Cell;
use super::gait::Manner;
use super::moves::Move;
use super::roles::{Man, Roles};
use crate::rules::board::{
    BySide, Diagram, Marking, MoveExample, MoveMark, Piece, Side, Square, Tally,
};

impl<R: Roles> Man<R> {
    pub fn piece(self) -> Piece {
        let Man { side, role } = self;
        let looks = role.looks(side);
        let character = String::from_iter(looks.traditional.character());
        let letters = self.in_own_case(role.letters());
        Piece {
            symbol: format!("{}{character}", role.letters()),
            traditional: Some(looks.traditional),
            marks: if looks.is_marked {
                move_marks(role)
            } else {
                Vec::new()
            },
            ..Piece::new(side, role.code(), letters, looks.readable)
        }
    }
}

fn move_marks(role: impl Roles) -> Vec<MoveMark> {
    let mut marks = Vec::new();
    for gait in role.gaits() {
        let goes_on = gait.manner == Manner::Ride;
        marks.extend(gait.steps.iter().map(|&step| MoveMark { step, goes_on }));
    }
    marks
}

impl<R: Roles> Board<R> {
    /// With each side's lead in material as its tally.
    pub fn diagram(&self, markings: &[Marking]) -> Diagram {
        let men = self.men_in(self.occupied());
        let pieces = men
            .map(|(cell, man)| (cell.square(), man.piece()))
            .collect();
        let tally = BySide::from_fn(|side| {
            let lead = self.material(side).saturating_sub(self.material(!side));
            Tally::Lead(lead.try_into().unwrap_or(u8::MAX))
        });
        let mut diagram = Diagram::new(R::GEOMETRY, pieces, tally);
        diagram.markings = markings.to_vec();
        if self.is_check() {
            diagram.alert = self.king(self.turn).map(Cell::square);
        }
        diagram
    }

    /// Each side's king, to stand for it where the sides are not white and black.
    pub fn emblems() -> Option<BySide<Piece>> {
        Some(BySide::from_fn(|side| {
            Man {
                side,
                role: R::KING,
            }
            .piece()
        }))
    }

    pub fn removed_by(&self, legal: Move<R>) -> Vec<(Square, Piece)> {
        let taken = legal.target().zip(self.victim_of(legal));
        Vec::from_iter(taken.map(|(cell, man)| (cell.square(), man.piece())))
    }

    /// Shows how men move. Each line is the lower left corner of the part to show, the man that
    /// moves and any others, as in `c3 Ne5 pe6`.
    pub fn examples(lines: &[&str], markings: &[Marking]) -> Vec<MoveExample> {
        let example =
            |line: &&str| Self::example(line, markings).expect("the examples are compiled in");
        lines.iter().map(example).collect()
    }

    fn example(line: &str, markings: &[Marking]) -> Option<MoveExample> {
        let (corner, men) = line.split_once(' ')?;
        let mut board = Board::<R>::empty(Side::White);
        let mut mover = None;
        for word in men.split(' ') {
            let (code, square) = word.split_at(word.rfind(char::is_alphabetic)?);
            let cell = Self::parse_cell(square)?;
            let man = Man::from_code(code)?;
            board.put(cell, man);
            mover = mover.or(Some((man, cell)));
        }
        let (man, from) = mover?;
        let targets = board.targets(man, from).map(Cell::square);
        let corner = Square::parse(corner)?;
        Some(MoveExample::cut_from(
            board.diagram(markings),
            corner,
            man.role.key(),
            man.piece(),
            targets,
        ))
    }
}
