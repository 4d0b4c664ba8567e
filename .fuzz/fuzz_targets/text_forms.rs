//! Every other text form: whatever parses must print as text that parses to the same value.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use kibitzer::{jenga, labyrinth, wythoff};

libfuzzer_sys::fuzz_target!(|text: &str| {
    round_trip::<labyrinth::Card>(text);
    round_trip::<labyrinth::Turn>(text);
    round_trip::<labyrinth::boxed::Game>(text);
    round_trip::<wythoff::Rule>(text);
    round_trip::<wythoff::Step>(text);
    round_trip::<wythoff::Position>(text);
    round_trip::<wythoff::Move>(text);
    round_trip::<jenga::Move>(text);
    round_trip::<jenga::Fraction>(text);
    round_trip::<jenga::Tower>(text);
    for width in 2..=jenga::Tower::MAX_WIDTH {
        if let Ok(tower) = jenga::Tower::parse(text, width) {
            assert_eq!(
                jenga::Tower::parse(&tower.to_string(), width).unwrap(),
                tower
            );
            if tower.blocks().count() <= 30 {
                assert_eq!(tower.certificate().check(&tower), Ok(()));
            }
        }
    }
});

fn round_trip<T: FromStr<Err: Debug + Display> + Display + PartialEq + Debug>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse::<T>().unwrap(), value),
        Err(error) => {
            let message = error.to_string();
            assert!(
                message.len() < 500 && !message.contains(char::is_control),
                "{message:?}"
            );
        }
    }
}
