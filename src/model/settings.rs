//! What players and communities choose.

use jiff::civil::{Time, time};
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, Zoned};
use strum::{EnumString, VariantArray};

use super::{Language, Pace, Place, Progress, VacationUse};
use crate::rules::Kind;

/// A player's settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    /// `None` follows `locale`.
    pub language: Option<Language>,
    /// The language of the player's app, when last seen.
    pub locale: Option<Language>,
    pub zone: Zone,
    pub quiet: Option<QuietHours>,
    pub reminders: Reminders,
    pub theme: Theme,
    pub piece_set: PieceSet,
    pub challengers: Challengers,
    /// Every move that is picked is previewed before it is played.
    pub confirms_moves: bool,
    pub vacation: VacationUse,
    pub progress: Option<Progress>,
}

impl Preferences {
    pub fn is_quiet(&self, at: Timestamp) -> bool {
        self.quiet
            .is_some_and(|hours| hours.contains(self.zone.at(at).time()))
    }
}

/// A community's settings.
#[derive(Clone, Debug, PartialEq)]
pub struct CommunitySettings {
    /// `None` follows each player.
    pub language: Option<Language>,
    /// Where games may start; empty is anywhere.
    pub channels: Vec<String>,
    pub pace: Option<Pace>,
    pub threads: bool,
    pub tidy: bool,
    /// Where the daily puzzle goes, and by which zone's time.
    pub puzzle: Option<(Place, Zone)>,
    pub puzzle_time: Time,
    /// With `None`, the games take turns.
    pub puzzle_game: Option<Kind>,
    pub organisers: Organisers,
    /// Its seeks are in the global lobby, and not only in its own.
    pub shares_lobby: bool,
    /// It is a Matrix Space, whose rooms are one community.
    pub unites_rooms: bool,
}

impl CommunitySettings {
    pub fn allows_games_in(&self, place: &Place) -> bool {
        self.channels.is_empty() || self.channels.contains(&place.channel)
    }
}

impl Default for CommunitySettings {
    fn default() -> CommunitySettings {
        CommunitySettings {
            language: None,
            channels: Vec::new(),
            pace: None,
            threads: false,
            tidy: true,
            puzzle: None,
            puzzle_time: time(9, 0, 0, 0),
            puzzle_game: None,
            organisers: Organisers::default(),
            shares_lobby: false,
            unites_rooms: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Language(Option<Language>),
    Zone(Zone),
    Quiet(Option<QuietHours>),
    Reminders(Reminders),
    Theme(Theme),
    Pieces(PieceSet),
    Challengers(Challengers),
    Confirm(bool),
    Community(CommunityChange),
    /// Whether the rooms of this room's Space are one community.
    Space(bool),
}

impl Change {
    /// The setting that it changes, by the name of its option.
    pub fn setting(&self) -> &'static str {
        match self {
            Change::Language(_) => "language",
            Change::Zone(_) => "timezone",
            Change::Quiet(_) => "quiet",
            Change::Reminders(_) => "reminders",
            Change::Theme(_) => "theme",
            Change::Pieces(_) => "pieces",
            Change::Challengers(_) => "challenges",
            Change::Confirm(_) => "confirm",
            Change::Space(_) => "space",
            Change::Community(change) => match change {
                CommunityChange::Language(_) => "server-language",
                CommunityChange::Channels(_) => "channels",
                CommunityChange::Pace(_) => "pace",
                CommunityChange::Threads(_) => "threads",
                CommunityChange::Tidy(_) => "tidy",
                CommunityChange::Puzzle(_) => "puzzle",
                CommunityChange::PuzzleTime(_) => "puzzle-hour",
                CommunityChange::PuzzleGame(_) => "puzzle-game",
                CommunityChange::Organisers(_) => "tournaments",
                CommunityChange::Lobby(_) => "lobby",
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CommunityChange {
    Language(Option<Language>),
    Channels(ChannelChange),
    Pace(Pace),
    Threads(bool),
    Tidy(bool),
    Puzzle(bool),
    PuzzleTime(Time),
    PuzzleGame(Option<Kind>),
    Organisers(Organisers),
    Lobby(bool),
}

/// Who may create tournaments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Organisers {
    #[default]
    Anyone,
    Managers,
}

/// Whether games may start in the channel of the command, or in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum ChannelChange {
    Add,
    Remove,
    All,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Reminders {
    #[default]
    Channel,
    Dm,
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Challengers {
    #[default]
    Anyone,
    /// Those whom the player has played before.
    Known,
    Nobody,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Wood,
    Green,
    Blue,
    Grey,
}

/// The pieces of the games whose own are hard for a newcomer to tell apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum PieceSet {
    /// Pictures, or letters with marks of how each moves.
    #[default]
    Readable,
    Traditional,
}

/// A time zone: by its name in the tz database, or as seconds east of UTC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Zone {
    Named(String),
    Fixed(i32),
}

impl Default for Zone {
    fn default() -> Zone {
        Zone::Fixed(0)
    }
}

impl Zone {
    pub fn at(&self, time: Timestamp) -> Zoned {
        let rules = match self {
            Zone::Named(name) => TimeZone::get(name),
            Zone::Fixed(seconds) => Offset::from_seconds(*seconds).map(TimeZone::fixed),
        };
        time.to_zoned(rules.unwrap_or(TimeZone::UTC))
    }

    pub fn name(&self) -> String {
        match self {
            Zone::Named(name) => name.clone(),
            Zone::Fixed(0) => "UTC".to_owned(),
            Zone::Fixed(_) => self
                .at(Timestamp::UNIX_EPOCH)
                .strftime("UTC%:z")
                .to_string(),
        }
    }
}

/// From one time of day up to another, which may be on the next day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuietHours {
    pub from: Time,
    pub to: Time,
}

impl QuietHours {
    fn contains(self, time: Time) -> bool {
        let spans_midnight = self.from > self.to;
        if spans_midnight {
            self.from <= time || time < self.to
        } else {
            self.from <= time && time < self.to
        }
    }
}
