//! What an operator meets: stops, faults of the machine, backups and monitoring.

use std::io::{Read, Write};
use std::process::Command;

use super::*;

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

/// With the port of its health and metrics.
fn monitored() -> (StandIn, Bot, u16) {
    let discord = StandIn::start();
    let port = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port();
    let mut bot = Bot::configure(&discord, 1000);
    bot.add_config(&format!("[monitoring]\nport = {port}\njson_logs = true"));
    bot.start(&discord);
    (discord, bot, port)
}

fn probe(port: u16, path: &str) -> String {
    let mut stream = std::net::TcpStream::connect(("127.0.0.1", port)).unwrap();
    let mut answer = String::new();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: bot\r\n\r\n")
        .and_then(|()| stream.read_to_string(&mut answer))
        .unwrap();
    answer
}

fn wait_for_health(discord: &StandIn, port: u16, status: &str) {
    discord.wait_until(status, |_| probe(port, "/health").contains(status));
}

fn delete_database(bot: &Bot) {
    for name in ["club.db", "club.db-wal", "club.db-shm"] {
        std::fs::remove_file(bot.file(name)).unwrap();
    }
}

fn limit_file_size(bot: &Bot, bytes: &str) {
    assert!(
        Command::new("prlimit")
            .args(["--pid", &bot.id(), &format!("--fsize={bytes}:")])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn kill_9_under_load_loses_and_repeats_nothing() {
    assert!(crowd::kill_under_load(8) > 0);
}

#[test]
fn a_second_server_on_the_same_database_is_refused() {
    let (_discord, bot) = running();
    let second = bot.run(&["serve"], stand_in::TOKEN);
    assert!(!second.status.success() && text(second.stderr).contains("in use by another"));
}

#[test]
fn sigterm_sends_what_is_under_way_and_stops_cleanly() {
    let (discord, mut bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    discord.inject(POST, stand_in::Fault::Refuse(503, 0), 1);
    ann.slash("move", json!({"move": "d4"}));
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", bot.id())])
            .status()
            .unwrap()
            .success()
    );
    assert!(bot.wait_for_exit().success() && ann.seen().len() == 3);
}

#[test]
fn a_full_disk_gets_a_plain_answer_and_passes() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    let allow = |bytes| limit_file_size(&bot, bytes);
    allow("0");
    assert_privately_says(
        &ann.slash("move", json!({"move": "d4"})),
        "nothing was changed",
    );
    assert_eq!(stored_moves(&bot), "");
    allow("unlimited");
    assert_says(&ann.slash("move", json!({"move": "e4"})), "You played");
    assert_says(&ann.message(2), "played `e4`");
}

#[test]
fn a_locked_database_gets_plain_answers_in_time_and_a_flood_is_told_busy() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    crowd::wait_for_outbox(&discord, &bot);
    let database = bot.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_privately_says(
        &ann.slash("move", json!({"move": "d4"})),
        "nothing was changed",
    );
    // In waves, so that a slow machine still answers each within Discord's three seconds.
    let acknowledged = |state: &stand_in::State| {
        state
            .interactions
            .values()
            .all(|sent| sent.callback.is_some())
    };
    let mut flood = Vec::new();
    for _ in 0..3 {
        flood.extend((100..190).map(|id| Member { id, ..bob }.send_slash("games", NOTHING)));
        discord.wait_until("a wave", acknowledged);
    }
    drop(database);
    let busy = flood
        .iter()
        .filter(|sent| bob.answer_to(sent).text().contains("too busy"))
        .count();
    assert!((10..=14).contains(&busy), "{busy}");
    assert_says(&ann.slash("move", json!({"move": "e4"})), "You played");
}

