//! Sums of Wythoff's game as a contest problem.

mod extremes;
mod kinds;
mod package;
mod setting;
mod simpler;
mod solving;
mod values;

pub(super) struct Wythoff;

/// One position's line.
fn text_of(discs: &[values::Disc]) -> String {
    let mut text = String::with_capacity(8 * discs.len());
    for &coordinate in discs.as_flattened() {
        text.push_str(itoa::Buffer::new().format(coordinate));
        text.push(' ');
    }
    text.pop();
    text + "\n"
}
