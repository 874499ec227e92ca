//! Starts and targets, and what stands around a board of marks.

use engine::board::Square;
use knightly_notation::reader::{Found, read_all, read_one};

/// Rows divided by spaces, with S and E for the ends.
fn drawn(found: &Found) -> String {
    let marks = &found.reading.marks;
    let sign = |square| match Some(square) {
        at if at == found.start => 'S',
        at if at == found.target => 'E',
        _ if marks.contains(square) => '#',
        _ => '.',
    };
    let row = |row| (0..marks.size().cols).map(|col| sign(Square::new(row, col))).collect::<String>();
    (0..marks.size().rows).map(row).collect::<Vec<_>>().join(" ")
}

/// Each text with its board, or with words of its refusal after a `!`.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|&(text, expected)| {
        let got = read_one(text).map_or_else(|error| format!("!{error}"), |found| drawn(&found));
        let right =
            expected.strip_prefix('!').map_or(got == expected, |cause| got.starts_with('!') && got.contains(cause));
        (!right).then(|| format!("{text:?}: expected {expected}, got {got}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn boards_from_the_wild() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../../tests/cases/boards-from-the-wild.json")).unwrap();
    let pair = |square: Square| serde_json::json!([square.row, square.col]);
    for case in cases {
        let (form, outcome) = (&case["form"], read_one(case["text"].as_str().unwrap()));
        if let Some(cause) = case["refused"].as_str() {
            assert!(outcome.unwrap_err().0.to_lowercase().contains(cause), "{form}");
            continue;
        }
        let Found { reading, start, target, .. } = outcome.unwrap_or_else(|error| panic!("{form}: {error}"));
        let size = reading.marks.size();
        assert_eq!(serde_json::json!([size.rows, size.cols]), case["size"], "{form}");
        assert_eq!(reading.marks.iter().map(pair).collect::<serde_json::Value>(), case["marks"], "{form}");
        let ends = [start, target].map(|end| end.map(pair).unwrap_or_default());
        assert_eq!(ends, [case["start"].clone(), case["target"].clone()], "{form}");
    }
}

#[test]
fn words_around_a_board_are_skipped() {
    let board = "#.. ..#";
    check(&[
        ("Input: 100\n001\nOutput: 1", board),
        ("Example 1:\nInput:\n2 3\n1 0 0\n0 0 1\nOutput:\n0\nExplanation:\n1 0 0", board),
        ("Input\n#..\n..#\nOutput\n0\nInput\n...\n...", "!Line 6"),
        ("#.. // the top\n// a remark\n..#", board),
        ("1 0 0  # top row\n0 0 1", board),
        ("# 1 0 0\n# 0 0 1", board),
        ("/*\n * # . .\n * . . #\n */", board),
        ("% . .\n% . .", ".. .."),
        ("> #..\n> ..#", board),
        ("#..\n..#\n2\n0 1\n1 0", board),
        ("2 3\n1 0 0\n0 0 1\n1 1", board),
        ("1 0 0\n0 0 1\n4", board),
        ("import numpy\nresult = [[1, 0, 0], [0, 0, 1]]", board),
        (">>> grid\n[[1, 0, 0], [0, 0, 1]]\n>>> ", board),
        ("start = [0, 0]\ngrid = [[1, 0, 0], [0, 0, 1]]", board),
        ("#..;..#", board),
        ("0 0 0\n0 0 0\n1", "!third row has 1 square"),
        ("type octile\nheight 3\nwidth 3\nmap\n@..\n..@", "!does not agree"),
        ("010\n001\n0", "!third row has 1 square"),
        ("2 3\n100\n001\n010", "!does not agree"),
    ]);
}

