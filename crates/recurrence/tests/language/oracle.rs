//! Seeded texts must mean what CPython makes of them.

use crate::generator::{expression, recurrence};
use crate::support::{batch, is_close, printed, try_run};

/// Returns how many of the texts have an answer.
fn compare(texts: &[String]) -> usize {
    let (mut answered, mut differences) = (0, Vec::new());
    for (text, theirs) in texts.iter().zip(batch("python3", include_str!("oracle.py"), texts)) {
        let ours = try_run(text).map(|run| (printed(&run), run.cells, run.memo_calls())).map_err(|error| error.message);
        let agrees = match (&ours, theirs[0].as_str()) {
            (Ok((value, cells, calls)), Some(other)) => {
                is_close(value, other)
                    && value.contains('.') == other.contains('.')
                    && (*cells, *calls) == (theirs[1].as_u64().unwrap() as usize, theirs[2].as_u64().unwrap())
            }
            (ours, other) => ours.is_err() && other.is_none(),
        };
        answered += usize::from(ours.is_ok());
        differences
            .extend((!agrees).then(|| format!("{}\n{ours:?} against {theirs}", text.split_once("def f").unwrap().1)));
    }
    assert!(
        differences.is_empty(),
        "{} differ:\n{}",
        differences.len(),
        differences[..differences.len().min(12)].join("\n\n")
    );
    answered
}

#[test]
fn expressions() {
    let answered = compare(&Vec::from_iter((0..20_000).map(expression)));
    assert!((12_000..19_500).contains(&answered), "{answered}");
}

#[test]
fn recurrences() {
    let answered = compare(&Vec::from_iter((0..3_000).map(recurrence)));
    assert!((2_400..3_000).contains(&answered), "{answered}");
}

#[test]
fn the_edges_of_numbers() {
    let values = [
        "1 / 2**1074",
        "3 / 2**1075",
        "1 / 2**1075",
        "5 / 2**1060 / 3",
        "-7 / 10**320",
        "10**400 / 10**399",
        "10**400 / 3",
        "(2**53 + 1) / 1",
        "2**53 + 1 > 2.0**53",
        "10**400 < inf",
        "10**400 + 0.5",
        "2.0**2000",
        "0 ** -1",
        "(-1) ** 10**30",
        "0 << 10**30",
        "-5 >> 10**30",
        "-2**63 // -1",
        "abs(-2**63)",
        "-(-2**63)",
        "-0.0 // 3",
        "5 % -inf",
        "int(1e30)",
        "int(' -1_0 ')",
        "int('101', 2)",
        "int('1.5')",
        "float('1e3')",
        "1e22 in {10**22}",
        "len(str(0.1 + 0.2))",
        "len(str(1e16))",
        "range(10**18)[-1]",
        "'abc'.startswith('', 4)",
        "'aaa'.count('aa')",
        r"len('\x41\u00e9\101\d')",
        "-2 ** 2",
        "2 ** 3 ** 2",
        "not 1 == 2",
        "1 < 2 == True",
        "1 | 2 ^ 3 & 4 << 1",
        "xs[:-9:-1] == xs[::-1]",
    ];
    let text = |value| format!("xs = [1, 2]\ndef f(n):\n    return f(n - 1) if n else {value}\nf(1)");
    assert_eq!(compare(&values.map(text)), values.len() - 5);
}
