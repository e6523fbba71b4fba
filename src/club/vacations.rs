//! Stopping a player's clocks, from a yearly allowance.

use jiff::{SignedDuration, Timestamp};

use super::UnitOfWork;
use super::session::{Session, Step, refuse};
use crate::model::*;
use crate::store;

const DAYS_A_YEAR: u32 = 30;

/// A day that is begun is spent.
fn days_begun(length: SignedDuration) -> u32 {
    u32::try_from(
        length
            .as_secs()
            .unsigned_abs()
            .div_ceil(DAY.as_secs() as u64),
    )
    .unwrap_or(u32::MAX)
}

impl Session<'_, '_> {
    pub fn vacation(&mut self, wish: VacationWish) -> Step<Event> {
        let (now, me) = (self.desk.now, self.me.id);
        let (before, mut preferences) = (
            self.tx.timer(Timer::Vacation, me.0)?,
            self.tx.preferences(me)?,
        );
        let year = Zone::default().at(now).year();
        // A vacation is paid for when it starts, from that year's allowance, and its unused days are paid back.
        let unused = before.map_or(0, |until| {
            (until.duration_since(now).as_secs() / DAY.as_secs()).max(0) as u32
        });
        let charged = if preferences.leave.year == year {
            preferences.leave.days_used
        } else {
            0
        };
        let unused = unused.min(charged.saturating_sub(1));
        let available = DAYS_A_YEAR.saturating_sub(charged - unused);
        let length = match (wish, before) {
            (VacationWish::Status, _) => {
                return Ok(Event::Vacation {
                    until: before,
                    days_left: DAYS_A_YEAR.saturating_sub(charged),
                });
            }
            (VacationWish::End, None) => return refuse(Refusal::NotOnVacation),
            (VacationWish::End | VacationWish::Toggle, Some(_)) => None,
            (VacationWish::Toggle, None) | (VacationWish::Longest, _) => {
                Some(days(available.max(1).into()))
            }
            (VacationWish::For(length), _) => Some(length),
        };
        let days_left = available
            .checked_sub(length.map_or(0, days_begun))
            .ok_or(Refusal::VacationTooLong { left: available })?;
        preferences.leave = Leave {
            year,
            days_used: DAYS_A_YEAR - days_left,
        };
        self.tx.save_preferences(me, &preferences)?;
        let until = length.map(|length| later(now, length));
        self.desk.set_vacation(me, until)?;
        Ok(Event::Vacation { until, days_left })
    }
}

impl UnitOfWork<'_> {
    /// Starts, changes or ends a vacation, and tells the opponents wherever the player has a timed game.
    pub fn set_vacation(
        &mut self,
        player: PlayerId,
        until: Option<Timestamp>,
    ) -> store::Result<()> {
        match until {
            Some(until) => self
                .tx
                .set_timer(self.platform, Timer::Vacation, player.0, until)?,
            None => self.tx.clear_timer(Timer::Vacation, player.0)?,
        }
        let mut told: Vec<(Place, Player, Vec<Player>)> = Vec::new();
        for mut game in self.tx.running_games_of(player)? {
            self.rewind(&mut game)?;
            let is_timed = game.pace != Pace::UNTIMED && game.hold != Some(Hold::Lost);
            let Some(side) = game.side_of(player).filter(|_| is_timed) else {
                continue;
            };
            let opponent = game.players[!side].clone();
            match told.iter_mut().find(|(place, ..)| *place == game.place) {
                Some((.., opponents)) if opponents.contains(&opponent) => {}
                Some((.., opponents)) => opponents.push(opponent),
                None => told.push((game.place, game.players[side].clone(), vec![opponent])),
            }
        }
        for (place, player, opponents) in told {
            self.announce(
                &place,
                Event::Away {
                    player,
                    until,
                    opponents,
                },
            );
        }
        Ok(())
    }
}
