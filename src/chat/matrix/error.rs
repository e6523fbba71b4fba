//! The SDK's errors, sorted by what to do about them.

use std::error::Error as _;
use std::time::{Duration, SystemTime};

use matrix_sdk::media::MediaError;
use matrix_sdk::ruma::api::error::{ErrorKind, RetryAfter};
use matrix_sdk::{Error, HttpError};

use crate::service::DeliveryError;

pub const UNAUTHORIZED: u16 = 401;
pub const FORBIDDEN: u16 = 403;
pub const NOT_FOUND: u16 = 404;
const REQUEST_TIMEOUT: u16 = 408;
const CONTENT_TOO_LARGE: u16 = 413;
const TOO_MANY_REQUESTS: u16 = 429;

const SHORTEST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
/// For a rate limit that does not say how long to wait.
const DEFAULT_WAIT: Duration = Duration::from_secs(5);

/// Holds no address and nothing that the server wrote, so it is safe to log.
#[derive(Debug, thiserror::Error)]
pub enum MatrixError {
    #[error("the homeserver could not be reached ({0})")]
    Unreachable(String),
    #[error("the homeserver's rate limit asks the bot to wait {} s", .0.as_secs_f64().ceil())]
    RateLimited(Duration),
    #[error("the homeserver does not know the bot's session")]
    LoggedOut { keeps_device: bool },
    #[error("the homeserver has locked the bot's account")]
    Locked,
    #[error("the homeserver has suspended the bot's account")]
    Suspended,
    #[error("the bot's account is over a quota of the homeserver's")]
    OverQuota,
    #[error("the homeserver answered {0}")]
    Status(u16),
    #[error("the bot is not in the room")]
    NotInRoom,
    #[error("the Matrix library's own files or keys failed")]
    Local,
}

impl MatrixError {
    /// Whether the same request may work later.
    pub fn is_transient(&self) -> bool {
        match self {
            MatrixError::Status(REQUEST_TIMEOUT | TOO_MANY_REQUESTS) => true,
            MatrixError::Status(400..=499) | MatrixError::NotInRoom => false,
            _ => true,
        }
    }

    pub fn is_rate_limit(&self) -> bool {
        matches!(self, MatrixError::RateLimited(_))
    }

    pub fn is_logout(&self) -> bool {
        matches!(self, MatrixError::LoggedOut { .. })
    }

    /// `None` if the error's code says no more than its status.
    fn from_kind(kind: &ErrorKind) -> Option<MatrixError> {
        Some(match kind {
            ErrorKind::UnknownToken(token) => MatrixError::LoggedOut {
                keeps_device: token.soft_logout,
            },
            ErrorKind::MissingToken => MatrixError::LoggedOut {
                keeps_device: false,
            },
            ErrorKind::UserLocked => MatrixError::Locked,
            ErrorKind::UserSuspended => MatrixError::Suspended,
            ErrorKind::UserLimitExceeded(_) | ErrorKind::ResourceLimitExceeded(_) => {
                MatrixError::OverQuota
            }
            ErrorKind::LimitExceeded(limit) => MatrixError::RateLimited(wait(limit.retry_after)),
            _ => return None,
        })
    }
}

fn wait(retry_after: Option<RetryAfter>) -> Duration {
    let asked = match retry_after {
        Some(RetryAfter::Delay(wait)) => wait,
        Some(RetryAfter::DateTime(at)) => at.duration_since(SystemTime::now()).unwrap_or_default(),
        None => DEFAULT_WAIT,
    };
    asked.clamp(SHORTEST_WAIT, LONGEST_WAIT)
}

/// Only the deepest cause is given, since the outer ones quote the address.
fn why_unreachable(error: &HttpError) -> String {
    let HttpError::Reqwest(error) = error else {
        return "its answer is not Matrix".to_owned();
    };
    if error.is_timeout() {
        return "no answer in time".to_owned();
    }
    let causes = std::iter::successors(error.source(), |&cause| cause.source());
    match causes.last() {
        Some(cause) => cause.to_string(),
        None => "no answer".to_owned(),
    }
}

impl From<&HttpError> for MatrixError {
    fn from(error: &HttpError) -> MatrixError {
        let kind = error.client_api_error_kind();
        if let Some(known) = kind.and_then(MatrixError::from_kind) {
            known
        } else if let Some(refusal) = error.as_client_api_error() {
            MatrixError::Status(refusal.status_code.as_u16())
        } else if error.as_uiaa_response().is_some() {
            MatrixError::Status(UNAUTHORIZED)
        } else {
            MatrixError::Unreachable(why_unreachable(error))
        }
    }
}

impl From<HttpError> for MatrixError {
    fn from(error: HttpError) -> MatrixError {
        MatrixError::from(&error)
    }
}

impl From<Error> for MatrixError {
    fn from(error: Error) -> MatrixError {
        match error {
            Error::Http(error) => MatrixError::from(&*error),
            Error::WrongRoomState(_) => MatrixError::NotInRoom,
            // The SDK knows the server's limit, and refuses in its stead.
            Error::Media(MediaError::MediaTooLargeToUpload { .. }) => {
                MatrixError::Status(CONTENT_TOO_LARGE)
            }
            _ => MatrixError::Local,
        }
    }
}

impl From<MatrixError> for DeliveryError {
    fn from(error: MatrixError) -> DeliveryError {
        match error {
            MatrixError::RateLimited(wait) => DeliveryError::RetryAfter(wait),
            MatrixError::NotInRoom => DeliveryError::PlaceLost(error.to_string()),
            _ if error.is_transient() => DeliveryError::Transient(error.to_string()),
            _ => DeliveryError::Rejected(error.to_string()),
        }
    }
}
