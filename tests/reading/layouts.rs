//! Wythoff's layouts, also where the input is longer than the head that they are judged by.

use crate::read;

/// Ten boards, of which only the first counts. As a count, its first number fits a long input.
fn position(x: u32, y: u32) -> String {
    format!("{x} {y}{}", " 0 0".repeat(9))
}

#[test]
fn every_layout_gives_the_same_answers() {
    for count in [2, 30, 32, 100] {
        let lines = [position(100, 162), position(100, 161)];
        let lined = vec![lines.join("\n"); count / 2].join("\n");
        let packed = lined.replace('\n', " ");
        let numbers: Vec<&str> = packed.split(' ').collect();
        let wrapped: Vec<String> = numbers.chunks(7).map(|line| line.join(" ")).collect();
        let answer = vec!["L W"; count / 2].join(" ") + "\n";
        for input in [
            format!("{count}\n{lined}"),
            format!("Sample Input {count}\n{lined}"),
            format!("{count}\n{packed}"),
            format!("{count} {packed}"),
            format!("{count} {}", wrapped.join("\n")),
            format!("x,y\n{lined}"),
            lined,
        ] {
            assert_eq!(read(&input), Ok((answer.clone(), vec![])), "{input}");
        }
    }
}

#[test]
fn where_two_fit_the_head_the_end_refuses_the_wrong_one() {
    // A count and its positions, wrapped so that the lines also pass for positions.
    let numbers = format!("100{}", " 3 5".repeat(1000));
    let numbers: Vec<&str> = numbers.split(' ').collect();
    let lines: Vec<String> = numbers.chunks(4).map(|line| line.join(" ")).collect();
    let error = read(&lines.join("\n")).unwrap_err();
    assert!(error.starts_with("501:1: this x has no y"), "{error}");
}

#[test]
fn the_odd_line_out_is_blamed() {
    let ten = position(3, 5);
    for (input, start) in [
        ("3 5 4 4\n3 5\n4 4\n", "1:1: 2 boards here, 1 on"),
        ("3 5\n3 5 4 4\n4 4\n", "2:5: 2 boards here, 1 on"),
        ("3 5\n4 4\n3 5 4 4\n", "3:5: 2 boards here, 1 on"),
        (&format!("2\n3 5\n{ten}"), "2:1: 1 board here, 10 on"),
    ] {
        let error = read(input).unwrap_err();
        assert!(error.starts_with(start), "{input}: {error}");
    }
}

#[test]
fn numbered_pairs_are_no_remark_after_an_empty_labyrinth_input() {
    assert!(read("10\n0 0 0 0\n1. 1 1\n2. 2 0\n3. 2 2\n").is_err());
}
