//! Text and JSON forms.

use kibitzer::wythoff::{Disc, Error, Move, Natural, Position, Positions, Rule};
use proptest::prelude::*;

use crate::plain::any_rule;

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn rules_round_trip(plain in any_rule()) {
        prop_assert_eq!(plain.rule().to_string().parse(), Ok(plain.rule()));
    }
}

#[test]
fn long_numbers_stay_exact_in_text_and_json() {
    let (text, json) = (
        "2: 4,123456789012345678901234567890123456789012 -> 4,7",
        r#"{"board":2,"from":[4,123456789012345678901234567890123456789012],"to":[4,7]}"#,
    );
    let played: Move = text.parse().unwrap();
    assert_eq!(played.to_string(), text);
    assert_eq!(serde_json::to_string(&played).unwrap(), json);
    assert_eq!(serde_json::from_str::<Move>(json).unwrap(), played);
    assert_eq!(
        serde_json::from_str::<Position>("[[1,2],[3,4]]")
            .unwrap()
            .to_string(),
        "1,2 3,4"
    );
}

#[test]
fn malformed_text_is_refused() {
    for text in [
        "", "1", "1,", ",1", "1,2,3", "-1,2", "+1,2", "1.0,2", "1e3,2", "1_000,2", "١,2",
    ] {
        assert!(
            matches!(text.parse::<Disc>(), Err(Error::Expected(_))),
            "{text}"
        );
    }
    for json in ["[]", "[[1]]", "[[1,-2]]", "[[1,2.5]]", r#"[[1,"2"]]"#] {
        assert!(serde_json::from_str::<Position>(json).is_err(), "{json}");
    }
    assert_eq!(
        "1".repeat(100_001).parse::<Natural>(),
        Err(Error::TooManyDigits)
    );
    assert_eq!(" ".parse::<Position>(), Err(Error::BoardCount));
    assert_eq!("nim+ride:0,0".parse::<Rule>(), Err(Error::ZeroStep));
    assert_eq!("nim+leap:1,1001".parse::<Rule>(), Err(Error::StepTooLong));
    assert_eq!("r-wythoff:0".parse::<Rule>(), Err(Error::BadR));
    let leaps: String = (1..=65).map(|b| format!("+leap:1,{b}")).collect();
    assert_eq!(
        format!("nim{leaps}").parse::<Rule>(),
        Err(Error::TooManySteps)
    );
}

#[test]
fn numbers_of_every_length_keep_their_values_and_places_after_any_gap() {
    let numbers = (1..=12).flat_map(|digits| [10_u64.pow(digits) - 1, 10_u64.pow(digits - 1)]);
    let numbers = Vec::from_iter(numbers.chain([0, 9_081_726]));
    let expected: Vec<_> = (numbers.chunks(2).map(|pair| Disc::new(pair[0], pair[1]))).collect();
    for gap in [" ", "\t", ",", ", ", " ; "] {
        let line = Vec::from_iter(numbers.iter().map(u64::to_string)).join(gap);
        let text =
            format!("9\n{line}\n{line}\n{line}{gap}7{gap}12x\n") + &format!("{line}\n").repeat(6);
        let mut positions = Positions::new(text.as_bytes());
        for _ in 0..2 {
            assert_eq!(positions.next().unwrap().unwrap().discs(), expected);
        }
        let error = positions.next().unwrap().unwrap_err();
        let column = line.len() + 2 * gap.len() + 2;
        assert_eq!(
            (error.line(), error.column()),
            (4, column as u64),
            "{error}"
        );
    }
}
