//! `format-4-full.db` was written by the club of the first release, which was given a script of
//! requests on Discord and Matrix and stopped with its outbox full. `format-4-full.jsonl` lists the
//! messages that it had posted or queued, as that release worded them, and neither is made again.

use std::collections::BTreeSet;
use std::fs;

use jiff::{SignedDuration, Timestamp};
use member::{CHANNEL, MANAGE_SERVER};
use stand_in::{DIRECT_CHANNELS, Fault};

use super::*;

const DATABASE: &[u8] = include_bytes!("../fixtures/format-4-full.db");
const RECORDS: &str = include_str!("../fixtures/format-4-full.jsonl");

/// Each one's id is their place in this list, from 1.
const PEOPLE: [&str; 9] = [
    "ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "mod",
];

/// Most of the queued messages are for this channel.
const BUSY_CHANNEL: u64 = 57;

/// The server on which every setting was changed, and the only channel in which it allows games.
const POLISH_GUILD: u64 = 2 << 22;
const POLISH_CHANNEL: u64 = 60;

/// The bot on a copy of the fixture, and a Discord that still shows what the release had posted.
struct Upgraded {
    bot: Bot,
    discord: StandIn,
}

impl Upgraded {
    fn stopped() -> Upgraded {
        Upgraded::stopped_for(SignedDuration::from_hours(1))
    }

    fn stopped_for(downtime: SignedDuration) -> Upgraded {
        let discord = StandIn::start();
        discord.state().messages = records("posted").iter().map(posted_message).collect();
        let bot = Bot::configure(&discord, 100_000);
        fs::write(bot.file("club.db"), DATABASE).unwrap();
        date_the_stop(&bot, Timestamp::now() - downtime);
        Upgraded { bot, discord }
    }

    fn running() -> Upgraded {
        let mut upgraded = Upgraded::stopped();
        upgraded.start();
        upgraded
    }

    fn start(&mut self) {
        self.bot.start(&self.discord);
        self.wait_for_outbox();
    }

    fn wait_for_outbox(&self) {
        let database = self.bot.database();
        let sql = "SELECT count(*) FROM outbox WHERE platform = 'discord'";
        self.discord.wait_until("an empty outbox", |_| {
            let waiting = database.query_row(sql, (), |row| row.get(0));
            waiting == Ok(0)
        });
    }

