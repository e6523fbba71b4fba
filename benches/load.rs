//! The real `serve` under load, through the stand-in for Discord. `benches/run` runs it;
//! `docs/performance.md` has the method. Arguments choose the parts: `latency`, `taps`, `seeks`,
//! `beside`, `puzzles`, `soak`, `kills`.

// The tests use more of these than a benchmark does.
#![allow(dead_code, unused_imports)]

#[path = "../tests/discord/bot.rs"]
mod bot;
#[path = "../tests/discord/crowd.rs"]
mod crowd;
#[path = "../tests/discord/field.rs"]
mod field;
#[path = "load/lichess.rs"]
mod lichess;
#[path = "../tests/discord/member.rs"]
mod member;
#[path = "load/seeks.rs"]
mod seeks;
#[path = "load/slow_work.rs"]
mod slow_work;
#[path = "../tests/discord/stand_in/mod.rs"]
mod stand_in;
#[path = "load/taps.rs"]
mod taps;

use std::collections::HashMap;
use std::fmt::Display;
use std::time::{Duration, Instant};

use bot::Bot;
use crowd::{Crowd, SEEDED_PLIES};
use serde_json::{Value, json};
use stand_in::StandIn;

const CROWDS: [Crowd; 3] = [
    Crowd {
        games: 1000,
        running: 100,
        servers: 10,
    },
    Crowd {
        games: 100_000,
        running: 10_000,
        servers: 1000,
    },
    Crowd {
        games: 1_000_000,
        running: 100_000,
        servers: 10_000,
    },
];
const MOVES_A_SECOND: u64 = 300;
const SOAK_SECONDS: u64 = 300;
const SOAK_GAMES: u64 = 3000;

fn percentile(mut times: Vec<Duration>, share: f64) -> Duration {
    times.sort();
    times[((times.len() - 1) as f64 * share) as usize]
}

fn median(count: usize, run: impl FnMut(usize) -> Duration) -> Duration {
    percentile((0..count).map(run).collect(), 0.5)
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

/// A line of `/proc/PID/status`, in MB. `None` once the process has ended.
fn memory_of(process: impl Display, name: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(name))?;
    let kilobytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1000)
}

fn memory(bot: &Bot, name: &str) -> u64 {
    memory_of(bot.id(), name).unwrap()
}

/// The processors' ticks so far: those that the host of a virtual machine kept from it, and all.
fn ticks() -> [f64; 2] {
    let stat = std::fs::read_to_string("/proc/stat").unwrap();
    let kinds: Vec<f64> = stat
        .split_whitespace()
        .skip(1)
        .take(8)
        .map(|count| count.parse().unwrap())
        .collect();
    [kinds[7], kinds.iter().sum()]
}

fn seeded(crowd: Crowd, line: &[String]) -> (StandIn, Bot) {
    let discord = StandIn::start();
    discord.state().is_forgetful = true;
    let bot = Bot::configure(&discord, 100_000);
    // Discord's own limit would be all that is measured.
    bot.add_config("requests_per_second = 100000");
    crowd.seed(&bot, line);
    std::fs::File::open(bot.file("club.db"))
        .unwrap()
        .sync_all()
        .unwrap();
    (discord, bot)
}

/// Times one bare durable commit on the bot's disk, after a pause.
fn bare_commits(bot: &Bot) -> impl FnMut(Duration) -> Duration + use<> {
    let bare = rusqlite::Connection::open(bot.file("bare.db")).unwrap();
    bare.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS rows (value)")
        .unwrap();
    move |pause| {
        std::thread::sleep(pause);
        timed(|| _ = bare.execute("INSERT INTO rows VALUES (1)", ()).unwrap())
    }
}

/// One bare durable commit, and one picture.
fn baseline(bot: &Bot, line: &[String]) -> (Duration, Duration) {
    let mut commit = bare_commits(bot);
    // As idle between commits as the bot is between moves.
    let commit = median(50, |_| commit(Duration::from_millis(3)));
    let arguments: Vec<&str> = ["lab", "pictures"]
        .into_iter()
        .chain(line.iter().map(String::as_str))
        .collect();
    let printed = String::from_utf8(bot.run(&arguments, "").stdout).unwrap();
    (
        commit,
        Duration::from_secs_f64(
            printed.split(' ').next().unwrap().parse::<f64>().unwrap() / 1000.0,
        ),
    )
}

