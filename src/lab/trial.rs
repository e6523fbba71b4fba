//! Weights that are on trial: a file like those in `assets/weights`.

use std::error::Error;
use std::path::Path;

use crate::engine::{Engine, Knowledge};
use crate::rules::{Kind, WeightsFile};

/// A file that ends in `.txt` has no network.
pub fn is_linear(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "txt")
}

/// With the weights in a file, or else with those that are compiled in.
pub fn engine(kind: Kind, path: Option<&Path>) -> Result<Engine, Box<dyn Error>> {
    let Some(path) = path else {
        return Ok(Engine::new(kind));
    };
    let read = || -> Result<Knowledge, Box<dyn Error>> {
        let bytes = std::fs::read(path)?;
        let file = if is_linear(path) {
            WeightsFile::Linear(str::from_utf8(&bytes)?)
        } else {
            WeightsFile::Network(&bytes)
        };
        Ok(Knowledge::read(kind, file)?)
    };
    let knowledge = read().map_err(|why| format!("{}: {why}", path.display()))?;
    Ok(Engine::knowing(knowledge))
}
