//! The message for each event.

mod addressing;
mod advice;
mod blocks;
mod catalogue;
mod challenge;
mod clock;
mod conditions;
mod consequence;
mod event;
mod exercise;
mod export;
mod game_buttons;
mod heading;
mod help;
mod history;
mod import;
mod ladder;
mod leaderboard;
mod lesson;
mod listings;
mod lobby;
mod move_choices;
mod next_step;
mod offer;
mod outcome;
mod paging;
mod picker;
mod played;
mod profile;
mod puzzle;
mod rating;
mod refusal;
mod replay;
mod review;
mod rules;
mod scene;
mod settings;
#[cfg(test)]
mod tests;
mod tournament;
mod turn;
mod vacation;
mod vote;

pub use event::render;
pub use leaderboard::period_name;
pub use move_choices::move_label;
#[cfg(feature = "lab")]
pub use scene::unnamed as unnamed_picture;
pub use tournament::label as tournament_label;
