//! Values that are checked as they are read, so that a mistake is reported with its line.

use std::num::NonZeroUsize;

use serde::{Deserialize, Deserializer, de};
use url::Url;

pub fn positive<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    NonZeroUsize::deserialize(deserializer).map(NonZeroUsize::get)
}

pub fn web_address<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    address(deserializer, "http").map(Some)
}

pub fn socket_address<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<String>, D::Error> {
    address(deserializer, "ws").map(Some)
}

/// A URL in `scheme` or in its secure form, without a slash at the end.
fn address<'de, D: Deserializer<'de>>(deserializer: D, scheme: &str) -> Result<String, D::Error> {
    let text = String::deserialize(deserializer)?;
    let secure_scheme = format!("{scheme}s");
    match Url::parse(text.trim()) {
        Ok(url) if url.scheme() == scheme || url.scheme() == secure_scheme => {
            Ok(url.as_str().trim_end_matches('/').to_owned())
        }
        _ => Err(de::Error::custom(format!(
            "expected an address that starts with {secure_scheme}:// or {scheme}://"
        ))),
    }
}