#[test]
fn an_hours_outage_is_given_back_and_shows_in_health_and_logs() {
    let (discord, bot, port) = monitored();
    let get = |path: &str| probe(port, path);
    let health_becomes = |status: &str| wait_for_health(&discord, port, status);
    let (ann, bob) = friends(&discord);
    ann.slash(
        "challenge",
        json!({"game": "atoms", "opponent": bob.user(), "side": "white", "pace": "10m"}),
    );
    bob.slash("accept", NOTHING);
    health_becomes("200 OK");
    assert!(get("/metrics").contains("sixtyfour_requests_total{platform=\"discord\"} 2\n"));

    discord.inject(POST, stand_in::Fault::Refuse(503, 0), usize::MAX);
    ann.slash("move", json!({"move": "d4"}));
    discord.state().is_down = true;
    discord.state().hang_up(stand_in::Hangup::Drop);
    health_becomes("503");
    // An hour passes: all that was stored is an hour older.
    bot.database()
        .execute(
            "UPDATE clocks SET alive_at = alive_at - 3600, given_back = given_back - 3600",
            (),
        )
        .unwrap();
    discord.state().faults.clear();
    discord.state().is_down = false;
    health_becomes("200 OK");
    discord.wait_until("the turn", |state| {
        state
            .messages
            .iter()
            .any(|message| message.text().contains("played `d4`"))
    });
    assert_says(&bob.slash("move", json!({"move": "d5"})), "You played");
    let logged: Vec<Value> = bot
        .log()
        .lines()
        .filter(|line| !line.starts_with("Connected"))
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(logged.iter().any(|line| line["lane"] == "50") && !bot.log().contains("played"));
}

