//! Many games at once, for the tests and benchmarks that put the bot under load.

use std::collections::HashMap;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;

use crate::bot::{Bot, PROGRAM};
use crate::member::Member;
use crate::stand_in::{StandIn, State, TOKEN, id_of};

/// Every seeded game has had this many plies of the same line.
pub const SEEDED_PLIES: usize = 4;

/// A game of chess that does not end, as the engine protocol spells it.
pub fn line(plies: usize) -> Vec<String> {
    let mut moves = Vec::<String>::new();
    let mut rng = fastrand::Rng::with_seed(1);
    while moves.len() < plies {
        let mut engine = Command::new(PROGRAM)
            .args(["engine", "chess"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        writeln!(
            engine.stdin.take().unwrap(),
            "position startpos moves {}\nquery moves",
            moves.join(" ")
        )
        .unwrap();
        let legal = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
        moves.push(
            rng.choice(legal.split_whitespace().skip(1).collect::<Vec<_>>())
                .expect("the game goes on")
                .to_owned(),
        );
    }
    moves
}

/// A database of games, each server with twenty players. The first `running` go on, each in a
/// channel of its own.
#[derive(Clone, Copy)]
pub struct Crowd {
    pub games: u64,
    pub running: u64,
    pub servers: u64,
}

impl Crowd {
    pub fn seed(self, bot: &Bot, line: &[String]) {
        let Crowd {
            games,
            running,
            servers,
        } = self;
        assert!(bot.run(&[], TOKEN).status.success());
        let opening = json!(line[..SEEDED_PLIES]);
        let sql = format!(
            "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN;
             CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < max({games}, 20 * {servers})) SELECT i FROM c;
             INSERT INTO communities (id, platform, external, games_ended) SELECT i, 'discord', i << 22, {games} FROM n WHERE i <= {servers};
             INSERT INTO players (id, platform, external) SELECT i, 'discord', 1000000 + i FROM n WHERE i <= 20 * {servers};
             INSERT INTO members SELECT id, (id - 1) / 20 + 1, 'player' FROM players;
             INSERT INTO ratings SELECT community, 'chess', player, 1200 + player * 37 % 600, 90, 0.06, 5, 1, 4, unixepoch() FROM members;
             INSERT INTO games (id, community, channel, kind, white, black, rated, turn, to_move, started_at, moved_at, pace, deadline,
                                verdict, cause, ended_at, end_order)
             SELECT i, s + 1, 1000000 + min(i, {running}), 'chess', 20 * s + k % 20 + 1, 20 * s + (k + 1) % 20 + 1, 1, {SEEDED_PLIES}, 'white',
                    unixepoch(), unixepoch(), 259200, unixepoch() + 259200,
                    iif(over, 'white', NULL), iif(over, 'resignation', NULL), iif(over, unixepoch() - 9000000, NULL), iif(over, i, NULL)
             FROM (SELECT i, i % {servers} AS s, i / {servers} AS k, i > {running} AS over FROM n WHERE i <= {games});
             INSERT INTO moves SELECT games.id, key, value, unixepoch(), iif(ended_at IS NULL, random(), NULL) FROM games, json_each('{opening}');
             INSERT INTO timers SELECT 'game', id, 'discord', deadline - 64800 FROM games WHERE ended_at IS NULL;
             INSERT INTO sqlite_sequence VALUES ('challenges', {games});
             COMMIT; PRAGMA wal_checkpoint(TRUNCATE);"
        );
        bot.database().execute_batch(&sql).unwrap();
    }

    /// Whoever has this ply to play in a running game.
    pub fn mover(self, discord: &StandIn, game: u64, ply: usize) -> Member<'_> {
        let server = game % self.servers;
        let seat = (game / self.servers + ply as u64 % 2) % 20;
        Member {
            guild: (server + 1) << 22,
            channel: 1_000_000 + game,
            ..Member::new(discord, 1_000_001 + 20 * server + seat, "player")
        }
    }

    /// Sends a move without waiting, and returns the interaction's id.
    pub fn play(self, discord: &StandIn, game: u64, line: &[String], ply: usize) -> u64 {
        let sent = self
            .mover(discord, game, ply)
            .send_slash("move", json!({"move": line[ply]}));
        id_of(&sent)
    }
}

