//! Tokens and passwords.

use std::fmt;

use serde::Deserialize;

/// Text that must reach no log.
#[derive(Clone, Deserialize)]
pub struct Secret(String);

impl Secret {
    pub fn new(text: String) -> Secret {
        Secret(text)
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    /// A blank variable counts as unset.
    pub(super) fn from_environment(variable: &str) -> Option<Secret> {
        let value = std::env::var(variable).ok()?;
        let is_blank = value.trim().is_empty();
        (!is_blank).then_some(Secret(value))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(secret)")
    }
}
