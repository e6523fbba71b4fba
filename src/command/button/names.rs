//! A short name that a button's id can hold.

#![cfg_attr(not(test), allow(dead_code, reason = "no button holds one"))]

use super::codec::{IdField, IdParts};

/// An id that is not a number, such as a Lichess puzzle's `00sHx`. Its case matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextId(String);

impl TextId {
    /// This leaves room for other fields in the 100 characters that Discord allows an id.
    const LONGEST: usize = 32;

    pub fn new(id: &str) -> Option<TextId> {
        let fits = (1..=Self::LONGEST).contains(&id.len());
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        (fits && id.chars().all(is_allowed)).then(|| TextId(id.to_owned()))
    }
}

impl IdField for TextId {
    fn write(&self, parts: &mut Vec<String>) {
        parts.push(self.0.clone());
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        TextId::new(parts.next()?)
    }
}
