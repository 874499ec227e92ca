//! The table that follows from a text.

use engine::board::Square;
use engine::table::{Case, Cell, Table};
use knightly_recurrence::{Filling, Grid};

use crate::generator::recurrence;
use crate::support::{case, cases, grid, try_grid, try_run};

fn drawn(grid: &Grid) -> String {
    let [layers, rows, cols] = &grid.axes;
    let heading = |axis: &knightly_recurrence::Axis, at| {
        axis.items(at).into_iter().fold(axis.label(at), |label, [_, item]| format!("{label} {item}"))
    };
    let order = match &grid.filling {
        Filling::Straight(order) => order.in_words(grid.size()),
        other => format!("{other:?}"),
    };
    let mut text =
        format!("[{} {} {}] {} of {} cells, {order}\n", layers.name, rows.name, cols.name, grid.needed(), grid.cells());
    let line = |first: String, cell: &dyn Fn(u32) -> String| {
        (0..cols.length().min(14)).fold(format!("{first:>8}"), |line, col| format!("{line}{:>7}", cell(col))) + "\n"
    };
    text += &line(layers.label(grid.last_layer()), &|col| heading(cols, col));
    for row in 0..rows.length() {
        let cell = |col| grid.cell(Cell::new(grid.last_layer(), Square::new(row, col)).into());
        text += &line(heading(rows, row), &|col| {
            cell(col).map_or(".".into(), |it| grid.leaf(it.into()).figure().marked_within(6))
        });
    }
    text
}

#[test]
fn it_is_the_textbooks() {
    let mut texts = Vec::from_iter(cases().into_iter().filter(|case| case.1["refused"].is_null()).map(|case| case.0));
    texts.extend([
        "def c(n, k):\n    return 1 if k == 0 or k == n else c(n - 1, k - 1) + c(n - 1, k)\nc(5, 2)",
        "def steps(n):\n    return 0 if n == 1 else 1 + steps(n // 2 if n % 2 == 0 else 3 * n + 1)\nsteps(6)",
        "w = [10, 20, 30]\ndef f(i, room):\n    if i == 3:\n        return 0\n    return max(f(i + 1, room), f(i + 1, room - w[i]) + 1 if w[i] <= room else 0)\nf(0, 50)",
        "def f(n):\n    while n % 2:\n        pass\n    return n and f(n - 2) + 1\nf(6)",
    ].map(String::from));
    let name = |text: &str| text.lines().find(|line| line.starts_with("def")).unwrap().to_owned();
    insta::assert_snapshot!(
        texts.iter().map(|text| format!("{} {}\n", name(text), drawn(&grid(text)))).collect::<String>()
    );
}

/// Whatever steps through a table relies on these.
pub fn check(grid: &Grid) {
    let text = grid.run.text();
    for place in 0..grid.cells() {
        let cell = grid.cell_at(place);
        assert_eq!((grid.place(cell), grid.cell(cell.into())), (place, Some(cell)), "{text}");
        assert!(
            grid.line_start(grid.line_of(place)) <= place && place < grid.line_start(grid.line_of(place) + 1),
            "{text}"
        );
        for call in grid.calls(cell) {
            assert!(
                grid.cell(call).map_or(grid.case(call) == Case::Outside, |read| grid.place(read) < place),
                "{text}"
            );
        }
    }
    assert!(grid.roots().iter().all(|&root| grid.cell(root.into()).is_some()), "{text}");
}

#[test]
fn every_cell_comes_after_those_that_it_reads() {
    let texts = cases().into_iter().filter(|case| case.1["refused"].is_null()).map(|case| case.0);
    let runs = texts.chain((0..2_000).map(recurrence)).filter_map(|text| try_run(&text).ok());
    runs.for_each(|run| check(&try_grid(run).unwrap_or_else(|run| panic!("no table for {}", run.text()))));
}

#[test]
fn each_cell_has_the_value_of_a_run_that_asks_for_it() {
    for grid in (0..300).map(recurrence).filter_map(|text| try_grid(try_run(&text).ok()?).ok()) {
        let (function, _) = grid.run.text().rsplit_once('\n').unwrap();
        let passed_along = if function.contains("def f(xs") { "xs, " } else { "" };
        for cell in (0..grid.cells()).map(|place| grid.cell_at(place)).filter(|_| !function.contains("def f(j")) {
            let text = format!("{function}\nf({passed_along}{})", grid.arguments(cell.into()));
            if grid.axes[1].name.is_empty() == function.contains("def f(n)") {
                assert_eq!(try_run(&text).unwrap().value(), grid.leaf(cell.into()), "{text}");
            }
        }
    }
}

#[test]
fn a_call_off_the_table_keeps_its_arguments_and_its_value() {
    let grid = grid(&case("fewest"));
    let last = *grid.calls(Cell::new(0, Square::new(0, 2))).last().unwrap();
    assert_eq!((grid.arguments(last), grid.leaf(last).to_string(), last.col), ("-5".into(), "∞".into(), -1));
}
