//! Reads blocks and moves from their text.

use std::str::FromStr;

use super::{Block, Error, Move};

impl FromStr for Block {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parse = || {
            let digits = text.strip_suffix(|c: char| c.is_ascii_alphabetic())?;
            let letter = text.as_bytes()[digits.len()].to_ascii_uppercase();
            let level = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            Self::new(level, letter - b'A')
        };
        parse().ok_or(Error::NotABlock)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut words = text.split_whitespace();
        match (words.next(), words.next(), words.next()) {
            (Some(from), Some(to), None) => Ok(Self {
                from: from.parse()?,
                to: to.parse()?,
            }),
            _ => Err(Error::NotAMove),
        }
    }
}
