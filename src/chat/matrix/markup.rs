//! Text as Matrix's plain and HTML bodies, and the pills in HTML that people send.

use matrix_sdk::ruma::matrix_uri::MatrixId;
use matrix_sdk::ruma::{MatrixToUri, MatrixUri, OwnedUserId, RoomId, UserId};

use crate::view::{Span, Text};

/// Clients that ignore `m.mentions` look for this word in the text.
fn without_room_mention(text: &str) -> String {
    text.replace('@', "@\u{200b}")
}

pub fn plain(text: &Text) -> String {
    let span = |span: &Span| match span {
        Span::Quoted(words) | Span::Code(words) => {
            without_room_mention(&words.replace(char::is_control, " "))
        }
        Span::Mention(person) => without_room_mention(&person.name),
        Span::Link(place) => room_link(&place.channel),
        other => other.bare(),
    };
    text.spans.iter().map(span).collect()
}

pub fn html(text: &Text) -> String {
    let span = |span: &Span| {
        let words = escape(&plain(&span.clone().into()));
        match span {
            Span::BoldOn => "<strong>".to_owned(),
            Span::BoldOff => "</strong>".to_owned(),
            Span::Code(_) => format!("<code>{words}</code>"),
            Span::Block(_) => format!("<pre><code>{words}</code></pre>"),
            Span::Link(_) => format!("<a href=\"{words}\">{words}</a>"),
            Span::Mention(person) => match <&UserId>::try_from(&*person.user) {
                Ok(id) => format!(
                    "<a href=\"{}\">{words}</a>",
                    escape(&id.matrix_to_uri().to_string())
                ),
                Err(_) => words,
            },
            _ => words.replace('\n', "<br>"),
        }
    };
    text.spans.iter().map(span).collect()
}

fn room_link(room: &str) -> String {
    <&RoomId>::try_from(room)
        .map(|id| id.matrix_to_uri().to_string())
        .unwrap_or_default()
}

const ENTITIES: [(&str, &str); 5] = [
    ("&", "&amp;"),
    ("<", "&lt;"),
    (">", "&gt;"),
    ("\"", "&quot;"),
    ("'", "&#39;"),
];

fn escape(text: &str) -> String {
    ENTITIES
        .iter()
        .fold(text.to_owned(), |text, (letter, entity)| {
            text.replace(letter, entity)
        })
}

fn unescape(html: &str) -> String {
    ENTITIES
        .iter()
        .rev()
        .fold(html.replace("&nbsp;", " "), |text, (letter, entity)| {
            text.replace(entity, letter)
        })
}

/// The words of an HTML body with each pill as its Matrix ID, if it has a pill.
pub fn with_pills_as_ids(html: &str) -> Option<String> {
    let mut rest = html.rsplit_once("</mx-reply>").map_or(html, |(_, own)| own);
    let (mut text, mut has_pill) = (String::new(), false);
    while let Some((words, (tag, after))) = rest
        .split_once('<')
        .and_then(|(words, tail)| Some((words, tail.split_once('>')?)))
    {
        text.push_str(&unescape(words));
        rest = after;
        if let Some(user) = pill(tag) {
            text += user.as_str();
            has_pill = true;
            rest = after.split_once("</a>").map_or("", |(_, after)| after);
        } else if tag.starts_with("br") || tag == "/p" {
            text.push('\n');
        }
    }
    has_pill.then(|| text + unescape(rest).as_str())
}

fn pill(tag: &str) -> Option<OwnedUserId> {
    let link = unescape(
        tag.strip_prefix("a ")?
            .split_once("href=")?
            .1
            .split(['"', '\''])
            .nth(1)?,
    );
    let id = MatrixToUri::parse(&link)
        .map(|uri| uri.id().clone())
        .or(MatrixUri::parse(&link).map(|uri| uri.id().clone()));
    if let Ok(MatrixId::User(user)) = id {
        Some(user)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Person;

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
}
