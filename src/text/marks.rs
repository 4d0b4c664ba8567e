//! Finds a bracket or quote that touches a number and has no partner. These marks share their keys
//! with digits, so `(6` may be a slip for `96`.

use super::glyph::Glyph;
use super::{Gap, Place};

#[derive(Default)]
struct Pair {
    is_open: bool,
    /// Where it was opened, if that was against a number.
    opened_at: Option<Place>,
}

#[derive(Default)]
pub(super) struct Marks {
    /// Off in headings and remarks, where a mark can still pair but is never a slip.
    pub in_data: bool,
    brackets: Pair,
    quotes: Pair,
    /// The last glyph, and the one before the last run of quotes.
    last: Glyph,
    last_place: Place,
    before_quotes: Glyph,
    stray: Option<Place>,
}

impl Marks {
    /// Takes the next glyph, which shows what a mark just before it does: `(6`, `*6`, `6"` or `"6`.
    pub fn see(&mut self, glyph: Glyph, place: Place) {
        use Glyph::{Close, Invisible, Letter, Margin, Open, Quote};
        if glyph == Invisible || (self.last, glyph) == (Quote, Quote) {
            return;
        }
        let against = |neighbour, mark| {
            (self.in_data && matches!(neighbour, Letter('0'..='9'))).then_some(mark)
        };
        let before = match (self.last, self.before_quotes, glyph) {
            (Open, ..) => self.brackets.open(against(glyph, self.last_place)),
            (Margin('*'), ..) => against(glyph, self.last_place),
            // An apostrophe.
            (Quote, Letter(_), Letter(_)) => None,
            (Quote, word @ Letter(_), _) => self.quotes.close(against(word, self.last_place)),
            (Quote, _, Letter(_)) => self.quotes.open(against(glyph, self.last_place)),
            (Quote, ..) if self.quotes.is_open => self.quotes.close(None),
            (Quote, ..) => self.quotes.open(None),
            _ => None,
        };
        let here = match glyph {
            Close => self.brackets.close(against(self.last, place)),
            _ => None,
        };
        self.stray = self.stray.or(before).or(here);
        if glyph == Quote {
            self.before_quotes = self.last;
        }
        (self.last, self.last_place) = (glyph, place);
    }

    /// The gap that a comma makes here.
    pub fn comma(&self) -> Gap {
        match self.quotes.is_open {
            true => Gap::QuotedComma,
            false => Gap::Comma,
        }
    }

    /// A mark with no partner, once the input has ended.
    pub fn stray(&self) -> Option<Place> {
        self.stray
            .or(self.brackets.opened_at)
            .or(self.quotes.opened_at)
    }
}

// Each gives the place of a mark that it shows to have no partner.
impl Pair {
    fn open(&mut self, at_number: Option<Place>) -> Option<Place> {
        self.is_open = true;
        std::mem::replace(&mut self.opened_at, at_number)
    }

    fn close(&mut self, at_number: Option<Place>) -> Option<Place> {
        let was_open = std::mem::take(self).is_open;
        at_number.filter(|_| !was_open)
    }
}
