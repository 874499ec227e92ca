//! What holds of printed tables in every format.

use knightly_notation::reader::read_tables;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

type Table = Vec<Vec<String>>;

const WORDS: [&str; 20] = [
    "inf", "INF", "Infinity", "∞", "-inf", "True", "false", "W", "L", "#", "X", ".", "-", "None", "null", "12n",
    "0.125", "1e-3", "-1", "wall",
];
/// What texts are broken with.
const PARTS: [&str; 32] = [
    "[", "]", "(", ")", "{", "}", "\n", "\n", " ", " ", "\t", ",", ";", "|", ":", "=", "'", "\"", "0", "1", "2", "W",
    "#", "---", "...", "row ", "é", "a b", "(index)", "Some(", "\u{1b}[", "1,000",
];

fn rows(table: &Table, between: &str, row: impl Fn(usize, &[String]) -> String) -> String {
    table.iter().enumerate().map(|(at, cells)| row(at, cells)).collect::<Vec<_>>().join(between)
}

fn header(table: &Table, between: &str) -> String {
    (0..table[0].len()).map(|col| col.to_string()).collect::<Vec<_>>().join(between)
}

fn nested(table: &Table) -> String {
    format!("[{}]", rows(table, ", ", |_, row| format!("[{}]", row.join(", "))))
}

const FORMATS: [fn(&Table) -> String; 14] = [
    |it| rows(it, "\n", |_, row| row.join(" ")),
    |it| rows(it, "\r\n", |_, row| row.join("\t") + "\t"),
    |it| rows(it, "\n", |_, row| row.iter().map(|cell| format!(" {cell:>9}")).collect()),
    |it| rows(it, "\n", |_, row| row.join(", ")),
    |it| rows(it, "\n", |_, row| row.join(" | ")),
    |it| rows(it, "\n", |at, row| format!("row {at}: {}", row.join(" "))),
    |it| rows(it, "\n", |_, row| format!("[{}]", row.join(", "))),
    |it| rows(it, "\n", |at, row| format!("dp[{at}] = {row:?}")),
    nested,
    |it| format!("{it:#?}"),
    |it| format!("[{}]", rows(it, "\n ", |_, row| format!("[{}]", row.join(" ")))),
    |it| format!("+---+\n{}\n+---+", rows(it, "\n+---+\n", |_, row| format!("| {} |", row.join(" | ")))),
    |it| format!("   {}\n{}", header(it, "  "), rows(it, "\n", |at, row| format!("{at}  {}", row.join("  ")))),
    |it| {
        let body = rows(it, "\n", |at, row| format!("│ {at} │ {} │", row.join(" │ ")));
        format!("┌───┐\n│ (index) │ {} │\n├───┤\n{body}\n└───┘", header(it, " │ "))
    },
];

fn layers() -> impl Strategy<Value = Vec<Table>> {
    let cell = || {
        prop_oneof![
            (0..4u8).prop_map(|it| it.to_string()),
            any::<u128>().prop_map(|it| it.to_string()),
            select(&WORDS[..]).prop_map(String::from),
        ]
    };
    (1..6usize, 1..6usize).prop_flat_map(move |(rows, cols)| vec(vec(vec(cell(), cols), rows), 1..4))
}

proptest! {
    #![proptest_config(Config { cases: 3_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn layers_under_titles_come_back_as_they_were_printed(
        layers in layers(),
        format in select(&FORMATS[..]),
        title in select(&["after {} moves", "k={}", "\nLayer {}:", "--- step {} ---"][..]),
        foot in select(&["", "\n", "\nAnswer: 12", "\n\nThe answer is 12.\n"][..]),
    ) {
        let titled = |(at, layer): (usize, &Table)| title.replace("{}", &at.to_string()) + "\n" + &format(layer);
        let text = layers.iter().enumerate().map(titled).collect::<Vec<_>>().join("\n") + foot;
        prop_assert_eq!(read_tables(&text), Ok(layers), "{}", text);
    }

    #[test]
    fn blank_lines_divide_layers_of_several_rows(layers in layers(), format in select(&FORMATS[..])) {
        let layers = if layers[0].len() > 1 { &layers[..] } else { &layers[..1] };
        let text = layers.iter().map(format).collect::<Vec<_>>().join("\n\n");
        prop_assert_eq!(read_tables(&text), Ok(layers.to_vec()), "{}", text);
    }

    #[test]
    fn a_nested_list_is_read_whole_or_refused(layers in layers(), cut in any::<prop::sample::Index>()) {
        let text = format!("[{}]", layers.iter().map(nested).collect::<Vec<_>>().join(", "));
        let start: String = text.chars().take(cut.index(text.chars().count())).collect();
        prop_assert!(read_tables(&start).is_err(), "{}", start);
        prop_assert_eq!(read_tables(&text), Ok(layers));
    }

    #[test]
    fn any_text_is_refused_or_gives_rectangles_and_triangles(parts in vec(select(&PARTS[..]), 0..24)) {
        for table in read_tables(&parts.concat()).unwrap_or_default() {
            let grows_by = |step| table.windows(2).all(|pair| pair[0].len() + step == pair[1].len());
            prop_assert!(!table[0].is_empty() && (grows_by(0) || grows_by(1)));
        }
    }
}
