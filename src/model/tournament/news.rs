//! What is said of a tournament.

use strum::IntoStaticStr;

use super::{SectionId, Tournament, TournamentFile, TournamentSheet, Withdrawal};
use crate::model::{GameRecord, Person, PlayerId};
use crate::rules::BySide;

#[derive(Clone, Debug, PartialEq)]
pub enum TournamentNews {
    Opened,
    /// An organiser has entered this player.
    Added(Person),
    Paired(SectionNews),
    Withdrawn(Person, Withdrawal),
    Cancelled(Cancellation),
    /// Tells the creator that the bot cannot post in its place.
    Stranded,
    /// Asks a player whether they mean to leave.
    ConfirmLeaving,
}

/// The announcement of a round, or of one section of it. The games' thread hangs from it.
#[derive(Clone, Debug, PartialEq)]
pub struct SectionNews {
    pub section: SectionId,
    /// Tells it from the round's other sections, if there are any.
    pub letter: Option<char>,
    pub pairs: Vec<BySide<Person>>,
    pub bye: Option<Person>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cancellation {
    ByOrganiser,
    TooFew,
    NeverStarted,
    PlaceLost,
}

/// One line in a list of tournaments.
#[derive(Clone, Debug, PartialEq)]
pub struct TournamentListing {
    pub tournament: Tournament,
    pub entrants: usize,
    pub has_reader: bool,
}

/// Which of a tournament's standings to show, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandingsView {
    pub reader: PlayerId,
    /// With `None`, the one that matters most to the reader.
    pub page: Option<u32>,
    /// They are the news of the tournament's end.
    pub is_final: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TournamentExport {
    pub sheet: TournamentSheet,
    pub file: TournamentFile,
    /// For the file of games: each with its round.
    pub games: Vec<(u32, GameRecord)>,
}
