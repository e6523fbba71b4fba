//! Pictures and move generation, for `docs/performance.md`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cozy_chess::Board;
use fastrand::Rng;

use crate::model::{Language, Platform};
use crate::rules::{Game, Kind, NotLegal};
use crate::view::{Words, unnamed_picture};

const GAMES: u64 = 5;

pub fn run() {
    let chess = Kind::from_id("chess").expect("chess is in the catalogue");
    println!(
        "| game | picture, median | of chess's | slowest | largest | perft, leaves/s | of cozy-chess's |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for kind in Kind::all() {
        // The baselines are timed again beside each game, since a machine's speed drifts.
        let (own, baseline) = (pictures(kind), pictures(chess));
        let (leaves, cozy) = (
            perft(kind, |game, depth| game.perft(depth)),
            perft(chess, cozy_perft),
        );
        let (median, slowest) = (own[own.len() / 2].0, own[own.len() - 1].0);
        println!(
            "| {} | {median:.2?} | {:.2} | {slowest:.1?} | {} KB | {:.0} million | {:.2} |",
            kind.id(),
            median.div_duration_f64(baseline[baseline.len() / 2].0),
            own.iter().map(|(_, bytes)| bytes / 1000).max().unwrap_or(0),
            leaves / 1e6,
            leaves / cozy,
        );
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (black_box(work()), started.elapsed())
}

fn each_position(kind: Kind, mut visit: impl FnMut(&dyn Game)) {
    for seed in 0..GAMES {
        let (mut game, mut rng) = (kind.start(), Rng::with_seed(seed));
        while let Some(chosen) = rng.choice(game.moves()).filter(|_| game.plies() < 100) {
            game.play(&chosen.notation).expect("the move was listed");
            visit(&*game);
        }
    }
}

/// From the position to the finished file: its time and its bytes.
fn picture(kind: Kind, game: &dyn Game) -> (Duration, usize) {
    let (png, time) = timed(|| {
        unnamed_picture(
            Words::new(Language::default(), Platform::Console),
            kind,
            game,
        )
        .drawing
        .png()
    });
    (time, png.len())
}

/// Fastest first.
fn pictures(kind: Kind) -> Vec<(Duration, usize)> {
    let mut runs = Vec::new();
    each_position(kind, |game| runs.push(picture(kind, game)));
    runs.sort();
    runs
}

pub fn chess_pictures(moves: &[String]) -> Result<(), NotLegal> {
    let chess = Kind::from_id("chess").expect("chess is in the catalogue");
    let (mut game, mut times, mut sizes) = (chess.start(), Vec::new(), Vec::new());
    for notation in moves {
        game.play(notation)?;
        let (time, bytes) = picture(chess, &*game);
        times.push(time.as_micros() as usize);
        sizes.push(bytes);
    }
    let [time, bytes] = [times, sizes].map(|mut all| {
        all.sort();
        all.get(all.len() / 2).copied().unwrap_or(0)
    });
    println!("{} {bytes}", time as f64 / 1000.0);
    Ok(())
}

/// Leaves a second, over every tenth position of the first 40 plies. The last ply is counted without being played.
fn perft(kind: Kind, count: fn(&dyn Game, u32) -> u64) -> f64 {
    let (mut leaves, mut time) = (0, Duration::ZERO);
    each_position(kind, |game| {
        if game.plies() % 10 == 1 && game.plies() < 40 {
            let depth = (3..10)
                .find(|&depth| game.perft(depth) > 50_000)
                .unwrap_or(10)
                + 1;
            let run = timed(|| count(game, depth));
            (leaves, time) = (leaves + run.0, time + run.1);
        }
    });
    leaves as f64 / time.as_secs_f64()
}

fn cozy_perft(game: &dyn Game, depth: u32) -> u64 {
    fn count(board: &Board, depth: u32) -> u64 {
        let mut leaves = 0;
        board.generate_moves(|moves| {
            if depth == 1 {
                leaves += moves.len() as u64;
                return false;
            }
            for legal in moves {
                let mut next = board.clone();
                next.play_unchecked(legal);
                leaves += count(&next, depth - 1);
            }
            false
        });
        leaves
    }
    count(&game.position_text().parse().expect("it is FEN"), depth)
}
