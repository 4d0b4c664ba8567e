//! Jenga on the board.

use crate::easy_moves;

#[test]
fn seeded_engine_moves_are_the_same_on_every_platform() {
    assert_eq!(
        easy_moves("jenga", "18"),
        ["5A-19A", "9A-19A", "1B-19C", "4B-19A"]
    );
}
