//! The SDK's errors, sorted by what to do about them.

use std::time::{Duration, SystemTime};

use matrix_sdk::ruma::api::error::{ErrorKind, RetryAfter};
use matrix_sdk::{Error, HttpError};

use crate::service::{BackOff, Undelivered};

const LONGEST_WAIT: Duration = Duration::from_secs(3600);

/// Holds no address and nothing that the server wrote, so it is safe to log.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("the homeserver could not be reached ({0})")]
    Unreachable(String),
    #[error("the homeserver's rate limit asks the bot to wait {} s", .0.as_secs_f64().ceil())]
    TooFast(Duration),
    #[error("the homeserver does not know the bot's session")]
    LoggedOut { keeps_device: bool },
    #[error("the homeserver has locked the bot's account")]
    Locked,
    #[error("the homeserver has suspended the bot's account")]
    Suspended,
    #[error("the bot's account is over a quota of the homeserver's")]
    OverQuota,
    #[error("the homeserver answered {0}")]
    Refused(u16),
    #[error("the bot is not in the room")]
    NotInRoom,
    #[error("the Matrix library's own files or keys failed")]
    Local,
}

impl From<&HttpError> for Trouble {
    fn from(error: &HttpError) -> Trouble {
        match (error.client_api_error_kind(), error.as_client_api_error()) {
            (Some(ErrorKind::UnknownToken(token)), _) => Trouble::LoggedOut {
                keeps_device: token.soft_logout,
            },
            (Some(ErrorKind::MissingToken), _) => Trouble::LoggedOut {
                keeps_device: false,
            },
            (Some(ErrorKind::UserLocked), _) => Trouble::Locked,
            (Some(ErrorKind::UserSuspended), _) => Trouble::Suspended,
            (Some(ErrorKind::UserLimitExceeded(_) | ErrorKind::ResourceLimitExceeded(_)), _) => {
                Trouble::OverQuota
            }
            (Some(ErrorKind::LimitExceeded(limit)), _) => {
                Trouble::too_fast(match limit.retry_after {
                    Some(RetryAfter::Delay(wait)) => wait,
                    Some(RetryAfter::DateTime(at)) => {
                        at.duration_since(SystemTime::now()).unwrap_or_default()
                    }
                    None => Duration::from_secs(5),
                })
            }
            (_, Some(refusal)) => Trouble::Refused(refusal.status_code.as_u16()),
            _ if error.as_uiaa_response().is_some() => Trouble::Refused(401),
            _ => Trouble::Unreachable(match error {
                HttpError::Reqwest(error) if error.is_timeout() => "no answer in time".to_owned(),
                HttpError::Reqwest(error) => {
                    let causes = std::iter::successors(std::error::Error::source(error), |cause| {
                        cause.source()
                    });
                    causes
                        .last()
                        .map_or_else(|| "no answer".to_owned(), ToString::to_string)
                }
                _ => "its answer is not Matrix".to_owned(),
            }),
        }
    }
}

impl From<HttpError> for Trouble {
    fn from(error: HttpError) -> Trouble {
        Trouble::from(&error)
    }
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Trouble {
        match error {
            Error::Http(error) => Trouble::from(&*error),
            Error::WrongRoomState(_) => Trouble::NotInRoom,
            // Such as a file over the server's limit.
            Error::Media(matrix_sdk::media::MediaError::MediaTooLargeToUpload { .. }) => {
                Trouble::Refused(413)
            }
            _ => Trouble::Local,
        }
    }
}

impl From<Trouble> for Undelivered {
    fn from(trouble: Trouble) -> Undelivered {
        match trouble {
            Trouble::TooFast(wait) => Undelivered::Yields(wait),
            _ if trouble.may_pass() => Undelivered::NotNow(trouble.to_string()),
            Trouble::NotInRoom => Undelivered::PlaceLost(trouble.to_string()),
            _ => Undelivered::Rejected(trouble.to_string()),
        }
    }
}

impl Trouble {
    fn too_fast(wait: Duration) -> Trouble {
        Trouble::TooFast(wait.clamp(Duration::from_millis(100), LONGEST_WAIT))
    }

    pub fn may_pass(&self) -> bool {
        !matches!(self, Trouble::NotInRoom | Trouble::Refused(400..=407 | 409..=428 | 430..=499))
    }

    /// Waits for as long as the server asked, or else backs off. Only the first of a run of failures is logged.
    pub async fn wait(&self, back_off: &mut BackOff) {
        if back_off.is_first_failure() {
            tracing::warn!("{self}; trying again until it works");
        }
        match self {
            Trouble::TooFast(wait) => back_off.wait_for(*wait).await,
            _ => back_off.wait().await,
        }
    }
}

/// Tries until it works, or fails in a way that `retry` does not cover.
pub async fn retrying<T, E: Into<Trouble>, F: IntoFuture<Output = Result<T, E>>>(
    retry: fn(&Trouble) -> bool,
    mut attempt: impl FnMut() -> F,
) -> Result<T, Trouble> {
    let mut back_off = BackOff::default();
    loop {
        match attempt().await.map_err(Into::into) {
            Err(trouble) if retry(&trouble) => trouble.wait(&mut back_off).await,
            outcome => return outcome,
        }
    }
}

pub fn is_rate_limit(trouble: &Trouble) -> bool {
    matches!(trouble, Trouble::TooFast(_))
}
