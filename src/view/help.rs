//! The commands and the rules, explained.

use serde_json::json;
use strum::VariantArray;

use super::{Message, Text, Words, exercise, scene};
use crate::command::{COMMANDS, Group, Opt, Spec};
use crate::rules::Kind;

impl Words {
    pub fn about_command(self, spec: &Spec) -> Text {
        self.get(&format!("command-{}", spec.name))
    }

    pub fn about_option(self, spec: &Spec, option: &Opt) -> Text {
        self.own_or_shared("option", spec.name, option.name)
    }

    pub fn about_choice(self, option: &Opt, choice: &str) -> Text {
        self.own_or_shared("choice", option.name, choice)
    }

    /// The text `<prefix>-<owner>-<name>`, or else `<prefix>-<name>`, which all owners share.
    fn own_or_shared(self, prefix: &str, owner: &str, name: &str) -> Text {
        let own = format!("{prefix}-{owner}-{name}");
        self.get(&if self.has(&own) {
            own
        } else {
            format!("{prefix}-{name}")
        })
    }
}

pub fn help(words: Words, command: Option<&str>) -> Text {
    let entry = |spec: &Spec, usage: String| {
        words.say(
            "help-command",
            json!({"usage": usage, "about": words.about_command(spec)}),
        )
    };
    if let Some(spec) = command.and_then(|name| Spec::named(name).ok()) {
        let option = |option: &Opt| {
            words.say(
                "help-option",
                json!({"option": option.name, "about": words.about_option(spec, option)}),
            )
        };
        return Text::lines(
            [entry(spec, spec.usage())]
                .into_iter()
                .chain(spec.options.iter().map(option)),
        );
    }
    let group = |&group: &Group| {
        let members = COMMANDS
            .iter()
            .filter(|spec| spec.group == group)
            .map(|spec| entry(spec, spec.name.to_owned()));
        Text::lines(
            [words.get(&format!("group-{}", <&str>::from(group)))]
                .into_iter()
                .chain(members),
        )
    };
    let opening = words.say("help", json!({"games": Kind::all().collect::<Vec<_>>()}));
    Text::lines(
        [opening]
            .into_iter()
            .chain(Group::VARIANTS.iter().map(group))
            .chain([words.get("help-more")]),
    )
}

/// The text `<prefix>-<game>`, or else the family's.
fn page(words: Words, prefix: &str, kind: Kind) -> Text {
    let own = format!("{prefix}-{}", kind.id());
    let key = if words.has(&own) {
        own
    } else {
        format!("{prefix}-{}", kind.family())
    };
    words.say(&key, json!({"kind": kind}))
}

/// The rules in five lines.
pub fn in_brief(words: Words, kind: Kind) -> Text {
    Text::lines([
        words.say("brief", json!({"kind": kind})),
        page(words, "brief", kind),
    ])
}

/// A line for each game.
pub fn pitches(words: Words, kinds: impl Iterator<Item = Kind>) -> Text {
    let line = |kind: Kind| {
        words.say(
            "rules-entry",
            json!({"kind": kind, "pitch": words.get(&format!("pitch-{}", kind.id()))}),
        )
    };
    Text::lines(kinds.map(line))
}

pub fn rules(words: Words, kind: Option<Kind>) -> Message {
    let Some(kind) = kind else {
        return Text::lines([words.get("rules-which"), pitches(words, Kind::all())]).into();
    };
    let Some(picture) = exercise::illustration(words, kind) else {
        return Message {
            picture: scene::unnamed(words, kind, &*kind.start()).into(),
            ..page(words, "rules", kind).into()
        };
    };
    let text = Text::lines([
        page(words, "rules", kind),
        words.say("rules-learn", json!({"family": kind.family()})),
    ]);
    Message {
        picture: Some(picture),
        ..text.into()
    }
}
