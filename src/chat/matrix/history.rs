//! Finds what was said in a room since the bot last read it.

use std::collections::HashSet;
use std::ops::ControlFlow;

use jiff::Timestamp;
use matrix_sdk::Room;
use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::events::TimelineEventType;

use super::error::MatrixError;
use super::events::{EventKind, RawEvent, RoomEvent};
use super::retry::past_rate_limit;
use crate::model::Bookmark;

/// Events carry their own servers' clocks, so the search for a bookmark that has vanished goes
/// back this much further.
const CLOCK_SKEW_MS: i64 = 3_600_000;
/// How far back the search goes where no bookmark is sure to end it.
const MOST_EVENTS_UNBOUNDED: usize = 1000;
/// Most rooms have little that is new.
const FIRST_PAGE_SIZE: u32 = 10;
const LATER_PAGE_SIZE: u32 = 100;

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

/// A search backwards through a room, from its newest event to where the unread part begins.
pub struct HistorySearch {
    own_id: String,
    since: Since,
    /// Newest first.
    found: Vec<RoomEvent>,
    newest: Option<Bookmark>,
    has_own_join: bool,
    has_found_start: bool,
    events_unbounded: usize,
}

/// What is new in a room, oldest first.
#[derive(Default)]
pub struct UnreadEvents {
    /// The bot's arrival comes before all else, since it may bring a room's games along.
    pub to_act_on: Vec<RoomEvent>,
    /// Said while the bot was neither in the room nor invited.
    pub missed: Vec<RoomEvent>,
    /// The room's bookmark, once these have been read.
    pub newest: Option<Bookmark>,
}

impl HistorySearch {
    fn new(own_id: &str, since: Since) -> HistorySearch {
        HistorySearch {
            own_id: own_id.to_owned(),
            since,
            found: Vec::new(),
            newest: None,
            has_own_join: false,
            has_found_start: false,
            events_unbounded: 0,
        }
    }

    /// Searches a sync's timeline that has no gap before it.
    pub fn in_timeline(room: &Room, timeline: &[TimelineEvent], since: Since) -> HistorySearch {
        let mut search = HistorySearch::new(room.own_user_id().as_str(), since);
        let _ = search.visit_all(timeline.iter().rev().map(RawEvent::from));
        search
    }

    /// Pages back from a sync token.
    pub async fn on_server(
        room: &Room,
        sync_token: &str,
        since: Since,
    ) -> Result<HistorySearch, MatrixError> {
        let mut search = HistorySearch::new(room.own_user_id().as_str(), since);
        let mut token = sync_token.to_owned();
        let mut page_size = FIRST_PAGE_SIZE;
        loop {
            let page = past_rate_limit(|| room.messages(page_before(&token, page_size))).await?;
            if search.visit_page(&page.chunk).is_break() {
                return Ok(search);
            }
            match page.end {
                Some(end) if end != token => token = end,
                _ => return Ok(search),
            }
            page_size = LATER_PAGE_SIZE;
        }
    }

    pub fn has_own_join(&self) -> bool {
        self.has_own_join
    }

    pub fn finish(mut self) -> UnreadEvents {
        mark_edited(&mut self.found);
        let mut unread = UnreadEvents {
            newest: self.newest,
            ..UnreadEvents::default()
        };
        let mut is_present = self.has_found_start || !self.has_own_join;
        for event in self.found.into_iter().rev() {
            match event.kind {
                EventKind::OwnInvitation | EventKind::OwnJoin => is_present = true,
                EventKind::OwnDeparture => is_present = false,
                _ => {}
            }
            if is_present {
                unread.to_act_on.push(event);
            } else {
                unread.missed.push(event);
            }
        }
        let own_join_first = |event: &RoomEvent| event.kind != EventKind::OwnJoin;
        unread.to_act_on.sort_by_key(own_join_first);
        unread
    }

    fn visit_page(&mut self, newest_first: &[TimelineEvent]) -> ControlFlow<()> {
        let oldest_wanted = self.bookmark_time() - CLOCK_SKEW_MS;
        let is_too_old = |event: &TimelineEvent| {
            let sent_at = event.timestamp;
            sent_at.is_some_and(|at| i64::from(at.get()) < oldest_wanted)
        };
        if !newest_first.is_empty() && newest_first.iter().all(is_too_old) {
            return ControlFlow::Break(());
        }
        self.visit_all(newest_first.iter().map(RawEvent::from))
    }

