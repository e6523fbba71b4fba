//! What the bot's messages can be used for, and retiring those that are outdated.
//!
//! In a game with two places, a message outdates none in the other: each keeps its board until its
//! own next arrives.

use jiff::Timestamp;

use crate::club::UnitOfWork;
use crate::model::*;
use crate::rules::Side;
use crate::store::{self, Tx};

/// Notes what a message that has been sent can be used for, and retires those that it outdates.
pub fn note_message(tx: &Tx, notice: &Notice, message: &str, now: Timestamp) -> store::Result<()> {
    let place = &notice.place;
    let post = notice.event.post();
    if let Some(outdated) = notice.event.outdates() {
        let other_place = notice
            .event
            .game()
            .and_then(|game| other_place(game, place));
        retire(tx, place.platform, outdated, other_place, now)?;
        let is_last_word = outdated.role.is_none() && post.is_none();
        if is_last_word {
            close_posts(tx, place.platform, outdated.game, other_place)?;
        }
    }

    if let Some(post) = post
        && !place.is_direct()
    {
        return tx.add_post(place, message, post);
    }
    if place.platform.answers_are_public()
        && let Some(post) = meaning_of_reply(tx, notice)?
    {
        tx.add_retired_post(place.platform, message, post)?;
    }
    Ok(())
}

/// What a reply to a message would be about: the message's own subject, or that of the command
/// which it answers.
fn meaning_of_reply(tx: &Tx, notice: &Notice) -> store::Result<Option<Post>> {
    let own = notice
        .event
        .post()
        .or(notice.event.subject().map(Post::mention));
    match &notice.reply_to {
        Some(command) if own.is_none() => tx.post(notice.place.platform, command),
        _ => Ok(own),
    }
}

/// The place of the other side, if `place` is one side's alone.
fn other_place<'g>(game: &'g GameRecord, place: &Place) -> Option<&'g Place> {
    let side = game.side_alone_in(place.platform, place.innermost())?;
    Some(game.place_of(!side))
}

fn retire(
    tx: &Tx,
    platform: Platform,
    outdated: Outdated,
    except: Option<&Place>,
    now: Timestamp,
) -> store::Result<()> {
    for old in tx.retire_posts(platform, outdated, except)? {
        // The first board stays, as it may hold the rules.
        let is_later_board = old.post.role == PostRole::Board && old.post.turn > 0;
        let delete = is_later_board && tx.community_settings(&old.place)?.tidy;
        let has_buttons = !platform.answers_are_public();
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
