//! Why a request about a tournament changed nothing.

use strum::VariantNames;

use super::{Tournament, TournamentId};
use crate::model::{Person, Place};

#[derive(Clone, Debug, PartialEq, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentRefusal {
    NoneHere,
    NoSuch {
        id: TournamentId,
    },
    /// `action` is the word of the subcommand that was given.
    Which {
        action: String,
        choices: Vec<Tournament>,
    },
    OnlyManagers,
    NotOrganiser {
        id: TournamentId,
    },
    TooManyHere {
        limit: usize,
    },
    TooManyOwn {
        limit: usize,
    },
    NameTooLong {
        limit: usize,
    },
    RoundsNeedSwiss,
    BadStart {
        typed: String,
    },
    StartOutOfRange {
        days: i64,
    },
    Elsewhere {
        id: TournamentId,
        place: Place,
    },
    Full {
        id: TournamentId,
        limit: usize,
    },
    NotEntered {
        id: TournamentId,
        person: Person,
    },
    TooFew {
        id: TournamentId,
        count: usize,
    },
    NotStarted {
        id: TournamentId,
    },
    AlreadyStarted {
        id: TournamentId,
    },
    Ended {
        id: TournamentId,
    },
    TrfNeedsSwiss,
}