#[test]
fn a_backup_of_a_live_database_restores() {
    let (discord, mut bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    ann.slash("move", json!({"move": "d4"}));
    assert!(bot.run(&["backup", "copy.db"], "").status.success());
    assert!(text(bot.run(&["backup", "copy.db"], "").stderr).contains("that file exists"));
    bob.slash("move", json!({"move": "d5"}));
    bot.kill();
    delete_database(&bot);
    std::fs::copy(bot.file("copy.db"), bot.file("club.db")).unwrap();
    bot.start(&discord);
    bob.slash("move", json!({"move": "e5"}));
    assert_eq!(stored_moves(&bot), "d4 e5");
}

#[test]
fn check_says_what_to_fix() {
    let (discord, bot) = running();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    ann.slash("move", json!({"move": "d4"}));
    assert!(bot.run(&["check"], stand_in::TOKEN).status.success());
    bot.database()
        .execute("UPDATE moves SET notation = 'z9'", ())
        .unwrap();
    let checked = bot.run(&["check"], "wrong");
    let report = text(checked.stdout);
    assert!(
        !checked.status.success()
            && report.contains("in game 1, z9 is not")
            && report.contains("refused the bot token"),
        "{report}"
    );
}

/// If the bot lost its lock, another program would delete the write-ahead log from under it on
/// closing.
#[test]
fn a_scheduled_backup_leaves_the_database_safe_for_other_programs_to_open() {
    let (discord, mut bot) = running();
    bot.kill();
    let config = std::fs::read_to_string(bot.file("config.toml")).unwrap();
    std::fs::write(
        bot.file("config.toml"),
        config.replace("keep = 0", "keep = 1"),
    )
    .unwrap();
    bot.start(&discord);
    let is_whole = |entry: std::fs::DirEntry| {
        entry
            .path()
            .extension()
            .is_some_and(|ending| ending == "db")
    };
    discord.wait_until("a backup", |_| {
        let folder = std::fs::read_dir(bot.file("backups"));
        folder.is_ok_and(|entries| entries.flatten().any(is_whole))
    });
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    bot.database()
        .execute_batch("UPDATE clocks SET given_back = given_back")
        .unwrap();
    assert!(bot.file("club.db-wal").exists());
    ann.slash("move", json!({"move": "d4"}));
    assert_eq!(stored_moves(&bot), "d4");
}

/// `during` makes the database take nothing until the value that it returns is dropped.
fn assert_time_is_given_back<Fault>(during: impl FnOnce(&Bot) -> Fault, after: impl FnOnce(&Bot)) {
    let (discord, bot, port) = monitored();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    play(ann, "d4");
    play(bob, "d5");
    crowd::wait_for_outbox(&discord, &bot);
    wait_for_health(&discord, port, "200 OK");
    let soon = "unixepoch() - (SELECT given_back FROM clocks) + 8";
    bot.database()
        .execute_batch(&format!(
            "UPDATE games SET deadline = {soon}; UPDATE timers SET due_at = {soon}"
        ))
        .unwrap();
    let fault = during(&bot);
    assert_privately_says(
        &ann.slash("move", json!({"move": "d6"})),
        "nothing was changed",
    );
    for _ in 0..9 {
        assert!(probe(port, "/health").contains("503"));
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
    drop(fault);
    after(&bot);
    wait_for_health(&discord, port, "200 OK");
    play(ann, "d6");
}

#[test]
fn nobody_loses_on_time_to_a_full_disk() {
    assert_time_is_given_back(
        |bot| limit_file_size(bot, "0"),
        |bot| limit_file_size(bot, "unlimited"),
    );
}

#[test]
fn nobody_loses_on_time_to_a_locked_database() {
    let lock = |bot: &Bot| {
        let database = bot.database();
        database.execute_batch("BEGIN IMMEDIATE").unwrap();
        database
    };
    assert_time_is_given_back(lock, |_| {});
}

#[test]
fn a_deleted_database_takes_no_move_and_is_rescued() {
    let (discord, mut bot, port) = monitored();
    let (ann, bob) = friends(&discord);
    start_game(ann, bob, "atoms");
    play(ann, "d4");
    delete_database(&bot);
    assert_privately_says(
        &bob.slash("move", json!({"move": "d5"})),
        "nothing was changed",
    );
    assert!(probe(port, "/health").contains("503"));
    bot.kill();
    let log = bot.log();
    let rescued = log
        .split_once("stop the bot, and restore ")
        .unwrap()
        .1
        .split_once(", which")
        .unwrap()
        .0;
    std::fs::rename(rescued, bot.file("club.db")).unwrap();
    bot.start(&discord);
    play(bob, "e5");
    assert_eq!(stored_moves(&bot), "d4 e5");
}

#[test]
fn a_game_that_cannot_be_read_is_counted_and_stops_neither_its_channel_nor_the_computer() {
    let (discord, mut bot, port) = monitored();
    let (ann, bob) = friends(&discord);
    ann.slash("practice", json!({"game": "atoms", "level": 1}));
    start_game(ann, bob, "atoms");
    crowd::wait_for_outbox(&discord, &bot);
    bot.kill();
    let damage = "UPDATE games SET to_move = 'green'; UPDATE posts SET place = '?';
                  INSERT INTO thoughts (game, platform) VALUES (1, 'discord')";
    bot.database().execute_batch(damage).unwrap();
    bot.start(&discord);
    assert_privately_says(
        &ann.slash("board", json!({"id": 1})),
        "went wrong on my side",
    );
    let board = bob.slash(
        "practice",
        json!({"game": "atoms", "level": 1, "side": "black"}),
    );
    bob.once(&board, shows_computers_move);
    let metrics = probe(port, "/metrics");
    assert!(
        metrics.contains("\nsixtyfour_set_aside_total ") && !metrics.contains("set_aside_total 0"),
        "{metrics}"
    );
}

#[test]
fn a_websocket_that_fails_is_logged_and_found_by_check() {
    let discord = StandIn::start();
    discord.state().is_gateway_down = true;
    let mut bot = Bot::configure(&discord, 60);
    assert!(
        text(bot.run(&["check"], stand_in::TOKEN).stdout)
            .contains("FIX  Discord: The gateway's websocket")
    );
    bot.launch(stand_in::TOKEN);
    wait_for_log(&discord, &bot, "the gateway's websocket");
}
