//! `kibitzer grade`: runs many solutions on a set, and shrinks each different fault of each.

mod feedback;
mod grading;
mod set;
mod solutions;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use kibitzer::text::counted;

use crate::judge::{JudgeArgs, ProblemArgs};
use crate::{arguments, files, signals, terminal};
use grading::{Grade, Standing};
use set::Set;

const NOTES: &str = "\
This is no sandbox: a solution can do whatever you can. Grade code that you do not trust in a
container or a virtual machine.

Example:
  kibitzer generate --game jenga --seed 1 --out tests
  kibitzer grade tests class --feedback notes --csv scores.csv";

#[derive(clap::Args)]
#[command(after_help = NOTES)]
pub struct Args {
    /// A folder that `generate` wrote, in any layout, or any folder of inputs
    set: PathBuf,
    /// Source files in C, C++, Rust, Java or Python, programs, or folders of them. Each file is a
    /// solution by itself
    #[arg(required = true, value_name = "SOLUTION")]
    solutions: Vec<PathBuf>,
    /// Write a page for each solution's author, with the smallest input that shows each fault
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Write the scores and every verdict for a spreadsheet; `-` prints them in place of the table
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print one JSON object for each solution, in place of the table
    #[arg(long)]
    json: bool,
    /// Time to spend on shrinking each fault
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = arguments::seconds)]
    shrink_time: Duration,
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    judging: JudgeArgs,
}

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let prints_csv = args
        .csv
        .as_ref()
        .is_some_and(|file| file.as_os_str() == "-");
    anyhow::ensure!(
        !(prints_csv && args.json),
        "--csv - and --json cannot share standard output"
    );
    let languages = args.judging.languages()?;
    let solutions = solutions::find(&args.solutions, &languages)?;
    let told = args.problem.told(Some(&args.set))?;
    let (game, inputs) = set::read(&args.set, &told.options())?;
    let csv_file = args.csv.as_ref().filter(|_| !prints_csv);
    if let Some(file) = csv_file {
        let read = solutions.iter().chain(inputs.iter().map(|input| &input.0));
        files::check_output(file, read)?;
    }
    let first_page = feedback::names(&solutions).remove(0);
    if let Some(folder) = &args.feedback {
        files::check_output(&folder.join(&first_page), [])?;
    }
    let stop = kibitzer::Stop::new();
    let mut rules = args
        .judging
        .rules(told.problem(game)?, told.time_limit, &stop);
    let set = Set::new(&args.set, inputs, &rules)?;
    let caught = signals::catch();
    rules.stop = caught.stop().clone();

    let prints_page = solutions.len() == 1 && args.feedback.is_none() && !args.json && !prints_csv;
    let shows_faults = prints_page || args.feedback.is_some() || args.json;
    let shrink_time = shows_faults.then_some(args.shrink_time);
    let grades = grading::grade(&solutions, &set, &rules, &languages, shrink_time);

    // The scores are shown first, so that a full disk does not cost them.
    let mut shown = Vec::new();
    if args.json {
        table::json(&mut shown, &grades)?;
    } else if prints_csv {
        table::csv(&mut shown, &grades, &set)?;
    } else if prints_page && grades[0].standing() != Standing::Unfinished {
        feedback::page(&mut shown, &grades[0], &set, &first_page)?;
    } else {
        table::text(&mut shown, &grades)?;
    }
    let written = [
        terminal::print(&shown).map_err(anyhow::Error::from),
        csv_file.map_or(Ok(()), |file| {
            files::write_whole(file, |out| table::csv(out, &grades, &set))
        }),
        (args.feedback.as_ref()).map_or(Ok(()), |folder| {
            feedback::write(folder, &solutions, &grades, &set)
        }),
    ];
    if !prints_page {
        grades.iter().for_each(warn_of);
    }
    let worst = grades.iter().map(Grade::standing).max();
    if !shows_faults
        && grades
            .iter()
            .any(|grade| grade.standing() == Standing::Failed)
    {
        terminal::note(
            "--feedback DIR writes the smallest input that shows each fault, with the reason.",
        );
    }
    written.into_iter().collect::<anyhow::Result<()>>()?;
    if rules.stop.is_due() {
        let left = grades
            .iter()
            .filter(|grade| grade.standing() == Standing::Unfinished);
        terminal::note(format_args!(
            "interrupted, with {} not finished",
            counted(left.count(), "solution")
        ));
        return Ok(ExitCode::from(130));
    }
    Ok(ExitCode::from(match worst {
        Some(Standing::NotRun) => 2,
        Some(Standing::Failed) => 1,
        _ => 0,
    }))
}

fn warn_of(grade: &Grade) {
    let name = terminal::path(grade.solution);
    if let Some(caution) = grade
        .judge
        .as_ref()
        .and_then(|judge| judge.caution.as_ref())
    {
        terminal::warn(format_args!("{name}: {caution}"));
    }
    if let (Standing::NotRun, Some(error)) = (grade.standing(), &grade.obstacle) {
        let cause = terminal::printable(&format!("{error:#}"));
        terminal::warn(format_args!("{name} was not run: {cause}"));
    }
}
