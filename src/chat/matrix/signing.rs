//! Cross-signing the bot's device, so that clients show no warning beside its messages.

use matrix_sdk::Client;
use matrix_sdk::ruma::api::client::keys::get_keys;
use matrix_sdk::ruma::api::client::uiaa::{AuthData, AuthType, OAuthParams, Password};
use matrix_sdk::ruma::encryption::{CrossSigningKey, DeviceKeys};
use matrix_sdk::ruma::{DeviceId, UserId};

use super::error::MatrixError;
use crate::config::Secret;
use crate::text::spelling::one_line;

pub enum CrossSigning {
    Done,
    /// A new identity must be approved in a browser, at this address.
    NeedsApproval(String),
}

/// Signs this device with the account's identity, or with a new one if the device holds none.
pub async fn cross_sign(
    client: &Client,
    user: &UserId,
    password: Option<&Secret>,
) -> Result<CrossSigning, MatrixError> {
    let encryption = client.encryption();
    encryption.wait_for_e2ee_initialization_tasks().await;
    encryption.request_user_identity(user).await?;
    if is_signed(client, user).await? {
        return Ok(CrossSigning::Done);
    }
    if let Err(error) = encryption.bootstrap_cross_signing(None).await {
        let Some(challenge) = error.as_uiaa_response() else {
            return Err(error.into());
        };
        if let Ok(Some(approval)) = challenge.params::<OAuthParams>(&AuthType::OAuth) {
            return Ok(CrossSigning::NeedsApproval(one_line(&approval.url)));
        }
        let Some(password) = password else {
            return Err(error.into());
        };
        let mut proof = Password::new(user.to_owned().into(), password.expose().to_owned());
        proof.session.clone_from(&challenge.session);
        let proof = AuthData::Password(proof);
        encryption.bootstrap_cross_signing(Some(proof)).await?;
    }
    encryption.request_user_identity(user).await?;
    Ok(CrossSigning::Done)
}

/// The homeserver is asked, since the SDK takes a device for signed even if the upload of the
/// identity was refused.
async fn is_signed(client: &Client, user: &UserId) -> Result<bool, MatrixError> {
    let mut query = get_keys::v3::Request::new();
    let all_devices = Vec::new();
    query.device_keys.insert(user.to_owned(), all_devices);
    let keys = client.send(query).await?;

    if let Some(device) = client.device_id()
        && let Some(device) = device_keys(&keys, user, device)
        && let Some(signatures) = device.signatures.get(user)
        && let Some(signer) = self_signing_key(&keys, user)
        && let Some(signer_id) = signer.keys.keys().next()
    {
        return Ok(signatures
            .keys()
            .any(|id| id.as_str() == signer_id.as_str()));
    }
    Ok(false)
}

fn self_signing_key(keys: &get_keys::v3::Response, user: &UserId) -> Option<CrossSigningKey> {
    keys.self_signing_keys.get(user)?.deserialize().ok()
}

fn device_keys(
    keys: &get_keys::v3::Response,
    user: &UserId,
    device: &DeviceId,
) -> Option<DeviceKeys> {
    keys.device_keys.get(user)?.get(device)?.deserialize().ok()
}
