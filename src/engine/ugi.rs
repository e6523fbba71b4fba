//! The Universal Game Interface: see `docs/engine.md`.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use super::{Budget, Engine, Report};
use crate::model::one_line;
use crate::rules::{Game, Kind};
use crate::text::input::{self, Line};
use crate::text::spelling::clip;

/// Holds a game of the greatest length many times over.
const LONGEST_LINE: usize = 256 * 1024;
const DEEPEST_PERFT: u32 = 20;
/// What a search gets after `quit`, so that a script that is piped in whole still has its answers.
const LAST_WORDS: Duration = Duration::from_secs(2);

/// A line, and the flag that ends the search which it may start.
type Order = (io::Result<Line>, Arc<AtomicBool>);

pub fn speak_ugi(kind: Kind) -> io::Result<()> {
    let (orders, received) = mpsc::sync_channel(256);
    std::thread::spawn(move || listen(io::stdin(), &orders));
    let mut session = Session {
        kind,
        game: kind.start(),
    };
    for (line, stop) in received {
        let answer = match line? {
            Line::Text(line) if is(&line, "quit") => break,
            Line::Text(line) => session.answer(&line, &stop, &mut io::stdout()),
            Line::TooLong => Err(format!("a line may hold at most {LONGEST_LINE} bytes")),
        };
        stop.store(true, Relaxed);
        match answer {
            Ok(None) => {}
            Ok(Some(text)) => writeln!(io::stdout(), "{text}")?,
            Err(why) => writeln!(
                io::stdout(),
                "info string error: {}",
                one_line(&clip(&why, 300))
            )?,
        }
    }
    Ok(())
}

fn is(line: &str, command: &str) -> bool {
    line.split_whitespace()
        .next()
        .is_some_and(|word| word.eq_ignore_ascii_case(command))
}

/// Passes lines on in order, except the two that cannot wait for a search to end.
fn listen(input: impl Read, orders: &mpsc::SyncSender<Order>) {
    let mut searches: Vec<(Arc<AtomicBool>, bool)> = Vec::new();
    for line in input::lines(input, LONGEST_LINE) {
        let text = if let Ok(Line::Text(text)) = &line {
            text.to_ascii_lowercase()
        } else {
            String::new()
        };
        searches.retain(|(stop, _)| !stop.load(Relaxed));
        let stop = Arc::new(AtomicBool::new(false));
        if is(&text, "go") && !text.contains("perft") {
            searches.push((Arc::clone(&stop), text.contains("infinite")));
        }
        if is(&text, "stop") {
            searches
                .iter()
                .for_each(|(stop, _)| stop.store(true, Relaxed));
        } else if is(&text, "isready") && !searches.is_empty() {
            writeln!(io::stdout(), "readyok").ok();
        } else if orders.send((line, stop)).is_err() {
            return;
        } else if is(&text, "quit") {
            for (stop, is_endless) in searches.drain(..) {
                let due = Instant::now() + LAST_WORDS;
                while !is_endless && !stop.load(Relaxed) && Instant::now() < due {
                    std::thread::sleep(Duration::from_millis(5));
                }
                stop.store(true, Relaxed);
            }
            return;
        }
    }
    searches
        .iter()
        .filter(|(_, is_endless)| *is_endless)
        .for_each(|(stop, _)| stop.store(true, Relaxed));
}

pub struct Session {
    pub kind: Kind,
    pub game: Box<dyn Game>,
}

