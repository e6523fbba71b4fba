//! The languages that the bot speaks.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "pl")]
    #[strum(serialize = "pl")]
    Polish,
}

impl Language {
    /// From a tag such as `en-GB`, if the bot speaks that language.
    pub fn from_locale(tag: &str) -> Option<Language> {
        tag.split(['-', '_'])
            .next()?
            .to_ascii_lowercase()
            .parse()
            .ok()
    }

    pub fn code(self) -> &'static str {
        self.into()
    }
}
