//! What any component may ask of the shell.

use engine::board::{Leap, Square};
use teaching::problems::facts::Example;
use teaching::settings::Choice;

use crate::export::Export;
use crate::html::Surface;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Choose(Choice),
    Example(&'static Example),
    /// Takes the text of a recurrence to Your own code.
    OpenAsCode,
    DismissFault,
    /// Does to a square what a click does.
    Use(Square),
    Zoom(Surface, f64),
    Fit(Surface),
    /// Moves the view the way that a leap points.
    Pan(Surface, Leap),
    Cancel,
    Resume,
    Open(Panel),
    Export(Export),
    Present,
    StopPresenting,
    /// Leaves an exercise for its own table.
    ShowSolution,
    /// What this board has kept, or all that the browser holds for the site.
    Forget(Extent),
    SaveWork,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    Board,
    Site,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Gallery,
    Share,
    Lessons,
    Export,
    Import,
    Keys,
    Work,
    Forget,
}
