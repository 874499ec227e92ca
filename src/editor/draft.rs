//! A field's text while it is being typed.

use engine::board::{End, Size};
use teaching::problems::Puzzle;
use teaching::puzzle::Setting;
use teaching::settings::{Field, Settings};

use crate::state::boards::Undo;

/// Remembers where the user put the start and the target. An end that a smaller board has pushed in then returns when
/// the board grows, and a target that was only pushed into the corner does not begin to follow it.
#[derive(Clone, Copy)]
pub(super) struct Resized {
    size: Size,
    /// The start and the target on the resized board.
    actual: [End; 2],
    /// Where the user put them. `None` for a target that follows the corner.
    intended: [Option<End>; 2],
}

impl Resized {
    /// Moves the ends of `new`, which is `old` at another size.
    pub fn of(old: &Puzzle, new: &mut Puzzle, earlier: Option<Self>) -> Option<Self> {
        let (was, size) = (old.inputs.route()?, new.size());
        let in_corner = was.target == End::At(old.size().corner());
        let mut intended = [Some(was.start), (!in_corner).then_some(was.target)];
        for (at, end) in [was.start, was.target].into_iter().enumerate() {
            if let Some(earlier) = earlier.filter(|earlier| earlier.size == old.size() && earlier.actual[at] == end) {
                intended[at] = earlier.intended[at];
            }
        }
        let route = new.inputs.route_mut()?;
        *route = route.with(intended.map(|end| Some(size.nearest(end?.square()?))));
        Some(Self { size, actual: [route.start, route.target], intended })
    }
}

/// Something that is typed into, and may hold a wrong entry meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextBox {
    Field(Field),
    Call,
}

/// A box while it is being typed into, and for as long as it is wrong.
#[derive(Clone)]
pub(crate) struct Draft {
    pub text_box: TextBox,
    pub text: String,
    pub error: Option<String>,
    /// The settings before the first key. Each key starts from these, so that typing 12 does not
    /// crop the board at 1.
    pub(super) origin: Settings,
    pub(super) resized: Option<Resized>,
    pub(super) undo: Undo,
}

impl Draft {
    pub fn is_of_the_puzzle(&self) -> bool {
        !matches!(self.text_box, TextBox::Call | TextBox::Field(Field::Setting(Setting::Path)))
    }
}
