//! Chat that is no command, but is plainly meant for the bot: a choice's number, a yes, a square or
//! a move. All other chat is left alone.

use jiff::{SignedDuration, Timestamp};

use crate::club::coaching::board_of;
use crate::club::{Club, Error};
use crate::command::{Tap, yes_or_no};
use crate::model::*;
use crate::rules::{Game, Kind, MoveInfo, Square};
use crate::store::{self, Tx};
use crate::text::spelling::{fold, quoted, split_digits, without_emoji};

/// For this long, a question in a shared room can be answered without replying to it.
const QUESTION_LIFE: SignedDuration = SignedDuration::from_hours(1);
/// In characters. Anything longer is taken for a word, and not for a move with a slip in it.
const LONGEST_SLIP: usize = 14;

impl Club {
    /// The command that a remark stands for, if it is meant for the bot.
    pub fn understand(
        &mut self,
        remark: &Remark,
        now: Timestamp,
    ) -> Result<Option<Command>, Error> {
        Ok(self.store.read(|tx| {
            let remark = Remark {
                place: tx.locate(&remark.place)?,
                ..remark.clone()
            };
            let listener = Listener::new(tx, &remark, now)?;
            Ok(listener
                .understand()?
                .or_else(|| listener.invitation_code()))
        })?)
    }
}

/// One of the bot's messages, with all that is known of it.
#[derive(Default)]
struct Context {
    prompt: Option<Prompt>,
    post: Option<Post>,
}

struct Listener<'a> {
    tx: &'a Tx<'a>,
    remark: &'a Remark,
    /// The remark's words, without emoji.
    text: &'a str,
    /// `None` for someone who has never used the bot.
    speaker: Option<PlayerId>,
    language: Language,
    now: Timestamp,
}

