//! Sixtyfour, a Discord and Matrix bot for games on a chessboard.
//!
//! The program is the product, and [`main`] is this library's whole public interface.

// Without a platform, the parts that only platforms use are left over.
#![cfg_attr(
    not(all(feature = "discord", feature = "matrix")),
    allow(dead_code, unused_imports)
)]

mod chat;
mod checkup;
mod cli;
mod club;
mod coach;
mod command;
mod config;
mod draw;
mod engine;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzz;
mod input;
#[cfg(feature = "lab")]
mod lab;
mod model;
mod rules;
#[cfg(feature = "service")]
mod serve;
#[cfg(feature = "service")]
mod service;
mod spelling;
mod store;
mod times;
mod transcript;
mod view;

pub use cli::main;
