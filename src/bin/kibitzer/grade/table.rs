//! The scores of all the solutions: for a person, a spreadsheet or a script.

use std::collections::BTreeMap;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::grading::{Grade, Mark, Standing};
use super::set::Set;
use crate::judge::{Fault, Verdict, seconds};
use crate::terminal::{self, BAD, GOOD, HEADING, MARK};

/// The inputs that have each verdict but the good one.
pub fn failures(grade: &Grade) -> BTreeMap<Verdict, Vec<usize>> {
    let mut failures = BTreeMap::<_, Vec<_>>::new();
    for (index, mark) in grade.marks.iter().enumerate() {
        if let Some(Mark::Failed(verdict)) = mark {
            failures.entry(*verdict).or_default().push(index);
        }
    }
    failures
}

fn verdicts(grade: &Grade) -> String {
    let counts = failures(grade).into_iter();
    let mut parts: Vec<_> = counts
        .map(|(verdict, tests)| format!("{} on {}", verdict.name(), tests.len()))
        .collect();
    let left = grade.marks.iter().filter(|mark| mark.is_none()).count();
    parts.extend(match grade.standing() {
        Standing::Accepted => Some("Accepted".to_owned()),
        Standing::Failed => {
            (grade.obstacle.as_ref()).map(|_| Verdict::CompileError.name().to_owned())
        }
        Standing::NotRun => Some("Not run".to_owned()),
        Standing::Unfinished => Some(format!("Not finished: {left} to go")),
    });
    parts.join("; ")
}

/// The score and the slowest run, as far as they are known. A part of a score would mislead.
fn figures(grade: &Grade) -> (Option<usize>, Option<std::time::Duration>) {
    let passed = (grade.standing() <= Standing::Failed).then(|| grade.passed());
    let judge = grade.judge.as_ref().filter(|_| passed.is_some());
    (passed, judge.map(|judge| judge.usage.slowest))
}

pub fn text(out: &mut impl Write, grades: &[Grade]) -> io::Result<()> {
    let names: Vec<String> = grades
        .iter()
        .map(|grade| terminal::path(grade.solution))
        .collect();
    let width = names
        .iter()
        .map(|name| name.width())
        .fold("Solution".len(), usize::max);
    let padded = |name: &str| name.to_owned() + &" ".repeat(width - name.width());
    writeln!(
        out,
        "{HEADING}{}  {:>9}  {:>8}  Verdicts{HEADING:#}",
        padded("Solution"),
        "Passed",
        "Slowest"
    )?;
    for (grade, name) in grades.iter().zip(names) {
        let (passed, slowest) = figures(grade);
        let score = passed.map_or(String::new(), |passed| {
            format!("{passed}/{}", grade.marks.len())
        });
        let slowest = slowest.map_or(String::new(), seconds);
        let ink = match grade.standing() {
            Standing::Accepted => GOOD,
            Standing::Failed => BAD,
            _ => MARK,
        };
        writeln!(
            out,
            "{}  {score:>9}  {slowest:>8}  {ink}{}{ink:#}",
            padded(&name),
            verdicts(grade)
        )?;
    }
    Ok(())
}

pub fn csv(mut out: impl Write, grades: &[Grade], set: &Set) -> anyhow::Result<()> {
    // A spreadsheet takes a cell that starts so for a formula, even in quotes.
    let as_text = |name: &str| match name.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{name}"),
        false => name.to_owned(),
    };
    let titles = ["solution", "passed", "total", "verdicts", "slowest_seconds"].into_iter();
    let titles = titles
        .chain(set.tests.iter().map(|test| &*test.name))
        .map(as_text)
        .collect();
    let row = |grade: &Grade| {
        let (passed, slowest) = figures(grade);
        let mut cells = vec![
            as_text(&terminal::path(grade.solution)),
            passed.map_or(String::new(), |passed| passed.to_string()),
            grade.marks.len().to_string(),
            verdicts(grade),
            slowest.map_or(String::new(), |time| format!("{:.3}", time.as_secs_f64())),
        ];
        cells.extend(grade.marks.iter().map(|mark| match mark {
            None => String::new(),
            Some(Mark::Passed) => "Accepted".to_owned(),
            Some(Mark::Failed(verdict)) => verdict.name().to_owned(),
        }));
        cells
    };
    let rows: Vec<Vec<String>> = [titles].into_iter().chain(grades.iter().map(row)).collect();
    // Without the mark, Excel reads the file in the system's code page.
    if !rows.iter().flatten().all(|cell| cell.is_ascii()) {
        out.write_all("\u{feff}".as_bytes())?;
    }
    // Quotes keep a name whole where the spreadsheet also splits at semicolons.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(out);
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    Ok(writer.flush()?)
}

#[derive(serde::Serialize)]
struct Line {
    solution: String,
    passed: usize,
    total: usize,
    faults: Vec<Fault>,
}

/// An unfinished solution has no line.
pub fn json(out: &mut impl Write, grades: &[Grade]) -> io::Result<()> {
    for grade in grades
        .iter()
        .filter(|grade| grade.standing() != Standing::Unfinished)
    {
        let found = grade.judge.iter().flat_map(|judge| {
            (grade.faults.iter()).map(|fault| Fault::of(judge.rules, &fault.shrunk.finding))
        });
        let line = Line {
            solution: grade.solution.display().to_string(),
            passed: grade.passed(),
            total: grade.marks.len(),
            faults: grade
                .obstacle
                .iter()
                .map(Fault::of_build)
                .chain(found)
                .collect(),
        };
        terminal::json_line(out, &line)?;
    }
    Ok(())
}
