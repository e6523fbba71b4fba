//! Games that were played elsewhere.

use super::start::{GameTerms, Stakes};
use crate::club::requests::{Session, Step, refuse};
use crate::model::*;
use crate::rules::{BySide, Ending, Game, Side};

/// For each player; older ones are deleted.
const IMPORTS_KEPT: usize = 20;

impl Session<'_, '_> {
    /// `list` has the other games of its file.
    pub(super) fn import_game(
        &mut self,
        transcript: Transcript,
        terms: &ImportTerms,
        is_garbled: bool,
        list: Option<GameList>,
    ) -> Step<Event> {
        if terms.opponent.is_some() {
            return Ok(Event::Done(self.import_to_play_on(transcript, terms)?));
        }
        Ok(Event::Imported {
            game: self.import_to_look_at(transcript)?,
            has_more: false,
            list,
            is_garbled,
        })
    }

    /// Challenges someone, or the computer, to go on from the game's last position.
    fn import_to_play_on(
        &mut self,
        mut transcript: Transcript,
        asked: &ImportTerms,
    ) -> Step<Receipt> {
        let board = replay_with_passes(&mut transcript)?;
        if board.ending().is_some() {
            return refuse(Refusal::ImportFinished);
        }
        let has_my_name =
            |&side: &Side| transcript.names[side].as_ref() == Some(&self.me.person.name);
        let named_side = Side::BOTH.into_iter().find(has_my_name);
        let side = asked.side.or(named_side).unwrap_or(board.turn());
        let terms = ChallengeTerms {
            kind: transcript.kind,
            opponent: asked.opponent.clone(),
            side: Some(side),
            rated: false,
            pace: None,
            level: asked.level,
            handicap: None,
        };
        self.challenge(&terms, transcript.opening)
    }

    /// Stores the game as one that is over, with the importer in both seats under the names that it
    /// came with.
    fn import_to_look_at(&mut self, mut transcript: Transcript) -> Step<GameRecord> {
        let board = replay_with_passes(&mut transcript)?;
        let verdict = verdict_of(board.ending(), transcript.verdict);
        let mut game = self.work.new_game(GameTerms {
            id: self.tx.next_game_id()?,
            kind: transcript.kind,
            origin: Origin::Import,
            seats: BySide::from_fn(|side| self.seat_under_name(transcript.names[side].as_deref())),
            stakes: Stakes::Casual,
            pace: Pace::UNTIMED,
            opening: transcript.opening,
        })?;
        let outcome = Outcome::new(verdict, Cause::Club(ClubCause::Imported), self.work.now);
        game.outcome = Some(outcome.clone());
        self.work.add_game(&game)?;
        self.tx.save_game(&game)?;
        self.tx.save_outcome(&game, &outcome)?;
        self.tx.delete_imports(self.me.id, IMPORTS_KEPT)?;
        Ok(game)
    }

    fn seat_under_name(&self, name: Option<&str>) -> Seat {
        let mut player = self.me.clone();
        player.person.name = Person::new(Person::UNNAMED, name.unwrap_or_default()).name;
        Seat::new(Occupant::Person(player), self.here().clone())
    }
}

/// The board decides, but a recorded result stands over one that the bot would have declared:
/// elsewhere it has to be claimed, and a clock may have run out first.
fn verdict_of(ending: Option<Ending>, recorded: Option<Verdict>) -> Verdict {
    match (ending, recorded) {
        (Some(ending), Some(recorded)) if ending.is_declared() => recorded,
        (Some(ending), _) => Verdict::won_by(ending.winner),
        (None, _) => recorded.unwrap_or(Verdict::Cancelled),
    }
}

/// Plays a transcript through, and adds to it the passes that its last position forces.
fn replay_with_passes(transcript: &mut Transcript) -> Step<Box<dyn Game>> {
    let mut board = transcript.opening.replay(transcript.kind)?;
    while let Some(pass) = board.forced_pass() {
        board.play(&pass)?;
        transcript.opening.moves.push(pass);
    }
    Ok(board)
}
