//! A command that is sent as a reply goes to what it replies to, or nowhere.

use super::session::{Session, Step, refuse};
use crate::model::*;

fn target_of(command: &mut Command) -> Option<&mut Target> {
    match command {
        Command::Review(target, _) | Command::Replay(target) => Some(target),
        other => other.target_mut(),
    }
}

impl Session<'_, '_> {
    /// Points a command at the game, challenge or offer that its message replies to.
    pub fn aim_reply(&self, mut command: Command) -> Step<Command> {
        let Some(message) = &self.request.in_reply_to else {
            return Ok(command);
        };
        let is_move = matches!(command, Command::Move { .. });
        let only_looks = command.only_looks();
        let Some(target) = target_of(&mut command) else {
            return Ok(command);
        };
        let Some(post) = self.tx.post(self.desk.platform, message)? else {
            let risks_no_game = target.id.is_some()
                || only_looks
                || is_move && self.is_meant_for_exercise(*target)?;
            return if risks_no_game {
                Ok(command)
            } else {
                refuse(Refusal::ReplyToNothing)
            };
        };
        if target
            .id
            .replace(post.game)
            .is_some_and(|named| named != post.game)
        {
            return refuse(Refusal::ReplyToOther { id: post.game });
        }
        if is_move && post.role == Role::Board {
            target.turn = Some(post.turn);
        }
        let answer = match (&command, post.role) {
            (Command::Accept(_), _) | (Command::Draw(_), Role::DrawOffer) => post.answer(true),
            (Command::Takeback(_), Role::TakebackOffer) => post.answer(true),
            (Command::Decline(_), _) => post.answer(false),
            (Command::Cancel(_), Role::Challenge) => Some(Command::Cancel(Target {
                id: Some(post.game),
                turn: Some(0),
            })),
            _ => None,
        };
        Ok(answer.unwrap_or(command))
    }
}
