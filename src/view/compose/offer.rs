//! Offers of a draw or a takeback, and the question before a tap gives a game up.

use super::addressing::{address, occupant, pings};
use super::game_buttons;
use super::heading::under_heading;
use crate::command::{GameAction, Tap};
use crate::model::{Choice, Concession, GameRecord, Offer};
use crate::rules::Side;
use crate::view::{Message, Phrase, Style, Words};

pub fn made(words: Words, game: &GameRecord, offer: Offer, by: Side) -> Message {
    let offered = words.text(Phrase::Offered {
        offer,
        opponent: address(words, game, !by),
        player: &occupant(words, game, by),
    });
    let number = game.offer_number(offer);
    let accept = Tap::AnswerOffer(game.id, offer, number, true);
    let decline = Tap::AnswerOffer(game.id, offer, number, false);
    Message {
        text: under_heading(words, game, [offered]),
        pings: pings(game, [!by]),
        buttons: vec![
            words
                .button(Phrase::ButtonAccept, accept, Style::Main)
                .marked(Choice::YES),
            words
                .button(Phrase::ButtonDecline, decline, Style::Plain)
                .marked(Choice::NO),
        ],
        ..Message::default()
    }
}

pub fn declined(words: Words, game: &GameRecord, offer: Offer, by: Side) -> Message {
    let player = &occupant(words, game, by);
    let declined = words.text(Phrase::OfferDeclined { offer, player });
    under_heading(words, game, [declined]).into()
}

pub fn confirm(words: Words, game: &GameRecord, concession: Concession) -> Message {
    let act = |action| Tap::Act(game.id, action);
    let (question, yes) = match concession {
        Concession::Resign => (
            Phrase::ConfirmResigning,
            words.button(
                Phrase::ButtonDoResign,
                act(GameAction::Resign),
                Style::Danger,
            ),
        ),
        Concession::Draw => (
            Phrase::ConfirmDraw,
            words.button(Phrase::ButtonDoDraw, act(GameAction::Draw), Style::Main),
        ),
    };
    Message {
        text: under_heading(words, game, [words.text(question)]),
        buttons: vec![yes, game_buttons::back_to_board(words, game)],
        ..Message::default()
    }
}
