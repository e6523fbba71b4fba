//! Games that were played elsewhere.

use super::session::{Session, Step, refuse};
use super::turns::forced_pass;
use crate::model::*;
use crate::rules::Side;

/// For each player; older ones are deleted.
const IMPORTS_KEPT: usize = 20;

impl Session<'_, '_> {
    pub fn import(
        &mut self,
        transcript: Transcript,
        opponent: Option<Person>,
        side: Option<Side>,
        level: Option<Level>,
    ) -> Step<Event> {
        let Transcript {
            kind,
            mut opening,
            names,
            verdict,
            has_more,
        } = transcript;
        let mut board = opening.replay(kind)?;
        while let Some(pass) = forced_pass(&*board) {
            board.play(&pass)?;
            opening.moves.push(pass);
        }
        if opponent.is_some() {
            if board.ending().is_some() {
                return refuse(Refusal::ImportFinished);
            }
            let named = Side::BOTH
                .into_iter()
                .find(|&side| names[side].as_ref() == Some(&self.me.person.name));
            let terms = Terms {
                kind,
                opponent,
                side: side.or(named).or(Some(board.turn())),
                rated: false,
                pace: None,
                level,
            };
            return self.challenge(&terms, opening).map(Event::Done);
        }

        // Games get their numbers as challenges.
        let mut challenge = Challenge {
            opening,
            ..self.draft(kind)
        };
        self.tx.add_challenge(&mut challenge)?;
        let mut game = self.desk.seat(challenge, self.me.clone())?;
        for side in Side::BOTH {
            game.players[side].person.name =
                Person::new("?", names[side].as_deref().unwrap_or_default()).name;
        }
        let verdict = board
            .ending()
            .map(|ending| Verdict::won_by(ending.winner))
            .or(verdict)
            .unwrap_or(Verdict::Cancelled);
        let outcome = Outcome {
            verdict,
            cause: Cause::Club(ClubCause::Imported),
            at: self.desk.now,
            ratings: None,
            voided: false,
        };
        game.outcome = Some(outcome.clone());
        self.desk.add_game(&game)?;
        self.tx.save_game(&game)?;
        self.tx.end_game(&game, &outcome)?;
        self.tx.drop_imports(self.me.id, IMPORTS_KEPT)?;
        Ok(Event::Imported { game, has_more })
    }
}
