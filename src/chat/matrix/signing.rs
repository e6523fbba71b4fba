//! Cross-signing the bot's device, so that clients show no warning beside its messages.

use matrix_sdk::Client;
use matrix_sdk::ruma::UserId;
use matrix_sdk::ruma::api::client::keys::get_keys;
use matrix_sdk::ruma::api::client::uiaa::{AuthData, AuthType, OAuthParams, Password};

use super::trouble::Trouble;
use crate::config::Secret;
use crate::model::one_line;

pub enum Signing {
    Done,
    /// A new identity must be approved in a browser, at this address.
    NeedsApproval(String),
}

/// The homeserver is asked, since the SDK takes a device for signed even if the upload of the identity was refused.
async fn is_signed(client: &Client, user: &UserId) -> Result<bool, Trouble> {
    let mut query = get_keys::v3::Request::new();
    query.device_keys.insert(user.to_owned(), vec![]);
    let keys = client.send(query).await?;
    let signed = || {
        let signer = keys
            .self_signing_keys
            .get(user)?
            .deserialize()
            .ok()?
            .keys
            .into_keys()
            .next()?;
        let device = keys
            .device_keys
            .get(user)?
            .get(client.device_id()?)?
            .deserialize()
            .ok()?;
        Some(
            device
                .signatures
                .get(user)?
                .keys()
                .any(|key| key.as_str() == signer.as_str()),
        )
    };
    Ok(signed().unwrap_or(false))
}

/// Signs this device with the account's identity, making a new identity if this device does not hold one.
pub async fn cross_sign(
    client: &Client,
    user: &UserId,
    password: Option<&Secret>,
) -> Result<Signing, Trouble> {
    let encryption = client.encryption();
    encryption.wait_for_e2ee_initialization_tasks().await;
    encryption.request_user_identity(user).await?;
    if is_signed(client, user).await? {
        return Ok(Signing::Done);
    }
    if let Err(error) = encryption.bootstrap_cross_signing(None).await {
        let Some(challenge) = error.as_uiaa_response() else {
            return Err(error.into());
        };
        if let Ok(Some(approval)) = challenge.params::<OAuthParams>(&AuthType::OAuth) {
            return Ok(Signing::NeedsApproval(one_line(&approval.url)));
        }
        let Some(password) = password else {
            return Err(error.into());
        };
        let mut proof = Password::new(user.to_owned().into(), password.expose().to_owned());
        proof.session.clone_from(&challenge.session);
        encryption
            .bootstrap_cross_signing(Some(AuthData::Password(proof)))
            .await?;
    }
    encryption.request_user_identity(user).await?;
    Ok(Signing::Done)
}
