//! Boards of marks, read and written.

use engine::board::{Size, Square, SquareSet};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use knightly_notation::reader::{MAX_TEXT_BYTES, read_board};
use knightly_notation::writer::{Format, Mark, write_board};

#[derive(Clone, Debug)]
enum Expect<'a> {
    Board(SquareSet),
    /// A refusal whose message holds this, in any letter case.
    Refused(&'a str),
}
use Expect::{Board, Refused};

/// Reports every failing case at once.
#[track_caller]
fn check<'a>(cases: impl IntoIterator<Item = (&'a str, Expect<'a>)>) {
    let mut failures = String::new();
    for (text, expected) in cases {
        let got = read_board(text);
        let passes = match (&got, &expected) {
            (Ok(reading), Board(marks)) => reading.marks == *marks,
            (Err(error), Refused(cause)) => error.0.to_lowercase().contains(&cause.to_lowercase()),
            _ => false,
        };
        if !passes {
            failures += &format!("{:.200}\n  expected {expected:?}\n  got {got:?}\n", format!("{text:?}"));
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

/// A board from rows of 0 and 1, separated by spaces.
fn board(rows: &str) -> Expect<'static> {
    let rows: Vec<_> = rows.split(' ').collect();
    let size = Size::new(rows.len() as u32, rows[0].len() as u32);
    Board(SquareSet::of(size, size.squares().filter(|at| rows[at.row as usize].as_bytes()[at.col as usize] == b'1')))
}

fn two_by_three(texts: &[&str]) {
    check(texts.iter().map(|&text| (text, board("100 001"))));
}

fn refused(cases: &[(&str, &str)]) {
    check(cases.iter().map(|&(text, cause)| (text, Refused(cause))));
}

#[test]
fn published_cases() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../../tests/cases/boards.json")).unwrap();
    let pair = |value: &serde_json::Value| [0, 1].map(|at| value[at].as_u64().unwrap() as u32);
    check(cases.iter().map(|case| {
        let expected = case["refused"].as_str().map(Refused).unwrap_or_else(|| {
            let [rows, cols] = pair(&case["size"]);
            let marks = case["marks"].as_array().unwrap().iter().map(pair).map(|[row, col]| Square::new(row, col));
            Board(SquareSet::of(Size::new(rows, cols), marks))
        });
        (case["text"].as_str().unwrap(), expected)
    }));
}

#[test]
fn lists() {
    two_by_three(&[
        "[[True, False, False], [false, FALSE, true]]",
        "((1, 0, 0), (0, 0, 1))",
        "[(1, 0, 0), (0, 0, 1)]",
        "let g: Vec<Vec<u8>> = vec![vec![1u8, 0, 0], vec![0, 0, 1]];",
        "const G: [[u8; 3]; 2] = [[1, 0, 0], [0, 0, 1]];",
        "val g = listOf(listOf(1, 0, 0), listOf(0, 0, 1))",
        "int[][] g = new int[][]{new int[]{1, 0, 0}, new int[] {0, 0, 1}};",
        "int[,] g = new int[2, 3] { { 1, 0, 0 }, { 0, 0, 1 } };",
        "g := [2][3]int{{1, 0, 0}, {0, 0, 1}}",
        "g := [][]int{[]int{1, 0, 0}, []int{0, 0, 1}}",
        "let g: [[Int]] = [[1, 0, 0], [0, 0, 1]]",
        "int main() {\n  int g[2][3] = {{1, 0, 0}, {0, 0, 1}};\n  return 0;\n}",
        "char g[2][4] = {\"#..\", \"..#\"};",
        "rbind(c(1, 0, 0), c(0, 0, 1))",
        "[[1; 0; 0]; [0; 0; 1]]",
        "[1, 0, 0\n 0, 0, 1]",
        "A = [\n 1 0 0; % top\n 0 0 1;\n];",
        "[1, 0, 0]\n[0, 0, 1]\n",
        "[[1 0\n  0]\n [0 0\n  1]]",
        "[[1.0e+00, 0.0, 0.], [0, 0, 1.]]",
        "['#..', '..#']",
        "[\"1 0 0\", \"0 0 1\"]",
        "[list('#..'), list('..#')]",
        "listOf(\"100\", \"001\")",
        "[[“X”, “O”, “O”], [‘o’, ‘o’, ‘x’]]",
        "[['N', None, None], [None, None, 'N']]",
        "[['N', '', ''], [' ', ' ', 'N']]",
        "[[#, ., .], [., ., #]]",
        "g = [  # Ann's [1, 1]\n [1, 0, 0], // top\n # [1, 1, 1],\n /* [0] */ [0, 0, 1],\n]",
        "Here's mine:\n```python\ng = [[1, 0, 0], [0, 0, 1]]\nprint(f(g, 0, 0))\n```",
        "{\"name\": \"week 3\", \"grid\": [[1, 0, 0], [0, 0, 1]]}",
        "\"[[1,0,0],[0,0,1]]\"",
        "Input: grid = [[1,0,0],[0,0,1]]\nOutput: 1",
    ]);
    check([("[[0,1],[1,0]]", board("01 10")), ("[1 0 1]", board("101")), ("[1; 0]", board("1 0"))]);
}

