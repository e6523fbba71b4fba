//! The club, tested as a chat.

mod answering_only;
mod blocks;
mod challenges;
mod clocks;
mod delivery;
mod fair_play;
mod guidance;
mod importing;
mod invitations;
mod ladders;
mod lobby;
mod memory;
mod people;
mod places;
mod practice;
mod puzzles;
mod ratings;
mod relatives;
mod remarks;
mod repeats;
mod reviews;
mod seats;
mod spaces;
mod tournaments;
mod turns;
mod votes;
mod year;

use jiff::{SignedDuration, Timestamp};

use super::{Club, Response};
use crate::command::Tap;
use crate::command::tests::parse;
use crate::config::Limits;
use crate::model::*;
use crate::rules::{Kind, Side};
use crate::store::Store;
use crate::view;

pub struct Chat {
    pub club: Club,
    pub place: Place,
    pub now: Timestamp,
}

fn server() -> Place {
    Place::new(Platform::Discord, "server", "games")
}

fn other_server() -> Place {
    Place::new(Platform::Discord, "other server", "hall")
}

fn room() -> Place {
    Place::new(Platform::Matrix, "room", "room")
}

/// The chat between the bot and one person, on Discord.
fn private_chat(name: &str) -> Place {
    Place::new(Platform::Discord, Place::NO_SERVER, format!("with {name}"))
        .read_by(Readers::OnePerson)
}

fn direct_messages(platform: Platform, name: &str) -> Place {
    Place::direct(platform, &Person::new(name, name))
}

fn shown(notice: &Notice) -> view::Message {
    let mut notice = notice.clone();
    crate::coach::Coach::default()
        .complete(&mut notice.event)
        .unwrap();
    view::render(&notice).unwrap()
}

fn said<'a>(notices: impl IntoIterator<Item = &'a Notice>) -> String {
    notices
        .into_iter()
        .map(|notice| shown(notice).text.bare())
        .collect::<Vec<_>>()
        .join("\n")
}

impl Club {
    /// Carries a request out, and panics before it is committed.
    pub fn panic_after(&mut self, request: &Request, now: Timestamp) -> Result<(), super::Error> {
        let limits = self.limits;
        let done = self.commit::<()>(request.place.platform, now, |work| {
            super::requests::Session::open(work, request, limits)?.answer()?;
            panic!("planted")
        });
        done.map(drop)
    }
}

impl Chat {
    pub fn new() -> Chat {
        Chat::with_limits(Limits::default())
    }

    pub fn with_limits(limits: Limits) -> Chat {
        let place = Place::new(Platform::Console, "club", "games");
        Chat {
            club: Club::new(Store::in_memory(), limits),
            place,
            now: "2027-01-01T12:00:00Z".parse().unwrap(),
        }
    }

    /// Ann has White against Bob.
    pub fn playing(game: &str) -> Chat {
        let mut chat = Chat::new();
        chat.run(&format!("ann: challenge {game} @bob white; bob: accept"));
        chat
    }

    pub fn request(&self, speaker: &str, command: Result<Command, Refusal>) -> Request {
        Request {
            manages: speaker == "mod",
            manages_space: speaker == "spacemod",
            ..Request::new(self.place.clone(), Person::new(speaker, speaker), command)
        }
    }

    /// A line is `ann: move c3-d4`, or `ann: [pick/1/0]` for a button.
    pub fn send(&mut self, line: &str) -> Response {
        let (speaker, words) = line.trim().split_once(": ").unwrap();
        let command = match words.strip_prefix('[') {
            Some(id) => Tap::parse(id.trim_end_matches(']')).map(Tap::command),
            None => parse(words),
        };
        self.submit(&self.request(speaker, command))
    }

    pub fn submit(&mut self, request: &Request) -> Response {
        let mut response = self.club.handle(request, self.now).unwrap().unwrap();
        self.club.look_up(&mut response.reply.event).unwrap();
        response
    }

    /// Says lines that must work, parted by `; `, and returns what the last one caused.
    #[track_caller]
    pub fn run(&mut self, lines: &str) -> String {
        let mut last = String::new();
        for line in lines.split("; ") {
            let response = self.send(line);
            last = said([&response.reply].into_iter().chain(&response.news));
            assert!(
                !matches!(response.reply.event, Event::Refused(_)),
                "{line}: {last}"
            );
        }
        last
    }

    #[track_caller]
    pub fn expect(&mut self, lines: &str, words: &str) {
        assert_has(&self.run(lines), words);
    }

    #[track_caller]
    pub fn refuses(&mut self, line: &str, words: &str) {
        let response = self.send(line);
        let text = said([&response.reply]);
        assert!(
            matches!(response.reply.event, Event::Refused(_)) && response.news.is_empty(),
            "{line}: {text}"
        );
        assert_has(&text, words);
    }

    /// Lets time pass with the bot up, and returns what fell due, each with its time.
    pub fn pass(&mut self, length: SignedDuration) -> Vec<(Timestamp, Notice)> {
        let platform = self.place.platform;
        let until = self.now + length;
        let mut news = Vec::new();
        while self.now < until {
            self.now = self
                .club
                .next_due(platform)
                .unwrap()
                .map_or(until, |due| due.clamp(self.now, until));
            news.extend(
                self.do_what_is_due()
                    .into_iter()
                    .map(|notice| (self.now, notice)),
            );
        }
        news
    }

