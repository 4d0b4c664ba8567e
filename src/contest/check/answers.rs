//! Somebody's answers, in whatever layout they were saved.

use crate::text::{Error, Scanner, printable};

/// The most answers in a file, and cases in its input.
pub(super) const MAX_ANSWERS: usize = 1_000_000;
/// A line with no answer and one of these words is a heading.
const HEADINGS: [&str; 4] = ["answer", "answers", "expected", "output"];
/// Characters kept of an answer, which is more than a right one has.
const SHOWN: usize = 80;

/// The judge's answers. The last word of one may be `_`, for any word.
pub(super) struct Forms(pub &'static [&'static str]);

impl Forms {
    /// Whether answers are single words, and so are parted by spaces as well as by lines.
    pub fn are_words(&self) -> bool {
        !self.0[0].contains(' ')
    }

    /// Each answer in `text`, in the judge's letter case, and the warnings.
    pub fn read(&self, text: &[u8], cases: usize) -> Result<(Vec<String>, Vec<Error>), Error> {
        let mut scanner = Scanner::new(text);
        // Beside each answer: its line's place, if nothing on that line has a known form.
        let mut said = Vec::new();
        while let Some(place) = scanner.peek()?.map(|word| word.place) {
            let mut line = String::new();
            while scanner.next_is(|word| line.is_empty() || !word.starts_line)? {
                line.extend([&scanner.spelling(), " "]);
                scanner.advance();
            }
            let words = line.split(' ').filter(|word| !["", "|"].contains(word));
            let words: Vec<&str> = words.collect();
            let (label, words) = words.split_at(self.label_length(&words));
            if !words.is_empty() && label.iter().any(|word| word.contains(char::is_numeric)) {
                let cause = "this label is skipped, but the judge expects the answers alone; they count in order, whatever their numbers";
                scanner.doubt(place, cause)?;
            }
            let words = self.unglued(words);
            let remark = self.find(&words).is_none().then_some(place);
            let mut words = &words[..];
            while !words.is_empty() {
                let (length, form) = match self.known(words) {
                    Some(known) => known,
                    None if self.are_words() => (1, String::new()),
                    None => (self.find(words).unwrap_or(words.len()), String::new()),
                };
                let typed = words[..length].join(" ");
                let is_form = typed.eq_ignore_ascii_case(&form);
                if is_form && typed != form {
                    let cause = "letter case is ignored here, but a judge may insist on its own";
                    scanner.doubt(place, cause)?;
                }
                let answer = if is_form { form } else { typed };
                said.push((answer.chars().take(SHOWN).map(printable).collect(), remark));
                words = &words[length..];
                if said.len() > MAX_ANSWERS {
                    let cause = "the answers go on past the limit of 1,000,000";
                    return Err(scanner.error(place, cause));
                }
            }
        }
        // A line with no known answer is a wrong answer if the cases have room for it, or else a remark.
        if said.len() > cases
            && said.iter().any(|(_, remark)| remark.is_none())
            && let Some(place) = said.iter().find_map(|&(_, remark)| remark)
        {
            let cause = "this line is skipped as a remark, but a judge would take it for an answer";
            scanner.doubt(place, cause)?;
            said.retain(|(_, remark)| remark.is_none());
        }
        let said = said.into_iter().map(|(answer, _)| answer);
        Ok((said.collect(), scanner.warnings))
    }

    /// Whether a line starts with an answer, after any label. `3 5 L` is a case with a remark.
    pub fn opens(&self, line: &str) -> bool {
        let words = line.split(|mark: char| mark.is_whitespace() || ",[]\"'".contains(mark));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let (label, words) = words.split_at(self.label_length(&words));
        let numbers = label
            .iter()
            .filter(|word| word.starts_with(char::is_numeric));
        numbers.count() < 2 && self.known(&self.unglued(words)).is_some()
    }

    /// How many words of a line come before its answers: `Case #3:`, `3.` or a whole heading.
    fn label_length(&self, words: &[&str]) -> usize {
        let is_heading =
            |word: &&str| HEADINGS.contains(&&*word.trim_end_matches(':').to_ascii_lowercase());
        let length = |at: usize| self.known(&words[at..]).map_or(0, |known| known.0);
        let is_last = |at: usize| at + length(at) == words.len();
        let colon = words.iter().take(3).position(|word| word.ends_with(':'));
        match (self.find(words), colon) {
            (first, Some(colon)) if first.is_none_or(|first| colon < first) => colon + 1,
            (None, _) if words.iter().any(is_heading) => words.len(),
            (Some(at @ 1..=2), _) if words[at - 1].contains(char::is_numeric) && is_last(at) => at,
            _ => 0,
        }
    }

    /// The words, with each one such as `LLW` parted into its answers.
    fn unglued<'a>(&self, words: &[&'a str]) -> Vec<&'a str> {
        let mut parted = Vec::with_capacity(words.len());
        for &word in words {
            let letters = || word.matches(|_| true);
            match word.len() > 1 && letters().all(|letter| self.known(&[letter]).is_some()) {
                true => parted.extend(letters()),
                false => parted.push(word),
            }
        }
        parted
    }

    /// Where the first answer of a known form starts.
    fn find(&self, words: &[&str]) -> Option<usize> {
        (0..words.len()).find(|&at| self.known(&words[at..]).is_some())
    }

    /// The answer that `words` start with, whatever its case and closing mark: its length in
    /// words, and the judge's spelling.
    fn known(&self, words: &[&str]) -> Option<(usize, String)> {
        self.0.iter().find_map(|form| {
            let (mut length, mut varying) = (0, None);
            for wanted in form.split(' ') {
                match bare(words.get(length)?) {
                    word if wanted == "_" => varying = Some(word.to_ascii_uppercase()),
                    word if word.eq_ignore_ascii_case(bare(wanted)) => {}
                    _ => return None,
                }
                length += 1;
            }
            let fixed = form.trim_end_matches('_').to_owned();
            Some((length, fixed + &varying.unwrap_or_default()))
        })
    }
}

fn bare(word: &str) -> &str {
    word.trim_end_matches(['.', '!'])
}
