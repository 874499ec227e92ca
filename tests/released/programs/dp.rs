//! `dp`, on recurrences that a program builds by hand.

use knightly::board::{End, Leap, Piece, Size, SquareSet};
use knightly::count::Count;
use knightly::dp::plain::PlainTable;
use knightly::dp::{self, Call, Case, Cell, Costs, Reach, Recurrence, Shape, Table, Trace};
use knightly::job::finish;
use knightly::settings::Method;

use super::host::{at, big, end};

const UP: Leap = Leap::new(-1, 0);
const LEFT: Leap = Leap::new(0, -1);

pub fn grid(rows: u32, cols: u32, walls: &[(u32, u32)]) -> Recurrence {
    Recurrence {
        shape: Shape::Grid { backward: false },
        walls: SquareSet::of(Size::new(rows, cols), walls.iter().map(|&(row, col)| at(row, col))),
        leaps: vec![UP, LEFT],
        base: end(0, 0),
        root: end(rows - 1, cols - 1),
        mirror: false,
    }
}

fn knight(shape: Shape, base: End, root: End) -> Recurrence {
    Recurrence { shape, leaps: Piece::KNIGHT.leaps(), base, root, ..grid(8, 8, &[]) }
}

/// Each with its count.
fn recurrences() -> Vec<(Recurrence, u64)> {
    let layers = |moves| Shape::Layers { moves };
    let rook = vec![UP, LEFT, UP.reversed(), LEFT.reversed()];
    vec![
        (grid(3, 4, &[]), 10),
        (grid(3, 4, &[(1, 1)]), 4),
        (grid(3, 4, &[(1, 1)]).reversed(), 4),
        (Recurrence { leaps: vec![LEFT, UP], ..grid(3, 4, &[(1, 1)]) }, 4),
        (Recurrence { leaps: vec![UP, LEFT, Leap::new(-1, -1)], ..grid(3, 3, &[]) }, 13),
        (Recurrence { base: end(1, 1), ..grid(3, 4, &[]) }, 3),
        (knight(layers(3), end(5, 2), end(4, 4)), 21),
        (knight(layers(1), End::Any, End::Any), 336),
        (Recurrence { shape: layers(4), leaps: rook, root: end(0, 0), ..grid(3, 3, &[]) }, 10),
    ]
}

fn count(recurrence: &Recurrence) -> Count {
    finish(async |meter| dp::count(recurrence, meter).await)
}

fn table(recurrence: Recurrence) -> Table {
    finish(async |meter| Table::build(recurrence, meter).await).unwrap()
}

fn trace(recurrence: Recurrence, memo: bool) -> Trace {
    finish(async |meter| Trace::build(recurrence, memo, meter).await).unwrap()
}

fn costs(recurrence: &Recurrence) -> Costs {
    finish(async |meter| dp::costs(recurrence, meter).await)
}

#[test]
fn a_recurrence_says_what_each_cell_reads() {
    let grid = grid(3, 4, &[(1, 1)]);
    let cell = |row, col| Cell::new(0, at(row, col));
    assert_eq!((grid.size(), grid.cells(), grid.last_layer()), (Size::new(3, 4), 12, 0));
    assert_eq!((grid.place(cell(1, 2)), grid.cell_at(6)), (6, cell(1, 2)));
    assert_eq!(grid.reversed().place(cell(2, 3)), 0);
    assert_eq!((grid.roots(), grid.reads(cell(1, 2))), (vec![cell(2, 3)], vec![cell(0, 2)]));
    assert_eq!(grid.reads(cell(2, 3)), [cell(1, 3), cell(2, 2)]);
    let outside = grid.call(cell(0, 1), UP);
    assert_eq!((outside, grid.cell(outside)), (Call { layer: 0, row: -1, col: 1 }, None));
    let cases = [outside, cell(1, 1).into(), cell(0, 0).into(), cell(0, 1).into()].map(|call| grid.case(call));
    assert_eq!(cases, [Case::Outside, Case::Wall, Case::Base(true), Case::Sum]);
    assert_eq!((grid.span(), grid.offset(at(1, 2))), (Some((2, 3)), Some((1, 2))));
    assert_eq!(grid.reversed().at_offset(1, 1), at(1, 2));
    assert!(grid.is_grid() && !grid.has_formula() && self::grid(3, 4, &[]).has_formula());
}