impl Session {
    pub fn answer(
        &mut self,
        line: &str,
        stop: &Arc<AtomicBool>,
        info: &mut dyn Write,
    ) -> Result<Option<String>, String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let Some((command, rest)) = words.split_first() else {
            return Ok(None);
        };
        Ok(match (command.to_ascii_lowercase().as_str(), rest) {
            ("ugi", _) => Some(format!(
                "id name Sixtyfour {}\nid author the Sixtyfour authors\nugiok",
                env!("CARGO_PKG_VERSION")
            )),
            ("isready", _) => Some("readyok".to_owned()),
            ("uginewgame", _) => {
                self.game = self.kind.start();
                None
            }
            ("position", _) => {
                self.game = self.set_up(rest)?;
                None
            }
            ("query", [question]) => Some(
                format!("response {}", self.query(question)?)
                    .trim_end()
                    .to_owned(),
            ),
            ("go", [word, depth]) if word.eq_ignore_ascii_case("perft") => {
                let depth = depth.parse().ok().filter(|depth| *depth <= DEEPEST_PERFT);
                let depth =
                    depth.ok_or(format!("perft takes a depth from 0 to {DEEPEST_PERFT}"))?;
                Some(format!("nodes {}", self.game.perft(depth)))
            }
            ("go", limits) => Some(self.go(
                &Budget {
                    stop: Arc::clone(stop),
                    ..self.budget(limits)?
                },
                info,
            )),
            _ => return Err(format!("unknown command: {}", words.join(" "))),
        })
    }

    fn budget(&self, words: &[&str]) -> Result<Budget, String> {
        let own = if self.game.turn() == self.kind.start().turn() {
            "p1"
        } else {
            "p2"
        };
        let (mut budget, mut words) = (
            Budget::default(),
            words.iter().map(|word| word.to_ascii_lowercase()),
        );
        let (mut clock, mut increment, mut moves_to_go, mut is_endless) = (None, 0, 25, false);
        while let Some(name) = words.next() {
            if name == "infinite" {
                is_endless = true;
                continue;
            }
            let value = words.next().and_then(|word| word.parse::<i64>().ok());
            // A clock that has run out may be sent as a negative time.
            let value = value
                .ok_or(format!("{name} needs a whole number"))?
                .clamp(0, 1 << 40) as u64;
            match name.as_str() {
                "movetime" => budget.time = Some(Duration::from_millis(value)),
                "depth" => budget.depth = Some(value.min(1000) as u32),
                "nodes" => budget.nodes = Some(value),
                "movestogo" => moves_to_go = value.clamp(1, 25) + 1,
                "p1time" | "p2time" => clock = name.starts_with(own).then_some(value).or(clock),
                "p1inc" | "p2inc" => increment += if name.starts_with(own) { value } else { 0 },
                _ => return Err(format!("unknown limit: {name}")),
            }
        }
        let share = clock.map(|left| {
            Duration::from_millis((left / moves_to_go + increment * 3 / 4).min(left / 2))
        });
        let is_limited = is_endless || budget.depth.is_some() || budget.nodes.is_some();
        budget.time = budget
            .time
            .or(share)
            .or((!is_limited).then_some(Duration::from_secs(1)));
        Ok(budget)
    }

    fn go(&self, budget: &Budget, info: &mut dyn Write) -> String {
        let started = Instant::now();
        let describe = |Report {
                            line,
                            score,
                            depth,
                            nodes,
                        }: &Report| {
            let score = score
                .moves_to_end()
                .map_or(format!("cp {}", score.0), |moves| format!("mate {moves}"));
            let (time, speed) = (
                started.elapsed().as_millis(),
                *nodes as f64 / started.elapsed().as_secs_f64().max(1e-6),
            );
            format!(
                "info depth {depth} score {score} nodes {nodes} time {time} nps {speed:.0} pv {}",
                line.join(" ")
            )
        };
        let report = Engine::new(self.kind).think_aloud(&*self.game, budget, |report| {
            drop(writeln!(info, "{}", describe(report)))
        });
        format!(
            "{}\nbestmove {}",
            describe(&report).trim_end_matches(" pv "),
            report.line.first().map_or("none", String::as_str)
        )
    }

    fn set_up(&self, words: &[&str]) -> Result<Box<dyn Game>, String> {
        let moves_at = words
            .iter()
            .position(|word| word.eq_ignore_ascii_case("moves"))
            .unwrap_or(words.len());
        let mut game = match &words[..moves_at] {
            [word] if word.eq_ignore_ascii_case("startpos") => self.kind.start(),
            [word, text @ ..] if word.eq_ignore_ascii_case("fen") => self
                .game
                .set_up(&text.join(" "))
                .map_err(|why| format!("bad position: {why}"))?,
            _ => {
                return Err(
                    "position takes `startpos` or `fen <position>`, then `moves …`".to_owned(),
                );
            }
        };
        for notation in words.iter().skip(moves_at + 1) {
            game.waive_draw();
            game.play(&notation.to_ascii_lowercase())
                .map_err(|why| why.to_string())?;
        }
        Ok(game)
    }

    fn query(&self, question: &str) -> Result<String, String> {
        let first = self.kind.start().turn();
        Ok(match question.to_ascii_lowercase().as_str() {
            "p1turn" => (self.game.turn() == first).to_string(),
            "gameover" => self.game.ending().is_some().to_string(),
            "result" => match self.game.ending().map(|ending| ending.winner) {
                None => "none",
                Some(None) => "draw",
                Some(Some(winner)) if winner == first => "p1win",
                Some(Some(_)) => "p2win",
            }
            .to_owned(),
            "moves" => self
                .game
                .moves()
                .into_iter()
                .map(|info| info.notation)
                .collect::<Vec<_>>()
                .join(" "),
            "position" => self.game.position_text(),
            _ => return Err(format!("unknown query: {question}")),
        })
    }
}
