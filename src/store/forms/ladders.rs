//! A ladder's news and refusals.

use serde::{Deserialize, Serialize};

use crate::model::*;

stored_as! {
    LadderChange => LadderChangeForm,
    LadderRefusal => LadderRefusalForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "LadderChange", rename_all = "kebab-case")]
enum LadderChangeForm {
    Joined { rank: usize },
    Climbed { rank: usize },
    Dropped,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "LadderRefusal", rename_all = "kebab-case")]
enum LadderRefusalForm {
    Full { limit: usize },
    NotOn { game: String },
    OpponentNotOn { person: Person },
    AtTop,
    OutOfReach { person: Person, reach: usize },
    TooManyOut { limit: usize },
    AlreadyPlaying { person: Person, id: GameId },
    Besieged { person: Person, limit: usize },
    TooOften { person: Person, limit: usize },
    OnVacation { person: Person },
    NobodyFree,
}
