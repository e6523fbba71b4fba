//! What players and communities have chosen, and who is barred.

use rusqlite::Row;
use serde::de::DeserializeOwned;

use super::columns::Json;
use super::{Result, Tx, set_aside};
use crate::model::{CommunityId, HouseRules, Person, Place, Platform, PlayerId, Preferences};
use crate::text::spelling::digest;

/// From a row of an id and its settings. Settings that cannot be read must stop nobody's game.
fn settings_or_default<T: DeserializeOwned + Default>(row: &Row, whose: &str) -> Result<T> {
    let id: i64 = row.get(0)?;
    Ok(row
        .get(1)
        .map(|Json(settings)| settings)
        .unwrap_or_else(|error| {
            set_aside(
                format_args!("the choice of settings of {whose} {id}"),
                error,
            );
            T::default()
        }))
}

/// What a bar holds in place of the id of someone who has been forgotten.
fn hashed(person: &Person) -> String {
    format!("Hashed {:x}", digest(&person.user))
}

impl Tx<'_> {
    pub fn preferences(&self, player: PlayerId) -> Result<Preferences> {
        let sql = "SELECT id, settings FROM players WHERE id = ?";
        Ok(self
            .first(sql, [player], |row| settings_or_default(row, "player"))?
            .unwrap_or_default())
    }

    pub fn save_preferences(&self, player: PlayerId, preferences: &Preferences) -> Result<()> {
        self.run(
            "UPDATE players SET settings = ? WHERE id = ?",
            (Json(preferences), player),
        )
        .map(drop)
    }

    pub fn house_rules(&self, place: &Place) -> Result<HouseRules> {
        let sql = "SELECT id, settings FROM communities WHERE platform = ? AND external = ?";
        let found = self.first(sql, (place.platform, &place.community), |row| {
            settings_or_default(row, "community")
        })?;
        Ok(found.unwrap_or_default())
    }

    pub fn house_rules_of(&self, community: CommunityId) -> Result<HouseRules> {
        let sql = "SELECT id, settings FROM communities WHERE id = ?";
        Ok(self
            .first(sql, [community], |row| {
                settings_or_default(row, "community")
            })?
            .unwrap_or_default())
    }

    pub fn save_house_rules(&self, community: CommunityId, rules: &HouseRules) -> Result<()> {
        self.run(
            "UPDATE communities SET settings = ? WHERE id = ?",
            (Json(rules), community),
        )
        .map(drop)
    }

    pub fn is_barred(&self, community: CommunityId, person: &Person) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM bars WHERE community = ? AND external IN (?, ?))";
        self.one(sql, (community, &person.user, hashed(person)))
    }

    pub fn set_barred(&self, community: CommunityId, person: &Person, barred: bool) -> Result<()> {
        let lift = "DELETE FROM bars WHERE community = ? AND external IN (?, ?)";
        self.run(lift, (community, &person.user, hashed(person)))?;
        if barred {
            self.run("INSERT INTO bars VALUES (?, ?)", (community, &person.user))?;
        }
        Ok(())
    }

    /// Keeps a person's bars without their id.
    pub fn anonymise_bars(&self, platform: Platform, person: &Person) -> Result<()> {
        let sql = "UPDATE OR REPLACE bars SET external = ?
                   WHERE external = ? AND (SELECT platform FROM communities WHERE id = community) = ?";
        self.run(sql, (hashed(person), &person.user, platform))
            .map(drop)
    }
}
