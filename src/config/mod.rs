//! The config file: see `config.example.toml`.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, de};

use crate::store::backups;
use crate::text::input;

const DEFAULT_FILE: &str = "sixtyfour.toml";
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

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Backups {
    /// `None` is `backups`, beside the database.
    pub folder: Option<PathBuf>,
    pub every_hours: NonZeroU32,
    /// 0 makes none.
    pub keep: usize,
}

impl Backups {
    pub fn folder_of(&self, database: &Path) -> backups::Folder {
        backups::Folder::new(database, self.folder.as_deref())
    }
}

impl Default for Backups {
    fn default() -> Backups {
        Backups {
            folder: None,
            every_hours: const { NonZeroU32::new(24).unwrap() },
            keep: 7,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Monitoring {
    /// `None` serves nothing.
    pub port: Option<u16>,
    pub address: IpAddr,
    pub json_logs: bool,
}

impl Default for Monitoring {
    fn default() -> Monitoring {
        Monitoring {
            port: None,
            address: Ipv4Addr::LOCALHOST.into(),
            json_logs: false,
        }
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Chess {
    /// A program that speaks UCI.
    pub engine: Option<PathBuf>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Discord {
    pub token: Option<Secret>,
    #[serde(deserialize_with = "web_address")]
    pub api_url: Option<String>,
    #[serde(deserialize_with = "socket_address")]
    pub gateway_url: Option<String>,
    /// `None` is Discord's usual limit.
    pub requests_per_second: Option<NonZeroU32>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Matrix {
    #[serde(deserialize_with = "web_address")]
    pub homeserver: Option<String>,
    pub user: Option<String>,
    pub password: Option<Secret>,
    pub access_token: Option<Secret>,
    /// Matrix IDs and server names; empty is anyone.
    pub invited_by: Vec<String>,
}

impl Matrix {
    /// Says which entry of `invited_by` can match nobody, if one does.
    pub fn check_inviters(&self) -> Result<(), String> {
        let own_server = self
            .user
            .as_deref()
            .and_then(|user| user.trim().split_once(':'))
            .map(|(_, server)| server);
        let has_domain = |entry: &str| match entry.strip_prefix('@') {
            Some(user) => user
                .split_once(':')
                .is_some_and(|(_, server)| !server.is_empty()),
            None => entry.contains(['.', ':']) || entry == "localhost" || Some(entry) == own_server,
        };
        match self
            .invited_by
            .iter()
            .map(|entry| entry.trim())
            .find(|entry| !has_domain(entry))
        {
            Some(entry) => Err(format!(
                "{entry:?} in `invited_by` has no domain, so it matches nobody: write @name:example.org, or example.org."
            )),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    #[serde(deserialize_with = "positive")]
    pub open_challenges: usize,
    #[serde(deserialize_with = "positive")]
    pub games: usize,
    pub commands_per_minute: NonZeroU32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            open_challenges: 10,
            games: 50,
            commands_per_minute: const { NonZeroU32::new(120).unwrap() },
        }
    }
}

/// Text that must reach no log.
#[derive(Clone, Deserialize)]
pub struct Secret(String);

impl Secret {
    pub fn new(text: String) -> Secret {
        Secret(text)
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    fn from_environment(name: &str) -> Option<Secret> {
        std::env::var(name)
            .ok()
            .filter(|value| !value.trim().is_empty())
            .map(Secret)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(secret)")
    }
}

fn positive<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    NonZeroUsize::deserialize(deserializer).map(NonZeroUsize::get)
}

fn address<'de, D: Deserializer<'de>>(
    deserializer: D,
    scheme: &str,
) -> Result<Option<String>, D::Error> {
    let parsed = url::Url::parse(String::deserialize(deserializer)?.trim()).ok();
    match parsed.filter(|url| {
        url.scheme()
            .strip_prefix(scheme)
            .is_some_and(|rest| ["", "s"].contains(&rest))
    }) {
        Some(url) => Ok(Some(url.as_str().trim_end_matches('/').to_owned())),
        None => Err(de::Error::custom(format!(
            "expected an address that starts with {scheme}s:// or {scheme}://"
        ))),
    }
}

fn web_address<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    address(deserializer, "http")
}

fn socket_address<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    address(deserializer, "ws")
}

impl Config {
    /// Reads the file given, or else `sixtyfour.toml` if there is one. The environment's secrets come first.
    pub fn load(given: Option<&Path>) -> Result<Config, Error> {
        let mut config = match given.or(Some(Path::new(DEFAULT_FILE)).filter(|path| path.exists()))
        {
            Some(path) => Config::read(path).map_err(|problem| Error {
                path: path.to_owned(),
                problem,
            })?,
            None => Config::default(),
        };
        config.discord.token = Secret::from_environment("DISCORD_TOKEN").or(config.discord.token);
        config.matrix.password =
            Secret::from_environment("MATRIX_PASSWORD").or(config.matrix.password);
        config.matrix.access_token =
            Secret::from_environment("MATRIX_ACCESS_TOKEN").or(config.matrix.access_token);
        Ok(config)
    }

    /// Says what is missing for `serve`, if anything is.
    pub fn check_platforms(&self) -> Result<(), &'static str> {
        Err(
            match (
                &self.discord.token,
                &self.matrix.homeserver,
                &self.matrix.user,
            ) {
                (None, None, None) => {
                    "No platform is set up: set DISCORD_TOKEN, or fill in a config file (see config.example.toml)."
                }
                (_, None, Some(_)) | (_, Some(_), None) => {
                    "The config's [matrix] needs both `homeserver` and `user`."
                }
                (Some(_), ..) if !cfg!(feature = "discord") => {
                    "This build has no Discord: build it with the feature discord."
                }
                (_, Some(_), _) if !cfg!(feature = "matrix") => {
                    "This build has no Matrix: build it with the feature matrix."
                }
                _ => return Ok(()),
            },
        )
    }

    fn read(path: &Path) -> Result<Config, String> {
        let bytes = input::read_file(path, LARGEST_FILE)
            .map_err(|error| format!("cannot be read: {error}"))?;
        if bytes.len() > LARGEST_FILE {
            return Err(format!("is larger than {} KiB", LARGEST_FILE / 1024));
        }
        let mut config = Config::parse(&input::decode(&bytes))?;
        // Beside the config file, so that it is the same database from any folder.
        config.database = config
            .database
            .map(|database| path.with_file_name("").join(database));
        config.backups.folder = config
            .backups
            .folder
            .map(|folder| path.with_file_name("").join(folder));
        Ok(config)
    }

    pub fn parse(text: &str) -> Result<Config, String> {
        // A page that the settings were copied from may have had unbreakable spaces.
        let text = text.replace("\u{a0}=", " =").replace("=\u{a0}", "= ");
        toml::from_str(&text).map_err(|error| describe(&text, &error))
    }
}

/// Names the line and the key, and quotes no value, since that could be a secret.
fn describe(text: &str, error: &toml::de::Error) -> String {
    let start = error.span().map_or(0, |span| span.start);
    let number = text
        .bytes()
        .take(start)
        .filter(|&byte| byte == b'\n')
        .count();
    let line = text.lines().nth(number).unwrap_or_default().trim();
    let key = line
        .split_once('=')
        .map(|(key, _)| key.trim())
        .or(line.starts_with('[').then_some(line));
    let key = key
        .filter(|key| key.len() <= 32)
        .map(|key| format!(" (`{}`)", key.escape_debug()))
        .unwrap_or_default();

    let message = error.message().replace('\n', "; ");
    let message = match message.split_once(", expected ") {
        _ if line.contains(['“', '”', '„', '‘', '’']) => {
            "use straight quotes (\") in place of curly ones".to_owned()
        }
        Some((found, expected)) if found.starts_with("invalid") => format!("expected {expected}"),
        _ => message.replace("unknown field", "unknown key"),
    };
    let plainly = [
        ("a nonzero usize", "a whole number above 0"),
        ("a nonzero u32", "a whole number above 0"),
        ("expected usize", "expected a whole number"),
        ("expected u16", "expected a whole number up to 65535"),
        ("expected a sequence", "expected a list in [brackets]"),
    ];
    let message = plainly.iter().fold(message, |message, (jargon, plain)| {
        message.replace(jargon, plain)
    });
    format!("has a mistake on line {}{key}: {message}", number + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mistake(text: &str) -> String {
        Config::parse(text).unwrap_err()
    }

    #[test]
    fn the_example_is_valid_with_every_line_switched_on() {
        let example = include_str!("../../config.example.toml");
        let switched_on: Vec<&str> = example
            .lines()
            .map(|line| {
                line.strip_prefix('#')
                    .filter(|rest| !rest.starts_with(' '))
                    .unwrap_or(line)
            })
            .collect();
        let config = Config::parse(&switched_on.join("\n")).unwrap();
        assert_eq!(
            format!("{:?}", config.limits),
            format!("{:?}", Limits::default())
        );
        assert!(Config::parse(example).unwrap().discord.token.is_none());
    }

    #[test]
    fn a_mistake_names_its_line_and_key() {
        assert_eq!(
            mistake("\n[limits]\ngames = 0"),
            "has a mistake on line 3 (`games`): expected a whole number above 0"
        );
        assert!(
            mistake("[discord]\ntokn = 'x'")
                .starts_with("has a mistake on line 2 (`tokn`): unknown key `tokn`")
        );
        assert!(
            mistake("[discord]\napi_url = 'localhost:80'")
                .ends_with("starts with https:// or http://")
        );
        assert!(mistake("[discord]\ntoken = “abc”").ends_with("in place of curly ones"));
    }

    #[test]
    fn an_inviter_needs_a_domain() {
        let check = |entry: &str| {
            let text = format!("[matrix]\nuser = '@bot:synapse'\ninvited_by = ['{entry}']");
            Config::parse(&text)
                .unwrap()
                .matrix
                .check_inviters()
                .is_ok()
        };
        assert!(
            [
                "@ann:one.org",
                "ann:one.org",
                "one.org",
                "*:one.org",
                "localhost",
                "synapse"
            ]
            .into_iter()
            .all(check)
        );
        assert!(
            !["ann", "@ann", "@ann.smith", "@ann:", ""]
                .into_iter()
                .any(check)
        );
    }

    #[test]
    fn a_mistake_never_quotes_a_value() {
        for text in [
            "[discord]\ntoken = hunter2",
            "[discord]\nhunter2",
            "discord = 'hunter2'",
            "[limits]\ngames = 'hunter2'",
        ] {
            assert!(!mistake(text).contains("hunter2"), "{}", mistake(text));
        }
    }
}
