//! Text as Matrix's plain and HTML bodies, and the pills in the HTML that people send.

use matrix_sdk::ruma::matrix_uri::MatrixId;
use matrix_sdk::ruma::{EventId, MatrixToUri, MatrixUri, OwnedUserId, RoomId, UserId};
use ruma_html::{Children, ElementData, Html, NodeData};

use crate::view::{Span, Text};

/// The parser's tree is walked and freed by recursion, so a body that is nested deeply enough
/// would overflow the stack. One with more tags than this is read from its plain text.
const MOST_TAGS: usize = 500;
/// In bytes. The parser copies an open tag's attributes into each later paragraph, so its memory
/// can grow with the square of the length.
const LONGEST_HTML: usize = 4096;

pub fn plain(text: &Text) -> String {
    text.spans.iter().map(plain_span).collect()
}

pub fn html(text: &Text) -> String {
    text.spans.iter().map(html_span).collect()
}

fn plain_span(span: &Span) -> String {
    match span {
        Span::Quoted(words) | Span::Code(words) => {
            without_room_mention(&words.replace(char::is_control, " "))
        }
        Span::Mention(person) => without_room_mention(&person.name),
        Span::Link(place) => room_link(&place.channel),
        Span::MessageLink(place, message) => message_link(&place.channel, message),
        other => other.bare(),
    }
}

fn html_span(span: &Span) -> String {
    let words = escape(&plain_span(span));
    match span {
        Span::BoldOn => "<strong>".to_owned(),
        Span::BoldOff => "</strong>".to_owned(),
        Span::Code(_) => format!("<code>{words}</code>"),
        Span::Block(_) => format!("<pre><code>{words}</code></pre>"),
        Span::Link(_) | Span::MessageLink(..) => format!("<a href=\"{words}\">{words}</a>"),
        Span::Mention(person) => match <&UserId>::try_from(&*person.user) {
            Ok(id) => {
                let link = escape(&id.matrix_to_uri().to_string());
                format!("<a href=\"{link}\">{words}</a>")
            }
            Err(_) => words,
        },
        _ => words.replace('\n', "<br>"),
    }
}

/// Clients that ignore `m.mentions` look for `@room` in the text. A zero-width space hides it.
fn without_room_mention(text: &str) -> String {
    text.replace('@', "@\u{200b}")
}

fn room_link(room: &str) -> String {
    match <&RoomId>::try_from(room) {
        Ok(id) => id.matrix_to_uri().to_string(),
        Err(_) => String::new(),
    }
}

