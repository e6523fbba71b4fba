//! Prints what a line caused, as text for people or JSON for programs.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;

use crate::draw::Drawing;
use crate::model::{Event, GameId, Verdict};
use crate::view::{Message, Span, Text, Words};

/// One line of `--json` output.
#[derive(Serialize)]
struct Record<'a> {
    ok: bool,
    text: String,
    image: Option<String>,
    game: Option<&'a GameState>,
}

#[derive(Serialize)]
pub struct GameState {
    pub id: GameId,
    position: String,
    result: Option<Verdict>,
}

impl GameState {
    pub fn after(event: &Event) -> Option<GameState> {
        if let Event::Challenged(challenge) | Event::ChallengeClosed { challenge, .. } = event {
            return Some(GameState {
                id: challenge.id,
                position: challenge.kind.start().position_text(),
                result: None,
            });
        }
        let game = event.game()?;
        let result = game
            .outcome
            .as_ref()
            .map(|outcome| outcome.verdict)
            .filter(|verdict| *verdict != Verdict::Cancelled);
        Some(GameState {
            id: game.id,
            position: game.replay().ok()?.position_text(),
            result,
        })
    }
}

/// All that one line of input caused.
#[derive(Default)]
pub struct Effects {
    pub refused: bool,
    pub messages: Vec<Message>,
    pub game: Option<GameState>,
}

impl Effects {
    pub fn note(text: Text) -> Effects {
        Effects {
            messages: vec![text.into()],
            ..Effects::default()
        }
    }

    pub fn refusal(text: Text) -> Effects {
        Effects {
            refused: true,
            ..Effects::note(text)
        }
    }
}

pub struct Printer {
    pub json: bool,
    pub images: PathBuf,
    pub words: Words,
}

impl Printer {
    pub fn print(&self, effects: &Effects) -> io::Result<()> {
        let mut out = anstream::stdout().lock();
        let (mut texts, mut image) = (Vec::new(), None);
        for message in &effects.messages {
            let saved = self.save_picture(message)?;
            let file = message
                .file
                .as_ref()
                .map(|file| String::from_utf8_lossy(&file.bytes).trim_end().to_owned());
            if self.json {
                texts.extend([message.text.bare()].into_iter().chain(file));
                image = saved.or(image);
                continue;
            }
            let board = match message.picture.as_ref().map(|picture| &picture.drawing) {
                Some(Drawing::Board(scene)) => Some(scene.terminal_text().trim_end().to_owned()),
                _ => None,
            };
            let path =
                saved.map(|path| styled(&self.words.say("console-picture", json!({"path": path}))));
            writeln!(
                out,
                "{}\n",
                [board, path, Some(styled(&message.text)), file]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join("\n")
            )?;
        }
        if self.json {
            let record = Record {
                ok: !effects.refused,
                text: texts.join("\n"),
                image,
                game: effects.game.as_ref(),
            };
            writeln!(out, "{}", serde_json::to_string(&record)?)?;
        }
        out.flush()
    }

    fn save_picture(&self, message: &Message) -> io::Result<Option<String>> {
        let Some(picture) = message.picture.as_ref().and_then(|_| message.attachment()) else {
            return Ok(None);
        };
        let path = self.images.join(picture.name);
        std::fs::write(&path, picture.bytes).map_err(|error| {
            io::Error::other(format!(
                "The picture {} cannot be saved: {error}.",
                path.display()
            ))
        })?;
        Ok(Some(path.display().to_string()))
    }
}

fn styled(text: &Text) -> String {
    let span = |span: &Span| match span {
        Span::BoldOn => "\x1b[1m".to_owned(),
        Span::BoldOff => "\x1b[22m".to_owned(),
        Span::Code(code) => format!("\x1b[36m{}\x1b[39m", code.replace(char::is_control, " ")),
        Span::Quoted(words) => words.replace(char::is_control, " "),
        other => other.bare(),
    };
    text.spans.iter().map(span).collect()
}
