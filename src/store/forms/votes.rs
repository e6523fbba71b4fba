//! A vote game's tally and refusals.

use serde::{Deserialize, Serialize};

use crate::model::*;

stored_as! {
    VoteCount => VoteCountForm,
    VoteRefusal => VoteRefusalForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "VoteCount")]
struct VoteCountForm {
    notation: String,
    votes: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "VoteRefusal", rename_all = "kebab-case")]
enum VoteRefusalForm {
    NoGame,
    AlreadyRunning { id: GameId },
    OnlyMoves { id: GameId },
    MayNotStop,
}