fn message_link(room: &str, message: &str) -> String {
    match (<&RoomId>::try_from(room), EventId::parse(message)) {
        (Ok(id), Ok(event)) => id.matrix_to_event_uri(event).to_string(),
        _ => room_link(room),
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

/// The words of an HTML body with each pill as its Matrix ID, if it has a pill.
pub fn with_pills_as_ids(html: &str) -> Option<String> {
    // The message that a reply quotes is cut off unparsed, so that its tags do not count.
    let own_html = html.rsplit_once("</mx-reply>").map_or(html, |(_, own)| own);
    if !is_safe_to_parse(own_html) {
        return None;
    }
    let mut reader = PillReader::default();
    reader.read(Html::parse(own_html).children());
    let no_break_space = '\u{a0}';
    reader
        .has_pill
        .then(|| reader.text.replace(no_break_space, " "))
}

fn is_safe_to_parse(html: &str) -> bool {
    let is_small = html.len() <= LONGEST_HTML && html.matches('<').count() <= MOST_TAGS;
    // html5ever 0.39 panics on some `meta` tags, which no client sends.
    is_small && !html.to_ascii_lowercase().contains("<meta")
}

#[derive(Default)]
struct PillReader {
    text: String,
    has_pill: bool,
}

impl PillReader {
    fn read(&mut self, nodes: Children) {
        for node in nodes {
            match node.data() {
                NodeData::Text(text) => self.text.push_str(&text.borrow()),
                NodeData::Element(element) => self.read_element(element, node.children()),
                NodeData::Document | NodeData::Other => {}
            }
        }
    }

    fn read_element(&mut self, element: &ElementData, children: Children) {
        if let Some(user) = pill(element) {
            self.text.push_str(user.as_str());
            self.has_pill = true;
            return;
        }
        self.read(children);
        if matches!(&*element.name.local, "br" | "p") {
            self.text.push('\n');
        }
    }
}

/// The user that an element links to.
fn pill(element: &ElementData) -> Option<OwnedUserId> {
    if &*element.name.local != "a" {
        return None;
    }
    let attributes = element.attrs.borrow();
    let href = attributes
        .iter()
        .find(|attribute| &*attribute.name.local == "href")?;
    // ruma 0.16 panics on an empty part in a link's path.
    let path = href.value.trim_start_matches("https://");
    if path.contains("//") {
        return None;
    }
    let target = match MatrixToUri::parse(&href.value) {
        Ok(uri) => uri.id().clone(),
        Err(_) => MatrixUri::parse(&href.value).ok()?.id().clone(),
    };
    match target {
        MatrixId::User(user) => Some(user),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Person;

    const BOB: &str = "<a href='matrix:u/bob:hs'>Bob</a>";

    #[test]
    fn names_stay_text_and_raise_no_room() {
        let name = "<b>@room</b> & \"co\"";
        let text = Text::lines([
            Span::Quoted(name.into()).into(),
            Text::mention(&Person::new("@a:hs", name)),
        ]);
        let escaped = "&lt;b&gt;@\u{200b}room&lt;/b&gt; &amp; &quot;co&quot;";
        assert_eq!(
            html(&text),
            format!("{escaped}<br><a href=\"https://matrix.to/#/@a:hs\">{escaped}</a>")
        );
        assert!(!plain(&text).contains("@room"));
    }

    #[test]
    fn the_words_around_a_pill_keep_their_lines_and_lose_their_markup() {
        let html = format!("<p>!import&nbsp;{BOB}</p><i>[White &#x22;A&amp;B&quot;]</i><br/>e4");
        assert_eq!(
            with_pills_as_ids(&html).unwrap(),
            "!import @bob:hs\n[White \"A&B\"]\ne4"
        );
        let room_link = "<a href='https://matrix.to/#/!hall:hs'>hall</a>";
        assert_eq!(with_pills_as_ids(room_link), None);
    }

    #[test]
    fn html_that_would_upset_the_parser_is_left_for_the_plain_body() {
        let meta = format!("<META http-equiv='content-type' content='charset'>{BOB}");
        let long = format!("{BOB}{}", "x".repeat(LONGEST_HTML));
        for html in [meta, long] {
            assert_eq!(with_pills_as_ids(&html), None);
        }
        for path in [
            "///x", "/@a:hs//", "//", "/", "/?via=hs", "/%2F", "/@a:hs/$",
        ] {
            let link = format!("<a href='https://matrix.to/#{path}'>x</a>");
            assert_eq!(with_pills_as_ids(&link), None, "{path}");
        }
    }

    #[test]
    fn random_html_is_read_without_a_panic() {
        let parts: Vec<&str> =
            "< > </ a b p meta table td svg math select template form frameset script \
             = ' / # ? % & ; : @ $ ! <!-- <![CDATA[ href=' https://matrix.to/#/ matrix: u/ r/ e/ ż"
                .split(' ')
                .chain([" "])
                .collect();
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let rubbish: String = (0..rng.usize(..12))
                .map(|_| parts[rng.usize(..parts.len())])
                .collect();
            with_pills_as_ids(&rubbish);
            for scheme in ["https://matrix.to/#/", "matrix:"] {
                let read = with_pills_as_ids(&format!("{BOB}<a href='{scheme}{rubbish}'>x</a>"));
                assert!(
                    read.is_none_or(|text| text.contains("@bob:hs")),
                    "{rubbish}"
                );
            }
        }
    }

    #[test]
    fn deep_nesting_does_not_overflow_the_stack() {
        // A cell brings a row and a body with it, which makes the deepest tree for its tags.
        let nested = |tables: usize| format!("{}{BOB}", "<table><td>".repeat(tables));
        let deepest = with_pills_as_ids(&nested(MOST_TAGS / 2 - 1));
        assert_eq!(deepest.unwrap(), "@bob:hs");
        assert_eq!(with_pills_as_ids(&nested(5000)), None);
    }
}
