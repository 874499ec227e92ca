//! The grid's listings. Counting by the usual steps has the classic ones, and all else shares those for any strides.

use crate::puzzle::{Base, Puzzle, USUAL_STRIDES};
use crate::steps::code::{Source, tuple};
use engine::board::Leap;
use engine::board::end::{Edge, End};
use engine::dp::combine::Combine;
use engine::dp::model::Model;
use engine::dp::order::longest_path;

/// A listing for a longer path may print a count of very many digits, and one for more squares keeps only two rows.
const LONG_PATH: u32 = 4_000;
const LARGE_GRID: u64 = 250_000;
/// Of more strides, the pseudocode spells out only the first.
const MAX_SPELT_TERMS: usize = 4;

pub(super) fn of(puzzle: &Puzzle, model: &Model, function: &str) -> Source {
    let (forward, square) = (puzzle.base == Base::Start, |end: End| tuple(end.square().unwrap_or_default()));
    let is_classic = puzzle.strides == USUAL_STRIDES && model.single_steps().is_some();
    let source = if is_classic { classic(puzzle, model) } else { by_any_strides(puzzle, model, function) };
    let (depth, counts) = (source.depth, model.combine == Combine::Sum);
    source
        .flag("long", depth > LONG_PATH && counts)
        .value("$START", &square(puzzle.start))
        .value("$TARGET", &square(puzzle.target))
        .value("$BACK", &if forward { "-" } else { "+" })
        .value("$DEPTH", &depth)
}

fn classic(puzzle: &Puzzle, model: &Model) -> Source {
    let templates = [include_str!("pseudocode.txt"), include_str!("python.txt"), include_str!("javascript.txt")];
    let forward = puzzle.base == Base::Start;
    Source::of(templates, puzzle, puzzle.method, model.span().map_or(0, |(rows, cols)| rows + cols))
        .flag("forward", forward)
        .flag("diagonal", puzzle.diagonal)
        .flag("mirror", model.mirror)
        .flag("empty", puzzle.size().is_empty())
        .flag("large", puzzle.size().area() > LARGE_GRID)
        .value("$PAST", &if forward { "<" } else { ">" })
}

fn by_any_strides(puzzle: &Puzzle, model: &Model, function: &str) -> Source {
    let templates = [
        include_str!("strides/pseudocode.txt"),
        include_str!("strides/python.txt"),
        include_str!("strides/javascript.txt"),
    ];
    let (size, combine) = (puzzle.size(), model.combine);
    let strides: Vec<String> = puzzle.all_strides().iter().map(|it| format!("({}, {})", it.down, it.right)).collect();
    let [line, along] = model.order().headings().map(linear);
    let mut source = Source::of(templates, puzzle, puzzle.method, longest_path(&model.leaps, size) as u32)
        .weighing(puzzle.weights.clone().filter(|_| combine.seeks_best()))
        .flag("sum", combine == Combine::Sum)
        .flag("best", combine.seeks_best())
        .flag("game", combine == Combine::Win)
        .flag("along", matches!(model.base, End::Edge(_)))
        .value("$STRIDES", &strides.join(", "))
        .value("$KEY", &format!("({line}, {along})"))
        .value("$ORDER", &model.order().in_words(size))
        .value("$TERMS", &terms(model, function).join(if combine == Combine::Sum { " + " } else { ", " }))
        .value("$AT", &if size.rows == 1 { "i" } else { "r, c" })
        .value("$PICK", &if combine == Combine::Max { "max" } else { "min" })
        .value("$SIGN", &if combine == Combine::Max { "-" } else { "" })
        .value("$F", &function);
    for (end, [flag, axis, line]) in
        [(puzzle.start, ["from_edge", "$IN_AXIS", "$IN_LINE"]), (puzzle.target, ["to_edge", "$OUT_AXIS", "$OUT_LINE"])]
    {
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
fn terms(model: &Model, function: &str) -> Vec<String> {
    let shifted = |name: &str, by: i32| if by == 0 { name.into() } else { format!("{name}{by:+}") };
    let is_row = model.size().rows == 1;
    let term = |leap: &Leap| match is_row {
        true => format!("{function}({})", shifted("i", leap.right)),
        false => format!("{function}({}, {})", shifted("r", leap.down), shifted("c", leap.right)),
    };
    let mut terms: Vec<String> = model.leaps.iter().filter(|leap| !is_row || leap.down == 0).map(term).collect();
    if terms.len() > MAX_SPELT_TERMS {
        terms.splice(2..terms.len() - 1, ["…".into()]);
    }
    terms
}
