//! A command that is sent twice takes effect once. It neither undoes itself nor goes on to another
//! game.

use jiff::SignedDuration;

use super::session::{Session, Step, Stop, refuse};
use crate::model::*;
use crate::store::{self, LastCommand};

/// The same command is a repeat for this long, if its sender changes nothing in between.
const REPEAT_WINDOW: SignedDuration = SignedDuration::from_mins(5);

impl Session<'_, '_> {
    pub fn run_once(&mut self, command: Command) -> Step<Event> {
        match command {
            Command::Vacation(VacationWish::Status) => self.run(command),
            Command::Vacation(wish) => self.change_vacation_once(wish),
            _ if command.only_looks() => self.run(command),
            _ if picks_own_target(&command) => self.run_on_one_target(command),
            _ => {
                self.tx.clear_last_command(self.me.id)?;
                self.run(command)
            }
        }
    }

    /// A second `/vacation` would end the vacation that the first began, so it only shows how
    /// things stand.
    fn change_vacation_once(&mut self, wish: VacationWish) -> Step<Event> {
        let wording = format!("{:?} in any place", Command::Vacation(wish));
        if self.earlier_sending(&wording)?.is_some() {
            return self.vacation(VacationWish::Status);
        }
        let event = self.vacation(wish)?;
        self.remember(wording, None)?;
        Ok(event)
    }

    /// A second `/resign` would go to the player's next game, so it is refused.
    fn run_on_one_target(&mut self, command: Command) -> Step<Event> {
        let wording = format!("{command:?} in {}", self.here().channel);
        let earlier_sending = self.earlier_sending(&wording)?;
        let event = self.run(command.clone())?;
        if let Some(id) = earlier_sending.and_then(|earlier| earlier.next_target)
            && event.subject() == Some(id)
        {
            return refuse(Refusal::SentTwice { id });
        }

        let next_target = match self.dry_run(command)? {
            // Against the computer, taking back twice is how one goes back two moves.
            Some(again) if again == event => None,
            Some(Event::Done(receipt)) => receipt.game(),
            _ => None,
        };
        match next_target {
            Some(_) => self.remember(wording, next_target)?,
            None => self.tx.clear_last_command(self.me.id)?,
        }
        Ok(event)
    }

    /// The player's last command, if it was this one and was given just now.
    fn earlier_sending(&self, wording: &str) -> store::Result<Option<LastCommand>> {
        let since = later(self.work.now, -REPEAT_WINDOW);
        let last = self.tx.last_command(self.platform(), self.me.id, since)?;
        Ok(last.filter(|last| last.wording == wording))
    }

    fn remember(&self, wording: String, next_target: Option<GameId>) -> store::Result<()> {
        let command = LastCommand {
            wording,
            next_target,
        };
        self.tx
            .set_last_command(self.platform(), self.me.id, &command, self.work.now)
    }

    /// What a command would answer, with nothing changed. `None` if it would not go through.
    fn dry_run(&mut self, command: Command) -> Step<Option<Event>> {
        let subject = self.work.subject.get();
        let mut answer = None;
        let undone = self.attempt::<()>(|session| {
            answer = Some(session.run(command)?);
            // Any refusal undoes the attempt.
            refuse(Refusal::Trouble)
        });
        self.work.subject.set(subject);
        match undone {
            Err(Stop::Failed(error)) if error.is_transient() => Err(error.into()),
            _ => Ok(answer),
        }
    }
}

/// Whether it finds its own game or challenge, and so may find another the second time.
fn picks_own_target(command: &Command) -> bool {
    use Command::*;
    match command {
        Accept(target) | Decline(target) | Cancel(target) | Resign(target) | Draw(target)
        | Takeback(target) => target.id.is_none(),
        _ => false,
    }
}
