//! The grid's listings. Counting by the usual steps has the classic ones, and all else shares those for any strides.

use engine::board::{Edge, End, Leap};
use engine::paths::{Base, Combine, PathModel};
use engine::table::{Table, longest_path};

use super::GridInputs;
use crate::puzzle::{PuzzleOf, Strides};
use crate::steps::code::{Source, tuple};

/// A listing for a longer path may print a count of very many digits, and one for more squares keeps only two rows.
const LONG_PATH: u32 = 4_000;
const LARGE_GRID: u64 = 250_000;

pub(super) fn source(puzzle: &PuzzleOf<GridInputs>, model: &PathModel, function: &str) -> Source {
    let (forward, square) = (puzzle.solver.base == Base::Start, |end: End| tuple(end.square().unwrap_or_default()));
    let is_classic = puzzle.inputs.strides.listed == Strides::USUAL && model.single_steps().is_some();
    let source = if is_classic { classic(puzzle, model) } else { by_any_strides(puzzle, model, function) };
    let (depth, counts) = (source.depth, model.combine == Combine::Sum);
    source
        .flag("long", depth > LONG_PATH && counts)
        .value("$START", &square(puzzle.inputs.route.start))
        .value("$TARGET", &square(puzzle.inputs.route.target))
        .value("$BACK", &if forward { "-" } else { "+" })
        .value("$DEPTH", &depth)
}

fn classic(puzzle: &PuzzleOf<GridInputs>, model: &PathModel) -> Source {
    let templates = [include_str!("pseudocode.txt"), include_str!("python.txt"), include_str!("javascript.txt")];
    let forward = puzzle.solver.base == Base::Start;
    Source::new(templates, &puzzle.board, &puzzle.solver, model.span().map_or(0, |(rows, cols)| rows + cols))
        .flag("forward", forward)
        .flag("diagonal", puzzle.inputs.strides.diagonal)
        .flag("mirror", model.mirror)
        .flag("empty", puzzle.size().is_empty())
        .flag("large", puzzle.size().area() > LARGE_GRID)
        .value("$PAST", &if forward { "<" } else { ">" })
}

fn by_any_strides(puzzle: &PuzzleOf<GridInputs>, model: &PathModel, function: &str) -> Source {
    let templates = [
        include_str!("strides/pseudocode.txt"),
        include_str!("strides/python.txt"),
        include_str!("strides/javascript.txt"),
    ];
    let (size, combine) = (puzzle.size(), model.combine);
    let strides: Vec<String> =
        puzzle.inputs.strides.all().iter().map(|it| format!("({}, {})", it.down, it.right)).collect();
    let has_walls = !puzzle.board.walls.is_empty();
    let is_row = size.rows == 1 && model.leaps.iter().any(|leap| leap.down == 0);
    let [line, along] = model.order().headings().map(linear);
    let mut source = Source::new(templates, &puzzle.board, &puzzle.solver, longest_path(&model.leaps, size) as u32)
        .weighing(puzzle.board.weights.clone().filter(|_| combine.seeks_best()))
        .flag("sum", combine == Combine::Sum)
        .flag("best", combine.seeks_best())
        .flag("game", combine == Combine::Win)
        .flag("along", matches!(model.base, End::Edge(_)))
        .flag("roots", matches!(model.root, End::Edge(_)))
        .value("$IF", &if has_walls { "else if" } else { "if" })
        .value("$NEST", &if has_walls { "  " } else { "" })
        .value("$STRIDES", &strides.join(", "))
        .value("$KEY", &format!("({line}, {along})"))
        .value("$ORDER", &model.order().in_words(size))
        .value("$TERMS", &terms(model, function, is_row).join(if combine == Combine::Sum { " + " } else { ", " }))
        .value("$AT", &if is_row { "i" } else { "r, c" })
        .value("$PICK", &if combine == Combine::Max { "max" } else { "min" })
        .value("$SIGN", &if combine == Combine::Max { "-" } else { "" })
        .value("$F", &function);
    for (end, [flag, axis, line]) in [
        (puzzle.inputs.route.start, ["from_edge", "$IN_AXIS", "$IN_LINE"]),
        (puzzle.inputs.route.target, ["to_edge", "$OUT_AXIS", "$OUT_LINE"]),
    ] {
        if let End::Edge(edge) = end {
            let (is_row, [first, _]) = (matches!(edge, Edge::Top | Edge::Bottom), edge.corners(size));
            source = source
                .flag(flag, true)
                .value(axis, &u8::from(!is_row))
                .value(line, if is_row { &first.row } else { &first.col });
        }
    }
    source
}

/// `r`, `-c` or `2 * r - c`.
fn linear(heading: Leap) -> String {
    let term = |times: i32, name: &str| match times {
        0 => None,
        1 => Some(name.into()),
        -1 => Some(format!("-{name}")),
        _ => Some(format!("{times} * {name}")),
    };
    let terms: Vec<String> = term(heading.down, "r").into_iter().chain(term(heading.right, "c")).collect();
    terms.join(" + ").replace("+ -", "- ")
}

/// `ways(i-1)` or `cost(r-1, c)`, for each stride.
fn terms(model: &PathModel, function: &str, is_row: bool) -> Vec<String> {
    let shifted = |name: &str, by: i32| if by == 0 { name.into() } else { format!("{name}{by:+}") };
    let term = |leap: &Leap| match is_row {
        true => format!("{function}({})", shifted("i", leap.right)),
        false => format!("{function}({}, {})", shifted("r", leap.down), shifted("c", leap.right)),
    };
    model.leaps.iter().filter(|leap| !is_row || leap.down == 0).map(term).collect()
}
