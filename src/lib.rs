//! Sixtyfour, a Discord and Matrix bot for games on a chessboard.
//!
//! The program is the product, and [`main`] is this library's whole public interface.

// Without a platform, the parts that only platforms use are left over.
#![cfg_attr(
    not(all(feature = "discord", feature = "matrix")),
    allow(dead_code, unused_imports)
)]

mod chat;
mod cli;
mod club;
mod coach;
mod command;
mod config;
mod draw;
mod engine;
#[cfg(any(test, feature = "lab", feature = "fuzz"))]
mod lab;
mod model;
mod pairing;
mod rules;
#[cfg(feature = "service")]
mod service;
mod store;
mod text;
mod transcript;
mod view;

pub use cli::main;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub use lab::fuzz;
