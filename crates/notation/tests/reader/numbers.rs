//! A number on each square.

use engine::board::Square;
use knightly_notation::reader::{Found, read_all, read_numbers};

/// Stands for a wall.
const WALL: i32 = i32::MIN;

pub fn numbers_of(found: &Found) -> Vec<Vec<i32>> {
    let (walls, weights) = (&found.reading.marks, found.weights.as_ref().unwrap());
    let number = |square| if walls.contains(square) { WALL } else { weights.numbers()[walls.size().index(square)] };
    let row = |row| (0..walls.size().cols).map(|col| number(Square::new(row, col))).collect();
    (0..walls.size().rows).map(row).collect()
}

/// In the settings' own form.
fn written(found: &Found) -> String {
    let cell = |&number: &i32| if number == WALL { "#".into() } else { number.to_string() };
    numbers_of(found).iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join(";")
}

#[track_caller]
fn all_read(expected: &str, texts: &[&str]) {
    let outcomes = texts.iter().map(|text| (text, read_numbers(text).map(|found| written(&found))));
    let wrong: Vec<_> = outcomes.filter(|(_, outcome)| outcome.as_deref() != Ok(expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The dialog gives the same cause, unless it can ask.
#[track_caller]
fn refused(cases: &[(&str, &str)]) {
    let is_wrong = |&&(text, cause): &&(&str, &str)| {
        let is_asked =
            |all: Vec<Found>| all.iter().any(|it| it.ambiguity.as_ref().is_some_and(|it| it.contains(cause)));
        !read_numbers(text).is_err_and(|error| error.0.contains(cause))
            || !read_all(text).map_or_else(|error| error.0.contains(cause), is_asked)
    };
    let outcome = |(text, _): &(&str, _)| {
        format!(
            "{text:?}: {:?}, {:?}\n",
            read_numbers(text).map(|it| written(&it)),
            read_all(text).map(|all| all.len())
        )
    };
    let wrong: String = cases.iter().filter(is_wrong).map(outcome).collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn tables_as_people_copy_them() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../../tests/cases/number-tables.json")).unwrap();
    for case in cases {
        let (text, weights) = (case["text"].as_str().unwrap(), &case["weights"]);
        let cause = match case["refused"].as_str().or(case["orRefused"].as_str()) {
            Some("the first line could be a header or a row") => "could be a header",
            Some("a square is empty") => "Square 0,0 is empty",
            Some("square 1,1 is empty") => "Square 1,1 is empty",
            Some("a bracket is never closed") => "[ on line 1 is never closed",
            other => {
                assert_eq!((other, &serde_json::json!(numbers_of(&read_numbers(text).unwrap()))), (None, weights));
                ""
            }
        };
        if !cause.is_empty() {
            refused(&[(text, cause)]);
        }
        if !weights.is_null() {
            let offered = read_all(text).unwrap().into_iter().find(|found| found.weights.is_some()).unwrap();
            assert_eq!(&serde_json::json!(numbers_of(&offered)), weights, "{}", case["form"]);
        }
    }
}

#[test]
fn as_judges_and_programs_print_them() {
    all_read(
        "1 -30 2;4 5 6",
        &[
            "1 -30 2;4 5 6",
            "1,-30,2; 4,5,6;",
            "Input: grid = [[1,-30,2],[4,5,6]]\nOutput: 7",
            "2 3\n1 -30 2\n4 5 6\n",
            "In [3]: df\nOut[3]:\n     left  mid  right\ntop     1  -30      2\nlow     4    5      6",
            "left  mid  right\n0     1  -30      2\n1     4    5      6",
            "     0   1  2\nrow\n0    1 -30  2\n1    4   5  6",
            "2 3\n1 -30 2\n4 5 6\n7",
            "1\n2 3\n1 −30 2\n4 5 6",
            "int a[2][3] = {{1, -30, 2}, {4, 5, 6}};",
            "array([[  1., -30.,   2.],\n       [  4.,   5.,   6.]])",
            "[[ 1.e+00 -3.e+01  2.e+00]\n [ 4.e+00  5.e+00  6.e+00]]",
            "{\"size\": [2, 3], \"grid\": [[1, -30, 2], [4, 5, 6]]}",
            "[\"1 -30 2\", \"4 5 6\"]",
            "[[\"1\", \"-30\", \"2\"], [\"4\", \"5\", \"6\"]]",
            "m <- rbind(c(1L, -30L, 2L), c(4L, 5L, 6L))",
            "1;-30;2\r\n4;5;6\r\n",
            "1,-30,2\r\r\n4,5,6\r\r\n",
            "\"1\",\"-30\",\"2\",\n4,5,6,",
            "1,-30,2,\n4,5,6",
            "[1 -30 2; 4 5 6]",
            "# 1 -30 2\n# 4 5 6",
            "x,y,z\n1,-30,2\n4,5,6",
            "     [,1] [,2] [,3]\n[1,]    1  -30    2\n[2,]    4    5    6",
            "> m <- matrix(c(1, 4, -30, 5, 2, 6), 2)\n> m\n     [,1] [,2] [,3]\n[1,]    1  -30    2\n[2,]    4    5    6\n> ",
            "> x\n  left mid right\n1    1 -30     2\n2    4   5     6",
            ",left,mid,right\nInput,1,-30,2\nOutput,4,5,6",
            ",left,mid,right\ntop,1,-30,2\nlow,4,5,6",
            ",left,mid,right\n7,1,-30,2\n9,4,5,6",
        ],
    );
    all_read("2 #;3 4", &["[[2],[3,4]]", "2\n2\n03 04", "[[2,null],[3,4]]", "2 #;3 4", "[[2 #] [3 4]]", "2,NA\n3,4"]);
    all_read("# 2;3 4", &["# 2;3 4", "# 2\n3 4", "[# 2; 3 4]", "[[#, 2], [3, 4]]"]);
    all_read("2 # #;3 4 #;5 6 7", &["2\n3 4\n5 6 7", "2,,\n3,4,\n5,6,7", "3\n2\n3 4\n5 6 7"]);
    all_read("0 1 2;5 6 7", &["0 1 2;5 6 7", "0,1,2;5,6,7", "[[0,1,2],[5,6,7]]", "0 1 2\n5 6 7"]);
    all_read("1 2 3;4 5 6", &["1,2,3\n4,5,6"]);
    all_read("4;3;1", &["4;3;1", "4\n3\n1", "Cost\n4\n3\n1", ",0\n0,4\n1,3\n2,1"]);
    all_read("4 3 1", &["4 3 1", "[4, 3, 1]", "3\n4 3 1", "sep=;\n4;3;1"]);
}

#[test]
fn as_consoles_print_them() {
    all_read(
        "5 3 8;4 9 12",
        &[
            "A =\n\n 5 3 8\n 4 9 12\n\n>> ",
            ">> A\nA =\n 5 3 8\n 4 9 12\n>>",
            "   a  b   c\n0  5  3   8\n1  4  9  12\n\n[2 rows x 3 columns]",
            "   unit cost  t: s   c\n0          5     3   8\n1          4     9  12",
            "# A tibble: 2 × 3\n      a     b     c\n  <dbl> <dbl> <dbl>\n1     5     3     8\n2     4     9    12",
            "[1] 5 3 8\n[1]  4  9 12",
            "5.000 3.000 8.000\n4.000 9.000 12.000\n",
            "# a,b,c\n5.000,3.000,8.000\n4.000,9.000,12.000\n",
            "5.0000,3.0000,8.0000\n4.0000,9.0000,12.0000\n",
            "| a | b | c |\n|---|---|---|\n| 5 | 3 | 8 |\n| **4** | 9 | **12** |",
        ],
    );
    all_read(
        "5;3;8",
        &["0    5\n1    3\n2    8\ndtype: int64", ">>> s\ntop    5\nmid    3\nlow    8\nName: a, dtype: int64"],
    );
    all_read("5 3 8 4", &["[1] 5 3 8 4", "> x\n[1] 5 3 8 4\n> ", " [1] 5 3 8\n [4] 4\n"]);
    all_read("-4 #;0 1200", &["-4.000 nan\n0.000 1200.000"]);
    for (text, numbers) in [("[1] 5 3 8 4", "5 3 8 4"), ("**5**\t**3**\n**4**\t**9**", "5 3;4 9")] {
        let offered = read_all(text).unwrap();
        assert_eq!(offered.iter().filter(|it| it.doubt.is_none()).map(written).collect::<Vec<_>>(), [numbers]);
    }
}

#[test]
fn code_that_changes_a_list_is_refused_and_prose_is_not() {
    refused(&[
        ("A = -[5 3; 4 9];", "“-” on line 1 changes the board"),
        ("-np.array([[5,3],[4,9]])", "“-” on line 1"),
        ("a = - np.array(\n  [[5,3],[4,9]])", "“-” on line 1"),
        ("m <- 2 * rbind(c(5,3), c(4,9))", "“*” on line 1"),
        ("10 - [5 3; 4 9]", "“-” on line 1"),
        ("[5 3; 4 9] - 2", "“-” on line 1"),
        ("np.array([[5,3],[4,9]])/2", "“/2” on line 1"),
        ("np.transpose([[5,3],[4,9]])", "“transpose” on line 1"),
        ("t(rbind(c(5,3), c(4,9)))", "“t” on line 1"),
    ]);
    all_read(
        "5 3;4 9",
        &[
            "- [[5,3],[4,9]]",
            "[3] The costs\n[[5,3],[4,9]]",
            "Week 3 - [[5,3],[4,9]] - my costs",
            "-----\n[[5,3],[4,9]]",
            "m<-rbind(c(5,3), c(4,9))",
            "a = /* costs */ [[5,3],[4,9]]",
            "[[5,3],[4,9]] -> 17",
            "[[5,3],[4,9]] // add 2 more rows next week",
        ],
    );
}

#[test]
fn numbers_beside_a_list_do_not_outweigh_it() {
    refused(&[
        ("costs [1]: 5 3 8 4", "More numbers stand beside"),
        ("Size [1, 1], then 5 3 8 and 4 9 2", "More numbers"),
    ]);
    all_read("5", &["grid = [[5]], start = [0, 0], k = 2, n = 1", "solve([[5]], n)"]);
}

#[test]
fn text_that_is_incomplete_is_refused() {
    let tibble = "# A tibble: 12 × 2\n      a     b\n  <dbl> <dbl>\n1     5     3\n2     4     9";
    let matlab = "A =\n\n  Columns 1 through 3\n\n 5 3 8\n 4 9 2\n\n  Columns 4 through 6\n";
    refused(&[
        (&format!("{tibble}\n# ℹ 10 more rows"), "Line 6, “# ℹ 10 more rows”, says that some squares were omitted"),
        (tibble, "counts more rows than the 2 given"),
        ("5 3\n4 9\n# … with 1 more variable: c <dbl>", "omitted"),
        ("   a  b\n0  5  3\n1  4  9\n\n[12 rows x 2 columns]", "counts more rows"),
        ("0    5\n1    3\nLength: 90, dtype: int64", "counts more rows"),
        ("0     5\n     ..\n99    1\nLength: 100, dtype: int64", ".. stands for missing squares"),
        (matlab, "printed in parts"),
        (&format!("{matlab}\n 7 7 7\n 6 6 6"), "printed in parts"),
        ("   a  b  \\\n0  5  3\n1  4  9\n\n   c\n0  8\n1  2", "printed in parts"),
        ("     [,1] [,2]\n[1,] 5 3\n     [,3] [,4]\n[1,] 8 2", "printed in parts"),
        ("     [,1] [,2]\n[1,] 5 3\n     [,3]\n[1,] 8", "printed in parts"),
        ("[1] 5 3\n[9] 8 4", "Line 2 begins at item 9, but 2 stand before it"),
        ("| a | b |\n|---|---|\n| 5 | 3 |\n| 4 | 9", "Line 4 lacks its last bar"),
    ]);
}

#[test]
fn a_comma_or_a_space_within_a_number_does_not_divide_it() {
    all_read(
        "1 2500;3 4500",
        &[
            "1\t2,500\n3\t4,500",
            "1 2,500\n3 4,500",
            "1,\"2,500\"\n3,\"4,500\"",
            "1;2 500\n3;4 500",
            "Costs\nsep=,\n1,2500\n3,4500\n,,",
            "((1, 2500), (3, 4500))",
            "1E+00 2.5e3\n3 4.50e+03",
        ],
    );
}

#[test]
fn broken_text_is_refused_for_its_own_fault() {
    refused(&[
        ("[[1,3,1],[1,5,1],[4,2,1", "[ on line 1 is never closed"),
        ("[1,3,1]\n[1,5,1]\n[4,2", "[ on line 3 is never closed"),
        ("3,1],[1,5,1],[4,2,1]]", "] on line 1 closes a list that is never opened"),
        ("[[1,3],[1,5]]\n[[4,2],[7,7]]", "second board on line 2"),
        ("[[1,3],4,[1,5]]", "“4” on line 1"),
        ("[[7] * 3] * 2", "“*” on line 1"),
        ("[[1,3],[1,5,1]]", "second row has 3 squares"),
        ("2 3\n1 3 1", "does not agree"),
        ("1 3 1\n1 5 1\n4", "third row has 1 square"),
        ("1 3\n1 5\n\n4 2\n7 7", "Line 3 is blank"),
        ("1,3\n1,5\nn/a,n/a", "Line 3"),
        ("1,,3", "Square 0,1 is empty"),
        ("4 3;;2 5", "second row has 0 squares"),
        ("\t3\t1\n2\t5\t1", "Square 0,0 is empty"),
        ("4\t3\t\n2\t5\t1", "Square 0,2 is empty"),
        ("left,mid,right\n4,3,\n2,5,", "Square 0,2 is empty"),
        ("4,5,6\n7,oops", "second row has 2 squares"),
        ("#N/A,#N/A\n4,5", "on square 0,0"),
        ("1 2.5", "“2.5” on square 0,1"),
        ("4 1.0000000000000000001", "on square 0,1"),
        ("4 1e30", "past the limit"),
        ("1.000 2", "“1.000” on square 0,0 could have thousands or decimals"),
        ("A =\n\n   1.0e+03 *\n\n 1.2000 0.0030\n 0.0040 0.0090", "Line 3, “1.0e+03 *”, scales the numbers"),
        ("$5\t$3\n$4\t$9", "“$5” on square 0,0 has a unit"),
        ("5%\t3%\n4%\t9%", "“5%” on square 0,0 has a unit"),
        ("15 €;11 €\n4 €;0 €", "“15 €” on square 0,0 has a unit"),
        ("1.000.000 2.000", "on square 0,0"),
        ("1;2,500\n3;4", "“2,500” on square 0,1 could have thousands or decimals"),
        ("1 3 1\n1 (5) 1", "“(5)” on square 1,1"),
        ("(5) 1\n1 7", "“(5)” on square 0,0"),
        ("1,5\t2\n3\t4", "“1,5” on square 0,0"),
        ("1 3 1\n1 x5 1", "“x5” on square 1,1"),
        ("[[4 3 ... 1]\n [2 5 ... 1]]", "... stands for missing squares"),
        ("  [,1] [,2]\n[1,] 4 3\n[2,] 2 5\n [ reached getOption(\"max.print\") -- omitted 9 rows ]", "omitted"),
    ]);
}

#[test]
fn a_person_is_asked_what_a_margin_is() {
    for (text, cause, readings) in [
        ("0,1,2\n4,3,1\n2,5,1", "a header", ["4 3 1;2 5 1", "0 1 2;4 3 1;2 5 1"]),
        ("2 2\n1 2\n3 4", "a size or a row", ["1 2;3 4", "2 2;1 2;3 4"]),
        ("0,4,3\n1,2,5\n2,7,7", "number the rows", ["4 3;2 5;7 7", "0 4 3;1 2 5;2 7 7"]),
        (
            "   Unnamed: 0  a  b\n0  0  5  3\n1  1  4  9\n2  2  7  6",
            "number the rows",
            ["5 3;4 9;7 6", "0 5 3;1 4 9;2 7 6"],
        ),
        (
            "   Unnamed: 0  a  b\n0           0  5  3\n1           1  4  9",
            "number the rows",
            ["5 3;4 9", "0 5 3;1 4 9"],
        ),
        (",Unnamed: 0,a,b\n0,0,5,3\n1,1,4,9", "number the rows", ["5 3;4 9", "0 5 3;1 4 9"]),
        ("Unnamed: 0,a,b\n0,5,3\n1,4,9", "number the rows", ["5 3;4 9", "0 5 3;1 4 9"]),
        ("   left  right\n3     5      3\n7     4      9", "number the rows", ["5 3;4 9", "3 5 3;7 4 9"]),
        ("0    5\n1    3\n2    8", "number the rows", ["5;3;8", "0 5;1 3;2 8"]),
        ("4;3;1\r\n", "cells or rows", ["4 3 1", "4;3;1"]),
    ] {
        refused(&[(text, cause)]);
        let offered = read_all(text).unwrap();
        assert_eq!(offered.iter().filter(|it| it.weights.is_some()).map(written).collect::<Vec<_>>(), readings);
    }
}

#[test]
fn what_was_skipped_is_said() {
    for (text, note) in [
        ("\tA\tB\n1\t4\t3\n2\t2\t5", "Skipped the column labels “A B” and the row labels “1 2”."),
        ("Input:\n1 3\n4 3 1\nOutput:\n8", "Skipped the heading “Input”, the output “Output: 8” and the size “1 3”."),
        (
            "Week one,,\n,,\n,4,3 // top\n,2,5",
            "Skipped the comment “// top”, the empty rows, the title “Week one” and the empty columns.",
        ),
        ("[[4, 3],\n # [7, 7],\n [2, 5]]", "Skipped the comment “# [7, 7]”."),
        (
            "> m\n  [,1] [,2]\n[1,] 4 3",
            "Skipped the command “> m”, the column labels “[,1] …” and the row labels “[1,] …”.",
        ),
        ("cost = [[4, 3]]", "Skipped the text around the list “cost =”."),
    ] {
        assert_eq!(read_numbers(text).unwrap().reading.note.as_deref(), Some(note));
    }
}
