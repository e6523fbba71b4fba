//! The command line.

mod check;
mod puzzles;
#[cfg(feature = "service")]
mod serve;

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::chat::console;
use crate::club::Club;
use crate::coach::Coach;
use crate::config::{self, Config};
use crate::engine;
use crate::rules::Kind;
use crate::store::{self, Store};

/// A Discord and Matrix bot for games on a chessboard. With no command, the same bot runs in this
/// terminal.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The config file [default: sixtyfour.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The database [default: sixtyfour/sixtyfour.db in your data folder]
    #[arg(long, global = true, value_name = "FILE")]
    db: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Console")]
    console: console::ConsoleArguments,
    #[command(subcommand)]
    mode: Option<Mode>,
}

#[derive(Subcommand)]
enum Mode {
    /// Run the bot on every platform in the config
    Serve,
    /// Speak the Universal Game Interface on standard input and output
    Engine { game: Kind },
    /// Check the config, the credentials and the database, and say what to fix
    Check,
    /// Make a consistent copy of the database, even while it is in use
    Backup { file: PathBuf },
    /// Manage the puzzles
    #[command(subcommand)]
    Puzzles(puzzles::PuzzlesCommand),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Measure and tune the program
    #[cfg(feature = "lab")]
    #[command(subcommand)]
    Lab(Box<crate::lab::Tool>),
}

/// Runs the `sixtyfour` program with the arguments of this process.
pub fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever read the output has seen enough.
        Err(error) if is_broken_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &(dyn Error + 'static)) -> bool {
    let io_error = error.downcast_ref::<io::Error>();
    io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    match &arguments.mode {
        None => run_console(arguments),
        Some(Mode::Serve) => run_service(arguments),
        Some(Mode::Engine { game }) => Ok(engine::speak_ugi(*game)?),
        Some(Mode::Check) => {
            let (config, database) = arguments.config_and_database()?;
            check::run(&config, &database)
        }
        Some(Mode::Backup { file }) => back_up(arguments, file),
        Some(Mode::Puzzles(command)) => {
            let (_, database) = arguments.config_and_database()?;
            puzzles::run(command, &database)
        }
        Some(Mode::Completions { shell }) => Ok(print_completions(*shell)?),
        #[cfg(feature = "lab")]
        Some(Mode::Lab(tool)) => tool.run(),
    }
}

impl Arguments {
    fn config_and_database(&self) -> Result<(Config, PathBuf), config::Error> {
        let config = Config::load(self.config.as_deref())?;
        let chosen = self.db.clone().or(config.database.clone());
        Ok((config, chosen.unwrap_or_else(default_database)))
    }
}

fn default_database() -> PathBuf {
    let data_folder = dirs::data_dir().unwrap_or_default();
    data_folder.join("sixtyfour").join("sixtyfour.db")
}

fn run_console(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let (config, database) = arguments.config_and_database()?;
    config.backups.folder_of(&database).check_not_lost()?;
    let club = Club::new(Store::open(&database)?, config.limits);
    let coach = Coach::new(config.chess.engine);
    console::run(club, coach, &arguments.console, &database)
}

#[cfg(feature = "service")]
fn run_service(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let (config, database) = arguments.config_and_database()?;
    serve::run(config, &database)
}

#[cfg(not(feature = "service"))]
fn run_service(_: &Arguments) -> Result<(), Box<dyn Error>> {
    Err("This build has no platform: build it with the feature discord or matrix.".into())
}

fn back_up(arguments: &Arguments, copy: &Path) -> Result<(), Box<dyn Error>> {
    let (_, database) = arguments.config_and_database()?;
    match store::backups::back_up(&database, copy)? {
        Some(flaw) => Err(format!("The copy was made, but keep the older ones. {flaw}").into()),
        None => Ok(()),
    }
}

fn print_completions(shell: clap_complete::Shell) -> io::Result<()> {
    // The generator would panic if it met a closed pipe itself.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "sixtyfour", &mut script);
    io::stdout().write_all(&script)
}
