//! The board's replies, over HTTP.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use kibitzer::board::Reply;

pub struct Sent(pub Reply);

pub fn refusal(status: u16, cause: &str) -> Sent {
    Sent(Reply::error(status, cause))
}

impl IntoResponse for Sent {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::BAD_REQUEST);
        let kind = [(header::CONTENT_TYPE, "application/json")];
        (status, kind, self.0.json).into_response()
    }
}
