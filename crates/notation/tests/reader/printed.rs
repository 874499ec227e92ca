//! The tables in a program's output.

use knightly_notation::reader::read_tables;

/// Cells are divided by spaces, rows by ` / ` and tables by ` // `.
fn shown(text: &str) -> String {
    let table = |rows: &Vec<Vec<String>>| rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ");
    read_tables(text).map_or_else(|fault| fault.0, |tables| tables.iter().map(table).collect::<Vec<_>>().join(" // "))
}

#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    let misread = cases.iter().filter(|(text, expected)| shown(text) != *expected);
    let misread: Vec<String> = misread.map(|(text, _)| format!("{text:?} gave {:?}", shown(text))).collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[track_caller]
fn assert_all(texts: &[&str], expected: &str) {
    assert_read(&texts.iter().map(|&text| (text, expected)).collect::<Vec<_>>());
}

#[test]
fn a_table_is_read_as_each_language_prints_it() {
    assert_all(
        &[
            "1 0 0\n1 1 7",
            "\u{feff}1\t0\t0\t\r\n1\t1\t7\t\r\n",
            "1\t\t0\t\t0\n1\t\t1\t\t7",
            "1, 0, 0, \n1, 1, 7, \n",
            "1,\t0,\t0\n1,\t1,\t7",
            "1 0 0\n\n1 1 7\n\n",
            "[1, 0, 0]\n[1, 1, 7]",
            "[1, 0, 0] [1, 1, 7]",
            "(1, 0, 0)\n(1, 1, 7)",
            "((1, 0, 0), (1, 1, 7))",
            "{0: [1, 0, 0], 1: [1, 1, 7]}",
            "[[1,\n  0,\n  0],\n [1,\n  1,\n  7]]",
            "[[1 0 0]\n [1 1 7]]",
            "array([[1, 0, 0],\n       [1, 1, 7]], dtype=int32)",
            "[array([1, 0, 0]), array([1, 1, 7])]",
            "[[np.int64(1), 0, 0], [1, 1, np.int64(7)]]",
            "[\n  [ \u{1b}[33m1\u{1b}[39m, 0, 0 ],\n  [ 1, 1, 7 ]\n]",
            "[ Int32Array(3) [ 1, 0, 0 ], Int32Array(3) [ 1, 1, 7 ] ]",
            "[src/main.rs:9:5] dp = [\n    [\n        1,\n        0,\n        0,\n    ],\n    [1, 1, 7],\n]",
            "[[Some(1), Some(0), Some(0)], [Some(1), Some(1), Some(7)]]",
            "{{1, 0, 0}, {1, 1, 7}}",
            "[1 0 0; 1 1 7]",
            "[ 1][ 0][ 0]\n[ 1][ 1][ 7]",
            "| 1 0 0 |\n| 1 1 7 |",
            "+---+---+---+\n| 1 | 0 | 0 |\n+---+---+---+\n| 1 | 1 | 7 |\n+---+---+---+",
            "| 1 | 0 | 0 |\n|---|---|---|\n| 1 | 1 | 7 |",
            "```text\n1 0 0\n1 1 7\n```",
        ],
        "1 0 0 / 1 1 7",
    );
}

