//! Trying a request to the homeserver again.

use backon::Retryable;

use super::error::MatrixError;
use crate::service::back_off;

/// Tries until it works, or fails in a way that `should_retry` does not cover.
///
/// It waits for as long as the server asks, or else backs off. Only the first failure is logged.
pub async fn retrying<T, E, F>(
    should_retry: fn(&MatrixError) -> bool,
    mut request: impl FnMut() -> F,
) -> Result<T, MatrixError>
where
    E: Into<MatrixError>,
    F: IntoFuture<Output = Result<T, E>>,
{
    let attempt = || {
        // Unboxed, the SDK's futures nest too deeply for the compiler to lay their callers out.
        let response = Box::pin(request().into_future());
        async { response.await.map_err(E::into) }
    };
    let mut is_logged = false;
    attempt
        .retry(back_off())
        .when(should_retry)
        .adjust(|error, pause| match error {
            MatrixError::RateLimited(wait) => Some(*wait),
            _ => pause,
        })
        .notify(|error, _| {
            if !is_logged {
                tracing::warn!("{error}; trying again until it works");
                is_logged = true;
            }
        })
        .await
}

/// Tries until the homeserver's rate limit lets the request through.
pub async fn past_rate_limit<T, E, F>(request: impl FnMut() -> F) -> Result<T, MatrixError>
where
    E: Into<MatrixError>,
    F: IntoFuture<Output = Result<T, E>>,
{
    retrying(MatrixError::is_rate_limit, request).await
}
