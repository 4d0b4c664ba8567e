//! The series of inputs that a seed stands for.

use std::collections::VecDeque;
use std::io;

use kibitzer::contest::{JudgeFormat, Recipe, SetFile, TestSet, nth_seed};

/// Random mixes. Unless a kind or a count is asked for, every second input comes from a default
/// test set instead, so that each kind and each extreme is sure to be met.
pub struct Inputs {
    recipe: Recipe,
    from_set: VecDeque<SetFile>,
}

impl Inputs {
    pub fn new(recipe: Recipe) -> Self {
        let from_set = VecDeque::new();
        Self { recipe, from_set }
    }

    /// Input number `index`, from 0. Ask for them in order.
    pub fn make(&mut self, index: u64) -> anyhow::Result<String> {
        let mut recipe = self.recipe.clone();
        recipe.seed = nth_seed(recipe.seed, index);
        if recipe.kind.is_some() || recipe.count.is_some() || index % 2 == 1 || index == 0 {
            return Ok(recipe.in_memory(usize::MAX)?);
        }
        let mut input = Vec::new();
        let file = self.next_of_set(recipe)?;
        file.write(&mut input, |_| Ok(io::empty()))?;
        Ok(String::from_utf8(input)?)
    }

    fn next_of_set(&mut self, mut recipe: Recipe) -> anyhow::Result<SetFile> {
        if self.from_set.is_empty() {
            // A set counts on from its seed as the mixes do, so give it a distant one.
            recipe.seed = !recipe.seed;
            let set = TestSet::plan(&recipe, JudgeFormat::Oj, None)?;
            let inputs = set
                .files()
                .iter()
                .filter(|file| file.path().ends_with(".in"));
            self.from_set.extend(inputs.cloned());
        }
        Ok(self.from_set.pop_front().expect("a set has inputs"))
    }
}
