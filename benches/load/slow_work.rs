//! How long other people's moves take while one member asks for slow work.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::bot::Bot;
use crate::crowd::{Crowd, SEEDED_PLIES};
use crate::member::{MANAGE_SERVER, Member};
use crate::stand_in::StandIn;
use crate::{field, memory, percentile, seeded};

/// One server's games. The first 2,000 are running.
const CROWD: Crowd = Crowd {
    games: 102_000,
    running: 2000,
    servers: 1,
};
const SWISS_ENTRANTS: u64 = 256;
const SWISS_ROUNDS: u32 = 9;
const BETWEEN_MOVES: Duration = Duration::from_millis(10);

pub struct Scene<'a> {
    discord: &'a StandIn,
    pub bot: &'a Bot,
    line: &'a [String],
    moves_sent: u64,
}

impl<'a> Scene<'a> {
    /// Prints the head of the table, and the baseline.
    fn open(discord: &'a StandIn, bot: &'a Bot, line: &'a [String]) -> Scene<'a> {
        let mut scene = Scene {
            discord,
            bot,
            line,
            moves_sent: 0,
        };
        println!("| meanwhile | it took | moves | median move | slowest move | peak memory |");
        println!("| --- | --- | --- | --- | --- | --- |");
        scene.row("nothing", || {}, |elapsed| elapsed.as_secs() >= 3);
        scene
    }

    /// Plays one move after another until the work is done, and prints a row of the table.
    pub fn row(
        &mut self,
        name: &str,
        begin: impl FnOnce(),
        mut is_done: impl FnMut(Duration) -> bool,
    ) {
        std::fs::write(format!("/proc/{}/clear_refs", self.bot.id()), "5").unwrap();
        let began = Instant::now();
        begin();
        let mut times = Vec::new();
        while times.is_empty() || !is_done(began.elapsed()) {
            times.push(self.time_move());
            std::thread::sleep(BETWEEN_MOVES);
        }
        let [median, slowest] = [0.5, 1.0].map(|share| percentile(times.clone(), share));
        let (took, peak) = (began.elapsed(), memory(self.bot, "VmHWM:"));
        println!(
            "| {name} | {took:.1?} | {} | {median:.1?} | {slowest:.0?} | {peak} MB |",
            times.len()
        );
    }

    /// From the gateway's event to the answer.
    fn time_move(&mut self) -> Duration {
        let (game, round) = (
            self.moves_sent % CROWD.running + 1,
            self.moves_sent / CROWD.running,
        );
        self.moves_sent += 1;
        let id = CROWD.play(self.discord, game, self.line, SEEDED_PLIES + round as usize);
        let answer = self
            .discord
            .wait_for("an answer", |state| state.interactions[&id].answer.clone());
        assert!(answer.text().contains("You played"), "{}", answer.text());
        answer.arrived.unwrap() - self.discord.state().interactions[&id].sent
    }

    /// Sends the same command so many times at once. It is done when all are answered and
    /// `is_settled`.
    fn command(
        &mut self,
        name: &str,
        asker: Member,
        command: (&str, Value, usize),
        is_settled: impl Fn() -> bool,
    ) {
        let (discord, sent) = (self.discord, std::cell::RefCell::new(Vec::<u64>::new()));
        let send = |_| {
            asker.send_slash(command.0, command.1.clone())["id"]
                .as_str()
                .unwrap()
                .parse::<u64>()
                .unwrap()
        };
        let is_answered = |id: &u64| discord.state().interactions[id].answer.is_some();
        self.row(
            name,
            || sent.borrow_mut().extend((0..command.2).map(send)),
            |_| sent.borrow().iter().all(is_answered) && is_settled(),
        );
    }
}

impl Scene<'_> {
    /// Each row lasts from what sets a round off until all of its boards are posted.
    fn largest_swiss(&mut self) {
        let (discord, bot) = (self.discord, self.bot);
        let creator = field::enter_swiss(discord, SWISS_ENTRANTS, SWISS_ROUNDS);
        let has_begun = |round: u32| {
            let messages = &discord.state().messages;
            let first_boards = messages
                .iter()
                .filter(|message| message.text().contains("part of tournament"));
            first_boards.count() as u64 == u64::from(round) * SWISS_ENTRANTS / 2
        };
        let start = || drop(creator.send_slash("tournament start", Value::Null));
        self.row("a Swiss of 256: round 1", start, |_| has_begun(1));

        let mut rng = fastrand::Rng::with_seed(1);
        for round in 2..=SWISS_ROUNDS {
            let mut boards = field::running_boards(bot);
            let last = boards.pop().unwrap();
            for board in boards {
                let id = board.resign(discord, rng.usize(..2));
                discord.wait_until("an answer", |state| {
                    state.interactions[&id].answer.is_some()
                });
            }
            let name = format!("round {round}");
            self.row(&name, || _ = last.resign(discord, 0), |_| has_begun(round));
        }
        let standings = ("tournament standings", Value::Null, 1);
        self.command("its standings", creator, standings, || true);
        let export = ("tournament export", Value::Null, 1);
        self.command("its export", creator, export, || true);
    }
}

