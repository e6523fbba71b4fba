//! All that is kept about a player, as JSON. It is written one game at a time, and only until the file is full.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::model::*;
use crate::rules::{Kind, Side};
use crate::store::{self, Tx};

/// Room for the longest game, and for what the compressor has not yet let out.
const MARGIN: usize = 256 * 1024;

pub struct Export<'a> {
    pub tx: &'a Tx<'a>,
    pub platform: Platform,
    pub player: &'a Player,
    pub from: GameId,
}

/// A file in memory, to which writing cannot fail.
trait File: Write {
    fn size(&self) -> usize;

    fn add(&mut self, text: &str) {
        self.write_all(text.as_bytes())
            .expect("memory takes every write");
    }
}

impl File for Vec<u8> {
    fn size(&self) -> usize {
        self.len()
    }
}

impl File for GzEncoder<Vec<u8>> {
    fn size(&self) -> usize {
        self.get_ref().len()
    }
}

impl Export<'_> {
    /// Plain if that fits in so many bytes. Otherwise compressed, with as many games as fit.
    pub fn within(&self, largest_file: usize) -> store::Result<Event> {
        let room = largest_file.saturating_sub(MARGIN).max(largest_file / 2);
        let mut plain = Vec::new();
        if self.write(&mut plain, room)?.is_none() {
            return Ok(Event::Data(
                String::from_utf8(plain).expect("only text was written"),
            ));
        }
        drop(plain);
        let mut compressed = GzEncoder::new(Vec::new(), Compression::default());
        let next = self.write(&mut compressed, room)?;
        Ok(Event::CompressedData {
            gzip: compressed.finish().expect("memory takes every write"),
            next,
        })
    }

    /// Always writes one whole JSON object. Returns the first game that it had no room for.
    fn write(&self, file: &mut impl File, room: usize) -> store::Result<Option<GameId>> {
        let head = format!("{:#}", self.all_but_games()?);
        file.add(head.trim_end_matches(['}']).trim_end());
        file.add(",\n  \"games\": [");
        let mut next = None;
        let mut separator = "";
        for id in self.tx.game_ids_of(self.player.id, self.from)? {
            if file.size() > room && !separator.is_empty() {
                next = Some(id);
                break;
            }
            let game = match self.game(id) {
                Err(error) if !store::may_pass(&error) => {
                    store::set_aside(format_args!("game {id}"), error);
                    json!({"id": id, "unreadable": true})
                }
                game => game?,
            };
            file.add(separator);
            file.add(&format!("\n{game:#}").replace('\n', "\n    "));
            separator = ",";
        }
        file.add("\n  ]\n}\n");
        Ok(next)
    }

    fn all_but_games(&self) -> store::Result<Value> {
        let Export {
            tx,
            player: Player { id: me, person },
            ..
        } = *self;
        let mut communities = Vec::new();
        for (community, id, name) in tx.names_of(*me)? {
            let mut ratings = serde_json::Map::new();
            for kind in Kind::all() {
                ratings.extend(
                    tx.rating(community, kind, *me)?
                        .map(|rating| (kind.id().to_owned(), json!(rating))),
                );
            }
            let barred = tx.is_barred(community, person)?;
            communities.push(json!({"id": id, "name": name, "barred": barred, "ratings": ratings}));
        }
        let challenge = |challenge: &Challenge| {
            json!({
                "id": challenge.id,
                "game": challenge.kind,
                "place": challenge.place,
                "from": challenge.host.person.name,
                "to": challenge.guest.as_ref().map(|guest| &guest.person.name),
                "created_at": challenge.created_at,
            })
        };
        Ok(json!({
            "platform": self.platform,
            "user": person.user,
            "settings": tx.preferences(*me)?,
            "vacation_until": tx.timer(Timer::Vacation, me.0)?,
            "communities": communities,
            "challenges": tx.challenges_of(*me)?.iter().map(challenge).collect::<Vec<_>>(),
        }))
    }

    /// Of the opponent it holds only the name.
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
            "place": game.place,
            "side": side,
            "opponent": game.players[!side].person.name,
            "rated": game.rated,
            "seconds_a_move": game.pace,
            "started_at": game.started_at,
            "start": game.start,
            "moves": game.moves.join(" "),
            "conditional_lines": self.tx.conditions(game.id)?[side],
            "outcome": outcome,
        }))
    }
}
