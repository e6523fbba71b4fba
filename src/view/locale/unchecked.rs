//! Texts by a loose key, with variables in JSON. Nothing checks these: use [`Words::text`].

// An adapter that has moved to `Words::text` leaves some of these unused.
#![allow(dead_code)]

use serde::Deserialize;
use serde_json::Value;

use super::variables::ToVariable;
use super::words::{Variable, Words};
use crate::model::Refusal;
use crate::view::text::Text;

impl Words {
    pub fn get(self, key: &str) -> Text {
        self.format(key, vec![])
    }

    pub fn tagged(self, _prefix: &str, refusal: &Refusal) -> Text {
        self.text(refusal)
    }

    /// A variable may be a number, a string, a `Person` or a `Text`.
    pub fn say(self, key: &str, variables: Value) -> Text {
        let fields = variables.as_object().into_iter().flatten();
        let variables = fields.map(|(name, value)| (name.as_str(), variable(self, value)));
        self.format(key, variables.collect())
    }
}

fn variable(words: Words, value: &Value) -> Variable {
    if let Some(number) = value.as_f64() {
        Variable::Number(number)
    } else if let Some(string) = value.as_str() {
        string.to_variable(words)
    } else if let Some(name) = value["name"].as_str() {
        Variable::Text(Text::quoted(name))
    } else {
        Variable::Text(Text::deserialize(value).unwrap_or_default())
    }
}
