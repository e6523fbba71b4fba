//! Events to messages that suit any platform: localised text, a picture and choices.

mod challenge;
mod clock;
mod coaching;
mod exercise;
mod help;
mod lists;
mod message;
mod picker;
mod refusal;
mod scene;
mod settings;
mod standings;
#[cfg(test)]
mod tests;
mod text;
mod turn;
mod words;

use serde_json::json;

pub use message::{Attachment, Button, Message, Picture, Style};
pub use picker::move_label;
#[cfg(feature = "lab")]
pub use scene::unnamed as unnamed_picture;
pub use text::{Span, Text};
pub use words::Words;

use crate::model::{Event, Notice, Refusal};
use crate::rules::NotLegal;

/// Fails only for a stored game whose moves are not legal.
pub fn render(notice: &Notice) -> Result<Message, NotLegal> {
    let mut message = compose(
        Words::new(notice.language, notice.place.platform),
        &notice.event,
    )?;
    for span in &mut message.text.spans {
        if let Span::Time(_, zone) = span {
            zone.clone_from(&notice.zone);
        }
    }
    message
        .picture
        .iter_mut()
        .for_each(|picture| picture.drawing.set_theme(notice.theme));
    Ok(message)
}

fn compose(words: Words, event: &Event) -> Result<Message, NotLegal> {
    Ok(match event {
        Event::Refused(refusal @ Refusal::Compelled { why, game }) => coaching::demand(
            words,
            game,
            why.demanded(),
            refusal::explain(words, refusal),
        )?,
        Event::Refused(refusal) => refusal::explain(words, refusal).into(),
        Event::Done(receipt) => words.tagged("done", receipt).into(),
        Event::Board { game, viewer } => turn::board(words, game, *viewer)?,
        Event::Moves { game, square } => picker::list(words, game, *square)?,
        Event::Picker { game, square } => picker::choose(words, game, *square)?,
        Event::Preview { game, notation } => picker::preview(words, game, notation)?,
        Event::Games { listings, withheld } => lists::games(words, listings, *withheld).into(),
        Event::Help { command } => help::help(words, command.as_deref()).into(),
        Event::Rules(kind) => help::rules(words, *kind),
        Event::Export { game } => lists::export(words, game)?,
        Event::Data(json) => lists::data(words, json),
        Event::CompressedData { gzip, next } => lists::compressed_data(words, gzip, *next),
        // Whoever shows a report looks it up first.
        Event::Report(_) => words.get("refusal-trouble").into(),
        Event::Imported { game, has_more } => turn::imported(words, game, *has_more)?,
        Event::Leaderboard(board) => standings::leaderboard(words, board),
        Event::Profile(profile) => standings::profile(words, profile),
        Event::Conditions { game, lines } => clock::conditions(words, game, lines)?.into(),
        Event::ConditionsHere => words.get("conditions-here").into(),
        Event::Vacation { until, days_left } => clock::vacation(words, *until, *days_left).into(),
        Event::Away {
            player,
            until,
            opponents,
        } => clock::away(words, player, *until, opponents),
        Event::Reminder(game) => clock::reminder(words, game),
        Event::Stranded(game) => turn::about(words, game, "stranded").into(),
        Event::AwaitsInvitation(room) => words
            .say("awaits-invitation", json!({"room": Text::link(room)}))
            .into(),
        Event::ComputerWaits(game) => turn::about(words, game, "computer-waits").into(),
        Event::Voided(game) => turn::about(words, game, "voided").into(),
        Event::Settings { preferences, house } => {
            settings::show(words, preferences, house.as_ref()).into()
        }
        Event::ConfirmForgetting => settings::confirm_forgetting(words),
        Event::Hint { game, best } => coaching::hint(words, game, best.as_deref())?,
        Event::Review {
            game,
            point,
            analysis,
            ..
        } => coaching::review(words, game, &analysis.clone().unwrap_or_default(), *point)?,
        Event::Replay(game) => coaching::replay(words, game)?,
        Event::Exercise(exercise, stage) => exercise::show(words, *exercise, stage)?,
        Event::Greeting => words.get("greeting").into(),
        Event::Challenged(challenge) => challenge::issued(words, challenge),
        Event::ChallengeClosed { challenge, why } => challenge::closed(words, challenge, *why),
        Event::Turn { game, news } => turn::turn(words, game, *news)?,
        Event::Offered { game, offer, by } => turn::offered(words, game, *offer, *by),
        Event::OfferDeclined { game, offer, by } => turn::offer_declined(words, game, *offer, *by),
    })
}
