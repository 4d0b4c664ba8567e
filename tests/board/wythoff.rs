//! Wythoff on the board.

use crate::easy_moves;

#[test]
fn seeded_engine_moves_are_the_same_on_every_platform() {
    assert_eq!(
        easy_moves("wythoff", "14,9/7,12"),
        ["1:14,5", "1:9,9", "1:12,7", "2:3,8"]
    );
}
