//! Text as Discord's Markdown.

use crate::view::{Span, Text};

/// Discord counts characters, but some of its checks count UTF-16 units; this keeps to the
/// stricter.
const LONGEST_CONTENT: usize = 2000;
const ELLIPSIS: &str = "…";
const MARKDOWN_SIGNS: &str = "\\*_~|`<>#-[]:.";
/// An `@` and a space of no width. A backslash does not stop `@everyone` from looking like a
/// mention.
const HARMLESS_AT: &str = "@\u{200b}";

/// A message's content, cut to fit if it must be.
pub fn content(text: &Text) -> String {
    let whole: String = text.spans.iter().map(markdown).collect();
    if length(&whole) <= LONGEST_CONTENT {
        return whole;
    }
    let longest = LONGEST_CONTENT - length(ELLIPSIS);
    let mut kept = String::new();
    for line in lines(text) {
        let written: String = line.iter().map(markdown).collect();
        let room = longest - length(&kept);
        if length(&written) <= room {
            kept.push_str(&written);
            continue;
        }
        // Lines are kept whole, but one that no message would hold is shown as far as it goes.
        if length(&written) > longest {
            kept.push_str(&start_of_line(&line, room));
        }
        break;
    }
    kept + ELLIPSIS
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The text's lines, each with its line break.
fn lines(text: &Text) -> Vec<Vec<Span>> {
    let mut lines = Vec::new();
    let mut line = Vec::new();
    for span in &text.spans {
        let Span::Plain(words) = span else {
            line.push(span.clone());
            continue;
        };
        for piece in words.split_inclusive('\n') {
            line.push(Span::Plain(piece.to_owned()));
            if piece.ends_with('\n') {
                lines.push(std::mem::take(&mut line));
            }
        }
    }
    lines.push(line);
    lines
}

/// As much of a line as fits, with no markup left open.
fn start_of_line(line: &[Span], room: usize) -> String {
    let mut kept = String::new();
    for span in line {
        // Bold could be cut between its two ends.
        if matches!(span, Span::BoldOn | Span::BoldOff) {
            continue;
        }
        let written = markdown(span);
        let room = room - length(&kept);
        if length(&written) > room {
            kept.extend(start_of_span(span, room));
            break;
        }
        kept.push_str(&written);
    }
    kept
}

/// As much of a span as fits, if it is of a kind that can be cut.
fn start_of_span(span: &Span, room: usize) -> Option<String> {
    let (words, same_kind): (_, fn(String) -> Span) = match span {
        Span::Plain(words) => (words, Span::Plain),
        Span::Quoted(words) => (words, Span::Quoted),
        Span::Code(words) => (words, Span::Code),
        _ => return None,
    };
    let cut_at = |end: usize| markdown(&same_kind(words[..end].to_owned()));
    let ends: Vec<usize> = words.char_indices().map(|(end, _)| end).skip(1).collect();
    let fitting = ends.partition_point(|&end| length(&cut_at(end)) <= room);
    ends[..fitting].last().map(|&end| cut_at(end))
}

fn markdown(span: &Span) -> String {
    match span {
        Span::Plain(words) => words.clone(),
        Span::Quoted(words) => escape(words),
        Span::Code(code) => format!("`{}`", escape_code(code)),
        Span::Block(lines) => format!("```\n{lines}\n```"),
        Span::BoldOn | Span::BoldOff => "**".to_owned(),
        Span::Mention(person) if is_discord_id(&person.user) => format!("<@{}>", person.user),
        Span::Mention(person) => escape(&person.name),
        Span::Time(at, _) => format!("<t:{0}:f> (<t:{0}:R>)", at.as_second()),
        Span::Link(place) | Span::MessageLink(place, _) => format!("<#{}>", place.innermost()),
    }
}

fn is_discord_id(user: &str) -> bool {
    user.parse::<u64>().is_ok()
}

fn escape(words: &str) -> String {
    let mut escaped = String::new();
    for letter in words.chars() {
        match letter {
            '@' => escaped.push_str(HARMLESS_AT),
            _ if letter.is_control() => escaped.push(' '),
            _ if MARKDOWN_SIGNS.contains(letter) => escaped.extend(['\\', letter]),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// Inside code a backslash escapes nothing, so what could end the code is replaced.
fn escape_code(code: &str) -> String {
    code.replace('`', "'")
        .replace(char::is_control, " ")
        .replace('@', HARMLESS_AT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        assert_eq!(
            escape("**x** <@1> @everyone"),
            "\\*\\*x\\*\\* \\<@\u{200b}1\\> @\u{200b}everyone"
        );
        assert_eq!(escape("Иван 北京 🦊"), "Иван 北京 🦊");
        assert_eq!(markdown(&Span::Code("a`b".into())), "`a'b`");
    }

    #[test]
    fn a_line_that_no_message_holds_is_cut_with_its_markup_closed() {
        let cut = content(&Text::lines([
            Text::plain("Moves:"),
            Text::code("a1-b2 ".repeat(400)),
        ]));
        assert!(cut.starts_with("Moves:\n`a1-b2 "), "{cut}");
        assert!(cut.ends_with("`…"), "{cut}");
        assert_eq!(length(&cut), 2000);
        assert_eq!(
            content(&Span::Quoted("*".repeat(1500)).into()),
            "\\*".repeat(999) + "…"
        );
    }

    #[test]
    fn a_long_text_is_cut_between_lines() {
        let cut = content(&Text::lines(vec![Text::code("🦊".repeat(300)); 9]));
        assert_eq!(cut.lines().count(), 4);
        assert_eq!(cut.matches('`').count(), 6);
    }
}
