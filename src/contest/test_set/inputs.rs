//! Which inputs a test set has.

use crate::contest::{Error, Options, Recipe, nth_seed};
use crate::random::Random;

/// A set whose kind is given has no list to complete, and so this many inputs by default.
const OF_ONE_KIND: usize = 10;

pub(super) struct Input {
    pub name: String,
    pub source: Source,
}

/// Where the bytes of a file come from.
#[derive(Clone, Debug)]
pub(super) enum Source {
    Text(String),
    Recipe(Recipe),
    /// The answer to the file with this path.
    Answer(String, Options),
}

/// The inputs of a set, and the names of those that a full set would have too.
///
/// A full set is the sample, each kind by itself so that a failure names its cause, a mix, and
/// the extremes. More inputs than that are mixes and kinds in turn.
pub(super) fn choose(
    recipe: &Recipe,
    wanted: Option<usize>,
) -> Result<(Vec<Input>, Vec<String>), Error> {
    let (mut inputs, mut left_out) = (Vec::new(), Vec::new());
    let mut kinds = vec![recipe.kind.clone()];
    if recipe.kind.is_none() {
        let is_unaltered = recipe.variant.sample(recipe.game).is_some();
        if recipe.count.is_some() && is_unaltered {
            left_out.push("sample".to_owned());
        } else {
            inputs.push(sample(recipe));
        }
        kinds.clear();
        for kind in recipe.game.kinds().iter().filter(|kind| kind.valid) {
            let kind = Some(kind.name.to_owned());
            match of_kind(recipe, &kind).check() {
                Ok(()) => kinds.push(kind),
                // A kind that the variant does not have is not missed.
                Err(Error::Request(_)) => left_out.extend(kind.filter(|_| is_unaltered)),
                Err(other) => return Err(other),
            }
        }
        let and_mix = kinds.iter().chain([&None]);
        inputs.extend(and_mix.map(|kind| generated(of_kind(recipe, kind))));
        let mut random = Random::new(recipe.seed);
        let problem = recipe.game.problem();
        for (name, text) in problem.extremes(recipe, &mut random)? {
            let source = Source::Text(text);
            match recipe.count {
                Some(_) => left_out.push(name),
                None if name.starts_with("sample") => inputs.insert(1, Input { name, source }),
                None => inputs.push(Input { name, source }),
            }
        }
    }
    let wanted = wanted.unwrap_or(inputs.len().max(OF_ONE_KIND));
    let surplus = inputs.drain(wanted.min(inputs.len())..);
    left_out.splice(..0, surplus.map(|input| input.name));
    let more = kinds.iter().flat_map(|kind| [kind, &recipe.kind]).cycle();
    let more = more.map(|kind| generated(of_kind(recipe, kind)));
    inputs.extend(more.take(wanted - inputs.len()));
    for (index, input) in (1..).zip(&mut inputs) {
        if let Source::Recipe(recipe) = &mut input.source {
            recipe.seed = nth_seed(recipe.seed, index);
        }
    }
    Ok((inputs, left_out))
}

fn of_kind(recipe: &Recipe, kind: &Option<String>) -> Recipe {
    Recipe {
        kind: kind.clone(),
        ..recipe.clone()
    }
}

fn generated(recipe: Recipe) -> Input {
    let name = recipe.kind.as_deref().unwrap_or("mixed").to_owned();
    let source = Source::Recipe(recipe);
    Input { name, source }
}

/// The statement's, or else a mix that is short enough for people to read.
fn sample(recipe: &Recipe) -> Input {
    let source = match recipe.variant.sample(recipe.game) {
        Some(text) => Source::Text(text.to_owned()),
        None => Source::Recipe(Recipe {
            count: recipe.count.or(Some(4)),
            ..recipe.clone()
        }),
    };
    let name = "sample".to_owned();
    Input { name, source }
}
