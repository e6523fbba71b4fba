//! Finding a puzzle: by its id, or near a rating.

use std::path::Path;

use fastrand::Rng;
use rusqlite::Connection;

use super::rows::{ANY_THEME, BAND, LichessRow, path_beside};
use crate::model::{LichessId, Puzzle};
use crate::store::disk::connect_read_only;
use crate::store::{Result, Tx};

/// How many puzzles of one shelf are offered, before the next shelf's.
const OFFERED_A_SHELF: usize = 20;

/// The imported puzzles. An import replaces the file, so it is opened for each request.
pub struct LichessPuzzles(Connection);

impl Tx<'_> {
    /// `None` if none have been imported.
    pub fn lichess_puzzles(&self) -> Result<Option<LichessPuzzles>> {
        let database = self.0.path().filter(|path| !path.is_empty());
        match database.map(|database| path_beside(Path::new(database))) {
            Some(path) if path.exists() => Ok(Some(LichessPuzzles(connect_read_only(&path)?))),
            _ => Ok(None),
        }
    }
}

impl LichessPuzzles {
    pub fn find(&self, id: LichessId) -> Result<Option<Puzzle>> {
        Ok(LichessRow::find(&self.0, id)?.map(LichessRow::into_puzzle))
    }

    /// The number and name of each theme that some puzzle has.
    pub fn themes(&self) -> Result<Vec<(i64, String)>> {
        let sql =
            "SELECT id, name FROM themes WHERE EXISTS (SELECT 1 FROM shelves WHERE theme = id)";
        Tx(&self.0).all(sql, (), |row| row.try_into())
    }

    /// At least so many puzzles if there are that many: some from each shelf, the nearest first.
    pub fn near(
        &self,
        rating: u32,
        theme: Option<i64>,
        count: usize,
        rng: &mut Rng,
    ) -> Result<Vec<LichessId>> {
        let tx = Tx(&self.0);
        let theme = theme.unwrap_or(ANY_THEME);
        let mut bands = Vec::from_iter(0..=LichessRow::HIGHEST_RATING / BAND);
        bands.sort_by_key(|band| rating.abs_diff(band * BAND + BAND / 2));
        let first: i64 = tx.value("SELECT coalesce(min(id), 0) FROM puzzles", ())?;
        let last: i64 = tx.value("SELECT coalesce(max(id), 0) FROM puzzles", ())?;

        // Ids are spread evenly, so the puzzles after a random one are as good as any.
        let from_random_id = "
            SELECT * FROM (SELECT puzzle FROM shelves WHERE theme = ?1 AND band = ?2 AND puzzle >= ?3 LIMIT ?4)
            UNION ALL
            SELECT * FROM (SELECT puzzle FROM shelves WHERE theme = ?1 AND band = ?2 AND puzzle < ?3 LIMIT ?4)
            LIMIT ?4";
        let mut found = Vec::new();
        for band in bands {
            let values = (theme, band, rng.i64(first..=last), OFFERED_A_SHELF);
            found.extend(
                tx.column(from_random_id, values)?
                    .into_iter()
                    .map(LichessId),
            );
            if found.len() >= count {
                break;
            }
        }
        Ok(found)
    }
}
