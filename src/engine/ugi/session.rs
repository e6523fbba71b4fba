//! The position that a conversation in UGI is about, and the answer to each command.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::limits;
use crate::engine::{Budget, Engine, SearchReport};
use crate::rules::{Game, Kind, Side};

const DEEPEST_PERFT: u32 = 20;
const IDENTITY: &str = concat!(
    "id name Sixtyfour ",
    env!("CARGO_PKG_VERSION"),
    "\nid author the Sixtyfour authors\nugiok"
);

pub struct UgiSession {
    kind: Kind,
    game: Box<dyn Game>,
}

impl UgiSession {
    pub fn new(kind: Kind) -> UgiSession {
        UgiSession {
            kind,
            game: kind.start(),
        }
    }

    /// The answer to a line, if it has one. A search writes its progress to `info` as it goes, and
    /// ends early if `stop` is set.
    pub fn answer(
        &mut self,
        line: &str,
        stop: &Arc<AtomicBool>,
        info: &mut dyn Write,
    ) -> Result<Option<String>, String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let Some((command, arguments)) = words.split_first() else {
            return Ok(None);
        };
        let answer = match (command.to_ascii_lowercase().as_str(), arguments) {
            ("ugi", _) => IDENTITY.to_owned(),
            ("isready", _) => "readyok".to_owned(),
            ("uginewgame", _) => {
                self.game = self.kind.start();
                return Ok(None);
            }
            ("position", _) => {
                self.game = self.set_up(arguments)?;
                return Ok(None);
            }
            ("query", [question]) => {
                let response = format!("response {}", self.query(question)?);
                response.trim_end().to_owned()
            }
            ("go", [word, depth]) if word.eq_ignore_ascii_case("perft") => self.perft(depth)?,
            ("go", _) => {
                let mut budget =
                    limits::budget(self.kind, arguments, self.player(self.game.turn()))?;
                budget.stop = Arc::clone(stop);
                self.search(&budget, info)
            }
            _ => return Err(format!("unknown command: {}", words.join(" "))),
        };
        Ok(Some(answer))
    }

    /// The protocol's name for a side. `p1` moves first, whatever its colour.
    fn player(&self, side: Side) -> &'static str {
        let moves_first = side == self.kind.start().turn();
        if moves_first { "p1" } else { "p2" }
    }

    fn set_up(&self, words: &[&str]) -> Result<Box<dyn Game>, String> {
        let mut parts = words.splitn(2, |word| word.eq_ignore_ascii_case("moves"));
        let start = parts.next().unwrap_or_default();
        let moves = parts.next().unwrap_or_default();
        let mut game = self.starting_position(start)?;
        for notation in moves {
            game.waive_ending();
            game.play(&notation.to_ascii_lowercase())
                .map_err(|why| why.to_string())?;
        }
        Ok(game)
    }

    fn starting_position(&self, words: &[&str]) -> Result<Box<dyn Game>, String> {
        match words {
            [word] if word.eq_ignore_ascii_case("startpos") => Ok(self.kind.start()),
            [word, position @ ..] if word.eq_ignore_ascii_case("fen") => {
                let game = self.game.set_up(&position.join(" "));
                game.map_err(|why| format!("bad position: {why}"))
            }
            _ => Err("position takes `startpos` or `fen <position>`, then `moves …`".to_owned()),
        }
    }

    fn query(&self, question: &str) -> Result<String, String> {
        Ok(match question.to_ascii_lowercase().as_str() {
            "p1turn" => (self.player(self.game.turn()) == "p1").to_string(),
            "gameover" => self.game.ending().is_some().to_string(),
            "result" => self.result(),
            "moves" => self.legal_moves(),
            "position" => self.game.position_text(),
            _ => return Err(format!("unknown query: {question}")),
        })
    }

    fn result(&self) -> String {
        let Some(ending) = self.game.ending() else {
            return "none".to_owned();
        };
        match ending.winner {
            Some(winner) => format!("{}win", self.player(winner)),
            None => "draw".to_owned(),
        }
    }

    fn legal_moves(&self) -> String {
        let moves = self.game.moves().into_iter();
        let notations: Vec<String> = moves.map(|info| info.notation).collect();
        notations.join(" ")
    }

    fn perft(&self, depth: &str) -> Result<String, String> {
        match depth.parse() {
            Ok(depth @ 0..=DEEPEST_PERFT) => Ok(format!("nodes {}", self.game.perft(depth))),
            _ => Err(format!("perft takes a depth from 0 to {DEEPEST_PERFT}")),
        }
    }

    fn search(&self, budget: &Budget, info: &mut dyn Write) -> String {
        let started = Instant::now();
        let report = Engine::new(self.kind).think_aloud(&*self.game, budget, |report| {
            // A closed output is noticed when the answer is written.
            writeln!(info, "{}", info_line(report, started.elapsed())).ok();
        });
        let best = report.line.first().map_or("none", String::as_str);
        format!("{}\nbestmove {best}", info_line(&report, started.elapsed()))
    }
}

fn info_line(report: &SearchReport, elapsed: Duration) -> String {
    let SearchReport { depth, nodes, .. } = report;
    let score = match report.score.moves_to_end() {
        Some(moves) => format!("mate {moves}"),
        None => format!("cp {}", report.score.0),
    };
    let time = elapsed.as_millis();
    let seconds = elapsed.max(Duration::from_micros(1)).as_secs_f64();
    let speed = *nodes as f64 / seconds;
    let info = format!("info depth {depth} score {score} nodes {nodes} time {time} nps {speed:.0}");
    if report.line.is_empty() {
        return info;
    }
    format!("{info} pv {}", report.line.join(" "))
}
