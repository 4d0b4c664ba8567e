//! The outgrown names give what their successors do.
#![allow(deprecated)]

use kibitzer::wythoff::{Error, Rule, Summary, Table, Tabulator};

#[test]
fn a_16_bit_table_has_the_same_values() {
    let rule: Rule = "maharaja".parse().unwrap();
    let wide = Tabulator::new(rule.clone()).table(70, drop).unwrap();
    let mut last_share = 0.0;
    let table = Table::with_progress(&rule, 70, |share| last_share = share).unwrap();
    assert_eq!((table.size(), last_share), (70, 1.0));
    assert_eq!(table.get(69, 3).map(u32::from), wide.get(69, 3));
    let mut x = 0;
    let compare = |row: &[u16]| {
        assert!(table.row(x).eq(row.iter().copied()));
        assert!(wide.row(x).eq(row.iter().map(|&value| u32::from(value))));
        x += 1;
        Ok::<(), ()>(())
    };
    table.try_for_each_row(compare).unwrap();
    assert_eq!(x, 70);

    let Summary { sum, max, .. } = table.summary();
    assert_eq!((sum, max.into()), (wide.summary().sum, wide.summary().max));
    assert_eq!(Summary::new(&rule, 70, drop), Ok(table.summary()));
}

#[test]
fn a_16_bit_table_keeps_its_limit() {
    for size in [0, Table::MAX_SIZE + 1, usize::MAX] {
        let refusal = Table::new(&Rule::WYTHOFF, size).err();
        assert_eq!(refusal, Some(Error::TableSize));
    }
}
