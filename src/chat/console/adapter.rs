//! Turns the console's lines into requests to the club, and the club's notices into output.

use jiff::Timestamp;

use super::directory::LocalDirectory;
use super::output::{GameState, Output, PuzzleState};
use super::people::{first_player, person, place_id, second_player};
use super::script::{has_command_prefix, parse_command};
use super::speaker::default_speaker;
use super::tournament::TournamentJson;
use crate::club::{Club, Error};
use crate::coach::Coach;
use crate::command::{LONGEST_COMMAND, times};
use crate::model::{
    ChallengeTerms, Command, Event, GameId, GameRecord, Language, Notice, Pace, Person, Place,
    Platform, Refusal, Request, Stage, Target,
};
use crate::rules::Kind;
use crate::text::spelling::{LONGEST_QUOTE, clip, quoted};
use crate::view::{self, Phrase, Text, Words};

pub struct Console {
    club: Club,
    coach: Coach,
    directory: LocalDirectory,
    place: Place,
    /// `None` is the real time.
    stopped_clock: Option<Timestamp>,
    /// The terminal's language. A script has none.
    locale: Option<Language>,
    words: Words,
    /// The game or challenge that a line with no speaker is about.
    latest_game: Option<GameId>,
    /// Whose exercise was shown last, if it is still open and no game has been shown since.
    student: Option<Person>,
    /// How the last exercise stands, if it is a puzzle.
    puzzle: Option<PuzzleState>,
    /// The id of the last of the computer's turns that has been taken up.
    last_computer_turn: i64,
}

impl Console {
    pub fn open(
        club: Club,
        coach: Coach,
        directory: LocalDirectory,
        stopped_clock: Option<Timestamp>,
        locale: Option<Language>,
    ) -> Result<Console, Error> {
        let mut console = Console {
            club,
            coach,
            directory,
            place: Place::new(Platform::Console, "console", "games"),
            stopped_clock,
            locale,
            words: Words::new(locale.unwrap_or_default(), Platform::Console),
            latest_game: None,
            student: None,
            puzzle: None,
            last_computer_turn: 0,
        };
        // This gives back the time since the last run.
        console.club.wake(Platform::Console, console.now())?;
        Ok(console)
    }

    pub fn words(&self) -> Words {
        self.words
    }

    pub fn welcome(&mut self) -> Result<Output, Error> {
        let words = self.words;
        let line = |kind: Kind| {
            words.text(Phrase::ConsoleGame {
                kind: kind.id(),
                pitch: words.pitch(kind),
            })
        };
        let games = Text::lines(Kind::all().map(line));
        let welcome = words.text(Phrase::ConsoleWelcome { games });
        let mut paragraphs = vec![welcome];
        let games = self.club.activity_in(&self.place)?.running_games;
        if let Some(game) = games.last() {
            paragraphs.push(words.text(Phrase::ConsoleResume { id: game.id }));
        }
        Ok(Output::note(Text::paragraphs(paragraphs)))
    }

    /// Whom the prompt names.
    pub fn next_speaker(&mut self) -> Result<Person, Error> {
        self.speaker_for(None)
    }

    pub fn refuse_long_line(&self) -> Output {
        let refusal = Refusal::TooLong {
            limit: LONGEST_COMMAND,
        };
        Output::refusal(self.words.text(&refusal))
    }

    /// Goes to a channel, which is in the same community unless another is named.
    pub fn enter(&mut self, community: Option<&str>, channel: &str) -> Output {
        if channel.is_empty() || community == Some("") {
            return Output::refusal(self.words.text(Phrase::ConsoleBadChannel));
        }
        let community = community.map_or_else(|| self.place.community.clone(), place_id);
        self.place = Place::new(Platform::Console, community, place_id(channel));
        let place = Text::link(&self.place);
        Output::note(self.words.text(Phrase::ConsoleChannel { place }))
    }

