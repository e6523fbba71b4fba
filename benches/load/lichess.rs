//! Moves while a file as large as Lichess's is imported.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::memory_of;
use crate::slow_work::Scene;

const ROWS: usize = 4_000_000;
/// An ordinary middlegame, and as many moves as most of Lichess's puzzles have.
const FEN: &str = "r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQ1RK1 w - - 0 7";
const MOVES: &str = "c1g5 h7h6 g5f6 d8f6";
const SIGNS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const ID_LENGTH: u32 = 5;
const THEMES: usize = 60;
const THEMES_A_PUZZLE: usize = 4;

pub fn import_twice(scene: &mut Scene) {
    let file = scene.bot.file("puzzles.csv.zst");
    write_puzzles(&file);
    for name in ["an import of 4 million puzzles", "the same again"] {
        let mut import = Command::new(env!("CARGO_BIN_EXE_sixtyfour"))
            .arg("--db")
            .arg(scene.bot.file("club.db"))
            .args(["puzzles", "import"])
            .arg(&file)
            .stdout(Stdio::inherit())
            .spawn()
            .unwrap();
        let mut peak = 0;
        let is_done = |_| {
            peak = memory_of(import.id(), "VmHWM:").unwrap_or(peak);
            import.try_wait().unwrap().is_some()
        };
        scene.row(name, || {}, is_done);
        assert!(import.wait().unwrap().success());
        let size = scene.bot.file("club.db-puzzles").metadata().unwrap().len();
        println!(
            "The import's own peak was {peak} MB, and its file has {} MB.",
            size / 1_000_000
        );
    }
}

/// In the order of their ids, as Lichess has them, with random ratings and themes.
fn write_puzzles(path: &Path) {
    let packed = zstd::Encoder::new(File::create(path).unwrap(), 1).unwrap();
    let mut file = BufWriter::new(packed.auto_finish());
    let mut rng = fastrand::Rng::with_seed(1);
    let spacing = SIGNS.len().pow(ID_LENGTH) / ROWS;
    writeln!(
        file,
        "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes"
    )
    .unwrap();
    for number in (0..ROWS).map(|row| row * spacing) {
        let sign = |place| char::from(SIGNS[number / SIGNS.len().pow(place) % SIGNS.len()]);
        let id = String::from_iter((0..ID_LENGTH).rev().map(sign));
        let themes = [(); THEMES_A_PUZZLE].map(|()| format!("theme{}", rng.usize(..THEMES)));
        let rating = rng.u32(400..3200);
        writeln!(
            file,
            "{id},{FEN},{MOVES},{rating},80,90,500,{}",
            themes.join(" ")
        )
        .unwrap();
    }
}
