//! `/settings`, for a player and for a community.

use super::session::{Session, Step, refuse};
use crate::model::*;

impl Session<'_, '_> {
    pub fn settings(&mut self, changes: Vec<Change>) -> Step<Event> {
        let before = (
            self.tx.preferences(self.me.id)?,
            self.tx.house_rules(&self.request.place)?,
        );
        let (mut preferences, mut house) = before.clone();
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
        if preferences != before.0 {
            self.tx.save_preferences(self.me.id, &preferences)?;
            // Reminders that were planned around the old quiet hours are planned again.
            self.tx
                .running_games_of(self.me.id)?
                .iter_mut()
                .try_for_each(|game| self.desk.rewind(game))?;
        }
        if house != before.1 {
            self.tx.save_house_rules(self.community, &house)?;
        }
        Ok(Event::Settings {
            preferences,
            house: (self.request.manages || !self.request.place.is_private()).then_some(house),
        })
    }

    /// `zone` is the moderator's own, which may have been set by the same command.
    fn change_house(&self, house: &mut HouseRules, change: HouseChange, zone: &Zone) -> Step<()> {
        self.check_manager()?;
        let here = &self.request.place.channel;
        match change {
            HouseChange::Language(language) => house.language = language,
            HouseChange::Pace(pace) => house.pace = Some(pace),
            HouseChange::Threads(threads) => house.threads = threads,
            HouseChange::Tidy(tidy) => house.tidy = tidy,
            HouseChange::Puzzle(false) => house.puzzle = None,
            HouseChange::Puzzle(true) => {
                self.check_permissions()?;
                match house
                    .puzzle
                    .replace((self.request.place.clone(), zone.clone()))
                {
                    Some((place, old_zone)) if place == self.request.place && old_zone == *zone => {
                    }
                    Some((place, _)) if place == self.request.place => {
                        self.desk.plan_next_puzzle(self.community, zone)?
                    }
                    _ => self.tx.set_timer(
                        self.desk.platform,
                        Timer::Puzzle,
                        self.community.0,
                        self.desk.now,
                    )?,
                }
            }
            HouseChange::Channels(ChannelChange::All) => house.channels.clear(),
            HouseChange::Channels(change) => {
                house.channels.retain(|channel| channel != here);
                house
                    .channels
                    .extend((change == ChannelChange::Add).then(|| here.clone()));
                // An empty list would allow every channel, which is the opposite of what was asked.
                if house.channels.is_empty() {
                    return refuse(Refusal::LastChannel);
                }
            }
        }
        Ok(())
    }
}
