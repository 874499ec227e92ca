use notation::fields::whole;
use teaching::puzzle::Step;
use teaching::steps::{Pace, Timeline};

use crate::activities::explore::Message;
use crate::activities::explore::player::{Player, SPEEDS};
use crate::html::{Node, Surface, el, hundredths};
use crate::state::preferences::Preferences;
use crate::ui::controls::{CHEVRON_LEFT, CHEVRON_RIGHT, icon, icon_button, pan, primary, segment, segments, zoom};
use crate::ui::screen::ViewContext;

pub fn view(
    player: &Player,
    timeline: Option<&Timeline>,
    preferences: Preferences,
    cx: ViewContext<'_>,
) -> Node<Message> {
    let (steps, notch) = timeline.map_or((0, 1), |timeline| (timeline.steps, timeline.notch));
    let (step, caption) = (cx.settings.step.of(steps), timeline.map_or("", |timeline| &timeline.caption));
    let browses = cx.presenting && cx.settings.path.is_some();
    let (can_go_back, can_go_on) =
        (step > 0 || browses, steps > 0 && (cx.settings.step != Step::End || cx.presenting) || browses);
    let slider = el("input", "slider")
        .attr("type", "range")
        .label("Step")
        .number("max", steps)
        .number("step", notch)
        .number("value", step)
        .attr("aria-valuetext", caption)
        .attr("--done", &hundredths(step as f64 * 100.0 / steps.max(1) as f64))
        .on_input(|step| Message::Slide(whole(&step).unwrap_or(u64::MAX)));
    let (word, shape, message) = if player.playing {
        ("Pause", "M8 5v14M16 5v14", Message::Pause)
    } else {
        ("Watch", "M7 5v14l12-7z", Message::Play)
    };
    let options = icon_button("Speed and steps", "M5 12h.1M12 12h.1M19 12h.1", Message::ToggleOptions)
        .attr("class", "button square dots")
        .flag("aria-expanded", preferences.shows_options);
    let transport = el("div", "transport")
        .child(icon_button("Back", CHEVRON_LEFT, Message::Back).enabled(can_go_back))
        .child(primary("", message).attr("id", "play").child(icon(shape)).text(word).enabled(steps > 0))
        .child(icon_button("Forward", CHEVRON_RIGHT, Message::Forward).enabled(can_go_on))
        .child(el("div", "track").child(slider).child(el("span", "hint").text(caption)))
        .child(options);
    let mut paces = segments("Step by");
    for (pace, name) in timeline.iter().flat_map(|timeline| [Pace::Fine, Pace::Block].into_iter().zip(&timeline.paces))
    {
        paces.push(segment(name, preferences.pace == pace, Message::Pace(pace)));
    }
    let mut speeds = el("select", "")
        .label("Speed")
        .number("value", preferences.speed as u64)
        .on_input(|speed| Message::Speed(speed.parse().unwrap_or(1)));
    for ((name, _), at) in SPEEDS.iter().zip(0..) {
        speeds.push(el("option", "").number("value", at).text(name));
    }
    let options = el("div", "row options")
        .child(icon_button("First step", "M6 5v14M18 5l-8 7 8 7", Message::Seek(Step::At(0))).enabled(can_go_back))
        .child(icon_button("Last step", "M18 5v14M6 5l8 7-8 7", Message::Seek(Step::End)).enabled(can_go_on))
        .child_if(timeline.is_some(), paces)
        .child(speeds);
    el("div", "player")
        .attr("part", "player")
        .attr("role", "group")
        .label("Player")
        .child(transport)
        .child_if(preferences.shows_options, options)
        .maybe(cx.zoomable.then(|| zoom(Surface::Board)))
        .maybe((cx.layout.camera.zoom > 1.0).then(|| pan(Surface::Board)))
}
