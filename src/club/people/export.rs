//! All that is kept about a player, as JSON. It is written one game at a time, and only until the
//! file is full.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Map, Value, json};

use crate::model::*;
use crate::rules::{Kind, Side};
use crate::store::{self, Tx};

/// Room for the longest game, and for what the compressor has not yet let out.
const MARGIN: usize = 256 * 1024;

pub struct DataExport<'a> {
    pub tx: &'a Tx<'a>,
    pub platform: Platform,
    pub player: &'a Player,
    /// The first game to be written.
    pub from: GameId,
}

/// A file in memory, to which writing cannot fail.
trait MemoryFile: Write {
    fn size(&self) -> usize;

    fn add(&mut self, text: &str) {
        self.write_all(text.as_bytes())
            .expect("memory takes every write");
    }
}

impl MemoryFile for Vec<u8> {
    fn size(&self) -> usize {
        self.len()
    }
}

impl MemoryFile for GzEncoder<Vec<u8>> {
    fn size(&self) -> usize {
        self.get_ref().len()
    }
}

impl DataExport<'_> {
    /// Plain if that fits in so many bytes. Otherwise compressed, with as many games as fit.
    pub fn within(&self, largest_file: usize) -> store::Result<Event> {
        let room = largest_file.saturating_sub(MARGIN).max(largest_file / 2);
        if let Some(text) = self.plain(room)? {
            return Ok(Event::Data(text));
        }
        let mut file = GzEncoder::new(Vec::new(), Compression::default());
        let next = self.write(&mut file, room)?;
        let gzip = file.finish().expect("memory takes every write");
        Ok(Event::CompressedData { gzip, next })
    }

    /// `None` if it does not all fit.
    fn plain(&self, room: usize) -> store::Result<Option<String>> {
        let mut file = Vec::new();
        if self.write(&mut file, room)?.is_some() {
            return Ok(None);
        }
        let text = String::from_utf8(file).expect("only text was written");
        Ok(Some(text))
    }

    /// Always writes one whole JSON object, with at least one game. Returns the first that it had
    /// no room for.
    fn write(&self, file: &mut impl MemoryFile, room: usize) -> store::Result<Option<GameId>> {
        let head = format!("{:#}", self.all_but_games()?);
        let still_open = head.trim_end_matches('}').trim_end();
        file.add(still_open);
        file.add(",\n  \"games\": [");
        let mut left_out = None;
        let ids = self.tx.game_ids_of(self.player.id, self.from)?;
        for (index, id) in ids.into_iter().enumerate() {
            if index > 0 {
                if file.size() > room {
                    left_out = Some(id);
                    break;
                }
                file.add(",");
            }
            let game = format!("\n{:#}", self.game_or_placeholder(id)?);
            file.add(&game.replace('\n', "\n    "));
        }
        file.add("\n  ]\n}\n");
        Ok(left_out)
    }

    fn all_but_games(&self) -> store::Result<Value> {
        let me = self.player.id;
        let challenges = self.tx.challenges_of(me)?;
        let blocked = self.tx.blocked_by(me)?;
        Ok(json!({
            "platform": self.platform,
            "user": self.player.person.user,
            "settings": self.tx.preferences(me)?,
            "vacation_until": self.tx.timer(Timer::Vacation, me.0)?,
            "communities": self.communities()?,
            "challenges": Vec::from_iter(challenges.iter().map(|each| challenge(each, me))),
            "blocked": Vec::from_iter(blocked.iter().map(|player| &player.person.name)),
            "tournaments": self.tournaments()?,
            "ladders": self.ladders()?,
            "votes": self.votes()?,
            "puzzles": self.puzzles()?,
        }))
    }

    fn communities(&self) -> store::Result<Vec<Value>> {
        let mut communities = Vec::new();
        for member in self.tx.memberships(self.player.id)? {
            let mut ratings = Map::new();
            for kind in Kind::all() {
                if let Some(rating) = self.tx.rating(member.community, kind, self.player.id)? {
                    ratings.insert(kind.id().to_owned(), json!(rating));
                }
            }
            communities.push(json!({
                "id": member.external,
                "name": member.name,
                "barred": self.tx.is_barred(member.community, &self.player.person)?,
                "ratings": ratings,
            }));
        }
        Ok(communities)
    }

    fn tournaments(&self) -> store::Result<Vec<Value>> {
        let me = self.player.id;
        let mut tournaments = Vec::new();
        for tournament in self.tx.tournaments_of(me)? {
            tournaments.push(json!({
                "id": tournament.id,
                "name": tournament.name,
                "game": tournament.kind,
                "place": tournament.place,
                "state": tournament.state,
                "created": tournament.creator.id == me,
                "entered": self.tx.has_entered(tournament.id, me)?,
                "withdrawal": self.tx.withdrawal(tournament.id, me)?,
            }));
        }
        Ok(tournaments)
    }

    fn ladders(&self) -> store::Result<Vec<Value>> {
        let mut ladders = Vec::new();
        for ladder in self.tx.ladders_of(self.player.id)? {
            if let Some(rung) = self.tx.rung_of(ladder, self.player.id)? {
                ladders.push(json!({"game": ladder.kind, "place": rung.place, "rank": rung.rank}));
            }
        }
        Ok(ladders)
    }

    fn votes(&self) -> store::Result<Vec<Value>> {
        let votes = self.tx.votes_of(self.player.id)?.into_iter();
        Ok(votes
            .map(|(game, notation)| json!({"game": game, "move": notation}))
            .collect())
    }

    fn puzzles(&self) -> store::Result<Value> {
        let standings = self.tx.puzzle_standings(self.player.id)?.into_iter();
        let results = self.tx.puzzle_results(self.player.id)?.into_iter();
        Ok(json!({
            "standings": Map::from_iter(standings.map(|(kind, standing)| (kind.id().to_owned(), json!(standing)))),
            "solved_at_first_try": Map::from_iter(results.map(|(puzzle, solved)| (puzzle, json!(solved)))),
        }))
    }

    fn game_or_placeholder(&self, id: GameId) -> store::Result<Value> {
        match self.game(id) {
            Err(error) if !store::is_transient(&error) => {
                store::set_aside(format_args!("game {id}"), error);
                Ok(json!({"id": id, "unreadable": true}))
            }
            game => game,
        }
    }

    /// One game, with nothing about the opponent but their name.
    fn game(&self, id: GameId) -> store::Result<Value> {
        let game = self.tx.game(id)?.ok_or(store::Error::QueryReturnedNoRows)?;
        let side = game.side_of(self.player.id).unwrap_or(Side::White);
        let outcome = game.outcome.as_ref().map(|outcome| {
            json!({
                "result": outcome.verdict,
                "cause": outcome.cause,
                "at": outcome.at,
                "voided": outcome.voided,
                "rating": outcome.ratings.map(|changes| changes[side]),
            })
        });
        Ok(json!({
            "id": game.id,
            "game": game.kind,
            "place": game.place_of(side),
            "side": side,
            "opponent": game.person(!side).name,
            "rated": game.rated,
            "global": game.is_global,
            "seconds_a_move": game.pace,
            "started_at": game.started_at,
            "start": game.start,
            "moves": game.moves.join(" "),
            "conditional_lines": self.tx.conditions(game.id)?[side],
            "outcome": outcome,
        }))
    }
}

/// A challenge, an invitation or a seek, with the player's own place only.
fn challenge(challenge: &Challenge, me: PlayerId) -> Value {
    json!({
        "id": challenge.id,
        "game": challenge.kind,
        "place": challenge.place_of(me),
        "code": challenge.code().map(Code::to_string),
        "seek": challenge.lobby().is_some(),
        "from": challenge.host.person.name,
        "to": challenge.guest.as_ref().map(|guest| &guest.person.name),
        "created_at": challenge.created_at,
    })
}
