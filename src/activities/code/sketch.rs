//! The table that is drawn for a recurrence: the learner's own while they write one, and otherwise ours.

use teaching::problems::{Puzzle, Sketch};
use teaching::settings::brief::Part;

use super::draft;
use crate::draw::picture::Comparison;
use crate::state::Shared;

const INVITATION: &str = "Your table is drawn here as you type.";

const OURS: &str = "This is the right table. «Step through» draws yours.";

#[derive(Default)]
pub(super) struct Drawn {
    /// What it is of.
    source: Option<Source>,
    pub sketch: Sketch,
    /// Marks the first wrong cell.
    pub comparison: Option<Comparison>,
}

#[derive(PartialEq)]
struct Source {
    puzzle: Puzzle,
    author: Author,
    tells: bool,
}

#[derive(PartialEq)]
enum Author {
    Knightly,
    /// The learner, and their text once they have typed.
    Learner(Option<String>),
}

impl Drawn {
    /// Brings it up to date, if anything that it depends on has changed.
    pub fn follow(&mut self, shared: &mut Shared) {
        let (puzzle, hidden) = (&shared.on_show().puzzle, shared.hidden());
        let written = || draft::on_show(shared).map(|(_, draft)| draft.text.clone());
        let source = Source {
            puzzle: puzzle.clone(),
            author: if shared.settings().asks_for_the_recurrence() {
                Author::Learner(written())
            } else {
                Author::Knightly
            },
            tells: shared.preview.is_some() && !hidden.has(Part::Table) && !hidden.has(Part::Answer),
        };
        if puzzle.facts().has_board() || self.source.as_ref() == Some(&source) {
            return;
        }
        let blank = || Sketch::layers(puzzle, false).pop().unwrap_or_default();
        let sketch = match &source.author {
            Author::Knightly if source.tells => {
                let right = Sketch::layers(puzzle, true).pop();
                right.map(|it| Sketch { caption: format!("{OURS} {}", it.caption), ..it }).unwrap_or_default()
            }
            Author::Knightly => blank(),
            // A page that gives its own starter may leave the subproblem to the learner.
            Author::Learner(None) if shared.settings().code().is_some() => {
                Sketch { caption: INVITATION.into(), ..Sketch::default() }
            }
            Author::Learner(None) => Sketch { caption: INVITATION.into(), ..blank() },
            Author::Learner(Some(text)) => Sketch::of_attempt(puzzle, text, source.tells),
        };
        // Most keys leave a text that cannot be read, and the table would flicker.
        let is_kept = sketch.is_unread && self.source.as_ref().is_some_and(|old| old.puzzle == *puzzle);
        self.sketch = match sketch.is_unread {
            _ if is_kept => {
                Sketch { caption: sketch.caption, is_unread: true, wrong: None, ..std::mem::take(&mut self.sketch) }
            }
            true if shared.settings().code().is_none() => Sketch { caption: sketch.caption, ..blank() },
            _ => sketch,
        };
        let Sketch { wrong, found, frame, .. } = &mut self.sketch;
        self.comparison = wrong.clone().map(|wrong| Comparison::of_one(wrong, found.size, frame));
        self.source = Some(source);
        shared.sketched = Some(self.sketch.found.clone());
        shared.viewport.keep_within(shared.size());
    }
}
