use serde_json::json;

use super::{Message, Style, Text, Words, clock};
use crate::command::Tap;
use crate::model::{HouseRules, Language, Pace, Place, Preferences, Zone};

pub fn show(words: Words, preferences: &Preferences, house: Option<&HouseRules>) -> Text {
    let choice = |value: serde_json::Value| {
        words.get(&format!("choice-{}", value.as_str().unwrap_or_default()))
    };
    let language =
        |language: Option<Language>| choice(json!(language.map_or("auto", Language::code)));
    let switch = |is_on: bool| choice(json!(if is_on { "on" } else { "off" }));
    let section = |title: &str, rows: Vec<(&str, Text)>| {
        let row = |(option, value): (&str, Text)| {
            words.say("setting", json!({"option": option, "value": value}))
        };
        Text::lines(
            [words.get(title)]
                .into_iter()
                .chain(rows.into_iter().map(row)),
        )
    };
    let quiet = preferences.quiet.map(|hours| {
        Text::plain(format!(
            "{}–{}",
            hours.from.strftime("%H:%M"),
            hours.to.strftime("%H:%M")
        ))
    });
    let own = vec![
        ("language", language(preferences.language)),
        ("timezone", Text::code(preferences.zone.name())),
        ("quiet", quiet.unwrap_or_else(|| switch(false))),
        ("reminders", choice(json!(preferences.reminders))),
        ("theme", choice(json!(preferences.theme))),
        ("challenges", choice(json!(preferences.challengers))),
    ];
    let shared = house.map(|house| {
        let link = |channel: &String| {
            Text::link(&Place::new(words.platform, String::new(), channel.clone()))
        };
        let channels = Text::join(house.channels.iter().take(20).map(link), ", ");
        let daily_puzzle = |(place, zone): &(Place, Zone)| {
            words.say(
                "setting-puzzle",
                json!({"place": Text::link(place), "zone": zone.name()}),
            )
        };
        let rows = vec![
            ("server-language", language(house.language)),
            (
                "channels",
                if house.channels.is_empty() {
                    choice(json!("all"))
                } else {
                    channels
                },
            ),
            (
                "pace",
                clock::pace(words, house.pace.unwrap_or(Pace::USUAL)),
            ),
            ("threads", switch(house.threads)),
            ("tidy", switch(house.tidy)),
            (
                "puzzle",
                house
                    .puzzle
                    .as_ref()
                    .map_or_else(|| switch(false), daily_puzzle),
            ),
        ];
        section("settings-house", rows)
    });
    Text::lines([
        section("settings-own", own),
        shared.unwrap_or_default(),
        words.get("settings-how"),
    ])
}

pub fn confirm_forgetting(words: Words) -> Message {
    Message {
        buttons: vec![words.button("forget", Tap::Forget, Style::Danger)],
        ..words.get("confirm-forgetting").into()
    }
}