/// From the gateway's event to the later of the answer and the turn's picture in its channel, for
/// each move that was played.
fn move_times(discord: &StandIn, sent: &[(u64, u64)], messages_before: usize) -> Vec<Duration> {
    let (state, mut pictures) = (discord.state(), HashMap::<u64, Vec<Instant>>::new());
    for message in state.messages[messages_before..].iter().rev() {
        pictures
            .entry(message.channel - 1_000_000)
            .or_default()
            .extend(message.arrived);
    }
    let time = |(game, id): &(u64, u64)| {
        let interaction = &state.interactions[id];
        let answer = interaction
            .answer
            .as_ref()
            .filter(|answer| answer.text().contains("You played"))?;
        Some(
            answer
                .arrived
                .max(pictures.get_mut(game).unwrap().pop())
                .unwrap()
                - interaction.sent,
        )
    };
    sent.iter().filter_map(time).collect()
}

fn latency(line: &[String]) {
    println!(
        "| games stored | commit | picture | `/move` | of their sum | `/games` | `/leaderboard` | start-up | 100 deadlines | idle memory |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    for crowd in CROWDS {
        let (discord, mut bot) = seeded(crowd, line);
        let start_up = median(9, |_| {
            bot.kill();
            timed(|| bot.start(&discord))
        });
        let idle = memory(&bot, "VmRSS:");
        // A hundred games from all over the database, nine moves each, one at a time. The machine's
        // speed drifts, so each round of moves has its own baseline.
        let games: Vec<u64> = (1..=100).map(|index| index * crowd.running / 100).collect();
        let (mut sent, mut rounds) = (Vec::new(), Vec::new());
        for ply in SEEDED_PLIES..SEEDED_PLIES + 9 {
            let ((commit, picture), before) = (baseline(&bot, line), sent.len());
            for &game in &games {
                sent.push((game, crowd.play(&discord, game, line, ply)));
                discord.wait_for("the turn", |state| {
                    (state.messages.len() == sent.len()).then_some(())
                });
                std::thread::sleep(Duration::from_millis(3));
            }
            let moving = percentile(move_times(&discord, &sent[before..], before), 0.5);
            rounds.push((
                moving.div_duration_f64(commit + picture),
                commit,
                picture,
                moving,
            ));
        }
        rounds.sort_by(|one, other| one.0.total_cmp(&other.0));
        let [(least, ..), (ratio, commit, picture, moving), (most, ..)] =
            [0, 4, 8].map(|index| rounds[index]);
        let [listing, ranking] = ["games", "leaderboard"].map(|command| {
            median(100, |index| {
                let asker = crowd.mover(&discord, games[index], 0);
                let asked = asker.send_slash(command, Value::Null);
                let arrived = asker.answer_to(&asked).arrived.unwrap();
                arrived
                    - discord.state().interactions[&asked["id"].as_str().unwrap().parse().unwrap()]
                        .sent
            })
        });
        let due = format!(
            "UPDATE games SET deadline = 0 WHERE id IN {0}; UPDATE timers SET due_at = 0 WHERE subject IN {0}",
            format!("{games:?}").replace('[', "(").replace(']', ")")
        );
        bot.database()
            .execute_batch(&format!("BEGIN IMMEDIATE; {due}; COMMIT"))
            .unwrap();
        let ends = |state: &stand_in::State| {
            state
                .messages
                .get(sent.len() + 99)?
                .arrived
                .zip(state.messages[sent.len()].arrived)
        };
        let (last, first) = discord.wait_for("the deadlines", ends);
        println!(
            "| {} | {commit:.2?} | {picture:.2?} | {moving:.2?} | {ratio:.2} ({least:.1}–{most:.1}) | {listing:.2?} | {ranking:.2?} | {start_up:.0?} | {:.0?} | {idle} MB |",
            crowd.games,
            last - first
        );
    }
}

/// Sends on a fixed schedule, whether or not answers keep up.
fn at_rate(rate: u64, count: u64, mut send: impl FnMut(u64) -> (u64, u64)) -> Vec<(u64, u64)> {
    let started = Instant::now();
    let on_time = |index| {
        std::thread::sleep(
            (started + Duration::from_secs(index) / rate as u32)
                .saturating_duration_since(Instant::now()),
        );
        send(index)
    };
    (0..count).map(on_time).collect()
}

