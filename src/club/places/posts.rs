//! What the bot's messages can be used for, and retiring those that are outdated.
//!
//! In a game with two places, a message outdates none in the other: each keeps its board until its
//! own next arrives.

use jiff::Timestamp;

use crate::club::{UnitOfWork, tournaments};
use crate::model::*;
use crate::rules::Side;
use crate::store::{self, Tx};

/// Notes what a message that has been sent can be used for, and retires those that it outdates.
pub fn note_sent(tx: &Tx, notice: &Notice, sent: &Sent, now: Timestamp) -> store::Result<()> {
    let Some(first_part) = sent.messages.first() else {
        return Ok(());
    };
    tournaments::section_announced(tx, notice, first_part, now)?;
    let place = &notice.place;
    // A message's later parts must not retire its first.
    let was_noted =
        place.platform.numbers_choices() && tx.prompt(place.platform, first_part)?.is_some();
    let mut post = notice.event.post();
    if let Some(outdated) = notice.event.outdates()
        && !was_noted
    {
        let game = notice.event.game();
        retire(tx, place, outdated, game, now)?;
        let is_last_word = outdated.role.is_none() && post.is_none();
        if is_last_word {
            let except = game.and_then(|game| other_place(game, place));
            close_posts(tx, place.platform, outdated.game, except)?;
        }
    }
    for (part, message) in sent.messages.iter().enumerate() {
        note_post(tx, notice, message, part, post)?;
        if place.platform.numbers_choices() {
            note_prompt(tx, notice, message, sent, now)?;
        }
        // Only a message's first part holds the rules. Its picture is a board like any other.
        if let Some(post) = &mut post
            && post.role == PostRole::Rules
        {
            post.role = PostRole::Board;
        }
    }
    Ok(())
}

fn note_post(
    tx: &Tx,
    notice: &Notice,
    message: &str,
    part: usize,
    post: Option<Post>,
) -> store::Result<()> {
    let place = &notice.place;
    if let Some(post) = post
        && !place.is_direct()
    {
        return tx.add_post(place, message, part, post);
    }
    let subject = notice.event.subject().or(notice.about);
    if place.platform.answers_are_public()
        && let Some(post) = post.or(subject.map(Post::mention))
    {
        tx.add_retired_post(place.platform, message, post)?;
    }
    Ok(())
}

fn note_prompt(
    tx: &Tx,
    notice: &Notice,
    message: &str,
    sent: &Sent,
    now: Timestamp,
) -> store::Result<()> {
    let mut prompt = Prompt {
        choices: sent.choices.clone(),
        exercise: notice.event.exercise().map(|(exercise, _)| exercise),
        sent_at: now,
    };
    let mut reader = notice.reader;
    // A refusal that asks nothing leaves the last question open.
    if let Event::Refused(refusal) = &notice.event
        && prompt.choices.is_empty()
    {
        let is_second_try = matches!(
            refusal,
            Refusal::Illegal { .. } | Refusal::NoSuchChoice { .. }
        );
        // A reply to it is one more answer to that question.
        if let Some(reader) = reader.take()
            && is_second_try
            && notice.about.is_none()
            && let Some(question) = tx.last_prompt(reader, &notice.place)?
        {
            prompt = question;
        }
    }
    tx.add_prompt(&notice.place, message, reader, &prompt)
}

/// The place of the other side, if `place` is one side's alone.
fn other_place<'g>(game: &'g GameRecord, place: &Place) -> Option<&'g Place> {
    let side = game.side_alone_in(place)?;
    Some(game.place_of(!side))
}

fn retire(
    tx: &Tx,
    place: &Place,
    outdated: Outdated,
    game: Option<&GameRecord>,
    now: Timestamp,
) -> store::Result<()> {
    let except = game.and_then(|game| other_place(game, place));
    for old in tx.retire_posts(place.platform, outdated, except)? {
        let has_buttons = place.platform.has_buttons();
        let is_clutter = match old.post.role {
            PostRole::Board | PostRole::Aside => true,
            // Where a deleted message leaves a notice behind, deleting a line of text gains nothing.
            PostRole::DrawOffer | PostRole::TakebackOffer => has_buttons,
            // A game's own thread hangs from its challenge.
            PostRole::Challenge => has_buttons && game.is_some_and(|game| !game.has_own_thread),
            PostRole::Rules | PostRole::Mention => false,
        };
        let delete = is_clutter && tx.community_settings(&old.place)?.tidy;
        if delete || has_buttons {
            let job = OutboxJob::Retire {
                place: old.place,
                message: old.message,
                delete,
            };
            tx.enqueue(&job, now)?;
        }
    }
    Ok(())
}

/// A game or challenge is over. Where commands can be replies its posts stay, so that a reply to
/// one goes to no other.
pub fn close_posts(
    tx: &Tx,
    platform: Platform,
    game: GameId,
    except: Option<&Place>,
) -> store::Result<()> {
    if platform.answers_are_public() {
        return Ok(());
    }
    tx.forget_posts(platform, game, except)
}

impl UnitOfWork<'_> {
    /// A game is over, and no last board will be posted in this side's place.
    pub fn abandon_posts(&self, game: &GameRecord, side: Side) -> store::Result<()> {
        let place = game.place_of(side);
        close_posts(self.tx, place.platform, game.id, other_place(game, place))
    }
}
