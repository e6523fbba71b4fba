//! Draws and takebacks, which need the opponent's consent.

use super::turns::last_choice;
use crate::club::requests::{Session, Step, refuse};
use crate::model::*;
use crate::rules::Side;

impl Session<'_, '_> {
    fn is_offered_to_me(&self, game: &GameRecord, offer: Offer) -> bool {
        game.side_of(self.me.id)
            .is_some_and(|side| game.offered_by(offer) == Some(!side))
    }

    /// If both stand, the one that does less comes first.
    fn offers_to_me(&self, game: &GameRecord) -> Vec<Offer> {
        let mut offers = vec![Offer::Takeback, Offer::Draw];
        offers.retain(|&offer| self.is_offered_to_me(game, offer));
        offers
    }

    pub fn has_offer_to_me(&self, game: &GameRecord) -> bool {
        !self.offers_to_me(game).is_empty()
    }

    /// Makes the offer, or agrees if the opponent has made it.
    pub fn offer(&mut self, target: Target, offer: Offer) -> Step<Receipt> {
        let (mut game, side) =
            self.my_game_that(target, |game| self.is_offered_to_me(game, offer))?;
        match game.offered_by(offer) {
            Some(by) if by == side => return refuse(Refusal::AlreadyOffered),
            Some(by) => return self.agree(game, offer, by),
            None => {}
        }
        if offer == Offer::Takeback && last_choice(&*game.replay()?, side).is_none() {
            return refuse(Refusal::NothingToTakeBack);
        }
        // Nothing is at stake, so the computer agrees to anything.
        if game.is_practice() {
            let id = game.id;
            self.agree(game, offer, side)?;
            return Ok(Receipt::ComputerAgreed { id });
        }
        game.set_offer(offer, Some(side));
        game.offers_made.add(offer);
        self.tx.save_game(&game)?;
        let news = Event::Offered {
            game: game.clone(),
            offer,
            by: side,
        };
        if !self.work.has_muted_opponent(&game, !side)? {
            self.work.tell_side(&game, !side, news);
        }
        Ok(Receipt::Offered { id: game.id })
    }

    /// Accepts what the opponent has on offer.
    pub fn accept_offer(&mut self, target: Target) -> Step<Receipt> {
        let (game, side) = self.my_game_that(target, |game| self.has_offer_to_me(game))?;
        let offer = *self.offers_to_me(&game).first().ok_or(Refusal::NoOffer)?;
        self.agree(game, offer, !side)
    }

    /// Declines all that the opponent has on offer.
    pub fn decline_offers(&mut self, target: Target) -> Step<Receipt> {
        let (game, side) = self.my_game_that(target, |game| self.has_offer_to_me(game))?;
        let offers = self.offers_to_me(&game);
        if offers.is_empty() {
            return refuse(Refusal::NoOffer);
        }
        self.turn_down(game, &offers, side)
    }

    /// Answers one offer, and no other that stands beside it or has taken its place.
    pub fn answer_offer(&mut self, target: Target, meant: OfferId, agrees: bool) -> Step<Receipt> {
        let (game, side) = self.my_game(target)?;
        let is_meant = |offer: &Offer| {
            let is_of_its_kind = meant.kind.is_none_or(|kind| kind == *offer);
            is_of_its_kind && game.offer_number(*offer) == meant.number
        };
        let offers = self.offers_to_me(&game);
        let offer = offers.into_iter().find(is_meant).ok_or(Refusal::NoOffer)?;
        if agrees {
            self.agree(game, offer, !side)
        } else {
            self.turn_down(game, &[offer], side)
        }
    }

    fn agree(&mut self, game: GameRecord, offer: Offer, offered_by: Side) -> Step<Receipt> {
        let id = match offer {
            Offer::Draw => {
                self.work
                    .end(game, Verdict::Draw, ClubCause::Agreement, Some(!offered_by))?
            }
            Offer::Takeback => self.take_back(game, offered_by)?,
        };
        Ok(Receipt::Agreed { id })
    }

    /// Goes back to where a side last chose a move.
    fn take_back(&mut self, mut game: GameRecord, side: Side) -> Step<GameId> {
        let board = game.replay()?;
        let kept = last_choice(&*board, side).ok_or(Refusal::NothingToTakeBack)?;
        let plies = (kept..board.plies())
            .filter(|&ply| !board.is_formality(ply))
            .count();
        game.moves.truncate(kept);
        game.to_move = side;
        game.turn += 1;
        game.clear_offers();
        self.tx.cut_moves(game.id, kept)?;
        self.tx.clear_conditions(game.id)?;
        self.work.begin_turn(&mut game)?;
        Ok(self.work.publish(game, News::TakenBack { plies })?)
    }

    fn turn_down(&mut self, mut game: GameRecord, offers: &[Offer], by: Side) -> Step<Receipt> {
        for &offer in offers {
            game.set_offer(offer, None);
            let news = Event::OfferDeclined {
                game: game.clone(),
                offer,
                by,
            };
            self.work.tell_side(&game, !by, news);
        }
        self.tx.save_game(&game)?;
        Ok(Receipt::Declined { id: game.id })
    }
}