#[test]
fn titles_labels_and_answers_are_skipped() {
    assert_all(
        &[
            "dp:\n1 0 0\n1 1 7\nAnswer: 7",
            "My DP table\n-----------\n1 0 0\n1 1 7\nThere are 7",
            "Table (2 rows, 3 columns) [rows first]\n1 0 0\n1 1 7\ndp[1][2] = 7",
            "Enter the size: 2 3\nstart = [0, 0]\n1 0 0\n1 1 7\n\nProcess finished with exit code 0",
            "$ python3 paths.py\n1 0 0\n1 1 7\n7\n",
            "7\n1 0 0\n1 1 7",
            "2 3\n1 0 0\n1 1 7\n\n7",
            "[[1, 0, 0], [1, 1, 7]]\n7",
            "The knight's table: [[1, 0, 0], [1, 1, 7]] (done)",
            "row 0: 1 0 0\nrow 1: 1 1 7",
            "Row 1  1 0 0\nRow 2  1 1 7",
            "i=0: [1, 0, 0]\ni=1: [1, 1, 7]",
            "dp[0] = [1, 0, 0]\ndp[1] = [1, 1, 7]",
            "[0] 1 0 0\n[1] 1 1 7",
            "   0 1 2\n0: 1 0 0\n1: 1 1 7",
            "   0  1  2\n0  1  0  0\n1  1  1  7",
            ",0,1,2\n0,1,0,0\n1,1,1,7",
            "i\\j 0 1 2\n0 1 0 0\n1 1 1 7",
            "  | 0 1 2\n--+------\n0 | 1 0 0\n1 | 1 1 7",
            "0 1 2\n-----\n1 0 0\n1 1 7",
            "   c0 c1 c2\nr0 1 0 0\nr1 1 1 7",
            "2 1 0 0\n1 1 1 7\n  a b c",
            "     [,1] [,2] [,3]\n[1,]    1    0    0\n[2,]    1    1    7",
            "┌─────────┬───┬───┬───┐\n│ (index) │ 0 │ 1 │ 2 │\n├─────────┼───┼───┼───┤\n\
             │ 0       │ 1 │ 0 │ 0 │\n│ 1       │ 1 │ 1 │ 7 │\n└─────────┴───┴───┴───┘",
        ],
        "1 0 0 / 1 1 7",
    );
}

#[test]
fn what_could_be_labels_or_cells_stays() {
    assert_read(&[
        ("0 1 2\n1 2 3\n2 3 4", "0 1 2 / 1 2 3 / 2 3 4"),
        ("0,1,2\n1,2,3", "0 1 2 / 1 2 3"),
        ("# 1 2\n0 2 3\n1 3 4", "# 1 2 / 0 2 3 / 1 3 4"),
        ("+---+---+\n| 0 | 1 |\n+---+---+\n| 1 | 2 |\n+---+---+", "0 1 / 1 2"),
        ("2 2\n1 1\n1 2", "2 2 / 1 1 / 1 2"),
    ]);
}

#[test]
fn no_cell_is_dropped() {
    assert_read(&[
        ("1 W 0\nW W W\n- - -\n# # #\n. . .", "1 W 0 / W W W / - - - / # # # / . . ."),
        ("# 1 2\n# 3 4", "# 1 2 / # 3 4"),
        ("rock rock rock\n1 rock pit\n1 2 3", "rock rock rock / 1 rock pit / 1 2 3"),
        ("1 path 2\n3 4 5", "1 path 2 / 3 4 5"),
        ("first second\nsecond first", "first second / second first"),
        ("[[1 # W]\n [1 -- 50%]]", "1 # W / 1 -- 50%"),
        ("[['#', 'W'], [None, True]]", "# W / None True"),
        ("inf INF Infinity\n∞ -inf 1e-3", "inf INF Infinity / ∞ -inf 1e-3"),
        ("[ [ 123456789012345678901234567890n, 0.125 ] ]", "123456789012345678901234567890n 0.125"),
        ("[[Fraction(1, 8), 0]]", "1/8 0"),
        ("WLW\nL#W", "W L W / L # W"),
        ("| 1 |   | 0 |\n|   | 1 | 1 |", "1  0 /  1 1"),
    ]);
}

#[test]
fn commas_group_digits_only_where_they_cannot_divide_cells() {
    assert_read(&[
        ("1 1,234\n12,345,678 5", "1 1,234 / 12,345,678 5"),
        ("1, 1,234\n1,000, 5", "1 1,234 / 1,000 5"),
        ("[['1', '1,234'], ['2', '3']]", "1 1,234 / 2 3"),
        ("1,\"1,234\"\n2,3", "1 1,234 / 2 3"),
        ("0,500 0,125\n0,000 1,000", "0,500 0,125 / 0,000 1,000"),
        ("1,100,200\n1,2,3", "1 100 200 / 1 2 3"),
        ("1,100\n2,200\nAnswer: 1,300", "1 100 / 2 200"),
        ("  1,  2,  3\n  5, 10,100", "1 2 3 / 5 10 100"),
        ("512\n1,024", "512 / 1,024"),
    ]);
}

