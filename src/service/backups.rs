//! Scheduled backups. The folder itself is the schedule: each file's name holds its time.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::Hub;
use super::monitoring::Gauges;
use crate::config::Backups;
use crate::store::backups::Folder;

const PAUSE: Duration = Duration::from_secs(600);

/// On a thread of its own, which a stop does not wait for: a copy that is cut short never gets its name.
pub fn keep_making(settings: Backups, database: &Path, hub: &Hub) {
    if settings.keep == 0 {
        return;
    }
    let folder = settings.folder_of(database);
    let gauges = hub.shared_gauges();
    std::thread::spawn(move || {
        loop {
            match make_if_due(&settings, &folder, &gauges, Timestamp::now()) {
                Ok(newest) => gauges
                    .last_backup
                    .store(newest.as_second() as usize, Relaxed),
                Err(error) => {
                    tracing::error!("a scheduled backup failed, and will be tried again: {error}")
                }
            }
            std::thread::sleep(PAUSE);
        }
    });
}

/// Returns the time of the newest backup. Older ones are deleted only once a sound one has been made.
fn make_if_due(
    settings: &Backups,
    folder: &Folder,
    gauges: &Gauges,
    now: Timestamp,
) -> Result<Timestamp, Box<dyn Error>> {
    folder.prepare()?;
    let mut made = folder.backups()?;
    // One that is dated in the future must neither hold the next one up nor outlive it.
    made.sort_by_key(|(time, _)| (*time <= now, *time));
    let interval = SignedDuration::from_hours(settings.every_hours.get().into());
    if let Some(&(newest, _)) = made
        .last()
        .filter(|(time, _)| *time <= now && now.duration_since(*time) < interval)
    {
        return Ok(newest);
    }
    let flaw = folder
        .back_up(now)
        .inspect_err(|error| gauges.damaged.store(error.is_damage().into(), Relaxed))?;
    gauges.damaged.store(flaw.is_some().into(), Relaxed);
    match flaw {
        Some(flaw) => tracing::error!("a backup was made, but all older ones are kept: {flaw}"),
        None => made
            .iter()
            .rev()
            .skip(settings.keep - 1)
            .try_for_each(|(_, path)| fs::remove_file(path))?,
    }
    Ok(now)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Club;
    use crate::club::tests::Chat;
    use crate::model::days;

    #[test]
    fn one_is_made_each_day_and_only_the_newest_are_kept() {
        let folder = tempfile::TempDir::new().unwrap();
        let (database, backups) = (folder.path().join("club.db"), folder.path().join("backups"));
        let _open = crate::store::Store::open(&database).unwrap();
        fs::create_dir(&backups).unwrap();
        for other in ["club-mine.db", "club-20261231T000000+0000.db.partial"] {
            fs::write(backups.join(other), "").unwrap();
        }
        for hour in (0..96).step_by(12) {
            let now = "2027-01-01T00:00:00Z".parse::<Timestamp>().unwrap()
                + SignedDuration::from_hours(hour);
            let settings = Backups {
                keep: 2,
                ..Backups::default()
            };
            make_if_due(
                &settings,
                &settings.folder_of(&database),
                &Gauges::default(),
                now,
            )
            .unwrap();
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
        let folder = tempfile::TempDir::new().unwrap();
        let database = folder.path().join("club.db");
        let store = crate::store::Store::open(&database).unwrap();
        let mut chat = Chat {
            club: Club::new(store, Default::default()),
            ..Chat::new()
        };
        chat.run("ann: practice atoms; ann: move d4");
        let (settings, gauges) = (
            Backups {
                keep: 1,
                ..Backups::default()
            },
            Gauges::default(),
        );
        let (backups, began) = (settings.folder_of(&database), chat.now);
        let on_day = |day| {
            let made = make_if_due(&settings, &backups, &gauges, began + days(day));
            (
                made.is_ok(),
                backups.backups().unwrap().len(),
                gauges.damaged.load(Relaxed),
            )
        };
        assert_eq!(on_day(0), (true, 1, 0));
        chat.sql("UPDATE moves SET notation = 'z9'");
        assert_eq!(on_day(1), (true, 2, 1));
        // The index no longer fits its table.
        chat.sql("PRAGMA writable_schema = ON");
        chat.sql("UPDATE sqlite_schema SET sql = replace(sql, '(white', '(black') WHERE name = 'games_by_white'");
        assert_eq!(on_day(2), (false, 2, 1));
    }
}
