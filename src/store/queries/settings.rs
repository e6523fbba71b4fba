//! What players and communities have chosen, and who is barred.

use rusqlite::Params;
use serde::de::DeserializeOwned;

use crate::model::{
    CommunityId, CommunitySettings, Person, Place, Platform, PlayerId, Preferences,
};
use crate::store::columns::Json;
use crate::store::{Result, Tx, set_aside};
use crate::text::spelling::digest;

impl Tx<'_> {
    pub fn preferences(&self, player: PlayerId) -> Result<Preferences> {
        let sql = "SELECT id, settings FROM players WHERE id = ?";
        self.settings_or_default("player", sql, [player])
    }

    pub fn save_preferences(&self, player: PlayerId, preferences: &Preferences) -> Result<()> {
        self.run(
            "UPDATE players SET settings = ? WHERE id = ?",
            (Json(preferences), player),
        )
    }

    /// The settings of the community that a place is in.
    pub fn community_settings(&self, place: &Place) -> Result<CommunitySettings> {
        let sql = "SELECT id, settings FROM communities WHERE platform = ? AND external = ?";
        self.settings_or_default("community", sql, (place.platform, &place.community))
    }

    pub fn community_settings_of(&self, community: CommunityId) -> Result<CommunitySettings> {
        let sql = "SELECT id, settings FROM communities WHERE id = ?";
        self.settings_or_default("community", sql, [community])
    }

    pub fn save_community_settings(
        &self,
        community: CommunityId,
        settings: &CommunitySettings,
    ) -> Result<()> {
        self.run(
            "UPDATE communities SET settings = ? WHERE id = ?",
            (Json(settings), community),
        )
    }

    /// `sql` selects an id and its settings. Settings that cannot be read must stop nobody's game.
    fn settings_or_default<T: DeserializeOwned + Default>(
        &self,
        whose: &str,
        sql: &str,
        values: impl Params,
    ) -> Result<T> {
        let settings = self.first(sql, values, |row| match row.get(1) {
            Ok(Json(settings)) => Ok(settings),
            Err(error) => {
                let id: i64 = row.get(0)?;
                set_aside(
                    format_args!("the choice of settings of {whose} {id}"),
                    error,
                );
                Ok(T::default())
            }
        })?;
        Ok(settings.unwrap_or_default())
    }

    pub fn is_barred(&self, community: CommunityId, person: &Person) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM bars WHERE community = ? AND external IN (?, ?))";
        self.value(sql, (community, &person.user, hashed(person)))
    }

    pub fn bar(&self, community: CommunityId, person: &Person) -> Result<()> {
        self.unbar(community, person)?;
        self.run("INSERT INTO bars VALUES (?, ?)", (community, &person.user))
    }

    pub fn unbar(&self, community: CommunityId, person: &Person) -> Result<()> {
        let sql = "DELETE FROM bars WHERE community = ? AND external IN (?, ?)";
        self.run(sql, (community, &person.user, hashed(person)))
    }

    /// Keeps a person's bars without their id.
    pub fn anonymise_bars(&self, platform: Platform, person: &Person) -> Result<()> {
        let sql = "UPDATE OR REPLACE bars SET external = ?
                   WHERE external = ?
                     AND (SELECT platform FROM communities WHERE id = community) = ?";
        self.run(sql, (hashed(person), &person.user, platform))
    }
}

/// What a bar holds in place of the id of someone who has been forgotten.
fn hashed(person: &Person) -> String {
    format!("Hashed {:x}", digest(&person.user))
}
