//! Hints for one who writes a recurrence, in a lecturer's order: the base case, the last choice, and how they combine.

use engine::table::{Call, Case, Table};
use engine::text::listed;

use super::narrator::{RecurrenceNarrator, formula, shown};
use crate::problems::Puzzle;
use crate::steps::verbatim;

const MAX_NAMED: usize = 4;

/// A classic has its own. Those for any other text are examples from its table, and none of them is the answer.
pub fn hints(puzzle: &Puzzle) -> Vec<String> {
    let examples = || examples(&puzzle.inputs.of_recurrence()?.small_table().ok()??);
    let words = puzzle.classic().map(|it| it.hints.iter().map(|hint| verbatim(hint)).collect()).or_else(examples);
    let titles = ["The base case", "The last choice", "Combining them"];
    titles.iter().zip(words.unwrap_or_default()).map(|(title, words)| format!("«{title}.» {words}")).collect()
}

fn examples(narrator: &RecurrenceNarrator) -> Option<Vec<String>> {
    let grid = &narrator.0;
    let cells = || (0..grid.cells()).map(|place| grid.cell_at(place)).filter(|cell| !grid.roots().contains(cell));
    let (mut bases, mut lines) = (Vec::new(), Vec::new());
    // One for each line that answers at once.
    for call in cells().flat_map(|cell| grid.calls(cell)).filter(|&call| grid.case(call) != Case::Recursive) {
        let line = grid.working(call)?.line;
        if !lines.contains(&line) && lines.len() < MAX_NAMED {
            lines.push(line);
            bases.push(format!("{} is {}", narrator.call_name(call), shown(&grid.leaf(call))));
        }
    }
    let cell = cells().max_by_key(|&cell| grid.calls(cell).len().min(MAX_NAMED)).filter(|_| !bases.is_empty())?;
    let (name, calls) = (narrator.call_name(cell.into()), grid.calls(cell));
    let mut needed: Vec<String> = calls.iter().take(MAX_NAMED).map(|&call: &Call| narrator.call_name(call)).collect();
    needed.extend((calls.len() > MAX_NAMED).then(|| "others".into()));
    let working = formula(&grid.working(cell.into())?.formula, &|nth| verbatim(&narrator.call_name(calls[nth])));
    Some(vec![
        format!("Some calls need no other. Here {}.", listed(&bases, "and")),
        format!("Here {name} needs {}. Which choice leads to each?", listed(&needed, "and")),
        format!("Here {name} is {working}. Say that for any cell."),
    ])
}
