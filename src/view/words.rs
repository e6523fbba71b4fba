//! The locale files, and how their texts become [`Text`].
//!
//! A text may hold `<b>bold</b>` and `` `code` ``; code that starts with `/` is a command, and gets the platform's
//! own prefix. What people wrote never passes through that markup: it goes in as a placeholder and comes out a span.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::VariantArray;

use super::{Span, Text};
use crate::model::{Language, Platform};
use crate::rules::Kind;
use crate::text::spelling::without_direction_marks;

/// The first of Unicode's private characters, which stand for the variables that are not plain words.
const PLACEHOLDER: u32 = 0xe000;

macro_rules! locale_files {
    ($code:literal) => {
        &[
            include_str!(concat!("../../assets/locales/", $code, "/commands.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/chess.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/club.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/draughts.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/games.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/learning.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/play.ftl")),
            include_str!(concat!("../../assets/locales/", $code, "/refusals.ftl")),
        ]
    };
}

pub(super) fn files(language: Language) -> &'static [&'static str] {
    match language {
        Language::English => locale_files!("en"),
        Language::Polish => locale_files!("pl"),
    }
}

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> = LazyLock::new(|| {
    let bundle = |&language: &Language| {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(language.code().parse().ok()));
        bundle.set_use_isolating(false);
        for file in files(language) {
            let resource =
                FluentResource::try_new((*file).to_owned()).map_err(|(_, errors)| errors);
            bundle
                .add_resource(resource.expect("the locale files parse"))
                .expect("no text is given twice");
        }
        bundle
    };
    Language::VARIANTS.iter().map(bundle).collect()
});

/// The words of one language, as used on one platform.
#[derive(Clone, Copy)]
pub struct Words {
    pub language: Language,
    pub platform: Platform,
}

impl Words {
    pub fn new(language: Language, platform: Platform) -> Words {
        Words { language, platform }
    }

    pub fn has(self, key: &str) -> bool {
        BUNDLES[self.language as usize].has_message(key)
    }

    pub fn get(self, key: &str) -> Text {
        self.say(key, Value::Null)
    }

    /// A text with no markup, for a button or a picture.
    pub fn label(self, key: &str) -> String {
        self.get(key).bare()
    }

    pub fn title(self, kind: Kind) -> String {
        self.label(&format!("game-{}", kind.id()))
    }

    /// The text `<prefix>-<variant>` for an enum that serialises its variant as `key`, with its fields as variables.
    pub fn tagged(self, prefix: &str, variant: &impl Serialize) -> Text {
        let fields = json!(variant);
        self.say(
            &format!("{prefix}-{}", fields["key"].as_str().unwrap_or_default()),
            fields,
        )
    }

    /// A variable may be a number, a truth, a string, a list of moves, a `Person` or a `Text`.
    /// `$platform` is always there, and `$title` comes with `kind`.
    pub fn say(self, key: &str, variables: Value) -> Text {
        let bundle = &BUNDLES[self.language as usize];
        let (mut arguments, mut held) = (FluentArgs::new(), Vec::new());
        arguments.set("platform", <&str>::from(self.platform));
        for (name, value) in variables.as_object().into_iter().flatten() {
            arguments.set(name, argument(value, &mut held));
        }
        if let Some(kind) = variables["kind"].as_str().and_then(Kind::from_id) {
            arguments.set("title", self.title(kind));
        }
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "no text for {key}");
            return Text::plain(key);
        };
        let mut errors = Vec::new();
        let formatted = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        self.read_markup(&formatted, &held)
    }

    fn read_markup(self, formatted: &str, held: &[Text]) -> Text {
        let held = |letter: char| held.get(u32::from(letter).checked_sub(PLACEHOLDER)? as usize);
        let mut spans = Vec::new();
        for (index, part) in formatted.split('`').enumerate() {
            if index % 2 == 1 {
                let part = if self.platform == Platform::Matrix && part.starts_with('/') {
                    part.replacen('/', "!", 1)
                } else {
                    part.into()
                };
                spans.push(Span::Code(
                    part.chars()
                        .map(|letter| held(letter).map_or(letter.into(), Text::bare))
                        .collect(),
                ));
                continue;
            }
            for letter in part
                .replace("<b>", "\u{1}")
                .replace("</b>", "\u{2}")
                .chars()
            {
                match (letter, held(letter), spans.last_mut()) {
                    ('\u{1}', ..) => spans.push(Span::BoldOn),
                    ('\u{2}', ..) => spans.push(Span::BoldOff),
                    (_, Some(text), _) => spans.extend_from_slice(&text.spans),
                    (_, _, Some(Span::Plain(words))) => words.push(letter),
                    _ => spans.push(Span::Plain(letter.into())),
                }
            }
        }
        Text { spans }
    }
}

fn argument<'a>(value: &'a Value, held: &mut Vec<Text>) -> FluentValue<'a> {
    // Such a word is harmless anywhere, and a text may need to choose by it.
    let is_keyword = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_lowercase())
            && word
                .bytes()
                .all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    let text = match value {
        Value::Null => return "none".into(),
        Value::Bool(truth) => return if *truth { "yes" } else { "no" }.into(),
        Value::Number(number) => return number.as_f64().unwrap_or_default().into(),
        Value::String(word) if is_keyword(word) => return word.as_str().into(),
        Value::String(words) => Span::Quoted(without_direction_marks(words)).into(),
        Value::Array(items) => Text::join(
            items
                .iter()
                .filter_map(Value::as_str)
                .map(without_direction_marks)
                .map(Text::code),
            ", ",
        ),
        Value::Object(fields) => match fields.get("name").and_then(Value::as_str) {
            Some(name) => Span::Quoted(name.to_owned()).into(),
            None => Text::deserialize(value).unwrap_or_default(),
        },
    };
    held.push(text);
    char::from_u32(PLACEHOLDER + held.len() as u32 - 1)
        .map(String::from)
        .unwrap_or_default()
        .into()
}
