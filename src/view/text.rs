//! Text in spans, before any platform's markup.

use jiff::Timestamp;

use crate::model::{Person, Place, Zone};

/// Text whose parts keep their meaning, so that each platform can mark up or escape them in its own
/// way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    /// The bot's own words.
    Plain(String),
    /// Words that came from a person. They must stay text whatever they hold.
    Quoted(String),
    /// A move or a command. It may hold a person's words too.
    Code(String),
    /// Lines of the bot's own, whose columns must line up.
    Block(String),
    BoldOn,
    BoldOff,
    /// Notifies only if the message also lists the person among its pings.
    Mention(Person),
    /// The zone is for platforms that cannot show each reader their own time.
    Time(Timestamp, Zone),
    Link(Place),
    /// To one message in a place, by the platform's id for it.
    MessageLink(Place, String),
}

impl From<Span> for Text {
    fn from(span: Span) -> Text {
        Text { spans: vec![span] }
    }
}

impl Text {
    pub fn plain(words: impl Into<String>) -> Text {
        Span::Plain(words.into()).into()
    }

    pub fn quoted(words: impl Into<String>) -> Text {
        Span::Quoted(words.into()).into()
    }

    pub fn code(words: impl Into<String>) -> Text {
        Span::Code(words.into()).into()
    }

    pub fn mention(person: &Person) -> Text {
        Span::Mention(person.clone()).into()
    }

    pub fn time(at: Timestamp) -> Text {
        Span::Time(at, Zone::default()).into()
    }

    pub fn link(place: &Place) -> Text {
        Span::Link(place.clone()).into()
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    /// Empty parts are left out, so an empty text can stand for a part that is not wanted.
    pub fn join(parts: impl IntoIterator<Item = Text>, separator: &str) -> Text {
        let mut joined = Text::default();
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            if !joined.is_empty() {
                joined.spans.push(Span::Plain(separator.to_owned()));
            }
            joined.spans.extend(part.spans);
        }
        joined
    }

    pub fn sentences(sentences: impl IntoIterator<Item = Text>) -> Text {
        Text::join(sentences, " ")
    }

    pub fn lines(lines: impl IntoIterator<Item = Text>) -> Text {
        Text::join(lines, "\n")
    }

    pub fn paragraphs(paragraphs: impl IntoIterator<Item = Text>) -> Text {
        Text::join(paragraphs, "\n\n")
    }

    /// Has every time in the text shown in this zone.
    pub(super) fn set_zone(&mut self, zone: &Zone) {
        for span in &mut self.spans {
            if let Span::Time(_, shown_in) = span {
                shown_in.clone_from(zone);
            }
        }
    }

    /// With no markup at all.
    pub fn bare(&self) -> String {
        self.spans.iter().map(Span::bare).collect()
    }
}

impl Span {
    pub fn bare(&self) -> String {
        match self {
            Span::Plain(words) | Span::Quoted(words) | Span::Code(words) | Span::Block(words) => {
                words.clone()
            }
            Span::BoldOn | Span::BoldOff => String::new(),
            Span::Mention(person) => format!("@{}", person.name),
            Span::Time(at, zone) => time_in(zone, *at),
            Span::Link(place) if place.community.is_empty() => format!("#{}", place.innermost()),
            Span::Link(place) => format!("#{}/{}", place.community, place.innermost()),
            Span::MessageLink(place, _) => Text::link(place).bare(),
        }
    }
}

/// Such as `2027-01-01 09:00 CET` or `2027-01-01 10:00 UTC+02:00`.
fn time_in(zone: &Zone, at: Timestamp) -> String {
    let local = zone.at(at);
    let zone_name = match zone {
        Zone::Named(_) => local.strftime("%Z").to_string(),
        Zone::Fixed(_) => zone.name(),
    };
    format!("{} {zone_name}", local.strftime("%Y-%m-%d %H:%M"))
}
