//! Tournaments, as messages in the outbox hold them, and their series.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::*;
use crate::rules::{BySide, Kind};

stored_as! {
    Tournament => TournamentForm,
    TournamentFormat => TournamentFormatForm,
    TournamentState => TournamentStateForm,
    Series => SeriesForm,
    Repeat => RepeatForm,
    TournamentNews => TournamentNewsForm,
    SectionNews => SectionNewsForm,
    Withdrawal => WithdrawalForm,
    Cancellation => CancellationForm,
    TournamentListing => TournamentListingForm,
    StandingsView => StandingsViewForm,
    TournamentFile => TournamentFileForm,
    TournamentRefusal => TournamentRefusalForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Tournament")]
struct TournamentForm {
    id: TournamentId,
    community: CommunityId,
    place: Place,
    creator: Player,
    name: Option<String>,
    kind: Kind,
    format: TournamentFormat,
    pace: Pace,
    rounds: Option<u32>,
    starts_at: Option<Timestamp>,
    series: Option<Series>,
    state: TournamentState,
    round: u32,
    is_unpaired: bool,
    is_lost: bool,
    started_at: Option<Timestamp>,
    ended_at: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TournamentFormat", rename_all = "kebab-case")]
enum TournamentFormatForm {
    RoundRobin,
    Swiss,
    Knockout,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TournamentState", rename_all = "kebab-case")]
enum TournamentStateForm {
    Open,
    Running,
    Over,
    Cancelled,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Series")]
struct SeriesForm {
    repeat: Repeat,
    zone: Zone,
    first_start: Option<Timestamp>,
    misses: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Repeat", rename_all = "kebab-case")]
enum RepeatForm {
    Weekly,
    Monthly,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TournamentNews", rename_all = "kebab-case")]
enum TournamentNewsForm {
    Opened,
    Added(Person),
    Paired(SectionNews),
    Withdrawn(Person, Withdrawal),
    Cancelled(Cancellation),
    Stranded,
    ConfirmLeaving,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "SectionNews")]
struct SectionNewsForm {
    section: SectionId,
    letter: Option<char>,
    pairs: Vec<BySide<Person>>,
    bye: Option<Person>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Withdrawal", rename_all = "kebab-case")]
enum WithdrawalForm {
    NoShow,
    Left,
    Removed,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cancellation", rename_all = "kebab-case")]
enum CancellationForm {
    ByOrganiser,
    TooFew,
    NeverStarted,
    PlaceLost,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TournamentListing")]
struct TournamentListingForm {
    tournament: Tournament,
    entrants: usize,
    has_reader: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "StandingsView")]
struct StandingsViewForm {
    reader: PlayerId,
    page: Option<u32>,
    is_final: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TournamentFile", rename_all = "kebab-case")]
enum TournamentFileForm {
    Games,
    Trf,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TournamentRefusal", rename_all = "kebab-case")]
enum TournamentRefusalForm {
    NoneHere,
    NoSuch {
        id: TournamentId,
    },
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
