//! The games of a file, while they can be picked from.

use serde::{Deserialize, Serialize};

use crate::model::*;
use crate::rules::{BySide, Kind, Side};

stored_as! {
    Transcript => TranscriptForm,
    UploadedGame => UploadedGameForm,
    UploadId => UploadIdForm,
    ImportTerms => ImportTermsForm,
    GameList => GameListForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Transcript")]
struct TranscriptForm {
    kind: Kind,
    opening: Opening,
    names: BySide<Option<String>>,
    verdict: Option<Verdict>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "UploadedGame")]
struct UploadedGameForm {
    number: u32,
    title: String,
    readings: Result<Vec<Transcript>, Refusal>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "UploadId")]
struct UploadIdForm(i64);

#[derive(Serialize, Deserialize)]
#[serde(remote = "ImportTerms")]
struct ImportTermsForm {
    number: Option<u32>,
    kind: Option<Kind>,
    opponent: Option<Person>,
    side: Option<Side>,
    level: Option<Level>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "GameList")]
struct GameListForm {
    upload: UploadId,
    count: u32,
    wanted: u32,
    rows: Vec<(u32, String)>,
}
