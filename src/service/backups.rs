//! Scheduled backups. The folder itself is the schedule: each file's name holds its time.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::metrics::Metrics;
use crate::config::Backups;
use crate::store::backups::Folder;

const PAUSE_BETWEEN_CHECKS: Duration = Duration::from_secs(600);

/// Makes backups on a thread of its own. A stop does not wait for it, since a copy that is cut
/// short never gets its name.
pub fn start(settings: Backups, database: &Path, metrics: Arc<Metrics>) {
    if settings.keep == 0 {
        return;
    }
    let folder = settings.folder_of(database);
    std::thread::spawn(move || {
        loop {
            match make_if_due(&settings, &folder, &metrics, Timestamp::now()) {
                Ok(newest) => {
                    metrics.last_backup.set(newest.as_second());
                }
                Err(error) => {
                    tracing::error!("a scheduled backup failed, and will be tried again: {error}");
                }
            }
            std::thread::sleep(PAUSE_BETWEEN_CHECKS);
        }
    });
}

/// Returns the time of the newest backup. Older ones go only once a sound one has been made.
fn make_if_due(
    settings: &Backups,
    folder: &Folder,
    metrics: &Metrics,
    now: Timestamp,
) -> Result<Timestamp, Box<dyn Error>> {
    folder.prepare()?;
    let mut earlier = folder.backups()?;
    // One that is dated in the future must neither hold the next one up nor outlive it, so it
    // counts as the oldest.
    earlier.sort_by_key(|(time, _)| (*time <= now, *time));

    let interval = SignedDuration::from_hours(settings.every_hours.get().into());
    if let Some(&(newest, _)) = earlier.last()
        && newest <= now
        && now.duration_since(newest) < interval
    {
        return Ok(newest);
    }

    let flaw = folder
        .back_up(now)
        .inspect_err(|error| metrics.set_database_damaged(error.is_damage()))?;
    metrics.set_database_damaged(flaw.is_some());
    if let Some(flaw) = flaw {
        tracing::error!("a backup was made, but all older ones are kept: {flaw}");
        return Ok(now);
    }

    let earlier_kept = settings.keep - 1;
    for (_, path) in earlier.iter().rev().skip(earlier_kept) {
        fs::remove_file(path)?;
    }
    Ok(now)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Club;
    use crate::club::tests::Chat;
    use crate::model::days;
    use crate::store::Store;

    fn keeping(keep: usize) -> Backups {
        Backups {
            keep,
            ..Backups::default()
        }
    }

    #[test]
    fn one_is_made_each_day_and_only_the_newest_are_kept() {
        let home = tempfile::TempDir::new().unwrap();
        let database = home.path().join("club.db");
        let _open = Store::open(&database).unwrap();
        let backups = home.path().join("backups");
        fs::create_dir(&backups).unwrap();
        for other in ["club-mine.db", "club-20261231T000000+0000.db.partial"] {
            fs::write(backups.join(other), "").unwrap();
        }

        let settings = keeping(2);
        let folder = settings.folder_of(&database);
        let began: Timestamp = "2027-01-01T00:00:00Z".parse().unwrap();
        for hour in (0..96).step_by(12) {
            let now = began + SignedDuration::from_hours(hour);
            make_if_due(&settings, &folder, &Metrics::default(), now).unwrap();
        }

        let mut names: Vec<_> = fs::read_dir(backups)
            .unwrap()
            .map(|entry| entry.unwrap().file_name())
            .collect();
        names.sort();
        assert_eq!(
            names,
            [
                "club-20270103T000000+0000.db",
                "club-20270104T000000+0000.db",
                "club-mine.db"
            ]
        );
    }

    #[test]
    fn a_damaged_database_rotates_no_backup_out() {
        let home = tempfile::TempDir::new().unwrap();
        let database = home.path().join("club.db");
        let mut chat = Chat {
            club: Club::new(Store::open(&database).unwrap(), Default::default()),
            ..Chat::new()
        };
        chat.run("ann: practice atoms; ann: move d4");

        let settings = keeping(1);
        let folder = settings.folder_of(&database);
        let metrics = Metrics::default();
        let began = chat.now;
        let succeeds_on =
            |day| make_if_due(&settings, &folder, &metrics, began + days(day)).is_ok();
        let count = || folder.backups().unwrap().len();

        assert!(succeeds_on(0));
        assert_eq!(count(), 1);
        assert!(!metrics.is_database_damaged());

        chat.sql("UPDATE moves SET notation = 'z9'");
        assert!(succeeds_on(1));
        assert_eq!(count(), 2);
        assert!(metrics.is_database_damaged());

        // The index no longer fits its table.
        chat.sql("PRAGMA writable_schema = ON");
        chat.sql(
            "UPDATE sqlite_schema SET sql = replace(sql, '(white', '(black') \
             WHERE name = 'games_by_white'",
        );
        assert!(!succeeds_on(2));
        assert_eq!(count(), 2);
        assert!(metrics.is_database_damaged());
    }
}
