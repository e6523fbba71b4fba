//! Tournaments: their terms and their state.

use rusqlite::{Params, Row, named_params};

use crate::model::*;
use crate::store::columns::{self, Json, Time};
use crate::store::{Result, Tx};

impl Tx<'_> {
    pub fn next_tournament_id(&self) -> Result<TournamentId> {
        self.value("SELECT coalesce(max(id), 0) + 1 FROM tournaments", ())
    }

    /// Adds a tournament, or saves all that can change about one.
    pub fn save_tournament(&self, tournament: &Tournament) -> Result<()> {
        self.run(
            "INSERT INTO tournaments
             VALUES (:id, :community, :channel, :thread, :creator, :name, :kind, :format, :pace,
                     :rounds, :starts_at, :series, :state, :round, :unpaired, :lost,
                     :started_at, :ended_at)
             ON CONFLICT DO UPDATE
             SET channel = :channel, thread = :thread, rounds = :rounds, state = :state,
                 round = :round, unpaired = :unpaired, lost = :lost,
                 started_at = :started_at, ended_at = :ended_at",
            named_params! {
                ":id": tournament.id,
                ":community": tournament.community,
                ":channel": tournament.place.channel,
                ":thread": tournament.place.thread,
                ":creator": tournament.creator.id,
                ":name": tournament.name,
                ":kind": tournament.kind,
                ":format": tournament.format,
                ":pace": tournament.pace.0,
                ":rounds": tournament.rounds,
                ":starts_at": tournament.starts_at.map(Time),
                ":series": tournament.series.as_ref().map(Json),
                ":state": tournament.state,
                ":round": tournament.round,
                ":unpaired": tournament.is_unpaired,
                ":lost": tournament.is_lost,
                ":started_at": tournament.started_at.map(Time),
                ":ended_at": tournament.ended_at.map(Time),
            },
        )
    }

    /// No tournament of this creator's is followed by another: in one community, or in any.
    pub fn end_series_of(&self, creator: PlayerId, community: Option<CommunityId>) -> Result<()> {
        let sql = "UPDATE tournaments SET series = NULL
                   WHERE creator = ?1 AND (?2 IS NULL OR community = ?2)";
        self.run(sql, (creator, community))
    }

    pub fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        Ok(self.tournaments("tournaments.id = ?", [id])?.pop())
    }

    pub fn tournament_sheet(&self, id: TournamentId) -> Result<Option<TournamentSheet>> {
        let Some(tournament) = self.tournament(id)? else {
            return Ok(None);
        };
        let sheet = TournamentSheet {
            entrants: self.entrants(&tournament)?,
            games: self.tournament_games(id)?,
            byes: self.byes(id)?,
            tournament,
        };
        Ok(Some(sheet))
    }

    /// Those that are open or running, the oldest first.
    pub fn live_tournaments(&self, community: CommunityId) -> Result<Vec<Tournament>> {
        let condition = "community = ? AND ended_at IS NULL ORDER BY tournaments.id";
        self.tournaments(condition, [community])
    }

    /// Those that ended last in a channel, the latest first.
    pub fn last_tournaments_in(
        &self,
        community: CommunityId,
        channel: &str,
        count: usize,
    ) -> Result<Vec<Tournament>> {
        let condition = "community = ? AND channel = ? AND ended_at IS NOT NULL
                         ORDER BY ended_at DESC, tournaments.id DESC LIMIT ?";
        self.tournaments(condition, (community, channel, count))
    }

    pub fn lost_tournaments(&self, community: CommunityId) -> Result<Vec<Tournament>> {
        self.tournaments("lost AND community = ?", [community])
    }

    /// The Swisses whose next round is to be worked out: on the console, or else on every other
    /// platform.
    pub fn unpaired_tournaments(&self, on_console: bool) -> Result<Vec<Tournament>> {
        self.tournaments(
            "unpaired AND (platform = ?) = ?",
            (Platform::Console, on_console),
        )
    }

    /// The open and running ones that the player has entered, anywhere.
    pub fn live_tournaments_of(&self, player: PlayerId) -> Result<Vec<Tournament>> {
        let condition = "ended_at IS NULL
                         AND tournaments.id IN (SELECT tournament FROM entrants WHERE player = ?)";
        self.tournaments(condition, [player])
    }

    /// All that the player has entered or created, anywhere.
    pub fn tournaments_of(&self, player: PlayerId) -> Result<Vec<Tournament>> {
        let condition = "creator = ?1
                         OR tournaments.id IN (SELECT tournament FROM entrants WHERE player = ?1)";
        self.tournaments(condition, [player])
    }

    /// The latest first.
    pub fn tournaments_won_by(
        &self,
        community: CommunityId,
        player: PlayerId,
    ) -> Result<Vec<Tournament>> {
        let condition = "+community = ? AND tournaments.id IN (
                             SELECT tournament FROM entrants WHERE player = ? AND has_won)
                         ORDER BY ended_at DESC";
        self.tournaments(condition, (community, player))
    }

    fn tournaments(&self, condition: &'static str, values: impl Params) -> Result<Vec<Tournament>> {
        let sql = format!(
            "SELECT tournaments.*, platform, external
             FROM tournaments CROSS JOIN communities ON communities.id = community
             WHERE {condition}"
        );
        self.readable(&sql, values, |row| self.read_tournament(row))
    }

    fn read_tournament(&self, row: &Row) -> Result<Tournament> {
        let community = row.get("community")?;
        let series: Option<Json<Series>> = row.get("series")?;
        Ok(Tournament {
            id: row.get("id")?,
            community,
            place: columns::place(row, ["platform", "external", "channel", "thread"])?,
            creator: self.player(row.get("creator")?, community)?,
            name: row.get("name")?,
            kind: row.get("kind")?,
            format: row.get("format")?,
            pace: Pace(row.get("pace")?),
            rounds: row.get("rounds")?,
            starts_at: columns::optional_time(row, "starts_at")?,
            series: series.map(|Json(series)| series),
            state: row.get("state")?,
            round: row.get("round")?,
            is_unpaired: row.get("unpaired")?,
            is_lost: row.get("lost")?,
            started_at: columns::optional_time(row, "started_at")?,
            ended_at: columns::optional_time(row, "ended_at")?,
        })
    }
}
