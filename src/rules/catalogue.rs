//! The list of games.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::board::Side;
use super::game::{Game, NotLegal, start_from};
use super::games::atoms::{self, Atoms};
use super::games::byte::Byte;
use super::games::chaturanga::Chaturanga;
use super::games::chess::Chess;
use super::games::draughts::{self, Draughts};
use super::games::gounki::Gounki;
use super::games::janggi::Janggi;
use super::games::makruk::Makruk;
use super::games::shogi::{self, Shogi};
use super::games::xiangqi::Xiangqi;
use super::handicap::Handicap;
use super::illegal::Illegal;
use crate::text::spelling;

struct CatalogueEntry {
    /// Stored with each game, so it can never change.
    id: &'static str,
    /// Variants of one game share a family, and with it their rules page.
    family: &'static str,
    /// Games that share an alias are offered as a choice.
    aliases: &'static [&'static str],
    start: fn() -> Box<dyn Game>,
    weights: WeightsFile<'static>,
    format: Format,
}

/// The contents of a file in `assets/weights`.
#[derive(Clone, Copy)]
pub enum WeightsFile<'a> {
    /// A weight for each feature, by its name.
    Linear(&'a str),
    /// Those weights, and a network that corrects their sum.
    Network(&'a [u8]),
}

/// The file format in which a game is usually kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// PGN's layout, with the game's id as its `Variant`.
    Own,
    Pgn,
    /// With its `GameType`.
    Pdn(u8),
    /// PGN as Chinese programs have it, with moves in ICCS.
    XiangqiPgn,
    /// Janggi's.
    Gib,
    /// Shogi's.
    Kif,
}

