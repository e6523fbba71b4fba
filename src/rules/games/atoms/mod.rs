//! Atoms (Kraus, 1981) and its variants.

mod evaluation;
mod notation;
mod position;
mod reading;
mod valences;

pub use position::{Atoms, Variant};
