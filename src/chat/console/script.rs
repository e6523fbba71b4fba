//! What one line of console input means.

use crate::model::Person;

#[derive(Debug, PartialEq)]
pub enum Line<'a> {
    Blank,
    Quit,
    /// `#games` or `#club/games`.
    Enter {
        community: Option<&'a str>,
        channel: &'a str,
    },
    Wait(&'a str),
    Say {
        speaker: Option<Person>,
        words: &'a str,
    },
}

/// On the console a name is the whole identity, in any case.
pub fn person(name: &str) -> Person {
    let shown = Person::new("?", name.trim().strip_prefix('@').unwrap_or(name));
    Person {
        user: shown.name.to_lowercase(),
        ..shown
    }
}

pub fn read(line: &str) -> Line<'_> {
    let line = line.trim_matches(|c: char| {
        c.is_whitespace() || ['\u{feff}', '\u{200b}', '\u{1a}'].contains(&c)
    });
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if let Some((speaker, words)) = split_speaker(line) {
        return Line::Say {
            speaker: Some(person(speaker)),
            words,
        };
    }
    if let Some(place) = line.strip_prefix('#') {
        return match place.split_once('/') {
            Some((community, channel)) => Line::Enter {
                community: Some(community.trim()),
                channel: channel.trim(),
            },
            None => Line::Enter {
                community: None,
                channel: place.trim(),
            },
        };
    }
    match first.trim_start_matches('/').to_lowercase().as_str() {
        "" if line.is_empty() => Line::Blank,
        "quit" | "exit" if rest.is_empty() => Line::Quit,
        "wait" => Line::Wait(rest),
        _ => Line::Say {
            speaker: None,
            words: line,
        },
    }
}

/// A name may hold colons and a move may too, so a command after the colon is looked for first.
fn split_speaker(line: &str) -> Option<(&str, &str)> {
    let colons = || {
        line.match_indices([':', '：'])
            .map(|(at, colon)| (&line[..at], &line[at + colon.len()..]))
    };
    let before_command = colons().find(|(_, rest)| rest.trim_start().starts_with(['/', '!']));
    let before_words = || {
        colons()
            .find(|(_, rest)| rest.starts_with(char::is_whitespace))
            .filter(|_| !line.starts_with('#'))
    };
    let (speaker, words) = before_command.or_else(before_words)?;
    (!speaker.trim().is_empty() && !speaker.starts_with(['/', '!']))
        .then_some((speaker, words.trim()))
}
