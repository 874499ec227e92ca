//! The parts that every panel is built from.

use engine::board::Leap;
use engine::count::{Figure, grouped};
use teaching::puzzle::Setting;
use teaching::settings::{Form, Settings};
use teaching::steps::Bar;

use crate::draw::Scene;
use crate::export::Export;
use crate::html::{Node, Surface, Trigger, el, grouped_digits, hundredths, text};
use crate::state::command::Command;

/// A longer number is shown by its two ends.
pub const MAX_DIGITS_SHOWN: usize = 30;

/// A field with this attribute selects its value as it takes the focus.
pub const SELECTS: &str = "data-selects";

/// The paths of the icons that several components show.
pub const CHEVRON_LEFT: &str = "M15 5l-7 7 7 7";
pub const CHEVRON_RIGHT: &str = "M9 5l7 7-7 7";
pub const CHEVRON_DOWN: &str = "M6 9l6 6 6-6";
pub const CROSS: &str = "M6 6l12 12M18 6 6 18";

pub fn classed_button<M>(class: &str, label: &str, message: M) -> Node<M> {
    el("button", class).attr("type", "button").on(Trigger::Click, message).text(label)
}

pub fn button<M>(label: &str, message: impl Into<M>) -> Node<M> {
    classed_button("button", label, message.into())
}

pub fn primary<M>(label: &str, message: impl Into<M>) -> Node<M> {
    classed_button("button primary", label, message.into())
}

pub fn quiet<M>(label: &str, message: impl Into<M>) -> Node<M> {
    classed_button("quiet", label, message.into())
}

pub fn toggle<M>(label: &str, on: bool, message: impl Into<M>) -> Node<M> {
    button(label, message).flag("aria-pressed", on)
}

pub fn export_button<M: From<Command>>(label: &str, export: Export) -> Node<M> {
    button(label, Command::Export(export))
}

/// One of the choices in a [`segments`].
pub fn segment<M>(label: &str, chosen: bool, message: impl Into<M>) -> Node<M> {
    classed_button("segment", label, message.into()).flag("aria-pressed", chosen)
}

pub fn segments<M>(label: &str) -> Node<M> {
    el("div", "segments").attr("role", "group").label(label)
}

/// A line drawing in a square of side 24.
pub fn icon<M>(path: &str) -> Node<M> {
    el("svg", "icon").attr("viewBox", "0 0 24 24").flag("aria-hidden", true).child(el("path", "").attr("d", path))
}

pub fn icon_button<M>(label: &str, path: &str, message: impl Into<M>) -> Node<M> {
    classed_button("button square", "", message.into()).label(label).attr("title", label).child(icon(path))
}

impl<M> Node<M> {
    /// Disables a control with `aria-disabled`, as `disabled` would drop the keyboard's focus on the last press.
    pub fn enabled(mut self, enabled: bool) -> Self {
        if !enabled {
            self.0.messages.clear();
        }
        self.flag("aria-disabled", !enabled)
    }
}

pub fn card<M>(label: &str) -> Node<M> {
    el("div", "card").attr("role", "group").label(label)
}

pub fn section<M>(title: &str) -> Node<M> {
    el("div", "stack section").child(el("h3", "").text(title))
}

pub fn row<M>() -> Node<M> {
    el("div", "row")
}

pub fn note<M>(text: &str) -> Node<M> {
    el("p", "note").stressed(text)
}

pub fn alert<M>(text: &str) -> Node<M> {
    el("p", "error").attr("role", "alert").text(text)
}

pub fn toast<M>(notice: &str) -> Node<M> {
    el("p", "toast").text(notice)
}

pub fn canvas<M>(scene: Scene) -> Node<M> {
    el("canvas", "").flag("aria-hidden", true).showing(scene)
}

pub fn text_input<M>(label: &str, value: &str) -> Node<M> {
    el("input", "")
        .attr("type", "text")
        .label(label)
        .attr("value", value)
        .attr("autocomplete", "off")
        .attr(SELECTS, "")
        .attr("autocapitalize", "off")
        .flag("spellcheck", false)
        .number("--characters", value.chars().count().clamp(1, 14) as u64)
}

/// An input for a whole number, which brings up a phone's keypad.
pub fn number_input<M>(label: &str, value: &str) -> Node<M> {
    text_input(label, value).attr("inputmode", "numeric")
}

