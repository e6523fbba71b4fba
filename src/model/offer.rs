//! Offers of a draw or a takeback.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::{GameRecord, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Offer {
    Draw,
    Takeback,
}

impl Offer {
    pub(super) fn role(self) -> Role {
        match self {
            Offer::Draw => Role::DrawOffer,
            Offer::Takeback => Role::TakebackOffer,
        }
    }
}

/// How many offers of each kind a game has had. That is also the number of the one that stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OffersMade {
    pub draws: u32,
    pub takebacks: u32,
}

/// The offer that a button or a reply was made for. Offers from before format 5 have the number 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfferId {
    /// `None` for a Decline button from before format 5, which does not say.
    pub kind: Option<Offer>,
    pub number: u32,
}

impl GameRecord {
    pub fn offer_number(&self, offer: Offer) -> u32 {
        match offer {
            Offer::Draw => self.offers_made.draws,
            Offer::Takeback => self.offers_made.takebacks,
        }
    }

    pub fn count_offer(&mut self, offer: Offer) {
        match offer {
            Offer::Draw => self.offers_made.draws += 1,
            Offer::Takeback => self.offers_made.takebacks += 1,
        }
    }
}
