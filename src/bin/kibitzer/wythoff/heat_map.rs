//! A table as a picture, with the losing positions in red. Only the squares that show are kept.

use kibitzer::wythoff::{Rule, Tabulator, WideSummary, WideTable};

use super::plot::Plot;

pub fn draw(
    tabulator: &Tabulator,
    rule: &Rule,
    size: usize,
    progress: impl FnMut(f64),
) -> anyhow::Result<(Plot, WideSummary)> {
    // A size out of range gets its refusal from the sweep.
    let mut plot = Plot::new(size.clamp(1, WideTable::MAX_SIZE));
    let (summary, values) = tabulator.summary_and_values(size, plot.squares(), progress)?;
    plot.shade(&values, summary.max as usize);
    // With one a row at most, they are few enough to mark all, and too thin to see otherwise.
    if rule.has_rook() {
        for (x, y) in tabulator
            .pairs(0, 2 * size as u64)?
            .filter(|&(_, y)| y < size as u64)
        {
            plot.mark_pair(x as usize, y as usize);
        }
    }
    Ok((plot, summary))
}
