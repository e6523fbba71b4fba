//! Offers of a draw or a takeback.

use super::addressing::{address, pings};
use super::heading::under_heading;
use crate::command::Tap;
use crate::model::{GameRecord, Offer};
use crate::rules::Side;
use crate::view::{Message, Phrase, Style, Words};

pub fn made(words: Words, game: &GameRecord, offer: Offer, by: Side) -> Message {
    let offered = words.text(Phrase::Offered {
        offer,
        opponent: address(game, !by),
        player: &game.person(by),
    });
    let number = game.offer_number(offer);
    let accept = Tap::AnswerOffer(game.id, offer, number, true);
    let decline = Tap::AnswerOffer(game.id, offer, number, false);
    Message {
        text: under_heading(words, game, [offered]),
        pings: pings(game, [!by]),
        buttons: vec![
            words.button(Phrase::ButtonAccept, accept, Style::Main),
            words.button(Phrase::ButtonDecline, decline, Style::Plain),
        ],
        ..Message::default()
    }
}

pub fn declined(words: Words, game: &GameRecord, offer: Offer, by: Side) -> Message {
    let player = &game.person(by);
    let declined = words.text(Phrase::OfferDeclined { offer, player });
    under_heading(words, game, [declined]).into()
}
