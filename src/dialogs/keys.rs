//! The list of keys.

use crate::html::{Node, el};

pub const KEY_HELP: [(&str, &str); 12] = [
    ("Arrows", "Move over the board"),
    ("Home, End", "Go to either end of the row; with Ctrl, of the board"),
    ("Enter, Space", "Use the tool on the square, as a click does"),
    ("S, T, N, K, W, I", "Take the start, target, number, piece, wall or inspect tool"),
    (", and .", "Step back and forward"),
    ("P, H", "Watch or pause; in Play, hint"),
    ("+, − and 0", "Zoom in, zoom out, show all; or pinch, or Ctrl and the wheel"),
    ("Shift and arrows", "Pan; or Shift and drag, or Shift or Alt and the wheel"),
    ("Ctrl Z, Ctrl Y", "Undo and redo; in Play, Ctrl Z or Backspace takes a move back"),
    (
        "In the call tree",
        "Arrows go to the caller, the first call made, or a neighbour; Enter folds; R lights the repeats",
    ),
    ("When presenting", "Arrows, Page Up, Page Down and Space step; Escape leaves"),
    ("?", "Show this list"),
];

pub(super) fn view<M>() -> Node<M> {
    let entry =
        |list: Node<M>, (keys, what): &(&str, &str)| list.child(el("dt", "").text(keys)).child(el("dd", "").text(what));
    KEY_HELP.iter().fold(el("dl", "keys"), entry)
}
