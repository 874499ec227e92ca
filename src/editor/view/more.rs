//! The one disclosure that holds the rare settings. A row shows where the question has a use for it.

use engine::board::{Edge, End, Piece};
use notation::writer::Mark;
use teaching::puzzle::{Overlay, Route, Setting};
use teaching::settings::{Choice, Field, Settings};

use super::fields::{self, box_of};
use crate::editor::{Draft, Message, Tool};
use crate::html::{Node, el};
use crate::state::command::{Command, Panel};
use crate::state::effect::Place;
use crate::ui::controls::{CROSS, button, choices, icon_button, row, segment, segments, toggle};

const USUAL_MODULUS: u32 = 1_000_000_007;

pub fn view(settings: &Settings, draft: Option<&Draft>) -> Node<Message> {
    let (puzzle, facts) = (&settings.puzzle, settings.puzzle.facts());
    let own = |setting: Setting| (setting.key().label, choices(setting, settings).map(|choices| row().child(choices)));
    let counts = puzzle.pose().table().is_none_or(|narrator| narrator.table().is_sum());
    let (route, has_target) = (puzzle.inputs.route(), facts.has_tool(Setting::Target));
    let on_edges = route.filter(|_| facts.problem.edge_ends);
    let rows = [
        (Setting::Piece.key().label, facts.takes(Setting::Piece).then(|| pieces(puzzle.piece(), draft))),
        ("Ends", route.filter(|_| facts.problem.any_end).map(|route| any_ends(route, has_target))),
        ("Start on", on_edges.map(|route| edges("Start on", Tool::Start, route.start))),
        ("End on", on_edges.filter(|_| has_target).map(|route| edges("End on", Tool::Target, route.target))),
        ("Board", facts.has_board().then(|| board(settings))),
        (Setting::Modulus.key().label, modulus(settings, draft).filter(|_| counts || puzzle.solver.modulus.is_some())),
        (Setting::Base.key().label, own(Setting::Base).1.filter(|_| facts.path.is_some())),
        own(Setting::Labels),
        own(Setting::Theme),
        ("Also", Some(others(settings))),
    ];
    let mut panel = el("div", "more")
        .attr("id", Place::More.id())
        .attr("tabindex", "-1")
        .attr("role", "group")
        .label("More settings")
        .child(icon_button("Close More", CROSS, Message::ToggleMore));
    for (label, controls) in rows {
        if let Some(controls) = controls {
            panel.push(el("span", "hint").text(label));
            panel.push(controls);
        }
    }
    panel.maybe(fields::error(draft, &[Setting::Piece, Setting::Modulus].map(box_of)))
}

fn pieces(piece: Piece, draft: Option<&Draft>) -> Node<Message> {
    let usual = |label, usual| segment(label, piece == usual, Command::Choose(Choice::Piece(usual)));
    let leap = match piece {
        Piece::Leaper { short, long } => format!("{short},{long}"),
        Piece::King => String::new(),
    };
    row()
        .child(segments("Usual pieces").child(usual("Knight", Piece::KNIGHT)).child(usual("King", Piece::King)))
        .child(el("span", "hint").text("or a leap of"))
        .child(fields::input(draft, Field::Setting(Setting::Piece), &leap))
}

fn any_ends(route: Route, has_target: bool) -> Node<Message> {
    row()
        .child(toggle("Any start", route.start == End::Any, Message::ToggleAnyStart))
        .child_if(has_target, toggle("Any target", route.target == End::Any, Message::ToggleAnyTarget))
}

fn edges(label: &str, tool: Tool, end: End) -> Node<Message> {
    let edge = |edge: Edge| segment(edge.name(), end == End::Edge(edge), Message::EndOnEdge(tool, Some(edge)));
    let square = segment("a square", end.square().is_some(), Message::EndOnEdge(tool, None));
    row().child(Edge::ALL.map(edge).into_iter().fold(segments(label).child(square), Node::child))
}

fn board(Settings { puzzle, overlay, .. }: &Settings) -> Node<Message> {
    let (facts, is_mixed) =
        (puzzle.facts(), puzzle.facts().problem.mark != Mark::Wall && !puzzle.board.walls.is_empty());
    let clear = if is_mixed { "Clear the board".into() } else { format!("Clear the {}s", facts.problem.mark.noun()) };
    let attacked =
        toggle("Show attacked squares", *overlay == Overlay::Attacked, Message::ToggleOverlay(Overlay::Attacked));
    row()
        .child(
            button(&clear, Message::Clear).enabled(!puzzle.board.pieces.is_empty() || !puzzle.board.walls.is_empty()),
        )
        .child_if(facts.overlay == Overlay::Attacked, button("Fill at random", Message::Scatter))
        .child_if(facts.overlay == Overlay::Attacked, attacked)
        .child_if(facts.weighs(), button("Shuffle the numbers", Message::Shuffle))
}

fn modulus(settings: &Settings, draft: Option<&Draft>) -> Option<Node<Message>> {
    let usual = Choice::Modulus(Some(USUAL_MODULUS));
    let on = usual.holds(settings);
    let preset = toggle("1,000,000,007", on, Command::Choose(if on { Choice::Modulus(None) } else { usual }));
    Some(row().child(fields::setting_input(draft, Setting::Modulus, settings)?).child(preset))
}

fn others(settings: &Settings) -> Node<Message> {
    row()
        .child(button("Present", Command::Present))
        .child(button("Keys", Command::Open(Panel::Keys)))
        .child_if(settings.remembers(), button("My work", Command::Open(Panel::Work)))
        .child_if(settings.remembers(), button("Forget my work", Command::Open(Panel::Forget)))
}
