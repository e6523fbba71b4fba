use rusqlite::Params;

use super::columns::{Json, Time, place, time};
use super::{Result, Tx};
use crate::model::{Challenge, CommunityId, GameId, Pace, Place, PlayerId, Timer};

impl Tx<'_> {
    /// Gives the challenge its id.
    pub fn add_challenge(&self, challenge: &mut Challenge) -> Result<()> {
        let Challenge {
            community,
            place,
            kind,
            host,
            host_side,
            rated,
            rematch_of,
            ..
        } = &*challenge;
        let (guest, created_at) = (
            challenge.guest.as_ref().map(|guest| guest.id),
            Time(challenge.created_at),
        );
        let (
            Place {
                channel, thread, ..
            },
            pace,
            opening,
        ) = (place, challenge.pace.0, Json(&challenge.opening));
        self.ensure_names(*community, [host].into_iter().chain(&challenge.guest))?;
        challenge.id = self.one(
            "INSERT INTO challenges (community, channel, thread, kind, host, guest, host_side, rated, rematch_of,
                                     created_at, pace, opening)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            (community, channel, thread, kind, host.id, guest, host_side, rated, rematch_of, created_at, pace, opening),
        )?;
        Ok(())
    }

    pub fn remove_challenge(&self, id: GameId) -> Result<()> {
        self.clear_timer(Timer::Challenge, id.0)?;
        self.run("DELETE FROM challenges WHERE id = ?", [id])
            .map(drop)
    }

    pub fn challenge(&self, id: GameId) -> Result<Option<Challenge>> {
        Ok(self.challenges("challenges.id = ?", [id])?.pop())
    }

    pub fn challenges_in(&self, community: CommunityId, channel: &str) -> Result<Vec<Challenge>> {
        self.challenges("community = ? AND channel = ?", (community, channel))
    }

    pub fn challenges_throughout(&self, community: CommunityId) -> Result<Vec<Challenge>> {
        self.challenges("community = ?", [community])
    }

    /// Those that the player sent or was sent.
    pub fn challenges_of(&self, player: PlayerId) -> Result<Vec<Challenge>> {
        self.challenges("host = ?1 OR guest = ?1", [player])
    }

    fn challenges(&self, condition: &'static str, values: impl Params) -> Result<Vec<Challenge>> {
        let sql = format!(
            "SELECT challenges.*, platform, external FROM challenges JOIN communities ON communities.id = community
             WHERE {condition} ORDER BY challenges.id"
        );
        self.readable(&sql, values, |row| {
            let community = row.get("community")?;
            Ok(Challenge {
                id: row.get("id")?,
                kind: row.get("kind")?,
                community,
                place: place(row)?,
                host: self.player(row.get("host")?, community)?,
                guest: row
                    .get::<_, Option<_>>("guest")?
                    .map(|guest| self.player(guest, community))
                    .transpose()?,
                host_side: row.get("host_side")?,
                rated: row.get("rated")?,
                rematch_of: row.get("rematch_of")?,
                created_at: time(row, "created_at")?,
                pace: Pace(row.get("pace")?),
                opening: row.get::<_, Json<_>>("opening")?.0,
            })
        })
    }
}
