//! PlayStrategy shows English draughts with the first player at the bottom, and calls that side
//! White. Its coordinates and positions are turned round here.

use super::tags::Tags;
use crate::text::spelling::fold;

/// Its own number for the game, which PDN does not have.
const GAME_TYPE: &str = "32";
const SQUARES: u8 = 32;

pub fn is_english_draughts(tags: &Tags) -> bool {
    match tags.game_type() {
        Some(number) => number == GAME_TYPE,
        None => tags
            .variant()
            .is_some_and(|name| fold(&name) == "americanenglish"),
    }
}

/// Text with each square's coordinates as the other side sees them. Numbers are left alone.
pub fn turn_coordinates(text: &str) -> String {
    let mut turned = text.as_bytes().to_vec();
    for (index, pair) in text.as_bytes().windows(2).enumerate() {
        if let [file @ b'a'..=b'h', rank @ b'1'..=b'8'] = *pair {
            turned[index] = b'h' - (file - b'a');
            turned[index + 1] = b'8' - (rank - b'1');
        }
    }
    String::from_utf8_lossy(&turned).into_owned()
}

/// A position with its colours swapped and its board turned.
pub fn turn_position(text: &str) -> String {
    let mut turned = String::new();
    for part in turn_coordinates(text).split_inclusive([':', ',', 'W', 'B', 'K']) {
        let square = part.trim_end_matches([':', ',']);
        let separator = &part[square.len()..];
        match square.parse::<u8>() {
            Ok(number @ 1..=SQUARES) => {
                let opposite = SQUARES + 1 - number;
                turned.push_str(&format!("{opposite}{separator}"));
            }
            _ if part == "W" => turned.push('B'),
            _ if part == "B" => turned.push('W'),
            _ => turned.push_str(part),
        }
    }
    turned
}