#[test]
fn broken_or_ambiguous_lists() {
    refused(&[
        ("[]", "no squares"),
        ("[[], []]", "no squares"),
        ("[[1,0],[]]", "second row has 0 squares"),
        ("[[1,0,0],\n[0,0,1]", "[ on line 1 is never closed"),
        ("[[1,0,0),(0,0,1]]", "“)” on line 1"),
        ("[[1,,0],[0,0,1]]", "“,” on line 1"),
        ("[[7,7],[0,1]]", "7 on square 0,0"),
        ("[[1,0.5],[0,1]]", "0.5 on square 0,1"),
        ("[[1,-1],[0,1]]", "-1 on square 0,1"),
        ("[[10,0],[0,1]]", "10 on square 0,0"),
        ("[[1,null],[0,1]]", "0 on square 1,0 may not mean the same as the null"),
        ("[[1,0],\n...,\n[0,1]]", "... stands for missing squares"),
        ("[[0,0],[1,2]]", "coordinates"),
        ("[(0, 1), (1, 0)]", "could be coordinates"),
        ("(0, 1), (1, 0)", "could be coordinates"),
        ("{\"size\": [3, 3], \"marks\": [[0, 0], [1, 1]]}", "could be coordinates"),
        ("[[0] * 3] * 2", "“*” on line 1"),
        ("[[0, 0, 0]] * 2", "“*” on line 1"),
        ("[[0] for _ in range(1)]", "“for” on line 1"),
        ("[top, [0, 0, 1]]", "“top” on line 1"),
        ("np.array([[1,0,0],[0,0,1]]).T", "“.T” on line 1"),
        ("np.array([[1,0,0],[0,0,1]], dtype=int).T", "“.T” on line 1"),
        ("[1 0 0; 0 0 1]'", "“'” on line 1"),
        ("g = [[0,0],[0,0]]\ng[0][1] = 1", "line 2 changes the board"),
        ("int g[3][3] = {{1,0,0},{0,0,1}};", "declared as 3×3"),
        ("int g[2][3] = {1,0,0,0,0,1};", "where its rows end"),
        ("[1,0,0,\n 0,0,1]", "where its rows end"),
        ("['#', '.']", "where its rows end"),
        ("[[1 0; 0 1]]", "“;” on line 1"),
        ("[[[1,0],[0,1]]]", "three deep"),
        ("a = [[1,0],[0,1]]\nb = [[0,0],[0,1]]", "second board on line 2"),
        ("[1 0; 0 1]\n[1 1; 0 1]", "second board on line 2"),
        ("Maze [1, 0]\n#..\n..#", "second board on line 2"),
        ("[7, 7, 7]\n[1, 0, 0]\n[0, 0, 1]", "7 on square 0,0"),
        ("['# #', '# #']", "spaces on line 1"),
    ]);
}

