//! Each stated limit, just within it and far beyond, in a process with capped memory and processor time.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sixtyfour");
const FAR: usize = 300 << 20;

/// With 200 MB of data and a minute of processor. The input is `start`, then so many bytes of filler, then `end`.
fn capped(
    folder: &TempDir,
    arguments: &[&str],
    start: String,
    filler: usize,
    end: &'static str,
) -> String {
    let mut command = Command::new("/bin/sh");
    command
        .args([
            "-c",
            "ulimit -d 200000; ulimit -t 60; exec \"$0\" \"$@\" 2>&1",
            PROGRAM,
            "--db",
            "club.db",
        ])
        .args(arguments);
    let mut child = command
        .current_dir(folder)
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || {
        let block = [b'x'; 1 << 16];
        stdin.write_all(start.as_bytes())?;
        (0..filler / block.len()).try_for_each(|_| stdin.write_all(&block))?;
        stdin.write_all(end.as_bytes())
    });
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code().is_some(),
        "it was killed: {:?}",
        output.status
    );
    String::from_utf8(output.stdout).unwrap()
}

/// Each line's answer, with `!` before a refusal.
fn answers(folder: &TempDir, script: impl IntoIterator<Item = String>) -> Vec<String> {
    let output = capped(
        folder,
        &["--json"],
        script.into_iter().collect::<Vec<_>>().join("\n"),
        0,
        "",
    );
    let answer = |line: Value| {
        format!(
            "{}{}",
            if line["ok"] == true { "" } else { "!" },
            line["text"].as_str().unwrap()
        )
    };
    output
        .lines()
        .map(|line| answer(serde_json::from_str(line).unwrap()))
        .collect()
}

fn accepted(answers: &[String]) -> usize {
    answers
        .iter()
        .filter(|answer| !answer.starts_with('!'))
        .count()
}

#[test]
fn the_length_of_a_command_and_of_a_line() {
    let folder = TempDir::new().unwrap();
    let said = answers(
        &folder,
        [500, 501].map(|length| format!("/help{:>1$}", "move", length - 4 + 1)),
    );
    assert!(
        said[0].contains("Play a move") && said[1].contains("at most 500"),
        "{said:?}"
    );
    let far = capped(&folder, &["--json"], String::new(), FAR, "\n/help");
    assert!(far.contains("at most 500") && far.contains("hosts games"));
    let far = capped(
        &folder,
        &["engine", "byte"],
        format!("isready{}\n", " ".repeat(256 * 1024 - 7)),
        FAR,
        "\nisready",
    );
    assert_eq!(
        far,
        "readyok\ninfo string error: a line may hold at most 262144 bytes\nreadyok\n"
    );
}

#[test]
fn the_size_of_an_import_and_of_a_config() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, start: &str, size: usize| {
        fs::write(
            folder.path().join(name),
            format!("{start}{}", " ".repeat(size - start.len())),
        )
        .unwrap()
    };
    write("full.pgn", "1. e4", 256 * 1024);
    write("nested.pgn", &"(".repeat(256 * 1024), 256 * 1024);
    write("long.pgn", &"Nf3 Nf6 Ng1 Ng8 ".repeat(16_000), 256 * 1024);
    let said = answers(
        &folder,
        ["full.pgn", "nested.pgn", "long.pgn", "/dev/zero"].map(|name| format!("/import {name}")),
    );
    let wanted = [
        "Imported as",
        "never closed",
        "at most 1000 plies",
        "at most 256 KiB",
    ];
    assert!(
        said.iter()
            .zip(wanted)
            .all(|(answer, words)| answer.contains(words)),
        "{said:?}"
    );

    write("full.toml", "[limits]", 64 * 1024);
    assert_eq!(
        capped(&folder, &["--config", "full.toml"], String::new(), 0, ""),
        ""
    );
    assert!(
        capped(&folder, &["--config", "/dev/zero"], String::new(), 0, "")
            .contains("larger than 64 KiB")
    );
}

#[test]
fn challenges_games_conditions_and_vacation() {
    let folder = TempDir::new().unwrap();
    assert_eq!(
        accepted(&answers(
            &folder,
            (0..300).map(|_| "ann: /challenge byte".to_owned())
        )),
        10
    );
    assert_eq!(
        accepted(&answers(
            &folder,
            (0..300).map(|_| "cat: /practice atoms".to_owned())
        )),
        50
    );
    let start = ["dan: /challenge chess @eve white", "eve: /accept"].map(str::to_owned);
    let lines = "abcdefgh"
        .chars()
        .flat_map(|file| [3, 4].map(|rank| format!("eve: /if {file}{rank} then Nf6")));
    assert_eq!(
        accepted(&answers(&folder, start.into_iter().chain(lines))),
        2 + 10
    );
    let pawns = |files: &str| {
        format!(
            "eve: /if {}",
            files
                .chars()
                .map(|file| format!("{file}3 {file}6 "))
                .collect::<String>()
        )
    };
    let said = answers(
        &folder,
        [
            "eve: /if clear".to_owned(),
            pawns("abcdef"),
            pawns("abcdefg"),
            "eve: /vacation 30d".into(),
            "dan: /vacation 9999999d".into(),
        ],
    );
    assert_eq!(
        said.iter()
            .map(|answer| answer.starts_with('!'))
            .collect::<Vec<_>>(),
        [false, false, true, false, true]
    );
}

#[test]
fn a_read_only_database_is_refused_in_one_sentence() {
    let folder = TempDir::new().unwrap();
    answers(&folder, ["ann: /challenge byte".to_owned()]);
    let (database, program) = (folder.path().join("club.db"), folder.path().join("program"));
    fs::set_permissions(&database, fs::Permissions::from_mode(0o444)).unwrap();
    let mut command = Command::new(PROGRAM);
    // Root may write anything, so then a copy of the program runs as nobody.
    if database.metadata().unwrap().uid() == 0 {
        assert!(
            Command::new("cp")
                .arg(PROGRAM)
                .arg(&program)
                .status()
                .unwrap()
                .success()
        );
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
        command = Command::new(program);
        command.uid(65534);
    }
    let output = command
        .arg("--db")
        .arg(database)
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .ends_with("cannot be written: give this user write access to it and to its folder.\n")
    );
}
