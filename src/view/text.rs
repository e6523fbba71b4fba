use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::{Person, Place, Zone};

/// Text whose parts keep their meaning, so that each platform can mark up or escape them in its own way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Text {
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

    /// Empty parts are left out.
    pub fn join(parts: impl IntoIterator<Item = Text>, separator: &str) -> Text {
        let mut joined = Text::default();
        for part in parts.into_iter().filter(|part| !part.spans.is_empty()) {
            if !joined.spans.is_empty() {
                joined.spans.push(Span::Plain(separator.to_owned()));
            }
            joined.spans.extend(part.spans);
        }
        joined
    }

    pub fn lines(lines: impl IntoIterator<Item = Text>) -> Text {
        Text::join(lines, "\n")
    }

    pub fn paragraphs(paragraphs: impl IntoIterator<Item = Text>) -> Text {
        Text::join(paragraphs, "\n\n")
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
            Span::Time(at, zone @ Zone::Named(_)) => {
                zone.at(*at).strftime("%Y-%m-%d %H:%M %Z").to_string()
            }
            Span::Time(at, zone) => format!(
                "{} {}",
                zone.at(*at).strftime("%Y-%m-%d %H:%M"),
                zone.name()
            ),
            Span::Link(place) if place.community.is_empty() => format!("#{}", place.innermost()),
            Span::Link(place) => format!("#{}/{}", place.community, place.innermost()),
        }
    }
}