fn soak(line: &[String]) {
    let (crowd, count) = (CROWDS[2], MOVES_A_SECOND * SOAK_SECONDS);
    let (discord, mut bot) = seeded(crowd, line);
    bot.start(&discord);
    let (before, mut commit, started) = (ticks(), bare_commits(&bot), Instant::now());
    let disk = std::thread::spawn(move || {
        let next = || {
            (started.elapsed().as_secs() < SOAK_SECONDS).then(|| commit(Duration::from_millis(50)))
        };
        std::iter::from_fn(next).collect::<Vec<_>>()
    });
    let sent = at_rate(MOVES_A_SECOND, count, |index| {
        let game = (index % SOAK_GAMES + 1) * 33;
        (
            game,
            crowd.play(
                &discord,
                game,
                line,
                SEEDED_PLIES + (index / SOAK_GAMES) as usize,
            ),
        )
    });
    std::thread::sleep(Duration::from_secs(1));
    crowd::assert_each_turn_shown_once(&discord, &bot, crowd.running);
    let after = ticks();
    let [stolen, all] = [0, 1].map(|index| after[index] - before[index]);
    let spread = |times: Vec<Duration>| {
        let [median, slow, slowest] =
            [0.5, 0.99, 1.0].map(|share| percentile(times.clone(), share));
        format!("median {median:.1?}, 99th percentile {slow:.1?}, slowest {slowest:.0?}")
    };
    let times = move_times(&discord, &sent, 0);
    let played = times.len();
    println!(
        "{count} moves at {MOVES_A_SECOND} a second: {played} played and shown, {}, peak {} MB",
        spread(times),
        memory(&bot, "VmHWM:")
    );
    println!("Meanwhile a bare commit: {}", spread(disk.join().unwrap()));
    println!(
        "The host took {:.0}% of the processors' time.",
        100.0 * stolen / all
    );

    // Far past capacity, each in a game that has had no move yet.
    let (started, shown) = (Instant::now(), discord.state().messages.len());
    let flood = at_rate(2000, 20_000, |index| {
        let game = index + index / 32 + 1;
        (game, crowd.play(&discord, game, line, SEEDED_PLIES))
    });
    std::thread::sleep(Duration::from_secs(1));
    crowd::assert_each_turn_shown_once(&discord, &bot, crowd.running);
    let state = discord.state();
    let answers = flood.iter().map(|(_, id)| {
        (
            state.interactions[id]
                .answer
                .as_ref()
                .expect("it was answered"),
            state.interactions[id].sent,
        )
    });
    let busy: Vec<Duration> = answers
        .filter(|(answer, _)| answer.text().contains("too busy"))
        .map(|(answer, sent)| answer.arrived.unwrap() - sent)
        .collect();
    let carried = (state.messages.len() - shown) as f64
        / (state.messages.last().unwrap().arrived.unwrap() - started).as_secs_f64();
    let slowest = busy.iter().max().copied().unwrap_or_default();
    println!(
        "2000 a second for 10 s: {carried:.0} a second played, {} told busy, the slowest after {slowest:.0?}, peak {} MB",
        busy.len(),
        memory(&bot, "VmHWM:")
    );
    assert_eq!(played, sent.len(), "the steady load is played in full");
}

fn main() {
    let parts: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let line = crowd::line(SEEDED_PLIES + (MOVES_A_SECOND * SOAK_SECONDS / SOAK_GAMES) as usize);
    for part in parts {
        match &*part {
            "latency" => latency(&line),
            "taps" => taps::time_taps(&line),
            "seeks" => seeks::time_seeks(&line),
            "beside" => slow_work::moves_beside_slow_work(&line),
            "puzzles" => slow_work::moves_beside_process(&line, lichess::import_twice),
            "soak" => soak(&line),
            "kills" => {
                println!(
                    "1000 kills: {} moves acknowledged, none lost, no turn repeated",
                    crowd::kill_under_load(1000)
                );
                println!(
                    "{} kills in a Swiss of 128: no result lost, no round or game started twice",
                    field::kill_during_swiss(128, 15)
                );
            }
            other => panic!("there is no part {other}"),
        }
    }
}
