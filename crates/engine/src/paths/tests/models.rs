//! Any model, by every method, against listing the paths: random leaps, either base, and each way to combine.

use std::collections::HashMap;
use std::rc::Rc;

use proptest::prelude::*;

use super::seeded;
use crate::board::{End, Leap, Size, Square, SquareSet, Weights};
use crate::count::Count;
use crate::job::finish;
use crate::paths::{Base, Combine, Counted, FilledPaths, PathModel, PlainPaths, Precision, Trip, answer, through};
use crate::table::{Case, Filled, Method, Order, Table, Trace, Value, Visit};

#[derive(Clone, Debug)]
struct Sample {
    walls: SquareSet,
    strides: Vec<Leap>,
    start: Square,
    target: Square,
    /// `None` for paths of any length.
    moves: Option<u32>,
    weights: Vec<i32>,
}

fn leaps(count: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<Leap>> {
    prop::collection::btree_set((-2..=2, -2..=2), count)
        .prop_map(|all| all.into_iter().map(|(down, right)| Leap::new(down, right)).collect())
        .prop_shuffle()
}

/// On one board every stride goes some way along a random heading, so that none can loop. The target is a few
/// strides from the start, or most trips would have no path.
fn trips() -> impl Strategy<Value = Sample> {
    let board = (2..=6u32, 2..=6u32, prop::collection::vec(-2..3, 36), prop::collection::vec(0..36usize, 0..4));
    let way = (leaps(2..=9), (-3..=3, -3..=3), prop::option::weighted(0.3, 0..=3u32));
    (board, way, 0..36usize, prop::collection::vec(0..9usize, 6)).prop_map(|(board, way, start, choices)| {
        let ((rows, cols, weights, walls), (mut strides, (down, right), moves)) = (board, way);
        strides.retain(|leap| moves.is_some() || leap.down * down + leap.right * right > 0);
        let size = Size::new(rows, cols);
        let square = |index| size.square(index % size.area() as usize);
        let stride = |at, choice: &usize| {
            let open: Vec<Square> = strides.iter().filter_map(|&stride| size.leap(at, stride)).collect();
            open.get(choice % open.len().max(1)).copied().unwrap_or(at)
        };
        let target = choices[..moves.unwrap_or(6) as usize].iter().fold(square(start), stride);
        let walls = SquareSet::of(size, walls.into_iter().map(square));
        Sample { walls, strides, start: square(start), target, moves, weights }
    })
}

impl Sample {
    fn model(&self, base: Base, combine: Combine) -> PathModel {
        let (walls, strides) = (self.walls.clone(), self.strides.clone());
        let paths = Trip { walls, strides, start: End::At(self.start), target: End::At(self.target) };
        let model = match self.moves {
            Some(moves) => paths.in_layers(moves, base),
            None => paths.on_one_board(base).unwrap(),
        };
        PathModel { combine, weights: Weights::of(self.walls.size(), self.weights.clone()), ..model }
    }

    fn onward(&self, from: Square) -> impl Iterator<Item = Square> {
        let landings = self.strides.iter().filter_map(move |&stride| self.walls.size().leap(from, stride));
        landings.filter(|&square| !self.walls.contains(square))
    }

    fn total(&self, path: &[Square]) -> i64 {
        path.iter().map(|&square| i64::from(self.weights[self.walls.size().index(square)])).sum()
    }

    /// Every path, or every best one, found by trying every stride; and their total.
    fn listed(&self, combine: Combine) -> (Vec<Vec<Square>>, Option<i64>) {
        let mut waiting = if self.walls.contains(self.start) { vec![] } else { vec![vec![self.start]] };
        let mut found = Vec::new();
        while let Some(path) = waiting.pop() {
            let (at, made) = (path[path.len() - 1], path.len() as u32 - 1);
            if self.moves != Some(made) {
                waiting.extend(self.onward(at).map(|next| [&path[..], &[next]].concat()));
            }
            if at == self.target && self.moves.is_none_or(|moves| moves == made) {
                found.push(path);
            }
        }
        let totals = found.iter().map(|path| self.total(path));
        let best = match combine {
            Combine::Min => totals.min(),
            Combine::Max => totals.max(),
            Combine::Sum | Combine::Win => None,
        };
        found.retain(|path| best.is_none_or(|best| self.total(path) == best));
        found.sort();
        (found, best)
    }

    /// By playing every game out. It ends with no move to make.
    fn winning_moves(&self, from: Square) -> usize {
        let over = self.walls.contains(from);
        if over { 0 } else { self.onward(from).filter(|&next| self.winning_moves(next) == 0).count() }
    }
}

/// Makes the trace's calls one by one, and counts them. A hit must find what an earlier call stored.
fn run(trace: &Trace, model: &PathModel, visit: &Visit, memo: &mut HashMap<u64, Value>, calls: &mut u64) -> Value {
    *calls += 1;
    let Some(cell) = model.cell(visit.call).filter(|_| visit.case == Case::Recursive) else {
        return model.leaf(visit.call);
    };
    if !visit.hit {
        let result =
            |child: Visit| Some(run(trace, model, &child, memo, calls)).filter(|_| !model.is_skipped(child.call));
        let inputs: Vec<Value> = trace.children(visit).into_iter().filter_map(result).collect();
        memo.insert(model.place(cell), model.value(cell, &inputs));
    }
    memo[&model.place(cell)].clone()
}

fn every_method_gives(expected: &Counted, model: &PathModel) {
    assert_eq!(&PlainPaths::fill(model.clone()).answer(), expected);
    let at_root = match model.combine {
        Combine::Sum => Value::whole(expected.count.clone()),
        Combine::Win => Value::Truth(expected.count.bits() > 0),
        best => expected.total.map_or(best.none(), Value::whole),
    };
    finish(async |meter| {
        assert_eq!(&answer(model, meter).await, expected);
        let table = FilledPaths::new(model.clone(), meter).await.unwrap();
        assert_eq!(table.look_up(model.roots()[0], meter).await, at_root);
        assert_eq!(table.count(model.roots()[0], meter).await, expected.count);
        for method in [Method::Memo, Method::Recursion] {
            let (trace, mut calls) = (Trace::new(Rc::new(model.clone()), method, meter).await.unwrap(), 0);
            let value = run(&trace, model, &trace.roots[0], &mut HashMap::new(), &mut calls);
            assert_eq!(value, at_root, "{method:?}");
            let counted = crate::paths::calls(model, method, Precision::Exact, meter).await;
            assert_eq!((counted.count, trace.steps()), (calls.into(), 2 * calls));
        }
    });
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn table_memo_and_recursion_match_listing_every_path(trip in trips()) {
        for combine in [Combine::Sum, Combine::Min, Combine::Max] {
            let (paths, total) = trip.listed(combine);
            for base in [Base::Start, Base::Target] {
                every_method_gives(&Counted { count: paths.len().into(), total }, &trip.model(base, combine));
            }
        }
    }

    #[test]
    fn a_game_is_won_where_playing_it_out_wins(trip in trips().prop_filter("on one board", |it| it.moves.is_none())) {
        let expected = Counted::from(Count::from(trip.winning_moves(trip.start)));
        every_method_gives(&expected, &PathModel { base: End::Any, ..trip.model(Base::Target, Combine::Win) });
    }

    #[test]
    fn a_traceback_finds_each_counted_path_once(trip in trips(), combine in 0..3usize, from_start: bool) {
        let combine = [Combine::Sum, Combine::Min, Combine::Max][combine];
        let (model, (expected, _)) = (trip.model(if from_start { Base::Start } else { Base::Target }, combine), trip.listed(combine));
        let table = finish(async |meter| FilledPaths::new(model.clone(), meter).await.unwrap());
        let path = |number: usize| finish(async |meter| table.nth_path(&number.into(), meter).await);
        let mut found: Vec<Vec<Square>> = (1..=expected.len()).map(path).collect();
        if from_start {
            found.iter_mut().for_each(|path| path.reverse());
        }
        found.sort();
        prop_assert_eq!((&found, path(expected.len() + 1)), (&expected, vec![]));
        let passing = |square| Count::from(expected.iter().filter(|path| path.contains(&square)).count());
        prop_assert_eq!(finish(async |meter| through(&model, meter).await), Some(model.size().squares().map(passing).collect()));
    }

    #[test]
    fn there_is_an_order_exactly_where_no_leaps_can_loop(leaps in leaps(0..=5)) {
        // Leaps this short that cannot loop all go some way along a heading with parts of at most 5.
        let mut headings = (-5..=5).flat_map(|down| (-5..=5).map(move |right| (down, right)));
        let acyclic = headings.any(|(down, right)| leaps.iter().all(|leap| leap.down * down + leap.right * right > 0));
        let (size, order) = (Size::new(5, 6), Order::for_reads(&leaps));
        prop_assert_eq!(order.is_some(), acyclic);
        for (order, square) in order.iter().flat_map(|order| size.squares().map(move |square| (order, square))) {
            prop_assert_eq!(order.square_at(order.place(square, size), size), square);
            for read in leaps.iter().filter_map(|&leap| size.leap(square, leap)) {
                prop_assert!(order.place(read, size) < order.place(square, size));
            }
        }
    }
}
