//! What can be asked of tournaments.

use strum::{EnumString, IntoStaticStr};

use super::{Repeat, StartTime, TournamentFormat, TournamentId};
use crate::model::{Pace, Person};
use crate::rules::Kind;

#[derive(Clone, Debug, PartialEq)]
pub enum TournamentCommand {
    Create(TournamentTerms),
    List,
    /// With no id, the club finds the only tournament that fits.
    Act(Option<TournamentId>, TournamentAction),
}

/// What a creator asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct TournamentTerms {
    pub kind: Kind,
    pub format: TournamentFormat,
    /// `None` is the community's usual one.
    pub pace: Option<Pace>,
    pub rounds: Option<u32>,
    pub starts: Option<StartTime>,
    pub repeat: Option<Repeat>,
    pub name: Option<String>,
}

/// Each is named as its subcommand is.
#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentAction {
    Join,
    /// A tap can slip, so it must be confirmed if it would give games away.
    Leave {
        confirmed: bool,
    },
    Start,
    /// With no page, the one that the asker is on.
    Standings {
        page: Option<u32>,
    },
    Cancel,
    /// With no file named, every one that the tournament has.
    Export(Option<TournamentFile>),
    Add(Person),
    Remove(Person),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentFile {
    Games,
    /// FIDE's report of a Swiss.
    Trf,
}

impl TournamentCommand {
    /// Whether its answer is looked up afterwards.
    pub fn is_report(&self) -> bool {
        use TournamentAction::{Export, Standings};
        matches!(
            self,
            TournamentCommand::Act(_, Standings { .. } | Export(_))
        )
    }
}