/// The buttons of a setting that is a flag or one of a few, if the question takes it.
pub fn choices<M: From<Command>>(setting: Setting, settings: &Settings) -> Option<Node<M>> {
    let key = setting.key();
    if !key.applies_to(settings) {
        return None;
    }
    if let Form::Flag(choice) = key.form {
        let on = choice(true).holds(settings);
        return Some(toggle(key.label, on, Command::Choose(choice(!on))));
    }
    let offers = key.offers(settings.puzzle.problem()).into_iter();
    let buttons = offers.map(|offer| {
        segment(offer.label, offer.choice.holds(settings), Command::Choose(offer.choice))
            .attr("data-choice", offer.word)
    });
    Some(buttons.fold(segments(key.label), Node::child))
}

/// Text to select, for where the clipboard is closed to us.
pub fn read_only<M>(label: &str, text: &str, rows: u64) -> Node<M> {
    el("textarea", "").label(label).attr("readonly", "").attr(SELECTS, "").number("rows", rows).attr("value", text)
}

pub fn zoom<M: From<Command>>(surface: Surface) -> Node<M> {
    let [zoom_in, zoom_out, reset] = match surface {
        Surface::Board => ["Zoom in", "Zoom out", "Reset the view"],
        Surface::Tree => ["Zoom in on the tree", "Zoom out of the tree", "Reset the view of the tree"],
    };
    row()
        .child(icon_button(zoom_in, "M12 5v14M5 12h14", Command::Zoom(surface, 2.0)))
        .child(icon_button(zoom_out, "M5 12h14", Command::Zoom(surface, 0.5)))
        .child(icon_button(reset, "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", Command::Fit(surface)))
}

/// Buttons that pan a surface, for those who cannot drag.
pub fn pan<M: From<Command>>(surface: Surface) -> Node<M> {
    let what = if surface == Surface::Tree { "the tree" } else { "the board" };
    let ways = [
        ("left", CHEVRON_LEFT, 0, -1),
        ("up", "M6 15l6-6 6 6", -1, 0),
        ("down", CHEVRON_DOWN, 1, 0),
        ("right", CHEVRON_RIGHT, 0, 1),
    ];
    let buttons = ways.map(|(way, path, down, right)| {
        icon_button(&format!("Pan {what} {way}"), path, Command::Pan(surface, Leap::new(down, right)))
    });
    buttons.into_iter().fold(el("div", "row pan").child(el("span", "hint").text("Pan")), Node::child)
}

/// Digits in threes, or a long number's two ends.
pub fn number<M>(digits: &str) -> Node<M> {
    match digits.len() {
        ..=MAX_DIGITS_SHOWN => grouped_digits(digits),
        length => el("span", "number").text(&format!("{}…{}", &digits[..10], &digits[length - 8..])),
    }
}

/// "(301 digits)", for a number that is not shown whole.
pub fn length<M>(digits: &str) -> Option<Node<M>> {
    (digits.len() > MAX_DIGITS_SHOWN)
        .then(|| el("span", "length").text(&format!(" ({} digits)", grouped(digits.trim_start_matches('-').len()))))
}

/// A count, rounded if it is wider than so many characters.
pub fn figure<M>(count: Figure, width: usize) -> Node<M> {
    let written = count.marked_within(width);
    if written.bytes().all(|byte| byte.is_ascii_digit()) { grouped_digits(&written) } else { text(&written) }
}

pub fn bars<M>(bars: &[Bar]) -> Node<M> {
    let mut list = el("ul", "bars");
    for bar in bars {
        let item =
            el("li", "").flag("aria-current", bar.chosen).attr("--share", &hundredths(f64::from(bar.share) * 100.0));
        let count = el("span", "").child(figure(bar.count, usize::MAX));
        list.push(item.child(el("b", "").text(&bar.label)).child(el("span", "unseen").text(": ")).child(count));
    }
    list
}

/// `None` where the folder of the app's files is unknown.
pub fn course_link<M>(words: &str, home: &str) -> Option<Node<M>> {
    let link = el("a", "link").attr("href", &format!("{home}course/index.html")).attr("target", "_top");
    (!home.is_empty()).then(|| link.text(words))
}
