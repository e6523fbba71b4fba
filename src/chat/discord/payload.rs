//! A message in the shapes that Discord takes.

use serde_json::json;
use serenity::all::*;

use super::markup;
use crate::text::spelling::clip;
use crate::view::{self, Button, Message, Style, Words};

const ROW: usize = 5;
const MENU: usize = 25;
/// One of the five rows is kept for the message's own buttons.
const OPTION_ROWS: usize = 4;

pub struct Payload {
    pub content: String,
    pub mentions: CreateAllowedMentions,
    pub components: Vec<CreateActionRow>,
    pub file: Option<CreateAttachment>,
}

impl Payload {
    /// Leaves out an attachment of more than so many bytes, and says so.
    pub fn within(
        largest_file: usize,
        message: &Message,
        attachment: Option<view::Attachment>,
        words: Words,
    ) -> Payload {
        match attachment {
            Some(file) if file.bytes.len() > largest_file => {
                Payload::new(&message.without_attachment(words), None, words)
            }
            attachment => Payload::new(message, attachment, words),
        }
    }

    pub fn new(message: &Message, attachment: Option<view::Attachment>, words: Words) -> Payload {
        let pinged = message
            .pings
            .iter()
            .filter_map(|person| person.user.parse::<UserId>().ok());
        let mut components = option_rows(&message.options, words);
        components.extend(button_rows(&message.buttons));
        let file = attachment.map(|attachment| {
            let mut file = CreateAttachment::bytes(attachment.bytes, attachment.name);
            file.description = attachment.alt.map(|alt| clip(&alt, 1024));
            file
        });
        let mentions = CreateAllowedMentions::new().users(pinged);
        Payload {
            content: markup::content(&message.text),
            mentions,
            components,
            file,
        }
    }

    pub fn as_message(&self) -> CreateMessage {
        CreateMessage::new()
            .content(&self.content)
            .allowed_mentions(self.mentions.clone())
            .components(self.components.clone())
            .files(self.file_label())
    }

    pub fn as_response(&self) -> CreateInteractionResponseMessage {
        CreateInteractionResponseMessage::new()
            .content(&self.content)
            .allowed_mentions(self.mentions.clone())
            .components(self.components.clone())
            .files(self.file_label())
    }

    /// The file without its bytes, which go beside the JSON and not in it.
    fn file_label(&self) -> Option<CreateAttachment> {
        let file = self.file.as_ref()?;
        let mut label = CreateAttachment::bytes([], &file.filename);
        label.description.clone_from(&file.description);
        Some(label)
    }
}

fn button_rows(buttons: &[Button]) -> impl Iterator<Item = CreateActionRow> {
    let button = |button: &Button| {
        let style = match button.style {
            Style::Main => ButtonStyle::Primary,
            Style::Plain => ButtonStyle::Secondary,
            Style::Danger => ButtonStyle::Danger,
        };
        CreateButton::new(button.tap.to_string())
            .label(clip(&button.label, 80))
            .style(style)
    };
    buttons
        .chunks(ROW)
        .map(move |row| CreateActionRow::Buttons(row.iter().map(button).collect()))
}

/// Buttons while they fit, as they take one tap; then as many menus as it takes.
fn option_rows(options: &[Button], words: Words) -> Vec<CreateActionRow> {
    if options.len() <= ROW * OPTION_ROWS {
        return button_rows(options).collect();
    }
    let menu = |(index, part): (usize, &[Button])| {
        let choice = |option: &Button| {
            CreateSelectMenuOption::new(clip(&option.label, 100), option.tap.to_string())
        };
        let range = words.say(
            "pick-range",
            json!({"first": part[0].label, "last": part[part.len() - 1].label}),
        );
        let kind = CreateSelectMenuKind::String {
            options: part.iter().map(choice).collect(),
        };
        CreateActionRow::SelectMenu(
            CreateSelectMenu::new(format!("menu/{index}"), kind)
                .placeholder(clip(&range.bare(), 150)),
        )
    };
    let evenly = options.len().div_ceil(options.len().div_ceil(MENU));
    options
        .chunks(evenly)
        .enumerate()
        .take(OPTION_ROWS)
        .map(menu)
        .collect()
}
