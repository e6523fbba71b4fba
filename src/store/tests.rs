//! What earlier versions stored opens whole.

use std::collections::{HashMap, HashSet};

use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

use super::Store;
use super::columns::Json;
use super::migrations::MIGRATIONS;
use crate::club::Club;
use crate::club::tests::Chat;
use crate::model::{GameId, OutboxJob, Person, Platform};
use crate::rules::{Side, position_key};
use crate::view;

#[test]
fn a_database_from_before_clocks_is_backed_up_and_opens_whole() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.db");
    let connection = Connection::open(&path).unwrap();
    connection
        .execute_batch(&format!(
            "{} PRAGMA user_version = 1; PRAGMA application_id = 0x53583634;",
            MIGRATIONS[0]
        ))
        .unwrap();
    let rows = "INSERT INTO communities VALUES (1, 'console', 'club');
            INSERT INTO players VALUES (1, 'console', 'ann'), (2, 'console', 'bob');
            INSERT INTO members VALUES (1, 1, 'ann'), (2, 1, 'bob');
            INSERT INTO challenges VALUES
                (3, 1, 'games', NULL, 'gounki', 1, 2, NULL, 1, NULL, 1798800000);
            INSERT INTO games VALUES
                (1, 1, 'games', NULL, 'byte', 1, 2, 1, 0, 'white', NULL, NULL,
                 1798700000, 1798700000, 'black', 'resignation', 1798700000),
                (2, 1, 'games', NULL, 'atoms', 1, 2, 1, 1, 'black', NULL, NULL,
                 1798800000, 1798800000, NULL, NULL, NULL);
            INSERT INTO moves VALUES (2, 0, 'd4', 1798800000);
            INSERT INTO ratings VALUES
                (1, 'byte', 1, 1337.7, 290.3, 0.06, 0, 0, 1, 1798700000),
                (1, 'byte', 2, 1662.3, 290.3, 0.06, 1, 0, 0, 1798700000);
            INSERT INTO rating_changes VALUES
                (1, 1, 'white', 1500, 1337.7, 290.3),
                (2, 1, 'black', 1500, 1662.3, 290.3);";
    connection.execute_batch(rows).unwrap();
    let mut chat = Chat {
        club: Club::new(Store::open(&path).unwrap(), Default::default()),
        ..Chat::new()
    };
    chat.expect(
        "ann: board 1",
        "bob wins: ann resigned.\nRatings: ann 1338? (-162)",
    );
    chat.expect("bob: move d5", "@ann, your move");
    chat.expect("bob: accept", "Gounki #3");
    chat.expect("mod: admin rebuild; ann: leaderboard", "#1 bob 1662?");

    let backup = Connection::open(folder.path().join("club.db.format-1.bak")).unwrap();
    let facts = backup.query_row(
        "SELECT user_version, (SELECT count(*) FROM moves) FROM pragma_user_version",
        (),
        |row| row.try_into(),
    );
    assert_eq!(facts, Ok((1, 1)));
}

/// Each fixture was made by `lab simulate --keep`, and is never made again. Beside it is its
/// summary as that version read it.
#[test]
fn every_released_format_opens_whole() {
    const FIXTURES: [(&[u8], &str); 1] = [(
        include_bytes!("../../tests/fixtures/format-4.db"),
        include_str!("../../tests/fixtures/format-4.txt"),
    )];
    for (bytes, summary) in FIXTURES {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("club.db");
        std::fs::write(&path, bytes).unwrap();
        let mut store = Store::open(&path).unwrap();
        assert_eq!(store.summary(), summary);
        let mut messages = 0;
        for platform in [Platform::Discord, Platform::Matrix] {
            for (queue, _) in store.read(|tx| tx.queues_after(platform, 0)).unwrap() {
                while let Some(queued) = store
                    .read(|tx| tx.next_job(platform, &queue))
                    .unwrap()
                    .map(Result::unwrap)
                {
                    if let OutboxJob::Say(notice) = &queued.job {
                        view::render(notice).unwrap();
                        messages += 1;
                    }
                    store.transact(|tx| tx.remove_job(queued.id)).unwrap();
                }
            }
        }
        assert!(messages > 0);
    }
}

