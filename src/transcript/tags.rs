//! The tags that stand before a game's moves, and what they say about it.

use std::collections::HashMap;

use super::tokens::ResultMarker;
use crate::model::{Refusal, Verdict};
use crate::rules::{Format, Game, Kind, Side};
use crate::text::spelling::{fold, quoted};

/// Folded values of `Variant` that do not say which game is played.
const PLAIN_VARIANTS: [&str; 4] = ["standard", "fromposition", "normal", ""];

pub struct Tag {
    pub line: usize,
    pub value: String,
}

/// Tags by their names in lower case.
#[derive(Default)]
pub struct Tags(HashMap<String, Tag>);

impl Tags {
    pub fn insert(&mut self, name: String, tag: Tag) {
        self.0.insert(name, tag);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The game that the tags name, if they name one.
    pub fn kind(&self) -> Result<Option<Kind>, Refusal> {
        let unknown = |name: &str| Refusal::unknown_game(quoted(name));
        if let Some(game_type) = self.value("gametype") {
            let kind = kind_of_game_type(game_type)
                .ok_or_else(|| unknown(&format!("GameType {game_type}")))?;
            return Ok(Some(kind));
        }
        let Some(name) = self.value("variant").or(self.value("game")) else {
            return Ok(None);
        };
        if PLAIN_VARIANTS.contains(&fold(name).as_str()) {
            return Ok(None);
        }
        let kind = Kind::find(name).ok_or_else(|| unknown(name))?;
        Ok(Some(kind))
    }

    /// The position before the first move.
    pub fn start(&self, kind: Kind) -> Result<Box<dyn Game>, Refusal> {
        let Some(fen) = self.0.get("fen") else {
            return Ok(kind.start());
        };
        let board = kind.start().set_up(&fen.value);
        board.map_err(|why| Refusal::ImportBadPosition {
            line: fen.line,
            why: why.to_string(),
        })
    }

    pub fn player(&self, side: Side) -> Option<String> {
        self.value(side.name()).map(str::to_owned)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        ResultMarker::parse(self.value("result")?)?.verdict
    }

    fn value(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|tag| tag.value.as_str())
    }
}

/// PDN's `GameType` is a number, which details of the board may follow: `26,W,8,8,A0,0`.
fn kind_of_game_type(game_type: &str) -> Option<Kind> {
    let number = game_type.split(',').next()?.trim().parse().ok()?;
    Kind::all().find(|kind| kind.format() == Format::Pdn(number))
}
