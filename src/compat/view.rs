//! State to elements.

use super::app::State;
use super::app::translate::{action, field};
use super::markup::Node;
use crate::draw::Palette;

#[deprecated(note = "use the `knightly-board` element")]
pub fn view(state: &State, palette: &Palette) -> Node {
    let shell = state.shell();
    Node::released(shell.view(palette), &|message| action(message, shell.settings()), &field)
}
