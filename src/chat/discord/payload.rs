//! A message in the shapes that Discord takes.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, UserId,
};

use super::markup;
use crate::service::Composed;
use crate::text::spelling::clip;
use crate::view::{self, Button, Message, Phrase, Style, Words};

// Discord's limits.
const MOST_ROWS: usize = 5;
const BUTTONS_PER_ROW: usize = 5;
const OPTIONS_PER_MENU: usize = 25;
const LONGEST_BUTTON_LABEL: usize = 80;
const LONGEST_MENU_LABEL: usize = 100;
const LONGEST_PLACEHOLDER: usize = 150;
const LONGEST_ALT_TEXT: usize = 1024;

/// One row is kept for the message's own buttons.
const OPTION_ROWS: usize = MOST_ROWS - 1;

/// What a channel's message and an interaction's response both hold.
pub struct Payload {
    pub content: String,
    mentions: CreateAllowedMentions,
    components: Vec<CreateActionRow>,
    pub file: Option<CreateAttachment>,
}

impl Payload {
    /// The message with its attachment, which this takes, unless that has more bytes than
    /// `largest_file`.
    pub fn of(composed: &mut Composed, largest_file: usize, words: Words) -> Payload {
        let message = &composed.message;
        match composed.attachment.take() {
            Some(file) if file.bytes.len() > largest_file => Payload::without_file(message, words),
            attachment => Payload::new(message, attachment, words),
        }
    }

    /// The message with words in place of its attachment.
    pub fn without_file(message: &Message, words: Words) -> Payload {
        Payload::new(&message.without_attachment(words), None, words)
    }

    pub fn new(message: &Message, attachment: Option<view::Attachment>, words: Words) -> Payload {
        let pinged = message
            .pings
            .iter()
            .filter_map(|person| person.user.parse::<UserId>().ok());
        Payload {
            content: markup::content(&message.text),
            mentions: CreateAllowedMentions::new().users(pinged),
            components: rows(message, words),
            file: attachment.map(file),
        }
    }

    pub fn as_message(&self) -> CreateMessage {
        CreateMessage::new()
            .content(&self.content)
            .allowed_mentions(self.mentions.clone())
            .components(self.components.clone())
            .files(self.file_metadata())
    }

    pub fn as_response(&self) -> CreateInteractionResponseMessage {
        CreateInteractionResponseMessage::new()
            .content(&self.content)
            .allowed_mentions(self.mentions.clone())
            .components(self.components.clone())
            .files(self.file_metadata())
    }

    /// The file without its bytes, which go beside the JSON and not in it.
    fn file_metadata(&self) -> Option<CreateAttachment> {
        let file = self.file.as_ref()?;
        let mut metadata = CreateAttachment::bytes([], &file.filename);
        metadata.description.clone_from(&file.description);
        Some(metadata)
    }
}

fn file(attachment: view::Attachment) -> CreateAttachment {
    let mut file = CreateAttachment::bytes(attachment.bytes, attachment.name);
    file.description = attachment.alt.map(|alt| clip(&alt, LONGEST_ALT_TEXT));
    file
}

fn button_rows(buttons: &[Button]) -> impl Iterator<Item = CreateActionRow> {
    let row = |buttons: &[Button]| CreateActionRow::Buttons(buttons.iter().map(button).collect());
    buttons.chunks(BUTTONS_PER_ROW).map(row)
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(button.tap.to_string())
        .label(clip(&button.label, LONGEST_BUTTON_LABEL))
        .style(style)
}

/// The options are buttons while they fit, since a menu takes one tap more.
fn rows(message: &Message, words: Words) -> Vec<CreateActionRow> {
    let Message {
        options, buttons, ..
    } = message;
    if options.len() <= BUTTONS_PER_ROW * OPTION_ROWS {
        return button_rows(options).chain(button_rows(buttons)).collect();
    }
    if options.len() + buttons.len() <= BUTTONS_PER_ROW * MOST_ROWS {
        return button_rows(&[&options[..], buttons].concat()).collect();
    }
    let mut rows = menu_rows(options, words);
    rows.extend(button_rows(buttons));
    rows
}

/// As few menus as hold the options, evenly filled.
fn menu_rows(options: &[Button], words: Words) -> Vec<CreateActionRow> {
    let menus = options.len().div_ceil(OPTIONS_PER_MENU);
    let per_menu = options.len().div_ceil(menus);
    options
        .chunks(per_menu)
        .take(OPTION_ROWS)
        .enumerate()
        .map(|(index, part)| CreateActionRow::SelectMenu(menu(index, part, words)))
        .collect()
}

/// A menu whose values are button ids. Its own id only has to differ from the other menus'.
fn menu(index: usize, part: &[Button], words: Words) -> CreateSelectMenu {
    let choice = |option: &Button| {
        let label = clip(&option.label, LONGEST_MENU_LABEL);
        CreateSelectMenuOption::new(label, option.tap.to_string())
    };
    let kind = CreateSelectMenuKind::String {
        options: part.iter().map(choice).collect(),
    };
    let range = words.text(Phrase::PickRange {
        first: &part[0].label,
        last: &part[part.len() - 1].label,
    });
    CreateSelectMenu::new(format!("menu/{index}"), kind)
        .placeholder(clip(&range.bare(), LONGEST_PLACEHOLDER))
}
