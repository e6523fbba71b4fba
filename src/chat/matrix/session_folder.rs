//! The folder that keeps the bot's session, beside the SDK's own files with the device's keys.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use matrix_sdk::authentication::matrix::MatrixSession;

const SESSION_FILE: &str = "session.json";
const SDK_FILE_PREFIX: &str = "matrix-sdk-";
const KEYS_FILE: &str = "matrix-sdk-crypto.sqlite3";
#[cfg(unix)]
const OWNER_ONLY: u32 = 0o700;

/// The session of the last run, if it still has its keys.
pub fn load(folder: &Path) -> Option<MatrixSession> {
    if !folder.join(KEYS_FILE).exists() {
        return None;
    }
    let bytes = fs::read(folder.join(SESSION_FILE)).ok()?;
    serde_json::from_slice(&bytes).ok()
}

pub fn save(folder: &Path, session: &MatrixSession) -> io::Result<()> {
    let mut file = fs::File::create(folder.join(SESSION_FILE))?;
    file.write_all(&serde_json::to_vec(session)?)?;
    file.sync_all()
}

/// Readies the folder for a new device, to which an old one's keys are no use.
pub fn start_afresh(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, OWNER_ONLY);
    builder.recursive(true).create(folder)?;

    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        if name.to_string_lossy().starts_with(SDK_FILE_PREFIX) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}
