use super::{Span, Text, Words};
use crate::command::Tap;
use crate::draw::{Drawing, Image, Scene};
use crate::model::Person;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: Text,
    /// Nobody else may be notified.
    pub pings: Vec<Person>,
    pub picture: Option<Picture>,
    /// Never beside a picture: a message has one attachment.
    pub file: Option<Attachment>,
    /// The picker's choices. There can be more than one menu holds.
    pub options: Vec<Button>,
    /// At most five.
    pub buttons: Vec<Button>,
}

#[derive(Clone, Debug)]
pub struct Picture<D = Drawing> {
    pub drawing: D,
    /// Without the ending.
    pub name: String,
    pub alt: String,
}

impl From<Picture<Scene>> for Option<Picture> {
    fn from(Picture { drawing, name, alt }: Picture<Scene>) -> Option<Picture> {
        Some(Picture {
            drawing: Drawing::Board(Box::new(drawing)),
            name,
            alt,
        })
    }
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
    /// For where its picture or file is refused. A board comes in letters.
    pub fn without_attachment(&self, words: Words) -> Message {
        let stand_in = match self.picture.as_ref().map(|picture| &picture.drawing) {
            Some(Drawing::Board(scene)) => Text::lines([
                words.get("no-picture"),
                Span::Block(scene.plain_text()).into(),
            ]),
            _ => words.get("no-file"),
        };
        Message {
            text: Text::lines([self.text.clone(), stand_in]),
            picture: None,
            file: None,
            ..self.clone()
        }
    }

    /// Draws the picture, if there is one.
    pub fn attachment(&self) -> Option<Attachment> {
        let drawn = |Picture { drawing, name, alt }: &Picture| {
            let Image {
                bytes,
                extension,
                media_type,
                size,
            } = drawing.encode();
            Attachment {
                name: format!("{name}.{extension}"),
                media_type,
                bytes,
                alt: Some(alt.clone()),
                size: Some(size),
            }
        };
        self.picture
            .as_ref()
            .map(drawn)
            .or_else(|| self.file.clone())
    }
}

impl Words {
    pub(super) fn button(self, name: &str, tap: Tap, style: Style) -> Button {
        Button {
            label: self.label(&format!("button-{name}")),
            tap,
            style,
        }
    }
}
