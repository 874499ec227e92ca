//! The parts that every panel is built from.

use crate::app::{Action, Field, State};
use crate::count::{digit_groups, grouped};
use crate::draw::Scene;
use crate::markup::{Node, el};
use crate::settings::{Control, Key};

/// A longer number is shown by its two ends.
pub const MOST_DIGITS_SHOWN: usize = 30;

#[inline(never)]
fn classed_button(class: &str, label: &str, action: Action) -> Node {
    el("button", class).attr("type", "button").on_click(action).text(label)
}

pub fn button(label: &str, action: Action) -> Node {
    classed_button("button", label, action)
}

pub fn primary(label: &str, action: Action) -> Node {
    classed_button("button primary", label, action)
}

pub fn quiet(label: &str, action: Action) -> Node {
    classed_button("quiet", label, action)
}

pub fn toggle(label: &str, on: bool, action: Action) -> Node {
    button(label, action).flag("aria-pressed", on)
}

/// One of the choices in a [`segments`].
pub fn segment(label: &str, chosen: bool, action: Action) -> Node {
    classed_button("segment", label, action).flag("aria-pressed", chosen)
}

pub fn segments(label: &str) -> Node {
    el("div", "segments").attr("role", "group").label(label)
}

/// A line drawing in a square of side 24.
pub fn icon(path: &str) -> Node {
    el("svg", "icon").attr("viewBox", "0 0 24 24").flag("aria-hidden", true).child(el("path", "").attr("d", path))
}

#[inline(never)]
pub fn icon_button(label: &str, path: &str, action: Action) -> Node {
    classed_button("button square", "", action).label(label).attr("title", label).child(icon(path))
}

impl Node {
    /// Not `disabled`, which would drop the keyboard's focus on the last press.
    #[inline(never)]
    pub(super) fn enabled(mut self, enabled: bool) -> Self {
        self.0.click = self.0.click.filter(|_| enabled);
        self.flag("aria-disabled", !enabled)
    }
}

pub fn card(label: &str) -> Node {
    el("div", "card").attr("role", "group").label(label)
}

pub fn row() -> Node {
    el("div", "row")
}

pub fn note(text: &str) -> Node {
    el("p", "note").stressed(text)
}

pub fn alert(text: &str) -> Node {
    el("p", "error").attr("role", "alert").text(text)
}

pub fn toast(notice: &str) -> Node {
    el("p", "toast").text(notice)
}

pub fn canvas(scene: Scene) -> Node {
    el("canvas", "").flag("aria-hidden", true).showing(scene)
}

#[inline(never)]
pub fn text_input(field: Field, label: &str, value: &str) -> Node {
    el("input", "")
        .attr("type", "text")
        .label(label)
        .attr("value", value)
        .attr("autocomplete", "off")
        .attr("autocapitalize", "off")
        .flag("spellcheck", false)
        .number("--characters", value.chars().count().clamp(1, 14) as u64)
        .field(field)
}

/// A field that shows what is being typed while that differs from its setting.
#[inline(never)]
pub fn draft_input(state: &State, field: Field, label: &str, value: &str) -> Node {
    let draft = state.draft.as_ref().filter(|draft| draft.field == field);
    let input = text_input(field, label, draft.map_or(value, |draft| &draft.text));
    match draft.filter(|draft| draft.error.is_some()) {
        Some(_) => input.flag("aria-invalid", true).attr("aria-describedby", "entry-error"),
        None => input,
    }
}

/// The message for a bad entry, if it is in one of these fields.
#[inline(never)]
pub fn draft_error(state: &State, fields: &[Field]) -> Option<Node> {
    let draft = state.draft.as_ref().filter(|draft| fields.contains(&draft.field))?;
    Some(alert(draft.error.as_ref()?).attr("id", "entry-error"))
}

/// A setting's own form control, if it applies to this problem.
#[inline(never)]
pub fn setting(state: &State, name: &str) -> Option<Node> {
    let (settings, problem) = (&state.settings, state.settings.puzzle.problem);
    let key = Key::named(name).filter(|key| key.applies_to(problem))?;
    let value = settings.shown(name);
    Some(match key.control {
        Control::Text => draft_input(state, Field::Setting(key.name), key.label, &value),
        Control::Flag => {
            toggle(key.label, value == "true", Action::Set(key.name, if value == "true" { "false" } else { "true" }))
        }
        Control::Choice(options) => {
            let chosen = |word: &str, at: usize| word == value || value.is_empty() && at == 0;
            let option = |(at, &(word, label)): (usize, &(&'static str, &str))| {
                segment(label, chosen(word, at), Action::Set(key.name, word))
            };
            options(problem).iter().enumerate().map(option).fold(segments(key.label), Node::child)
        }
    })
}

/// Digits in threes, set apart by style alone so that they copy as one number; or a long number's two ends.
#[inline(never)]
pub fn number(digits: &str) -> Node {
    let node = el("span", "number");
    match digits.len() {
        ..=4 => node.text(digits),
        5..=MOST_DIGITS_SHOWN => digit_groups(digits).fold(node, |node, group| node.child(el("span", "").text(group))),
        length => node.text(&format!("{}…{}", &digits[..10], &digits[length - 8..])),
    }
}

/// "(301 digits)", for a number that is not shown whole.
pub fn length(digits: &str) -> Option<Node> {
    (digits.len() > MOST_DIGITS_SHOWN)
        .then(|| el("span", "length").text(&format!(" ({} digits)", grouped(digits.len()))))
}