static CATALOGUE: &[CatalogueEntry] = &[
    CatalogueEntry {
        id: "atoms",
        family: "atoms",
        aliases: &["atom", "atomy"],
        start: || start_from(Atoms::new(atoms::Variant::Plain)),
        weights: WeightsFile::Network(include_bytes!("../../assets/weights/atoms.net")),
        format: Format::Own,
    },
    CatalogueEntry {
        id: "isotopes",
        family: "atoms",
        aliases: &["isotope", "izotopy"],
        start: || start_from(Atoms::new(atoms::Variant::Isotopes)),
        weights: WeightsFile::Network(include_bytes!("../../assets/weights/isotopes.net")),
        format: Format::Own,
    },
    CatalogueEntry {
        id: "radioactive",
        family: "atoms",
        aliases: &["radioaktywne"],
        start: || start_from(Atoms::new(atoms::Variant::Radioactive)),
        weights: WeightsFile::Network(include_bytes!("../../assets/weights/radioactive.net")),
        format: Format::Own,
    },
    CatalogueEntry {
        id: "radioactive-1981",
        family: "atoms",
        aliases: &["radioaktywne 1981"],
        start: || start_from(Atoms::new(atoms::Variant::Radioactive1981)),
        weights: WeightsFile::Network(include_bytes!("../../assets/weights/radioactive-1981.net")),
        format: Format::Own,
    },
    CatalogueEntry {
        id: "byte",
        family: "byte",
        aliases: &["byte 8", "byte 8x8"],
        start: || start_from(Byte::new(8)),
        weights: WeightsFile::Network(include_bytes!("../../assets/weights/byte.net")),
        format: Format::Own,
    },
    CatalogueEntry {
        id: "byte10",
        family: "byte",
        aliases: &["byte 10x10"],
        start: || start_from(Byte::new(10)),
        weights: WeightsFile::Network(include_bytes!("../../assets/weights/byte10.net")),
        format: Format::Own,
    },
    CatalogueEntry {
        id: "gounki",
        family: "gounki",
        aliases: &[],
        start: || start_from(Gounki::new()),
        weights: WeightsFile::Network(include_bytes!("../../assets/weights/gounki.net")),
        format: Format::Own,
    },
    CatalogueEntry {
        id: "chess",
        family: "chess",
        aliases: &["szachy"],
        start: || start_from(Chess::new()),
        weights: WeightsFile::Network(include_bytes!("../../assets/weights/chess.net")),
        format: Format::Pgn,
    },
    CatalogueEntry {
        id: "polish",
        family: "draughts",
        aliases: &[
            "draughts",
            "warcaby",
            "international",
            "international draughts",
            "polish draughts",
            "polish checkers",
            "draughts 10x10",
            "warcaby polskie",
            "warcaby stupolowe",
        ],
        start: || start_from(Draughts::new(draughts::POLISH)),
        weights: WeightsFile::Network(include_bytes!("../../assets/weights/polish.net")),
        format: Format::Pdn(20),
    },
    CatalogueEntry {
        id: "brazilian",
        family: "draughts",
        aliases: &[
            "draughts",
            "warcaby",
            "brazilian draughts",
            "brazilian checkers",
            "warcaby klasyczne",
            "warcaby brazylijskie",
        ],
        start: || start_from(Draughts::new(draughts::BRAZILIAN)),
        weights: WeightsFile::Network(include_bytes!("../../assets/weights/brazilian.net")),
        format: Format::Pdn(26),
    },
    CatalogueEntry {
        id: "english",
        family: "draughts",
        aliases: &[
            "draughts",
            "checkers",
            "chequers",
            "american",
            "american checkers",
            "english draughts",
            "warcaby angielskie",
        ],
        start: || start_from(Draughts::new(draughts::ENGLISH)),
        weights: WeightsFile::Network(include_bytes!("../../assets/weights/english.net")),
        format: Format::Pdn(21),
    },
    CatalogueEntry {
        id: "chaturanga",
        family: "chaturanga",
        aliases: &["czaturanga", "चतुरङ्ग"],
        start: || start_from(Chaturanga::new()),
        weights: WeightsFile::Linear(include_str!("../../assets/weights/chaturanga.txt")),
        format: Format::Own,
    },
    CatalogueEntry {
        id: "makruk",
        family: "makruk",
        aliases: &["thai chess", "szachy tajskie", "หมากรุก"],
        start: || start_from(Makruk::new()),
        weights: WeightsFile::Linear(include_str!("../../assets/weights/makruk.txt")),
        format: Format::Own,
    },
    CatalogueEntry {
        id: "xiangqi",
        family: "xiangqi",
        aliases: &[
            "chinese chess",
            "szachy chińskie",
            "象棋",
            "中国象棋",
            "cờ tướng",
        ],
        start: || start_from(Xiangqi::new()),
        weights: WeightsFile::Linear(include_str!("../../assets/weights/xiangqi.txt")),
        format: Format::XiangqiPgn,
    },
    CatalogueEntry {
        id: "janggi",
        family: "janggi",
        aliases: &["korean chess", "szachy koreańskie", "changgi", "장기"],
        start: || start_from(Janggi::new()),
        weights: WeightsFile::Linear(include_str!("../../assets/weights/janggi.txt")),
        format: Format::Gib,
    },
    CatalogueEntry {
        id: "shogi",
        family: "shogi",
        aliases: &["japanese chess", "szachy japońskie", "将棋"],
        start: || start_from(Shogi::new()),
        weights: WeightsFile::Linear(include_str!("../../assets/weights/shogi.txt")),
        format: Format::Kif,
    },
];

/// A game of the catalogue.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Kind(usize);

impl Kind {
    pub fn all() -> impl Iterator<Item = Kind> + Clone {
        (0..CATALOGUE.len()).map(Kind)
    }

    /// Finds a game by its exact id.
    pub fn from_id(id: &str) -> Option<Kind> {
        Kind::all().find(|kind| kind.id() == id)
    }

    pub fn chess() -> Kind {
        Kind::from_id("chess").expect("it is in the catalogue")
    }

    /// The games that go by a name, in any case or spacing.
    pub fn called(name: &str) -> Vec<Kind> {
        let wanted = spelling::fold(name);
        let is_wanted = |known: &str| spelling::fold(known) == wanted;
        let answers_to_it = |kind: &Kind| {
            let entry = kind.entry();
            is_wanted(entry.id) || entry.aliases.iter().any(|alias| is_wanted(alias))
        };
        Kind::all().filter(answers_to_it).collect()
    }

