//! A scene as coloured text. Letters carry everything, so it reads the same without colours.

use super::scene::{PlayerStatus, Scene};
use super::theme::{ACCENT, BLACK_SHADE, Colour, DANGER, INK, TEXT};
use crate::rules::board::{Piece, Surface};
use crate::rules::{Side, Square};

const RESET: &str = "\x1b[0m";
/// In characters.
const NARROWEST_SQUARE: usize = 4;
/// As wide as a rank's number with the space after it.
const INDENT: &str = "    ";

#[derive(Clone, Copy)]
struct Glyph {
    character: char,
    colour: Colour,
    /// `None` lets the square's colour show.
    background: Option<Colour>,
}

impl Glyph {
    const BLANK: Glyph = Glyph::on_square(' ', INK);

    const fn on_square(character: char, colour: Colour) -> Glyph {
        Glyph {
            character,
            colour,
            background: None,
        }
    }

    fn of_side(character: char, side: Side) -> Glyph {
        Glyph {
            character,
            colour: side.pick(INK, TEXT),
            background: Some(side.pick(TEXT, BLACK_SHADE)),
        }
    }

    /// In bold and true colour, on a square of this colour.
    fn escaped(self, square: Colour) -> String {
        let rgb = |[red, green, blue]: Colour| format!("{red};{green};{blue}");
        let colour = rgb(self.colour);
        let background = rgb(self.background.unwrap_or(square));
        format!("\x1b[1;38;2;{colour};48;2;{background}m{}", self.character)
    }
}

fn glyphs(piece: &Piece) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    for &side in &piece.beneath {
        glyphs.push(Glyph::of_side(side.letter(), side));
    }
    for letter in piece.letters.chars() {
        glyphs.push(Glyph::of_side(letter, piece.side));
    }
    glyphs
}

impl Scene {
    pub fn terminal_text(&self) -> String {
        let far = self.plate_line(!self.viewer);
        let near = self.plate_line(self.viewer);
        format!("{far}{}{near}", self.coloured_board())
    }

    /// The board and the hands, with no colours and nobody's name.
    pub fn plain_text(&self) -> String {
        let plain = anstream::adapter::strip_str(&self.coloured_board()).to_string();
        let lines: Vec<&str> = plain.lines().map(str::trim_end).collect();
        lines.join("\n")
    }

    fn coloured_board(&self) -> String {
        let geometry = self.diagram.geometry;
        let piece_widths = self
            .diagram
            .pieces
            .iter()
            .map(|(_, piece)| glyphs(piece).len());
        let width = NARROWEST_SQUARE.max(piece_widths.max().unwrap_or(0) + 1);

        let mut text = self.hand_line(!self.viewer);
        for row in 0..geometry.ranks {
            let rank = self.square_at(0, row).rank + 1;
            text.push_str(&format!("{rank:>3} "));
            for column in 0..geometry.files {
                text.push_str(&self.coloured_square(self.square_at(column, row), width));
            }
            text.push_str(RESET);
            text.push('\n');
        }
        let mut files = String::new();
        for column in 0..geometry.files {
            let letter = self.square_at(column, 0).file_letter();
            files.push_str(&format!("{letter:^width$}"));
        }
        text.push_str(&format!("{INDENT}{}\n", files.trim_end()));
        text.push_str(&self.hand_line(self.viewer));
        text
    }

    /// What is on a square, centred in so many characters.
    fn coloured_square(&self, square: Square, width: usize) -> String {
        let contents = self.contents(square);
        let mut padded = vec![Glyph::BLANK; (width - contents.len()) / 2];
        padded.extend(contents);
        padded.resize(width, Glyph::BLANK);
        let colour = self.colour_of(square);
        padded.iter().map(|glyph| glyph.escaped(colour)).collect()
    }

    fn contents(&self, square: Square) -> Vec<Glyph> {
        let mut contents = match self.diagram.piece_at(square) {
            Some(piece) => glyphs(piece),
            None if self.was_emptied(square) => vec![Glyph::on_square('x', DANGER)],
            None => vec![],
        };
        if let Some(number) = self.diagram.number_of(square) {
            for digit in number.to_string().chars() {
                contents.push(Glyph::on_square(digit, INK));
            }
        }
        if self.choices.targets.contains(&square) {
            contents.push(Glyph::on_square('*', ACCENT));
        } else if contents.is_empty() && !self.diagram.is_numbered {
            let empty = match self.diagram.geometry.surface {
                Surface::Chequered | Surface::Plain => '·',
                Surface::Points => '+',
            };
            contents.push(Glyph::on_square(empty, INK));
        }
        contents
    }

    /// Whether the last move took a piece off this square.
    fn was_emptied(&self, square: Square) -> bool {
        let Some(last) = &self.last else {
            return false;
        };
        last.removed.iter().any(|(at, _)| *at == square)
    }

    /// Such as `[B P×2]`; no line at all in a game without hands.
    fn hand_line(&self, side: Side) -> String {
        let Some(hands) = &self.diagram.hands else {
            return String::new();
        };
        let mut words = Vec::new();
        for held in &hands[side] {
            words.push(match held.count {
                1 => held.piece.letters.clone(),
                count => format!("{}×{count}", held.piece.letters),
            });
        }
        format!("{INDENT}[{}]\n", words.join(" "))
    }

    fn plate_line(&self, side: Side) -> String {
        let plate = &self.plates[side];
        let mark = match plate.standing {
            PlayerStatus::Waiting => ' ',
            PlayerStatus::ToMove => '▶',
            PlayerStatus::Won => '★',
        };
        let letter = side.letter();
        let line = format!("  {mark} {} ({letter}) · {}", plate.name, plate.note);
        // A plate may have no note.
        format!("{}\n", line.trim_end_matches([' ', '·']))
    }
}
