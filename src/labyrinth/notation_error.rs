//! The error of every short text form.

/// Why a text or a [`Setup`](super::boxed::Setup) is not a position or a turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct NotationError {
    field: &'static str,
    cause: String,
}

impl NotationError {
    pub(super) fn new(field: &'static str, cause: impl ToString) -> Self {
        Self {
            field,
            cause: cause.to_string(),
        }
    }
}

pub(super) fn fault(field: &'static str, expected: &str) -> NotationError {
    NotationError::new(field, format_args!("expected {expected}"))
}
