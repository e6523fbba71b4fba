//! Times pictures and move generation, for `docs/performance.md`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cozy_chess::Board;
use fastrand::Rng;

use crate::model::{Language, Platform};
use crate::rules::{Game, Kind, NotLegal};
use crate::view::{Words, unnamed_picture};

/// The positions come from this many random games, each of at most this many plies.
const GAMES: u64 = 5;
const LONGEST_GAME: usize = 100;
/// Perft starts from the positions after these plies.
const PERFT_PLIES: [usize; 4] = [1, 11, 21, 31];
/// It goes one ply deeper than it takes to pass this many leaves.
const ENOUGH_LEAVES: u64 = 50_000;
const LEAST_DEPTH: u32 = 3;
const MOST_DEPTH: u32 = 10;

pub fn run() {
    println!(
        "| game | picture, median | of chess's | slowest | largest | perft, leaves/s | of cozy-chess's |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for kind in Kind::all() {
        // The baselines are timed again beside each game, since a machine's speed drifts.
        let pictures = time_pictures(kind);
        let chess_pictures = time_pictures(chess());
        let speed = leaves_a_second(kind, |game, depth| game.perft(depth));
        let cozy_speed = leaves_a_second(chess(), cozy_perft);

        let time = median(&pictures.times);
        println!(
            "| {} | {time:.2?} | {:.2} | {:.1?} | {} KB | {:.0} million | {:.2} |",
            kind.id(),
            time.div_duration_f64(median(&chess_pictures.times)),
            pictures.times.iter().max().unwrap_or(&Duration::ZERO),
            pictures.sizes.iter().max().unwrap_or(&0) / 1000,
            speed / 1e6,
            speed / cozy_speed,
        );
    }
}

/// Prints the median milliseconds and bytes of the pictures after these moves.
pub fn time_chess_game(moves: &[String]) -> Result<(), NotLegal> {
    let mut game = chess().start();
    let mut pictures = PictureTimings::default();
    for notation in moves {
        game.play(notation)?;
        pictures.draw(chess(), &*game);
    }
    let milliseconds = median(&pictures.times).as_micros() as f64 / 1000.0;
    println!("{milliseconds} {}", median(&pictures.sizes));
    Ok(())
}

fn chess() -> Kind {
    Kind::from_id("chess").expect("chess is in the catalogue")
}

fn median<T: Copy + Default + Ord>(values: &[T]) -> T {
    let mut sorted = values.to_vec();
    sorted.sort();
    sorted.get(sorted.len() / 2).copied().unwrap_or_default()
}

fn each_position(kind: Kind, mut visit: impl FnMut(&dyn Game)) {
    for seed in 0..GAMES {
        let mut game = kind.start();
        let mut rng = Rng::with_seed(seed);
        while game.plies() < LONGEST_GAME
            && let Some(chosen) = rng.choice(game.moves())
        {
            game.play(&chosen.notation).expect("the move was listed");
            visit(&*game);
        }
    }
}

#[derive(Default)]
struct PictureTimings {
    /// From the position to the finished file.
    times: Vec<Duration>,
    /// In bytes.
    sizes: Vec<usize>,
}

impl PictureTimings {
    fn draw(&mut self, kind: Kind, game: &dyn Game) {
        let started = Instant::now();
        let words = Words::new(Language::default(), Platform::Console);
        let png = black_box(unnamed_picture(words, kind, game).drawing.png());
        self.times.push(started.elapsed());
        self.sizes.push(png.len());
    }
}

fn time_pictures(kind: Kind) -> PictureTimings {
    let mut pictures = PictureTimings::default();
    each_position(kind, |game| pictures.draw(kind, game));
    pictures
}

/// The last ply is counted without being played.
fn leaves_a_second(kind: Kind, perft: fn(&dyn Game, u32) -> u64) -> f64 {
    let mut leaves = 0;
    let mut time = Duration::ZERO;
    each_position(kind, |game| {
        if PERFT_PLIES.contains(&game.plies()) {
            let depth = depth_worth_timing(game);
            let started = Instant::now();
            leaves += black_box(perft(game, depth));
            time += started.elapsed();
        }
    });
    leaves as f64 / time.as_secs_f64()
}

fn depth_worth_timing(game: &dyn Game) -> u32 {
    let enough = (LEAST_DEPTH..MOST_DEPTH).find(|&depth| game.perft(depth) > ENOUGH_LEAVES);
    enough.unwrap_or(MOST_DEPTH) + 1
}

fn cozy_perft(game: &dyn Game, depth: u32) -> u64 {
    let board = game.position_text().parse().expect("it is FEN");
    cozy_leaves(&board, depth)
}

fn cozy_leaves(board: &Board, depth: u32) -> u64 {
    /// What cozy-chess's listener returns to be given the rest of the moves.
    const GO_ON: bool = false;
    let mut leaves = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            leaves += moves.len() as u64;
            return GO_ON;
        }
        for legal in moves {
            let mut next = board.clone();
            next.play_unchecked(legal);
            leaves += cozy_leaves(&next, depth - 1);
        }
        GO_ON
    });
    leaves
}
