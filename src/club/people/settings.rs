//! `/settings`, for a player and for a community.

use crate::club::requests::{Session, Step, refuse};
use crate::model::*;

impl Session<'_, '_> {
    pub fn settings(&mut self, changes: Vec<Change>) -> Step<Event> {
        let old_preferences = self.tx.preferences(self.me.id)?;
        let old_community = self.tx.community_settings(self.here())?;
        let mut preferences = old_preferences.clone();
        let mut community = old_community.clone();
        let changed = changes
            .iter()
            .map(Change::setting)
            .map(str::to_owned)
            .collect();
        let mut unites_space = None;
        for change in changes {
            match change {
                Change::Language(language) => preferences.language = language,
                Change::Zone(zone) => preferences.zone = zone,
                Change::Quiet(hours) => preferences.quiet = hours,
                Change::Reminders(reminders) => preferences.reminders = reminders,
                Change::Theme(theme) => preferences.theme = theme,
                Change::Pieces(set) => preferences.piece_set = set,
                Change::Challengers(challengers) => preferences.challengers = challengers,
                Change::Confirm(confirms) => preferences.confirms_moves = confirms,
                Change::Space(unites) => unites_space = Some(unites),
                Change::Community(change) => {
                    self.change_community(&mut community, change, &preferences.zone)?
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
        if community != old_community {
            self.tx
                .save_community_settings(self.community, &community)?;
            self.replan_puzzle(&old_community, &community)?;
        }
        if community.shares_lobby != old_community.shares_lobby
            && let Some(lobby) = self.lobby_here()?
        {
            self.tx.move_seeks(self.community, lobby)?;
        }
        // This comes last, since it changes which community the room is in.
        if let Some(unites) = unites_space {
            community = self.unite_or_part_space(unites)?;
        }
        let shows_community = self.request.manages || !self.here().is_private();
        Ok(Event::Settings {
            preferences,
            community: shows_community.then_some(community),
            changed,
        })
    }

    /// `zone` is the moderator's own, which may have been set by the same command.
    fn change_community(
        &self,
        community: &mut CommunitySettings,
        change: CommunityChange,
        zone: &Zone,
    ) -> Step<()> {
        self.check_manager()?;
        match change {
            CommunityChange::Language(language) => community.language = language,
            CommunityChange::Pace(pace) => community.pace = Some(pace),
            CommunityChange::Threads(threads) => community.threads = threads,
            CommunityChange::Tidy(tidy) => community.tidy = tidy,
            CommunityChange::Puzzle(false) => community.puzzle = None,
            CommunityChange::Puzzle(true) => {
                self.check_takes_posts()?;
                community.puzzle = Some((self.here().clone(), zone.clone()));
            }
            CommunityChange::PuzzleTime(time) => community.puzzle_time = time,
            CommunityChange::PuzzleGame(kind) => community.puzzle_game = kind,
            CommunityChange::Organisers(organisers) => community.organisers = organisers,
            CommunityChange::Lobby(true) if !self.limits.between_servers => {
                return refuse(Refusal::BetweenServersOff);
            }
            CommunityChange::Lobby(shares) => community.shares_lobby = shares,
            CommunityChange::Channels(change) => {
                self.change_channels(&mut community.channels, change)?
            }
        }
        Ok(())
    }

    /// A channel that is new to the daily puzzle gets one at once.
    fn replan_puzzle(&self, old: &CommunitySettings, new: &CommunitySettings) -> Step<()> {
        let Some((place, zone)) = &new.puzzle else {
            return Ok(());
        };
        match &old.puzzle {
            Some((old_place, old_zone)) if old_place == place => {
                if old_zone != zone || old.puzzle_time != new.puzzle_time {
                    self.work.plan_next_puzzle(self.community)?;
                }
            }
            _ => self.tx.set_timer(
                self.platform(),
                Timer::Puzzle,
                self.community.0,
                self.work.now,
            )?,
        }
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
