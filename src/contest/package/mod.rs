//! What an ICPC problem package holds besides its data, from the files in `problems/`.

mod statement;

use super::{JudgeFormat, Recipe};
use crate::random::Random;

/// Without it, the legacy format takes a program for Python 2.
const SHEBANG: &str = "#!/usr/bin/env python3\n";

/// One problem's files, written for the statement's own numbers.
pub(super) struct Sources {
    /// The original's credit.
    pub source: &'static str,
    pub statement: String,
    pub validator: &'static str,
    /// A regular expression that every answer file fits.
    pub answer: &'static str,
    pub cpp: &'static str,
    pub python: &'static str,
    pub mistakes: &'static [Mistake],
    /// No input of a default set has more games, positions or moves.
    pub most_cases: u64,
    /// The microseconds that a program is allowed for its start, and for each case: about five
    /// times what the Python solution takes in CPython.
    pub allowance: (u64, u64),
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
    /// The time limit, which is never under the 2 seconds of the one statement that gives any.
    pub fn seconds(&self, recipe: &Recipe) -> u32 {
        let (start, case) = self.allowance;
        let microseconds = start + case * recipe.count.unwrap_or(self.most_cases);
        microseconds.div_ceil(1_000_000).clamp(2, 1_000_000) as u32
    }

    /// `(path, text)` of the files that every package has. `samples` are inputs with answers.
    pub fn files(
        &self,
        recipe: &Recipe,
        format: JudgeFormat,
        samples: &[[String; 2]],
    ) -> Vec<(String, String)> {
        let most = ("MOST", recipe.count.unwrap_or(self.most_cases));
        let fill = |text: String, (name, value): &(&str, u64)| {
            text.replace(&format!("@{name}@"), &value.to_string())
        };
        let numbers = self.numbers.iter().chain([&most]);
        let latex = numbers.fold(self.statement.clone(), fill);
        let name = latex
            .split(['{', '}'])
            .nth(1)
            .expect("it opens with its name");
        let uuid = uuid(crate::random::seed_from(recipe.seed, latex.as_bytes()));
        let (source, seconds) = (self.source, self.seconds(recipe));
        let config = format!(
            "name: {name}\nsource: {source}\nuuid: {uuid}\n\
             # MIT OR Apache-2.0, which the format cannot name, allows this use and any other.\n\
             license: educational\nrights_owner: The Kibitzer developers\n"
        );
        let page = statement::page(name, &latex, seconds, samples);
        let python = |program: &str| SHEBANG.to_owned() + &self.set(program);
        let by_version = match format {
            JudgeFormat::Package => vec![
                ("problem.yaml", config + "validator_flags: case_sensitive\n"),
                ("problem_statement/problem.en.tex", latex),
                // This version has no key for it, and DOMjudge derives none.
                ("domjudge-problem.ini", format!("timelimit={seconds}\n")),
            ],
            _ => {
                let version = "problem_format_version: 2025-09";
                let limits = format!("limits:\n  time_limit: {seconds}");
                let group = "output_validator_args: [case_sensitive]\n";
                let answers = include_str!("../../../problems/validate_answer.py");
                let answers = python(&answers.replace("@ANSWER@", self.answer));
                vec![
                    ("answer_validators/validate.py", answers),
                    ("problem.yaml", format!("{version}\n{config}{limits}\n")),
                    ("statement/problem.en.tex", latex),
                    ("data/sample/test_group.yaml", group.to_owned()),
                    ("data/secret/test_group.yaml", group.to_owned()),
                ]
            }
        };
        let shared = [
            ("problem.html", page),
            ("LICENSE", include_str!("../../../LICENSE-MIT").to_owned()),
            ("input_validators/validate.py", python(self.validator)),
            // A program's name is its file's without the ending, and no two may share one.
            ("submissions/accepted/solution.cpp", self.set(self.cpp)),
            ("submissions/accepted/in_python.py", python(self.python)),
        ];
        let files = by_version.into_iter().chain(shared);
        files.map(|(path, text)| (path.to_owned(), text)).collect()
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
                "{SHEBANG}\"\"\"Wrong: {}.\"\"\"\n\n{}",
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
