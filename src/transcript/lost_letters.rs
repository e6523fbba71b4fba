//! A text that did not fit its encoding. Nothing is guessed, but the refusal names what to try.

use encoding_rs::Encoding;

use super::dialect::Dialect;
use super::records::Record;
use crate::model::{Refusal, Transcript};
use crate::rules::{Format, Illegal, Kind};
use crate::text::file::encoding_called;

const XIANGQI_ENCODINGS: &[&str] = &["gbk", "big5", "utf-8"];

pub struct LostLetters {
    pub dialect: Dialect,
    pub encoding: &'static Encoding,
}

impl LostLetters {
    /// The refusal of a record whose moves were among what was lost.
    pub fn moves_of(
        &self,
        record: &Record,
        named: Option<Kind>,
        readings: &Result<Vec<Transcript>, Refusal>,
    ) -> Option<Refusal> {
        let is_lost = match readings {
            Ok(_) => record.has_lone_number || (record.kind.is_some() && record.words.is_empty()),
            Err(Refusal::ImportBadMove { why, .. }) => matches!(why, Illegal::Unreadable { .. }),
            Err(_) => true,
        };
        let kind = named.or_else(|| record.tags.kind().ok()?);
        let likely = match kind.map(Kind::format) {
            Some(Format::XiangqiPgn) => XIANGQI_ENCODINGS,
            _ => self.dialect.usual_encodings(),
        };
        self.refusal(likely).filter(|_| is_lost)
    }

    /// `None` if there is no other encoding to try.
    pub fn refusal(&self, labels: &[&str]) -> Option<Refusal> {
        let others = labels
            .iter()
            .filter(|label| encoding_called(label) != Some(self.encoding));
        let likely: Vec<String> = others.map(|&label| label.to_owned()).collect();
        (!likely.is_empty()).then_some(Refusal::ImportWrongEncoding { likely })
    }
}
