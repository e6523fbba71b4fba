//! The same bot in a terminal, for people and for scripts.

mod output;
mod script;

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use output::{Effects, GameState, Printer};
use script::{Line, person};
use serde_json::json;

use crate::club::{self, Club};
use crate::coach::Coach;
use crate::command::times;
use crate::command::{self, Directory, LONGEST_COMMAND, Spec};
use crate::model::*;
use crate::rules::{Kind, Side};
use crate::text::input;
use crate::transcript::{self, LARGEST_TEXT};
use crate::view::{self, Text, Words};

/// In bytes. Far more than a command may be, so that its own limit is the one that people meet.
const LONGEST_LINE: usize = 16 * 1024;
/// Who speaks when a line names nobody and no game says who is to move.
const FIRST_PLAYER: &str = "Player 1";
const SECOND_PLAYER: &str = "Player 2";

#[derive(clap::Args)]
pub struct Options {
    /// Where each turn's PNG goes [default: `pictures`, beside the database]
    #[arg(long, value_name = "DIR")]
    images: Option<PathBuf>,
    /// Answer each line of input with one line of JSON
    #[arg(long)]
    json: bool,
    /// Stop the clock at this time, such as 2027-01-01T00:00:00Z; `wait 3d` moves it
    #[arg(long, value_name = "TIME")]
    now: Option<Timestamp>,
}

struct Console {
    club: Club,
    coach: Coach,
    machine: ThisMachine,
    place: Place,
    /// `None` is the real time.
    clock: Option<Timestamp>,
    words: Words,
    /// A script reads the same on any machine; a person gets their terminal's language.
    follows_locale: bool,
    /// The game or challenge that a line with no speaker is about.
    latest: Option<GameId>,
    /// Whose exercise was shown last, if it is still open and no game has been shown since.
    student: Option<Person>,
    /// The last of the computer's turns that has been taken up.
    newest_thought: i64,
}

pub fn run(
    club: Club,
    coach: Coach,
    options: &Options,
    database: &Path,
) -> Result<(), Box<dyn Error>> {
    let images = options
        .images
        .clone()
        .unwrap_or_else(|| database.with_file_name("pictures"));
    std::fs::create_dir_all(&images).map_err(|error| {
        format!(
            "The folder {} cannot hold pictures: {error}.",
            images.display()
        )
    })?;
    let interactive = io::stdin().is_terminal() && !options.json;
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|_| interactive));
    let words = Words::new(
        locale
            .and_then(|tag| Language::from_locale(&tag))
            .unwrap_or_default(),
        Platform::Console,
    );
    let place = Place::new(Platform::Console, "console", "games");
    let mut console = Console {
        club,
        coach,
        machine: ThisMachine {
            database: database.canonicalize()?,
        },
        place,
        clock: options.now,
        words,
        follows_locale: interactive,
        latest: None,
        student: None,
        newest_thought: 0,
    };
    let printer = Printer {
        json: options.json,
        images,
        words,
    };
    // This gives back the time since the last run.
    console.club.wake(Platform::Console, console.now())?;
    if interactive {
        printer.print(&Effects::note(console.welcome()?))?;
    }
    let mut lines = input::lines(io::stdin().lock(), LONGEST_LINE);
    loop {
        if interactive {
            write!(io::stdout(), "{}> ", console.speaker_by_default(None)?.name)?;
            io::stdout().flush()?;
        }
        let effects = match lines.next().transpose()? {
            None => return Ok(()),
            Some(input::Line::TooLong) => Effects::refusal(words.tagged(
                "refusal",
                &Refusal::TooLong {
                    limit: LONGEST_COMMAND,
                },
            )),
            Some(input::Line::Text(line)) => match script::read(&line) {
                Line::Blank => continue,
                Line::Quit => return Ok(printer.print(&Effects::default())?),
                Line::Enter { community, channel } => console.enter(community, channel),
                Line::Wait(length) => console.wait(length)?,
                Line::Say { speaker, words } => console.say(speaker, words)?,
            },
        };
        printer.print(&effects)?;
    }
}

struct ThisMachine {
    database: PathBuf,
}

impl ThisMachine {
    /// Closing one of SQLite's files, even after only reading it, would drop this process's locks on it.
    fn holds_database(&self, file: &Path) -> bool {
        let Ok(file) = file.canonicalize() else {
            return false;
        };
        ["", "-wal", "-shm"].into_iter().any(|suffix| {
            let mut name = self.database.clone().into_os_string();
            name.push(suffix);
            file == name
        })
    }
}

impl Directory for ThisMachine {
    fn person(&self, name: &str) -> Result<Person, Refusal> {
        match person(name) {
            person if ["sixtyfour", "computer"].contains(&&*person.user) => Ok(Person::computer()),
            person => Ok(person),
        }
    }

