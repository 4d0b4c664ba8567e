//! The kinds of Jenga game that can be generated. An input is one game, and its count is moves.

use std::ops::RangeInclusive;

use super::play::{self, Ending, LONGEST};
use crate::contest::problem::Pieces;
use crate::contest::{Error, Kind};
use crate::jenga::{Action, Move};
use crate::random::Random;

const MAX_COUNT: usize = 100_000_000;

pub(super) struct Family {
    name: &'static str,
    about: &'static str,
    script: Script,
    /// The numbers of moves that it can have, and those it picks from when none is asked for.
    possible: RangeInclusive<usize>,
    usual: RangeInclusive<usize>,
}

#[derive(Clone, Copy)]
enum Script {
    Stands,
    /// A legal game that topples at some move, and goes on as if it had not.
    Topples(Ending),
    TopplesLast,
    /// Moves that hands could make, the last of which may bring the tower down.
    Lawless(Option<Action>),
    OnTheEdge,
}

const fn toppling(
    name: &'static str,
    about: &'static str,
    ending: Ending,
    fewest: usize,
) -> Family {
    Family {
        name,
        about,
        script: Script::Topples(ending),
        possible: fewest..=MAX_COUNT,
        usual: fewest..=80,
    }
}

pub(super) const ALL: [Family; 14] = [
    Family {
        name: "standing",
        about: "a legal game that never collapses",
        script: Script::Stands,
        possible: 1..=LONGEST,
        usual: 1..=60,
    },
    Family {
        name: "long",
        about: "a legal game that never collapses, by default of 60 to 98 moves",
        script: Script::Stands,
        possible: 1..=LONGEST,
        usual: 60..=LONGEST,
    },
    Family {
        name: "tallest",
        about: "a legal game that, unless cut short by a count, builds all 51 levels",
        script: Script::Stands,
        possible: 1..=LONGEST,
        usual: LONGEST - 1..=LONGEST,
    },
    toppling(
        "side-of-two-sides",
        "a side block is taken where the middle one is gone",
        Ending::SideOfTwoSides,
        2,
    ),
    toppling(
        "middle-of-pair",
        "the middle block is taken where a side one is gone",
        Ending::MiddleOfPair,
        2,
    ),
    toppling(
        "empty-level",
        "the last block of a level is taken",
        Ending::EmptyLevel,
        3,
    ),
    toppling(
        "bottom-level",
        "the bottom level gives way",
        Ending::BottomLevel,
        2,
    ),
    toppling(
        "new-level",
        "a level that was built during the game gives way",
        Ending::NewLevel,
        8,
    ),
    Family {
        name: "last-move",
        about: "the tower collapses on the very last move",
        script: Script::TopplesLast,
        possible: 2..=LONGEST + 1,
        usual: 2..=LONGEST + 1,
    },
    Family {
        name: "longest-collapse",
        about: "a collapse on the last move, by default the latest possible, 99",
        script: Script::TopplesLast,
        possible: 2..=LONGEST + 1,
        usual: LONGEST + 1..=LONGEST + 1,
    },
    Family {
        name: "rule-breaking",
        about: "any moves that hands could make, and the tower stands",
        script: Script::Lawless(None),
        possible: 1..=MAX_COUNT,
        usual: 1..=100,
    },
    Family {
        name: "rule-breaking-removal",
        about: "such moves, ending in a collapse after removing",
        script: Script::Lawless(Some(Action::Removing)),
        possible: 2..=MAX_COUNT,
        usual: 2..=100,
    },
    Family {
        name: "rule-breaking-placing",
        about: "such moves, ending in a collapse after placing",
        script: Script::Lawless(Some(Action::Placing)),
        possible: 1..=MAX_COUNT,
        usual: 1..=100,
    },
    Family {
        name: "on-the-edge",
        about: "the rules are broken to put a centre of gravity exactly on an edge",
        script: Script::OnTheEdge,
        possible: 5..=90,
        usual: 5..=40,
    },
];

impl Family {
    pub(super) fn kind(&self) -> Kind {
        let valid = !matches!(self.script, Script::Lawless(_) | Script::OnTheEdge);
        Kind {
            name: self.name,
            about: self.about,
            valid,
        }
    }
}

pub(super) fn generate(
    kind: Option<usize>,
    count: Option<u64>,
    random: &mut Random,
) -> Result<Pieces<'_>, Error> {
    let count = count.map(|count| usize::try_from(count).unwrap_or(usize::MAX));
    let fits = |family: &&Family| count.is_none_or(|count| family.possible.contains(&count));
    let family = match kind {
        Some(kind) => Some(&ALL[kind]).filter(fits).ok_or_else(|| {
            let (name, (least, most)) = (ALL[kind].name, ALL[kind].possible.clone().into_inner());
            format!("a game of kind {name} has from {least} moves to the limit of {most}")
        }),
        None => mix(ALL.iter().filter(fits), random)
            .ok_or_else(|| "the count must be from 1 to the limit of 100,000,000".to_owned()),
    }
    .map_err(Error::Request)?;
    let count = count.unwrap_or_else(|| random.between(*family.usual.start(), *family.usual.end()));

    let moves: Box<dyn Iterator<Item = Move>> = match family.script {
        Script::Stands => Box::new(play::standing(count, random).1.into_iter()),
        Script::TopplesLast => Box::new(play::toppling(count, Ending::Any, random).into_iter()),
        Script::Topples(ending) => {
            // A game that has taken a middle block stands for at most 95 moves before the last.
            let fatal = random.between(*family.possible.start(), count.min(LONGEST - 2));
            let moves = play::toppling(fatal, ending, random);
            Box::new(play::carried_on(moves, random))
        }
        Script::Lawless(collapse) => Box::new(play::lawless(count, collapse, random)),
        Script::OnTheEdge => Box::new(play::on_the_edge(count, random).into_iter()),
    };
    let lines = moves.take(count).map(|next| format!("{next}\n"));
    Ok(Box::new([format!("{count}\n")].into_iter().chain(lines)))
}

/// A valid kind, as likely to stand as to collapse where the count allows both.
fn mix<'a>(families: impl Iterator<Item = &'a Family>, random: &mut Random) -> Option<&'a Family> {
    let valid = families.filter(|family| family.kind().valid);
    let (standing, toppling): (Vec<_>, Vec<_>) =
        valid.partition(|family| matches!(family.script, Script::Stands));
    let side = if toppling.is_empty() || (!standing.is_empty() && random.one_in(2)) {
        standing
    } else {
        toppling
    };
    (!side.is_empty()).then(|| random.pick(&side))
}
