//! Signing in once, and being the same cross-signed device ever after.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use matrix_sdk::Client;
use matrix_sdk::ruma::UserId;

use super::error::MatrixError;
use super::login::{Login, SavedSession};
use super::retry::retrying;
use super::signing::{CrossSigning, cross_sign};
use crate::config::{self, Secret};
use crate::service::Fatal;

/// A client with a working session: the last run's if it can be, or else a new one.
pub async fn open(settings: &config::Matrix, folder: &Path) -> Result<Client, Fatal> {
    let login = Login::new(settings, folder, is_worth_waiting_out);
    let session = match login.saved_session().await? {
        SavedSession::Working(session) => session,
        SavedSession::Ended { kept_device } => login.sign_in(kept_device).await?,
    };
    let user = session.meta.user_id.clone();
    let client = login.restore(session).await?;
    cross_sign_or_warn(&client, &user, settings.password.as_ref()).await;

    let greeting = format!("Connected to Matrix. Invite {user} to a room.");
    writeln!(io::stdout(), "{greeting}").ok();
    Ok(client)
}

/// Tries the session that a start would use. Homeservers allow few logins, so a new session is
/// kept for that start.
///
/// `claim` keeps a running server away while the folder is written.
pub async fn check<Claim, Why: Display>(
    settings: &config::Matrix,
    folder: &Path,
    claim: impl FnOnce() -> Result<Claim, Why>,
) -> Result<String, Fatal> {
    let never_retry = |_: &MatrixError| false;
    let login = Login::new(settings, folder, never_retry);
    login.check_homeserver().await?;
    let kept_device = match login.saved_session().await? {
        SavedSession::Working(session) => {
            return Ok(format!("the session of {} works", session.meta.user_id));
        }
        SavedSession::Ended { kept_device } => kept_device,
    };

    let _claim = claim().map_err(|why| {
        Fatal(format!(
            "The bot has no working session, and cannot sign in. {why}"
        ))
    })?;
    let session = login.sign_in(kept_device).await?;
    let user = session.meta.user_id.clone();
    // This makes the device's keys, without which a saved session is not used.
    login.restore(session).await?;
    Ok(format!(
        "{user} has signed in, and `serve` will use that session"
    ))
}

fn is_worth_waiting_out(error: &MatrixError) -> bool {
    match error {
        MatrixError::LoggedOut { .. } | MatrixError::Local => false,
        other => other.is_transient(),
    }
}

/// The bot works without cross-signing, so a failure is only logged.
async fn cross_sign_or_warn(client: &Client, user: &UserId, password: Option<&Secret>) {
    match retrying(is_worth_waiting_out, || cross_sign(client, user, password)).await {
        Ok(CrossSigning::Done) => {}
        Ok(CrossSigning::NeedsApproval(url)) => tracing::warn!(
            "the bot's device is not cross-signed; \
             sign in as the bot at {url} to approve that, and restart"
        ),
        Err(error) => tracing::warn!(
            "the bot's device is not cross-signed, as {error}; \
             give its `password` once to mend that"
        ),
    }
}
