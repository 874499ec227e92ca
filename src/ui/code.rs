//! A program's lines, to read.

use teaching::settings::brief::Part;

use super::controls::card;
use super::screen::ViewContext;
use crate::html::{Node, el};

/// A longer line, such as that of a long input, is cut short where it is only read.
const MAX_LINE_BYTES: usize = 1_000;

pub fn line<M>(text: &str, is_marked: bool) -> Node<M> {
    let indent = text.len() - text.trim_start().len();
    let words = el(if is_marked { "mark" } else { "span" }, "").text(&text[indent..]);
    el("span", "line").number("--indent", indent as u64).text(&text[..indent]).child(words).text("\n")
}

fn cut(text: &str) -> String {
    let end = (0..=MAX_LINE_BYTES.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
    format!("{}{}", &text[..end], if end < text.len() { "…" } else { "" })
}

/// Beside an explanation, where the whole program is not at hand.
pub fn running_line<M>(text: &str) -> Node<M> {
    el("p", "code").flag("aria-hidden", true).child(el("span", "running").text(&cut(text)))
}

/// `marked` is a line's number.
pub fn lines<M>(text: &str, marked: Option<usize>) -> Node<M> {
    let code = el("pre", "code").attr("part", "code").number("tabindex", 0).attr("role", "group").label("Program");
    text.lines().zip(1..).fold(code, |code, (text, number)| code.child(line(&cut(text), marked == Some(number))))
}

/// The card that lists the recurrence, unless there is none or it is hidden.
pub fn recurrence<M>(cx: ViewContext<'_>) -> Option<Node<M>> {
    let script = cx.settings.puzzle.inputs.script().filter(|_| !cx.hidden.has(Part::Code))?;
    Some(card("Recurrence").attr("class", "card listing recurrence").child(lines(script.text(), None)))
}