    fn do_what_is_due(&mut self) -> Vec<Notice> {
        let platform = self.place.platform;
        let mut news = Vec::new();
        loop {
            news.extend(self.club.tick(platform, self.now).unwrap());
            let on_console = platform == Platform::Console;
            news.extend(self.club.pair_rounds(on_console, self.now).unwrap());
            if self
                .club
                .next_due(platform)
                .unwrap()
                .is_none_or(|due| due > self.now)
            {
                break;
            }
        }
        for notice in &mut news {
            self.club.look_up(&mut notice.event).unwrap();
        }
        news
    }

    /// Lets the club do all that it does unasked, with no time passing.
    pub fn settle(&mut self) -> String {
        said(&self.do_what_is_due())
    }

    pub fn wait(&mut self, length: &str) -> String {
        said(
            self.pass(crate::command::times::length(length).unwrap())
                .iter()
                .map(|(_, notice)| notice),
        )
    }

    /// The process ends, and a new one starts on the same database after this long.
    pub fn restart_after(&mut self, length: SignedDuration) {
        let store = std::mem::replace(&mut self.club.store, Store::in_memory());
        (self.club, self.now) = (Club::new(store, self.club.limits), self.now + length);
        self.club.tick(self.place.platform, self.now).unwrap();
    }

    pub fn on(platform: Platform) -> Chat {
        let mut chat = Chat::new();
        chat.place.platform = platform;
        chat
    }

    pub fn at(&mut self, place: Place) -> &mut Chat {
        self.place = place;
        self
    }

    /// Sends all that waits for a place, and returns its texts.
    pub fn deliver_to(&mut self, place: Place) -> Vec<String> {
        let queue = place.innermost().to_owned();
        let sent = self.at(place).deliver(&queue);
        sent.into_iter().map(|(_, text)| text).collect()
    }

    /// Says a line that makes an invitation, and returns its code.
    pub fn invite(&mut self, line: &str) -> String {
        match self.send(line).reply.event {
            Event::Waiting(invitation) => invitation.code().unwrap().to_string(),
            other => panic!("{other:?}"),
        }
    }

    /// Ann has White in the server, and Bob has Black in this place. All news of that is delivered.
    pub fn strangers(bobs_place: Place) -> Chat {
        let mut chat = Chat::new();
        let code = chat.at(server()).invite("ann: invite chess white 1d");
        chat.at(bobs_place.clone())
            .run(&format!("bob: accept {code}"));
        chat.deliver_to(bobs_place);
        chat.deliver_to(server());
        chat
    }

    pub fn sql(&mut self, statement: &str) {
        self.club.store.execute(statement);
    }

    pub fn next_job(&mut self, queue: &str) -> Option<QueuedJob> {
        self.club
            .next_job(self.place.platform, queue, self.now)
            .unwrap()
    }

    /// Sends all that waits in a queue. Returns each message's id and text.
    pub fn deliver(&mut self, queue: &str) -> Vec<(String, String)> {
        let mut sent = Vec::new();
        while let Some(queued) = self.next_job(queue) {
            let mut done = Sent::default();
            if let Some(mut notice) = queued.job.notice().cloned() {
                self.club.look_up(&mut notice.event).unwrap();
                let message = shown(&notice);
                done = Sent {
                    choices: message.choices(),
                    ..Sent::message(&queued.key)
                };
                sent.push((queued.key.clone(), message.text.bare()));
            }
            self.club.job_done(&queued, &done, self.now).unwrap();
        }
        sent
    }

    /// The winner takes White, and the loser resigns at once.
    pub fn beat(&mut self, winner: &str, loser: &str) -> String {
        self.run(&format!(
            "{winner}: challenge byte @{loser} white; {loser}: accept; {loser}: resign"
        ))
    }

    /// Whoever is to move plays the first legal move, so many times.
    pub fn play_on(&mut self, id: i64, plies: usize) {
        for _ in 0..plies {
            let game = self.game(id);
            let notation = &game.replay().unwrap().moves()[0].notation;
            let mover = game.person(game.to_move).user;
            self.run(&format!("{mover}: move {notation} id:{id}"));
        }
    }

    /// Both sides move, and then this player resigns.
    pub fn lose(&mut self, id: i64, loser: &str) -> String {
        self.play_on(id, 2);
        self.run(&format!("{loser}: resign {id}"))
    }

    pub fn draw(&mut self, id: i64) -> String {
        self.play_on(id, 2);
        let game = self.game(id);
        let [white, black] = Side::BOTH.map(|side| game.person(side).user);
        self.run(&format!("{white}: draw {id}; {black}: accept {id}"))
    }

    pub fn game(&mut self, id: i64) -> GameRecord {
        self.club
            .store
            .read(|tx| tx.game(GameId(id)))
            .unwrap()
            .unwrap()
    }
}

#[track_caller]
fn assert_has(text: &str, words: &str) {
    assert!(text.contains(words), "{text:?} lacks {words:?}");
}

pub fn new_game(kind: Kind) -> GameRecord {
    Chat::playing(kind.id()).game(1)
}

pub fn seat_white(game: &mut GameRecord, person: Person) {
    game.seats[Side::White].occupant = Occupant::Person(Player {
        id: PlayerId(1),
        person,
    });
}
