//! The real program in a terminal: scripts, `--json`, config files, databases and the engine
//! protocol.

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

fn run(folder: &TempDir, arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sixtyfour"));
    command
        .args(["--db", "club.db"])
        .args(arguments)
        .current_dir(folder)
        .env_clear();
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

fn stdout(output: Output) -> String {
    String::from_utf8(output.stdout).unwrap()
}

/// The answers to a script, with the clock stopped at `now`.
fn script_at(folder: &TempDir, now: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = run(folder, &["--json", "--now", now], input);
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    let parse = |line: &str| serde_json::from_str(line).unwrap();
    stdout(output).lines().map(parse).collect()
}

fn script(folder: &TempDir, input: impl AsRef<[u8]>) -> Vec<Value> {
    script_at(folder, "2027-01-01T00:00:00Z", input)
}

fn text(line: &Value) -> &str {
    line["text"].as_str().unwrap()
}

fn write_file(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) {
    fs::write(folder.path().join(name), contents).unwrap();
}

fn utf_16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn oks(lines: &[Value]) -> Vec<bool> {
    lines.iter().map(|line| line["ok"] == true).collect()
}

/// The one line with which a run failed.
fn complaint(output: &Output) -> String {
    let complaint = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(1), "{complaint}");
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    complaint
}

const OPENING: &str =
    "#games\nann: /challenge byte @bob side:white\n\nbob: /accept\nann: /move b2-c3\n";

#[test]
fn each_line_of_a_script_gives_one_line_of_json() {
    let folder = TempDir::new().unwrap();
    let lines = script(
        &folder,
        format!("{OPENING}ann: /move d2-c3\nwait 1d\n/resign"),
    );
    assert_eq!(oks(&lines), [true, true, true, true, false, true, true]);
    let position = "8/b1b1b1b1/1w1w1w1w/b1b1b1b1/1w1w1w1w/b1(bw)1b1b1/3w1w1w/8 b 0-0";
    assert_eq!(
        lines[3]["game"],
        json!({"id": 1, "position": position, "result": null})
    );
    assert!(image::open(folder.path().join(lines[3]["image"].as_str().unwrap())).is_ok());
    assert_eq!(lines[4]["image"], Value::Null);
    assert_eq!(lines[4]["game"], Value::Null);
    assert_eq!(lines[6]["game"]["result"], "white");
}

#[test]
fn a_game_goes_on_in_the_next_run() {
    let folder = TempDir::new().unwrap();
    let before = script(&folder, OPENING);
    assert_eq!(script(&folder, "BOB: /board")[0]["game"], before[3]["game"]);
    assert_eq!(
        oks(&script(&folder, "#elsewhere/games\nbob: /board 1")),
        [true, false]
    );
}

#[test]
fn a_newcomer_plays_by_naming_a_game() {
    let output = run(&TempDir::new().unwrap(), &[], "Gounki\nb2 b3\nb7-b6\n");
    let text = stdout(output);
    assert!(
        text.contains("Gounki in five lines") && text.contains("Player 1 played b2-b3."),
        "{text}"
    );
    assert!(
        text.contains("b7 is a round, which takes one step diagonally forward."),
        "{text}"
    );
}

#[test]
fn a_script_is_read_however_it_was_saved() {
    let utf16 = utf_16(&format!("\u{feff}{OPENING}"));
    let notepad = format!("\u{feff}{}", OPENING.replace('\n', "\r\n")).into_bytes();
    let [plain, utf16, notepad] =
        [OPENING.into(), utf16, notepad].map(|bytes| script(&TempDir::new().unwrap(), bytes));
    assert_eq!([&utf16, &notepad], [&plain; 2]);
}

#[test]
fn a_script_that_cannot_be_read_says_how_to_save_it() {
    let with_bare_returns = OPENING.replace('\n', "\r").into_bytes();
    let without_a_mark = utf_16(OPENING);
    for bytes in [with_bare_returns, without_a_mark] {
        let lines = script(&TempDir::new().unwrap(), bytes);
        assert!(!oks(&lines).contains(&true), "{lines:?}");
        assert!(text(&lines[0]).contains("Save the script as UTF-8"));
    }
}

#[test]
fn a_pgn_in_latin_1_keeps_its_moves() {
    let folder = TempDir::new().unwrap();
    let pgn = b"[White \"R\xe9ti\"]\r\n\r\n1. Nf3 {tr\xe8s bien} d5 ; ol\xe9\r\n2. c4 *\r\n";
    write_file(&folder, "game.pgn", pgn);
    let lines = script(&folder, "/import game.pgn\n/export");
    assert!(text(&lines[1]).contains("1. Nf3 d5 2. c4"), "{lines:?}");
}

