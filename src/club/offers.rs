//! What needs the opponent's consent.

use super::session::{Session, Step, refuse};
use crate::model::*;
use crate::rules::{Action, BySide, Game, Side};

fn maker(game: &mut GameRecord, offer: Offer) -> &mut Option<Side> {
    match offer {
        Offer::Draw => &mut game.draw_offer,
        Offer::Takeback => &mut game.takeback_offer,
    }
}

/// The ply of a side's last move of its own choice.
fn last_choice(board: &dyn Game, side: Side) -> Option<usize> {
    let is_choice = |ply: &usize| {
        board
            .played(*ply)
            .is_some_and(|played| played.side == side && played.info.action != Action::Pass)
    };
    (0..board.plies()).rev().find(is_choice)
}

impl Session<'_, '_> {
    fn is_offered(&self, game: &GameRecord, offer: Offer) -> bool {
        let maker = if offer == Offer::Draw {
            game.draw_offer
        } else {
            game.takeback_offer
        };
        maker.is_some() && maker == game.side_of(self.me.id).map(|side| !side)
    }

    /// If both stand, the one that does less comes first.
    fn offers_to_me(&self, game: &GameRecord) -> impl Iterator<Item = Offer> {
        [Offer::Takeback, Offer::Draw]
            .into_iter()
            .filter(|&offer| self.is_offered(game, offer))
    }

    pub fn offer_to_me(&self, game: &GameRecord) -> Option<Offer> {
        self.offers_to_me(game).next()
    }

    pub fn draw(&mut self, target: Target) -> Step<Receipt> {
        self.offer(target, Offer::Draw)
    }

    pub fn takeback(&mut self, target: Target) -> Step<Receipt> {
        self.offer(target, Offer::Takeback)
    }

    /// Makes the offer, or agrees if the opponent has made it.
    fn offer(&mut self, target: Target, offer: Offer) -> Step<Receipt> {
        let (mut game, side) = self.my_game(target, |game| self.is_offered(game, offer))?;
        match maker(&mut game, offer).replace(side) {
            Some(by) if by == side => refuse(Refusal::AlreadyOffered),
            Some(by) => self.agree(game, offer, by),
            None if offer == Offer::Takeback && last_choice(&*game.replay()?, side).is_none() => {
                refuse(Refusal::NothingToTakeBack)
            }
            // Nothing is at stake, so the computer agrees to anything.
            None if game.level.is_some() => self.agree(game, offer, side),
            None => {
                game.count_offer(offer);
                self.tx.save_game(&game)?;
                self.desk.announce(
                    &game.place,
                    Event::Offered {
                        game: game.clone(),
                        offer,
                        by: side,
                    },
                );
                Ok(Receipt::Offered { id: game.id })
            }
        }
    }

    /// Accepts what the opponent has on offer.
    pub fn accept_offer(&mut self, target: Target) -> Step<Receipt> {
        let (game, side) = self.my_game(target, |game| self.offer_to_me(game).is_some())?;
        let offer = self.offer_to_me(&game).ok_or(Refusal::NoOffer)?;
        self.agree(game, offer, !side)
    }

    /// Answers one offer, and no other that stands beside it or has taken its place.
    pub fn answer_offer(&mut self, target: Target, meant: OfferId, agrees: bool) -> Step<Receipt> {
        let (game, side) = self.my_game(target, |_| true)?;
        let is_meant = |offer: &Offer| {
            meant.kind.is_none_or(|kind| kind == *offer)
                && game.offer_number(*offer) == meant.number
        };
        let offer = self
            .offers_to_me(&game)
            .find(is_meant)
            .ok_or(Refusal::NoOffer)?;
        if agrees {
            self.agree(game, offer, !side)
        } else {
            self.turn_down(game, &[offer], side)
        }
    }

    fn agree(&mut self, game: GameRecord, offer: Offer, by: Side) -> Step<Receipt> {
        let id = match offer {
            Offer::Draw => self
                .desk
                .end(game, Verdict::Draw, ClubCause::Agreement, Some(!by))?,
            Offer::Takeback => self.take_back(game, by)?,
        };
        Ok(Receipt::Agreed { id })
    }

    fn take_back(&mut self, mut game: GameRecord, side: Side) -> Step<GameId> {
        let keep = last_choice(&*game.replay()?, side).ok_or(Refusal::NothingToTakeBack)?;
        let plies = game.moves.split_off(keep).len();
        self.tx.cut_moves(game.id, keep)?;
        self.tx.set_conditions(game.id, &BySide::default())?;
        (
            game.to_move,
            game.turn,
            game.draw_offer,
            game.takeback_offer,
        ) = (side, game.turn + 1, None, None);
        self.desk.begin_turn(&mut game)?;
        Ok(self.desk.publish(game, News::TakenBack { plies })?)
    }

    /// Declines all that the opponent has on offer.
    pub fn decline_offer(&mut self, target: Target) -> Step<Receipt> {
        let (game, side) = self.my_game(target, |game| self.offer_to_me(game).is_some())?;
        let offers: Vec<Offer> = self.offers_to_me(&game).collect();
        if offers.is_empty() {
            return refuse(Refusal::NoOffer);
        }
        self.turn_down(game, &offers, side)
    }

    fn turn_down(&mut self, mut game: GameRecord, offers: &[Offer], side: Side) -> Step<Receipt> {
        for &offer in offers {
            *maker(&mut game, offer) = None;
            self.desk.announce(
                &game.place,
                Event::OfferDeclined {
                    game: game.clone(),
                    offer,
                    by: side,
                },
            );
        }
        self.tx.save_game(&game)?;
        Ok(Receipt::Declined { id: game.id })
    }
}
