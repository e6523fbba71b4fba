//! Streams as lines of a limited length.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

pub enum InputLine {
    /// Without its LF or CRLF.
    Text(String),
    TooLong,
}

/// Reads UTF-8, unless a byte order mark names another encoding.
///
/// A line of more than `limit` bytes is skipped without being held in memory.
pub fn read_lines(source: impl Read, limit: usize) -> impl Iterator<Item = io::Result<InputLine>> {
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(UTF_8))
        .bom_override(true)
        .build(source);
    let mut reader = BufReader::new(decoded);
    std::iter::from_fn(move || read_line(&mut reader, limit).transpose())
}

fn read_line(reader: &mut impl BufRead, limit: usize) -> io::Result<Option<InputLine>> {
    let room = limit + "\r\n".len();
    let mut bytes = Vec::new();
    reader.take(room as u64).read_until(b'\n', &mut bytes)?;
    if bytes.len() == room && !bytes.ends_with(b"\n") {
        reader.skip_until(b'\n')?;
        return Ok(Some(InputLine::TooLong));
    }
    Ok(match bytes.lines().next().transpose()? {
        Some(line) if line.len() > limit => Some(InputLine::TooLong),
        line => line.map(InputLine::Text),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<String> {
        let text = |line: io::Result<InputLine>| match line.unwrap() {
            InputLine::Text(text) => text,
            InputLine::TooLong => "(too long)".to_owned(),
        };
        read_lines(bytes, 8).map(text).collect()
    }

    #[test]
    fn lines_end_in_lf_or_crlf() {
        assert_eq!(read(b"a\nb\r\n\nc\rd"), ["a", "b", "", "c\rd"]);
    }

    #[test]
    fn byte_order_marks_choose_the_encoding() {
        assert_eq!(read(b"\xef\xbb\xbfa\n"), ["a"]);
        assert_eq!(read(b"\xff\xfe\x7c\x01\r\0\n\0b\0"), ["ż", "b"]);
    }

    #[test]
    fn a_long_line_is_skipped_and_the_next_is_read() {
        assert_eq!(
            read(b"12345678\n123456789\nb\n"),
            ["12345678", "(too long)", "b"]
        );
    }

    #[test]
    fn a_line_end_does_not_count_towards_the_limit() {
        assert_eq!(
            read(b"12345678\r\n123456789\r\nb"),
            ["12345678", "(too long)", "b"]
        );
    }

    #[test]
    fn the_limit_may_fall_inside_a_character() {
        assert_eq!(read("123456789żż\nb".as_bytes()), ["(too long)", "b"]);
    }
}
