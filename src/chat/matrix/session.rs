//! Signing in once, and being the same cross-signed device ever after.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use matrix_sdk::authentication::matrix::MatrixSession;
use matrix_sdk::config::RequestConfig;
use matrix_sdk::ruma::api::client::keys::get_keys;
use matrix_sdk::ruma::api::client::session::login;
use matrix_sdk::ruma::api::client::uiaa::{MatrixUserIdentifier, UserIdentifier};
use matrix_sdk::ruma::{DeviceId, OwnedDeviceId, OwnedUserId, UserId};
use matrix_sdk::{Client, ClientBuilder, SessionMeta, SessionTokens, SqliteStoreConfig};

use super::signing::{Signing, cross_sign};
use super::trouble::{Trouble, retrying};
use crate::config::{self, Secret};
use crate::service::Fatal;

const SESSION_FILE: &str = "session.json";
const KEYS_FILE: &str = "matrix-sdk-crypto.sqlite3";

fn passing(trouble: &Trouble) -> bool {
    trouble.may_pass() && !matches!(trouble, Trouble::LoggedOut { .. } | Trouble::Local)
}

fn refused(trouble: Trouble) -> Fatal {
    let remedy = match trouble {
        Trouble::TooFast(_) => "try again then",
        Trouble::Locked | Trouble::Suspended | Trouble::OverQuota => "ask its administrator",
        _ => "check `homeserver` and `user`",
    };
    Fatal(format!(
        "Signing in to Matrix failed, as {trouble}: {remedy}."
    ))
}

fn builder(settings: &config::Matrix) -> ClientBuilder {
    // The bot does its own retrying, and stays with the homeserver that the operator named.
    Client::builder()
        .homeserver_url(settings.homeserver.as_deref().unwrap_or_default())
        .respect_login_well_known(false)
        .request_config(RequestConfig::new().disable_retry())
}

/// A client that keeps nothing, and so uploads no keys.
async fn visitor(
    settings: &config::Matrix,
    session: Option<MatrixSession>,
) -> Result<Client, Fatal> {
    let client = builder(settings)
        .build()
        .await
        .map_err(|_| Fatal("No connection to Matrix can be made.".into()))?;
    if let Some(session) = session {
        client
            .restore_session(session)
            .await
            .map_err(|error| refused(error.into()))?;
    }
    Ok(client)
}

pub async fn open(settings: &config::Matrix, folder: &Path) -> Result<Client, Fatal> {
    let login = Login {
        settings,
        folder,
        retry: passing,
    };
    let session = match login.saved_session().await? {
        Saved::Working(session) => session,
        Saved::Ended { kept_device } => login.sign_in(kept_device).await?,
    };
    let user = session.meta.user_id.clone();
    let client = login.restore(session).await?;
    match retrying(passing, || {
        cross_sign(&client, &user, settings.password.as_ref())
    })
    .await
    {
        Ok(Signing::Done) => {}
        Ok(Signing::NeedsApproval(url)) => {
            tracing::warn!(
                "the bot's device is not cross-signed; sign in as the bot at {url} to approve that, and restart"
            );
        }
        Err(trouble) => {
            tracing::warn!(
                "the bot's device is not cross-signed, as {trouble}; give its `password` once to mend that"
            );
        }
    }
    writeln!(
        io::stdout(),
        "Connected to Matrix. Invite {user} to a room."
    )
    .ok();
    Ok(client)
}

