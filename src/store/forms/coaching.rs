//! Lessons, puzzles and reviews.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::*;
use crate::rules::{Kind, Side, Square};

stored_as! {
    Course => CourseForm,
    Exercise => ExerciseForm,
    Stage => StageForm,
    Progress => ProgressForm,
    Analysis => AnalysisForm,
    TurningPoint => TurningPointForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Course", rename_all = "kebab-case")]
enum CourseForm {
    Lesson,
    Puzzle,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Exercise")]
struct ExerciseForm {
    course: Course,
    kind: Kind,
    number: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stage", rename_all = "kebab-case")]
enum StageForm {
    Asking(Option<Square>),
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
#[serde(remote = "Analysis")]
struct AnalysisForm {
    chances: Vec<f64>,
    turning_points: Vec<TurningPoint>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "TurningPoint")]
struct TurningPointForm {
    ply: usize,
    side: Side,
    better: String,
}
