//! The challenges that wait for an answer.

use rusqlite::{Params, Row, named_params};

use crate::model::{Challenge, CommunityId, GameId, Pace, PlayerId, Timer};
use crate::store::columns::{self, Json, Time};
use crate::store::{Result, Tx};

impl Tx<'_> {
    pub fn add_challenge(&self, challenge: &Challenge) -> Result<()> {
        self.ensure_name(challenge.community, &challenge.host)?;
        if let Some(guest) = &challenge.guest {
            self.ensure_name(challenge.community, guest)?;
        }
        self.run(
            "INSERT INTO challenges (id, community, channel, thread, kind, host, guest, host_side,
                                     rated, over_limit, rematch_of, created_at, pace, opening)
             VALUES (:id, :community, :channel, :thread, :kind, :host, :guest, :host_side,
                     :rated, :over_limit, :rematch_of, :created_at, :pace, :opening)",
            named_params! {
                ":id": challenge.id,
                ":community": challenge.community,
                ":channel": challenge.place.channel,
                ":thread": challenge.place.thread,
                ":kind": challenge.kind,
                ":host": challenge.host.id,
                ":guest": challenge.guest.as_ref().map(|guest| guest.id),
                ":host_side": challenge.host_side,
                ":rated": challenge.rated,
                ":over_limit": challenge.is_over_limit,
                ":rematch_of": challenge.rematch_of,
                ":created_at": Time(challenge.created_at),
                ":pace": challenge.pace.0,
                ":opening": Json(&challenge.opening),
            },
        )
    }

    pub fn remove_challenge(&self, id: GameId) -> Result<()> {
        self.clear_timer(Timer::Challenge, id.0)?;
        self.run("DELETE FROM challenges WHERE id = ?", [id])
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

    /// The challenges that the player sent or was sent.
    pub fn challenges_of(&self, player: PlayerId) -> Result<Vec<Challenge>> {
        self.challenges("host = ?1 OR guest = ?1", [player])
    }

    fn challenges(&self, condition: &'static str, values: impl Params) -> Result<Vec<Challenge>> {
        let sql = format!(
            "SELECT challenges.*, platform, external
             FROM challenges JOIN communities ON communities.id = community
             WHERE {condition} ORDER BY challenges.id"
        );
        self.readable(&sql, values, |row| self.read_challenge(row))
    }

    fn read_challenge(&self, row: &Row) -> Result<Challenge> {
        let community = row.get("community")?;
        let guest = match row.get("guest")? {
            Some(guest) => Some(self.player(guest, community)?),
            None => None,
        };
        let Json(opening) = row.get("opening")?;
        Ok(Challenge {
            id: row.get("id")?,
            kind: row.get("kind")?,
            community,
            place: columns::place(row, ["platform", "external", "channel", "thread"])?,
            host: self.player(row.get("host")?, community)?,
            guest,
            host_side: row.get("host_side")?,
            rated: row.get("rated")?,
            is_over_limit: row.get("over_limit")?,
            rematch_of: row.get("rematch_of")?,
            created_at: columns::time(row, "created_at")?,
            pace: Pace(row.get("pace")?),
            opening,
        })
    }
}
