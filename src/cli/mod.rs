//! The command line.

mod check;
#[cfg(feature = "service")]
mod serve;

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::chat::console;
use crate::club::Club;
use crate::coach::Coach;
use crate::config::Config;
use crate::engine;
use crate::rules::Kind;
use crate::store::{self, Store};

/// A Discord and Matrix bot for games on a chessboard. With no command, the same bot runs in this terminal.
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
    console: console::Options,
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
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Measure and tune the program
    #[cfg(feature = "lab")]
    #[command(subcommand)]
    Lab(Box<crate::lab::Task>),
}

/// Runs the `sixtyfour` program with the arguments of this process.
pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever read the output has seen enough.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    let config = || -> Result<(Config, PathBuf), Box<dyn Error>> {
        let config = Config::load(arguments.config.as_deref())?;
        let default = || {
            dirs::data_dir()
                .unwrap_or_default()
                .join("sixtyfour")
                .join("sixtyfour.db")
        };
        let database = arguments
            .db
            .clone()
            .or(config.database.clone())
            .unwrap_or_else(default);
        Ok((config, database))
    };
    match arguments.mode {
        None => {
            let (config, database) = config()?;
            config.backups.folder_of(&database).check_not_lost()?;
            console::run(
                Club::new(Store::open(&database)?, config.limits),
                Coach::new(config.chess.engine),
                &arguments.console,
                &database,
            )
        }
        #[cfg(feature = "service")]
        Some(Mode::Serve) => config().and_then(|(config, database)| serve::run(config, &database)),
        #[cfg(not(feature = "service"))]
        Some(Mode::Serve) => {
            Err("This build has no platform: build it with the feature discord or matrix.".into())
        }
        Some(Mode::Check) => config().and_then(|(config, database)| check::run(&config, &database)),
        Some(Mode::Backup { ref file }) => match store::backups::back_up(&config()?.1, file)? {
            Some(flaw) => Err(format!("The copy was made, but keep the older ones. {flaw}").into()),
            None => Ok(()),
        },
        Some(Mode::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "sixtyfour", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Some(Mode::Engine { game }) => Ok(engine::speak_ugi(game)?),
        #[cfg(feature = "lab")]
        Some(Mode::Lab(task)) => crate::lab::run(*task),
    }
}