    /// The one game that a name means.
    pub fn find(name: &str) -> Option<Kind> {
        Kind::from_id(name).or_else(|| match Kind::called(name)[..] {
            [only] => Some(only),
            _ => None,
        })
    }

    fn entry(self) -> &'static CatalogueEntry {
        &CATALOGUE[self.0]
    }

    pub fn id(self) -> &'static str {
        self.entry().id
    }

    pub fn family(self) -> &'static str {
        self.entry().family
    }

    pub fn format(self) -> Format {
        self.entry().format
    }

    pub fn weights(self) -> WeightsFile<'static> {
        self.entry().weights
    }

    /// The game at its usual first move.
    pub fn start(self) -> Box<dyn Game> {
        (self.entry().start)()
    }

    /// The game as two players begin it, which is with their set-up if it has one.
    pub fn new_game(self) -> Box<dyn Game> {
        self.start().before_set_up()
    }

    /// How many plies are the set-up, in a game from this position text or else from the beginning.
    pub fn set_up_plies(self, start: Option<&str>) -> usize {
        static PLIES: LazyLock<Vec<usize>> = LazyLock::new(|| {
            Kind::all()
                .map(|kind| kind.new_game().set_up_plies())
                .collect()
        });
        match (PLIES[self.0], start) {
            (1.., Some(text)) => self
                .start()
                .set_up(text)
                .map_or(0, |game| game.set_up_plies()),
            (plies, _) => plies,
        }
    }

    /// From the smallest to the greatest; none in most games.
    pub fn handicaps(self) -> &'static [Handicap] {
        match self.id() {
            "shogi" => shogi::HANDICAPS,
            _ => &[],
        }
    }

    /// The handicap that a game from this position text is played at.
    pub fn handicap_of(self, start: Option<&str>) -> Option<&'static Handicap> {
        self.handicaps()
            .iter()
            .find(|handicap| Some(handicap.start) == start)
    }

    /// Whether a game from this position text starts where many others do.
    pub fn is_common_start(self, start: Option<&str>) -> bool {
        start.is_none() || self.handicap_of(start).is_some()
    }

    /// What this game calls a side, for where no board is at hand.
    pub fn side_name(self, side: Side) -> &'static str {
        self.start().side_name(side)
    }

    /// The side that has this name in some game.
    pub fn any_side_called(name: &str) -> Option<Side> {
        let is_called = |&side: &Side| Kind::all().any(|kind| kind.side_name(side) == name);
        Side::BOTH.into_iter().find(is_called)
    }

    /// Whether the text has the form of a move of this game, legal or not. That tells a move from
    /// other chat. `language` is a code such as `pl`.
    pub fn could_be_move(self, typed: &str, language: &str) -> bool {
        let reading = self.start().read_in(typed, language);
        !matches!(reading, Err(Illegal::Unreadable { .. }))
    }

    /// Plays the moves from position text, or else from the usual start.
    pub fn replay(
        self,
        start: Option<&str>,
        moves: &[impl AsRef<str>],
    ) -> Result<Box<dyn Game>, NotLegal> {
        let mut game = self.new_game();
        if let Some(text) = start {
            game = game.set_up(text).map_err(|_| NotLegal {
                notation: text.to_owned(),
                ply: 0,
            })?;
        }
        for notation in moves {
            game.waive_ending();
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
        let id = String::deserialize(deserializer)?;
        Kind::from_id(&id).ok_or_else(|| de::Error::custom("unknown game"))
    }
}

impl std::str::FromStr for Kind {
    type Err = String;

    fn from_str(name: &str) -> Result<Kind, String> {
        Kind::find(name).ok_or_else(|| {
            let ids: Vec<&str> = Kind::all().map(Kind::id).collect();
            format!("the games are {}", ids.join(", "))
        })
    }
}
