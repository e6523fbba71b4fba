//! How numbers, squares and the model's types are spelled in a button's id.

use super::action::GameAction;
use super::codec::{IdField, IdParts};
use crate::model::{Course, Exercise, GameId, LeaderboardPage, Offer, Purpose};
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

impl IdField for GameId {
    fn write(&self, parts: &mut Vec<String>) {
        parts.push(self.to_string());
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        parts.next()?.parse().ok().map(GameId)
    }
}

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

by_name!(GameAction, Offer, Purpose);

/// Such as `lesson/byte/3`.
impl IdField for Exercise {
    fn write(&self, parts: &mut Vec<String>) {
        parts.push(<&str>::from(self.course).to_owned());
        self.kind.write(parts);
        self.number.write(parts);
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        Some(Exercise {
            course: parts.next()?.parse::<Course>().ok()?,
            kind: IdField::read(parts)?,
            number: IdField::read(parts)?,
        })
    }
}

/// Such as `all/month/2` or `byte/ever/1`.
impl IdField for LeaderboardPage {
    fn write(&self, parts: &mut Vec<String>) {
        let period = if self.is_monthly { "month" } else { "ever" };
        self.kind.write(parts);
        parts.push(period.to_owned());
        self.number.write(parts);
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        let kind = IdField::read(parts)?;
        let is_monthly = match parts.next()? {
            "month" => true,
            "ever" => false,
            _ => return None,
        };
        Some(LeaderboardPage {
            kind,
            is_monthly,
            number: IdField::read(parts)?,
        })
    }
}
