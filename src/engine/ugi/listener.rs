//! Reads commands while a search runs, since `stop` and `isready` cannot wait for it to end.

use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use crate::text::lines::{InputLine, read_lines};

/// In bytes. It holds a game of the greatest length many times over.
pub const LONGEST_LINE: usize = 256 * 1024;
/// What a search gets after `quit`, so that a script that is piped in whole still has its answers.
const GRACE_PERIOD: Duration = Duration::from_secs(2);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub struct QueuedLine {
    pub line: io::Result<InputLine>,
    /// Ends the search that the line may start.
    pub stop: Arc<AtomicBool>,
}

/// A search that is running, or waiting in the queue.
struct PendingSearch {
    stop: Arc<AtomicBool>,
    is_infinite: bool,
}

impl PendingSearch {
    fn is_over(&self) -> bool {
        self.stop.load(Relaxed)
    }

    fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    fn stop_after_grace_period(&self) {
        let deadline = Instant::now() + GRACE_PERIOD;
        while !self.is_infinite && !self.is_over() && Instant::now() < deadline {
            std::thread::sleep(POLL_INTERVAL);
        }
        self.stop();
    }
}

pub fn is_command(line: &str, command: &str) -> bool {
    let first_word = line.split_whitespace().next();
    first_word.is_some_and(|word| word.eq_ignore_ascii_case(command))
}

/// Queues lines in order, except `stop`, and `isready` during a search, which it handles itself.
pub fn listen(input: impl Read, queue: &SyncSender<QueuedLine>) {
    let mut searches: Vec<PendingSearch> = Vec::new();
    for line in read_lines(input, LONGEST_LINE) {
        let text = match &line {
            Ok(InputLine::Text(text)) => text.to_ascii_lowercase(),
            _ => String::new(),
        };
        searches.retain(|search| !search.is_over());
        if is_command(&text, "stop") {
            searches.iter().for_each(PendingSearch::stop);
            continue;
        }
        if is_command(&text, "isready") && !searches.is_empty() {
            writeln!(io::stdout(), "readyok").ok();
            continue;
        }

        let stop = Arc::new(AtomicBool::new(false));
        if is_command(&text, "go") && !text.contains("perft") {
            searches.push(PendingSearch {
                stop: Arc::clone(&stop),
                is_infinite: text.contains("infinite"),
            });
        }
        if queue.send(QueuedLine { line, stop }).is_err() {
            return;
        }
        if is_command(&text, "quit") {
            for search in &searches {
                search.stop_after_grace_period();
            }
            return;
        }
    }
    // The input has ended, so no `stop` can come.
    for search in searches.iter().filter(|search| search.is_infinite) {
        search.stop();
    }
}
