//! Each stated limit, just within it and far beyond, in a process with capped memory and processor
//! time.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{self, Cursor, Read};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use serde::Deserialize;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sixtyfour");
/// In bytes: more than the process may hold.
const FAR: usize = 300 << 20;
/// 200 MB of data and a minute of processor.
const CAPPED_SHELL: &str = r#"ulimit -d 200000; ulimit -t 60; exec "$0" "$@" 2>&1"#;
const ROOT: u32 = 0;
const NOBODY: u32 = 65534;

/// All that the program prints, on either stream.
fn capped(folder: &TempDir, arguments: &[&str], mut input: impl Read + Send + 'static) -> String {
    let mut child = Command::new("/bin/sh")
        .args(["-c", CAPPED_SHELL, PROGRAM, "--db", "club.db"])
        .args(arguments)
        .current_dir(folder)
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || io::copy(&mut input, &mut stdin));
    let output = child.wait_with_output().unwrap();
    let status = output.status;
    assert!(status.code().is_some(), "it was killed: {status:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn huge_line() -> impl Read {
    io::repeat(b'x').take(FAR as u64).chain(&b"\n"[..])
}

#[derive(Debug, Deserialize)]
struct Answer {
    ok: bool,
    text: String,
}

fn answers(folder: &TempDir, script: impl IntoIterator<Item = impl Into<String>>) -> Vec<Answer> {
    let lines: Vec<String> = script.into_iter().map(Into::into).collect();
    let output = capped(folder, &["--json"], Cursor::new(lines.join("\n")));
    let parse = |line: &str| serde_json::from_str(line).unwrap();
    output.lines().map(parse).collect()
}

fn accepted(folder: &TempDir, script: impl IntoIterator<Item = impl Into<String>>) -> usize {
    let answers = answers(folder, script);
    answers.iter().filter(|answer| answer.ok).count()
}

#[test]
fn the_length_of_a_command_and_of_a_line() {
    let folder = TempDir::new().unwrap();
    let padded = |length: usize| format!("/help{:>1$}", "move", length - "help".len() + 1);
    let said = answers(&folder, [padded(500), padded(501)]);
    assert!(said[0].text.contains("Play a move"), "{said:?}");
    assert!(said[1].text.contains("at most 500"), "{said:?}");

    let far = capped(&folder, &["--json"], huge_line().chain(&b"/help"[..]));
    assert!(far.contains("at most 500") && far.contains("hosts games"));

    let padding = " ".repeat(256 * 1024 - "isready".len());
    let longest = Cursor::new(format!("isready{padding}\n"));
    let input = longest.chain(huge_line()).chain(&b"isready"[..]);
    assert_eq!(
        capped(&folder, &["engine", "byte"], input),
        "readyok\ninfo string error: a line may hold at most 262144 bytes\nreadyok\n"
    );
}

#[test]
fn the_size_of_an_import_and_of_a_config() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, start: &str, size: usize| {
        let padding = " ".repeat(size - start.len());
        fs::write(folder.path().join(name), format!("{start}{padding}")).unwrap();
    };
    let largest = 8 << 20;
    write("full.pgn", "1. e4", largest);
    write("over.pgn", "1. e4", largest + 1);
    write("nested.pgn", &"(".repeat(largest), largest);
    write("long.pgn", &"Nf3 Nf6 Ng1 Ng8 ".repeat(16_000), 256 * 1024);
    for (file, words) in [
        ("full.pgn", "Imported as"),
        ("nested.pgn", "never closed"),
        ("long.pgn", "the limit is 1000 moves"),
        ("over.pgn", "at most 8 MiB"),
        ("/dev/zero", "at most 8 MiB"),
    ] {
        let said = answers(&folder, [format!("/import {file}")]);
        assert!(said[0].text.contains(words), "{said:?}");
    }

    let with_config = |file| capped(&folder, &["--config", file], io::empty());
    write("full.toml", "[limits]", 64 * 1024);
    assert_eq!(with_config("full.toml"), "");
    assert!(with_config("/dev/zero").contains("larger than 64 KiB"));
}

#[test]
fn challenges_games_conditions_and_vacation() {
    let folder = TempDir::new().unwrap();
    assert_eq!(accepted(&folder, ["ann: /challenge byte"; 300]), 10);
    assert_eq!(accepted(&folder, ["cat: /practice atoms"; 300]), 50);

    let start = ["dan: /challenge chess @eve white", "eve: /accept"].map(str::to_owned);
    let conditions = "abcdefgh"
        .chars()
        .flat_map(|file| [3, 4].map(|rank| format!("eve: /if {file}{rank} then Nf6")));
    let script = start.into_iter().chain(conditions);
    assert_eq!(accepted(&folder, script), 2 + 10);

    let script = [
        "eve: /if clear",
        "eve: /if a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6",
        "eve: /if a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6",
        "eve: /vacation 30d",
        "dan: /vacation 9999999d",
    ];
    let said = answers(&folder, script);
    let oks: Vec<bool> = said.iter().map(|answer| answer.ok).collect();
    assert_eq!(oks, [true, true, false, true, false]);
}

#[test]
fn a_read_only_database_is_refused_in_one_sentence() {
    let folder = TempDir::new().unwrap();
    answers(&folder, ["ann: /challenge byte"]);
    let database = folder.path().join("club.db");
    fs::set_permissions(&database, fs::Permissions::from_mode(0o444)).unwrap();
    let mut command = Command::new(PROGRAM);
    // Root may write anything, so then a copy of the program runs as nobody.
    if database.metadata().unwrap().uid() == ROOT {
        let program = folder.path().join("program");
        let copied = Command::new("cp").arg(PROGRAM).arg(&program).status();
        assert!(copied.unwrap().success());
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
        command = Command::new(program);
        command.uid(NOBODY);
    }
    let output = command
        .arg("--db")
        .arg(database)
        .current_dir(&folder)
        .output()
        .unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    let advice = "cannot be written: give this user write access to it and to its folder.\n";
    assert!(complaint.ends_with(advice), "{complaint}");
}