    fn visit_all(&mut self, mut newest_first: impl Iterator<Item = RawEvent>) -> ControlFlow<()> {
        newest_first.try_for_each(|event| self.visit(&event))
    }

    /// Takes the next older event. Breaks once all that is unread has been found.
    fn visit(&mut self, raw: &RawEvent) -> ControlFlow<()> {
        let id = raw.id().unwrap_or_default();
        if matches!(&self.since, Since::Bookmark(bookmark) if bookmark.event == id) {
            self.has_found_start = true;
            return ControlFlow::Break(());
        }
        if self.newest.is_none() {
            let sent_at = self.plausible_time(raw);
            self.newest = Some(Bookmark { event: id, sent_at });
        }

        let event = raw.read(&self.own_id);
        let kind = event.as_ref().map(|event| &event.kind);
        self.has_own_join |= kind == Some(&EventKind::OwnJoin);
        self.has_found_start = self.is_start(raw, kind);

        let was_read_elsewhere = matches!(self.since, Since::LastAnswer);
        if self.has_own_join || was_read_elsewhere {
            self.events_unbounded += 1;
        }
        // Their keys went to the device that the other database used.
        let is_for_other_device =
            was_read_elsewhere && matches!(kind, Some(EventKind::Undecrypted(_)));
        if !is_for_other_device {
            self.found.extend(event);
        }

        if self.has_found_start || self.events_unbounded >= MOST_EVENTS_UNBOUNDED {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// Whether this is the oldest event to read.
    fn is_start(&self, raw: &RawEvent, kind: Option<&EventKind>) -> bool {
        let is_own_invitation = kind == Some(&EventKind::OwnInvitation);
        match self.since {
            Since::Bookmark(_) => false,
            Since::Invitation => self.has_own_join && is_own_invitation,
            Since::Creation => raw.event_type() == Some(TimelineEventType::RoomCreate),
            Since::LastAnswer => is_own_invitation || raw.is_message_from(&self.own_id),
        }
    }

    /// In milliseconds since 1970.
    fn bookmark_time(&self) -> i64 {
        match &self.since {
            Since::Bookmark(bookmark) => bookmark.sent_at,
            _ => 0,
        }
    }

    /// A sender's wild clock must not make later events look old.
    fn plausible_time(&self, raw: &RawEvent) -> i64 {
        let stated = raw.sent_at().map_or(0, |at| i64::from(at.get()));
        let now = Timestamp::now().as_millisecond();
        stated.min(now).max(self.bookmark_time())
    }
}

fn page_before(token: &str, size: u32) -> MessagesOptions {
    let mut options = MessagesOptions::backward().from(token);
    options.limit = size.into();
    options
}

/// An edit counts only if the event's own sender made it.
fn mark_edited(events: &mut [RoomEvent]) {
    let mut edits = HashSet::new();
    for event in events.iter() {
        let edited = match &event.kind {
            EventKind::Edit { of, .. } => Some(of.clone()),
            EventKind::Undecrypted(raw) => raw.edited_event(),
            _ => None,
        };
        edits.extend(edited.map(|edited| (edited, event.sender.clone())));
    }
    for event in events {
        event.is_edited |= edits.contains(&(event.id.clone(), event.sender.clone()));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The word says what kind of event it is, and is its id too.
    fn event(word: &str) -> RawEvent {
        let mut event = match word {
            "invite" | "join" | "leave" => json!({
                "type": "m.room.member",
                "state_key": "@bot:hs",
                "content": {"membership": word},
            }),
            "create" => json!({"type": "m.room.create", "state_key": ""}),
            _ => json!({"type": "m.room.message", "content": {"msgtype": "m.text", "body": word}}),
        };
        event["event_id"] = json!(word);
        event["sender"] = match word {
            "answer" => json!("@bot:hs"),
            _ => json!("@ann:hs"),
        };
        RawEvent::from_json(&event)
    }

    /// Each word is an event, oldest first. Returns those to act on and those missed.
    fn sort(timeline: &str, since: Since) -> [String; 2] {
        let mut search = HistorySearch::new("@bot:hs", since);
        let _ = search.visit_all(timeline.rsplit(' ').map(event));
        let unread = search.finish();
        [unread.to_act_on, unread.missed].map(|events| {
            let ids: Vec<String> = events.into_iter().map(|event| event.id).collect();
            ids.join(" ")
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
