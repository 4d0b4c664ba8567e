//! An entry in a game's record: a turn, `found`, `found:2`, `goal:1:3,5/spare` or `goal:1:home`.

use std::fmt;
use std::str::FromStr;

use super::parts::{pair, read_pair};
use crate::labyrinth::boxed::{Place, Step, Treasure};
use crate::labyrinth::notation_error::{NotationError, fault};

const SPARE: &str = "spare";

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Turn(turn) => write!(out, "{turn:#}"),
            Self::Found => write!(out, "found"),
            Self::FoundEarlier(seat) => write!(out, "found:{}", seat + 1),
            Self::Home(seat) => write!(out, "goal:{}:home", seat + 1),
            Self::Goals(seat, places) => {
                let text = |place: &Place| place.map_or(SPARE.to_owned(), pair);
                let places: Vec<String> = places.iter().map(text).collect();
                write!(out, "goal:{}:{}", seat + 1, places.join("/"))
            }
        }
    }
}

impl FromStr for Step {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match text.trim().split_once(':') {
            Some(("goal", rest)) => read_goals(rest).ok_or_else(|| {
                fault(
                    "goal",
                    "a seat from 1, then squares, spare or home, such as goal:1:3,5",
                )
            }),
            Some(("found", seat)) => read_seat(seat)
                .map(Self::FoundEarlier)
                .ok_or_else(|| fault("found", "a seat from 1, such as found:2")),
            None if text.trim() == "found" => Ok(Self::Found),
            _ => text.parse().map(Self::Turn),
        }
    }
}

fn read_seat(text: &str) -> Option<usize> {
    text.parse::<usize>().ok()?.checked_sub(1)
}

fn read_goals(text: &str) -> Option<Step> {
    let (seat, places) = text.split_once(':')?;
    let seat = read_seat(seat)?;
    if places == "home" {
        return Some(Step::Home(seat));
    }
    let place = |text| {
        if text == SPARE {
            Some(None)
        } else {
            read_pair(text).map(Some)
        }
    };
    // No hand holds every treasure, so a list that is cut short here is refused later.
    let places = places
        .split_terminator('/')
        .take(Treasure::COUNT)
        .map(place);
    Some(Step::Goals(seat, places.collect::<Option<_>>()?))
}
