//! Pictures for `jenga`.
