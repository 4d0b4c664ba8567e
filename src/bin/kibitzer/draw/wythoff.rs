//! Pictures for `wythoff`.
