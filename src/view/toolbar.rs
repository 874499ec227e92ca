//! The tools, and the one disclosure that holds the rare settings.

use super::controls::{button, draft_error, draft_input, icon_button, row, segment, segments, setting, toggle};
use crate::app::{Action, Field, Panel, State, Tool};
use crate::board::{End, Piece};
use crate::markup::{Node, el};
use crate::settings::{Key, Overlay, ProblemKind, Question};

const TOOLS: [(Tool, &str); 4] =
    [(Tool::Start, "Start"), (Tool::Target, "Target"), (Tool::Wall, "Wall"), (Tool::Inspect, "Inspect")];

pub fn toolbar(state: &State) -> Node {
    let puzzle = &state.settings.puzzle;
    let tools = if puzzle.has_paths() {
        let offered = TOOLS.iter().filter(|tool| tool.0 != Tool::Target || puzzle.question != Question::Survival);
        let buttons = offered.map(|&(tool, label)| segment(label, state.tool_in_hand() == tool, Action::Tool(tool)));
        row()
            .child(el("span", "hint roomy").text("Click sets"))
            .child(buttons.fold(segments("What a click sets"), Node::child))
    } else {
        row().child(el("span", "hint").text("Click to add or remove; drag to move"))
    };
    let clear = if puzzle.has_paths() { "Clear the walls" } else { "Clear the knights" };
    let edits = row()
        .child(
            icon_button("Undo", "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3", Action::Undo).enabled(state.can_undo()),
        )
        .child(
            icon_button("Redo", "m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3", Action::Redo).enabled(state.can_redo()),
        )
        .child(
            icon_button(clear, "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5", Action::Clear)
                .enabled(!puzzle.marks.is_empty()),
        )
        .child(button("More", Action::More).flag("aria-expanded", state.more));
    el("div", "tools")
        .attr("part", "toolbar")
        .child(el("div", "toolbar").child(tools).child(edits))
        .maybe(draft_error(state, &[Field::Setting("board")]))
}

pub fn more(state: &State) -> Node {
    let puzzle = &state.settings.puzzle;
    let mut panel =
        el("div", "more").attr("id", "more").attr("tabindex", "-1").attr("role", "group").label("More settings");
    let mut add = |label: &str, controls: Option<Node>| {
        if let Some(controls) = controls {
            panel.push(el("span", "hint").text(label));
            panel.push(controls);
        }
    };
    let label = |name| Key::named(name).map_or("", |key| key.label);
    let own = |name| setting(state, name).map(|control| row().child(control));
    let preset = |text: &str, name, value, on| toggle(text, on, Action::Set(name, value));
    add(label("question"), own("question"));
    match puzzle.problem {
        ProblemKind::Knight => {
            let any = |text, name, end, corner| {
                preset(text, name, if end == End::Any { corner } else { "any" }, end == End::Any)
            };
            let named = segments("Usual pieces")
                .child(segment("Knight", puzzle.piece == Piece::KNIGHT, Action::Set("piece", "knight")))
                .child(segment("King", puzzle.piece == Piece::King, Action::Set("piece", "king")));
            let leap = match puzzle.piece {
                Piece::Leaper { short, long } => format!("{short},{long}"),
                Piece::King => String::new(),
            };
            let leap = draft_input(state, Field::Setting("piece"), label("piece"), &leap);
            let pieces = Some(row().child(named).child(el("span", "hint").text("or a leap of")).child(leap));
            add(label("piece"), pieces);
            let target = any("Any target", "target", puzzle.target, "0,0");
            add(
                "Ends",
                Some(
                    row()
                        .child(any("Any start", "start", puzzle.start, "0,0"))
                        .child_if(puzzle.question != Question::Survival, target),
                ),
            );
        }
        ProblemKind::Grid => add("Steps", own("diagonal")),
        ProblemKind::Attacks => {
            let attacked = toggle(
                "Show attacked squares",
                state.settings.overlay == Overlay::Attacked,
                Action::Overlay(Overlay::Attacked),
            );
            add("Knights", Some(row().child(attacked).child(button("Fill at random", Action::Scatter))));
        }
    }
    let usual = puzzle.modulus == Some(1_000_000_007u32.into());
    add(
        label("modulus"),
        own("modulus")
            .map(|row| row.child(preset("1,000,000,007", "modulus", if usual { "" } else { "1000000007" }, usual))),
    );
    for name in ["base", "labels", "theme"] {
        add(label(name), own(name));
    }
    let others = row()
        .child(button("Paste or open a board", Action::Open(Panel::Import)))
        .child(button("Present", Action::Present(true)))
        .child(button("Keys", Action::Open(Panel::Keys)));
    add("Also", Some(others));
    panel.maybe(draft_error(state, &["question", "diagonal", "piece", "modulus"].map(Field::Setting)))
}
