//! Positions and moves as text: exactly as they are stored, and loosely as people type them.

pub mod algebraic;
pub mod annotation;
mod coordinates;
pub mod position_text;
mod shorthand;
pub mod tokens;
mod traits;

pub use coordinates::{CoordinateMove, typed_square};
pub use position_text::BadPosition;
pub use shorthand::Shorthand;
pub use traits::{Notation, Reading, require_on_board};
