//! A player's settings and their community's, and the question before a player is forgotten.

use super::clock;
use crate::command::Tap;
use crate::model::{CommunitySettings, Language, Pace, Place, Preferences, QuietHours};
use crate::view::{Message, Phrase, Style, Text, Words};

const MOST_CHANNELS_SHOWN: usize = 20;

pub fn show(
    words: Words,
    preferences: &Preferences,
    community: Option<&CommunitySettings>,
) -> Text {
    let mut sections = vec![own_settings(words, preferences)];
    if let Some(community) = community {
        sections.push(community_settings(words, community));
    }
    sections.push(words.text(Phrase::SettingsHow));
    Text::lines(sections)
}

pub fn confirm_forgetting(words: Words) -> Message {
    Message {
        text: words.text(Phrase::ConfirmForgetting),
        buttons: vec![words.button(Phrase::ButtonForget, Tap::Forget, Style::Danger)],
        ..Message::default()
    }
}

fn own_settings(words: Words, preferences: &Preferences) -> Text {
    let row = |option, value| words.text(Phrase::Setting { option, value });
    Text::lines([
        words.text(Phrase::SettingsOwn),
        row("language", language(words, preferences.language)),
        row("timezone", Text::code(preferences.zone.name())),
        row("quiet", quiet_hours(words, preferences.quiet)),
        row("reminders", words.text(preferences.reminders)),
        row("theme", words.text(preferences.theme)),
        row("challenges", words.text(preferences.challengers)),
    ])
}

fn community_settings(words: Words, community: &CommunitySettings) -> Text {
    let row = |option, value| words.text(Phrase::Setting { option, value });
    let switch = |is_on| {
        if is_on {
            words.text(Phrase::ChoiceOn)
        } else {
            words.text(Phrase::ChoiceOff)
        }
    };
    let pace = community.pace.unwrap_or(Pace::USUAL);
    Text::lines([
        words.text(Phrase::SettingsCommunity),
        row("server-language", language(words, community.language)),
        row("channels", channels(words, &community.channels)),
        row("pace", clock::pace(words, pace)),
        row("threads", switch(community.threads)),
        row("tidy", switch(community.tidy)),
        row("puzzle", daily_puzzle(words, community)),
    ])
}

fn language(words: Words, language: Option<Language>) -> Text {
    match language {
        Some(language) => words.text(language),
        None => words.text(Phrase::ChoiceAuto),
    }
}

fn quiet_hours(words: Words, hours: Option<QuietHours>) -> Text {
    let Some(hours) = hours else {
        return words.text(Phrase::ChoiceOff);
    };
    let from = hours.from.strftime("%H:%M");
    let to = hours.to.strftime("%H:%M");
    Text::plain(format!("{from}–{to}"))
}

fn channels(words: Words, channels: &[String]) -> Text {
    if channels.is_empty() {
        return words.text(Phrase::ChoiceAll);
    }
    // The channels are this community's own, so their links need not name it.
    let link = |channel: &String| Text::link(&Place::new(words.platform, "", channel));
    Text::join(channels.iter().take(MOST_CHANNELS_SHOWN).map(link), ", ")
}

fn daily_puzzle(words: Words, community: &CommunitySettings) -> Text {
    let Some((place, zone)) = &community.puzzle else {
        return words.text(Phrase::ChoiceOff);
    };
    words.text(Phrase::SettingPuzzle {
        place: Text::link(place),
        zone: &zone.name(),
    })
}
