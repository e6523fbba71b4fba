//! What earlier versions stored opens whole.

use rusqlite::Connection;
use tempfile::TempDir;

use super::Store;
use super::upgrade::MIGRATIONS;
use crate::club::Club;
use crate::club::tests::Chat;
use crate::model::{Errand, Platform};
use crate::view;

#[test]
fn a_database_from_before_clocks_is_backed_up_and_opens_whole() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.db");
    let connection = Connection::open(&path).unwrap();
    connection
        .execute_batch(&format!("{} PRAGMA user_version = 1; PRAGMA application_id = 0x53583634;", MIGRATIONS[0]))
        .unwrap();
    let rows = "INSERT INTO communities VALUES (1, 'console', 'club');
            INSERT INTO players VALUES (1, 'console', 'ann'), (2, 'console', 'bob');
            INSERT INTO members VALUES (1, 1, 'ann'), (2, 1, 'bob');
            INSERT INTO challenges VALUES (3, 1, 'games', NULL, 'gounki', 1, 2, NULL, 1, NULL, 1798800000);
            INSERT INTO games VALUES
                (1, 1, 'games', NULL, 'byte', 1, 2, 1, 0, 'white', NULL, NULL, 1798700000, 1798700000, 'black', 'resignation', 1798700000),
                (2, 1, 'games', NULL, 'atoms', 1, 2, 1, 1, 'black', NULL, NULL, 1798800000, 1798800000, NULL, NULL, NULL);
            INSERT INTO moves VALUES (2, 0, 'd4', 1798800000);
            INSERT INTO ratings VALUES (1, 'byte', 1, 1337.7, 290.3, 0.06, 0, 0, 1, 1798700000), (1, 'byte', 2, 1662.3, 290.3, 0.06, 1, 0, 0, 1798700000);
            INSERT INTO rating_changes VALUES (1, 1, 'white', 1500, 1337.7, 290.3), (2, 1, 'black', 1500, 1662.3, 290.3);";
    connection.execute_batch(rows).unwrap();
    let mut chat = Chat { club: Club::new(Store::open(&path).unwrap(), Default::default()), ..Chat::new() };
    chat.expect("ann: board 1", "bob wins: ann resigned.\nRatings: ann 1338? (-162)");
    chat.expect("bob: move d5", "@ann, your move");
    chat.expect("bob: accept", "Gounki #3");
    chat.expect("mod: admin rebuild; ann: leaderboard", "#1 bob 1662?");

    let backup = Connection::open(folder.path().join("club.db.format-1.bak")).unwrap();
    let facts =
        backup.query_row("SELECT user_version, (SELECT count(*) FROM moves) FROM pragma_user_version", (), |row| {
            row.try_into()
        });
    assert_eq!(facts, Ok((1, 1)));
}

/// Each fixture was made by `lab simulate --keep`, and is never made again. Beside it is its summary as that
/// version read it.
#[test]
fn every_released_format_opens_whole() {
    const FIXTURES: [(&[u8], &str); 1] =
        [(include_bytes!("../../tests/fixtures/format-4.db"), include_str!("../../tests/fixtures/format-4.txt"))];
    for (bytes, summary) in FIXTURES {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("club.db");
        std::fs::write(&path, bytes).unwrap();
        let mut store = Store::open(&path).unwrap();
        assert_eq!(store.summary(), summary);
        let mut errands = 0;
        for platform in [Platform::Discord, Platform::Matrix] {
            for (lane, _) in store.read(|tx| tx.lanes_after(platform, 0)).unwrap() {
                while let Some(queued) = store.read(|tx| tx.next_errand(platform, &lane)).unwrap().map(Result::unwrap) {
                    if let Errand::Say(notice) = &queued.errand {
                        view::render(notice).unwrap();
                        errands += 1;
                    }
                    store.transact(|tx| tx.remove_errand(queued.id)).unwrap();
                }
            }
        }
        assert!(errands > 0);
    }
}
