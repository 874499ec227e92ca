use crate::source::{Language, cleaned};
use crate::starter::starter;
use crate::tasks::named;
use crate::value::{Answer, Value};

#[test]
fn what_stands_round_pasted_code_goes_and_its_lines_keep_their_numbers() {
    assert_eq!(cleaned("Try this:\n```python\nx = 1\n```\nEnjoy!"), "\n\nx = 1\n\n\n");
    assert_eq!(cleaned("my solution.py\n  if x:\n      y"), "\nif x:\n    y\n");
    assert_eq!(cleaned("\u{feff}import a.py\r\n"), "import a.py\n");
}

#[test]
fn an_answer_may_be_written_in_any_usual_way() {
    let accepts = |answer: &Answer, texts: [&str; 3]| texts.map(|text| answer.accepts(&Value::read(text)));
    assert_eq!(accepts(&Answer::Count(21u32.into()), ["21n", "21.0", "21.04"]), [true, true, false]);
    assert_eq!(accepts(&Answer::Chance(0.0625), ["0.0625004", "6.25e-2", "0.06251"]), [true, true, false]);
    assert_eq!(accepts(&Answer::Moves(None), ["-1", "Infinity", "0"]), [true, true, false]);
    assert_eq!(accepts(&Answer::Whether(true), ["True", "1", "None"]), [true, true, false]);
}

#[test]
fn a_starter_names_things_as_its_language_does() {
    let first_line = |language| starter(named("shortest").unwrap(), language).lines().next().unwrap().to_owned();
    assert_eq!(first_line(Language::Python), "def fewest_moves(size, start_row, start_col, target_row, target_col):");
    assert_eq!(
        first_line(Language::JavaScript),
        "function fewestMoves(size, startRow, startCol, targetRow, targetCol) {"
    );
}
