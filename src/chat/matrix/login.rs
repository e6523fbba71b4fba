//! Getting a session: the saved one, or a new one by password or by access token.

use std::fmt::Display;
use std::path::Path;

use matrix_sdk::authentication::matrix::MatrixSession;
use matrix_sdk::config::RequestConfig;
use matrix_sdk::ruma::api::client::keys::get_keys;
use matrix_sdk::ruma::api::client::session::login;
use matrix_sdk::ruma::api::client::uiaa::{MatrixUserIdentifier, UserIdentifier};
use matrix_sdk::ruma::{DeviceId, OwnedDeviceId, OwnedUserId, UserId, owned_user_id};
use matrix_sdk::{Client, ClientBuilder, SessionMeta, SessionTokens, SqliteStoreConfig};

use super::error::{FORBIDDEN, MatrixError, UNAUTHORIZED};
use super::retry::retrying;
use super::session_folder;
use crate::config::{self, Secret};
use crate::service::Fatal;

const DEVICE_NAME: &str = "Sixtyfour";
const CONNECTIONS_PER_STORE: usize = 2;

pub enum SavedSession {
    Working(MatrixSession),
    Ended {
        /// After a soft logout the device and its keys are still good.
        kept_device: Option<OwnedDeviceId>,
    },
}

pub struct Login<'a> {
    settings: &'a config::Matrix,
    folder: &'a Path,
    should_retry: fn(&MatrixError) -> bool,
}

