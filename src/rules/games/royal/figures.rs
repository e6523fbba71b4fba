//! Drawings of the pieces, which a picture colours to suit each side.

macro_rules! figure {
    ($name:literal) => {
        include_str!(concat!("../../../../assets/figures/", $name, ".svg"))
    };
}

pub const CANNON: &str = figure!("cannon");
pub const CHARIOT: &str = figure!("chariot");
pub const ELEPHANT: &str = figure!("elephant");
pub const HORSE: &str = figure!("horse");
pub const KING: &str = figure!("king");
pub const PAWN: &str = figure!("pawn");
pub const SHIELD: &str = figure!("shield");

// Makruk's are turned on a lathe, and its pawn is a cowrie shell.
pub const BIA: &str = figure!("bia");
pub const KHON: &str = figure!("khon");
pub const KHUN: &str = figure!("khun");
pub const MET: &str = figure!("met");
pub const RUEA: &str = figure!("ruea");
