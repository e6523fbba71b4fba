//! What a kind of game is being chosen for.

use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    Challenge,
    Practice,
    Learn,
    Invite,
    Seek,
}
