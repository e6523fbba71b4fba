//! Finds what was said in a room since the bot last read it.

use std::collections::HashSet;

use matrix_sdk::Room;
use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::serde::Raw;
use serde_json::Value;

use super::reading::{Heard, What};
use super::trouble::{Trouble, is_rate_limit, retrying};
use crate::model::Bookmark;

/// Events carry their own servers' clocks, so the search for a bookmark that has vanished goes back this much further.
const CLOCK_SKEW_MS: i64 = 3_600_000;
/// How far back the search goes where no bookmark is sure to end it.
const MOST_EVENTS_UNBOUNDED: usize = 1000;

/// Where the unread part of a room begins.
#[derive(Clone, Debug)]
pub enum Since {
    Bookmark(Bookmark),
    /// A new room. What was said before the bot was invited was not said to it.
    Invitation,
    /// A room that replaces one of the bot's, so that all of it may be meant for the bot.
    Creation,
    /// A room that some other database has read.
    LastAnswer,
}

pub struct Unread {
    since: Since,
    /// Newest first.
    heard: Vec<Heard>,
    has_own_join: bool,
    has_found_start: bool,
    events_unbounded: usize,
    pub newest: Option<Bookmark>,
}

/// Both oldest first.
#[derive(Default)]
pub struct Sorted {
    /// The bot's arrival comes before all else, since it may bring a room's games along.
    pub to_act_on: Vec<Heard>,
    /// Said while the bot was neither in the room nor invited.
    pub missed: Vec<Heard>,
}

impl Unread {
    fn new(since: Since) -> Unread {
        Unread {
            since,
            heard: vec![],
            has_own_join: false,
            has_found_start: false,
            events_unbounded: 0,
            newest: None,
        }
    }

    fn earlier_time(&self) -> i64 {
        if let Since::Bookmark(bookmark) = &self.since {
            bookmark.sent_at
        } else {
            0
        }
    }

    /// Takes the next older event. False once all that is unread has been found.
    fn take(&mut self, event: &Value, me: &str) -> bool {
        let id = event["event_id"].as_str().unwrap_or_default();
        if matches!(&self.since, Since::Bookmark(bookmark) if bookmark.event == id) {
            self.has_found_start = true;
            return false;
        }
        // A sender's wild clock must not make later events look old.
        let sent_at = event["origin_server_ts"]
            .as_i64()
            .unwrap_or(0)
            .min(jiff::Timestamp::now().as_millisecond());
        let sent_at = sent_at.max(self.earlier_time());
        self.newest.get_or_insert_with(|| Bookmark {
            event: id.to_owned(),
            sent_at,
        });

        let heard = Heard::read(event, me);
        let what = heard.as_ref().map(|heard| &heard.what);
        let is_own_message = event["sender"] == me && event.get("state_key").is_none();
        self.has_own_join |= what == Some(&What::OwnJoin);
        self.has_found_start = match self.since {
            Since::Bookmark(_) => false,
            Since::Invitation => self.has_own_join && what == Some(&What::OwnInvitation),
            Since::Creation => event["type"] == "m.room.create",
            Since::LastAnswer => is_own_message || what == Some(&What::OwnInvitation),
        };
        if self.has_own_join || matches!(self.since, Since::LastAnswer) {
            self.events_unbounded += 1;
        }
        // Their keys went to the device that the other database used.
        let is_for_other_device = matches!(
            (&self.since, what),
            (Since::LastAnswer, Some(What::Sealed(_)))
        );
        if !is_for_other_device {
            self.heard.extend(heard);
        }
        !self.has_found_start && self.events_unbounded < MOST_EVENTS_UNBOUNDED
    }

    fn take_all(&mut self, newest_first: impl IntoIterator<Item = Value>, me: &str) -> bool {
        newest_first.into_iter().all(|event| self.take(&event, me))
    }

    pub fn has_own_join(&self) -> bool {
        self.has_own_join
    }

