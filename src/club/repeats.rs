//! A command that is sent twice takes effect once. It neither undoes itself nor goes on to another game.

use jiff::SignedDuration;

use super::session::{Session, Step, refuse};
use crate::model::*;
use crate::store::LastCommand;

/// The same command is a repeat for this long, if its sender changes nothing in between.
const REPEAT_WINDOW: SignedDuration = SignedDuration::from_mins(5);

/// Whether it picks its own game or challenge, and so may pick another the second time.
fn may_spill(command: &Command) -> bool {
    use Command::*;
    match command {
        Accept(target) | Decline(target) | Cancel(target) | Resign(target) | Draw(target)
        | Takeback(target) => target.id.is_none(),
        _ => false,
    }
}

impl Session<'_, '_> {
    pub fn run_once(&mut self, command: Command) -> Step<Event> {
        if command.only_looks() || command == Command::Vacation(VacationWish::Status) {
            return self.run(command);
        }
        let is_vacation = matches!(command, Command::Vacation(_));
        if !is_vacation && !may_spill(&command) {
            self.tx.clear_last_command(self.me.id)?;
            return self.run(command);
        }

        let (platform, now) = (self.desk.platform, self.desk.now);
        let wording = format!(
            "{command:?} in {}",
            if is_vacation {
                "any place"
            } else {
                &self.request.place.channel
            }
        );
        let last = self
            .tx
            .last_command(platform, self.me.id, later(now, -REPEAT_WINDOW))?;
        let first_time = last.filter(|last| last.wording == wording);
        if is_vacation && first_time.is_some() {
            return self.vacation(VacationWish::Status);
        }
        let event = self.run(command.clone())?;
        if let Some(id) = first_time.and_then(|last| last.spill)
            && event.subject() == Some(id)
        {
            return refuse(Refusal::SentTwice { id });
        }

        let spill = match self.rehearse(command)? {
            // Against the computer, taking back twice is how one goes back two moves.
            Some(again) if again == event => None,
            Some(Event::Done(receipt)) => receipt.game(),
            _ => None,
        };
        if is_vacation || spill.is_some() {
            self.tx
                .set_last_command(platform, self.me.id, &LastCommand { wording, spill }, now)?;
        } else {
            self.tx.clear_last_command(self.me.id)?;
        }
        Ok(event)
    }
}
