use std::fmt::Debug;

use knightly::board::{End, Leap, Size, Square, SquareSet};
use knightly::count::Count;
use knightly::dp;
use knightly::dp::plain::PlainTable;
use knightly::dp::{Call, Case, Cell, Costs, Moment, Reach, Recurrence, Shape, Slice, Table, Tally, Trace, Visit};
use knightly::job::Meter;
use knightly::settings::Method;
use serde::Serialize;
use serde::de::DeserializeOwned;

all_fields!(Costs { recursion: Count, memo: u64, mirrored: Option<u64> });
implements!(Costs: Clone, Debug, PartialEq, Eq);
const _: fn(&Costs, Method, bool) -> Count = Costs::of;

async fn _dp_costs(recurrence: &Recurrence, meter: &Meter) -> Costs {
    dp::costs(recurrence, meter).await
}

async fn _dp_count(recurrence: &Recurrence, meter: &Meter) -> Count {
    dp::count(recurrence, meter).await
}

constant!(dp::MAX_THROUGH_AREA, u64);

async fn _dp_nth_path(table: &Table, number: &Count, meter: &Meter) -> Vec<Square> {
    dp::nth_path(table, number, meter).await
}

async fn _dp_through(recurrence: &Recurrence, meter: &Meter) -> Option<Vec<Count>> {
    dp::through(recurrence, meter).await
}

some_fields!(PlainTable { recurrence: Recurrence });
const _: fn(Recurrence) -> PlainTable = PlainTable::fill;
const _: fn(&PlainTable, Cell) -> &Count = PlainTable::value;
const _: fn(&PlainTable) -> Count = PlainTable::answer;
const _: fn(&PlainTable, &[Cell]) -> Count = PlainTable::sum;

some_fields!(Reach { alternates: bool });

async fn _reach_search(walls: &SquareSet, leaps: &[Leap], from: End, most_moves: u32, meter: &Meter) -> Reach {
    Reach::search(walls, leaps, from, most_moves, meter).await
}

const _: fn(&Reach, Square) -> Option<u32> = Reach::distance;
const _: fn(&Reach, End) -> Option<u32> = Reach::distance_to;
const _: fn(&Reach) -> u32 = Reach::farthest;
const _: fn(&Reach, u32) -> &[Square] = Reach::wave;

all_fields!(Cell { layer: u32, square: Square });
implements!(Cell: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(u32, Square) -> Cell = Cell::new;

all_fields!(Call { layer: u32, row: i32, col: i32 });
implements!(Call: Clone, Copy, Debug, PartialEq, Eq);
implements!(Call: From<Cell>);

variants!(Case { Outside, Wall, Base(bool), Sum });
implements!(Case: Clone, Copy, Debug, PartialEq, Eq);

variants!(Shape { Layers { moves: u32 }, Waves { moves: u32 }, Grid { backward: bool } });
implements!(Shape: Clone, Copy, Debug, PartialEq, Eq);

all_fields!(Recurrence {
    shape: Shape,
    walls: SquareSet,
    leaps: Vec<Leap>,
    base: End,
    root: End,
    mirror: bool,
});
implements!(Recurrence: Clone, Debug);
const _: fn(&Recurrence) -> Size = Recurrence::size;
const _: fn(&Recurrence) -> bool = Recurrence::is_grid;
const _: fn(&Recurrence) -> u32 = Recurrence::last_layer;
const _: fn(&Recurrence) -> u64 = Recurrence::cells;
const _: fn(&Recurrence, Cell) -> u64 = Recurrence::place;
const _: fn(&Recurrence, u64) -> Cell = Recurrence::cell_at;
const _: fn(&Recurrence) -> Vec<Cell> = Recurrence::roots;
const _: fn(&Recurrence, Cell, Leap) -> Call = Recurrence::call;
const _: fn(&Recurrence, Call) -> Option<Cell> = Recurrence::cell;
const _: fn(&Recurrence, Call) -> Case = Recurrence::case;
const _: fn(&Recurrence, Cell) -> Vec<Cell> = Recurrence::reads;
const _: fn(&Recurrence, Square) -> Option<(u32, u32)> = Recurrence::offset;
const _: fn(&Recurrence, u32, u32) -> Square = Recurrence::at_offset;
const _: fn(&Recurrence) -> Option<(u32, u32)> = Recurrence::span;
const _: fn(&Recurrence) -> bool = Recurrence::has_formula;
const _: fn(&Recurrence) -> Recurrence = Recurrence::reversed;

constant!(dp::TABLE_BYTES, u64);

some_fields!(Table { recurrence: Recurrence });

async fn _table_build(recurrence: Recurrence, meter: &Meter) -> Option<Table> {
    Table::build(recurrence, meter).await
}

async fn _table_value(it: &Table, cell: Cell, meter: &Meter) -> Count {
    Table::value(it, cell, meter).await
}

async fn _table_slice<'a>(it: &'a Table, layer: u32, meter: &Meter) -> Slice<'a> {
    Table::slice(it, layer, meter).await
}

some_fields!(Slice<'a> { peak: f32 });

fn _slice_log2<'a>(it: &Slice<'a>, square: Square) -> f32 {
    Slice::log2(it, square)
}

fn _slice_is_zero<'a>(it: &Slice<'a>, square: Square) -> bool {
    Slice::is_zero(it, square)
}

constant!(dp::MAX_TRACE_CELLS, u64);

all_fields!(Visit { call: Call, case: Case, hit: bool, step: u64, calls: u64 });
implements!(Visit: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(&Visit) -> u64 = Visit::return_step;
const _: fn(&Visit) -> bool = Visit::computes;

all_fields!(Moment { stack: Vec<Visit>, returning: bool, calls: u64, hits: u64 });
implements!(Moment: Clone, Debug, Default, PartialEq, Eq);

some_fields!(Trace { roots: Vec<Visit> });

async fn _trace_build(recurrence: Recurrence, memo: bool, meter: &Meter) -> Option<Trace> {
    Trace::build(recurrence, memo, meter).await
}

const _: fn(&Trace) -> u64 = Trace::steps;
const _: fn(&Trace, &Visit) -> Vec<Visit> = Trace::children;
const _: fn(&Trace, u64) -> Moment = Trace::moment;
const _: fn(&Trace, Cell) -> Option<u64> = Trace::stored_at;
const _: fn(&Trace, u64) -> u64 = Trace::stored;
const _: fn(&Trace, &Moment) -> Vec<u64> = Trace::calls_by_square;
const _: fn(&Trace, u64) -> u64 = Trace::step_of_call;

async fn _trace_repeats(it: &Trace, cell: Cell, meter: &Meter) -> Tally {
    Trace::repeats(it, cell, meter).await
}

const _: fn(&Trace, &Tally, &Visit) -> bool = Trace::counts;
const _: fn(&Trace, &Tally, &Visit) -> u64 = Trace::within;
