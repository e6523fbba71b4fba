//! The same bot in a terminal, for people and for scripts.

mod adapter;
mod directory;
mod output;
mod people;
mod script;
mod speaker;
mod tournament;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use adapter::Console;
use directory::LocalDirectory;
use jiff::Timestamp;
use output::{Output, Printer};
use script::ScriptLine;

use crate::club::Club;
use crate::coach::Coach;
use crate::model::Language;
use crate::text::lines::read_lines;

/// In bytes. Far more than a command may be, so that its own limit is the one that people meet.
const LONGEST_LINE: usize = 16 * 1024;

#[derive(clap::Args)]
pub struct ConsoleArguments {
    /// Where each turn's PNG goes [default: `pictures`, beside the database]
    #[arg(long, value_name = "DIR")]
    images: Option<PathBuf>,
    /// Answer each line of input with one line of JSON
    #[arg(long)]
    json: bool,
    /// Stop the clock at this time, such as 2027-01-01T00:00:00Z; `wait 3d` moves it
    #[arg(long, value_name = "TIME")]
    now: Option<Timestamp>,
}

/// Answers standard input line by line, until it ends or says `quit`.
pub fn run(
    club: Club,
    coach: Coach,
    arguments: &ConsoleArguments,
    database: &Path,
) -> Result<(), Box<dyn Error>> {
    log_errors_to_stderr();
    let images = create_picture_folder(arguments, database)?;
    let is_interactive = io::stdin().is_terminal() && !arguments.json;
    // A script reads the same on any machine; a person gets their terminal's language.
    let locale = is_interactive.then(terminal_language);
    let directory = LocalDirectory::new(database)?;
    let mut console = Console::open(club, coach, directory, arguments.now, locale)?;
    let printer = Printer {
        json: arguments.json,
        images,
        words: console.words(),
    };
    if is_interactive {
        printer.print(&console.welcome()?)?;
    }
    let mut lines = read_lines(io::stdin().lock(), LONGEST_LINE);
    loop {
        if is_interactive {
            write!(io::stdout(), "{}> ", console.next_speaker()?.name)?;
            io::stdout().flush()?;
        }
        let Some(line) = lines.next().transpose()? else {
            return Ok(());
        };
        let output = match ScriptLine::parse(&line) {
            ScriptLine::Blank => continue,
            ScriptLine::Quit => return Ok(printer.print(&Output::default())?),
            ScriptLine::TooLong => console.refuse_long_line(),
            ScriptLine::Garbled => Output::garbled_line(),
            ScriptLine::Enter { community, channel } => console.enter(community, channel),
            ScriptLine::Wait(length) => console.wait(length)?,
            ScriptLine::Say { speaker, typed } => console.say(speaker, typed)?,
        };
        printer.print(&output)?;
    }
}

/// The log is the only place where the club says why it has set something aside.
fn log_errors_to_stderr() {
    tracing_subscriber::fmt()
        .with_max_level(tracing::Level::ERROR)
        .with_writer(io::stderr)
        .with_target(false)
        .without_time()
        .init();
}

fn create_picture_folder(arguments: &ConsoleArguments, database: &Path) -> Result<PathBuf, String> {
    let beside_database = database.with_file_name("pictures");
    let folder = arguments.images.clone().unwrap_or(beside_database);
    if let Err(error) = std::fs::create_dir_all(&folder) {
        let folder = folder.display();
        return Err(format!(
            "The folder {folder} cannot hold pictures: {error}."
        ));
    }
    Ok(folder)
}

fn terminal_language() -> Language {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"];
    let locale = variables.iter().find_map(|name| std::env::var(name).ok());
    locale
        .and_then(|tag| Language::from_locale(&tag))
        .unwrap_or_default()
}
