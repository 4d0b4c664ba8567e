//! Wythoff's game.
