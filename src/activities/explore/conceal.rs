//! Takes what a teacher has hidden out of a frame, so that no view, label or picture can have it.

use teaching::puzzle::{Overlay, Puzzle};
use teaching::settings::brief::{Part, Parts};
use teaching::steps::frame::Frame;
use teaching::steps::query::Query;
use teaching::steps::{Explanation, Fill, Focus};

pub(crate) fn conceal(frame: &mut Frame, query: &Query, puzzle: &Puzzle, hidden: Parts) {
    if hidden.has(Part::Answer) {
        conceal_the_answer(frame, query, puzzle);
    }
    if hidden.has(Part::Table) {
        let Frame { timeline, explanation, window, trail, placed, greedy, .. } = std::mem::take(frame);
        // A path on show is no part of the table.
        let trail = if query.path.is_some() { trail } else { Vec::new() };
        let explanation = Explanation { sentence: String::new(), ..explanation };
        *frame = Frame { timeline, explanation, window, trail, placed, greedy, ..Frame::default() };
    }
    if hidden.has(Part::Formula) {
        (frame.explanation.formula, frame.explanation.exact) = Default::default();
    }
}

/// The cell that holds it, and all that sums the table up.
fn conceal_the_answer(frame: &mut Frame, query: &Query, puzzle: &Puzzle) {
    (frame.strip, frame.pairs, frame.cost, frame.tally) = Default::default();
    let root = puzzle.asks().model(puzzle).and_then(|model| model.root.square());
    let is_at_root = frame.focus.is_some_and(|focus| Some(focus.square) == root);
    let is_last = query.inspect.is_none() && frame.timeline.as_ref().is_none_or(|it| it.step >= it.steps);
    if is_at_root || is_last || query.path.is_some() || query.overlay != Overlay::None || !frame.traced.is_empty() {
        let worked = frame.explanation.formula.rsplit_once('=').filter(|_| is_at_root && frame.traced.is_empty());
        let formula = worked.map_or(String::new(), |(working, _)| format!("{working}= «?»"));
        frame.explanation =
            Explanation { formula, ..Explanation::saying("The answer is hidden.", frame.explanation.line) };
        frame.gallery = None;
    }
    if query.overlay == Overlay::Through {
        frame.figures.clear();
    }
    let Some(root) = root else { return };
    if let Some(index) = frame.window.index(root) {
        frame
            .figures
            .iter_mut()
            .chain(&mut frame.footnotes)
            .skip(index)
            .step_by(frame.window.len())
            .for_each(|it| *it = None);
        frame.fills.get_mut(index).into_iter().for_each(|fill| *fill = Fill::PENDING);
    }
    if is_at_root || is_last && frame.focus.is_none() {
        frame.focus = Some(Focus { asked: true, ..Focus::on(root) });
    }
    for node in frame.trace.iter_mut().flat_map(|trace| &mut trace.nodes) {
        node.value.take_if(|_| node.parent.is_none());
    }
}
