use super::{Result, Tx};
use crate::model::{CommunityId, Person, Platform, Player, PlayerId};

impl Tx<'_> {
    /// Adds the community if it is new. Like the next, it writes nothing otherwise, so that looking costs no sync.
    pub fn ensure_community(&self, platform: Platform, external: &str) -> Result<CommunityId> {
        match self.find_community(platform, external)? {
            Some(id) => Ok(id),
            None => self.one(
                "INSERT INTO communities (platform, external) VALUES (?, ?) RETURNING id",
                (platform, external),
            ),
        }
    }

    pub fn find_community(
        &self,
        platform: Platform,
        external: &str,
    ) -> Result<Option<CommunityId>> {
        self.first(
            "SELECT id FROM communities WHERE platform = ? AND external = ?",
            (platform, external),
            |row| row.get(0),
        )
    }

    /// Adds the person if they are new, and keeps their name in this community up to date.
    pub fn ensure_player(
        &self,
        platform: Platform,
        community: CommunityId,
        person: &Person,
    ) -> Result<Player> {
        let id = match self.find_player(platform, &person.user)? {
            Some(id) => id,
            None => self.one(
                "INSERT INTO players (platform, external) VALUES (?, ?) RETURNING id",
                (platform, &person.user),
            )?,
        };
        self.run(
            "INSERT INTO members (player, community, name) VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name",
            (id, community, &person.name),
        )?;
        Ok(Player {
            id,
            person: person.clone(),
        })
    }

    /// Gives each player a name in a community where they have none, since a game there cannot be read without.
    pub(super) fn ensure_names<'p>(
        &self,
        community: CommunityId,
        players: impl IntoIterator<Item = &'p Player>,
    ) -> Result<()> {
        for player in players {
            self.run(
                "INSERT OR IGNORE INTO members VALUES (?, ?, ?)",
                (player.id, community, &player.person.name),
            )?;
        }
        Ok(())
    }

    /// The player's name in each community, by the platform's id for it.
    pub fn names_of(&self, player: PlayerId) -> Result<Vec<(CommunityId, String, String)>> {
        let sql = "SELECT id, external, name FROM members JOIN communities ON id = community WHERE player = ?";
        self.all(sql, [player], |row| row.try_into())
    }

    /// Cuts the player's rows loose from the person. The rows stay, since other people's games refer to them.
    /// Returns who they are now.
    pub fn anonymise(&self, player: PlayerId, name: &str) -> Result<Person> {
        // No platform has ids with capitals and spaces.
        let user = format!("Forgotten {}", player.0);
        self.run(
            "UPDATE players SET external = ?, settings = '{}', forgotten = 1 WHERE id = ?",
            (&user, player),
        )?;
        self.run(
            "UPDATE members SET name = ? WHERE player = ?",
            (name, player),
        )?;
        self.run("INSERT OR IGNORE INTO erasures VALUES (?)", [player])?;
        Ok(Person {
            user,
            name: name.to_owned(),
        })
    }

    pub fn find_player(&self, platform: Platform, user: &str) -> Result<Option<PlayerId>> {
        self.first(
            "SELECT id FROM players WHERE platform = ? AND external = ?",
            (platform, user),
            |row| row.get(0),
        )
    }

    pub fn player(&self, id: PlayerId, community: CommunityId) -> Result<Player> {
        let person = self.first(
            "SELECT external, name FROM players JOIN members ON player = id WHERE id = ? AND community = ?",
            (id, community),
            |row| Ok(Person { user: row.get(0)?, name: row.get(1)? }),
        )?;
        Ok(Player {
            id,
            person: person.ok_or(rusqlite::Error::QueryReturnedNoRows)?,
        })
    }
}