impl<'a> Login<'a> {
    pub fn new(
        settings: &'a config::Matrix,
        folder: &'a Path,
        should_retry: fn(&MatrixError) -> bool,
    ) -> Login<'a> {
        Login {
            settings,
            folder,
            should_retry,
        }
    }

    pub async fn check_homeserver(&self) -> Result<(), Fatal> {
        let client = self.temporary_client().await?;
        if let Err(error) = client.fetch_server_versions(None).await {
            let error = MatrixError::from(error);
            return Err(Fatal(format!(
                "Matrix cannot be used, as {error}: check `homeserver`."
            )));
        }
        Ok(())
    }

    /// The session of the last run counts only if it is the configured user's.
    pub async fn saved_session(&self) -> Result<SavedSession, Fatal> {
        let session = match session_folder::load(self.folder) {
            Some(session) if self.is_configured_user(&session.meta.user_id) => session,
            _ => return Ok(SavedSession::Ended { kept_device: None }),
        };
        let client = self.temporary_client_for(session.clone()).await?;
        match retrying(self.should_retry, || client.whoami()).await {
            Ok(_) => Ok(SavedSession::Working(session)),
            Err(MatrixError::LoggedOut { keeps_device }) => Ok(SavedSession::Ended {
                kept_device: keeps_device.then_some(session.meta.device_id),
            }),
            Err(error) => Err(sign_in_failed(error)),
        }
    }

    /// Gets a new session, and saves it.
    pub async fn sign_in(
        &self,
        kept_device: Option<OwnedDeviceId>,
    ) -> Result<MatrixSession, Fatal> {
        let kept_device = kept_device.as_deref();
        let session = if let Some(password) = &self.settings.password {
            self.with_password(password, kept_device).await?
        } else if let Some(token) = &self.settings.access_token {
            self.with_token(token, kept_device).await?
        } else {
            return Err(fatal(
                "The bot has no Matrix session: give its `password` or an `access_token`.",
            ));
        };
        if kept_device != Some(&session.meta.device_id) {
            session_folder::start_afresh(self.folder).map_err(|error| self.bad_folder(error))?;
        }
        session_folder::save(self.folder, &session).map_err(|error| self.bad_folder(error))?;
        Ok(session)
    }

    /// A client that keeps its state and keys in the folder.
    pub async fn restore(&self, session: MatrixSession) -> Result<Client, Fatal> {
        let stores = SqliteStoreConfig::with_low_memory_config(self.folder)
            .pool_max_size(CONNECTIONS_PER_STORE);
        let client = self
            .client_builder()
            .sqlite_store_with_config_and_cache_path(stores, None::<&Path>)
            .build()
            .await
            .map_err(|error| self.bad_folder(error))?;
        let restored = client.restore_session(session).await;
        restored.map_err(|error| self.bad_folder(error))?;
        Ok(client)
    }

    async fn with_password(
        &self,
        password: &Secret,
        kept_device: Option<&DeviceId>,
    ) -> Result<MatrixSession, Fatal> {
        let user = self.configured_user();
        let is_whole_id = user.contains(':');
        let user = if is_whole_id {
            format!("@{user}")
        } else {
            user.to_owned()
        };
        let user = UserIdentifier::Matrix(MatrixUserIdentifier::new(user));
        let proof = login::v3::Password::new(user, password.expose().to_owned());
        let mut request = login::v3::Request::new(login::v3::LoginInfo::Password(proof));
        request.device_id = kept_device.map(ToOwned::to_owned);
        request.initial_device_display_name = Some(DEVICE_NAME.to_owned());

        let client = self.temporary_client().await?;
        // The SDK's own way of logging in waits out a rate limit, however long, in silence.
        match retrying(self.should_retry, || client.send(request.clone())).await {
            Ok(response) => Ok(MatrixSession::from(&response)),
            Err(MatrixError::Status(UNAUTHORIZED | FORBIDDEN)) => Err(fatal(
                "The homeserver refused the Matrix user or password: check `user` and `password`.",
            )),
            Err(error) => Err(sign_in_failed(error)),
        }
    }

    async fn with_token(
        &self,
        token: &Secret,
        kept_device: Option<&DeviceId>,
    ) -> Result<MatrixSession, Fatal> {
        // The SDK wants a name before it will ask for the real one.
        let nameless = token_session(
            token,
            owned_user_id!("@unknown:localhost"),
            "UNKNOWN".into(),
        );
        let client = self.temporary_client_for(nameless).await?;
        let owner = match retrying(self.should_retry, || client.whoami()).await {
            Ok(owner) => owner,
            Err(MatrixError::LoggedOut { .. }) => {
                return Err(fatal(
                    "The homeserver refused the Matrix `access_token`: make a new one.",
                ));
            }
            Err(error) => return Err(sign_in_failed(error)),
        };
        let device = match owner.device_id {
            Some(device) if self.is_configured_user(&owner.user_id) => device,
            _ => {
                return Err(fatal(
                    "The Matrix `access_token` does not belong to a device of `user`.",
                ));
            }
        };
        // New keys under an old device id would break its encryption for good.
        let has_keys = self.has_keys(&client, &owner.user_id, &device).await?;
        if has_keys && kept_device != Some(&device) {
            return Err(fatal(
                "The Matrix `access_token` belongs to a device whose keys are not here: \
                 give a new token or the `password`.",
            ));
        }
        Ok(token_session(token, owner.user_id, device))
    }

    /// Whether the homeserver holds public keys for a device.
    async fn has_keys(
        &self,
        client: &Client,
        user: &UserId,
        device: &DeviceId,
    ) -> Result<bool, Fatal> {
        let mut query = get_keys::v3::Request::new();
        query.device_keys = [(user.to_owned(), vec![device.to_owned()])].into();
        let keys = retrying(self.should_retry, || client.send(query.clone()))
            .await
            .map_err(sign_in_failed)?;
        let devices = keys.device_keys.get(user);
        Ok(devices.is_some_and(|devices| devices.contains_key(device)))
    }

    /// A Matrix ID or its first part, without the `@`.
    fn configured_user(&self) -> &str {
        let user = self.settings.user.as_deref().unwrap_or_default();
        user.trim().trim_start_matches('@')
    }

    fn is_configured_user(&self, id: &UserId) -> bool {
        let configured = self.configured_user();
        let id_without_sigil = &id.as_str()[1..];
        configured.eq_ignore_ascii_case(id_without_sigil)
            || configured.eq_ignore_ascii_case(id.localpart())
    }

    fn client_builder(&self) -> ClientBuilder {
        // The bot does its own retrying, and stays with the homeserver that the operator named.
        Client::builder()
            .homeserver_url(self.settings.homeserver.as_deref().unwrap_or_default())
            .respect_login_well_known(false)
            .request_config(RequestConfig::new().disable_retry())
    }

    /// A client that keeps nothing, and so uploads no keys.
    async fn temporary_client(&self) -> Result<Client, Fatal> {
        let client = self.client_builder().build().await;
        client.map_err(|_| fatal("No connection to Matrix can be made."))
    }

    async fn temporary_client_for(&self, session: MatrixSession) -> Result<Client, Fatal> {
        let client = self.temporary_client().await?;
        let restored = client.restore_session(session).await;
        restored.map_err(|error| sign_in_failed(error.into()))?;
        Ok(client)
    }

    fn bad_folder(&self, error: impl Display) -> Fatal {
        let folder = self.folder.display();
        Fatal(format!(
            "The Matrix folder {folder} cannot be used: {error}."
        ))
    }
}

fn token_session(token: &Secret, user_id: OwnedUserId, device_id: OwnedDeviceId) -> MatrixSession {
    MatrixSession {
        meta: SessionMeta { user_id, device_id },
        tokens: SessionTokens {
            access_token: token.expose().trim().to_owned(),
            refresh_token: None,
        },
    }
}

fn fatal(sentence: &str) -> Fatal {
    Fatal(sentence.to_owned())
}

fn sign_in_failed(error: MatrixError) -> Fatal {
    let remedy = match error {
        MatrixError::RateLimited(_) => "try again then",
        MatrixError::Locked | MatrixError::Suspended | MatrixError::OverQuota => {
            "ask its administrator"
        }
        _ => "check `homeserver` and `user`",
    };
    Fatal(format!(
        "Signing in to Matrix failed, as {error}: {remedy}."
    ))
}
