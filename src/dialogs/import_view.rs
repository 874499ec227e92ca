//! A pasted board, shown before it is used.

use engine::count::counted;
use notation::labels::Names;
use notation::reader::Found;
use teaching::problems::Puzzle;
use teaching::problems::registry::{ProblemId, problems};
use teaching::puzzle::Setting;
use teaching::settings::{SettingError, Settings, limits};
use teaching::steps::Frame;

use super::{Import, Message};
use crate::draw::Palette;
use crate::draw::layout::{Camera, Layout, Point};
use crate::draw::picture::Picture;
use crate::html::{Node, el};
use crate::state::effect::Place;
use crate::ui::controls::{alert, canvas, note, primary, row, segment, segments, toggle};

pub(super) fn view(import: &Import, settings: &Settings, palette: &Palette) -> Node<Message> {
    let text = el("textarea", "")
        .label("Board text")
        .number("rows", 6)
        .flag("spellcheck", false)
        .attr("id", Place::Text.id())
        .attr("placeholder", "[[0, 1, 0], [0, 0, 0]]\nor rows such as S.#, a judge's sample, CSV, FEN")
        .attr("value", &import.text)
        .on_input(Message::TypeBoard);
    let file = el("label", "button file").text("Open a file").child(el("input", "unseen").attr("type", "file"));
    let outcomes: Vec<_> = (0..).map_while(|number| import.outcome(number, settings)).collect();
    let cause = outcomes.iter().find_map(|(found, _)| found.ambiguity.as_deref());
    let cause = cause.unwrap_or("This text can be read in more than one way.");
    let question = el("p", "tip").text(&format!("{cause} Which board do you mean?"));
    let mut body = el("div", "stack")
        .child(text)
        .child(row().child(file).child(el("span", "hint").text("or drop one here")))
        .child_if(import.awaited, el("p", "").attr("role", "status").text("Reading…"))
        .maybe(import.readings.as_ref().and_then(|readings| readings.as_ref().err()).map(|error| alert(error)))
        .maybe(
            outcomes.first().filter(|it| it.0.weights.is_none()).map(|(found, puzzle)| choices(import, found, puzzle)),
        )
        .child_if(outcomes.len() > 1, question);
    for (number, (found, puzzle)) in outcomes.iter().enumerate() {
        let (size, frame) = (puzzle.size(), Frame::default());
        let (layout, names) =
            (Layout::new(size, Point::new(220.0, 180.0), Camera::default()), Names { size, ..settings.names() });
        let past_a_limit = || limits::check(puzzle).err().map(|limit| SettingError::from(limit).to_string());
        let obstacle = found.doubt.clone().or_else(past_a_limit);
        let words = el("div", "stack")
            .child(summary(found, puzzle, import.inverted, names))
            .maybe(found.reading.note.as_ref().map(|remark| note("").text(remark)))
            .maybe(obstacle.as_deref().map(alert))
            .child(row().child(primary("Use this board", Message::UseImport(number)).enabled(obstacle.is_none())));
        let picture = Picture::still(puzzle.setup(), &frame, layout, palette, names);
        body.push(el("div", "preview").child(canvas(picture.scene())).child(words));
    }
    body
}

fn choices(import: &Import, found: &Found, puzzle: &Puzzle) -> Node<Message> {
    let problem = |it: ProblemId| segment(it.label(), it == puzzle.problem(), Message::ChooseProblem(it));
    let label = format!("A {} is", noun(found, puzzle));
    let marked: Vec<&str> = found.reading.marked_by.split(", ").filter(|_| found.doubt.is_none()).collect();
    let sign =
        |(sign, _): &(String, _)| segment(sign, marked.contains(&sign.as_str()), Message::ChooseSign(sign.clone()));
    let signs = row()
        .child(el("span", "hint").text(&label))
        .child(found.signs.iter().map(sign).fold(segments(&label), Node::child));
    el("div", "toolbar")
        .child(problems().filter(|it| it.has_board()).map(problem).fold(segments("Use it for"), Node::child))
        .child(row().child_if(found.signs.len() > 1, signs).child(toggle("Invert", import.inverted, Message::Invert)))
}

fn summary(found: &Found, puzzle: &Puzzle, inverted: bool, names: Names) -> Node<Message> {
    let (reading, size) = (&found.reading, puzzle.size());
    let marks = counted(reading.marks.len() as u64, noun(found, puzzle));
    let summary = el("p", "")
        .attr("role", "status")
        .stressed(&format!("Read as {}: «{size}» squares, with «{marks}»", reading.form));
    let mut summary = match (reading.marked_by.is_empty(), inverted) {
        (true, _) => summary.text("."),
        (false, false) => summary.text(&format!(", marked by {}.", reading.marked_by)),
        (false, true) => summary.text(&format!(", all but those marked by {}.", reading.marked_by)),
    };
    for (end, square) in [("start", found.start), ("target", found.target)] {
        if let Some(square) = square.filter(|_| puzzle.facts().has_tool(Setting::Start)) {
            summary = summary.stressed(&format!(" The {end} is «{}».", names.square(square)));
        }
    }
    summary
}

fn noun(found: &Found, puzzle: &Puzzle) -> &'static str {
    if super::import::has_walls_among_pieces(puzzle, found) { "wall" } else { puzzle.facts().problem.mark.noun() }
}
