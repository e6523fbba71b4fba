//! What all lists of several pages share.

use crate::command::Tap;
use crate::view::{Button, Phrase, Style, Text, Words};

/// Such as “page 2 of 5”, or nothing if there is only one.
pub fn position(words: Words, page: u32, pages: u32) -> Text {
    if pages <= 1 {
        return Text::default();
    }
    words.text(Phrase::PageOf { page, pages })
}

/// To the pages on either side.
pub fn buttons(words: Words, page: u32, pages: u32, turn_to: impl Fn(u32) -> Tap) -> Vec<Button> {
    let mut buttons = Vec::new();
    if page > 1 {
        buttons.push(words.button(Phrase::ButtonPrevious, turn_to(page - 1), Style::Plain));
    }
    if page < pages {
        buttons.push(words.button(Phrase::ButtonNext, turn_to(page + 1), Style::Plain));
    }
    buttons
}

/// Where there are no buttons, the command that shows the next page.
pub fn how_to_turn(words: Words, command: &str, page: u32, pages: u32) -> Text {
    if words.platform.has_buttons() || page >= pages {
        return Text::default();
    }
    let page = page + 1;
    words.text(Phrase::NextPage { command, page })
}
