//! Jenga.
