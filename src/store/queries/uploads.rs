//! The file that each player can still pick a game from.

use jiff::Timestamp;

use crate::model::{ImportTerms, Player, PlayerId, Upload, UploadId};
use crate::store::columns::{Json, Time};
use crate::store::{Result, Tx};

/// Each can be a megabyte, and no request should wait for it.
const UPLOADS_PRUNED_AT_ONCE: usize = 10;

pub struct KeptUpload {
    pub id: UploadId,
    pub upload: Upload,
    /// What was last asked of it.
    pub terms: ImportTerms,
}

impl Tx<'_> {
    /// Keeps an upload in place of the player's last one.
    pub fn keep_upload(
        &self,
        player: PlayerId,
        upload: &Upload,
        now: Timestamp,
    ) -> Result<UploadId> {
        self.value(
            "INSERT OR REPLACE INTO uploads (player, sent_at, terms, count, garbled, games, contents)
             VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
            (
                player,
                Time(now),
                Json(ImportTerms::default()),
                upload.count,
                upload.is_garbled,
                Json(&upload.games),
                &upload.contents,
            ),
        )
    }

    pub fn set_upload_terms(&self, id: UploadId, terms: &ImportTerms) -> Result<()> {
        let opponent = terms.opponent.as_ref().map(|person| &person.user);
        let sql = "UPDATE uploads SET terms = ?, opponent = ? WHERE id = ?";
        self.run(sql, (Json(terms), opponent, id))
    }

    pub fn upload_of(&self, player: PlayerId) -> Result<Option<KeptUpload>> {
        let sql = "SELECT * FROM uploads WHERE player = ?";
        let mut kept = self.readable(sql, [player], |row| {
            let Json(games) = row.get("games")?;
            let Json(terms) = row.get("terms")?;
            let upload = Upload {
                games,
                count: row.get("count")?,
                contents: row.get("contents")?,
                is_garbled: row.get("garbled")?,
            };
            let id = row.get("id")?;
            Ok(KeptUpload { id, upload, terms })
        })?;
        Ok(kept.pop())
    }

    /// Drops a player's upload, and those that name them as the opponent.
    pub fn forget_uploads(&self, player: &Player) -> Result<()> {
        let sql = "DELETE FROM uploads WHERE player = ? OR opponent = ?";
        self.run(sql, (player.id, &player.person.user))
    }

    /// Drops some of the uploads from before this time.
    pub fn prune_uploads(&self, before: Timestamp) -> Result<()> {
        let sql =
            "DELETE FROM uploads WHERE id IN (SELECT id FROM uploads WHERE sent_at < ? LIMIT ?)";
        self.run(sql, (Time(before), UPLOADS_PRUNED_AT_ONCE))
    }
}
