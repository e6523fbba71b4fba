//! The Universal Game Interface: see `docs/engine.md`.

mod limits;
mod listener;
mod session;

use std::io::{self, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;

use listener::{LONGEST_LINE, QueuedLine, is_command, listen};
pub use session::UgiSession;

use crate::rules::Kind;
use crate::text::lines::InputLine;
use crate::text::spelling::{clip, one_line};

const MOST_QUEUED_LINES: usize = 256;
/// In characters. An error may quote its input.
const LONGEST_ERROR: usize = 300;

/// Answers commands from standard input until `quit`, or until they end.
pub fn speak_ugi(kind: Kind) -> io::Result<()> {
    let (queue, queued) = mpsc::sync_channel(MOST_QUEUED_LINES);
    std::thread::spawn(move || listen(io::stdin(), &queue));
    let mut session = UgiSession::new(kind);
    let mut out = io::stdout();
    for QueuedLine { line, stop } in queued {
        let answer = match line? {
            InputLine::Text(line) if is_command(&line, "quit") => break,
            InputLine::Text(line) => session.answer(&line, &stop, &mut out),
            InputLine::TooLong => Err(format!("a line may hold at most {LONGEST_LINE} bytes")),
        };
        // This tells the listener that the line's search, if it had one, is over.
        stop.store(true, Relaxed);
        match answer {
            Ok(None) => {}
            Ok(Some(text)) => writeln!(out, "{text}")?,
            Err(why) => {
                let why = one_line(&clip(&why, LONGEST_ERROR));
                writeln!(out, "info string error: {why}")?;
            }
        }
    }
    Ok(())
}
