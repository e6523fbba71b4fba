//! Players' results at puzzles, and who has solved a community's daily one.

use jiff::Timestamp;
use rusqlite::{Row, named_params};

use crate::model::{CommunityId, PlayerId, PuzzleStanding, Rating, Record};
use crate::rules::Kind;
use crate::store::columns::{self, Time};
use crate::store::{Result, Tx};

impl Tx<'_> {
    pub fn puzzle_standing(&self, player: PlayerId, kind: Kind) -> Result<Option<PuzzleStanding>> {
        let sql = "SELECT * FROM puzzle_ratings WHERE player = ? AND kind = ?";
        self.first(sql, (player, kind), read_standing)
    }

    /// The game with the most tries comes first.
    pub fn puzzle_standings(&self, player: PlayerId) -> Result<Vec<(Kind, PuzzleStanding)>> {
        let sql = "SELECT * FROM puzzle_ratings WHERE player = ? ORDER BY solved + failed DESC";
        self.all(sql, [player], |row| {
            Ok((row.get("kind")?, read_standing(row)?))
        })
    }

    pub fn save_puzzle_standing(
        &self,
        player: PlayerId,
        kind: Kind,
        standing: &PuzzleStanding,
    ) -> Result<()> {
        let rating = &standing.rating;
        self.run(
            "INSERT OR REPLACE INTO puzzle_ratings
             VALUES (:player, :kind, :value, :deviation, :volatility,
                     :solved, :failed, :played_at, :streak, :best_streak)",
            named_params! {
                ":player": player,
                ":kind": kind,
                ":value": rating.value,
                ":deviation": rating.deviation,
                ":volatility": rating.volatility,
                ":solved": rating.record.wins,
                ":failed": rating.record.losses,
                ":played_at": Time(rating.played_at),
                ":streak": standing.streak,
                ":best_streak": standing.best_streak,
            },
        )
    }

    pub fn has_tried_puzzle(&self, player: PlayerId, puzzle: &str) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM puzzle_results WHERE player = ? AND puzzle = ?)";
        self.value(sql, (player, puzzle))
    }

    /// `failed_at` is `None` for a puzzle that was solved.
    pub fn note_puzzle_result(
        &self,
        player: PlayerId,
        puzzle: &str,
        failed_at: Option<Timestamp>,
    ) -> Result<()> {
        self.run(
            "INSERT INTO puzzle_results VALUES (?1, ?2, ?3 IS NULL, ?3)
             ON CONFLICT DO UPDATE SET failed_at = coalesce(?3, failed_at)",
            (player, puzzle, failed_at.map(Time)),
        )
    }

    /// Each puzzle that the player has tried, and whether they solved it at the first try.
    pub fn puzzle_results(&self, player: PlayerId) -> Result<Vec<(String, bool)>> {
        let sql = "SELECT puzzle, solved FROM puzzle_results WHERE player = ?";
        self.all(sql, [player], |row| row.try_into())
    }

    pub fn forget_puzzles(&self, player: PlayerId) -> Result<()> {
        self.run("DELETE FROM puzzle_ratings WHERE player = ?", [player])?;
        self.run("DELETE FROM puzzle_results WHERE player = ?", [player])?;
        self.run("DELETE FROM daily_solvers WHERE player = ?", [player])
    }

    pub fn set_daily_puzzle(
        &self,
        community: CommunityId,
        puzzle: &str,
        now: Timestamp,
    ) -> Result<()> {
        self.run("DELETE FROM daily_solvers WHERE community = ?", [community])?;
        let sql = "INSERT OR REPLACE INTO daily_puzzles VALUES (?, ?, ?)";
        self.run(sql, (community, puzzle, Time(now)))
    }

    /// Lists a solver, and says whether it did. It does not if this is not the community's daily
    /// puzzle, if they have failed at it since it was posted, or if they are listed already.
    pub fn add_daily_solver(
        &self,
        community: CommunityId,
        player: PlayerId,
        puzzle: &str,
    ) -> Result<bool> {
        let sql = "INSERT OR IGNORE INTO daily_solvers
                   SELECT community, ?2 FROM daily_puzzles
                   WHERE community = ?1 AND puzzle = ?3 AND NOT EXISTS (
                       SELECT 1 FROM puzzle_results
                       WHERE player = ?2 AND puzzle = ?3 AND failed_at >= posted_at)";
        Ok(self.count_changes(sql, (community, player, puzzle))? > 0)
    }

    /// In the order in which they solved it.
    pub fn daily_solvers(&self, community: CommunityId) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player FROM daily_solvers WHERE community = ? ORDER BY rowid";
        self.column(sql, [community])
    }
}

fn read_standing(row: &Row) -> Result<PuzzleStanding> {
    let rating = Rating {
        value: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
        record: Record {
            wins: row.get("solved")?,
            draws: 0,
            losses: row.get("failed")?,
        },
        played_at: columns::time(row, "played_at")?,
    };
    Ok(PuzzleStanding {
        rating,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
    })
}
