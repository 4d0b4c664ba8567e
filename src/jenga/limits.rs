//! How large a tower may be. Both limits are public on [`Tower`](super::Tower).

pub(super) const MAX_WIDTH: u8 = 9;

pub(super) const fn max_blocks(width: u8) -> usize {
    if width == 3 { 30_000 } else { 300 }
}
