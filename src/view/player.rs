use super::controls::{button, icon, icon_button, primary, row, segment, segments};
use crate::app::{Action, Field, SPEEDS, State, Surface};
use crate::lesson::Pace;
use crate::markup::{Node, el, hundredths};
use crate::settings::Step;

pub fn player(state: &State) -> Node {
    let timeline = state.frame.timeline.as_ref();
    let (steps, notch) = timeline.map_or((0, 1), |timeline| (timeline.steps, timeline.notch));
    let (step, caption) = (state.settings.step.of(steps), timeline.map_or("", |timeline| &timeline.caption));
    let (can_go_back, can_go_on) = (step > 0, steps > 0 && state.settings.step != Step::End);
    let slider = el("input", "slider")
        .attr("type", "range")
        .label("Step")
        .number("max", steps)
        .number("step", notch)
        .number("value", step)
        .attr("aria-valuetext", caption)
        .attr("--done", &hundredths(step as f64 * 100.0 / steps.max(1) as f64))
        .field(Field::Slider);
    let (word, shape) = if state.playing { ("Pause", "M8 5v14M16 5v14") } else { ("Play", "M7 5v14l12-7z") };
    let buttons = row()
        .child(icon_button("First step", "M6 5v14M18 5l-8 7 8 7", Action::Seek(Step::At(0))).enabled(can_go_back))
        .child(icon_button("Back", "M15 5l-7 7 7 7", Action::Back).enabled(can_go_back))
        .child(
            primary("", Action::Play(!state.playing))
                .attr("id", "play")
                .child(icon(shape))
                .text(word)
                .enabled(steps > 0),
        )
        .child(icon_button("Forward", "M9 5l7 7-7 7", Action::Forward).enabled(can_go_on))
        .child(icon_button("Last step", "M18 5v14M6 5l8 7-8 7", Action::Seek(Step::End)).enabled(can_go_on));
    let mut paces = segments("Step by");
    for (pace, name) in timeline.iter().flat_map(|timeline| [Pace::Fine, Pace::Block].into_iter().zip(&timeline.paces))
    {
        paces.push(segment(name, state.query.pace == pace, Action::Pace(pace)));
    }
    let mut speeds = el("select", "").label("Speed").number("value", state.speed as u64).field(Field::Speed);
    for ((name, _), at) in SPEEDS.iter().zip(0..) {
        speeds.push(el("option", "").number("value", at).text(name));
    }
    let zoom = state.layout().is_zoomable().then(|| super::stage::zoom(Surface::Board));
    let leave = state.presenting.then(|| button("Leave", Action::Present(false)));
    el("div", "player")
        .attr("part", "player")
        .attr("role", "group")
        .label("Player")
        .child(el("div", "track").child(slider).child(el("span", "hint").text(caption)).maybe(zoom))
        .child(
            el("div", "toolbar")
                .child(buttons)
                .child(row().child_if(timeline.is_some(), paces).child(speeds).maybe(leave)),
        )
}