    /// Moves a stopped clock on by a length of time such as `3d`.
    pub fn wait(&mut self, typed: &str) -> Result<Output, Error> {
        let Some(now) = self.stopped_clock else {
            return Ok(Output::refusal(self.words.text(Phrase::ConsoleRealClock)));
        };
        let then = times::length(typed).and_then(|length| now.checked_add(length).ok());
        let Some(then) = then else {
            let typed = clip(typed, LONGEST_QUOTE);
            let refusal = self.words.text(Phrase::ConsoleBadWait { typed: &typed });
            return Ok(Output::refusal(refusal));
        };
        self.stopped_clock = Some(then);
        let mut output = Output::default();
        self.catch_up(&mut output)?;
        let time = Text::time(then);
        let waited = self.words.text(Phrase::ConsoleWaited { time });
        output.messages.push(waited.into());
        Ok(output)
    }

    pub fn say(&mut self, speaker: Option<Person>, typed: &str) -> Result<Output, Error> {
        match speaker {
            Some(speaker) => self.request(speaker, parse_command(typed, &self.directory)),
            None => self.say_unnamed(typed),
        }
    }

    fn say_unnamed(&mut self, typed: &str) -> Result<Output, Error> {
        let games_named = Kind::called(typed);
        if !games_named.is_empty() && !has_command_prefix(typed) {
            return match games_named[..] {
                [kind] => self.start_hot_seat_game(kind),
                _ => self.request(first_player(), Err(Refusal::unknown_game(quoted(typed)))),
            };
        }
        let mut command = parse_command(typed, &self.directory);
        if let Some(student) = self.student.clone()
            && let Some(answer) = command.as_ref().ok().and_then(as_answer)
        {
            return self.request(student, Ok(answer));
        }
        let speaker = self.speaker_for(command.as_mut().ok())?;
        self.request(speaker, command)
    }

    /// Starts a casual game between two people who share the keyboard.
    fn start_hot_seat_game(&mut self, kind: Kind) -> Result<Output, Error> {
        let terms = ChallengeTerms {
            kind,
            opponent: Some(second_player()),
            side: Some(kind.start().turn()),
            rated: false,
            pace: Some(Pace::UNTIMED),
            level: None,
            handicap: None,
        };
        let challenged = self.request(first_player(), Ok(Command::Challenge(terms)))?;
        if challenged.refused {
            return Ok(challenged);
        }
        let challenge = Target {
            id: self.latest_game,
            turn: None,
        };
        self.request(second_player(), Ok(Command::Accept(challenge)))
    }

    fn speaker_for(&mut self, command: Option<&mut Command>) -> Result<Person, Error> {
        let here = self.club.activity_in(&self.place)?;
        let speaker = default_speaker(
            command,
            self.latest_game,
            &here.challenges,
            &here.running_games,
        );
        Ok(speaker)
    }

    fn request(
        &mut self,
        person: Person,
        command: Result<Command, Refusal>,
    ) -> Result<Output, Error> {
        let mut output = Output::default();
        self.catch_up(&mut output)?;
        let request = Request {
            // Whoever is at the keyboard owns the database.
            manages: true,
            locale: self.locale,
            ..Request::new(self.place.clone(), person, command)
        };
        let Some(response) = self.club.handle_or_apologise(&request, self.now())? else {
            return Ok(output);
        };
        self.follow_student(&response.reply, request.person, &mut output);
        output.refused = matches!(response.reply.event, Event::Refused(_));
        output.tournament_id = response.reply.event.tournament().or(output.tournament_id);
        if let Event::Waiting(challenge) = &response.reply.event {
            output.code = challenge.code().cloned();
        }
        if response.reply_is_needed {
            self.show([response.reply], &mut output)?;
        }
        self.show(response.news, &mut output)?;
        self.catch_up(&mut output)?;
        if let Some(game) = &output.game {
            self.latest_game = Some(game.id);
        }
        Ok(output)
    }

    fn follow_student(&mut self, reply: &Notice, asker: Person, output: &mut Output) {
        match reply.event {
            Event::Exercise(..) | Event::Puzzle(_) => self.student = Some(asker),
            Event::Done(_) | Event::Board { .. } => self.student = None,
            // An illegal move that is in no game leaves a puzzle as it stands.
            Event::Refused(Refusal::Illegal { .. }) if reply.about.is_none() => {
                output.puzzle = self.puzzle
            }
            _ => {}
        }
    }

