//! `/vote`, and the moves and taps that are votes.

use crate::club::games::{GameTerms, Stakes};
use crate::club::matchmaking::seats_in;
use crate::club::requests::{Session, Step, refuse};
use crate::model::*;
use crate::rules::{Kind, Side};

/// Long enough for every time zone to have its say.
const USUAL_VOTING_TIME: Pace = Pace(Some(DAY.as_secs() as u32));

impl Session<'_, '_> {
    pub fn vote(&mut self, command: VoteCommand) -> Step<Event> {
        match command {
            VoteCommand::Start { kind, level, pace } => self.start_vote_game(kind, level, pace),
            VoteCommand::Show => {
                let id = self.take_up_vote_game()?;
                self.board(Target::game(id))
            }
            VoteCommand::Cast(typed) => {
                let id = self.take_up_vote_game()?;
                self.play(Target::game(id), &typed)
            }
            VoteCommand::Stop => self.stop_vote_game(),
        }
    }

    /// The crowd moves first. A channel has one vote game at a time, so a vote needs no number.
    fn start_vote_game(&mut self, kind: Kind, level: Level, pace: Option<Pace>) -> Step<Event> {
        self.check_shared_place()?;
        self.check_not_barred(&self.me)?;
        if let Some(running) = self.vote_game_here()? {
            return refuse(VoteRefusal::AlreadyRunning { id: running.id });
        }
        let pace = self.timed_pace(pace.or(Some(USUAL_VOTING_TIME)))?;
        let first = kind.start().turn();
        let id = self.work.start_game(GameTerms {
            id: self.tx.next_game_id()?,
            kind,
            origin: Origin::Vote,
            seats: seats_in(
                self.here(),
                first,
                Occupant::Crowd,
                Occupant::Computer(level),
            ),
            stakes: Stakes::Casual,
            pace,
            opening: Opening::default(),
        })?;
        self.tx.add_vote_game(id, self.me.id)?;
        Ok(Event::Done(Receipt::Accepted { id }))
    }

    /// Whoever started it can take that back, until it has become everyone's game.
    fn stop_vote_game(&mut self) -> Step<Event> {
        let game = self
            .vote_game_here()?
            .ok_or(Refusal::from(VoteRefusal::NoGame))?;
        let is_starter = self.tx.vote_game_starter(game.id)? == Some(self.me.id);
        let cause = if is_starter && !game.both_have_moved() {
            ClubCause::CalledOff
        } else if self.request.manages {
            ClubCause::Moderator
        } else {
            return refuse(VoteRefusal::MayNotStop);
        };
        let id = self.work.end(game, Verdict::Cancelled, cause, None)?;
        Ok(Event::Done(Receipt::Ended { id }))
    }

    pub fn vote_game_here(&self) -> Step<Option<GameRecord>> {
        let games = self
            .tx
            .vote_games_in(self.community, &self.here().channel)?;
        Ok(games.into_iter().find(|game| self.may_see_game(game)))
    }

    /// This channel's vote game. If its place was lost, the command shows that it is back.
    fn take_up_vote_game(&mut self) -> Step<GameId> {
        let game = self
            .vote_game_here()?
            .ok_or(Refusal::from(VoteRefusal::NoGame))?;
        if game.hold().is_none() {
            return Ok(game.id);
        }
        self.check_permissions()?;
        Ok(self.work.resume(game, &Side::BOTH)?)
    }

    /// Refuses a vote that comes too late for its turn, or from someone who has no say.
    pub fn check_may_vote(
        &self,
        game: GameRecord,
        crowd: Side,
        target: Target,
    ) -> Step<GameRecord> {
        self.check_not_barred(&self.me)?;
        self.check_turn_of(game, crowd, target)
    }

    /// Counts a vote for a legal move, in place of the voter's last.
    pub fn cast_vote(&mut self, mut game: GameRecord, notation: String) -> Step<Event> {
        if self.tx.cast_vote(game.id, self.me.id, &notation)? {
            self.work.plan_tally(&game)?;
        }
        game.tally = self.tx.tally(game.id)?;
        Ok(Event::Voted { game, notation })
    }
}
