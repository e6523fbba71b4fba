//! The families of file: which one a text belongs to, and the encoding that a name stands for.

use encoding_rs::{EUC_KR, Encoding, SHIFT_JIS, UTF_8};

use super::records::{self, Record};
use super::{csa, gib, kif};
use crate::text::file::{self, Decoded};

/// A text shows what it is within so many lines.
const TELLING_LINES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// PGN, PDN and bare moves.
    Pgn,
    /// KIF and KI2.
    Kif,
    Csa,
    Gib,
}

/// Each extension, with the encoding that it stands for.
static EXTENSIONS: [(&str, Dialect, &Encoding); 6] = [
    ("kif", Dialect::Kif, SHIFT_JIS),
    ("kifu", Dialect::Kif, UTF_8),
    ("ki2", Dialect::Kif, SHIFT_JIS),
    ("ki2u", Dialect::Kif, UTF_8),
    ("csa", Dialect::Csa, UTF_8),
    ("gib", Dialect::Gib, EUC_KR),
];

/// A file or a pasted text, decoded.
pub struct Source {
    pub(super) decoded: Decoded,
    pub(super) encoding: &'static Encoding,
    /// What its name says that it is.
    named: Option<Dialect>,
}

impl Source {
    pub fn pasted(text: &str) -> Source {
        Source::file("", text.as_bytes(), None)
    }

    /// An encoding that is `chosen` overrules the file's name.
    pub fn file(name: &str, bytes: &[u8], chosen: Option<&'static Encoding>) -> Source {
        let (_, extension) = name.rsplit_once('.').unwrap_or_default();
        let known = EXTENSIONS
            .iter()
            .find(|(known, ..)| known.eq_ignore_ascii_case(extension));
        let encoding = chosen
            .or(known.map(|&(_, _, encoding)| encoding))
            .unwrap_or(UTF_8);
        let decoded = if encoding == EUC_KR {
            file::decode_as(&gib::without_stray_bytes(bytes), encoding)
        } else {
            file::decode_as(bytes, encoding)
        };
        Source {
            decoded,
            encoding,
            named: known.map(|&(_, dialect, _)| dialect),
        }
    }

    pub fn text(&self) -> &str {
        &self.decoded.text
    }

    /// The text shows it, unless it could not be decoded.
    pub(super) fn dialect(&self) -> Dialect {
        let lines = self.text().lines().take(TELLING_LINES);
        let shown = || lines.map(str::trim).find_map(Dialect::shown_by);
        let named = self.named.filter(|_| self.decoded.is_lossy);
        named.or_else(shown).unwrap_or(Dialect::Pgn)
    }
}

impl Dialect {
    fn shown_by(line: &str) -> Option<Dialect> {
        if gib::is_telling(line) {
            Some(Dialect::Gib)
        } else if records::is_telling(line) {
            Some(Dialect::Pgn)
        } else if csa::is_telling(line) {
            Some(Dialect::Csa)
        } else {
            kif::is_telling(line).then_some(Dialect::Kif)
        }
    }

    /// Discord turns the line breaks of pasted text into spaces. This puts back those that matter.
    pub(super) fn restore_lines(self, text: &mut String) {
        let begins_line = match self {
            _ if text.trim().contains('\n') => return,
            Dialect::Pgn => return,
            Dialect::Kif => kif::begins_line,
            Dialect::Csa => csa::begins_line,
            Dialect::Gib => gib::begins_line,
        };
        let spaced = |word| [if begins_line(word) { "\n" } else { " " }, word];
        *text = text.split(' ').flat_map(spaced).skip(1).collect();
    }

    pub(super) fn games(self, text: &str) -> Box<dyn Iterator<Item = Record<'_>> + '_> {
        match self {
            Dialect::Pgn => Box::new(records::games(text)),
            Dialect::Kif => Box::new(kif::games(text)),
            Dialect::Csa => Box::new(csa::games(text)),
            Dialect::Gib => Box::new(gib::games(text)),
        }
    }

    /// The labels of the encodings that its moves are usually in, if they are not in ASCII.
    pub(super) fn usual_encodings(self) -> &'static [&'static str] {
        match self {
            Dialect::Pgn | Dialect::Csa => &[],
            Dialect::Kif => &["shift_jis", "utf-8"],
            Dialect::Gib => &["euc-kr", "utf-8"],
        }
    }
}