/// Another process does `work` on the same database.
pub fn moves_beside_process(line: &[String], work: impl FnOnce(&mut Scene)) {
    let (discord, mut bot) = seeded(CROWD, line);
    bot.start(&discord);
    work(&mut Scene::open(&discord, &bot, line));
}

pub fn moves_beside_slow_work(line: &[String]) {
    // Every finished game is between two players of their own. Eight hours apart and drawn, all of
    // them count.
    let one_pair = "INSERT INTO players (id, platform, external) VALUES (21, 'discord', '21'), (22, 'discord', '22');
                    INSERT INTO members VALUES (21, 1, 'one'), (22, 1, 'other');
                    UPDATE games SET white = 21, black = 22, verdict = 'draw', ended_at = ended_at - (102000 - id) * 28801
                    WHERE ended_at IS NOT NULL;
                    PRAGMA wal_checkpoint(TRUNCATE)";
    let (discord, mut bot) = seeded(CROWD, line);
    bot.database().execute_batch(one_pair).unwrap();
    bot.start(&discord);
    let database = bot.database();
    let is_rebuilt = || {
        database
            .query_row("SELECT count(*) = 0 FROM rebuilds", (), |row| row.get(0))
            .unwrap()
    };
    let asker = Member {
        permissions: MANAGE_SERVER,
        ..Member::new(&discord, 21, "one")
    };
    let mut scene = Scene::open(&discord, &bot, line);
    scene.command(
        "`/admin rebuild`",
        asker,
        ("admin", json!({"action": "rebuild"}), 1),
        is_rebuilt,
    );
    let first_game = json!({"action": "void", "id": CROWD.running + 1});
    scene.command(
        "`/admin void` of the first game",
        asker,
        ("admin", first_game, 1),
        is_rebuilt,
    );
    scene.command(
        "`/export all`",
        asker,
        ("export", json!({"what": "all"}), 1),
        || true,
    );
    scene.command("`/profile`", asker, ("profile", Value::Null, 1), || true);
    let file = discord.attach("games.pgn", largest_file_of_games());
    scene.command(
        "20 imports of 8 MiB",
        asker,
        ("import", json!({"file": file}), 20),
        || true,
    );
    scene.largest_swiss();
    asker.slash("practice", json!({"game": "byte10"}));
    scene.command("16 hints", asker, ("hint", Value::Null, 16), || true);
    let crowd_of_players =
        "INSERT INTO players (platform, external) SELECT 'discord', 5000000 + id FROM games WHERE id <= 100000;
                            INSERT OR IGNORE INTO members SELECT id, 1, 'player' FROM players";
    database.execute_batch(crowd_of_players).unwrap();
    let newcomer = Member::new(&discord, 23, "newcomer");
    scene.command(
        "`/forget-me`, among 100,000 players",
        newcomer,
        ("forget-me", json!({"confirm": true}), 1),
        || true,
    );
}

/// As many games of 80 plies as the largest file holds.
fn largest_file_of_games() -> String {
    let tags = "[Event \"Open\"]\n[White \"White\"]\n[Black \"Black\"]\n[Result \"1-0\"]\n\n";
    let moves = "Nf3 { [%clk 0:03:00] } Nf6 Ng1 Ng8 ".repeat(20);
    let game = format!("{tags}{moves}1-0\n\n");
    game.repeat((8 << 20) / game.len())
}
