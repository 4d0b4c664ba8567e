//! Cards and squares, as the text forms write them.

use crate::labyrinth::{Card, Square};

/// Exactly `N` items. It stops at the first surplus one, so a huge text costs no memory.
pub(super) fn exactly<T, const N: usize>(items: impl Iterator<Item = T>) -> Option<[T; N]> {
    items.take(N + 1).collect::<Vec<T>>().try_into().ok()
}

/// A hexadecimal digit a card: north 1 + east 2 + south 4 + west 8.
pub(super) fn digits(cards: &[Card]) -> String {
    let digit = |card: &Card| char::from_digit(card.bits().into(), 16);
    cards.iter().filter_map(digit).collect()
}

/// Reads digits, or the cards' own pictures, such as `┌`.
pub(super) fn read_cards(digits: &str) -> Option<Vec<Card>> {
    let card = |digit: char| match digit.to_digit(16) {
        Some(bits) => Some(Card::from_bits(bits as u8)),
        None => (0..16)
            .map(Card::from_bits)
            .find(|card| card.glyph() == digit),
    };
    digits.chars().map(card).collect()
}

/// `3,5`.
pub(super) fn pair(Square { row, column }: Square) -> String {
    format!("{row},{column}")
}

pub(super) fn read_pair(text: &str) -> Option<Square> {
    let (row, column) = text.split_once(',')?;
    Some(Square::new(
        row.trim().parse().ok()?,
        column.trim().parse().ok()?,
    ))
}
