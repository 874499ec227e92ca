use teaching::settings::brief::{Part, Parts};
use teaching::steps::{Frame, Query};

/// Takes what a teacher has hidden out of a frame as it arrives, so that no view can have it.
pub(crate) fn conceal(frame: &mut Frame, query: &Query, hidden: Parts) {
    if hidden.has(Part::Answer) {
        frame.hide_answer(query);
    }
    if hidden.has(Part::Table) {
        frame.hide_table();
    }
    if hidden.has(Part::Formula) {
        frame.hide_formula();
    }
}
