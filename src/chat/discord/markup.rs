//! Text as Discord's Markdown.

use crate::view::{Span, Text};

/// Discord counts characters, but some of its checks count UTF-16 units; this keeps to the stricter.
const LONGEST_CONTENT: usize = 2000;
const ENDING: &str = "…";

pub fn content(text: &Text) -> String {
    let whole: String = text.spans.iter().map(span).collect();
    if length(&whole) <= LONGEST_CONTENT {
        return whole;
    }
    let mut kept = String::new();
    for line in lines(text) {
        let written: String = line.iter().map(span).collect();
        let room = LONGEST_CONTENT - length(ENDING) - length(&kept);
        if length(&written) > room {
            // Whole lines where that can be, but one that no message would hold is shown as far as it goes.
            if length(&written) > LONGEST_CONTENT - length(ENDING) {
                kept.push_str(&beginning(&line, room));
            }
            break;
        }
        kept.push_str(&written);
    }
    kept + ENDING
}

fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Each with its line break.
fn lines(text: &Text) -> Vec<Vec<Span>> {
    let pieces = |span: &Span| match span {
        Span::Plain(words) => words
            .split_inclusive('\n')
            .map(|piece| Span::Plain(piece.to_owned()))
            .collect(),
        other => vec![other.clone()],
    };
    let pieces: Vec<Span> = text.spans.iter().flat_map(pieces).collect();
    let ends_line = |span: &Span| matches!(span, Span::Plain(words) if words.ends_with('\n'));
    pieces
        .split_inclusive(ends_line)
        .map(<[Span]>::to_vec)
        .collect()
}

/// As much of a line as fits, with no markup left open.
fn beginning(line: &[Span], room: usize) -> String {
    let mut kept = String::new();
    for part in line
        .iter()
        .filter(|part| !matches!(part, Span::BoldOn | Span::BoldOff))
    {
        let (written, room) = (span(part), room - length(&kept));
        if length(&written) <= room {
            kept.push_str(&written);
            continue;
        }
        let (words, rebuild): (_, fn(String) -> Span) = match part {
            Span::Plain(words) => (words, Span::Plain),
            Span::Quoted(words) => (words, Span::Quoted),
            Span::Code(words) => (words, Span::Code),
            _ => break,
        };
        let cut_at = |end: usize| span(&rebuild(words[..end].to_owned()));
        let ends: Vec<usize> = words.char_indices().map(|(end, _)| end).skip(1).collect();
        let fitting = &ends[..ends.partition_point(|&end| length(&cut_at(end)) <= room)];
        kept.extend(fitting.last().copied().map(cut_at));
        break;
    }
    kept
}

fn span(span: &Span) -> String {
    match span {
        Span::Plain(words) => words.clone(),
        Span::Quoted(words) => escape(words),
        Span::Code(code) => {
            format!(
                "`{}`",
                code.replace('`', "'")
                    .replace(char::is_control, " ")
                    .replace('@', "@\u{200b}")
            )
        }
        Span::Block(lines) => format!("```\n{lines}\n```"),
        Span::BoldOn | Span::BoldOff => "**".to_owned(),
        Span::Mention(person) if person.user.parse::<u64>().is_ok() => {
            format!("<@{}>", person.user)
        }
        Span::Mention(person) => escape(&person.name),
        Span::Time(at, _) => format!("<t:{0}:f> (<t:{0}:R>)", at.as_second()),
        Span::Link(place) => format!("<#{}>", place.innermost()),
    }
}

fn escape(words: &str) -> String {
    let mut escaped = String::new();
    for letter in words.chars() {
        if "\\*_~|`<>#-[]:.".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(if letter.is_control() { ' ' } else { letter });
        // A backslash does not stop `@everyone` from looking like a mention.
        if letter == '@' {
            escaped.push('\u{200b}');
        }
    }
    escaped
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
        assert_eq!(span(&Span::Code("a`b".into())), "`a'b`");
    }

    #[test]
    fn a_line_that_no_message_holds_is_cut_with_its_markup_closed() {
        let cut = content(&Text::lines([
            Text::plain("Moves:"),
            Text::code("a1-b2 ".repeat(400)),
        ]));
        assert!(
            cut.starts_with("Moves:\n`a1-b2 ") && cut.ends_with("`…") && length(&cut) == 2000,
            "{cut}"
        );
        assert_eq!(
            content(&Span::Quoted("*".repeat(1500)).into()),
            "\\*".repeat(999) + "…"
        );
    }

    #[test]
    fn a_long_text_is_cut_between_lines() {
        let cut = content(&Text::lines(vec![Text::code("🦊".repeat(300)); 9]));
        assert_eq!((cut.lines().count(), cut.matches('`').count()), (4, 6));
    }
}