    pub fn sorted(self) -> Sorted {
        let edit = |heard: &Heard| match &heard.what {
            What::Edit { of } => Some((of.clone(), heard.sender.clone())),
            _ => None,
        };
        let edited: HashSet<_> = self.heard.iter().filter_map(edit).collect();
        let mut sorted = Sorted::default();
        let mut is_present = self.has_found_start || !self.has_own_join;
        for mut heard in self.heard.into_iter().rev() {
            heard.is_edited |= edited.contains(&(heard.id.clone(), heard.sender.clone()));
            match heard.what {
                What::OwnInvitation | What::OwnJoin => is_present = true,
                What::OwnDeparture => is_present = false,
                _ => {}
            }
            if is_present {
                sorted.to_act_on.push(heard)
            } else {
                sorted.missed.push(heard)
            }
        }
        sorted
            .to_act_on
            .sort_by_key(|heard| heard.what != What::OwnJoin);
        sorted
    }

    /// From a timeline that has no gap before it.
    pub fn among(events: &[TimelineEvent], room: &Room, since: Since) -> Unread {
        let mut unread = Unread::new(since);
        unread.take_all(
            events.iter().rev().map(|event| as_json(event.raw())),
            room.own_user_id().as_str(),
        );
        unread
    }

    /// Pages back from a sync token.
    pub async fn fetch(room: &Room, until: &str, since: Since) -> Result<Unread, Trouble> {
        let (mut unread, mut from) = (Unread::new(since), Some(until.to_owned()));
        // Most rooms have little that is new.
        let mut limit = 10u32;
        while let Some(token) = from {
            let page = retrying(is_rate_limit, || {
                let mut options = MessagesOptions::backward().from(&*token);
                options.limit = limit.into();
                room.messages(options)
            });
            let page = page.await?;
            let is_recent = |event: &TimelineEvent| {
                event
                    .timestamp
                    .is_none_or(|at| i64::from(at.0) + CLOCK_SKEW_MS >= unread.earlier_time())
            };
            let is_too_old = !page.chunk.is_empty() && !page.chunk.iter().any(is_recent);
            let events = page.chunk.iter().map(|event| as_json(event.raw()));
            let goes_on = !is_too_old && unread.take_all(events, room.own_user_id().as_str());
            (from, limit) = (page.end.filter(|end| goes_on && *end != token), 100);
        }
        Ok(unread)
    }
}

pub fn as_json<T>(raw: &Raw<T>) -> Value {
    serde_json::from_str(raw.json().get()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Each word is an event, oldest first, and is its id too. Returns those to act on and those missed.
    fn sort(timeline: &str, since: Since) -> [String; 2] {
        let event = |word: &str| {
            let mut event = match word {
                "invite" | "join" | "leave" => {
                    json!({"type": "m.room.member", "state_key": "@bot:hs", "content": {"membership": word}})
                }
                "create" => json!({"type": "m.room.create", "state_key": ""}),
                _ => {
                    json!({"type": "m.room.message", "content": {"msgtype": "m.text", "body": word}})
                }
            };
            event["event_id"] = json!(word);
            event["sender"] = json!(if word == "answer" {
                "@bot:hs"
            } else {
                "@ann:hs"
            });
            event
        };
        let mut unread = Unread::new(since);
        unread.take_all(timeline.rsplit(' ').map(event), "@bot:hs");
        let Sorted { to_act_on, missed } = unread.sorted();
        [to_act_on, missed].map(|heard| {
            heard
                .into_iter()
                .map(|heard| heard.id)
                .collect::<Vec<_>>()
                .join(" ")
        })
    }

    #[test]
    fn only_what_was_said_to_the_bot_is_acted_on() {
        let mark = Since::Bookmark(Bookmark {
            event: "mark".into(),
            sent_at: 0,
        });
        assert_eq!(
            sort("create old invite a join b", Since::Invitation),
            ["join invite a b", ""]
        );
        assert_eq!(sort("old join b", Since::Invitation), ["join b", "old"]);
        assert_eq!(
            sort("create a invite b join", Since::Creation),
            ["join a invite b", ""]
        );
        assert_eq!(
            sort("old mark a leave out invite b join", mark),
            ["join a invite b", "leave out"]
        );
        assert_eq!(
            sort("invite join old answer a", Since::LastAnswer),
            ["a", ""]
        );
    }
}
