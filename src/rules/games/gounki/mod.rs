//! Gounki (Christophe Malavasi, 1997).

mod evaluation;
mod notation;
mod position;
mod rays;
mod reading;
mod stack;

pub use position::Gounki;
