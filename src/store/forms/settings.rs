//! What players and communities have chosen.

use jiff::civil::Time;
use serde::{Deserialize, Serialize};

use crate::model::*;
use crate::rules::Kind;

stored_as! {
    Preferences => PreferencesForm,
    CommunitySettings => CommunitySettingsForm,
    Reminders => RemindersForm,
    Challengers => ChallengersForm,
    Theme => ThemeForm,
    PieceSet => PieceSetForm,
    Organisers => OrganisersForm,
    Zone => ZoneForm,
    QuietHours => QuietHoursForm,
    VacationUse => VacationUseForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Preferences", default = "Preferences::default")]
struct PreferencesForm {
    language: Option<Language>,
    locale: Option<Language>,
    zone: Zone,
    quiet: Option<QuietHours>,
    reminders: Reminders,
    theme: Theme,
    piece_set: PieceSet,
    challengers: Challengers,
    confirms_moves: bool,
    #[serde(rename = "leave")]
    vacation: VacationUse,
    progress: Option<Progress>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "CommunitySettings", default = "CommunitySettings::default")]
struct CommunitySettingsForm {
    language: Option<Language>,
    channels: Vec<String>,
    pace: Option<Pace>,
    threads: bool,
    tidy: bool,
    puzzle: Option<(Place, Zone)>,
    puzzle_time: Time,
    puzzle_game: Option<Kind>,
    organisers: Organisers,
    shares_lobby: bool,
    unites_rooms: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Reminders", rename_all = "kebab-case")]
enum RemindersForm {
    Channel,
    Dm,
    Off,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Challengers", rename_all = "kebab-case")]
enum ChallengersForm {
    Anyone,
    Known,
    Nobody,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Organisers", rename_all = "kebab-case")]
enum OrganisersForm {
    Anyone,
    Managers,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Theme", rename_all = "kebab-case")]
enum ThemeForm {
    Wood,
    Green,
    Blue,
    Grey,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "PieceSet", rename_all = "kebab-case")]
enum PieceSetForm {
    Readable,
    Traditional,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Zone", untagged)]
enum ZoneForm {
    Named(String),
    Fixed(i32),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "QuietHours")]
struct QuietHoursForm {
    from: Time,
    to: Time,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "VacationUse")]
struct VacationUseForm {
    year: i16,
    days_used: u32,
}