    fn file(&self, path: Option<&str>) -> Result<Option<String>, Refusal> {
        let read = |path: &str| {
            let file =
                Some(Path::new(path.trim_matches('\''))).filter(|file| !self.holds_database(file));
            let bytes = file.and_then(|file| input::read_file(file, LARGEST_TEXT).ok());
            transcript::decode(&bytes.ok_or_else(|| Refusal::FileUnreadable {
                name: command::quoted(path),
            })?)
        };
        path.map(read).transpose()
    }
}

impl Console {
    fn now(&self) -> Timestamp {
        self.clock.unwrap_or_else(Timestamp::now)
    }

    fn welcome(&mut self) -> Result<Text, club::Error> {
        let words = self.words;
        let line = |kind: Kind| {
            words.say(
                "console-game",
                json!({"kind": kind, "pitch": words.get(&format!("pitch-{}", kind.id()))}),
            )
        };
        let welcome = words.say(
            "console-welcome",
            json!({"games": Text::lines(Kind::all().map(line))}),
        );
        let waiting = self.club.activity_in(&self.place)?.1.pop();
        Ok(Text::paragraphs([welcome].into_iter().chain(waiting.map(
            |game| words.say("console-resume", json!({"id": game.id})),
        ))))
    }

    fn enter(&mut self, community: Option<&str>, channel: &str) -> Effects {
        if channel.is_empty() || community == Some("") {
            return Effects::refusal(self.words.get("console-bad-channel"));
        }
        self.place.channel = person(channel).user;
        self.place.community =
            community.map_or(self.place.community.clone(), |name| person(name).user);
        Effects::note(
            self.words
                .say("console-channel", json!({"place": Text::link(&self.place)})),
        )
    }

    fn wait(&mut self, typed: &str) -> Result<Effects, club::Error> {
        let Some(now) = self.clock else {
            return Ok(Effects::refusal(self.words.get("console-real-clock")));
        };
        let Some(then) = times::length(typed).and_then(|length| now.checked_add(length).ok())
        else {
            return Ok(Effects::refusal(self.words.say(
                "console-bad-wait",
                json!({"typed": crate::text::spelling::clip(typed, 40)}),
            )));
        };
        self.clock = Some(then);
        let mut effects = self.catch_up(Effects::default())?;
        effects.messages.push(
            self.words
                .say("console-waited", json!({"time": Text::time(then)}))
                .into(),
        );
        Ok(effects)
    }

    /// Plays the computer's turns, and fires what has fallen due, each at its own time: the console is never down
    /// while it runs.
    fn catch_up(&mut self, mut effects: Effects) -> Result<Effects, club::Error> {
        let now = self.now();
        self.play_computer_turns(&mut effects)?;
        while let Some(news) = self.club.continue_rebuild(Platform::Console, now)? {
            self.show(&news, &mut effects)?;
        }
        loop {
            let due = self
                .club
                .next_due(Platform::Console)?
                .filter(|due| *due <= now);
            let news = self.club.tick(Platform::Console, due.unwrap_or(now))?;
            self.show(&news, &mut effects)?;
            if due.is_none() {
                // A timer may have set it thinking again.
                self.play_computer_turns(&mut effects)?;
                return Ok(effects);
            }
        }
    }

    fn play_computer_turns(&mut self, effects: &mut Effects) -> Result<(), club::Error> {
        for thought in self.club.computer_turns_after(true, self.newest_thought)? {
            self.newest_thought = thought.id;
            match self.think(thought.game, effects) {
                Err(error) if !error.may_pass() => {
                    eprintln!("Game {} is set aside: {error}.", thought.game)
                }
                played => played?,
            }
        }
        Ok(())
    }

    /// A conditional move or a forced pass can give the computer the turn again.
    fn think(&mut self, id: GameId, effects: &mut Effects) -> Result<(), club::Error> {
        while let Some(game) = self.club.game_to_think_about(id)? {
            let news = self
                .club
                .computer_moves(&game, &self.coach.choose(&game)?, self.now())?;
            self.show(&news, effects)?;
        }
        Ok(())
    }

