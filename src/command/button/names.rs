//! Short names that a button's id can hold: of a piece in hand, and of anything else.

#![cfg_attr(not(test), allow(dead_code, reason = "no button holds one"))]

use super::codec::{IdField, IdParts};

/// A piece in hand, by its game's short id for it, such as `P`. It has no digit, so it is never
/// taken for a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandPieceId(String);

impl HandPieceId {
    const LONGEST: usize = 3;

    pub fn new(id: &str) -> Option<HandPieceId> {
        let fits = (1..=Self::LONGEST).contains(&id.len());
        let is_letters = id.chars().all(|c| c.is_ascii_alphabetic());
        (fits && is_letters).then(|| HandPieceId(id.to_owned()))
    }
}

impl IdField for HandPieceId {
    fn write(&self, parts: &mut Vec<String>) {
        parts.push(self.0.clone());
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        HandPieceId::new(parts.next()?)
    }
}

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
