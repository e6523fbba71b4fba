//! `sixtyfour puzzles`.

use std::error::Error;
use std::path::{Path, PathBuf};

use crate::coach::lichess;

#[derive(clap::Subcommand)]
pub enum PuzzlesCommand {
    /// Add the chess puzzles of Lichess's database, even while the bot runs
    Import {
        /// lichess_db_puzzle.csv, or the same as .zst
        file: PathBuf,
    },
}

pub fn run(
    PuzzlesCommand::Import { file }: &PuzzlesCommand,
    database: &Path,
) -> Result<(), Box<dyn Error>> {
    let name = file.display();
    let counts = lichess::import(file, database)
        .map_err(|why| format!("Nothing was imported from {name}: {why}."))?;
    println!(
        "Puzzles from {name}: {} new, {} changed, {} already there, {} skipped.",
        counts.new, counts.changed, counts.known, counts.skipped
    );
    if let Some((line, why)) = counts.first_skipped {
        println!("The first that was skipped is line {line}: {why}.");
    }
    Ok(())
}