#[test]
fn layers_come_in_order() {
    assert_all(
        &[
            "1 0 0\n0 0 0\n\n0 0 0\n0 0 1\n",
            "1 0 0\n\n0 0 0\n\n\n0 0 0\n\n0 0 1\n",
            "1 0 0\n0 0 0\n-----\n0 0 0\n0 0 1\n-----",
            "after 0 moves\n1 0 0\n0 0 0\nafter 1 move\n0 0 0\n0 0 1\nTotal 1",
            "k=0\n1 0 0\n0 0 0\nk = 1\n0 0 0\n0 0 1",
            "=== Step 0 ===\n[1, 0, 0]\n[0, 0, 0]\n=== Step 1 ===\n[0, 0, 0]\n[0, 0, 1]",
            "0 [[1, 0, 0], [0, 0, 0]]\n1 [[0, 0, 0], [0, 0, 1]]",
            "[[[1, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 1]]]",
            "[[[1 0 0]\n  [0 0 0]]\n\n [[0 0 0]\n  [0 0 1]]]",
        ],
        "1 0 0 / 0 0 0 // 0 0 0 / 0 0 1",
    );
    assert_all(&["1 0\n0 0\n0 0\n0 1"], "1 0 / 0 0 / 0 0 / 0 1");
}

#[test]
fn thin_tables_and_triangles_keep_their_shape() {
    assert_all(&["1 2 3", "[1, 2, 3]", "dp = [1, 2, 3]\n3", "dp: 1 2 3", "[[1, 2, 3]]", "1 2 3\n3"], "1 2 3");
    assert_all(&["1\n2\n3", "[1]\n[2]\n[3]", "[[1], [2], [3]]", "   0\n0  1\n1  2\n2  3"], "1 / 2 / 3");
    assert_all(&["1", "[1]", "[[1]]", "Table\n1\nAnswer: 1", "| (index) | 0 |\n+---+---+\n| 0 | 1 |"], "1");
    assert_all(
        &["1\n1 1\n1 2 1", "  1\n 1 1\n1 2 1\n2", "[[1], [1, 1], [1, 2, 1]]", "|1| | |\n|1|1| |\n|1|2|1|"],
        "1 / 1 1 / 1 2 1",
    );
}

#[test]
fn what_is_ragged_or_cut_short_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "the text is empty"),
        ("Hello there", "No table was found in “Hello there”"),
        ("Answer: 12", "No table was found"),
        ("1 2 3\n4 5", "The second row has 2 squares where the first has 3."),
        ("1 2 3\n4\n5 6 7", "The second row has 1 square where the others have 3."),
        ("1 2\n3 4\n\n1 2 3\n4 5", "That table begins on line 4."),
        ("[[1, 2], [3, 4", "The [ on line 1 is never closed."),
        ("1, 2],\n[3, 4]]", "The ] on line 1 closes a list that is never opened."),
        ("| 1 | 2 |\n| 3 | 4", "Line 2 lacks its last bar"),
        ("[[1 2 ... 8 9]\n [1 2 ... 8 9]]", "The ... stands for missing squares."),
        ("[[1 2]\n ...\n [8 9]]", "it breaks off on line 2."),
        ("[[1, 2], 3]", "The “3” on line 1 does not belong"),
        ("[[1, 2], [[3]]]", "holds both rows and tables"),
        ("[[]]", "no squares"),
        ("[ [ [ [Array] ] ] ]", "has [Array] in place of a row"),
        ("[ [ 1, <2 empty items> ] ]", "never set"),
        ("[[I@1b6d3586", "Arrays.deepToString"),
        (&"1 ".repeat(64_001), "the limit is 128,000 bytes"),
    ] {
        assert!(read_tables(text).is_err() && shown(text).contains(cause), "{text:.40} gave {}", shown(text));
    }
}
