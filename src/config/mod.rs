//! The config file: see `config.example.toml`.

mod mistakes;
mod secret;
mod sections;
#[cfg(test)]
mod tests;
mod values;

use std::path::{Path, PathBuf};

pub use secret::Secret;
pub use sections::{Backups, Chess, Discord, Limits, Matrix, Monitoring};
use serde::Deserialize;

use crate::text::file;

const DEFAULT_FILE: &str = "sixtyfour.toml";
/// In bytes.
const LARGEST_FILE: usize = 64 * 1024;

#[derive(Debug, thiserror::Error)]
#[error("The config file {} {problem}.", path.display())]
pub struct Error {
    path: PathBuf,
    problem: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub database: Option<PathBuf>,
    pub discord: Discord,
    pub matrix: Matrix,
    pub chess: Chess,
    pub limits: Limits,
    pub backups: Backups,
    pub monitoring: Monitoring,
}

impl Config {
    /// Reads the file given, or else `sixtyfour.toml` if there is one. A secret in the environment
    /// wins over the file's.
    pub fn load(given: Option<&Path>) -> Result<Config, Error> {
        let path = given.unwrap_or(Path::new(DEFAULT_FILE));
        let mut config = Config::default();
        if given.is_some() || path.exists() {
            config = Config::read(path).map_err(|problem| Error {
                path: path.to_owned(),
                problem,
            })?;
        }
        config.take_secrets_from_environment();
        Ok(config)
    }

    pub fn parse(text: &str) -> Result<Config, String> {
        // A page that the settings were copied from may have had unbreakable spaces.
        let text = text.replace("\u{a0}=", " =").replace("=\u{a0}", "= ");
        toml::from_str(&text).map_err(|error| mistakes::describe(&text, &error))
    }

    /// Says what is missing for `serve`, if anything is.
    pub fn check_platforms(&self) -> Result<(), &'static str> {
        let wants_discord = self.discord.token.is_some();
        let wants_matrix = self.matrix.homeserver.is_some();
        if wants_matrix != self.matrix.user.is_some() {
            return Err("The config's [matrix] needs both `homeserver` and `user`.");
        }
        if !wants_discord && !wants_matrix {
            return Err("No platform is set up: set DISCORD_TOKEN, \
                        or fill in a config file (see config.example.toml).");
        }
        if wants_discord && !cfg!(feature = "discord") {
            return Err("This build has no Discord: build it with the feature discord.");
        }
        if wants_matrix && !cfg!(feature = "matrix") {
            return Err("This build has no Matrix: build it with the feature matrix.");
        }
        Ok(())
    }

    fn read(path: &Path) -> Result<Config, String> {
        let bytes = file::read_limited(path, LARGEST_FILE)
            .map_err(|error| format!("cannot be read: {error}"))?;
        if bytes.len() > LARGEST_FILE {
            return Err(format!("is larger than {} KiB", LARGEST_FILE / 1024));
        }
        let decoded = file::decode(&bytes);
        let mut config = Config::parse(&decoded.text)?;
        if decoded.is_lossy && has_spoilt_value(&decoded.text) {
            return Err("is not valid UTF-8: save it as UTF-8".to_owned());
        }
        config.resolve_paths_beside(path);
        Ok(config)
    }

    /// Paths start at the config file, so that they name the same database from any folder.
    fn resolve_paths_beside(&mut self, config_file: &Path) {
        let folder = config_file.with_file_name("");
        let paths = [&mut self.database, &mut self.backups.folder];
        for path in paths.into_iter().flatten() {
            *path = folder.join(&path);
        }
    }

    fn take_secrets_from_environment(&mut self) {
        let secrets = [
            ("DISCORD_TOKEN", &mut self.discord.token),
            ("MATRIX_PASSWORD", &mut self.matrix.password),
            ("MATRIX_ACCESS_TOKEN", &mut self.matrix.access_token),
        ];
        for (variable, secret) in secrets {
            if let Some(value) = Secret::from_environment(variable) {
                *secret = Some(value);
            }
        }
    }
}

/// A replaced character is harmless in a comment. In a password or a path it would fail far from
/// its cause.
fn has_spoilt_value(text: &str) -> bool {
    let values = text.parse::<toml::Table>().unwrap_or_default();
    values.to_string().contains(char::REPLACEMENT_CHARACTER)
}
