//! A statement as a web page, for judges that cannot show LaTeX.

/// All the LaTeX that our statements use, but for `$`, and commands with an argument.
const MARKS: [(&str, &str); 12] = [
    (r"\begin{itemize}", "<ul>"),
    (r"\end{itemize}", "</ul><p>"),
    (r"\begin{enumerate}", "<ol>"),
    (r"\end{enumerate}", "</ol><p>"),
    (r"\item ", "<li>"),
    (r"\le", "≤"),
    (r"\ge", "≥"),
    (r"\times", "×"),
    ("~", "&nbsp;"),
    ("\n\n<h", "\n<h"),
    ("\n\n", "\n<p>"),
    ("'", "’"),
];

/// Commands with an argument, which holds no other.
const TAGS: [(&str, &str); 4] = [
    (r"\problemname{", "h1"),
    (r"\section*{", "h2"),
    (r"\texttt{", "code"),
    (r"\emph{", "em"),
];

/// `samples` are inputs with their answers. No game's text has a character that HTML reserves.
pub(super) fn page(name: &str, latex: &str, seconds: u32, samples: &[[String; 2]]) -> String {
    // Every second part is between dollar signs.
    let parts = latex.split('$').zip([false, true].into_iter().cycle());
    let mut body: String = parts
        .map(|(part, is_formula)| match is_formula {
            true => formula(part),
            false => part.to_owned(),
        })
        .collect();
    for (command, tag) in TAGS {
        while let Some((before, rest)) = body.split_once(command)
            && let Some((argument, after)) = rest.split_once('}')
        {
            body = format!("{before}<{tag}>{argument}</{tag}>{after}");
        }
    }
    body = body.replace("</h1>", &format!("</h1>\n<p>Time limit: {seconds} s"));
    for (mark, html) in MARKS {
        body = body.replace(mark, html);
    }
    for (number, [input, answer]) in (1..).zip(samples) {
        body += &format!(
            "<h2>Sample input {number}</h2>\n<pre>{input}</pre>\n\
             <h2>Sample output {number}</h2>\n<pre>{answer}</pre>\n"
        );
    }
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{name}</title>\n\
         <body style=\"max-width: 45em; margin: auto; padding: 1em; line-height: 1.4\">\n{body}"
    )
}

/// With its variables in italics, and never broken over two lines.
fn formula(latex: &str) -> String {
    let word = |word: &str| match word.starts_with('\\') {
        true => word.to_owned(),
        false => word.chars().map(symbol).collect(),
    };
    latex.split(' ').map(word).collect::<Vec<_>>().join("~")
}

fn symbol(mark: char) -> String {
    match mark {
        '-' => "−".to_owned(),
        _ if mark.is_alphabetic() => format!("<var>{mark}</var>"),
        _ => mark.to_string(),
    }
}
