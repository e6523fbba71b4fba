//! `sixtyfour check`: what would stop `serve`, and what to do about it.

use std::error::Error;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::config::Config;
use crate::engine::Outside;
use crate::store;

pub fn run(config: &Config, database: &Path) -> Result<(), Box<dyn Error>> {
    let backups = config.backups.folder_of(database);
    let config_state = config
        .check_platforms()
        .map_err(str::to_owned)
        .and_then(|()| config.matrix.check_inviters());
    let database_state = backups
        .check_not_lost()
        .and_then(|()| store::check(database));
    let mut findings = vec![
        ("Config", config_state.map(|()| "it is valid".to_owned())),
        (
            "Database",
            database_state.map_err(|error| error.to_string()),
        ),
    ];
    if config.backups.keep > 0 {
        let complaint = |why| {
            format!(
                "The folder {} cannot be written ({why}): check `folder`.",
                backups.path.display()
            )
        };
        let tried = store::check_folder(&backups.path);
        findings.push((
            "Backups",
            tried
                .map(|()| "their folder can be written".to_owned())
                .map_err(complaint),
        ));
    }
    #[cfg(feature = "service")]
    if config.check_platforms().is_ok() {
        let tried = super::serve::try_platforms(config, database)?;
        findings.extend(
            tried
                .into_iter()
                .map(|(name, finding)| (name, finding.map_err(|fatal| fatal.0))),
        );
    }
    if let Some(program) = &config.chess.engine {
        let started = Outside::start(program, Instant::now() + Duration::from_secs(5));
        let complaint = |why| format!("{} is no use, as {why}: check `engine`.", program.display());
        findings.push((
            "Chess engine",
            started
                .map(|_| "it speaks UCI".to_owned())
                .map_err(complaint),
        ));
    }
    for (name, finding) in &findings {
        match finding {
            Ok(state) => writeln!(io::stdout(), "ok   {name}: {state}.")?,
            Err(problem) => writeln!(io::stdout(), "FIX  {name}: {problem}")?,
        }
    }
    match findings
        .iter()
        .filter(|(_, finding)| finding.is_err())
        .count()
    {
        0 => Ok(()),
        count => Err(format!("{count} to fix.").into()),
    }
}
