//! Reading text as editors and shells really save it.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Decodes UTF-8, UTF-16 or else Windows' Western code page, and makes every line end `\n`.
pub fn decode(bytes: &[u8]) -> String {
    // A byte order mark overrides this guess.
    let encoding = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    encoding
        .decode(bytes)
        .0
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// Reads at most one byte more than `limit`, which tells that the file is larger.
pub fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub enum Line {
    Text(String),
    TooLong,
}

/// The lines of a stream, in UTF-8 or as its byte order mark says. A line over `limit` bytes is skipped without being held.
pub fn lines(source: impl Read, limit: usize) -> impl Iterator<Item = io::Result<Line>> {
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(UTF_8))
        .bom_override(true)
        .build(source);
    let mut bytes = BufReader::new(decoded);
    let mut after_return = false;
    std::iter::from_fn(move || next_line(&mut bytes, limit, &mut after_return).transpose())
}

fn next_line(
    source: &mut impl BufRead,
    limit: usize,
    after_return: &mut bool,
) -> io::Result<Option<Line>> {
    let mut line = Vec::new();
    loop {
        let buffer = source.fill_buf()?;
        if buffer.is_empty() && line.is_empty() {
            return Ok(None);
        }
        if std::mem::take(after_return) && buffer.first() == Some(&b'\n') {
            source.consume(1);
            continue;
        }
        let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let length = end.unwrap_or(buffer.len());
        line.extend(buffer[..length].iter().take(limit + 1 - line.len()));
        *after_return = buffer.get(length) == Some(&b'\r');
        source.consume(length + usize::from(end.is_some()));
        if end.is_some() || length == 0 {
            let text = String::from_utf8_lossy(&line).into_owned();
            return Ok(Some(if line.len() > limit {
                Line::TooLong
            } else {
                Line::Text(text)
            }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<String> {
        let text = |line| match line {
            Ok(Line::Text(text)) => text,
            _ => "(too long)".to_owned(),
        };
        lines(bytes, 8).map(text).collect()
    }

    #[test]
    fn every_kind_of_line_end_ends_one_line() {
        assert_eq!(read(b"a\nb\r\nc\r\rd"), ["a", "b", "c", "", "d"]);
    }

    #[test]
    fn byte_order_marks_choose_the_encoding() {
        assert_eq!(read(b"\xef\xbb\xbfa\n"), ["a"]);
        assert_eq!(read(b"\xff\xfe\x7c\x01\r\0\n\0b\0"), ["ż", "b"]);
        assert_eq!(decode(b"\xfe\xff\x01\x7c\0\r\0\n"), "ż\n");
    }

    #[test]
    fn a_long_line_is_skipped_and_the_next_is_read() {
        assert_eq!(
            read(b"12345678\n123456789\nb\n"),
            ["12345678", "(too long)", "b"]
        );
    }
}
