//! Pictures. Each piece, mark and word is drawn once as a smooth sprite; a picture only copies
//! sprites onto a fixed palette and compresses. Nothing here knows a game's rules.

mod animation;
mod banner;
mod board;
mod bracket;
mod canvas;
mod card;
mod cell;
mod characters;
mod chart;
mod crosstable;
mod drawing;
mod guide;
mod layout;
mod marks;
mod men;
mod numbered;
mod outlines;
mod palette;
mod pieces;
mod plate;
mod scene;
mod sprite;
mod surface;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod votes;

pub use bracket::{Bracket, BracketRound, BracketSlot};
pub use card::{Card, Row};
pub use cell::Cell;
pub use chart::Chart;
pub use crosstable::{Crosstable, CrosstableRow};
pub use drawing::{Drawing, Image};
pub use guide::Guide;
pub use scene::{Banner, Choices, Plate, PlayerStatus, Scene};
