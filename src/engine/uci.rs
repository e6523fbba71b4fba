//! Someone else's chess engine, as a child process that speaks UCI. Nothing that it says is trusted.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::{Report, Score};
use crate::rules::Game;
use crate::text::input::{self, Line};

const LONGEST_LINE: usize = 8 * 1024;
/// Its centipawns, in the built-in scale.
const SCALE: f64 = 0.74;

pub struct Outside {
    process: Child,
    orders: mpsc::Sender<String>,
    answers: Receiver<String>,
}

impl Drop for Outside {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

impl Outside {
    /// The error says what went wrong, in a few words.
    pub fn start(program: &Path, due: Instant) -> Result<Outside, String> {
        // It has no need of the bot's secrets.
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        let spawned = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut process = spawned.map_err(|error| format!("it cannot be started: {error}"))?;
        let ((orders, to_send), (heard, answers)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(64));
        if let (Some(mut stdin), Some(stdout)) = (process.stdin.take(), process.stdout.take()) {
            // Both pipes get a thread, since either can block for ever.
            std::thread::spawn(move || {
                to_send
                    .iter()
                    .try_for_each(|order| writeln!(stdin, "{order}"))
            });
            std::thread::spawn(move || {
                let mut lines = input::lines(stdout, LONGEST_LINE).map_while(Result::ok);
                lines.try_for_each(|line| {
                    heard.send(if let Line::Text(text) = line {
                        text
                    } else {
                        String::new()
                    })
                })
            });
        }
        let engine = Outside {
            process,
            orders,
            answers,
        };
        engine.ask("uci".to_owned(), "uciok", due, |_| {})?;
        engine.ask("isready".to_owned(), "readyok", due, |_| {})?;
        Ok(engine)
    }

    /// Returns the line that starts with `last`, and gives `note` the lines before it.
    fn ask(
        &self,
        order: String,
        last: &str,
        due: Instant,
        mut note: impl FnMut(&str),
    ) -> Result<String, String> {
        self.orders.send(order).ok();
        loop {
            let left = due
                .checked_duration_since(Instant::now())
                .ok_or("it did not answer in time")?;
            match self.answers.recv_timeout(left) {
                Ok(line) if line.starts_with(last) => return Ok(line),
                Ok(line) => note(&line),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => return Err("it stopped".to_owned()),
            }
        }
    }

    pub fn think(
        &self,
        game: &dyn Game,
        nodes: u64,
        time: Duration,
        due: Instant,
    ) -> Result<Report, String> {
        let moves: Vec<String> = (0..game.plies())
            .filter_map(|ply| game.played(ply))
            .map(|played| played.info.notation)
            .collect();
        let order = format!(
            "position fen {} moves {}\ngo nodes {nodes} movetime {}",
            game.start_text(),
            moves.join(" "),
            time.as_millis().max(1)
        );
        let mut score = Score(0);
        let answer = self.ask(order, "bestmove", due, |line| {
            score = read_score(line).unwrap_or(score)
        })?;
        let best = answer
            .split_whitespace()
            .nth(1)
            .and_then(|word| game.read(word).ok())
            .ok_or("it chose an illegal move")?;
        Ok(Report {
            line: vec![best.notation],
            score,
            ..Report::default()
        })
    }
}

fn read_score(line: &str) -> Option<Score> {
    let mut words = line
        .split_whitespace()
        .skip_while(|word| *word != "score")
        .skip(1);
    let (unit, value) = (words.next()?, f64::from(words.next()?.parse::<i16>().ok()?));
    Some(Score(if unit == "mate" {
        10_000.0 * value.signum()
    } else {
        value * SCALE
    } as i32))
}
