//! What each character, HTML tag or escape means to the scanner.

/// The most bytes that one glyph can span.
pub(super) const LONGEST: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Glyph {
    /// Part of a word, folded to upper-case ASCII where it has such a form.
    Letter(char),
    Ellipsis,
    /// A quote or emphasis mark: dropped at either end of a word and kept inside one.
    Quote,
    /// A bullet or a mark of quoting: dropped at the start of a line, and a letter elsewhere.
    Margin(char),
    Invisible,
    #[default]
    Space,
    /// A no-break or thin space, which some languages put between thousands.
    ThinSpace,
    Comma,
    Semicolon,
    Tab,
    /// A bracket of any shape.
    Open,
    Close,
    /// The end of a line of the file.
    LineEnd,
    /// A line break that an editor shows within a line, such as `<br>`.
    SoftBreak,
}

/// Whether a byte is a whole glyph that stands for itself. Tidy input is made of these.
#[inline]
pub(super) fn is_plain(byte: u8) -> bool {
    const PLAIN: [bool; 256] = {
        let mut plain = [false; 256];
        let mut byte = 0;
        while byte < 128 {
            plain[byte] = matches!(byte as u8, b'0'..=b'9' | b'A'..=b'Z' | b'.' | b'-' | b'|');
            byte += 1;
        }
        plain
    };
    PLAIN[byte as usize]
}

/// The glyph that `bytes` starts with, its length in bytes, and its width in columns.
#[inline]
pub(super) fn glyph_at(bytes: &[u8]) -> (Glyph, usize, usize) {
    match *bytes {
        [b' ', next, ..] if next == b' ' || is_plain(next) => (Glyph::Space, 1, 1),
        [b'\n', ..] => (Glyph::LineEnd, 1, 1),
        [byte, ..] if is_plain(byte) => (Glyph::Letter(byte.into()), 1, 1),
        _ => unusual_glyph_at(bytes),
    }
}

fn unusual_glyph_at(bytes: &[u8]) -> (Glyph, usize, usize) {
    let (glyph, length) = match bytes {
        [b'\r', b'\n', ..] => (Glyph::LineEnd, 2),
        [b'\\' | b'`', b'n' | b'r', ..] => (Glyph::SoftBreak, 2),
        // Markdown's hard break and bold.
        [b'\\', b'\n' | b'\r', ..] => (Glyph::Space, 1),
        [b'*', b'*', ..] => (Glyph::Quote, 2),
        // A byte-order mark that was once read as Windows-1252.
        [0xc3, 0xaf, 0xc2, 0xbb, 0xc2, 0xbf, ..] => return (Glyph::Invisible, 6, 3),
        [b'\\', escaped @ (b'-' | b'.' | b'|'), ..] => (Glyph::Letter(*escaped as char), 2),
        [b'&', b'n', b'b', b's', b'p', b';', ..] => (Glyph::Space, 6),
        // Wide text with no byte-order mark is ASCII between zero bytes, but for dashes and `…`.
        [0, ..] => return (Glyph::Invisible, 1, 0),
        [b'\r', 0, b'\n', ..] => (Glyph::LineEnd, 3),
        [b'\r', 0, 0, 0, b'\n', ..] => (Glyph::LineEnd, 5),
        [0x13 | 0x14, 0x20, ..] | [0x20, 0x13 | 0x14, ..] => return (Glyph::Letter('-'), 2, 1),
        [0x26, 0x20, _, 0, ..] | [0x20, 0x26, 0, ..] => return (Glyph::Ellipsis, 2, 1),
        // Windows-1252's punctuation. Consoles put the no-break space at 0xff.
        [0x85, ..] => (Glyph::Ellipsis, 1),
        [0x82 | 0x84 | 0x91..=0x94 | 0xab | 0xbb, ..] => (Glyph::Quote, 1),
        [0x95, ..] => (Glyph::Margin('•'), 1),
        [0x96 | 0x97, ..] => (Glyph::Letter('-'), 1),
        [0xa6, ..] => (Glyph::Letter('|'), 1),
        [0xa0 | 0xff, ..] => (Glyph::ThinSpace, 1),
        [0xad | 0xfe, ..] => (Glyph::Invisible, 1),
        _ => match tag_at(bytes) {
            Some(tag) => tag,
            None => {
                let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next();
                return match chunk.and_then(|chunk| chunk.valid().chars().next()) {
                    Some(character) => (glyph_of(character), character.len_utf8(), 1),
                    None => (Glyph::Letter(char::REPLACEMENT_CHARACTER), 1, 1),
                };
            }
        },
    };
    (glyph, length, length)
}

fn tag_at(bytes: &[u8]) -> Option<(Glyph, usize)> {
    let inside = bytes.strip_prefix(b"<")?;
    let end = inside
        .iter()
        .take(LONGEST - 1)
        .position(|byte| !(b' '..=b'~').contains(byte) || b"<>".contains(byte))?;
    let tag = str::from_utf8(&inside[..end]).ok()?.to_ascii_lowercase();
    let (name, attributes) = tag.split_once(' ').unwrap_or((&tag, ""));
    let glyph = match name.trim_matches(|mark: char| mark == '/' || mark.is_ascii_digit()) {
        "br" | "div" | "h" | "li" | "p" | "pre" | "tr" => Glyph::SoftBreak,
        _ if name == "td" => Glyph::Tab,
        _ => Glyph::Space,
    };
    // `<and 3 4>` is no tag, and its numbers must not vanish.
    let is_words =
        |text: &str| !text.contains(|mark: char| !mark.is_alphabetic() && !" /:-".contains(mark));
    let is_tag = name
        .trim_start_matches('/')
        .starts_with(char::is_alphabetic)
        && !name.contains('=')
        && (attributes.contains('=') || is_words(attributes));
    (inside[end] == b'>' && is_tag).then_some((glyph, end + 2))
}

fn glyph_of(character: char) -> Glyph {
    match character {
        '\n' | '\r' => Glyph::LineEnd,
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Glyph::SoftBreak,
        ',' | '、' => Glyph::Comma,
        ';' => Glyph::Semicolon,
        '\t' => Glyph::Tab,
        '(' | '[' | '{' => Glyph::Open,
        ')' | ']' | '}' => Glyph::Close,
        // DOS tools end a file with Ctrl-Z.
        '\u{1a}' => Glyph::Space,
        '"' | '\'' | '`' | '«' | '»' | '\u{2018}'..='\u{201f}' => Glyph::Quote,
        '>' | '*' | '•' => Glyph::Margin(character),
        '\u{a0}' | '\u{2009}' | '\u{202f}' => Glyph::ThinSpace,
        '\u{ad}'
        | '\u{feff}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' => Glyph::Invisible,
        '…' | '⋯' => Glyph::Ellipsis,
        '\u{2010}'..='\u{2015}' | '−' | '─' => Glyph::Letter('-'),
        '¦' | '│' | '∣' => Glyph::Letter('|'),
        // Full-width forms lie at a fixed distance from ASCII.
        '\u{ff01}'..='\u{ff5e}' => glyph_of((character as u32 - 0xfee0) as u8 as char),
        _ if character.is_whitespace() => Glyph::Space,
        _ => Glyph::Letter(character.to_ascii_uppercase()),
    }
}