/// The fixture holds every event, refusal and illegal move that the released program could queue.
/// Beside it is the text that it made of each, and today's where that is worded anew.
#[test]
fn every_message_that_format_4_queued_reads_as_it_did() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.db");
    std::fs::write(
        &path,
        include_bytes!("../../tests/fixtures/format-4-full.db"),
    )
    .unwrap();
    let mut store = Store::open(&path).unwrap();
    let jobs = store.read(|tx| tx.all("SELECT id, errand FROM outbox", (), |row| row.try_into()));
    let jobs: HashMap<i64, Json<OutboxJob>> = jobs.unwrap().into_iter().collect();

    let reworded = include_str!("../../tests/fixtures/format-4-reworded.json");
    let reworded: Value = serde_json::from_str(reworded).unwrap();

    let mut compared = 0;
    let mut changed = serde_json::Map::new();
    for line in include_str!("../../tests/fixtures/format-4-full.jsonl").lines() {
        let released: Value = serde_json::from_str(line).unwrap();
        let Some(id) = released["id"].as_i64() else {
            continue;
        };
        let Json(job) = &jobs[&id];
        let written_again = serde_json::to_string(job).unwrap();
        assert_eq!(
            &serde_json::from_str::<OutboxJob>(&written_again).unwrap(),
            job
        );
        assert_eq!(job.place().channel, released["channel"], "job {id}");
        let text = job
            .notice()
            .map(|notice| view::render(notice).unwrap().text.bare());
        let anew = &reworded[id.to_string()]["text"];
        let expected = anew.as_str().or(released["text"].as_str());
        if text.as_deref() != expected {
            changed.insert(id.to_string(), text.into());
        }
        compared += 1;
    }
    assert!(changed.is_empty(), "now worded {}", Value::from(changed));
    assert_eq!((compared, jobs.len()), (344, 344));
}

#[test]
fn the_ids_of_format_4s_closed_challenges_are_not_used_again() {
    let folder = TempDir::new().unwrap();
    let mut store = format_4(
        &folder,
        "UPDATE sqlite_sequence SET seq = 500 WHERE name = 'challenges'",
    );
    assert_eq!(store.transact(|tx| tx.next_game_id()).unwrap(), GameId(501));
    assert_eq!(store.rows("PRAGMA foreign_key_check"), Vec::<String>::new());
    assert_eq!(store.rows("PRAGMA foreign_keys"), ["[Integer(1)]"]);
}

fn format_4(folder: &TempDir, changes: &str) -> Store {
    let path = folder.path().join("club.db");
    std::fs::write(&path, include_bytes!("../../tests/fixtures/format-4.db")).unwrap();
    Connection::open(&path)
        .unwrap()
        .execute_batch(changes)
        .unwrap();
    Store::open(&path).unwrap()
}

#[test]
fn the_running_games_of_format_4_get_no_engine_help() {
    let folder = TempDir::new().unwrap();
    let set_up = "UPDATE games SET start = '8/8/8/8/8/8/8/wb6 w 2' WHERE id = 33;
                  DELETE FROM moves WHERE game = 33";
    let mut store = format_4(&folder, set_up);
    let is_guarded = |tx: &super::Tx, id| {
        let game = tx.game(GameId(id))?.unwrap();
        tx.is_live(
            position_key(game.kind, &*game.replay().unwrap(), game.moves.len()),
            8,
        )
    };
    for id in [6, 7, 31, 33] {
        assert!(store.read(|tx| is_guarded(tx, id)).unwrap(), "game {id}");
    }
}

