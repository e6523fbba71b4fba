//! A command that is sent as a reply goes to what it replies to, or nowhere.

use super::session::{Session, Step, refuse};
use crate::model::*;

impl Session<'_, '_> {
    /// Points a command at the game, challenge or offer that its message replies to.
    pub fn aim_reply(&self, mut command: Command) -> Step<Command> {
        let Some(message) = &self.request.in_reply_to else {
            return Ok(command);
        };
        let is_move = matches!(command, Command::Move { .. });
        let only_looks = command.only_looks();
        let Some(target) = command.any_target_mut() else {
            return Ok(command);
        };

        let Some(post) = self.tx.post(self.platform(), message)? else {
            let risks_no_game = target.id.is_some()
                || only_looks
                || (is_move && self.is_meant_for_exercise(*target)?);
            if !risks_no_game {
                return refuse(Refusal::ReplyToNothing);
            }
            return Ok(command);
        };
        if target.id.is_some_and(|named| named != post.game) {
            return refuse(Refusal::ReplyToOther { id: post.game });
        }
        target.id = Some(post.game);
        if is_move {
            target.turn = target.turn.or(post.target().turn);
        }
        Ok(answer_to(post, &command).unwrap_or(command))
    }
}

/// The command as an answer to the very challenge or offer that the post made.
fn answer_to(post: Post, command: &Command) -> Option<Command> {
    match (command, post.role) {
        (Command::Accept(_), _)
        | (Command::Draw(_), PostRole::DrawOffer)
        | (Command::Takeback(_), PostRole::TakebackOffer) => post.answer(true),
        (Command::Decline(_), _) => post.answer(false),
        (Command::Cancel(_), PostRole::Challenge) => {
            Some(Command::Cancel(Target::challenge(post.game)))
        }
        _ => None,
    }
}
