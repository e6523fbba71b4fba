//! Offers of a draw or a takeback.

use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Offer {
    Draw,
    Takeback,
}

/// How many offers of each kind a game has had. That is also the number of the one that stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OffersMade {
    pub draws: u32,
    pub takebacks: u32,
}

impl OffersMade {
    pub fn of(self, offer: Offer) -> u32 {
        match offer {
            Offer::Draw => self.draws,
            Offer::Takeback => self.takebacks,
        }
    }

    pub fn add(&mut self, offer: Offer) {
        match offer {
            Offer::Draw => self.draws += 1,
            Offer::Takeback => self.takebacks += 1,
        }
    }
}

/// The offer that a button or a reply was made for. Offers from before format 5 have the number 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfferId {
    /// `None` for a Decline button from before format 5, which does not say.
    pub kind: Option<Offer>,
    pub number: u32,
}
