//! The TOML parser's errors, in plain words.

/// In bytes. Anything longer before a `=` may be a pasted secret rather than a key.
const LONGEST_KEY: usize = 32;
const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];
/// The parser's phrases, each with what is said in its place.
const JARGON: [(&str, &str); 6] = [
    ("unknown field", "unknown key"),
    ("a nonzero usize", "a whole number above 0"),
    ("a nonzero u32", "a whole number above 0"),
    ("expected usize", "expected a whole number"),
    ("expected u16", "expected a whole number up to 65535"),
    ("expected a sequence", "expected a list in [brackets]"),
];

/// Names the line and the key, and quotes no value, since that could be a secret.
pub fn describe(text: &str, error: &toml::de::Error) -> String {
    let offset = error.span().map_or(0, |span| span.start);
    let bytes_before = text.bytes().take(offset);
    let lines_before = bytes_before.filter(|&byte| byte == b'\n').count();
    let line = text.lines().nth(lines_before).unwrap_or_default().trim();

    let number = lines_before + 1;
    let advice = advice(line, error);
    match key_of(line) {
        Some(key) => {
            let key = key.escape_debug();
            format!("has a mistake on line {number} (`{key}`): {advice}")
        }
        None => format!("has a mistake on line {number}: {advice}"),
    }
}

/// The key that a line sets, or the section that it opens.
fn key_of(line: &str) -> Option<&str> {
    let key = match line.split_once('=') {
        Some((key, _)) => key.trim(),
        None if line.starts_with('[') => line,
        None => return None,
    };
    (key.len() <= LONGEST_KEY).then_some(key)
}

fn advice(line: &str, error: &toml::de::Error) -> String {
    if line.contains(CURLY_QUOTES) {
        return "use straight quotes (\") in place of curly ones".to_owned();
    }
    let mut message = error.message().replace('\n', "; ");
    // A message about an invalid value begins by quoting it.
    if message.starts_with("invalid")
        && let Some((_, expected)) = message.split_once(", expected ")
    {
        message = format!("expected {expected}");
    }
    for (jargon, plain) in JARGON {
        message = message.replace(jargon, plain);
    }
    message
}