#[test]
fn the_count_and_both_tables_agree() {
    for (recurrence, expected) in recurrences() {
        let (plain, table) = (PlainTable::fill(recurrence.clone()), table(recurrence.clone()));
        assert_eq!([count(&recurrence), plain.answer(), plain.sum(&recurrence.roots())], [expected; 3].map(big));
        assert_eq!((&plain.recurrence.leaps, &table.recurrence.leaps), (&recurrence.leaps, &recurrence.leaps));
        for cell in (0..recurrence.cells()).map(|place| recurrence.cell_at(place)) {
            assert_eq!(&finish(async |meter| table.value(cell, meter).await), plain.value(cell), "{recurrence:?}");
        }
    }
}

#[test]
fn the_plain_table_takes_leaps_of_any_kind() {
    let stairs = Recurrence { leaps: vec![LEFT, Leap::new(0, -2)], ..grid(1, 10, &[]) };
    assert_eq!(PlainTable::fill(stairs).answer(), big(55));
    let onward = Recurrence { shape: Shape::Layers { moves: 5 }, ..grid(3, 4, &[]) };
    assert_eq!(PlainTable::fill(onward).answer(), big(10));
}

#[test]
fn a_slice_gives_sizes() {
    let table = table(grid(3, 4, &[(1, 1)]));
    finish(async |meter| {
        let slice = table.slice(0, meter).await;
        assert!(slice.is_zero(at(1, 1)) && !slice.is_zero(at(0, 0)));
        assert!((slice.log2(at(2, 3)) - 2.0).abs() < 0.1 && (slice.peak - 2.0).abs() < 0.1);
    });
}

#[test]
fn waves_find_the_shortest_walks() {
    let waves = knight(Shape::Waves { moves: 6 }, end(0, 0), end(7, 7));
    let reach = finish(async |meter| Reach::search(&waves.walls, &waves.leaps, waves.base, 99, meter).await);
    assert_eq!((reach.distance(at(1, 1)), reach.distance_to(waves.root), reach.farthest()), (Some(4), Some(6), 6));
    assert!(reach.alternates && reach.wave(1).len() == 2 && reach.wave(1).contains(&at(1, 2)));
    let table = table(waves);
    let value = |layer, square| finish(async |meter| table.value(Cell::new(layer, square), meter).await);
    assert_eq!([value(6, at(7, 7)), value(2, at(0, 0))], [big(108), big(0)]);
}

#[test]
fn paths_are_numbered_from_the_root_and_counted_through_each_square() {
    let table = table(grid(2, 3, &[]));
    let path = |number| finish(async |meter| dp::nth_path(&table, &big(number), meter).await);
    assert_eq!(path(1), [at(1, 2), at(0, 2), at(0, 1), at(0, 0)]);
    assert_eq!(path(3), [at(1, 2), at(1, 1), at(1, 0), at(0, 0)]);
    let through = finish(async |meter| dp::through(&table.recurrence, meter).await);
    assert_eq!(through.unwrap(), [3, 2, 1, 1, 2, 3].map(big));
}

#[test]
fn a_trace_has_two_steps_for_each_call_that_the_costs_count() {
    for (recurrence, _) in recurrences() {
        let costs = costs(&recurrence);
        assert_eq!(big(trace(recurrence.clone(), false).steps()), costs.of(Method::Recursion, false) * 2u32);
        assert_eq!(trace(recurrence, true).steps(), costs.memo * 2);
    }
    let open = grid(3, 3, &[]);
    assert_eq!(costs(&open), Costs { recursion: big(27), memo: 17, mirrored: Some(11) });
    assert_eq!(trace(Recurrence { mirror: true, ..open }, true).steps(), 22);
}

#[test]
fn a_trace_is_sought_in() {
    let (memo, plain) = (trace(grid(3, 3, &[]), true), trace(grid(3, 3, &[]), false));
    let root = memo.roots[0];
    assert_eq!((root.step, root.calls, root.return_step(), root.computes()), (1, 17, 34, true));
    let children: Vec<Call> = memo.children(&root).iter().map(|child| child.call).collect();
    assert_eq!(children, [Call { layer: 0, row: 1, col: 2 }, Call { layer: 0, row: 2, col: 1 }]);
    let (second, last) = (memo.moment(memo.step_of_call(2)), memo.moment(34));
    assert_eq!((second.stack.len(), second.calls, second.returning), (2, 2, false));
    assert_eq!((last.stack.len(), last.calls, last.hits, last.returning), (1, 17, 3, true));
    assert_eq!((memo.stored_at(Cell::new(0, at(2, 2))), memo.stored(34)), (Some(34), 8));

    let repeats = finish(async |meter| plain.repeats(Cell::new(0, at(1, 1)), meter).await);
    assert_eq!((plain.within(&repeats, &plain.roots[0]), plain.counts(&repeats, &plain.roots[0])), (2, false));
    assert_eq!(plain.calls_by_square(&plain.moment(plain.steps())), [6, 3, 1, 3, 2, 1, 1, 1, 1]);
}
