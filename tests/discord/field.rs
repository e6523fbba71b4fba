//! A Swiss with many entrants, for the tests and benchmarks that put one under strain.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::{Value, json};

use crate::bot::Bot;
use crate::crowd::wait_for_outbox;
use crate::member::Member;
use crate::stand_in::{StandIn, TOKEN, id_of};

const FIRST_ENTRANT: u64 = 2000;

/// A game that is being played.
pub struct Board {
    pub game: u64,
    pub thread: u64,
    /// White's id, and Black's.
    pub players: [u64; 2],
}

impl Board {
    /// Sends the resignation of the player with this index, and returns the interaction's id.
    pub fn resign(&self, discord: &StandIn, loser: usize) -> u64 {
        let player = Member::new(discord, self.players[loser], "entrant").in_thread(self.thread);
        id_of(&player.send_slash("resign", Value::Null))
    }
}

/// Opens a Swiss and fills it. Returns its creator.
pub fn enter_swiss(discord: &StandIn, entrants: u64, rounds: u32) -> Member<'_> {
    let creator = Member::new(discord, 1, "ann");
    creator.slash(
        "tournament create",
        json!({"game": "chess", "rounds": rounds}),
    );
    for id in FIRST_ENTRANT..FIRST_ENTRANT + entrants {
        let answer = Member::new(discord, id, "entrant").slash("tournament join", Value::Null);
        assert!(answer.text().contains("is in"), "{}", answer.text());
    }
    creator
}

pub fn running_boards(bot: &Bot) -> Vec<Board> {
    let sql = "SELECT games.id, CAST(thread AS INTEGER), CAST(w.external AS INTEGER), CAST(b.external AS INTEGER)
               FROM pairings JOIN games ON games.id = game JOIN players w ON w.id = white JOIN players b ON b.id = black
               WHERE result IS NULL";
    let database = bot.database();
    let mut query = database.prepare(sql).unwrap();
    let boards = query.query_map((), |row| {
        Ok(Board {
            game: row.get(0)?,
            thread: row.get(1)?,
            players: [row.get(2)?, row.get(3)?],
        })
    });
    boards.unwrap().map(Result::unwrap).collect()
}

/// The result of each game that has been paired, as it is stored.
fn results(bot: &Bot) -> HashMap<u64, Option<String>> {
    let database = bot.database();
    let mut query = database
        .prepare("SELECT game, result FROM pairings")
        .unwrap();
    let rows = query.query_map((), |row| row.try_into()).unwrap();
    rows.map(Result::unwrap).collect()
}

/// A number that grows with each step of the tournament.
fn progress(bot: &Bot) -> u64 {
    let sql = "SELECT (SELECT count(*) + count(nullif(started, 0)) + count(result) FROM pairings)
                    + (SELECT count(thread) FROM sections) + (SELECT unpaired FROM tournaments)";
    bot.database().query_row(sql, (), |row| row.get(0)).unwrap()
}

fn is_over(bot: &Bot) -> bool {
    let sql = "SELECT state = 'over' FROM tournaments";
    bot.database().query_row(sql, (), |row| row.get(0)).unwrap()
}

/// Plays a Swiss in which Black resigns every game, and kills the bot at random moments until it
/// is over. Returns how many kills that took.
pub fn kill_during_swiss(entrants: u64, rounds: u32) -> usize {
    let discord = StandIn::start();
    let mut bot = Bot::configure(&discord, 100_000);
    bot.add_config("requests_per_second = 5000");
    bot.start(&discord);
    enter_swiss(&discord, entrants, rounds).slash("tournament start", Value::Null);

    let mut rng = fastrand::Rng::with_seed(1);
    let mut kills = 0;
    while !is_over(&bot) {
        let before = progress(&bot);
        let boards = running_boards(&bot);
        let sent = Vec::from_iter(boards.iter().map(|board| board.resign(&discord, 1)));
        if rng.u8(..4) > 0 {
            discord.wait_until("a step", |_| progress(&bot) != before || is_over(&bot));
        }
        std::thread::sleep(Duration::from_micros(rng.u64(..20_000)));
        bot.kill();
        kills += 1;

        let stored = results(&bot);
        for (board, id) in boards.iter().zip(sent) {
            let was_told = discord.state().interactions[&id].answer.is_some();
            assert!(
                stored[&board.game].is_some() || !was_told,
                "game {}",
                board.game
            );
        }
        bot.start(&discord);
    }
    wait_for_outbox(&discord, &bot);

    let games = (entrants / 2) as usize * rounds as usize;
    assert_eq!(
        Vec::from_iter(results(&bot).into_values()),
        vec![Some("white".to_owned()); games]
    );
    let times_said = |words: &str| {
        let messages = &discord.state().messages;
        messages
            .iter()
            .filter(|message| message.text().contains(words))
            .count()
    };
    let sections = (entrants / 2).div_ceil(32) as usize;
    for round in 1..=rounds {
        assert_eq!(
            times_said(&format!("round {round} of")),
            sections,
            "round {round}"
        );
    }
    assert_eq!(times_said("It is part of tournament"), games);
    assert_eq!(times_said("🏆"), 1);
    assert!(bot.run(&["check"], TOKEN).status.success());
    kills
}
