//! What the editor holds before the learner has written anything.

use crate::source::Language;
use crate::tasks::{Holds, Part, Task};

pub fn starter(task: &Task, language: Language) -> String {
    let Task { function, takes, returns, .. } = task;
    let (comment, head, end) = match language {
        Language::Python => {
            ("    #", format!("def {}({}):", snake_case(function), snake_case(takes)), "    return 0\n")
        }
        Language::JavaScript => ("  //", format!("function {function}({takes}) {{"), "  return 0;\n}\n"),
    };
    let given: String = given(task).iter().flat_map(|line| [comment, " ", line, "\n"]).collect();
    format!("{head}\n{given}{comment} Return {returns}.\n{end}")
}

fn given(task: &Task) -> &'static [&'static str] {
    const STEPS: &str = "Steps go right or down, from the top left to the bottom right.";
    match task.holds {
        Holds::Nothing => &["The board is size by size. Rows and columns count from 0."],
        Holds::Walls => &["grid[row][col] is 1 for a wall, and 0 for an open square.", STEPS],
        Holds::Numbers => &["grid[row][col] is that square's number, 0 or more.", STEPS],
        Holds::Knights if task.forms[0].contains(&Part::Board) => &["board[row][col] is 1 for a knight, or else 0."],
        Holds::Knights => &["Any number of knights may stand, and the empty board counts too."],
    }
}

fn snake_case(words: &str) -> String {
    let letter = |letter: char| letter.is_ascii_uppercase().then_some('_').into_iter().chain(letter.to_lowercase());
    words.chars().flat_map(letter).collect()
}
