//! A scene as coloured text. Letters carry everything, so it reads the same with the colours stripped.

use std::fmt::Write;

use super::theme::{ACCENT, BLACK_SHADE, Colour, DANGER, INK, TEXT};
use super::{Scene, Standing};
use crate::rules::{Piece, Side, Square};

const RESET: &str = "\x1b[0m";

/// A letter with its colour, and the colour behind it where that is not the square's.
type Glyph = (char, Colour, Option<Colour>);

fn glyphs(piece: &Piece) -> Vec<Glyph> {
    let of = |side: Side, letter| {
        (
            letter,
            side.pick(INK, TEXT),
            Some(side.pick(TEXT, BLACK_SHADE)),
        )
    };
    match *piece {
        Piece::Atom { side, valence } => vec![
            of(side, side.letter()),
            of(side, char::from(b'0' + valence)),
        ],
        Piece::Chessman { side, role } => vec![of(
            side,
            side.pick(role.letter(), role.letter().to_ascii_lowercase()),
        )],
        Piece::Draughtsman {
            side,
            is_king: false,
        } => vec![of(side, side.letter())],
        Piece::Draughtsman {
            side,
            is_king: true,
        } => vec![of(side, side.letter().to_ascii_uppercase())],
        Piece::Checkers(ref stack) => stack.iter().map(|&side| of(side, side.letter())).collect(),
        Piece::Shapes {
            side,
            rounds,
            squares,
        } => {
            let repeated = |letter, count: u8| vec![of(side, letter); count.into()];
            [
                repeated(side.pick('R', 'r'), rounds),
                repeated(side.pick('S', 's'), squares),
            ]
            .concat()
        }
    }
}

impl Scene {
    pub fn terminal_text(&self) -> String {
        [
            self.plate_line(!self.viewer),
            self.coloured_board(),
            self.plate_line(self.viewer),
        ]
        .concat()
    }

    /// The board alone, with no colours and nobody's name.
    pub fn plain_text(&self) -> String {
        let plain = anstream::adapter::strip_str(&self.coloured_board()).to_string();
        plain
            .lines()
            .map(str::trim_end)
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn coloured_board(&self) -> String {
        let (size, touched) = (self.diagram.size, self.touched());
        let width = self
            .diagram
            .pieces
            .iter()
            .map(|(_, piece)| glyphs(piece).len() + 1)
            .fold(4, usize::max);
        let mut text = String::new();
        for row in 0..size {
            let _ = write!(text, "{:>3} ", self.square_at(0, row).rank + 1);
            for square in (0..size).map(|column| self.square_at(column, row)) {
                let surface = self
                    .theme
                    .square(square.is_dark(), touched.contains(&square));
                let mut cell = self.cell(square);
                cell.splice(..0, vec![(' ', INK, None); (width - cell.len()) / 2]);
                cell.resize(width, (' ', INK, None));
                for (letter, [r, g, b], behind) in cell {
                    let [red, green, blue] = behind.unwrap_or(surface);
                    let _ = write!(
                        text,
                        "\x1b[1;38;2;{r};{g};{b};48;2;{red};{green};{blue}m{letter}"
                    );
                }
            }
            let _ = writeln!(text, "{RESET}");
        }
        let files: String = (0..size)
            .map(|column| format!("{:^width$}", self.square_at(column, 0).file_letter()))
            .collect();
        let _ = writeln!(text, "    {}", files.trim_end());
        text
    }

    fn cell(&self, square: Square) -> Vec<Glyph> {
        let mut cell = self
            .diagram
            .piece_on(square)
            .map(glyphs)
            .unwrap_or_default();
        let emptied = cell.is_empty()
            && self
                .last
                .iter()
                .flat_map(|last| &last.removed)
                .any(|(at, _)| *at == square);
        cell.extend(emptied.then_some(('x', DANGER, None)));
        if self.diagram.is_numbered && square.is_dark() {
            cell.extend(
                self.diagram
                    .name(square)
                    .chars()
                    .map(|digit| (digit, INK, None)),
            );
        }
        if self.choices.targets.contains(&square) {
            cell.push(('*', ACCENT, None));
        } else if cell.is_empty() && !self.diagram.is_numbered {
            cell.push(('·', INK, None));
        }
        cell
    }

    fn plate_line(&self, side: Side) -> String {
        let plate = &self.plates[side];
        let mark = match plate.standing {
            Standing::Waiting => ' ',
            Standing::ToMove => '▶',
            Standing::Won => '★',
        };
        let line = format!(
            "  {mark} {} ({}) · {}",
            plate.name,
            side.letter(),
            plate.note
        );
        format!("{}\n", line.trim_end_matches([' ', '·']))
    }
}
