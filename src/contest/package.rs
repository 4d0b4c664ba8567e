//! What an ICPC problem package holds besides its data, from the files in `problems/`.

use crate::random::Random;

/// One problem's files, written for the statement's own numbers.
pub(super) struct Sources {
    pub config: &'static str,
    pub statement: String,
    pub validator: &'static str,
    pub cpp: &'static str,
    pub python: &'static str,
    pub mistakes: &'static [Mistake],
    /// No input of a default set has more games, positions or moves.
    pub most_cases: u64,
    /// The variant's numbers. Each fills `@NAME@` in the statement, and is given to the constant
    /// `NAME` in the programs.
    pub numbers: Vec<(&'static str, u64)>,
}

/// A wrong solution: the Python one with `right` changed to `wrong`.
pub(super) struct Mistake {
    pub name: &'static str,
    pub about: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
    /// The input that fails it on any seed. A judge rejects a package that lets it pass.
    pub failed_by: &'static str,
}

impl Sources {
    /// `(path, text)` of the files that every package has. `count` is that of its inputs, if set.
    pub fn files(&self, seed: u64, count: Option<u64>) -> Vec<(String, String)> {
        let most = ("MOST", count.unwrap_or(self.most_cases));
        let fill = |text: String, (name, value): &(&str, u64)| {
            text.replace(&format!("@{name}@"), &value.to_string())
        };
        let numbers = self.numbers.iter().chain([&most]);
        let statement = numbers.fold(self.statement.clone(), fill);
        let uuid = uuid(crate::random::seed_from(seed, statement.as_bytes()));
        [
            ("problem.yaml", format!("{}uuid: {uuid}\n", self.config)),
            ("problem_statement/problem.en.tex", statement),
            ("input_validators/validate.py", self.set(self.validator)),
            ("submissions/accepted/solution.cpp", self.set(self.cpp)),
            ("submissions/accepted/solution.py", self.set(self.python)),
        ]
        .map(|(path, text)| (path.to_owned(), text))
        .into()
    }

    pub fn wrong_solution(&self, mistake: &Mistake) -> (String, String) {
        let right = self.set(self.python);
        // The opening paragraph explains the right method.
        let code = right
            .split_once("\"\"\"\n\n")
            .map_or(&*right, |parts| parts.1);
        (
            format!("submissions/wrong_answer/{}.py", mistake.name),
            format!(
                "\"\"\"Wrong: {}.\"\"\"\n\n{}",
                mistake.about,
                code.replace(mistake.right, mistake.wrong)
            ),
        )
    }

    /// A program with the variant's value in each `NAME = 123`.
    fn set(&self, program: &str) -> String {
        let set_one = |text: String, (name, value): &(&str, u64)| {
            let assignment = format!("{name} = ");
            let Some((before, old)) = text.split_once(&assignment) else {
                return text;
            };
            let after = old.trim_start_matches(|c: char| c.is_ascii_digit());
            format!("{before}{assignment}{value}{after}")
        };
        self.numbers.iter().fold(program.to_owned(), set_one)
    }
}

/// A judge tells problems apart by this, so it differs between variants and seeds.
fn uuid(seed: u64) -> String {
    let mut random = Random::new(seed);
    let digit = |mark| match mark {
        'x' => char::from(random.pick(b"0123456789abcdef")),
        fixed => fixed,
    };
    let version_4 = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";
    version_4.chars().map(digit).collect()
}
