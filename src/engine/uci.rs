//! Someone else's chess engine, as a child process that speaks UCI. Nothing that it says is
//! trusted.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Score, SearchReport};
use crate::rules::Game;
use crate::text::lines::{InputLine, read_lines};

/// In bytes.
const LONGEST_LINE: usize = 8 * 1024;
const MOST_UNREAD_LINES: usize = 64;
/// A centipawn, in the built-in engine's scale.
const CENTIPAWN: f64 = 0.74;

/// A running UCI engine, which is killed when this is dropped. Its errors say what went wrong, in
/// a few words.
pub struct UciEngine {
    process: Child,
    commands: Sender<String>,
    answers: Receiver<String>,
}

impl Drop for UciEngine {
    fn drop(&mut self) {
        if self.process.kill().is_ok() {
            self.process.wait().ok();
        }
    }
}

impl UciEngine {
    pub fn start(program: &Path, deadline: Instant) -> Result<UciEngine, String> {
        let mut process =
            spawn(program).map_err(|error| format!("it cannot be started: {error}"))?;
        let stdin = process.stdin.take().expect("it is piped");
        let stdout = process.stdout.take().expect("it is piped");
        // Both pipes get a thread, since either can block for ever.
        let engine = UciEngine {
            process,
            commands: spawn_writer(stdin),
            answers: spawn_reader(stdout),
        };
        engine.send("uci");
        engine.wait_for("uciok", deadline)?;
        engine.send("isready");
        engine.wait_for("readyok", deadline)?;
        Ok(engine)
    }

    pub fn think(
        &self,
        game: &dyn Game,
        nodes: u64,
        move_time: Duration,
        deadline: Instant,
    ) -> Result<SearchReport, String> {
        self.send(&position_command(game));
        let milliseconds = move_time.as_millis().max(1);
        self.send(&format!("go nodes {nodes} movetime {milliseconds}"));
        let mut score = Score(0);
        let answer = loop {
            let line = self.next_line(deadline)?;
            if line.starts_with("bestmove") {
                break line;
            }
            score = read_score(&line).unwrap_or(score);
        };
        Ok(SearchReport {
            line: vec![read_best_move(&answer, game).ok_or("it chose an illegal move")?],
            score,
            ..SearchReport::default()
        })
    }

    fn send(&self, command: &str) {
        // An engine that has stopped is noticed when its answer is awaited.
        self.commands.send(command.to_owned()).ok();
    }

    fn wait_for(&self, answer: &str, deadline: Instant) -> Result<(), String> {
        while !self.next_line(deadline)?.starts_with(answer) {}
        Ok(())
    }

    fn next_line(&self, deadline: Instant) -> Result<String, &'static str> {
        const TOO_LATE: &str = "it did not answer in time";
        // An engine that never stops talking would never let the wait below time out.
        let time_left = deadline.checked_duration_since(Instant::now());
        match self.answers.recv_timeout(time_left.ok_or(TOO_LATE)?) {
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Timeout) => Err(TOO_LATE),
            Err(RecvTimeoutError::Disconnected) => Err("it stopped"),
        }
    }
}

fn spawn(program: &Path) -> io::Result<Child> {
    let mut command = Command::new(program);
    // It has no need of the bot's secrets.
    command.env_clear();
    if let Some(path) = std::env::var_os("PATH") {
        command.env("PATH", path);
    }
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
}

fn spawn_writer(mut stdin: ChildStdin) -> Sender<String> {
    let (sender, commands) = mpsc::channel();
    thread::spawn(move || {
        for command in commands {
            if writeln!(stdin, "{command}").is_err() {
                return;
            }
        }
    });
    sender
}

fn spawn_reader(stdout: ChildStdout) -> Receiver<String> {
    let (sender, answers) = mpsc::sync_channel(MOST_UNREAD_LINES);
    thread::spawn(move || {
        for line in read_lines(stdout, LONGEST_LINE).map_while(Result::ok) {
            // Sending something for every line is how this thread learns that nobody listens.
            let text = match line {
                InputLine::Text(text) => text,
                InputLine::TooLong => String::new(),
            };
            if sender.send(text).is_err() {
                return;
            }
        }
    });
    answers
}

fn position_command(game: &dyn Game) -> String {
    let moves: Vec<String> = (0..game.plies())
        .filter_map(|ply| game.played(ply))
        .map(|played| played.info.notation)
        .collect();
    let start = game.start_text();
    format!("position fen {start} moves {}", moves.join(" "))
}

/// The move in a `bestmove` line, if it is legal.
fn read_best_move(line: &str, game: &dyn Game) -> Option<String> {
    let word = line.split_whitespace().nth(1)?;
    Some(game.read(word).ok()?.notation)
}

/// The `score cp 31` or `score mate -2` in an `info` line.
fn read_score(line: &str) -> Option<Score> {
    let mut words = line.split_whitespace();
    words.find(|word| *word == "score")?;
    let unit = words.next()?;
    let value: i16 = words.next()?.parse().ok()?;
    Some(match unit {
        "mate" => Score::ending_in(value.into()),
        _ => Score((CENTIPAWN * f64::from(value)) as i32),
    })
}
