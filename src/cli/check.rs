//! `sixtyfour check`: what would stop `serve`, and what to do about it.

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::config::Config;
use crate::engine::UciEngine;
use crate::store::{self, backups};

const ENGINE_TIMEOUT: Duration = Duration::from_secs(5);

/// The state of something that works, or else what to do about it.
type Finding = Result<String, String>;

pub fn run(config: &Config, database: &Path) -> Result<(), Box<dyn Error>> {
    let backups = config.backups.folder_of(database);
    let mut findings = vec![
        ("Config", check_config(config)),
        ("Database", check_database(database, &backups)),
    ];
    if config.backups.keep > 0 {
        findings.push(("Backups", check_backup_folder(&backups.path)));
    }
    #[cfg(feature = "service")]
    if config.check_platforms().is_ok() {
        for (platform, tried) in super::serve::try_platforms(config, database)? {
            findings.push((platform, tried.map_err(|fatal| fatal.0)));
        }
    }
    if let Some(program) = &config.chess.engine {
        findings.push(("Chess engine", check_chess_engine(program)));
    }

    let mut to_fix = 0;
    for (subject, finding) in findings {
        match finding {
            Ok(state) => writeln!(io::stdout(), "ok   {subject}: {state}.")?,
            Err(advice) => {
                writeln!(io::stdout(), "FIX  {subject}: {advice}")?;
                to_fix += 1;
            }
        }
    }
    if to_fix > 0 {
        return Err(format!("{to_fix} to fix.").into());
    }
    Ok(())
}

fn check_config(config: &Config) -> Finding {
    config.check_platforms()?;
    config.matrix.check_inviters()?;
    Ok("it is valid".to_owned())
}

fn check_database(database: &Path, backups: &backups::Folder) -> Finding {
    backups
        .check_not_lost()
        .and_then(|()| store::check(database))
        .map_err(|error| error.to_string())
}

fn check_backup_folder(folder: &Path) -> Finding {
    match store::check_folder(folder) {
        Ok(()) => Ok("their folder can be written".to_owned()),
        Err(why) => Err(format!(
            "The folder {} cannot be written ({why}): check `folder`.",
            folder.display()
        )),
    }
}

fn check_chess_engine(program: &Path) -> Finding {
    match UciEngine::start(program, Instant::now() + ENGINE_TIMEOUT) {
        Ok(_) => Ok("it speaks UCI".to_owned()),
        Err(why) => Err(format!(
            "{} is no use, as {why}: check `engine`.",
            program.display()
        )),
    }
}