#[test]
fn a_game_files_encoding_is_named_and_never_guessed() {
    let folder = TempDir::new().unwrap();
    write_file(&folder, "old.pgn", b"[White \"Micha\xb3\"]\n1. e4 *");
    write_file(
        &folder,
        "wide.pgn",
        utf_16("\u{feff}[White \"Michał\"]\n1. e4 *"),
    );
    for (options, name, is_warned) in [
        ("old.pgn", "Micha\u{fffd}", true),
        ("old.pgn encoding:windows-1250", "Michał", false),
        ("encoding: Windows 1250 file:old.pgn", "Michał", false),
        ("old.pgn encoding:CP1252", "Micha³", false),
        ("wide.pgn", "Michał", false),
        ("wide.pgn encoding:latin-1", "Michał", false),
    ] {
        let lines = script(&folder, format!("/import {options}"));
        let said = text(&lines[0]);
        assert!(said.contains(name), "{options}: {said}");
        assert_eq!(said.contains("names may be wrong"), is_warned, "{options}");
    }
}

#[test]
fn a_config_in_latin_1_is_refused() {
    let folder = TempDir::new().unwrap();
    write_file(&folder, "sixtyfour.toml", b"[matrix]\npassword = 'ol\xe9'");
    assert!(complaint(&run(&folder, &[], "")).contains("save it as UTF-8"));
}

#[test]
fn a_comment_in_latin_1_spoils_no_config() {
    let folder = TempDir::new().unwrap();
    write_file(&folder, "sixtyfour.toml", b"# ol\xe9\n[limits]\ngames = 3");
    assert!(run(&folder, &[], "").status.success());
}

#[test]
fn rubbish_is_refused_line_by_line() {
    let mut input = format!(
        "{}\nwait soon\nwait 99999y\n#\nann: /\nann: /move\n",
        "x".repeat(1 << 20)
    )
    .into_bytes();
    input.extend(b"\xff\x00\x1b[2J: /help me\n");
    let lines = script(&TempDir::new().unwrap(), input);
    assert_eq!(oks(&lines), [false; 7]);
}

#[test]
fn a_config_saved_by_notepad_works() {
    let folder = TempDir::new().unwrap();
    write_file(
        &folder,
        "sixtyfour.toml",
        "\u{feff}[limits]\r\nopen_challenges = 1\r\n",
    );
    let lines = script(&folder, "ann: /challenge byte\nann: /challenge byte");
    assert_eq!(oks(&lines), [true, false]);
}

#[test]
fn a_bad_config_ends_with_its_key_and_line() {
    let folder = TempDir::new().unwrap();
    write_file(&folder, "bad.toml", "[limits]\n\ngames = 'many'\n");
    assert!(complaint(&run(&folder, &["--config", "bad.toml"], "")).contains("line 3 (`games`)"));
    assert!(
        complaint(&run(&folder, &["--config", "missing.toml"], ""))
            .contains("missing.toml cannot be read")
    );
}

#[test]
fn a_database_that_is_not_ours_to_change_is_refused_untouched() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.db");
    let sql = |sql: &str| {
        rusqlite::Connection::open(&path)
            .unwrap()
            .execute_batch(sql)
            .unwrap()
    };
    let assert_refused = |words: &str| {
        let before = fs::read(&path).unwrap();
        assert!(complaint(&run(&folder, &[], OPENING)).contains(words));
        assert!(fs::read(&path).unwrap() == before);
        fs::remove_file(&path).unwrap();
    };
    fs::write(&path, "a shopping list").unwrap();
    assert_refused("not a Sixtyfour database");
    sql("CREATE TABLE bookmarks (url)");
    assert_refused("not a Sixtyfour database");
    script(&folder, OPENING);
    sql("PRAGMA user_version = 999");
    assert_refused("newer Sixtyfour");
}

