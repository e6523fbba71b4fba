//! How a request to Discord can fail, and whether trying again can help.

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

/// Discord's own error codes, which say more than an HTTP status.
pub mod code {
    /// The answer had no code.
    pub const NONE: u32 = 0;
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_GUILD: u32 = 10004;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const TOO_MANY_OLD_EDITS: u32 = 30046;
    pub const OPENING_TOO_FAST: u32 = 40003;
    pub const SENDING_DISABLED: u32 = 40004;
    pub const TOO_LARGE: u32 = 40005;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
    pub const BLOCKED_BY_CLOUDFLARE: u32 = 40333;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const MISSING_PERMISSIONS: u32 = 50013;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_EXISTS: u32 = 160004;
    pub const THREAD_LOCKED: u32 = 160005;
    pub const UPLOADS_LIMITED: u32 = 400001;
}

/// A request that failed. It holds no URL, since an interaction's URL holds its token.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
    #[error("Discord answered {} with code {code}{details}", .status.as_u16())]
    Refused {
        status: StatusCode,
        code: u32,
        details: String,
    },
}

impl ApiError {
    /// Whether the same request may work later.
    pub fn is_transient(&self) -> bool {
        let ApiError::Refused { status, code, .. } = *self else {
            return true;
        };
        match code {
            code::TOO_MANY_OLD_EDITS => false,
            code::BLOCKED_BY_CLOUDFLARE | code::OPENING_TOO_FAST | code::SENDING_DISABLED => true,
            _ => match status {
                StatusCode::UNAUTHORIZED
                | StatusCode::REQUEST_TIMEOUT
                | StatusCode::TOO_MANY_REQUESTS => true,
                // A 403 with no code comes from Cloudflare, and not from Discord.
                StatusCode::FORBIDDEN => code == code::NONE,
                _ => status >= StatusCode::INTERNAL_SERVER_ERROR,
            },
        }
    }

    /// Whether the same message may be taken without its file.
    pub fn is_about_file(&self) -> bool {
        self.status() == Some(StatusCode::PAYLOAD_TOO_LARGE)
            || matches!(self.code(), code::TOO_LARGE | code::UPLOADS_LIMITED)
    }

    pub fn is_unauthorized(&self) -> bool {
        self.status() == Some(StatusCode::UNAUTHORIZED)
    }

    /// Whether Discord counts it towards a ban of the bot's address.
    pub fn counts_towards_ban(&self) -> bool {
        matches!(
            self.status(),
            Some(StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN | StatusCode::TOO_MANY_REQUESTS)
        )
    }

    pub fn code(&self) -> u32 {
        match self {
            ApiError::Refused { code, .. } => *code,
            ApiError::Unreachable(_) => code::NONE,
        }
    }

    fn status(&self) -> Option<StatusCode> {
        match self {
            ApiError::Refused { status, .. } => Some(*status),
            ApiError::Unreachable(_) => None,
        }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> ApiError {
        let error = error.without_url();
        let mut root_cause: &dyn std::error::Error = &error;
        while let Some(cause) = root_cause.source() {
            root_cause = cause;
        }
        ApiError::Unreachable(root_cause.to_string())
    }
}

/// The JSON that comes with a refusal.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ErrorBody {
    pub code: u32,
    /// In seconds.
    pub retry_after: Option<f64>,
    /// The rate limit is the bot's, and not only this route's.
    pub global: bool,
    /// What is wrong with a form, in the shape of that form.
    errors: Value,
}

impl ErrorBody {
    pub fn to_error(&self, status: StatusCode) -> ApiError {
        ApiError::Refused {
            status,
            code: self.code,
            details: describe_form_errors(&self.errors, ""),
        }
    }
}

/// Each field that Discord objects to, with its code for why. Discord's messages may quote what
/// was sent, so they stay out.
fn describe_form_errors(errors: &Value, path: &str) -> String {
    let mut description = String::new();
    for (name, inner) in errors.as_object().into_iter().flatten() {
        let Some(own_errors) = inner.as_array() else {
            description.push_str(&describe_form_errors(inner, &format!("{path}/{name}")));
            continue;
        };
        for error in own_errors {
            let code = error["code"].as_str().unwrap_or("?");
            description.push_str(&format!("; {path}: {code}"));
        }
    }
    description
}
