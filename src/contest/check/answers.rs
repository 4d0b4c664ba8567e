//! Somebody's answers, in whatever layout they were saved.

use crate::text::{Error, Place, Scanner, printable};

/// The most answers in a file, and cases in its input.
pub(super) const MAX_ANSWERS: usize = 1_000_000;
/// A line with no answer and one of these words is a heading.
const HEADINGS: [&str; 4] = ["answer", "answers", "expected", "output"];
/// Characters kept of something that is no answer.
const SHOWN: usize = 80;

/// The answers on one line.
struct Line {
    place: Place,
    said: Vec<String>,
    /// Some answer here has a form that the judge knows.
    is_known: bool,
}

struct Reader<'a> {
    scanner: Scanner<&'a [u8]>,
    forms: &'static [&'static str],
    found: usize,
}

/// Each answer, in the judge's letter case, and the warnings. `forms` are the judge's answers, with
/// `_` for any word.
pub(super) fn read(
    text: &[u8],
    forms: &'static [&'static str],
    cases: usize,
) -> Result<(Vec<String>, Vec<Error>), Error> {
    let mut reader = Reader {
        scanner: Scanner::new(text),
        forms,
        found: 0,
    };
    let mut lines = Vec::new();
    while let Some(line) = reader.line()? {
        lines.extend((!line.said.is_empty()).then_some(line));
    }
    // A line with no known answer is a wrong answer if the cases have room for it, or else a remark.
    if reader.found > cases && lines.iter().any(|line| line.is_known) {
        for remark in lines.extract_if(.., |line| !line.is_known) {
            let cause = "this line is skipped as a remark, but a judge would take it for an answer";
            reader.scanner.doubt(remark.place, cause)?;
        }
    }
    let said = lines.into_iter().flat_map(|line| line.said).collect();
    Ok((said, reader.scanner.warnings))
}

impl Reader<'_> {
    fn line(&mut self) -> Result<Option<Line>, Error> {
        let Some(place) = self.scanner.peek()?.map(|word| word.place) else {
            return Ok(None);
        };
        let mut text = String::new();
        while let Some(word) = self.scanner.peek()? {
            if word.starts_line && !text.is_empty() {
                break;
            }
            text.extend([&self.scanner.spelling(), " "]);
            self.scanner.advance();
        }
        let words: Vec<&str> = text
            .split(' ')
            .filter(|word| !["", "|"].contains(word))
            .collect();
        let first = (0..words.len()).find(|&at| self.known(&words[at..]).is_some());
        let is_heading = |word: &&str| {
            let bare = word.trim_end_matches(':').to_ascii_lowercase();
            HEADINGS.contains(&bare.as_str())
        };
        let label = words.iter().take(3).position(|word| word.ends_with(':'));
        let skipped = match (first, label) {
            (_, Some(colon)) if first.is_none_or(|first| colon < first) => colon + 1,
            (None, _) if words.iter().any(is_heading) => words.len(),
            // A number before a line's only answer, as in `Case 3 W` or `3. W`.
            (Some(first @ 1..=2), _)
                if words[first - 1].contains(char::is_numeric)
                    && self
                        .known(&words[first..])
                        .map(|(_, length)| first + length)
                        == Some(words.len()) =>
            {
                first
            }
            _ => 0,
        };
        let (label, words) = words.split_at(skipped);
        if !words.is_empty() && label.iter().any(|word| word.contains(char::is_numeric)) {
            let cause = "this label is skipped, but the judge expects the answers alone; they count in order, whatever their numbers";
            self.scanner.doubt(place, cause)?;
        }
        let mut line = Line {
            place,
            said: Vec::new(),
            is_known: first.is_some(),
        };
        self.split(words, &mut line)?;
        Ok(Some(line))
    }

    fn split(&mut self, mut words: &[&str], line: &mut Line) -> Result<(), Error> {
        let is_one_word = !self.forms[0].contains(' ');
        while let [word, ..] = words {
            let letters = || word.matches(|_| true);
            if word.len() > 1 && letters().all(|letter| self.known(&[letter]).is_some()) {
                // `LLW`
                line.is_known = true;
                self.split(&letters().collect::<Vec<_>>(), line)?;
                words = &words[1..];
                continue;
            }
            let known = self.known(words);
            let ends_here = |&at: &usize| is_one_word || self.known(&words[at..]).is_some();
            let length = match &known {
                Some((_, length)) => *length,
                None => (1..words.len()).find(ends_here).unwrap_or(words.len()),
            };
            let typed = words[..length].join(" ");
            line.said.push(match known {
                Some((form, _)) if form.eq_ignore_ascii_case(&typed) => {
                    if form != typed {
                        let cause =
                            "letter case is ignored here, but a judge may insist on its own";
                        self.scanner.doubt(line.place, cause)?;
                    }
                    form
                }
                _ => typed.chars().take(SHOWN).map(printable).collect(),
            });
            words = &words[length..];
            self.found += 1;
            if self.found > MAX_ANSWERS {
                let cause = "the answers go on past the limit of 1,000,000";
                return Err(self.scanner.error(line.place, cause));
            }
        }
        Ok(())
    }

    /// The form that `words` start with, whatever their case and closing mark, and its length.
    fn known(&self, words: &[&str]) -> Option<(String, usize)> {
        self.forms.iter().find_map(|form| {
            let mut spelt = String::new();
            let mut typed = words.iter().map(|word| word.trim_end_matches(['.', '!']));
            for wanted in form.split(' ') {
                match typed.next()? {
                    word if wanted == "_" => spelt += &word.to_ascii_uppercase(),
                    word if word.eq_ignore_ascii_case(wanted.trim_end_matches(['.', '!'])) => {
                        spelt += wanted;
                    }
                    _ => return None,
                }
                spelt.push(' ');
            }
            spelt.pop();
            Some((spelt, words.len() - typed.len()))
        })
    }
}