pub fn plies(bot: &Bot, running: u64) -> HashMap<u64, usize> {
    let database = bot.database();
    let mut query = database
        .prepare("SELECT game, count(*) FROM moves WHERE game <= ? GROUP BY game")
        .unwrap();
    query
        .query_map([running], |row| row.try_into())
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

pub fn wait_for_outbox(discord: &StandIn, bot: &Bot) {
    let database = bot.database();
    let is_empty = || {
        database
            .query_row("SELECT NOT EXISTS (SELECT 1 FROM outbox)", (), |row| {
                row.get::<_, bool>(0)
            })
            .unwrap()
    };
    discord.wait_until("the outbox to empty", |_| is_empty());
}

/// Each game's channel was told of each of its stored moves once, in order, with a picture.
pub fn assert_each_turn_shown_once(discord: &StandIn, bot: &Bot, running: u64) {
    wait_for_outbox(discord, bot);
    let mut shown: HashMap<u64, usize> = (1..=running).map(|game| (game, SEEDED_PLIES)).collect();
    for message in &discord.state().messages {
        let game = message.channel - 1_000_000;
        let plies = shown
            .entry(game)
            .and_modify(|plies| *plies += 1)
            .or_default();
        assert_eq!(
            message.body["attachments"][0]["filename"],
            format!("chess-{game}-{plies}.png")
        );
    }
    assert_eq!(shown, plies(bot, running));
}

/// Kills the bot at a random moment of a burst of moves, again and again. Returns how many moves
/// were acknowledged.
pub fn kill_under_load(kills: usize) -> usize {
    const BURST: u64 = 12;
    let discord = StandIn::start();
    let line = line(SEEDED_PLIES + 20);
    let mut rng = fastrand::Rng::with_seed(1);
    let crowd = Crowd {
        games: BURST * kills.div_ceil(20) as u64,
        running: BURST * kills.div_ceil(20) as u64,
        servers: 4,
    };
    let mut bot = Bot::configure(&discord, 100_000);
    bot.add_config("requests_per_second = 5000");
    crowd.seed(&bot, &line);
    discord.state().is_forgetful = true;
    let mut acknowledged = 0;
    let mut stored = plies(&bot, crowd.running);
    for kill in 0..kills as u64 {
        bot.start(&discord);
        let games = (1..=BURST).map(|game| kill / 20 * BURST + game);
        let sent: Vec<_> = games
            .map(|game| {
                let ply = stored[&game];
                (game, ply, crowd.play(&discord, game, &line, ply))
            })
            .collect();
        let has_answer = |state: &State| {
            sent.iter()
                .any(|(.., id)| state.interactions[id].answer.is_some())
        };
        if rng.u8(..4) > 0 {
            discord.wait_until("an answer", has_answer);
        }
        std::thread::sleep(Duration::from_micros(rng.u64(..20_000)));
        bot.kill();
        stored = plies(&bot, crowd.running);
        for (game, ply, id) in sent {
            let was_told = discord.state().interactions[&id]
                .answer
                .as_ref()
                .is_some_and(|answer| answer.text().contains("You played"));
            assert!(
                stored[&game] == ply + 1 || stored[&game] == ply && !was_told,
                "game {game} after kill {kill}"
            );
            if was_told {
                acknowledged += 1;
            }
        }
    }
    bot.start(&discord);
    assert_each_turn_shown_once(&discord, &bot, crowd.running);
    assert!(bot.run(&["check"], TOKEN).status.success());
    acknowledged
}
