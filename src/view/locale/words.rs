//! Looking a text up in the reader's language, and filling in its variables.

use fluent_bundle::FluentArgs;

use super::bundles::bundle;
use super::markup::{self, Placeholders};
use crate::model::{Language, Platform};
use crate::view::text::Text;

/// The variable that every text gets without declaring it.
pub const PLATFORM: &str = "platform";

/// The words of one language, as used on one platform.
#[derive(Clone, Copy)]
pub struct Words {
    pub language: Language,
    pub platform: Platform,
}

/// The value of one of a text's variables.
pub enum Variable {
    /// A text can choose its plural by it.
    Number(f64),
    /// A text can choose by it. It is read as markup, so it must be harmless.
    Keyword(String),
    /// It is put in as it is, once the markup has been read.
    Text(Text),
}

impl Words {
    pub fn new(language: Language, platform: Platform) -> Words {
        Words { language, platform }
    }

    pub(super) fn has(self, key: &str) -> bool {
        bundle(self.language).has_message(key)
    }

    /// Nothing checks the key or the variables here, so only declarations may call this.
    pub(super) fn format(self, key: &str, variables: Vec<(&str, Variable)>) -> Text {
        let bundle = bundle(self.language);
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "no text for {key}");
            return Text::plain(key);
        };

        let mut placeholders = Placeholders::default();
        let mut arguments = FluentArgs::new();
        arguments.set(PLATFORM, <&str>::from(self.platform));
        for (name, variable) in variables {
            match variable {
                Variable::Number(number) => arguments.set(name, number),
                Variable::Keyword(keyword) => arguments.set(name, keyword),
                Variable::Text(text) => arguments.set(name, placeholders.insert(text)),
            }
        }

        let mut errors = Vec::new();
        let formatted = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        markup::read(&formatted, &placeholders, self.platform)
    }
}
