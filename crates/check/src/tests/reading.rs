use crate::answer::{Answer, Never, Value};
use crate::causes::unread;
use crate::runner::{Failure, Fault};
use crate::source::{Language, cleaned};

#[test]
fn what_stands_round_pasted_code_goes_and_its_lines_keep_their_numbers() {
    assert_eq!(cleaned("Try this:\n```python\nx = 1\n```\nEnjoy!"), "\n\nx = 1\n\n\n");
    assert_eq!(cleaned("my solution.py\n  if x:\n      y"), "\nif x:\n    y\n");
    assert_eq!(cleaned("\u{feff}import a.py\r\n"), "import a.py\n");
}

#[test]
fn an_answer_may_be_written_in_any_usual_way() {
    let accepts = |answer: &Answer, texts: [&str; 3]| texts.map(|text| answer.accepts(&Value::read(text)));
    assert_eq!(accepts(&Answer::count(21), ["21n", "21.0", "21.04"]), [true, true, false]);
    assert_eq!(accepts(&Answer::count(48_620), ["48,620", "48_620", "4,8620"]), [true, true, false]);
    assert_eq!(accepts(&Answer::Chance(0.0625, 6), ["0.0625004", "6.25e-2", "0.06251"]), [true, true, false]);
    assert_eq!(accepts(&Answer::Never(Never::AnyWay), ["-1", "Infinity", "0"]), [true, true, false]);
    assert_eq!(accepts(&Answer::Never(Never::MinusOne), ["-1", "Infinity", "None"]), [true, false, false]);
    assert_eq!(accepts(&Answer::Whether(true), ["True", "1", "None"]), [true, true, false]);
}

#[test]
fn another_language_is_named_and_a_slip_in_one_s_own_is_not() {
    let failure = Failure { kind: Fault::Syntax, message: "SyntaxError".into(), line: Some(1) };
    let cases = [
        ("class Solution {\n  public int uniquePaths(int m, int n) {\n    int[] row = new int[n];", Some("Java,")),
        ("#include <vector>\nint paths(int m, int n) { return 1; }", Some("C++")),
        ("class Solution {\npublic:\n  int minPathSum(vector<vector<int>>& grid) {", Some("C++")),
    ];
    for (code, name) in cases {
        for language in [Language::Python, Language::JavaScript] {
            let report = unread(&failure, code, language, true);
            assert!(
                report.language == Some("table") && report.sentences[0].contains(name.unwrap()),
                "{:?}",
                report.sentences
            );
        }
    }
    assert_eq!(unread(&failure, "def f(m, n):\n    return 1", Language::JavaScript, true).language, Some("python"));
    assert_eq!(
        unread(&failure, "def f(m, n)\n    # let this function run\n    return 1", Language::Python, true).line,
        Some(1)
    );
}
