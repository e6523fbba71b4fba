//! What replies to the bot's messages can choose, where there are no buttons.

use jiff::Timestamp;
use rusqlite::Row;

use crate::model::{Place, Platform, PlayerId, Prompt};
use crate::store::columns::Json;
use crate::store::{Result, Tx};

/// Few enough that no request has to wait for it.
const PROMPTS_PRUNED_AT_ONCE: usize = 1000;

impl Tx<'_> {
    /// `reader` may answer it without replying, until their next prompt in the place.
    pub fn add_prompt(
        &self,
        place: &Place,
        message: &str,
        reader: Option<PlayerId>,
        prompt: &Prompt,
    ) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO prompts
                 (platform, message, place, reader, choices, exercise, sent_at)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                place.platform,
                message,
                place.innermost(),
                reader,
                Json(&prompt.choices),
                Json(&prompt.exercise),
                prompt.sent_at.as_millisecond(),
            ),
        )
    }

    pub fn prompt(&self, platform: Platform, message: &str) -> Result<Option<Prompt>> {
        let sql = "SELECT * FROM prompts WHERE platform = ? AND message = ?";
        Ok(self.readable(sql, (platform, message), read_prompt)?.pop())
    }

    pub fn last_prompt(&self, reader: PlayerId, place: &Place) -> Result<Option<Prompt>> {
        let sql = "SELECT * FROM prompts WHERE reader = ? AND place = ?
                   ORDER BY rowid DESC LIMIT 1";
        let values = (reader, place.innermost());
        Ok(self.readable(sql, values, read_prompt)?.pop())
    }

    pub fn forget_prompts(&self, reader: PlayerId) -> Result<()> {
        self.run("DELETE FROM prompts WHERE reader = ?", [reader])
    }

    /// Forgets some of the prompts from before this time.
    pub fn prune_prompts(&self, before: Timestamp) -> Result<()> {
        let sql = "DELETE FROM prompts WHERE rowid IN (
                       SELECT rowid FROM prompts WHERE sent_at < ? LIMIT ?)";
        self.run(sql, (before.as_millisecond(), PROMPTS_PRUNED_AT_ONCE))
    }
}

fn read_prompt(row: &Row) -> Result<Prompt> {
    let Json(choices) = row.get("choices")?;
    let Json(exercise) = row.get("exercise")?;
    Ok(Prompt {
        choices,
        exercise,
        sent_at: Timestamp::from_millisecond(row.get("sent_at")?).unwrap_or_default(),
    })
}