#[test]
fn the_engine_keeps_its_position_after_a_bad_one() {
    let input = "isready\nposition startpos moves d4\nposition startpos moves d4 a1\nposition fen 8/8\nquery position\n\
                 query p1turn\ngo perft 1\nposition startpos moves h6 h5 h4 h7 h3 h8 h2 h1\nquery result\nquit\nisready\n";
    let output = run(&TempDir::new().unwrap(), &["engine", "atoms"], input);
    let expected = [
        "readyok",
        "info string error: a1 is not a legal move at ply 2",
        "info string error: bad position: expected the board, the side to move and the number of atoms placed (0 to 22)",
        "response 8/8/8/8/3w4/8/8/8 b 1",
        "response false",
        "nodes 8",
        "response p2win",
    ];
    assert_eq!(stdout(output).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn the_computers_reply_is_part_of_the_line_that_caused_it() {
    let lines = script(
        &TempDir::new().unwrap(),
        "/practice atoms 1\nd4\n/learn byte\nd4-e5\n/board",
    );
    assert_eq!(oks(&lines), [true; 5]);
    let position = lines[1]["game"]["position"].as_str().unwrap();
    assert!(position.ends_with(" w 2"));
    assert!(text(&lines[3]).contains("Yes, d4-e5"));
    assert_eq!(lines[4]["game"], lines[1]["game"]);
}

#[test]
fn wait_fires_what_falls_due_and_time_between_runs_is_given_back() {
    let folder = TempDir::new().unwrap();
    script(&folder, format!("{OPENING}a3-b4\nwait 2d"));
    let lines = script_at(&folder, "2027-06-01T00:00:00Z", "wait 23h\nwait 1h");
    assert!(text(&lines[0]).contains("@ann, it is still your move"));
    assert_eq!(lines[0]["game"]["result"], Value::Null);
    assert_eq!(lines[1]["game"]["result"], "black");
}

#[test]
fn the_engine_stops_when_told_and_is_ready_meanwhile() {
    let output = run(
        &TempDir::new().unwrap(),
        &["engine", "byte"],
        "go infinite\nisready\nstop\ngo depth 2\nquery p1turn\nquit\n",
    );
    let text = stdout(output);
    let answers: Vec<&str> = text
        .lines()
        .filter_map(|line| line.split(' ').next())
        .filter(|word| *word != "info")
        .collect();
    assert_eq!(answers, ["readyok", "bestmove", "bestmove", "response"]);
}

#[test]
fn a_damaged_game_gets_an_apology_and_the_reason_is_logged() {
    let folder = TempDir::new().unwrap();
    script(&folder, OPENING);
    let database = rusqlite::Connection::open(folder.path().join("club.db")).unwrap();
    database
        .execute("UPDATE moves SET notation = 'h8-a1'", ())
        .unwrap();
    let output = run(&folder, &["--json"], "bob: /move a3-b4");
    assert!(output.status.success(), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("a request is set aside"));
    assert!(stdout(output).starts_with(r#"{"ok":false"#));
}

#[test]
fn the_database_is_not_a_file_to_import() {
    let lines = script(
        &TempDir::new().unwrap(),
        "ann: /import atoms file:./club.db\nann: /import atoms file:club.db-shm",
    );
    assert_eq!(oks(&lines), [false, false]);
    for line in &lines {
        assert!(text(line).contains("can't get the file"), "{line}");
    }
}

/// What `sixtyfour check` prints.
fn report(folder: &TempDir) -> String {
    stdout(run(folder, &["check"], ""))
}

#[test]
fn an_emptied_database_is_noticed_but_a_new_empty_file_will_do() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.db");
    fs::write(&path, "").unwrap();
    script(&folder, OPENING);
    fs::write(&path, "").unwrap();
    assert!(
        complaint(&run(&folder, &[], OPENING))
            .contains("is empty, though it has been used: restore a backup")
    );
    assert!(complaint(&run(&folder, &["backup", "copy.db"], "")).contains("is empty"));
    assert!(report(&folder).contains("FIX  Database"));
}

#[test]
fn a_folder_is_not_taken_for_a_database() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("club.db")).unwrap();
    assert!(complaint(&run(&folder, &[], OPENING)).contains("is a folder"));
    assert!(complaint(&run(&folder, &["backup", "copy.db"], "")).contains("is a folder"));
    assert!(report(&folder).contains("is a folder"));
}

#[test]
fn no_new_database_begins_beside_the_backups_of_a_lost_one() {
    let folder = TempDir::new().unwrap();
    script(&folder, OPENING);
    fs::create_dir(folder.path().join("backups")).unwrap();
    let backup = ["backup", "backups/club-20270101T000000+0000.db"];
    assert!(run(&folder, &backup, "").status.success());
    fs::remove_file(folder.path().join("club.db")).unwrap();
    let advice = "club-20270101T000000+0000.db is a backup of it: restore that";
    assert!(complaint(&run(&folder, &[], OPENING)).contains(advice));
    assert!(report(&folder).contains(advice));
    assert!(!folder.path().join("club.db").exists());
}

#[test]
fn a_damaged_database_is_not_backed_up() {
    let folder = TempDir::new().unwrap();
    script(&folder, OPENING);
    let path = folder.path().join("club.db");
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'games_by_white'";
    let page: usize = rusqlite::Connection::open(&path)
        .unwrap()
        .query_row(sql, (), |row| row.get(0))
        .unwrap();
    let mut bytes = fs::read(&path).unwrap();
    bytes[(page - 1) * 4096..page * 4096].fill(0xff);
    fs::write(&path, bytes).unwrap();
    assert!(complaint(&run(&folder, &["backup", "copy.db"], "")).contains("is damaged"));
    assert!(!folder.path().join("copy.db").exists());
}

#[test]
fn check_tries_the_folder_of_a_new_database_and_leaves_nothing_in_it() {
    let folder = TempDir::new().unwrap();
    write_file(&folder, "file", "");
    for (database, finding) in [
        ("file/deeper/club.db", "FIX  Database"),
        ("new/club.db", "ok   Database"),
    ] {
        let mut check = Command::new(env!("CARGO_BIN_EXE_sixtyfour"));
        let output = check
            .args(["check", "--db", database])
            .current_dir(&folder)
            .env_clear()
            .output()
            .unwrap();
        assert!(stdout(output).contains(finding), "{database}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn programs_that_start_together_on_a_new_database_all_work() {
    for _ in 0..5 {
        let folder = TempDir::new().unwrap();
        std::thread::scope(|scope| {
            for name in ["ann", "bob", "cat", "dan"] {
                let folder = &folder;
                scope.spawn(move || {
                    let lines = script(folder, format!("{name}: /challenge byte"));
                    assert_eq!(oks(&lines), [true]);
                });
            }
        });
    }
}

#[cfg(unix)]
#[test]
fn the_database_is_not_readable_by_all() {
    use std::os::unix::fs::PermissionsExt;
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.db");
    let mode_after_run = || {
        script(&folder, "/help");
        fs::metadata(&path).unwrap().permissions().mode() & 0o777
    };
    assert_eq!(mode_after_run(), 0o600);
    for (given, kept) in [(0o644, 0o600), (0o640, 0o640)] {
        fs::set_permissions(&path, fs::Permissions::from_mode(given)).unwrap();
        assert_eq!(mode_after_run(), kept);
    }
}

#[test]
fn a_line_that_touches_a_tournament_has_its_state() {
    let lines = script(
        &TempDir::new().unwrap(),
        "ann: /tournament create chess swiss 1d 2
         ann: /tournament join
         bob: /tournament join
         cat: /tournament join
         ann: /tournament start
         ann: /move e4
         wait 1d
         cat: /resign
         cat: /help",
    );
    assert_eq!(oks(&lines), [true; 9]);
    let opened = json!({"id": 1, "state": "open", "round": 0, "games": [], "standings": []});
    assert_eq!(lines[0]["tournament"], opened);
    let first = json!({"id": 1, "round": 1, "white": "ann", "black": "bob", "result": null});
    assert_eq!(lines[4]["tournament"]["games"], json!([first]));
    assert_eq!(lines[5]["tournament"]["state"], "running");
    assert_eq!(lines[6]["tournament"]["round"], 2);
    assert_eq!(lines[6]["tournament"]["games"][0]["result"], "white");
    let over = &lines[7]["tournament"];
    assert_eq!(over["state"], "over");
    assert_eq!(over["standings"][0]["player"], "ann");
    assert_eq!(over["standings"][0]["points"], 2.0);
    assert_eq!(lines[8].get("tournament"), None);
}

const PUZZLES: &str = "\
PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
mate1,6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1,a7a6 d1d8,600,80,90,10,mateIn1,,
Fork2,r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1200,80,90,10,fork,,
";

fn import_puzzles(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) -> Output {
    write_file(folder, name, contents);
    run(folder, &["puzzles", "import", name], "")
}

fn stored_puzzles(folder: &TempDir) -> Vec<u8> {
    fs::read(folder.path().join("club.db-puzzles")).unwrap()
}

#[test]
fn importing_puzzles_twice_changes_nothing_however_the_file_is_saved() {
    let folder = TempDir::new().unwrap();
    let first = stdout(import_puzzles(&folder, "p.csv", PUZZLES));
    assert!(
        first.contains("2 new, 0 changed, 0 already there, 0 skipped"),
        "{first}"
    );
    let stored = stored_puzzles(&folder);

    // Lichess packs its file in many frames, with skippable ones between them.
    let pack = |part: &str| zstd::encode_all(part.as_bytes(), 1).unwrap();
    let skippable = b"\x50\x2a\x4d\x18\x01\0\0\0\0".to_vec();
    let packed = [
        skippable.clone(),
        pack(&PUZZLES[..99]),
        skippable,
        pack(&PUZZLES[99..]),
    ]
    .concat();
    let from_windows = utf_16(&format!("\u{feff}{}", PUZZLES.replace('\n', "\r\n")));
    for (name, contents) in [("p.csv.zst", packed), ("p.txt", from_windows)] {
        let again = stdout(import_puzzles(&folder, name, contents));
        assert!(
            again.contains("0 new, 0 changed, 2 already there"),
            "{again}"
        );
        assert!(stored_puzzles(&folder) == stored);
    }
}

#[test]
fn a_newer_file_moves_a_puzzle_to_its_new_theme_and_bad_rows_are_skipped() {
    let folder = TempDir::new().unwrap();
    import_puzzles(&folder, "p.csv", PUZZLES);
    let bad_rows = [
        "short,8/8/8/8/8/8/8/8 w - - 0 1",
        "nofen,\"8/8 w,a7a6 d1d8,600,80,90,10,pin,,",
        "wrong,6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1,a7a6 d1e8,600,80,90,10,pin,,",
        "alone,6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1,a7a6,600,80,90,10,pin,,",
        "rated,6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1,a7a6 d1d8,easy,80,90,10,pin,,",
        "comma,6k1/p4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1,a7a6 d1d8,\"1,662\",80,90,10,pin,,",
        &"x".repeat(10_000),
    ];
    let newer = PUZZLES.replace("fork", "short").replace("mateIn1", "fork") + &bad_rows.join("\n");
    let report = stdout(import_puzzles(&folder, "p.csv", newer));
    assert!(
        report.contains("0 new, 2 changed, 0 already there, 7 skipped"),
        "{report}"
    );
    assert!(
        report.contains("line 4: it has too few columns"),
        "{report}"
    );

    let lines = script(
        &folder,
        "ann: /puzzle chess fork\nann: /puzzle chess mateIn1",
    );
    assert!(text(&lines[0]).contains("mate1"));
    assert!(text(&lines[1]).contains("no puzzle with the theme"));
}

#[test]
fn a_wrong_file_of_puzzles_is_refused_by_name_and_changes_nothing() {
    let folder = TempDir::new().unwrap();
    import_puzzles(&folder, "p.csv", PUZZLES);
    let stored = stored_puzzles(&folder);
    let others = PUZZLES.replace("mate1", "other");
    let packed = zstd::encode_all(others.as_bytes(), 1).unwrap();
    let fractions = PUZZLES.replace("00,80", "00.0,80");
    let files: [(&str, &[u8], &str); 6] = [
        (
            "games.pgn",
            b"[Event \"?\"]\n1. e4 e5",
            "not Lichess's puzzle database",
        ),
        ("empty.csv", b"", "not Lichess's puzzle database"),
        (
            "header.csv",
            b"PuzzleId,FEN,Moves,Rating,Themes\n",
            "no puzzle",
        ),
        (
            "fractions.csv",
            fractions.as_bytes(),
            "line 2, and its rating is no whole number",
        ),
        ("plain.zst", PUZZLES.as_bytes(), "cannot be read"),
        ("cut.zst", &packed[..packed.len() - 9], "cannot be read"),
    ];
    for (name, contents, why) in files {
        let complaint = complaint(&import_puzzles(&folder, name, contents));
        assert!(
            complaint.contains(name) && complaint.contains(why),
            "{complaint}"
        );
    }
    assert!(stored_puzzles(&folder) == stored);
    assert!(!folder.path().join("club.db-puzzles.new").exists());
}

#[test]
fn json_tells_how_a_puzzle_stands() {
    let folder = TempDir::new().unwrap();
    import_puzzles(&folder, "p.csv", PUZZLES);
    let input =
        "/puzzle chess lichess:Fork2\nKe3\nNc7\nNxa8\n/puzzle lichess:mate1\nh3\n/learn byte";
    let states = Vec::from_iter(
        script(&folder, input)
            .iter()
            .map(|line| line["puzzle"]["state"].clone()),
    );
    assert_eq!(
        json!(states),
        json!(["open", "open", "open", "solved", "open", "failed", null])
    );
}