#[test]
fn grids_and_tables() {
    two_by_three(&[
        "#..\r..#\r",
        "\n\n  X--  \n  --x\n\n",
        "\t#..\n\t..#",
        "#..\n\n..#",
        "K\u{a0}_\u{a0}_\n_ _ k\u{200b}",
        "⬛⬜⬜\n⬜⬜⬛",
        "```text\n#..\n..#\n```",
        "grid = \"\"\"\n#..\n..#\n\"\"\"",
        "\"#..\",\n\"..#\",",
        "Maze (1)\n#..\n..#\nAnswer: 1",
        "Map\n\n#..\n..#",
        "In [1]: print(maze)\n#..\n..#",
        "# Week 3\n1 0 0\n0 0 1",
        "A =\n\n 1 0 0\n 0 0 1\n\n>> ",
        "   a  b  c\n0  1  0  0\n1  0  0  1\n\n[2 rows x 3 columns]",
        "[1] \"#..\" \"..#\"",
        "2x3\n100\n001",
        "3 2\n100\n001",
        "2\n3\n100\n001",
        "1\n2 3\n1 0 0\n0 0 1",
        "2 3 5\n#..\n..#",
        "1.000e+00 0.000e+00 0.000e+00\n0.000e+00 0.000e+00 1.000e+00",
        "\"1\",\"0\",\"0\"\n\"0\",\"0\",\"1\"",
        "1, 0, 0,\n0, 0, 1,",
        "TRUE;FALSE;FALSE\nFALSE;FALSE;TRUE",
        "sep=;\n1;0;0\n0;0;1",
        "x,,\n,,x",
        "1||\n||1",
        "Week 3,,,\n,,,\n,1,0,0\n,0,0,1\n,,,",
        "A,B,C\n1,0,0\n0,0,1",
        "left,middle,right\n1,0,0\n0,0,1",
        ",0,1,2\n0,1,0,0\n1,0,0,1",
        "   0  1  2\n0  1  0  0\n1  0  0  1",
        "row,c1,c2,c3\nr1,1,,\nr2,,,1",
        "\tA\tB\tC\n1\tx\t\t\n2\t\t\tx",
        "2 N . .\n1 . . N\n  a b c",
        "| 1 | 0 | 0 |\n|---|---|---|\n| 0 | 0 | 1 |",
        "| N | . | . |\n|---|---|---|\n| . | . | N |",
        "|   |   |   |\n|---|---|---|\n| N |   |   |\n|   |   | N |",
        "|   | a | b | c |\n|:-:|:-:|:-:|:-:|\n| **2** | N | | |\n| **1** | | | N |",
        "| a | b | c |\n|-|-|-|\n| 1 | 0 | 0 |\n| 0 | 0 | 1 |",
        "+---+---+---+\n| N |   |   | 2\n+---+---+---+\n|   |   | N | 1\n+---+---+---+\n  a   b   c",
        "┌───┐\n│#..│\n│..#│\n└───┘",
    ]);
    let ten = format!("10\n{}", "0000000001\n".repeat(10));
    check([
        (&*ten, board(&["0000000001"; 10].join(" "))),
        ("10\n01\n00", board("10 01 00")),
        ("1 1\n0 1", board("11 01")),
        ("1 1\n0", board("0")),
        ("1\n#", board("1")),
        ("1\n0\n1", board("1 0 1")),
        ("[1] 0 0 1 0 0", board("00100")),
        ("[1]  TRUE FALSE", board("10")),
        ("0    1\n1    0\n2    1\ndtype: int64", board("1 0 1")),
        ("..\n>>", board("00 11")),
        ("X0\nX0", board("10 10")),
        (",,\n,1,\n,,", board("000 010 000")),
        ("\t\n\t", board("00 00")),
        (",0,1\n0,1,0\n1,0,1", board("10 01")),
        ("|-#-|\n|---|", board("010 000")),
    ]);
}

#[test]
fn broken_or_ambiguous_grids() {
    refused(&[
        (" \n", "empty"),
        ("hello world", "no board was found"),
        ("1\n0", "could be a size or a row"),
        ("3 3\n#..\n..#", "line 1, “3 3”, does not agree with the rows, which make 2×3"),
        ("3\n#..\n..#", "does not agree"),
        ("a,b,c,d\n1,0,0\n0,0,1", "line 1"),
        ("#.\n..#\n...", "first row has 2 squares where the others have 3"),
        ("Maze\n#...\n...#", "line 1, “Maze”, is neither a row nor clearly a title"),
        ("start,0,0\n0,0,1", "start on square 0,0"),
        ("start,,\n,1,\n,,1", "line 1"),
        ("100\n010\n001 is the last", "line 3"),
        ("row,col\n0,1\n1,0", "line 1"),
        ("1,1 2,3", "coordinates"),
        ("0,2,1\n1,0,0", "2 on square 0,1"),
        ("#..\n..#\n\n#..\n...", "line 3 is blank"),
        ("1,0\n0,1\n,\n1,1\n0,0", "line 3 is blank"),
        ("#..\n..#\n=====\n#..\n...", "line 3 is a rule"),
        ("1\n\n1", "line 2 is blank"),
        ("#..\n..#\nsecond\n#..", "line 3"),
        ("#.*\n...", "* on square 0,2 may not mean the same as the #"),
        ("..O\n...", "O on square 0,2"),
        ("O,,\n,,O", "O could be a mark"),
        ("# #\n# #", "spaces on line 1"),
        ("1 0 … 0\n0 0 … 1", "... stands for missing squares"),
    ]);
}

#[test]
fn chess_positions() {
    let corner = Board(SquareSet::of(Size::new(8, 8), [Square::new(0, 0), Square::new(1, 2)]));
    let texts = [
        "N7/2n5/8/8/8/8/8/K6k w - - 0 1",
        "[FEN \"N7/2N5/8/8/8/8/8/8 b - - 0 1\"]",
        "A8, C7",
        "Knights: Na8; ♞c7",
        "['a8', 'c7']",
    ];
    check(texts.map(|text| (text, corner.clone())));
    refused(&[
        ("N7/8/8/8/8/8/8", "7 ranks"),
        ("N7/8/8/8/8/8/8/Q7", "Q on rank 1"),
        ("N8/8/8/8/8/8/8/8", "rank 8 has 9 squares"),
        ("8/8/8/8/8/8/8/8\nN7/8/8/8/8/8/8/8", "second board on line 2"),
        ("a8 i9", "i9 is not on the 8×8 board"),
    ]);
}

