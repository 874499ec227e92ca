//! What holds in every format, for marks and numbers alike.

use knightly_notation::reader::{Found, read_all, read_numbers, read_one};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::numbers::numbers_of;

type Matrix = Vec<Vec<i32>>;

/// How much of a cut a format can show.
#[derive(Clone, Copy, PartialEq)]
enum Shows {
    /// Its brackets do not close.
    AnyCut,
    /// Its rows disagree with its size, unless the last number has only lost digits.
    MissingCells,
    /// Its last row is short, unless the cut is at the end of a row or of its last cell.
    ShortRows,
}
use Shows::{AnyCut, MissingCells, ShortRows};

struct Format {
    name: &'static str,
    shows: Shows,
    /// What stands above the rows, and each row with what follows it. `{row}` counts from 0, and `{Row}` from 1.
    head: fn(usize, usize) -> String,
    row: [&'static str; 3],
    cell: fn(i32) -> String,
    between_rows: &'static str,
    foot: &'static str,
}

fn labels(count: usize, label: impl Fn(usize) -> String) -> String {
    (0..count).map(label).collect()
}

fn formats() -> Vec<Format> {
    let lines = |name, head, row| Format {
        name,
        shows: ShortRows,
        head,
        row,
        cell: |number| number.to_string(),
        between_rows: "\n",
        foot: "\n",
    };
    let list =
        |name, head, row, between_rows, foot| Format { shows: AnyCut, between_rows, foot, ..lines(name, head, row) };
    let none: fn(usize, usize) -> String = |_, _| String::new();
    vec![
        list("JSON", |_, _| "[".into(), ["[", ",", "]"], ",", "]"),
        list("a judge's list", |_, _| "Input: grid = [".into(), ["[", ",", "]"], ",", "]\nOutput: 7"),
        list("Python", |_, _| "grid = [  # week 3\n".into(), ["    [", ", ", "]"], ",\n", ",\n]"),
        list("Rust", |_, _| "let g = vec![".into(), ["vec![", ", ", "]"], ", ", "];"),
        list("C", |rows, cols| format!("int a[{rows}][{cols}] = {{"), ["{", ", ", "}"], ", ", "};"),
        list("MATLAB", |_, _| "A = [".into(), ["", " ", ""], "; ", "];"),
        Format {
            cell: |it| format!("{it}."),
            ..list("numpy", |_, _| "array([".into(), ["[", ", ", "]"], ",\n ", "])")
        },
        Format {
            cell: |it| format!("np.int64({it})"),
            ..list("scalars", |_, _| "[".into(), ["[", ", ", "]"], ", ", "]")
        },
        lines("spaces", none, ["", " ", ""]),
        lines("CSV", none, ["", ",", ""]),
        lines("cells", none, ["", "\t", ""]),
        lines("a comment", none, ["// ", " ", ""]),
        lines("a title", |_, _| "Week three, first try:\n\n".into(), ["", ",", ""]),
        lines("a padded sheet", |_, cols| format!("Costs{}\n", ",".repeat(cols + 1)), [",", ",", ","]),
        Format { between_rows: ";", foot: "", ..lines("the settings' own", none, ["", " ", ""]) },
        Format { between_rows: "\r\n", ..lines("Excel", |_, _| "\u{feff}sep=;\r\n".into(), ["", ";", ""]) },
        Format { cell: |it| format!("{it},00"), ..lines("decimal commas", none, ["", ";", ""]) },
        Format { cell: |it| format!("\"{it}\""), ..lines("quoted", none, ["", ",", ""]) },
        Format { cell: |it| format!("{:.18e}", f64::from(it)), ..lines("savetxt", none, ["", " ", ""]) },
        Format { cell: |it| format!("{it}.000"), ..lines("three decimals", none, ["", " ", ""]) },
        Format { foot: "\n\n>> ", ..lines("MATLAB's print", |_, _| ">> A\n\nA =\n\n".into(), ["   ", "   ", ""]) },
        Format { shows: MissingCells, ..lines("a judge", |rows, cols| format!("{rows} {cols}\n"), ["", " ", ""]) },
        lines("pandas", |_, cols| labels(cols, |col| format!(",{col}")) + "\n", ["{row},", ",", ""]),
        lines("pandas' print", |_, cols| labels(cols, |col| format!("   {col}")) + "\n", ["{row}  ", "  ", ""]),
        lines("named columns", |_, cols| labels(cols, |col| format!("col{col},")) + "\n", ["", ",", ""]),
        lines(
            "R's CSV",
            |_, cols| format!("\"\"{}\n", labels(cols, |col| format!(",\"V{}\"", col + 1))),
            ["\"{Row}\",", ",", ""],
        ),
        lines(
            "R",
            |_, cols| format!("> m\n    {}\n", labels(cols, |col| format!(" [,{}]", col + 1))),
            ["[{Row},] ", " ", ""],
        ),
        lines(
            "a sheet",
            |_, cols| labels(cols, |col| format!("\t{}", char::from(b'A' + col as u8))) + "\n",
            ["{Row}\t", "\t", ""],
        ),
        lines(
            "Markdown",
            |_, cols| format!("|{}\n|{}\n", "  |".repeat(cols), "---|".repeat(cols)),
            ["| ", " | ", " |"],
        ),
    ]
}

impl Format {
    fn write(&self, matrix: &Matrix) -> String {
        let [before, between, after] = self.row;
        let row = |(number, cells): (usize, &Vec<i32>)| {
            let label = before.replace("{row}", &number.to_string()).replace("{Row}", &(number + 1).to_string());
            label + &cells.iter().map(|&cell| (self.cell)(cell)).collect::<Vec<_>>().join(between) + after
        };
        let rows: Vec<String> = matrix.iter().enumerate().map(row).collect();
        (self.head)(matrix.len(), matrix[0].len()) + &rows.join(self.between_rows) + self.foot
    }
}

fn marks_of(found: &Found) -> Matrix {
    let (marks, size) = (&found.reading.marks, found.reading.marks.size());
    let all: Vec<i32> = size.squares().map(|square| marks.contains(square).into()).collect();
    all.chunks(size.cols as usize).map(<[i32]>::to_vec).collect()
}

fn matrices(cells: impl Strategy<Value = i32> + Clone) -> impl Strategy<Value = Matrix> {
    (2..6usize, 2..6usize)
        .prop_flat_map(move |(rows, cols)| prop::collection::vec(prop::collection::vec(cells.clone(), cols), rows))
}

/// Small numbers most often look like sizes and labels.
fn any_matrix() -> impl Strategy<Value = Matrix> {
    prop_oneof![matrices(0..2), matrices(0..4), matrices(-2000..2000)]
}

/// It is read, or else a person is asked, and is offered it.
#[track_caller]
fn check_read(text: &str, matrix: &Matrix, as_marks: bool) {
    let cells = |found: &Found| if as_marks { marks_of(found) } else { numbers_of(found) };
    match if as_marks { read_one(text) } else { read_numbers(text) } {
        Ok(found) => assert_eq!(&cells(&found), matrix, "{text:?}"),
        Err(error) => {
            let offered = read_all(text).unwrap_or_default();
            let is_it = |found: &&Found| found.weights.is_none() == as_marks && &cells(found) == matrix;
            let cause = offered.iter().find(is_it).and_then(|found| found.ambiguity.as_deref());
            assert!(cause.is_some_and(|cause| error.0.starts_with(cause)), "{text:?} as marks: {as_marks}: {error}");
        }
    }
}

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "[", "]", "[[", "]]", "(", ")", "{", "}", ",", ";", "|", "\t", " ", "\n", "\n", "\r", "\"", "'", "```", "/*", "/",
    "0", "1", "0", "1", "2", "3", "8/8/8/", ".", "#", "N", "x", "×", "é", "♞", "a", "b", "a1", "true", "Title", ":", "=",
    "--", "+", "S", "E", "// ", "Output", "np.", "int(", "[1,]", "://", "map", "type octile",
    "[,1]", "> ", "sep=", "# ", "-", "e", "E+", "9999999999", "0,1,2\n", "2 2\n", "|-|-|\n", "A\tB\n", "nan", "a[2][2]", "%", "…",
    "[1] ", "[2] ", ">> ", "   ", "dtype: ", "Unnamed: 0", "**", "$", ".000", " rows x ", "t(",
];

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_is_read_as_numbers_is_read_as_marks(matrix in any_matrix()) {
        let is_binary = matrix.iter().flatten().all(|cell| (0..2).contains(cell));
        for format in formats() {
            let text = format.write(&matrix);
            check_read(&text, &matrix, false);
            // Among zeros that are not written out, the empty cells of a padded sheet are open squares.
            if is_binary && (format.name != "a padded sheet" || matrix.concat().contains(&0)) {
                check_read(&text, &matrix, true);
            }
        }
    }

    #[test]
    fn lists_and_the_settings_own_form_always_mean_rows(matrix in any_matrix(), rows in 1..6usize, cols in 1..6usize) {
        let matrix: Matrix = matrix.iter().take(rows).map(|row| row.iter().copied().take(cols).collect()).collect();
        for format in formats().iter().filter(|format| format.shows == AnyCut || format.name == "the settings' own") {
            let text = format.write(&matrix);
            prop_assert_eq!(read_numbers(&text).map(|found| numbers_of(&found)), Ok(matrix.clone()), "{:?}", text);
        }
    }

    #[test]
    fn a_text_that_is_cut_short_is_no_other_board(matrix in any_matrix()) {
        let (cells, cols) = (matrix.concat(), matrix[0].len());
        for format in formats() {
            let text = format.write(&matrix);
            // Up to the end of the first row, nothing tells how wide the board is.
            let first_row = format.write(&matrix[..1].to_vec()).len() - format.foot.len() + format.between_rows.len();
            let from = if format.shows == AnyCut { (format.head)(matrix.len(), cols).len() } else { first_row + 1 };
            for cut in (from..text.len()).filter_map(|end| text.get(..end)) {
                let as_marks = read_one(cut).ok().filter(|_| cells.iter().all(|cell| (0..2).contains(cell)));
                let as_numbers = read_numbers(cut).ok().map(|found| numbers_of(&found));
                for (read, is_marks) in as_numbers.map(|it| (it, false)).into_iter().chain(as_marks.map(|it| (marks_of(&it), true))) {
                    let (all, last) = (read.concat(), read.concat().len() - 1);
                    let is_beginning = read[0].len() == cols && cells.starts_with(&all[..last]);
                    let is_allowed = match format.shows {
                        AnyCut => read == matrix,
                        MissingCells if cols != 2 => is_beginning && read.len() == matrix.len(),
                        // A size over rows of two may be a row, and `1 1` over one cell is a whole board.
                        MissingCells => true,
                        ShortRows => is_beginning || all.len() == 1 && matrix[0] == [1, 1],
                    };
                    prop_assert!(is_allowed, "{}: {cut:?} is read as {read:?}, as marks: {is_marks}", format.name);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_text_panics(parts in prop::collection::vec(prop::sample::select(FRAGMENTS), 0..24), any_text: String) {
        for text in (0..=parts.len()).map(|end| parts[..end].concat()).chain([any_text]) {
            prop_assert!(read_all(&text).is_ok_and(|all| !all.is_empty()) || read_one(&text).is_err(), "{text:?}");
        }
    }
}
