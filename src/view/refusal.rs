use serde_json::json;

use super::{Text, Words, help, lists};
use crate::model::Refusal;

pub fn explain(words: Words, refusal: &Refusal) -> Text {
    match refusal {
        Refusal::Illegal { why } | Refusal::Compelled { why, .. } => words.tagged("illegal", why),
        Refusal::WhichOne { choices } => {
            let question = words.say(
                "refusal-which-one",
                json!({"example": choices.first().map(|first| first.id)}),
            );
            Text::lines([question, lists::listings(words, choices)])
        }
        Refusal::MissingPermissions { permissions } => {
            let name = |permission| {
                words.get(&format!(
                    "permission-{}",
                    json!(permission).as_str().unwrap_or_default()
                ))
            };
            words.say(
                "refusal-missing-permissions",
                json!({"permissions": Text::join(permissions.iter().map(name), ", ")}),
            )
        }
        Refusal::ConditionIllegal { why, .. } | Refusal::ImportBadMove { why, .. } => Text::join(
            [
                words.tagged("refusal", refusal),
                words.tagged("illegal", why),
            ],
            " ",
        ),
        Refusal::SeveralGames { kinds, .. } => Text::lines([
            words.tagged("refusal", refusal),
            help::pitches(words, kinds.iter().copied()),
        ]),
        Refusal::WrongChannel { channels } => words.say(
            "refusal-wrong-channel",
            json!({"channels": Text::join(channels.iter().map(Text::link), ", ")}),
        ),
        other => words.tagged("refusal", other),
    }
}
