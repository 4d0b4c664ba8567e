//! Drawings in text. Each game draws its own things on a [`Sheet`].

use std::fmt::{self, Write as _};

/// A drawing in lines of text, each with its line end. It is plain unless it is
/// [`coloured`](Self::coloured). Its layout and words may change between releases.
///
/// ```
/// use kibitzer::labyrinth::boxed::{Game, Rules};
///
/// let game = Game::new(2, Rules::Standard, 1)?;
/// print!("{}", game.view().picture());
/// print!("{}", game.view().picture().coloured(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Picture<'a> {
    draw: Box<dyn Fn(&mut Sheet) + Send + Sync + 'a>,
    inks: &'static Inks,
}

impl<'a> Picture<'a> {
    pub(crate) fn new(draw: impl Fn(&mut Sheet) + Send + Sync + 'a) -> Self {
        let (draw, inks) = (Box::new(draw), &PLAIN);
        Self { draw, inks }
    }

    /// Adds this to a larger drawing.
    pub(crate) fn draw_on(&self, sheet: &mut Sheet) {
        (self.draw)(sheet);
    }

    /// With or without a terminal's colour codes. Colour only repeats what a character says.
    pub fn coloured(self, is_coloured: bool) -> Self {
        let inks = if is_coloured { &ANSI } else { &PLAIN };
        Self { inks, ..self }
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, inks) = (String::with_capacity(1 << 12), self.inks);
        let mut sheet = Sheet { text, inks };
        (self.draw)(&mut sheet);
        out.write_str(&sheet.text)
    }
}

impl fmt::Debug for Picture<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_string().fmt(out)
    }
}

/// The code that begins each style, and the one that ends any.
pub(crate) struct Inks {
    pub heading: &'static str,
    pub good: &'static str,
    pub bad: &'static str,
    pub mark: &'static str,
    pub faint: &'static str,
    pub end: &'static str,
}

static ANSI: Inks = Inks {
    heading: "\x1b[1m",
    good: "\x1b[1m\x1b[32m",
    bad: "\x1b[1m\x1b[31m",
    mark: "\x1b[1m\x1b[33m",
    faint: "\x1b[2m",
    end: "\x1b[0m",
};

/// To leave colour out costs much less than to strip it afterwards.
static PLAIN: Inks = Inks {
    heading: "",
    good: "",
    bad: "",
    mark: "",
    faint: "",
    end: "",
};

/// A picture as it is being drawn.
pub(crate) struct Sheet {
    pub text: String,
    pub inks: &'static Inks,
}

impl Sheet {
    /// Appends formatted text, which cannot fail: `write!(sheet, ...)`.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        let _ = self.text.write_fmt(text);
    }

    /// Appends text in one of the inks.
    pub fn paint(&mut self, ink: &str, text: &str) {
        self.text.extend([ink, text, self.inks.end]);
    }

    /// Ends a line, with no spaces at its end.
    pub fn end_line(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }
}
