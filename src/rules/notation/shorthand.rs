//! Moves that leave out where they start: `cd4` gives only the file, and `xd5` only a capture.

use super::tokens::{MoveToken, plain_spelling, tokenize};
use super::traits::Reading;
use crate::rules::board::{Action, Diagram, Square};
use crate::rules::illegal::Illegal;

const CAPTURE_WORDS: [&str; 2] = ["takes", "captures"];

pub struct Shorthand {
    /// With none, the move is a capture.
    from_file: Option<u8>,
    /// The name of the square.
    target: String,
}

impl Shorthand {
    pub fn parse(typed: &str) -> Option<Shorthand> {
        use MoveToken::*;
        let plain = plain_spelling(typed);
        let tokens = tokenize(&plain, &CAPTURE_WORDS);
        let (start, target) = match &tokens[..] {
            [start @ .., Letter(file), Number(rank)] => (start, format!("{file}{rank}")),
            [start @ (Takes | Word(_)), Number(number)] => {
                (std::slice::from_ref(start), (*number).to_owned())
            }
            _ => return None,
        };
        let from_file = match start {
            [Takes | Word(_)] => None,
            [Letter(file)] | [Letter(file), Takes | Word(_) | Separator(_)] => {
                Some(*file as u8 - b'a')
            }
            _ => return None,
        };
        Some(Shorthand { from_file, target })
    }

    pub fn names_file(&self) -> bool {
        self.from_file.is_some()
    }

    /// The one legal move that fits, or else the rule that stops the nearest piece.
    pub fn find<P: Reading>(&self, position: &P, typed: &str) -> Result<P::Move, Illegal> {
        let diagram = position.diagram();
        let Some(target) = diagram.square_named(&self.target) else {
            return Err(position.unreadable(typed));
        };
        let mut fitting = Vec::new();
        let mut first_refusal = None;
        for origin in self.origins(position, &diagram, target) {
            match position.read(&format!("{origin}-{target}"), "en") {
                Ok(legal) if self.allows(position.describe(legal).action) => fitting.push(legal),
                Ok(_) => {}
                Err(why @ Illegal::Ambiguous { .. }) => return Err(why),
                Err(why) => first_refusal = first_refusal.or(Some(why)),
            }
        }
        if !fitting.is_empty() {
            return position.only(&fitting);
        }
        Err(match first_refusal {
            Some(why) if self.names_file() || !why.alternatives().is_empty() => why,
            _ if self.names_file() => position.unreadable(typed),
            _ => Illegal::NoCapture {
                square: diagram.name(target),
            },
        })
    }

    fn allows(&self, action: Action) -> bool {
        self.names_file() || action == Action::Capture
    }

    /// The squares of the mover's pieces that may be meant, the nearest first.
    fn origins(&self, position: &impl Reading, diagram: &Diagram, target: Square) -> Vec<Square> {
        let mut origins = Vec::new();
        for (square, piece) in &diagram.pieces {
            let is_own = piece.owners().any(|side| side == position.turn());
            if is_own && self.from_file.is_none_or(|file| file == square.file) {
                origins.push(*square);
            }
        }
        origins.sort_by_key(|origin| origin.distance(target));
        origins
    }
}
