//! A start that evens out a game between unequal players.

#[derive(Debug, PartialEq, Eq)]
pub struct Handicap {
    /// What players choose it by, and the key of its text.
    pub id: &'static str,
    /// Its name in the game's own language, and in its files.
    pub native: &'static str,
    /// Position text. The side to move gives the handicap.
    pub start: &'static str,
}
