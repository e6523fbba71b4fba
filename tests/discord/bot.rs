//! The real `sixtyfour serve`, as a process.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Output};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::stand_in::{StandIn, TOKEN};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sixtyfour");

pub struct Bot {
    process: Option<Child>,
    folder: TempDir,
}

impl Bot {
    pub fn configure(discord: &StandIn, commands_per_minute: u32) -> Bot {
        // On the disk that the build is on, since the usual temporary folder may be in memory.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let address = discord.state().address.clone();
        let config = format!(
            "database = 'club.db'\n[backups]\nkeep = 0\n[limits]\ncommands_per_minute = {commands_per_minute}\n\
             [discord]\napi_url = 'http://{address}'\ngateway_url = 'ws://{address}/gateway'\n"
        );
        fs::write(folder.path().join("config.toml"), config).unwrap();
        Bot {
            process: None,
            folder,
        }
    }

    /// The lines go into `[discord]`, unless they start a table.
    pub fn add_config(&self, lines: &str) {
        let config = File::options().append(true).open(self.file("config.toml"));
        writeln!(config.unwrap(), "{lines}").unwrap();
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command(&self, arguments: &[&str], token: &str) -> Command {
        // Ignoring this signal makes a limit on file size behave as a full disk does.
        let mut command = Command::new(if cfg!(unix) { "/bin/sh" } else { PROGRAM });
        if cfg!(unix) {
            command.args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\"", PROGRAM]);
        }
        command
            .args(arguments)
            .args(["--config", "config.toml"])
            .current_dir(&self.folder)
            .env_clear()
            .env("DISCORD_TOKEN", token);
        command
    }

    /// Runs another command on the same config.
    pub fn run(&self, arguments: &[&str], token: &str) -> Output {
        self.command(arguments, token).output().unwrap()
    }

    pub fn launch(&mut self, token: &str) {
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.file("log"))
            .unwrap();
        self.process = Some(
            self.command(&["serve"], token)
                .stdout(log.try_clone().unwrap())
                .stderr(log)
                .spawn()
                .unwrap(),
        );
    }

    /// Launches the bot, and waits until it has connected and registered its commands.
    pub fn start(&mut self, discord: &StandIn) {
        discord.state().commands.take();
        self.launch(TOKEN);
        discord.wait_until("the commands", |state| state.commands.is_array());
    }

    pub fn id(&self) -> String {
        self.process.as_ref().unwrap().id().to_string()
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap_or_default()
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let started = Instant::now();
        loop {
            if let Some(status) = self.process.as_mut().unwrap().try_wait().unwrap() {
                return status;
            }
            assert!(
                started.elapsed() < Duration::from_secs(60),
                "the bot is still running: {}",
                self.log()
            );
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.file("club.db")).unwrap()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{log}");
        } else {
            assert!(
                !log.contains(TOKEN) && !log.contains("token-") && !log.contains("panicked"),
                "{log}"
            );
        }
    }
}
