//! Byte (Mark Steere, 2005), on 8×8 and 10×10.

mod cells;
mod evaluation;
mod notation;
mod position;
mod reading;
mod stack;

pub use position::Byte;
