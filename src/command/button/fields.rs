//! How numbers, squares and the model's types are spelled in a button's id.

use super::action::{GameAction, TournamentButton};
use super::codec::{IdField, IdParts, SEPARATOR};
use crate::model::{
    Exercise, GameId, HistoryPage, LeaderboardPage, LichessId, LinePlace, Offer, Period, PlayerId,
    Purpose, Scope, Source, TournamentId, UploadId,
};
use crate::rules::{Kind, Square};

/// A turn, a page or another count. An optional one counts from 1.
impl IdField for u32 {
    const ABSENT: &'static str = "0";

    fn write(&self, parts: &mut Vec<String>) {
        parts.push(self.to_string());
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        parts.next()?.parse().ok()
    }
}

impl IdField for bool {
    fn write(&self, parts: &mut Vec<String>) {
        let answer = if *self { "yes" } else { "no" };
        parts.push(answer.to_owned());
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        match parts.next()? {
            "yes" => Some(true),
            "no" => Some(false),
            _ => None,
        }
    }
}

/// A move's notation, which only its game can check.
impl IdField for String {
    fn write(&self, parts: &mut Vec<String>) {
        parts.push(self.clone());
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        parts.next().map(str::to_owned)
    }
}

/// Spells each id by its number.
macro_rules! by_number {
    ($($id:ident),*) => {$(
        impl IdField for $id {
            fn write(&self, parts: &mut Vec<String>) {
                parts.push(self.0.to_string());
            }

            fn read(parts: &mut IdParts) -> Option<Self> {
                parts.next()?.parse().ok().map($id)
            }
        }
    )*};
}

by_number!(GameId, PlayerId, TournamentId, UploadId);

impl IdField for Kind {
    const ABSENT: &'static str = "all";

    fn write(&self, parts: &mut Vec<String>) {
        parts.push(self.id().to_owned());
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        Kind::from_id(parts.next()?)
    }
}

impl IdField for Square {
    fn write(&self, parts: &mut Vec<String>) {
        parts.push(self.to_string());
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        Square::parse(parts.next()?)
    }
}

/// A file of the board, from 0.
impl IdField for u8 {
    fn write(&self, parts: &mut Vec<String>) {
        parts.push(self.to_string());
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        parts.next()?.parse().ok()
    }
}

/// The letter of a piece in hand.
impl IdField for char {
    fn write(&self, parts: &mut Vec<String>) {
        parts.push(self.to_string());
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        parts.next()?.parse().ok().filter(char::is_ascii_uppercase)
    }
}

/// Spells each value of an enum by its name.
macro_rules! by_name {
    ($($type:ty),*) => {$(
        impl IdField for $type {
            fn write(&self, parts: &mut Vec<String>) {
                parts.push(<&str>::from(self).to_owned());
            }

            fn read(parts: &mut IdParts) -> Option<Self> {
                parts.next()?.parse().ok()
            }
        }
    )*};
}

by_name!(GameAction, Offer, Purpose, TournamentButton);

/// Such as `lesson/byte/3`, `lichess/00sHx` or `retry/byte/12/7`. A puzzle that is under way adds
/// its line and its plies, as in `puzzle/byte/3/at/0/2`.
impl IdField for Exercise {
    fn write(&self, parts: &mut Vec<String>) {
        let kind = self.kind.id();
        let mut add = |id: String| parts.extend(id.split(SEPARATOR).map(str::to_owned));
        add(match self.source {
            Source::Lesson { number } => format!("lesson/{kind}/{number}"),
            Source::Mined { number } => format!("puzzle/{kind}/{number}"),
            Source::Lichess { id } => format!("lichess/{id}"),
            Source::Retry { game, number } => format!("retry/{kind}/{game}/{number}"),
        });
        if !self.is_at_start() {
            add(format!("at/{}/{}", self.reached.line, self.reached.plies));
        }
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        let mut exercise = match parts.next()? {
            "lesson" => Exercise::lesson(IdField::read(parts)?, IdField::read(parts)?),
            "puzzle" => Exercise::mined(IdField::read(parts)?, IdField::read(parts)?),
            "lichess" => Exercise::lichess(LichessId::read(parts.next()?)?),
            "retry" => {
                let kind = IdField::read(parts)?;
                let game = IdField::read(parts)?;
                let number = IdField::read(parts)?;
                Exercise::new(kind, Source::Retry { game, number })
            }
            _ => return None,
        };
        if parts.next_if_eq(&"at").is_some() {
            exercise.reached = LinePlace {
                line: parts.next()?.parse().ok()?,
                plies: parts.next()?.parse().ok()?,
            };
        }
        Some(exercise)
    }
}

const GLOBAL: &str = "global";

/// Such as `all/month/2`, `byte/2027-01/1` or `byte/ever/1/global`.
impl IdField for LeaderboardPage {
    fn write(&self, parts: &mut Vec<String>) {
        self.kind.write(parts);
        parts.push(self.period.to_string());
        self.number.write(parts);
        if self.scope == Scope::Global {
            parts.push(GLOBAL.to_owned());
        }
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        Some(LeaderboardPage {
            kind: IdField::read(parts)?,
            period: Period::from_id(parts.next()?)?,
            number: IdField::read(parts)?,
            scope: parts
                .next_if_eq(&GLOBAL)
                .map_or(Scope::Here, |_| Scope::Global),
        })
    }
}

/// Such as `12/byte/1`, or for everyone's games `/all/2`.
impl IdField for HistoryPage {
    fn write(&self, parts: &mut Vec<String>) {
        self.player.write(parts);
        self.kind.write(parts);
        self.number.write(parts);
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        Some(HistoryPage {
            player: IdField::read(parts)?,
            kind: IdField::read(parts)?,
            number: IdField::read(parts)?,
        })
    }
}
