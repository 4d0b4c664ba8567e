//! Labyrinth on the board.

use crate::easy_moves;

#[test]
fn seeded_engine_moves_are_the_same_on_every_platform() {
    assert_eq!(
        easy_moves("labyrinth", "boxed/2/1"),
        ["7,2:EW:3,6", "7,2:NS:4,7", "7,2:NS:3,6", "1,2:EW:3,6"]
    );
}
