//! The rules, tested through the `Game` that the rest of the program sees.

mod canonical;
mod classics;
mod examples;
mod properties;
mod relatives;
mod relatives_typing;
mod seams;
mod typing;
