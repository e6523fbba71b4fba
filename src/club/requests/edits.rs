//! An edited message is carried out only if its first version was refused. Otherwise that version
//! has had its effect, and the opponent may have answered it.

use jiff::SignedDuration;

use super::session::{Session, Step, refuse};
use crate::model::*;
use crate::store;

/// Later than this, an edit more likely tidies the history than asks for anything.
const EDIT_WINDOW: SignedDuration = SignedDuration::from_mins(15);

impl Session<'_, '_> {
    pub(super) fn check_edit(&self, command: &Command) -> Step<()> {
        let Some(original) = &self.request.edits else {
            return Ok(());
        };
        if command.only_looks() {
            return Ok(());
        }
        // If the edit is refused too, taking the key is undone, and the player can edit again.
        let since = later(self.work.now, -EDIT_WINDOW);
        let key = refusal_key(original);
        if !self.tx.take_request(self.platform(), &key, since)? {
            return refuse(Refusal::Edited);
        }
        Ok(())
    }

    /// Remembers that a message was refused, where commands are messages.
    pub(super) fn note_refusal(&self, answer: &Event) -> store::Result<()> {
        if self.platform().answers_are_public()
            && let Some(message) = &self.request.key
            && let Event::Refused(_) = answer
        {
            self.tx
                .claim_request(self.platform(), &refusal_key(message), self.work.now)?;
        }
        Ok(())
    }
}

/// Kept among the requests' keys, and pruned with them.
fn refusal_key(message: &str) -> String {
    format!("refused {message}")
}