    fn show<'a>(
        &mut self,
        notices: impl IntoIterator<Item = &'a Notice>,
        effects: &mut Effects,
    ) -> Result<(), club::Error> {
        for notice in notices {
            let mut notice = notice.clone();
            self.club.look_up(&mut notice.event)?;
            self.coach.complete(&mut notice.event)?;
            let mut message = view::render(&notice)?;
            if notice.place.is_direct() {
                let label = self.words.say(
                    "console-private",
                    json!({"player": person(&notice.place.channel)}),
                );
                message.text = Text::lines([label, message.text]);
            }
            effects.messages.push(message);
            effects.game = GameState::after(&notice.event).or(effects.game.take());
        }
        Ok(())
    }

    fn say(&mut self, speaker: Option<Person>, words: &str) -> Result<Effects, club::Error> {
        match Kind::called(words)[..] {
            _ if speaker.is_some() || words.starts_with(['/', '!']) => {}
            [] => {}
            [kind] => return self.start_at_this_keyboard(kind),
            _ => {
                return self.request(
                    person(FIRST_PLAYER),
                    Err(command::unknown_game(command::quoted(words))),
                );
            }
        }
        let mut command = match words.strip_prefix(['/', '!']) {
            Some(line) => command::parse_line(line, &self.machine),
            None if Spec::named(command::split_name(words).0).is_ok() => {
                command::parse_line(words, &self.machine)
            }
            None => command::parse_line(&format!("move {words}"), &self.machine),
        };
        let is_studying = matches!(
            command,
            Ok(Command::Move {
                target: Target { id: None, .. },
                ..
            } | Command::Answer(..))
        );
        let speaker = match (speaker, self.student.clone().filter(|_| is_studying)) {
            (Some(speaker), _) => speaker,
            (None, Some(student)) => {
                if let Ok(Command::Move { typed, .. }) = command {
                    command = Ok(Command::Answer(None, Some(typed)));
                }
                student
            }
            (None, None) => self.speaker_by_default(command.as_mut().ok())?,
        };
        self.request(speaker, command)
    }

    fn start_at_this_keyboard(&mut self, kind: Kind) -> Result<Effects, club::Error> {
        let side: Side = kind.start().turn();
        let terms = Terms {
            kind,
            opponent: Some(person(SECOND_PLAYER)),
            side: Some(side),
            rated: false,
            pace: Some(Pace::UNTIMED),
            level: None,
        };
        let challenged = self.request(person(FIRST_PLAYER), Ok(Command::Challenge(terms)))?;
        if challenged.refused {
            return Ok(challenged);
        }
        self.request(
            person(SECOND_PLAYER),
            Ok(Command::Accept(Target {
                id: self.latest,
                turn: None,
            })),
        )
    }

    /// Whoever is to move, or to answer, in the game that the command names or else the latest. The command is
    /// pointed at that game, so that it is not asked which.
    fn speaker_by_default(&mut self, command: Option<&mut Command>) -> Result<Person, club::Error> {
        let (challenges, games) = self.club.activity_in(&self.place)?;
        let answers = matches!(command, Some(Command::Accept(_) | Command::Decline(_)));
        let withdraws = matches!(command, Some(Command::Cancel(_)));
        let of_challenge = |challenge: &Challenge| match &challenge.guest {
            _ if withdraws => challenge.host.person.clone(),
            Some(guest) => guest.person.clone(),
            None => person(if challenge.host.person.name == SECOND_PLAYER {
                FIRST_PLAYER
            } else {
                SECOND_PLAYER
            }),
        };
        let candidates: Vec<(GameId, Person)> =
            match (answers || withdraws) && !challenges.is_empty() {
                true => challenges
                    .iter()
                    .map(|challenge| (challenge.id, of_challenge(challenge)))
                    .collect(),
                false => {
                    let human = |game: &GameRecord| {
                        if game.waits_for_computer() {
                            !game.to_move
                        } else {
                            game.to_move
                        }
                    };
                    games
                        .iter()
                        .map(|game| (game.id, game.person(human(game))))
                        .collect()
                }
            };
        let target = command.and_then(Command::target_mut);
        let wanted = target.as_ref().and_then(|target| target.id).or(self.latest);
        let Some((id, speaker)) = candidates
            .iter()
            .find(|(id, _)| Some(*id) == wanted)
            .or(candidates.last())
        else {
            return Ok(person(FIRST_PLAYER));
        };
        if let Some(target) = target {
            target.id.get_or_insert(*id);
        }
        Ok(speaker.clone())
    }

    fn request(
        &mut self,
        person: Person,
        command: Result<Command, Refusal>,
    ) -> Result<Effects, club::Error> {
        let (locale, mut effects) = (
            Some(self.words.language).filter(|_| self.follows_locale),
            self.catch_up(Effects::default())?,
        );
        // Whoever is at the keyboard owns the database.
        let request = Request {
            manages: true,
            locale,
            ..Request::new(self.place.clone(), person, command)
        };
        let response = match self.club.handle(&request, self.now()) {
            Err(error) if !error.may_pass() => {
                eprintln!("A request is set aside: {error}.");
                self.club.handle(
                    &Request {
                        command: Err(Refusal::Trouble),
                        ..request.clone()
                    },
                    self.now(),
                )?
            }
            response => response?,
        };
        let Some(response) = response else {
            return Ok(effects);
        };
        match &response.reply.event {
            Event::Exercise(_, Stage::Asking(_) | Stage::Missed(_)) => {
                self.student = Some(request.person.clone())
            }
            Event::Exercise(..) | Event::Done(_) | Event::Board { .. } => self.student = None,
            _ => {}
        }
        effects.refused = matches!(response.reply.event, Event::Refused(_));
        self.show(
            Some(&response.reply)
                .filter(|_| response.reply_is_needed)
                .into_iter()
                .chain(&response.news),
            &mut effects,
        )?;
        let effects = self.catch_up(effects)?;
        self.latest = effects.game.as_ref().map(|game| game.id).or(self.latest);
        Ok(effects)
    }
}
