//! Tournaments: their news, their standings, their files and the list of them.

mod bracket;
mod crosstable;
mod files;
mod list;
mod naming;
mod news;
mod page;
mod standings;

pub use files::export;
pub use list::{list, which_one};
pub use naming::{button, label, title};
pub use news::announce;
pub use standings::show as standings;
