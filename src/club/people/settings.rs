//! `/settings`, for a player and for a community.

use crate::club::requests::{Session, Step, refuse};
use crate::model::*;

impl Session<'_, '_> {
    pub fn settings(&mut self, changes: Vec<Change>) -> Step<Event> {
        let old_preferences = self.tx.preferences(self.me.id)?;
        let old_house = self.tx.house_rules(self.here())?;
        let mut preferences = old_preferences.clone();
        let mut house = old_house.clone();
        for change in changes {
            match change {
                Change::Language(language) => preferences.language = language,
                Change::Zone(zone) => preferences.zone = zone,
                Change::Quiet(hours) => preferences.quiet = hours,
                Change::Reminders(reminders) => preferences.reminders = reminders,
                Change::Theme(theme) => preferences.theme = theme,
                Change::Challengers(challengers) => preferences.challengers = challengers,
                Change::House(change) => {
                    self.change_house(&mut house, change, &preferences.zone)?
                }
            }
        }
        if preferences != old_preferences {
            self.tx.save_preferences(self.me.id, &preferences)?;
            // Reminders that were planned around the old quiet hours are planned again.
            for mut game in self.tx.running_games_of(self.me.id)? {
                self.work.sync_clock(&mut game)?;
            }
        }
        if house != old_house {
            self.tx.save_house_rules(self.community, &house)?;
        }
        let shows_house = self.request.manages || !self.here().is_private();
        Ok(Event::Settings {
            preferences,
            house: shows_house.then_some(house),
        })
    }

    /// `zone` is the moderator's own, which may have been set by the same command.
    fn change_house(&self, house: &mut HouseRules, change: HouseChange, zone: &Zone) -> Step<()> {
        self.check_manager()?;
        match change {
            HouseChange::Language(language) => house.language = language,
            HouseChange::Pace(pace) => house.pace = Some(pace),
            HouseChange::Threads(threads) => house.threads = threads,
            HouseChange::Tidy(tidy) => house.tidy = tidy,
            HouseChange::Puzzle(false) => house.puzzle = None,
            HouseChange::Puzzle(true) => self.post_puzzles_here(house, zone)?,
            HouseChange::Channels(change) => self.change_channels(&mut house.channels, change)?,
        }
        Ok(())
    }

    /// A channel that is new to the daily puzzle gets one at once.
    fn post_puzzles_here(&self, house: &mut HouseRules, zone: &Zone) -> Step<()> {
        self.check_permissions()?;
        match &house.puzzle {
            Some((place, old_zone)) if place == self.here() => {
                if old_zone != zone {
                    self.work.plan_next_puzzle(self.community, zone)?;
                }
            }
            _ => self.tx.set_timer(
                self.platform(),
                Timer::Puzzle,
                self.community.0,
                self.work.now,
            )?,
        }
        house.puzzle = Some((self.here().clone(), zone.clone()));
        Ok(())
    }

    fn change_channels(&self, allowed: &mut Vec<String>, change: ChannelChange) -> Step<()> {
        let here = &self.here().channel;
        allowed.retain(|channel| channel != here);
        match change {
            ChannelChange::All => allowed.clear(),
            ChannelChange::Add => allowed.push(here.clone()),
            // An empty list would allow every channel, which is the opposite of what was asked.
            ChannelChange::Remove if allowed.is_empty() => return refuse(Refusal::LastChannel),
            ChannelChange::Remove => {}
        }
        Ok(())
    }
}
