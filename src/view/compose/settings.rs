//! A player's settings and their community's, and the question before a player is forgotten.

use super::clock;
use crate::command::Tap;
use crate::model::{CommunitySettings, Language, Pace, Place, Platform, Preferences, QuietHours};
use crate::view::{Message, Phrase, Style, Text, Words};

const MOST_CHANNELS_SHOWN: usize = 20;

/// A setting by the name of its option, with its value.
type Row = (&'static str, Text);

/// The settings that have just `changed`, or with none of those, all.
pub fn show(
    words: Words,
    preferences: &Preferences,
    community: Option<&CommunitySettings>,
    changed: &[String],
) -> Text {
    let section = |heading, rows: Vec<Row>| {
        let line = |(option, value)| words.text(Phrase::Setting { option, value });
        Text::lines([words.text(heading), Text::lines(rows.into_iter().map(line))])
    };
    let own = own_settings(words, preferences);
    let shared = community.map(|community| community_settings(words, community));
    if !changed.is_empty() {
        let mut rows = [own, shared.unwrap_or_default()].concat();
        rows.retain(|(option, _)| changed.iter().any(|name| name == option));
        return section(Phrase::SettingsChanged, rows);
    }
    let mut sections = vec![section(Phrase::SettingsOwn, own)];
    sections.extend(shared.map(|rows| section(Phrase::SettingsCommunity, rows)));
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

fn own_settings(words: Words, preferences: &Preferences) -> Vec<Row> {
    vec![
        ("language", language(words, preferences.language)),
        ("timezone", Text::code(preferences.zone.name())),
        ("quiet", quiet_hours(words, preferences.quiet)),
        ("reminders", words.text(preferences.reminders)),
        ("theme", words.text(preferences.theme)),
        ("pieces", words.text(preferences.piece_set)),
        ("challenges", words.text(preferences.challengers)),
        ("confirm", switch(words, preferences.confirms_moves)),
    ]
}

fn community_settings(words: Words, community: &CommunitySettings) -> Vec<Row> {
    let pace = community.pace.unwrap_or(Pace::USUAL);
    let puzzle_time = community.puzzle_time.strftime("%H:%M").to_string();
    let puzzle_game = match community.puzzle_game {
        Some(kind) => Text::plain(words.title(kind)),
        None => words.text(Phrase::ChoiceAny),
    };
    let mut rows = vec![
        ("server-language", language(words, community.language)),
        ("channels", channels(words, &community.channels)),
        ("pace", clock::pace(words, pace)),
        ("threads", switch(words, community.threads)),
        ("tidy", switch(words, community.tidy)),
        ("puzzle", daily_puzzle(words, community)),
        ("puzzle-hour", Text::code(puzzle_time)),
        ("puzzle-game", puzzle_game),
        ("tournaments", words.text(community.organisers)),
        ("lobby", switch(words, community.shares_lobby)),
    ];
    if words.platform == Platform::Matrix {
        rows.push(("space", switch(words, community.unites_rooms)));
    }
    rows
}

fn switch(words: Words, is_on: bool) -> Text {
    words.text(if is_on {
        Phrase::ChoiceOn
    } else {
        Phrase::ChoiceOff
    })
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
        time: &community.puzzle_time.strftime("%H:%M").to_string(),
        zone: &zone.name(),
    })
}
