//! A refusal, with whatever helps to put it right.

use super::{advice, listings, rules};
use crate::model::Refusal;
use crate::rules::NotLegal;
use crate::view::{Message, Text, Words};

pub fn explain(words: Words, refusal: &Refusal) -> Result<Message, NotLegal> {
    let reason = words.text(refusal);
    Ok(match refusal {
        Refusal::Compelled { why, game } => {
            advice::compulsory_moves(words, game, why.demanded(), reason)?
        }
        Refusal::WhichOne { choices } => {
            Text::lines([reason, listings::list(words, choices)]).into()
        }
        Refusal::SeveralGames { kinds, .. } => {
            Text::lines([reason, rules::pitches(words, kinds.iter().copied())]).into()
        }
        _ => reason.into(),
    })
}
