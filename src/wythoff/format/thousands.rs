//! Tells `1,618 2,618`, which could be one board or two, from a plain list with commas.

use crate::text::{Place, Word};

/// Whether the marks between the numbers so far could all stand between thousands.
#[derive(Clone, Copy)]
pub(super) enum Thousands {
    NoneYet,
    Possible { first: Place, groups: usize },
    RuledOut,
}

impl Thousands {
    pub(super) fn after(self, word: &Word) -> Self {
        match self {
            // The statement's own largest coordinate is not taken for thousands: `47,100`.
            _ if word.rules_out_thousands() || word.may_be_thousands() && word.text == "100" => {
                Self::RuledOut
            }
            Self::NoneYet if word.may_be_thousands() => Self::Possible {
                first: word.place,
                groups: 1,
            },
            Self::Possible { first, groups } if word.may_be_thousands() => Self::Possible {
                first,
                groups: groups + 1,
            },
            _ => self,
        }
    }
}
