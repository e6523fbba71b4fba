//! Some of the games in a file, to pick from.

#[derive(Clone, Debug, PartialEq)]
pub struct GameList {
    pub upload: UploadId,
    /// How many games the file has.
    pub count: u32,
    /// The number of the game that was asked for.
    pub wanted: u32,
    /// Games' numbers and titles.
    pub rows: Vec<(u32, String)>,
}

/// The number of an upload that is kept, so that a game can be picked from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UploadId(pub i64);