/// Tries the session that a start would use. Homeservers allow few logins, so a new one is kept for that start.
///
/// `claim` keeps a running server away while the folder is written.
pub async fn check<Claim, Why: Display>(
    settings: &config::Matrix,
    folder: &Path,
    claim: impl FnOnce() -> Result<Claim, Why>,
) -> Result<String, Fatal> {
    let answer = visitor(settings, None)
        .await?
        .fetch_server_versions(None)
        .await;
    answer.map_err(|error| {
        Fatal(format!(
            "Matrix cannot be used, as {}: check `homeserver`.",
            Trouble::from(error)
        ))
    })?;
    let login = Login {
        settings,
        folder,
        retry: |_| false,
    };
    let kept_device = match login.saved_session().await? {
        Saved::Working(session) => {
            return Ok(format!("the session of {} works", session.meta.user_id));
        }
        Saved::Ended { kept_device } => kept_device,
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

enum Saved {
    Working(MatrixSession),
    /// After a soft logout the device and its keys are still good.
    Ended {
        kept_device: Option<OwnedDeviceId>,
    },
}

struct Login<'a> {
    settings: &'a config::Matrix,
    folder: &'a Path,
    /// Which troubles are waited out.
    retry: fn(&Trouble) -> bool,
}

impl Login<'_> {
    fn unusable(&self, error: impl Display) -> Fatal {
        Fatal(format!(
            "The Matrix folder {} cannot be used: {error}.",
            self.folder.display()
        ))
    }

    fn is_user(&self, id: &UserId) -> bool {
        let named = self
            .settings
            .user
            .as_deref()
            .unwrap_or_default()
            .trim()
            .trim_start_matches('@');
        [&id.as_str()[1..], id.localpart()]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(named))
    }

    async fn restore(&self, session: MatrixSession) -> Result<Client, Fatal> {
        let stores = SqliteStoreConfig::with_low_memory_config(self.folder).pool_max_size(2);
        let client = builder(self.settings)
            .sqlite_store_with_config_and_cache_path(stores, None::<&Path>)
            .build()
            .await;
        let client = client.map_err(|error| self.unusable(error))?;
        client
            .restore_session(session)
            .await
            .map_err(|error| self.unusable(error))?;
        Ok(client)
    }

    /// The session of the last run counts only if it is this user's and still has its keys.
    async fn saved_session(&self) -> Result<Saved, Fatal> {
        let saved = fs::read(self.folder.join(SESSION_FILE))
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let fits = |session: &MatrixSession| {
            self.is_user(&session.meta.user_id) && self.folder.join(KEYS_FILE).exists()
        };
        let Some(session) = saved.filter(fits) else {
            return Ok(Saved::Ended { kept_device: None });
        };
        let client = visitor(self.settings, Some(session.clone())).await?;
        match retrying(self.retry, || client.whoami()).await {
            Ok(_) => Ok(Saved::Working(session)),
            Err(Trouble::LoggedOut { keeps_device }) => Ok(Saved::Ended {
                kept_device: keeps_device.then_some(session.meta.device_id),
            }),
            Err(trouble) => Err(refused(trouble)),
        }
    }

    /// Gets a new session, and saves it.
    async fn sign_in(&self, kept_device: Option<OwnedDeviceId>) -> Result<MatrixSession, Fatal> {
        let session = match (&self.settings.password, &self.settings.access_token) {
            (Some(password), _) => self.with_password(password, kept_device.as_deref()).await?,
            (None, Some(token)) => self.with_token(token, kept_device.as_deref()).await?,
            (None, None) => {
                return Err(Fatal(
                    "The bot has no Matrix session: give its `password` or an `access_token`."
                        .into(),
                ));
            }
        };
        if kept_device.as_ref() != Some(&session.meta.device_id) {
            start_afresh(self.folder).map_err(|error| self.unusable(error))?;
        }
        save(self.folder, &session).map_err(|error| self.unusable(error))?;
        Ok(session)
    }

    async fn with_password(
        &self,
        password: &Secret,
        kept_device: Option<&DeviceId>,
    ) -> Result<MatrixSession, Fatal> {
        let client = visitor(self.settings, None).await?;
        let user = self
            .settings
            .user
            .as_deref()
            .unwrap_or_default()
            .trim()
            .trim_start_matches('@');
        let user = if user.contains(':') {
            format!("@{user}")
        } else {
            user.to_owned()
        };
        let proof = login::v3::Password::new(
            UserIdentifier::Matrix(MatrixUserIdentifier::new(user)),
            password.expose().to_owned(),
        );
        let mut request = login::v3::Request::new(login::v3::LoginInfo::Password(proof));
        request.device_id = kept_device.map(ToOwned::to_owned);
        request.initial_device_display_name = Some("Sixtyfour".to_owned());
        // The SDK's own way of logging in waits out a rate limit, however long, in silence.
        match retrying(self.retry, || client.send(request.clone())).await {
            Ok(response) => Ok((&response).into()),
            Err(Trouble::Refused(401 | 403)) => Err(Fatal(
                "The homeserver refused the Matrix user or password: check `user` and `password`."
                    .into(),
            )),
            Err(trouble) => Err(refused(trouble)),
        }
    }

    async fn with_token(
        &self,
        token: &Secret,
        kept_device: Option<&DeviceId>,
    ) -> Result<MatrixSession, Fatal> {
        let session = |user_id: OwnedUserId, device_id: OwnedDeviceId| MatrixSession {
            meta: SessionMeta { user_id, device_id },
            tokens: SessionTokens {
                access_token: token.expose().trim().to_owned(),
                refresh_token: None,
            },
        };
        // The SDK wants a name before it will ask for the real one.
        let unknown = session(
            matrix_sdk::ruma::owned_user_id!("@unknown:localhost"),
            "UNKNOWN".into(),
        );
        let client = visitor(self.settings, Some(unknown)).await?;
        let me =
            retrying(self.retry, || client.whoami())
                .await
                .map_err(|trouble| match trouble {
                    Trouble::LoggedOut { .. } => Fatal(
                        "The homeserver refused the Matrix `access_token`: make a new one.".into(),
                    ),
                    trouble => refused(trouble),
                })?;
        let Some(device) = me.device_id.filter(|_| self.is_user(&me.user_id)) else {
            return Err(Fatal(
                "The Matrix `access_token` does not belong to a device of `user`.".into(),
            ));
        };
        let mut query = get_keys::v3::Request::new();
        query
            .device_keys
            .insert(me.user_id.clone(), vec![device.clone()]);
        let known = retrying(self.retry, || client.send(query.clone()))
            .await
            .map_err(refused)?;
        let has_keys = known
            .device_keys
            .get(&me.user_id)
            .is_some_and(|devices| devices.contains_key(&device));
        // New keys under an old device id would break its encryption for good.
        if has_keys && kept_device != Some(&device) {
            return Err(Fatal(
                "The Matrix `access_token` belongs to a device whose keys are not here: give a new token or the `password`."
                    .into(),
            ));
        }
        Ok(session(me.user_id, device))
    }
}

/// The old device's keys are no use to a new one.
fn start_afresh(folder: &Path) -> io::Result<()> {
    let mut private = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
    private.recursive(true).create(folder)?;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry
            .file_name()
            .to_string_lossy()
            .starts_with("matrix-sdk-")
        {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

fn save(folder: &Path, session: &MatrixSession) -> io::Result<()> {
    let mut file = fs::File::create(folder.join(SESSION_FILE))?;
    file.write_all(&serde_json::to_vec(session)?)?;
    file.sync_all()
}