#[test]
fn a_reading_says_how_it_was_made() {
    for (text, form, marked_by, note) in [
        ("[[1., 0], [0, 0]]", "a nested list", "1", None),
        ("N.\n.n", "a character grid", "N, n", None),
        ("Week 3\n2 2\n..\n..", "a character grid", "", Some("Skipped the title “Week 3” and the size “2 2”.")),
        ("1,,0\n0,0,1", "CSV", "1", Some("Read empty cells as open squares.")),
        ("x\t\n\t", "spreadsheet cells", "x", Some("Read empty cells as open squares.")),
        ("n7/8/8/8/8/8/8/K7", "FEN", "n", Some("Skipped the kings.")),
    ] {
        let reading = read_board(text).unwrap();
        assert_eq!((&*reading.form, &*reading.marked_by, reading.note.as_deref()), (form, marked_by, note));
    }
}

#[test]
fn limits() {
    let full = |side| Board(SquareSet::new(Size::new(side, side)).inverted());
    check([
        (&*format!("{}\r\n", "#".repeat(2000)).repeat(2000), full(2000)),
        (&format!("[{}]", format!("[{}],\n", "True, ".repeat(1000)).repeat(1000)), full(1000)),
        (&".".repeat(MAX_TEXT_BYTES + 1), Refused("32 MB")),
        (&".".repeat(100_001), Refused("100,000 squares a side")),
        (&".\n".repeat(1_000_000), Refused("100,000 squares a side")),
        (&"[".repeat(1_000_000), Refused("nested too deeply")),
    ]);
}

const FORMATS: [Format; 4] = [Format::Python, Format::JavaScript, Format::Characters, Format::Fen];

#[test]
fn written_boards() {
    let marks = SquareSet::of(Size::new(2, 2), [Square::new(0, 1)]);
    assert_eq!(
        FORMATS.map(|format| write_board(&marks, Mark::Knight, format).unwrap_or_default()),
        ["board = [\n    [0, 1],\n    [0, 0],\n]\n", "const board = [\n  [0, 1],\n  [0, 0],\n];\n", ".N\n..\n", ""]
    );
    let fen = write_board(&marks.resized(Size::new(8, 8)), Mark::Knight, Format::Fen);
    assert_eq!(fen.unwrap(), "1N6/8/8/8/8/8/8/8 w - - 0 1");
    for size in [Size::new(0, 3), Size::new(3, 0), Size::new(1, 100_001), Size::new(u32::MAX, u32::MAX)] {
        assert_eq!(FORMATS.map(|format| write_board(&SquareSet::new(size), Mark::Wall, format)), [const { None }; 4]);
    }
    assert_eq!(write_board(&SquareSet::new(Size::new(4000, 4000)), Mark::Wall, Format::Python), None);
}

fn boards() -> impl Strategy<Value = SquareSet> {
    let sides = prop_oneof![(1..4u32, 1..4u32), (1..12u32, 1..70u32), Just((8, 8))];
    (sides, prop::sample::select(&[0.0, 0.3, 0.9, 1.0][..])).prop_flat_map(|((rows, cols), density)| {
        let size = Size::new(rows, cols);
        prop::collection::vec(prop::bool::weighted(density), size.area() as usize)
            .prop_map(move |marked| SquareSet::of(size, size.squares().filter(|&at| marked[size.index(at)])))
    })
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_is_written_reads_back(marks in boards(), mark in prop::sample::select(&[Mark::Wall, Mark::Knight][..])) {
        for format in FORMATS {
            match write_board(&marks, mark, format) {
                Some(text) => check([(&*text, Board(marks.clone()))]),
                None => prop_assert!(format == Format::Fen && marks.size() != Size::new(8, 8)),
            }
        }
    }

    #[test]
    fn digits_read_back_whatever_divides_them(
        marks in boards(),
        between in prop::sample::select(&["", " ", ",", "; ", "\t", " | "][..]),
        line_end in prop::sample::select(&["\n", "\r\n", "\r"][..]),
    ) {
        let Size { rows, cols } = marks.size();
        let row = |row| (0..cols).map(|col| if marks.contains(Square::new(row, col)) { "1" } else { "0" }).collect::<Vec<_>>();
        let text = (0..rows).map(|at| row(at).join(between)).collect::<Vec<_>>().join(line_end);
        let could_be_size = (rows, cols) == (2, 1) && text.starts_with('1');
        let could_be_header = rows > 1 && row(0) == ["0", "1"] && !matches!(between, "" | " ");
        check([(&*text, if could_be_size || could_be_header { Refused("or a row") } else { Board(marks.clone()) })]);
    }
}