#[test]
fn a_size_may_head_a_list_of_walls() {
    check(&[
        ("2 3 2\n1 1\n2 3", "#.. ..#"),
        ("2 3\n2\n0 0\n1 2", "#.. ..#"),
        ("2 3\n(0, 0)\n(1, 2)", "#.. ..#"),
        ("3 1\n3 2", "... ... .#."),
        ("2 3 0", "... ..."),
        ("3 2\n1 1\n3 2", "!columns or the walls"),
        ("3 3 1\n1 2", "!from 0 or from 1"),
    ]);
}

#[test]
fn letters_are_the_ends() {
    check(&[
        ("S..\n.#.\n..T", "S.. .#. ..E"),
        ("...\n.#.\n..T", "... .#. ..E"),
        ("s.#\n..g", "S.# ..E"),
        ("[['S', 0, 1], [0, 0, 'G']]", "S.# ..E"),
        ("N.#\n...", "S.# ..."),
        ("K.X\n...", "S.# ..."),
        ("S.#\n..X", "S.# ..E"),
        ("@.#\n...", "S.# ..."),
        ("S.T\nT.E", "S.# #.E"),
        ("K..\n...", "#.. ..."),
        ("S.#\nG.E", "!more than one target"),
        ("S.#\nE.E", "!more than one target"),
        ("A.#\n...", "!A on square 0,0"),
    ]);
}

#[test]
fn other_spellings() {
    check(&[
        ("###\n# #\n###", "### #.# ###"),
        ("Maze:\n  ####\n  S  #\n  ##", "#### S..# ##.."),
        ("# #\n# #", "!spaces on line 1"),
        ("..T\nT..", "..# #.."),
        ("TRUE FALSE\nFALSE FALSE", "#. .."),
        (">>>\n.>.", "### .#."),
        (";;\n;;", "... ..."),
        ("[['0', '-1', '0']]", ".#."),
        ("0E00\n0S00", ".E.. .S.."),
        ("0,1,A\n0,0,B", ".#S ..E"),
        ("1\n2 1\n#\n.", "# ."),
        ("0 9 0\n0 0 9", ".#. ..#"),
        ("[[ 0. -1.  0.]\n [ 0.  0.  0.]]", ".#. ..."),
        ("[[0, -1, 1], [0, 0, 0]]", "!-1 on square 0,1"),
        ("      [,1]  [,2]\n[1,]  TRUE FALSE\n[2,] FALSE FALSE", "#. .."),
        ("[[np.True_, np.False_, np.False_], [np.False_, np.False_, np.True_]]", "#.. ..#"),
        ("1,00\t0,00\n0,00\t0,00", "#. .."),
        ("0,1,2\n1,0,0", "#.."),
        ("\t\t\t\n\t1\t0\t\n\t\t\t", ".... .#.. ...."),
        ("SFF\nFHF\nHFG", "!F on square 0,1"),
    ]);
    let address = read_one("https://example.org/analysis?fen=N7%2F8%2F8%2F8%2F8%2F8%2F8%2F7k+w+-+-+0+1").unwrap();
    assert_eq!(address.reading.marks.iter().collect::<Vec<_>>(), [Square::new(0, 0)]);
}

#[test]
fn a_person_is_offered_every_reading() {
    let all = |text| read_all(text).unwrap().iter().filter(|it| it.weights.is_none()).map(drawn).collect::<Vec<_>>();
    assert_eq!(all("2 3 1\n1 2"), [".#. ...", "... ..#"]);
    assert_eq!(all("0,1\n1,0\n0,0"), ["#. ..", ".# #. .."]);
    assert_eq!(all("#.\n.."), ["#. .."]);
    check(&[
        ("0,1\n1,0\n0,0", "!a header"),
        ("0 1\n1 0\n0 0", ".# #. .."),
        ("3 2 3\n0 0\n1 1\n0 1", "!coordinates or rows"),
    ]);
    let lake = read_all("SFF\nFHF\nHFG").unwrap().remove(0).marked_by("H");
    assert_eq!((drawn(&lake).as_str(), lake.doubt), ("S.. .#. #.E", None));
}