    fn member(&self, name: &'static str) -> Member<'_> {
        let index = PEOPLE.iter().position(|person| *person == name).unwrap();
        Member::new(&self.discord, index as u64 + 1, name)
    }

    fn member_in(&self, name: &'static str, channel: u64) -> Member<'_> {
        Member {
            channel,
            ..self.member(name)
        }
    }

    fn polish_member(&self, name: &'static str) -> Member<'_> {
        Member {
            guild: POLISH_GUILD,
            ..self.member_in(name, POLISH_CHANNEL)
        }
    }

    /// The message that has this id, as Discord now shows it.
    fn message(&self, id: u64) -> Message {
        let state = self.discord.state();
        let found = state.messages.iter().find(|message| message.id == id);
        found.unwrap().clone()
    }

    /// Waits for a message of the upgraded bot's that has these words.
    #[track_caller]
    fn news(&self, channel: u64, words: &str) -> Message {
        self.discord.wait_for(words, |state| {
            let mut posts = new_posts(state, channel).into_iter();
            posts.find(|message| message.text().contains(words))
        })
    }
}

impl Drop for Upgraded {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let log = self.bot.log();
            assert!(!log.contains("set aside"), "{log}");
            assert!(!log.contains("dropped"), "{log}");
        }
    }
}

/// Moves the fixture's clock, so that it is equally old on whatever day the tests run.
fn date_the_stop(bot: &Bot, stop: Timestamp) {
    let database = bot.database();
    let sql = "SELECT alive_at FROM clocks WHERE platform = 'discord'";
    let alive_at: i64 = database.query_row(sql, (), |row| row.get(0)).unwrap();
    let shift = stop.as_second() - alive_at;
    for sql in [
        "UPDATE clocks SET alive_at = alive_at + ?1, given_back = given_back + ?1",
        "UPDATE outbox SET created_at = created_at + ?1",
    ] {
        database.execute(sql, [shift]).unwrap();
    }
}

/// What the release had "posted" or "queued" on Discord, oldest first.
fn records(state: &str) -> Vec<Value> {
    RECORDS
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .filter(|record| record["platform"] == "discord" && record["state"] == state)
        .collect()
}

fn queued(kind: &str) -> Value {
    let mut records = records("queued").into_iter();
    records.find(|record| record["kind"] == kind).unwrap()
}

fn number(id: &Value) -> u64 {
    id.as_str().unwrap().parse().unwrap()
}

/// The thread, channel or direct channel that a record is for.
fn destination(record: &Value) -> u64 {
    if record["community"] == "@" {
        DIRECT_CHANNELS + number(&record["channel"])
    } else {
        number(record.get("thread").unwrap_or(&record["channel"]))
    }
}

fn posted_message(record: &Value) -> Message {
    let mut buttons = record["buttons"].clone();
    for button in buttons.as_array_mut().unwrap() {
        button["type"] = json!(2);
    }
    let row = json!({"type": 1, "components": buttons});
    Message {
        id: number(&record["message"]),
        channel: destination(record),
        body: json!({"content": record["markdown"], "components": [row]}),
        ..Message::default()
    }
}

/// The release's message that has the button with this `custom_id`.
fn old_message(custom_id: &str) -> Message {
    let has_button = |message: &Message| {
        let buttons = message.components();
        buttons
            .iter()
            .any(|button| button["custom_id"] == custom_id)
    };
    records("posted")
        .iter()
        .map(posted_message)
        .find(has_button)
        .unwrap()
}

fn new_posts(state: &stand_in::State, channel: u64) -> Vec<Message> {
    let is_new = |message: &&Message| message.channel == channel && message.arrived.is_some();
    state.messages.iter().filter(is_new).cloned().collect()
}

fn queued_messages() -> Vec<Value> {
    let mut queued = records("queued");
    queued.retain(|record| record["markdown"].is_string());
    queued
}

/// Asserts that a channel got what was queued for it, in order, and nothing else.
fn assert_delivered(discord: &StandIn, channel: u64) {
    let reworded = include_str!("../fixtures/format-4-reworded.json");
    let reworded: Value = serde_json::from_str(reworded).unwrap();
    let mut expected = queued_messages();
    expected.retain(|record| destination(record) == channel);
    let arrived = new_posts(&discord.state(), channel);
    assert_eq!(arrived.len(), expected.len(), "in channel {channel}");
    for (message, record) in arrived.iter().zip(expected) {
        let anew = &reworded[record["id"].to_string()]["markdown"];
        let markdown = anew.as_str().or(record["markdown"].as_str());
        assert_eq!(Some(message.text()), markdown);
        let pinged = record["pings"].as_array().into_iter().flatten();
        assert_eq!(message.pings(), pinged.map(number).collect::<Vec<_>>());
        let has_picture = record["alt"].is_string();
        assert_eq!(message.file.is_some(), has_picture, "{record}");
    }
}

#[test]
fn queued_messages_arrive_once_in_their_places_and_in_order() {
    let mut upgraded = Upgraded::running();
    upgraded.bot.kill();
    upgraded.start();
    let queued = queued_messages();
    assert_eq!(queued.len(), 41);
    for channel in queued.iter().map(destination).collect::<BTreeSet<_>>() {
        assert_delivered(&upgraded.discord, channel);
    }
}

#[test]
fn nothing_expires_if_the_upgrade_comes_years_later_or_the_clock_is_years_behind() {
    let years = SignedDuration::from_hours(5 * 365 * 24);
    for downtime in [years, -years] {
        let mut upgraded = Upgraded::stopped_for(downtime);
        upgraded.start();
        assert_delivered(&upgraded.discord, BUSY_CHANNEL);
        let cat = upgraded.member_in("cat", BUSY_CHANNEL);
        cat.slash("move", json!({"move": "e5"}));
        upgraded.news(BUSY_CHANNEL, "cat played `e5`");
    }
}

#[test]
fn queued_edits_and_deletions_are_done() {
    let upgraded = Upgraded::running();
    let edited = upgraded.message(number(&queued("retire/edit")["message"]));
    assert!(edited.components().is_empty());
    assert!(!edited.deleted);
    let deleted = upgraded.message(number(&queued("retire/delete")["message"]));
    assert!(deleted.deleted);
}

#[test]
fn a_queued_thread_is_opened_before_its_first_turn() {
    let upgraded = Upgraded::running();
    let record = queued("open-thread");
    let thread = destination(&record);
    let requests = upgraded.discord.state().requests.clone();
    let position = |wanted: String| {
        let found = requests
            .iter()
            .position(|(method, path, _)| format!("{method} {path}") == wanted);
        found.unwrap()
    };
    let opening = position(format!(
        "POST /channels/{POLISH_CHANNEL}/messages/{thread}/threads"
    ));
    let first_turn = position(format!("POST /channels/{thread}/messages"));
    assert!(opening < first_turn);
    let (_, _, body) = &requests[opening];
    assert_eq!(body["name"], record["name"]);
}

#[test]
fn a_queued_reminder_goes_to_its_channel_if_the_direct_message_is_refused() {
    let mut upgraded = Upgraded::stopped();
    let refusal = Fault::Refuse(403, 50007);
    upgraded
        .discord
        .inject("POST /channels/7003", refusal, usize::MAX);
    upgraded.start();
    assert_eq!(
        upgraded.news(BUSY_CHANNEL, "wciąż twój ruch").pings(),
        [upgraded.member("cat").id]
    );
}

#[test]
fn an_old_board_takes_a_move_and_loses_its_buttons() {
    let upgraded = Upgraded::running();
    let ann = upgraded.member("ann");
    let board = old_message("pick/5/2");
    let mut picker = ann.tap(&board, "Move");
    while let Some((label, _)) = member::choices(&picker).first() {
        picker = ann.tap(&picker, label);
    }
    assert_says(&picker, "You played");
    assert_says(&upgraded.news(CHANNEL, "Chess #5"), "<@2>, your move");
    upgraded.wait_for_outbox();
    assert!(upgraded.message(board.id).components().is_empty());
}

#[test]
fn an_old_stale_button_moves_nothing() {
    let upgraded = Upgraded::running();
    let bob = upgraded.member_in("bob", 56);
    let answer = bob.tap(&old_message("pick/20/0"), "Move");
    assert_privately_says(&answer, "earlier turn, and game #20");
}

#[test]
fn old_challenges_are_accepted_by_those_they_were_for() {
    let upgraded = Upgraded::running();
    let bob = upgraded.member("bob");
    let hal = upgraded.member("hal");

    hal.tap(&old_message("accept/9"), "Accept");
    assert_says(&upgraded.news(CHANNEL, "Gounki #9"), "hal");

    let directed = old_message("accept/10");
    hal.tap(&directed, "Accept");
    bob.tap(&directed, "Accept");
    upgraded.news(CHANNEL, "Polish draughts #10** · ⚪ ann vs ⚫ bob");
}

#[test]
fn an_old_challenge_keeps_its_imported_opening() {
    let upgraded = Upgraded::running();
    let bob = upgraded.member("bob");
    bob.tap(&old_message("accept/13"), "Accept");
    let export = exported(bob, 13);
    assert!(export.contains("4k3/6pp/8/8/8/8/6PP/4K2R w K"), "{export}");
    assert!(export.contains("1. h4 h5"), "{export}");
}

#[test]
fn old_offers_are_accepted() {
    let upgraded = Upgraded::running();
    let bob = upgraded.member("bob");
    bob.tap(&old_message("draw/6"), "Accept");
    assert_says(&upgraded.news(CHANNEL, "Chess #6"), "Draw");
    bob.tap(&old_message("takeback/7/1"), "Accept");
    assert_says(&upgraded.news(CHANNEL, "Chess #7"), "taken back");
}

#[test]
fn old_offers_are_declined() {
    let upgraded = Upgraded::running();
    let bob = upgraded.member("bob");
    bob.tap(&old_message("refuse/6"), "Decline");
    upgraded.news(CHANNEL, "bob declined the draw");
    bob.tap(&old_message("refuse/7"), "Decline");
    upgraded.news(CHANNEL, "bob declined the takeback");
}

#[test]
fn an_old_rematch_button_offers_only_one_rematch() {
    let upgraded = Upgraded::running();
    let ann = upgraded.member("ann");
    assert_privately_says(&ann.tap(&old_message("rematch/3"), "Rematch"), "#4");
    ann.tap(&old_message("rematch/14"), "Rematch");
    upgraded.news(CHANNEL, "ann wants a rematch at **Atoms**");
}

#[test]
fn conditional_moves_are_played() {
    let upgraded = Upgraded::running();
    let ann = upgraded.member("ann");
    ann.slash("move", json!({"move": "Nf3", "id": 8}));
    ann.slash("move", json!({"move": "g3", "id": 8}));
    let export = exported(ann, 8);
    assert!(export.contains("1. Nf3 Nf6 2. g3 g6"), "{export}");
}

#[test]
fn the_computer_plays_the_turn_that_it_owed() {
    let upgraded = Upgraded::running();
    let turn = upgraded.news(54, "Sixtyfour (level 1) played");
    assert_says(&turn, "ann played `h3`");
}

#[test]
fn a_game_in_direct_messages_goes_on_there() {
    let upgraded = Upgraded::running();
    let ann = upgraded.member("ann").direct();
    play(ann, "e4");
    assert_says(&upgraded.news(ann.channel, "Chess #15"), "ann played `e4`");
}

#[test]
fn a_game_whose_channel_was_lost_is_held_until_it_is_taken_up() {
    let upgraded = Upgraded::running();
    let bob = upgraded.member_in("bob", 59);
    let board = bob.direct().slash("board", json!({"id": 16}));
    assert!(!board.text().contains("Move by"), "{}", board.text());
    bob.slash("board", json!({"id": 16}));
    assert_says(&upgraded.news(59, "Chess #16"), "goes on here");
}

#[test]
fn a_game_that_was_taken_up_is_held_until_the_opponent_comes() {
    let upgraded = Upgraded::running();
    let ann = upgraded.member_in("ann", 53);
    let bob = upgraded.member_in("bob", 53);
    assert_says(&ann.slash("board", NOTHING), "The clocks wait until bob");
    bob.slash("games", NOTHING);
    assert_says(&ann.slash("board", NOTHING), "Move by");
}

#[test]
fn a_vacation_goes_on_until_it_is_ended() {
    let upgraded = Upgraded::running();
    let dan = upgraded.member_in("dan", 55);
    assert_says(&dan.slash("board", NOTHING), "dan is on vacation");
    dan.slash("vacation", json!({"length": "end"}));
    assert_says(&dan.slash("board", NOTHING), "Move by");
}

#[test]
fn a_bar_still_holds() {
    let upgraded = Upgraded::running();
    let answer = upgraded
        .member("eve")
        .slash("challenge", json!({"game": "byte"}));
    assert_privately_says(&answer, "has barred eve");
}

#[test]
fn a_server_keeps_its_channels() {
    let upgraded = Upgraded::running();
    let ann = Member {
        channel: 61,
        ..upgraded.polish_member("ann")
    };
    let answer = ann.slash("challenge", json!({"game": "byte"}));
    assert_privately_says(&answer, "games are played in <#60>");
}

#[test]
fn a_server_keeps_its_language_pace_and_threads() {
    let upgraded = Upgraded::running();
    let ann = upgraded.polish_member("ann");
    let bob = upgraded.polish_member("bob");
    ann.slash(
        "challenge",
        json!({"game": "atoms", "opponent": bob.user()}),
    );
    let challenge = upgraded.news(POLISH_CHANNEL, "wyzywa cię");
    assert_says(&challenge, "12 godzin na ruch");
    upgraded.wait_for_outbox();
    bob.tap(&challenge, "Przyjmij");
    upgraded.news(challenge.id, "twój ruch");
}

#[test]
fn a_server_keeps_tidying_the_boards_in_an_old_thread() {
    let upgraded = Upgraded::running();
    let board = old_message("pick/21/2");
    let ann = Member {
        channel: board.channel,
        parent: Some(POLISH_CHANNEL),
        ..upgraded.polish_member("ann")
    };
    play(ann, "d4");
    upgraded.news(board.channel, "ann gra `d4`");
    upgraded.wait_for_outbox();
    assert!(upgraded.message(board.id).deleted);
}

#[test]
fn a_server_keeps_its_daily_puzzle() {
    let mut upgraded = Upgraded::stopped();
    let make_due = "UPDATE timers SET due_at = 0 WHERE kind = 'puzzle'";
    upgraded.bot.database().execute(make_due, ()).unwrap();
    upgraded.start();
    let after_the_queued_one = upgraded.discord.wait_for("a second puzzle", |state| {
        new_posts(state, POLISH_CHANNEL).get(1).cloned()
    });
    assert_says(&after_the_queued_one, "Zadanie dnia");
    let manager = Member {
        permissions: MANAGE_SERVER,
        ..upgraded.polish_member("mod")
    };
    assert_says(
        &manager.slash("settings", NOTHING),
        "<#60>, at `09:00` in `Europe/Warsaw`",
    );
}

#[test]
fn players_keep_their_settings() {
    let upgraded = Upgraded::running();
    let cats = upgraded.member("cat").slash("settings", NOTHING);
    assert_says(&cats, "`language` polski");
    assert_says(&cats, "`timezone` `Europe/Warsaw`");
    assert_says(&cats, "`quiet` 22:00–07:00");
    assert_says(&cats, "`reminders` w wiadomości prywatnej");
    assert_says(&cats, "`theme` niebieska");
    assert_says(&cats, "`challenges` dawni przeciwnicy");

    let fays = upgraded.member("fay").slash("settings", NOTHING);
    assert_says(&fays, "`timezone` `UTC+05:30`");
    assert_says(&fays, "`reminders` off");
    assert_says(&fays, "`theme` green");
    assert_says(&fays, "`challenges` nobody");
}

#[test]
fn a_course_goes_on_after_the_last_lesson_solved() {
    let upgraded = Upgraded::running();
    assert_says(
        &upgraded.member("gus").slash("learn", NOTHING),
        "Byte, step 3 of",
    );
}

fn exported(member: Member, game: u32) -> String {
    let answer = member.slash("export", json!({"id": game}));
    String::from_utf8(answer.file.unwrap()).unwrap()
}

#[test]
fn an_import_is_exported_with_its_names() {
    let upgraded = Upgraded::running();
    let export = exported(upgraded.member("ann"), 11);
    assert!(export.contains("[White \"Kraus\"]"), "{export}");
    assert!(export.contains("[Black \"Żuk\"]"), "{export}");
    assert!(export.contains("1. f3 e5 2. g4 Qh4# 0-1"), "{export}");
}

#[test]
fn a_game_that_was_continued_from_an_import_goes_on() {
    let upgraded = Upgraded::running();
    let ann = upgraded.member("ann");
    ann.slash("move", json!({"move": "O-O-O", "id": 12}));
    let export = exported(ann, 12);
    assert!(export.contains("1. a4 a5 2. O-O-O"), "{export}");
}
