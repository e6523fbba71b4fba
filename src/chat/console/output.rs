//! Prints what a line caused, as text for people or JSON for programs.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::tournament::TournamentJson;
use crate::draw::Drawing;
use crate::model::{Code, Event, GameId, Stage, TournamentId, Verdict};
use crate::transcript::Source;
use crate::view::{Message, Phrase, Span, Text, Words};

const BOLD: &str = "\x1b[1m";
const NOT_BOLD: &str = "\x1b[22m";
const CYAN: &str = "\x1b[36m";
const DEFAULT_COLOUR: &str = "\x1b[39m";

/// All that one line of input caused.
#[derive(Default)]
pub struct Output {
    pub refused: bool,
    pub messages: Vec<Message>,
    /// The last game that it touched.
    pub game: Option<GameState>,
    /// The last tournament that it touched.
    pub tournament_id: Option<TournamentId>,
    /// That tournament, once all of the line's work is done.
    pub tournament: Option<TournamentJson>,
    /// Of the invitation that it made.
    pub code: Option<Code>,
    /// Of the puzzle that it touched.
    pub puzzle: Option<PuzzleState>,
}

impl Output {
    pub fn note(text: Text) -> Output {
        Output {
            messages: vec![text.into()],
            ..Output::default()
        }
    }

    pub fn refusal(text: Text) -> Output {
        Output {
            refused: true,
            ..Output::note(text)
        }
    }

    /// Only a script can be garbled, and scripts are answered in English.
    pub fn garbled_line() -> Output {
        Output::refusal(Text::plain(
            "This line holds a carriage return or a NUL. \
             Save the script as UTF-8, with LF or CRLF line ends.",
        ))
    }
}

/// One line of `--json` output.
#[derive(Serialize)]
struct JsonLine<'a> {
    ok: bool,
    text: String,
    image: Option<String>,
    game: Option<&'a GameState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<&'a TournamentJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleState>,
}

/// The `puzzle` of `--json` output.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "state", rename_all = "lowercase")]
pub enum PuzzleState {
    Open,
    Solved,
    Failed,
}

impl PuzzleState {
    pub fn at(stage: &Stage) -> PuzzleState {
        match stage {
            Stage::Asking(_) | Stage::Holding(_) | Stage::Daily => PuzzleState::Open,
            Stage::Solved(_) => PuzzleState::Solved,
            Stage::Missed(_) | Stage::Revealed => PuzzleState::Failed,
        }
    }
}

/// The `game` of `--json` output.
#[derive(Serialize)]
pub struct GameState {
    pub id: GameId,
    position: String,
    result: Option<Verdict>,
}

impl GameState {
    /// `None` if the event is about no game or challenge.
    pub fn after(event: &Event) -> Option<GameState> {
        if let Event::Challenged(challenge) | Event::ChallengeClosed { challenge, .. } = event {
            return Some(GameState {
                id: challenge.id,
                position: challenge.kind.start().position_text(),
                result: None,
            });
        }
        let game = event.game()?;
        let verdict = game.outcome.as_ref().map(|outcome| outcome.verdict);
        Some(GameState {
            id: game.id,
            position: game.replay().ok()?.position_text(),
            result: verdict.filter(|verdict| *verdict != Verdict::Cancelled),
        })
    }
}

pub struct Printer {
    pub json: bool,
    /// The folder in which pictures are saved.
    pub images: PathBuf,
    pub words: Words,
}

impl Printer {
    pub fn print(&self, output: &Output) -> io::Result<()> {
        let mut out = anstream::stdout().lock();
        if self.json {
            writeln!(out, "{}", self.as_json(output)?)?;
        } else {
            for message in &output.messages {
                writeln!(out, "{}\n", self.as_text(message)?)?;
            }
        }
        out.flush()
    }

    fn as_json(&self, output: &Output) -> io::Result<String> {
        let mut texts = Vec::new();
        let mut last_image = None;
        for message in &output.messages {
            texts.push(message.text.bare());
            texts.extend(attached_text(message));
            last_image = self.save_picture(message)?.or(last_image);
        }
        let line = JsonLine {
            ok: !output.refused,
            text: texts.join("\n"),
            image: last_image,
            game: output.game.as_ref(),
            tournament: output.tournament.as_ref(),
            code: output.code.as_ref().map(Code::to_string),
            puzzle: output.puzzle,
        };
        Ok(serde_json::to_string(&line)?)
    }

    fn as_text(&self, message: &Message) -> io::Result<String> {
        let mut parts = Vec::new();
        if let Some(picture) = &message.picture
            && let Drawing::Board(scene) = &picture.drawing
        {
            parts.push(scene.terminal_text().trim_end().to_owned());
        }
        if let Some(path) = self.save_picture(message)? {
            let saved = self.words.text(Phrase::ConsolePicture { path: &path });
            parts.push(styled(&saved));
        }
        parts.push(styled(&message.text));
        parts.extend(attached_text(message));
        Ok(parts.join("\n"))
    }

    /// Returns where the message's picture went, if it has one.
    fn save_picture(&self, message: &Message) -> io::Result<Option<String>> {
        if message.picture.is_none() {
            return Ok(None);
        }
        let Some(picture) = message.attachment() else {
            return Ok(None);
        };
        let path = self.images.join(picture.name);
        let shown = path.display().to_string();
        if let Err(error) = std::fs::write(&path, picture.bytes) {
            let complaint = format!("The picture {shown} cannot be saved: {error}.");
            return Err(io::Error::other(complaint));
        }
        Ok(Some(shown))
    }
}

/// A file that a platform would attach, such as an export, is printed instead.
fn attached_text(message: &Message) -> Option<String> {
    let file = message.file.as_ref()?;
    let source = Source::file(&file.name, &file.bytes, None);
    Some(source.text().trim_end().to_owned())
}

fn styled(text: &Text) -> String {
    text.spans.iter().map(styled_span).collect()
}

fn styled_span(span: &Span) -> String {
    // People's words must not be able to steer the terminal.
    let harmless = |words: &str| words.replace(char::is_control, " ");
    match span {
        Span::BoldOn => BOLD.to_owned(),
        Span::BoldOff => NOT_BOLD.to_owned(),
        Span::Code(code) => format!("{CYAN}{}{DEFAULT_COLOUR}", harmless(code)),
        Span::Quoted(words) => harmless(words),
        other => other.bare(),
    }
}
