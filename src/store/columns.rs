//! How the model's types are kept in columns.

use jiff::Timestamp;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Result;
use crate::model::*;
use crate::pairing::{self, Seed};
use crate::rules::{Kind, Side};

/// Ids, which are kept as their numbers.
macro_rules! numbers {
    ($($id:ident),*) => {$(
        impl ToSql for $id {
            fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                FromSql::column_result(value).map($id)
            }
        }
    )*};
}

/// Types that are kept as one word: by strum, or by a pair of functions.
macro_rules! words {
    ($($type:ty: $write:expr, $read:expr;)*) => {$(
        impl ToSql for $type {
            fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
                let word: &'static str = $write(*self);
                Ok(word.into())
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                $read(value.as_str()?).ok_or(FromSqlError::InvalidType)
            }
        }
    )*};
    ($($type:ty),*) => {
        words!($($type: Into::into, |word: &str| word.parse().ok();)*);
    };
}

numbers!(
    PlayerId,
    CommunityId,
    GameId,
    TournamentId,
    SectionId,
    Seed,
    UploadId
);
words!(Platform, Side, Verdict, PostRole, Timer, Reach);
words!(TournamentFormat, TournamentState, Withdrawal);
words! {
    Kind: Kind::id, Kind::from_id;
    Cause: Cause::name, Cause::from_name;
    pairing::GameResult: result_word, result_from_word;
}

fn result_word(result: pairing::GameResult) -> &'static str {
    use pairing::GameResult::*;
    match result {
        Won(side) => side.pick("white", "black"),
        Drawn => "draw",
        Forfeited { winner: Some(side) } => side.pick("white-by-forfeit", "black-by-forfeit"),
        Forfeited { winner: None } => "both-forfeit",
        Void => "void",
    }
}

fn result_from_word(word: &str) -> Option<pairing::GameResult> {
    use pairing::GameResult::*;
    let wins = Side::BOTH.map(Won);
    let forfeits = [None, Some(Side::White), Some(Side::Black)].map(|winner| Forfeited { winner });
    let mut all = wins.into_iter().chain(forfeits).chain([Drawn, Void]);
    all.find(|&result| result_word(result) == word)
}

impl ToSql for Urgency {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok((*self as u8).into())
    }
}

/// Whole seconds since 1970.
pub struct Time(pub Timestamp);

impl ToSql for Time {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(self.0.as_second().into())
    }
}

impl FromSql for Time {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let seconds = value.as_i64()?;
        Timestamp::from_second(seconds)
            .map(Time)
            .map_err(|_| FromSqlError::OutOfRange(seconds))
    }
}

pub fn time(row: &Row, column: &str) -> Result<Timestamp> {
    row.get(column).map(|Time(at)| at)
}

pub fn optional_time(row: &Row, column: &str) -> Result<Option<Timestamp>> {
    let stored: Option<Time> = row.get(column)?;
    Ok(stored.map(|Time(at)| at))
}

/// A value in its stored form, as JSON.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        let text = serde_json::to_string(&self.0);
        text.map(Into::into)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?)
            .map(Json)
            .map_err(|error| FromSqlError::Other(error.into()))
    }
}

/// A place, from the columns that hold its platform, its community's external id, its channel and
/// its thread.
pub fn place(row: &Row, columns: [&str; 4]) -> Result<Place> {
    let [platform, community, channel, thread] = columns;
    let community: String = row.get(community)?;
    let channel: String = row.get(channel)?;
    Ok(Place::new(row.get(platform)?, community, channel).in_thread(row.get(thread)?))
}