#[test]
fn a_game_that_format_4_stored_without_a_players_name_is_mended() {
    let folder = TempDir::new().unwrap();
    let nameless =
        "INSERT INTO communities (id, platform, external) VALUES (99, 'discord', 'direct');
                    UPDATE games SET community = 99 WHERE id = 10";
    let game = format_4(&folder, nameless)
        .read(|tx| tx.game(GameId(10)))
        .unwrap()
        .unwrap();
    assert_eq!(
        Side::BOTH.map(|side| game.person(side).name),
        ["p13", "Sixtyfour (level 1)"]
    );
}

fn on_disk(folder: &TempDir) -> Chat {
    let store = Store::open(&folder.path().join("club.db")).unwrap();
    Chat {
        club: Club::new(store, Default::default()),
        ..Chat::on(Platform::Discord)
    }
}

/// Each of the words begins with `someone` and ends with `x`.
fn files_hold(folder: &TempDir, words: &[String]) -> Vec<String> {
    // In another process, since closing a file here would drop SQLite's locks on it.
    let files = std::process::Command::new("cat")
        .args(["club.db", "club.db-wal"])
        .current_dir(folder)
        .output();
    let text = String::from_utf8_lossy(&files.unwrap().stdout).into_owned();
    let found: HashSet<&str> = text
        .match_indices("someone")
        .filter_map(|(at, _)| text[at..].split_inclusive('x').next())
        .collect();
    words
        .iter()
        .filter(|word| found.contains(word.as_str()))
        .cloned()
        .collect()
}

#[cfg(unix)]
#[test]
fn the_forgotten_are_in_no_file_however_the_pages_have_been_shuffled() {
    let folder = TempDir::new().unwrap();
    let mut chat = on_disk(&folder);
    let mut rng = fastrand::Rng::with_seed(1);
    let people: Vec<String> = (0..2000)
        .map(|_| format!("someone{}x", rng.u64(1 << 40..1 << 60) >> rng.u8(..20)))
        .collect();
    let mut store = Store::open(&folder.path().join("club.db")).unwrap();
    let joined = store.transact(|tx| {
        (0..4 * people.len()).try_for_each(|_| {
            let community = tx.ensure_community(Platform::Discord, &rng.u8(..9).to_string())?;
            tx.ensure_player(
                Platform::Discord,
                community,
                &Person::new(rng.choice(&people).unwrap(), ""),
            )
            .map(drop)
        })
    });
    joined.unwrap();
    let (forgotten, kept) = people.split_at(1500);
    let kept_before = files_hold(&folder, kept);
    for person in forgotten {
        chat.run(&format!("{person}: forget-me yes"));
    }
    chat.wait("1m");
    assert_eq!(files_hold(&folder, forgotten), Vec::<String>::new());
    assert!(kept_before.len() > 400 && files_hold(&folder, kept) == kept_before);
    assert_eq!(store.rows("PRAGMA foreign_key_check"), Vec::<String>::new());
}

#[cfg(unix)]
#[test]
fn a_log_that_a_reader_still_needs_is_erased_when_it_has_finished() {
    let folder = TempDir::new().unwrap();
    let mut chat = on_disk(&folder);
    let name = ["someonex".to_owned()];
    chat.run("someonex: challenge byte");
    let mut reader = Store::open_to_read(&folder.path().join("club.db")).unwrap();
    let reading = reader.read(|tx| {
        tx.find_player(Platform::Discord, "someonex")?;
        chat.run("someonex: forget-me yes");
        Ok(files_hold(&folder, &name))
    });
    assert_eq!(reading.unwrap(), name);
    chat.wait("1s");
    assert!(files_hold(&folder, &name).is_empty());
}

#[test]
fn only_one_connection_writes_or_checkpoints_at_a_time() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.db");
    let mut store = Store::open(&path).unwrap();
    let others_lock = std::fs::File::open(folder.path().join("club.db-writer")).unwrap();
    assert!(
        store
            .transact(|_| Ok::<_, super::Error>(others_lock.try_lock().is_err()))
            .unwrap()
    );
    others_lock.try_lock().unwrap();
    assert!(super::is_transient(&store.empty_log().unwrap_err()));
}
