//! Pages of finished games.

use super::{GameRecord, Person, Place, Player, PlayerId};
use crate::rules::Kind;

/// Whose games are asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Whose {
    /// The asker's, or everyone's if the asker has none.
    Unsaid,
    Everyone,
    Person(Person),
    /// As a button names someone.
    Player(PlayerId),
}

/// Which page of whose finished games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryPage {
    /// `None` is everyone's.
    pub player: Option<PlayerId>,
    pub kind: Option<Kind>,
    /// From 1.
    pub number: u32,
}

/// Where the games of a history may have been played.
#[derive(Clone, Debug, PartialEq)]
pub enum HistoryScope {
    Anywhere,
    Community,
    /// Only where an onlooker in this place could watch them.
    SeenFrom(Place),
}

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub page: HistoryPage,
    pub pages: u32,
    pub player: Option<Player>,
    /// The latest first.
    pub games: Vec<GameRecord>,
}