    /// Only the coach can tell whether a retried move is right, so this follows its work.
    fn follow_exercise(&mut self, event: &Event, output: &mut Output) {
        let Some((_, stage)) = event.exercise() else {
            return;
        };
        let state = matches!(event, Event::Puzzle(_)).then(|| PuzzleState::at(stage));
        if *stage == Stage::Daily {
            output.puzzle = output.puzzle.or(state);
            return;
        }
        output.puzzle = state;
        self.puzzle = state;
        if stage.is_done() {
            self.student = None;
        }
    }

    /// Does all that nobody asks for: the computer's turns, and whatever has fallen due.
    fn catch_up(&mut self, output: &mut Output) -> Result<(), Error> {
        let now = self.now();
        loop {
            // The console is never down while it runs, so each timer fires at its own time.
            let next_due = self.club.next_due(Platform::Console)?;
            let time = next_due.map_or(now, |due| due.min(now));
            let done = self.club.catch_up(Platform::Console, time)?;
            self.show(done.news, output)?;
            // A timer may have set the computer thinking, or ended a Swiss round.
            self.play_computer_turns(time, output)?;
            let on_console = true;
            let rounds = self.club.pair_rounds(on_console, time)?;
            let has_more = done.has_more || !rounds.is_empty();
            self.show(rounds, output)?;
            if time == now && !has_more {
                break;
            }
        }
        if let Some(id) = output.tournament_id {
            output.tournament = Some(TournamentJson::of(&self.club.tournament_sheet(id)?));
        }
        Ok(())
    }

    fn play_computer_turns(&mut self, time: Timestamp, output: &mut Output) -> Result<(), Error> {
        let on_console = true;
        let turns = self
            .club
            .computer_turns_after(on_console, self.last_computer_turn)?;
        for turn in turns {
            self.last_computer_turn = turn.id;
            match self.play_for_computer(turn.game, time, output) {
                Err(error) if !error.is_transient() => {
                    eprintln!("Game {} is set aside: {error}.", turn.game);
                }
                played => played?,
            }
        }
        Ok(())
    }

    fn play_for_computer(
        &mut self,
        id: GameId,
        time: Timestamp,
        output: &mut Output,
    ) -> Result<(), Error> {
        // A conditional move or a forced pass can give the computer the turn again.
        while let Some(game) = self.club.game_to_think_about(id)? {
            let notation = self.coach.choose(&game)?;
            let news = self.club.computer_moves(&game, &notation, time)?;
            self.show(news, output)?;
        }
        Ok(())
    }

    fn show(
        &mut self,
        notices: impl IntoIterator<Item = Notice>,
        output: &mut Output,
    ) -> Result<(), Error> {
        for mut notice in notices {
            self.club.look_up(&mut notice.event)?;
            self.coach.complete(&mut notice.event)?;
            self.follow_exercise(&notice.event, output);
            let mut message = view::render(&notice)?;
            if notice.place.is_direct() {
                let player = person(&notice.place.channel);
                let label = self.words.text(Phrase::ConsolePrivate { player: &player });
                message.text = Text::lines([label, message.text]);
            } else if self.is_for_opponent_elsewhere(&notice) {
                let label = self.words.text(Phrase::ConsoleElsewhere);
                message.text = Text::lines([label, message.text]);
            }
            output.messages.push(message);
            output.tournament_id = notice.event.tournament().or(output.tournament_id);
            if let Some(game) = GameState::after(&notice.event) {
                output.game = Some(game);
            }
        }
        Ok(())
    }

    /// Whether it is the other side's copy, in a game that has one seat here.
    fn is_for_opponent_elsewhere(&self, notice: &Notice) -> bool {
        let is_played_here = |game: &GameRecord| game.is_played_in(&self.place);
        notice.place != self.place && notice.event.game().is_some_and(is_played_here)
    }

    fn now(&self) -> Timestamp {
        self.stopped_clock.unwrap_or_else(Timestamp::now)
    }
}

/// While an exercise is open, a move that names no game is an answer to it.
fn as_answer(command: &Command) -> Option<Command> {
    match command {
        Command::Move { target, typed, .. } if target.id.is_none() => {
            Some(Command::Answer(None, Some(typed.clone())))
        }
        Command::Answer(..) => Some(command.clone()),
        _ => None,
    }
}
