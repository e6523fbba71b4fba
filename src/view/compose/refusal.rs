//! A refusal, with whatever helps to put it right.

use super::{advice, catalogue, import, listings, tournament, turn};
use crate::model::{Refusal, TournamentRefusal};
use crate::rules::NotLegal;
use crate::view::{Message, Text, Words};

pub fn explain(words: Words, refusal: &Refusal) -> Result<Message, NotLegal> {
    let reason = words.text(refusal);
    Ok(match refusal {
        Refusal::Compelled { why, game } => {
            advice::alternatives(words, game, why.alternatives(), reason)?
        }
        Refusal::Stale {
            id,
            live: Some((game, side)),
        } => {
            let reason = if game.is_running() {
                reason
            } else {
                words.text(&Refusal::GameOver { id: *id })
            };
            let board = turn::board(words, game, Some(*side))?;
            Message {
                text: Text::lines([reason, board.text]),
                ..board
            }
        }
        Refusal::WhichOne { choices, buttons } => Message {
            text: Text::lines([reason, listings::list(words, choices)]),
            options: listings::answers(words, choices, buttons),
            ..Message::default()
        },
        Refusal::Tournament {
            why: TournamentRefusal::Which { action, choices },
        } => tournament::which_one(words, reason, action, choices),
        Refusal::WhichGame { purpose } => catalogue::choose(words, *purpose),
        Refusal::SeveralGames { kinds, .. } => {
            Text::lines([reason, catalogue::pitches(words, kinds)]).into()
        }
        Refusal::ImportWhichOf {
            upload,
            number,
            kinds,
        } => import::which_of(words, *upload, *number, kinds),
        Refusal::ImportFromList { list, .. } => import::with_list(words, reason.into(), list),
        _ => reason.into(),
    })
}
