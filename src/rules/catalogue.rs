//! The list of games.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::atoms::{Atoms, Variant};
use super::byte::Byte;
use super::chess::Chess;
use super::draughts::{self, Draughts};
use super::game::History;
use super::gounki::Gounki;
use super::{Game, NotLegal};
use crate::text::spelling;

struct Entry {
    id: &'static str,
    /// Variants of one game share a family, and with it their rules page.
    family: &'static str,
    aliases: &'static [&'static str],
    start: fn() -> Box<dyn Game>,
    weights: &'static str,
    format: Format,
}

/// The file format in which a game is usually kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// PGN's layout, with the game's id as its `Variant`.
    Own,
    Pgn,
    /// With its `GameType`.
    Pdn(u8),
}

macro_rules! game {
    ($id:literal, $family:literal, $aliases:expr, $start:expr) => {
        game!($id, $family, $aliases, $start, Format::Own)
    };
    ($id:literal, $family:literal, $aliases:expr, $start:expr, $format:expr) => {
        Entry {
            format: $format,
            id: $id,
            family: $family,
            aliases: &$aliases,
            start: || History::boxed($start),
            weights: include_str!(concat!("../../assets/weights/", $id, ".txt")),
        }
    };
}

/// Games that share an alias are offered as a choice.
#[rustfmt::skip]
static CATALOGUE: &[Entry] = &[
    game!("atoms", "atoms", ["atom", "atomy"], Atoms::new(Variant::Plain)),
    game!("isotopes", "atoms", ["isotope", "izotopy"], Atoms::new(Variant::Isotopes)),
    game!("radioactive", "atoms", ["radioaktywne"], Atoms::new(Variant::Radioactive)),
    game!("radioactive-1981", "atoms", ["radioaktywne 1981"], Atoms::new(Variant::Radioactive1981)),
    game!("byte", "byte", ["byte 8", "byte 8x8"], Byte::new(8)),
    game!("byte10", "byte", ["byte 10x10"], Byte::new(10)),
    game!("gounki", "gounki", [], Gounki::new()),
    game!("chess", "chess", ["szachy"], Chess::new(), Format::Pgn),
    game!("polish", "draughts", ["draughts", "warcaby", "international", "international draughts", "polish draughts", "polish checkers", "draughts 10x10", "warcaby polskie", "warcaby stupolowe"], Draughts::new(draughts::POLISH), Format::Pdn(20)),
    game!("brazilian", "draughts", ["draughts", "warcaby", "brazilian draughts", "brazilian checkers", "warcaby klasyczne", "warcaby brazylijskie"], Draughts::new(draughts::BRAZILIAN), Format::Pdn(26)),
    game!("english", "draughts", ["draughts", "checkers", "chequers", "american checkers", "english draughts", "warcaby angielskie"], Draughts::new(draughts::ENGLISH), Format::Pdn(21)),
];

/// A game of the catalogue.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Kind(usize);

impl Kind {
    pub fn all() -> impl Iterator<Item = Kind> + Clone {
        (0..CATALOGUE.len()).map(Kind)
    }

    /// The games that go by a name, in any case or spacing.
    pub fn called(name: &str) -> Vec<Kind> {
        let wanted = spelling::fold(name);
        let answers_to = |entry: &Entry| {
            entry
                .aliases
                .iter()
                .chain([&entry.id])
                .any(|known| spelling::fold(known) == wanted)
        };
        Kind::all()
            .filter(|kind| answers_to(&CATALOGUE[kind.0]))
            .collect()
    }

    /// The one game that a name means.
    pub fn find(name: &str) -> Option<Kind> {
        Kind::from_id(name).or_else(|| {
            <[Kind; 1]>::try_from(Kind::called(name))
                .ok()
                .map(|[only]| only)
        })
    }

    pub fn format(self) -> Format {
        CATALOGUE[self.0].format
    }

    /// Finds a game by its exact id.
    pub fn from_id(id: &str) -> Option<Kind> {
        Kind::all().find(|kind| kind.id() == id)
    }

    pub fn id(self) -> &'static str {
        CATALOGUE[self.0].id
    }

    pub fn family(self) -> &'static str {
        CATALOGUE[self.0].family
    }

    /// The weights of the game's features, as whole numbers between spaces.
    pub fn weights(self) -> &'static str {
        CATALOGUE[self.0].weights
    }

    pub fn start(self) -> Box<dyn Game> {
        (CATALOGUE[self.0].start)()
    }

    /// From position text, or else from the usual start.
    pub fn replay(
        self,
        start: Option<&str>,
        moves: &[impl AsRef<str>],
    ) -> Result<Box<dyn Game>, NotLegal> {
        let mut game = self.start();
        if let Some(text) = start {
            game = game.set_up(text).map_err(|_| NotLegal {
                notation: text.to_owned(),
                ply: 0,
            })?;
        }
        for notation in moves {
            game.waive_draw();
            game.play(notation.as_ref())?;
        }
        Ok(game)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Kind, D::Error> {
        Kind::from_id(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("unknown game"))
    }
}

impl std::str::FromStr for Kind {
    type Err = String;

    fn from_str(name: &str) -> Result<Kind, String> {
        let ids = || Kind::all().map(Kind::id).collect::<Vec<_>>().join(", ");
        Kind::find(name).ok_or_else(|| format!("the games are {}", ids()))
    }
}