impl<'a> Listener<'a> {
    fn new(tx: &'a Tx<'a>, remark: &'a Remark, now: Timestamp) -> store::Result<Listener<'a>> {
        let speaker = tx.find_player(remark.place.platform, &remark.user)?;
        let chosen = match speaker {
            Some(speaker) => tx.preferences(speaker)?.language,
            None => None,
        };
        let of_community = tx.community_settings(&remark.place)?.language;
        Ok(Listener {
            tx,
            remark,
            text: without_emoji(remark.text.trim()),
            speaker,
            language: chosen.or(of_community).unwrap_or_default(),
            now,
        })
    }

    fn understand(&self) -> store::Result<Option<Command>> {
        match &self.remark.in_reply_to {
            Some(message) => self.understand_reply(self.context_of(message)?),
            None => self.understand_bare(),
        }
    }

    /// A code that is sent to the bot by itself can only be meant to be accepted.
    fn invitation_code(&self) -> Option<Command> {
        if !self.remark.is_addressed || !Code::is_resembled_by(self.text) {
            return None;
        }
        Code::read(self.text).map(Command::AcceptCode)
    }

    fn context_of(&self, message: &str) -> store::Result<Context> {
        let platform = self.remark.place.platform;
        Ok(Context {
            prompt: self.tx.prompt(platform, message)?,
            post: self.tx.post(platform, message)?,
        })
    }

    fn understand_reply(&self, context: Context) -> store::Result<Option<Command>> {
        let Context { prompt, post } = context;
        // A player's own command is noted as a mention, and a reply to that is said to them.
        let is_to_bot = prompt.is_some() || post.is_some_and(|post| post.role != PostRole::Mention);
        if !is_to_bot && !self.remark.is_addressed {
            return Ok(None);
        }
        if let Some(agrees) = yes_or_no(self.text)
            && let Some(answer) = post.and_then(|post| post.answer(agrees))
        {
            return Ok(Some(answer));
        }
        if let Some(chosen) = prompt.as_ref().and_then(|prompt| self.choice_in(prompt)) {
            return Ok(Some(chosen));
        }
        let exercise = prompt.as_ref().and_then(|prompt| prompt.exercise);
        let command = match (exercise, post) {
            (Some(exercise), _) => self.move_in_exercise(exercise)?,
            (None, Some(post)) => self.move_in_game(post.target())?,
            (None, None) if self.remark.is_addressed => self.move_in_own_games()?,
            (None, None) => None,
        };
        Ok(command.or_else(|| self.missed_reply(prompt.as_ref()?)))
    }

    fn understand_bare(&self) -> store::Result<Option<Command>> {
        let place = &self.remark.place;
        let root = match &place.thread {
            Some(root) => self.context_of(root)?,
            None => Context::default(),
        };
        let question = self.open_question()?;
        if let Some(chosen) = question.as_ref().and_then(|prompt| self.choice_in(prompt)) {
            return Ok(Some(chosen));
        }

        let is_place_for_moves = self.remark.is_addressed || place.thread.is_some();
        let prompts = [question.as_ref(), root.prompt.as_ref()];
        let exercise = prompts.into_iter().find_map(|prompt| prompt?.exercise);
        let command = match (exercise, root.post) {
            _ if !is_place_for_moves => None,
            (Some(exercise), _) => self.move_in_exercise(exercise)?,
            (None, Some(post)) => self.move_in_thread(post, root.prompt.as_ref())?,
            (None, None) if self.remark.is_addressed => self.move_in_own_games()?,
            (None, None) => self.move_in_shared_thread()?,
        };
        Ok(command.or_else(|| self.missed_choice(question.as_ref()?)))
    }

    /// The bot's last message to the speaker here, unless the talk has moved on since.
    fn open_question(&self) -> store::Result<Option<Prompt>> {
        let place = &self.remark.place;
        let Some(speaker) = self.speaker else {
            return Ok(None);
        };
        let Some(prompt) = self.tx.last_prompt(speaker, place)? else {
            return Ok(None);
        };
        let follows_chat = self.remark.last_chat > Some(prompt.sent_at);
        let is_fresh = self.now.duration_since(prompt.sent_at) < QUESTION_LIFE;
        let is_open =
            self.remark.is_addressed || (!follows_chat && (is_fresh || place.thread.is_some()));
        Ok(is_open.then_some(prompt))
    }

    fn choice_in(&self, prompt: &Prompt) -> Option<Command> {
        let answer = yes_or_no(self.text).map(Choice::mark_of);
        let game = Kind::find(self.text).map(Kind::id);
        let said = fold(self.text);
        // "+1" is applause, "2?" a question, and "1-2" a move or a score.
        let is_plain = !self
            .text
            .trim_end_matches('.')
            .contains(['+', '-', '?', ':', '.', ',']);
        let is_said = |choice: &&Choice| {
            let mark = choice.mark.as_str();
            [answer, game, Some(self.text)].contains(&Some(mark))
                || (is_plain && fold(mark) == said)
        };
        let choice = prompt.choices.iter().find(is_said)?;
        Tap::parse(&choice.button).ok().map(Tap::command)
    }

    /// A reply of one word to a list of games is a try at a name.
    fn missed_reply(&self, prompt: &Prompt) -> Option<Command> {
        if prompt.offers_games() && self.is_one_word() {
            return Some(self.no_such_choice());
        }
        self.missed_choice(prompt)
    }

    /// A number or a letter, where other choices are on offer.
    fn missed_choice(&self, prompt: &Prompt) -> Option<Command> {
        let is_mark = |text: &str| text.parse::<u16>().is_ok() || text.len() == 1;
        let has_marks = prompt.choices.iter().any(|choice| is_mark(&choice.mark));
        let is_list = has_marks || prompt.offers_games();
        (is_list && self.is_one_word() && is_mark(self.text)).then(|| self.no_such_choice())
    }

    fn is_one_word(&self) -> bool {
        !self.text.is_empty() && self.text.chars().all(char::is_alphanumeric)
    }

    fn no_such_choice(&self) -> Command {
        Command::NoSuchChoice {
            typed: quoted(self.text),
        }
    }

    /// In a thread about a game only its players move. Onlookers may discuss moves.
    fn move_in_thread(&self, post: Post, root: Option<&Prompt>) -> store::Result<Option<Command>> {
        let Some(game) = self.tx.readable_game(post.game)? else {
            return Ok(None);
        };
        let is_player = self.speaker.and_then(|id| game.side_of(id)).is_some();
        if !is_player {
            return Ok(None);
        }
        // The numbers on the board that the thread hangs from hold for that board's turn.
        if post.target().turn == Some(game.turn)
            && let Some(chosen) = root.and_then(|root| self.choice_in(root))
        {
            return Ok(Some(chosen));
        }
        if game.is_running() {
            return Ok(self.move_in(&game, Target::game(game.id)));
        }
        // The thread goes on with a rematch, or else with talk about the game.
        let place = &self.remark.place;
        let mut games = self.own_games()?;
        games.retain(|game| game.is_played_in(place));
        Ok(self.move_in_any(&games))
    }

    /// The thread of a tournament's round is about no single game, but was made for the speaker's.
    fn move_in_shared_thread(&self) -> store::Result<Option<Command>> {
        let mut games = self.own_games()?;
        games.retain(|game| game.has_own_thread && game.is_played_in(&self.remark.place));
        Ok(self.move_in_any(&games))
    }

    fn move_in_game(&self, target: Target) -> store::Result<Option<Command>> {
        let Some(id) = target.id else {
            return Ok(None);
        };
        let game = self.tx.readable_game(id)?;
        Ok(game.and_then(|game| self.move_in(&game, target)))
    }

    fn own_games(&self) -> store::Result<Vec<GameRecord>> {
        match self.speaker {
            Some(speaker) => self.tx.running_games_of(speaker),
            None => Ok(Vec::new()),
        }
    }

    fn move_in_own_games(&self) -> store::Result<Option<Command>> {
        Ok(self.move_in_any(&self.own_games()?))
    }

    /// The command names no game, so that the one which fits is found as for any other.
    fn move_in_any(&self, games: &[GameRecord]) -> Option<Command> {
        let waits = |game: &&GameRecord| self.speaker.is_some_and(|id| game.waits_for(id));
        let mut waiting_first = games.iter().filter(waits).chain(games);
        waiting_first.find_map(|game| self.move_in(game, Target::default()))
    }

    fn move_in(&self, game: &GameRecord, target: Target) -> Option<Command> {
        if !self.resembles_move(game.kind) {
            return None;
        }
        let piece = game.replay().ok().and_then(|board| self.piece_on(&*board));
        Some(match piece {
            Some(_) => Command::Pick {
                target,
                square: piece,
            },
            None => Command::Move {
                target,
                typed: self.text.to_owned(),
            },
        })
    }

    fn move_in_exercise(&self, exercise: Exercise) -> store::Result<Option<Command>> {
        if !self.resembles_move(exercise.kind) {
            return Ok(None);
        }
        let piece = board_of(self.tx, exercise)?.and_then(|board| self.piece_on(&*board));
        Ok(Some(match piece {
            Some(square) => Command::Study(exercise, Some(square)),
            None => Command::Answer(Some(exercise), Some(self.text.to_owned())),
        }))
    }

    /// The square that the remark names, if a piece can move from there.
    fn piece_on(&self, board: &dyn Game) -> Option<Square> {
        let diagram = board.diagram();
        let square = diagram.square_named(self.text)?;
        // A move such as `c8-out` names only one square too.
        if ![square.to_string(), diagram.name(square)].contains(&fold(self.text)) {
            return None;
        }
        let can_move = |legal: &MoveInfo| legal.from() == Some(square);
        board.moves().iter().any(can_move).then_some(square)
    }

    fn resembles_move(&self, kind: Kind) -> bool {
        // "+1" is applause, and "e4?" a question.
        let is_applause = self.text.starts_with('+') && !self.text.contains(char::is_alphabetic);
        if is_applause || self.text.ends_with('?') {
            return false;
        }
        kind.could_be_move(self.text, self.language.code()) || is_slip(self.text)
    }
}

/// Whether a word is a move with a slip in it, such as `b2-b`, `Nf33` or `32-`.
fn is_slip(text: &str) -> bool {
    if text.len() > LONGEST_SLIP || text.contains(char::is_whitespace) {
        return false;
    }
    let (digits, after_digits) = split_digits(text);
    let starts_with_number = !digits.is_empty() && after_digits.starts_with(['-', 'x']);
    let starts_with_square = matches!(
        text.as_bytes(),
        [b'a'..=b'j' | b'A'..=b'J', b'1'..=b'9', ..] | [b'A'..=b'Z', b'a'..=b'j', b'1'..=b'9', ..]
    );
    starts_with_number || starts_with_square
}
