//! Lessons, puzzles and reviews.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::*;
use crate::rules::{Kind, Square};

stored_as! {
    Exercise => ExerciseForm,
    Source => SourceForm,
    LichessId => LichessIdForm,
    LinePlace => LinePlaceForm,
    Stage => StageForm,
    Progress => ProgressForm,
    Puzzle => PuzzleForm,
    PuzzleStanding => PuzzleStandingForm,
    PuzzleTry => PuzzleTryForm,
    ReviewPage => ReviewPageForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Exercise")]
struct ExerciseForm {
    kind: Kind,
    #[serde(flatten)]
    source: Source,
    #[serde(default)]
    reached: LinePlace,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Source", tag = "course", rename_all = "kebab-case")]
enum SourceForm {
    Lesson {
        number: u32,
    },
    #[serde(rename = "puzzle")]
    Mined {
        number: u32,
    },
    Lichess {
        id: LichessId,
    },
    Retry {
        game: GameId,
        number: u32,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "LichessId")]
struct LichessIdForm(i64);

#[derive(Serialize, Deserialize)]
#[serde(remote = "LinePlace")]
struct LinePlaceForm {
    line: usize,
    plies: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stage", rename_all = "kebab-case")]
enum StageForm {
    Asking(Option<Square>),
    Holding(char),
    Missed(String),
    Solved(String),
    Revealed,
    Daily,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Progress")]
struct ProgressForm {
    exercise: Exercise,
    is_done: bool,
    channel: String,
    at: Timestamp,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Puzzle")]
struct PuzzleForm {
    start: Option<String>,
    lead_in: Vec<String>,
    lines: Vec<Vec<String>>,
    moves_to_win: Option<u32>,
    rating: Option<u32>,
    themes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "PuzzleStanding")]
struct PuzzleStandingForm {
    rating: Rating,
    streak: u32,
    best_streak: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "PuzzleTry")]
struct PuzzleTryForm {
    exercise: Exercise,
    puzzle: Puzzle,
    stage: Stage,
    counted: Option<(f64, PuzzleStanding)>,
    /// It is only worked out on the way out of the outbox.
    #[serde(skip)]
    refutation: Option<Consequence>,
}

/// A mistake is a bare number, and the overview is null.
#[derive(Serialize, Deserialize)]
#[serde(remote = "ReviewPage", rename_all = "kebab-case")]
enum ReviewPageForm {
    Move(u32),
    #[serde(untagged)]
    Mistake(u32),
    #[serde(untagged)]
    Overview,
}
