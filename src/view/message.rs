//! A message, as every adapter gets it.

use super::locale::{Phrase, Words};
use super::text::{Span, Text};
use crate::command::Tap;
use crate::draw::{Drawing, Image, Scene};
use crate::model::{Choice, Person};

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: Text,
    /// Nobody else may be notified.
    pub pings: Vec<Person>,
    pub picture: Option<Picture>,
    /// Never beside a picture: a message has one attachment.
    pub file: Option<Attachment>,
    /// What there is to choose from, such as pieces or games. There can be more than a menu holds.
    pub options: Vec<Button>,
    /// At most five.
    pub buttons: Vec<Button>,
}

/// What to draw. A `Picture<Scene>` is a board that can still be marked up.
#[derive(Clone, Debug)]
pub struct Picture<D = Drawing> {
    pub drawing: D,
    /// The file's name, without its extension.
    pub name: String,
    pub alt: String,
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
    pub alt: Option<String>,
    /// Width and height, for a picture.
    pub size: Option<(u32, u32)>,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub tap: Tap,
    pub style: Style,
    /// What a reply may say in place of a tap. The first is the one to show.
    pub marks: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Main,
    Plain,
    Danger,
}

impl From<Text> for Message {
    fn from(text: Text) -> Message {
        Message {
            text,
            ..Message::default()
        }
    }
}

impl Message {
    /// The message to send where its picture or file is refused. A board comes in letters.
    pub fn without_attachment(&self, words: Words) -> Message {
        let drawing = self.picture.as_ref().map(|picture| &picture.drawing);
        let substitute = match drawing {
            Some(Drawing::Board(scene)) => {
                let board = Span::Block(scene.plain_text());
                Text::lines([words.text(Phrase::NoPicture), board.into()])
            }
            _ => words.text(Phrase::NoFile),
        };
        Message {
            text: Text::lines([self.text.clone(), substitute]),
            picture: None,
            file: None,
            ..self.clone()
        }
    }

    /// What a reply can choose from, where there are no buttons.
    pub fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        for button in self.options.iter().chain(&self.buttons) {
            choices.extend(button.marks.iter().map(|mark| Choice {
                mark: mark.clone(),
                button: button.tap.to_string(),
            }));
        }
        choices
    }

    /// The picture, which this draws, or else the file.
    pub fn attachment(&self) -> Option<Attachment> {
        match &self.picture {
            Some(picture) => Some(picture.draw()),
            None => self.file.clone(),
        }
    }
}

impl Picture {
    fn draw(&self) -> Attachment {
        let image: Image = self.drawing.encode();
        Attachment {
            name: format!("{}.{}", self.name, image.extension),
            media_type: image.media_type,
            bytes: image.bytes,
            alt: Some(self.alt.clone()),
            size: Some(image.size),
        }
    }
}

impl From<Picture<Scene>> for Picture {
    fn from(board: Picture<Scene>) -> Picture {
        Picture {
            drawing: Drawing::Board(Box::new(board.drawing)),
            name: board.name,
            alt: board.alt,
        }
    }
}

impl Button {
    /// A button whose label is a move, a square or a number, and so needs no translation.
    pub(super) fn plain(label: impl Into<String>, tap: Tap) -> Button {
        Button {
            label: label.into(),
            tap,
            style: Style::Plain,
            marks: Vec::new(),
        }
    }

    pub(super) fn marked(mut self, mark: impl Into<String>) -> Button {
        self.marks.push(mark.into());
        self
    }
}

impl Words {
    pub(super) fn button(self, label: Phrase, tap: Tap, style: Style) -> Button {
        Button {
            style,
            ..Button::plain(self.label(label), tap)
        }
    }
}
