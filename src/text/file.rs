//! Whole files as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::spelling::fold;

pub struct Decoded {
    /// Every line ends in `\n`.
    pub text: String,
    /// Some bytes were not valid, and U+FFFD stands in their place.
    pub is_lossy: bool,
}

/// Decodes UTF-8, unless a byte order mark names another encoding.
pub fn decode(bytes: &[u8]) -> Decoded {
    decode_as(bytes, UTF_8)
}

/// Decodes an encoding, unless a byte order mark names another.
pub fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> Decoded {
    let (text, _, is_lossy) = encoding.decode(bytes);
    // Each replacement copies the text, which can be megabytes.
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    Decoded { text, is_lossy }
}

/// Labels are written with a dash, an underscore or neither, and people type any of them.
pub fn encoding_called(typed: &str) -> Option<&'static Encoding> {
    // Browsers know these code pages only by other names.
    let typed = match &*fold(typed) {
        "cp932" => "shift_jis",
        "cp936" => "gbk",
        "cp949" => "euc-kr",
        "cp950" => "big5",
        _ => typed,
    };
    let parts: Vec<&str> = typed.split([' ', '-', '_']).collect();
    ["-", "_", ""]
        .into_iter()
        .find_map(|joiner| Encoding::for_label_no_replacement(parts.join(joiner).as_bytes()))
}

/// Stops one byte past `limit`, which is enough to tell that the file is too large.
pub fn read_limited(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(limit as u64 + 1);
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_chooses_the_encoding() {
        assert_eq!(decode(b"\xfe\xff\x01\x7c\0\r\0\n").text, "ż\n");
    }

    #[test]
    fn without_a_mark_nothing_but_utf_8_is_tried() {
        let latin_1 = decode(b"Ren\xe9");
        assert_eq!(latin_1.text, "Ren\u{fffd}");
        assert!(latin_1.is_lossy);
        assert_eq!(decode(b"a\0b\0").text, "a\0b\0");
    }

    #[test]
    fn every_kind_of_line_end_ends_one_line() {
        assert_eq!(decode(b"a\nb\r\nc\r\rd").text, "a\nb\nc\n\nd");
    }
}
