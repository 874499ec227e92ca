//! The traveller's steps: presets, a diagram to click, and the order that follows from them.

use engine::board::Leap;
use notation::strides::in_words;
use teaching::puzzle::Setting;
use teaching::settings::Settings;

use super::fields::{self, box_of};
use crate::editor::presets::presets;
use crate::editor::{Draft, Message};
use crate::html::{Node, el};
use crate::ui::controls::{classed_button, note, row, toggle};

/// How far the diagram reaches: each way on a board, and along one row.
const REACH: i32 = 2;
const ROW_REACH: i32 = 4;

pub fn view(settings: &Settings, draft: Option<&Draft>) -> Node<Message> {
    let puzzle = &settings.puzzle;
    let usual =
        presets(puzzle.size()).iter().map(|preset| toggle(preset.label, preset.holds(puzzle), Message::Preset(preset)));
    let order = puzzle.pose().table().map(|narrator| narrator.table().order().in_words(puzzle.size()));
    let typed = row().child(el("span", "hint").text("Rows down, columns right")).maybe(fields::setting_input(
        draft,
        Setting::Strides,
        settings,
    ));
    let words = el("div", "stack")
        .child(usual.fold(row(), Node::child))
        .child(typed)
        .maybe(
            order.map(|order| note(&format!("So the table is filled «{order}»: each square after all that it reads."))),
        )
        .maybe(fields::error(draft, &[box_of(Setting::Strides)]));
    el("div", "strides")
        .attr("role", "group")
        .label("Steps")
        .child(diagram(&puzzle.strides(), puzzle.size().rows == 1))
        .child(words)
}

fn diagram(strides: &[Leap], one_row: bool) -> Node<Message> {
    let (rows, cols) = if one_row { (0, ROW_REACH) } else { (REACH, REACH) };
    let mut diagram = el("div", "diagram").number("--across", 2 * cols as u64 + 1);
    for stride in (-rows..=rows).flat_map(|down| (-cols..=cols).map(move |right| Leap::new(down, right))) {
        let Leap { down, right } = stride;
        let name = if down.abs().max(right.abs()) == 1 { in_words(&[stride]) } else { format!("{down},{right}") };
        diagram.push(match (down, right) {
            (0, 0) => el("span", "here").flag("aria-hidden", true),
            _ => classed_button("", "", Message::ToggleStride(stride))
                .label(&format!("Step {name}"))
                .flag("aria-pressed", strides.contains(&stride)),
        });
    }
    diagram
}
