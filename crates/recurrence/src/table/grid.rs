//! A run as a table that can be stepped through.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use engine::board::Size;
use engine::effort;
use engine::job::{Meter, Task, finish};
use engine::table::{self, Axes, Call, Case, Cell, Filled, Layers, Line, Magnitudes, Order, Table, Value};

use super::axis::Axis;
use super::extent::Extent;
use super::order::{self, Filling, Region};
use crate::explain::{Part, Traceback, Working};
use crate::limits::{SMALL_CELLS, SMALL_LAYERS, SMALL_ROW, SMALL_SIDE, SMALL_STEPS};
use crate::machine::{CellId, Key, Memo};
use crate::run::Run;

const OFF: u32 = u32::MAX;

pub struct Grid {
    pub run: Run,
    /// Layers, rows and columns. One that the table lacks has no name.
    pub axes: [Axis; 3],
    pub filling: Filling,
    pub(crate) region: Region,
    /// The cells in the order of filling, each cell's place in that, and the place at which each line starts.
    pub(crate) sequence: Vec<CellId>,
    places: Vec<u32>,
    line_starts: Vec<u32>,
    traceback: Vec<(CellId, Option<u32>)>,
    reach: OnceCell<Option<u32>>,
    /// A frame asks after one cell several times.
    latest: RefCell<Option<(CellId, Option<Rc<Working>>)>>,
}

impl Grid {
    /// Gives the run back if it has no table that can be shown.
    pub async fn new(mut run: Run, traceback: Option<&Traceback>, meter: &Meter) -> Result<Self, Box<Run>> {
        let Some(mut extent) = Extent::of(&mut run, meter).await else { return Err(run.into()) };
        let memo = &run.machine.memo;
        meter.spend((memo.cells.len() + memo.all_reads()) as u64 * effort::SHADE).await;
        let (filling, places) = (order::find(memo, &mut extent), vec![OFF; memo.cells.len()]);
        let (sequence, line_starts, reach, latest, kept) = Default::default();
        let (axes, region) = (extent.axes, Region::Irregular);
        let mut grid =
            Self { run, axes, filling, region, sequence, places, line_starts, traceback: kept, reach, latest };
        grid.put_in_order(&extent.is_on, extent.interval);
        grid.region = grid.find_region();
        traceback.filter(|_| grid.chooses() || grid.run.has_labels()).into_iter().for_each(|it| grid.keep(it));
        Ok(grid)
    }

    /// Builds a table at once, if it is small enough to work by hand. `Ok(None)` if it is larger, or there is none.
    pub fn small(text: &str) -> crate::error::Result<Option<Self>> {
        let mut run = match Run::within(text, SMALL_STEPS) {
            Err(error) if error.is_cut_short => return Ok(None),
            outcome => outcome?,
        };
        run.machine.max_steps *= 4;
        let fits = |grid: &Self| {
            let [layers, rows, cols] = grid.axes.each_ref().map(Axis::length);
            let longest = if rows == 1 { SMALL_ROW } else { SMALL_SIDE };
            layers <= SMALL_LAYERS && rows.max(cols) <= longest && grid.run.steps() < grid.run.machine.max_steps
        };
        if run.cells > SMALL_CELLS {
            return Ok(None);
        }
        Ok(finish(async |meter| {
            let traceback = Traceback::of(&run, meter).await;
            Self::new(run, traceback.as_ref(), meter).await.ok().filter(fits)
        }))
    }

    /// The cell that has these arguments, if it is on the table.
    pub fn cell_with(&self, key: Key) -> Option<Cell> {
        self.cell(self.call_of(self.memo().find(key)?))
    }

    /// `f(3, 2)`, on the table or off it.
    pub fn name_of(&self, key: Key) -> String {
        format!("{}({})", self.run.function(), self.written(key))
    }

    fn written(&self, key: Key) -> String {
        let argument =
            |at: usize| Some(self.axes.iter().find(|it| it.at == at && !it.name.is_empty())?.argument(key[at]));
        (0..key.len()).filter_map(argument).collect::<Vec<_>>().join(", ")
    }

    fn memo(&self) -> &Memo {
        &self.run.machine.memo
    }

    fn key(&self, Cell { layer, square }: Cell) -> Key {
        let mut key = Key::default();
        self.axes
            .iter()
            .zip([layer, square.row, square.col])
            .for_each(|(axis, index)| key[axis.at] = axis.value(index));
        key
    }

    fn put_in_order(&mut self, is_on: &[bool], interval: Option<[usize; 2]>) {
        let (memo, size, mut sequence) = (&self.run.machine.memo, self.size(), Vec::new());
        let at = |cell| memo.find(self.key(cell)).filter(|&cell| is_on[cell as usize]);
        let (line, mut starts) = (self.line().length(size), Vec::new());
        match (&self.filling, interval) {
            (Filling::Straight(order), _) => {
                for place in 0..size.area() * u64::from(self.axes[0].length()) {
                    starts.extend(place.is_multiple_of(line).then_some(sequence.len() as u32));
                    sequence.extend(at(Cell::new(
                        (place / size.area()) as u32,
                        order.square_at(place % size.area(), size),
                    )));
                }
            }
            (Filling::Diagonals, Some([start, end])) => {
                let [starts_at, ends_at] = [start, end].map(|axis| &self.axes[axis + 1].values);
                let longest = ends_at[ends_at.len() - 1].saturating_sub(starts_at[0]);
                for gap in ends_at[0].saturating_sub(starts_at[starts_at.len() - 1]).max(0)..=longest {
                    starts.push(sequence.len() as u32);
                    for &first in starts_at {
                        let mut key = Key::default();
                        (key[start], key[end]) = (first, first.saturating_add(gap));
                        sequence.extend(memo.find(key).filter(|&cell| is_on[cell as usize]));
                    }
                }
            }
            _ => {
                sequence.extend(memo.finished.iter().filter(|&&cell| is_on[cell as usize]));
                starts.extend((0..sequence.len() as u32).step_by(line as usize));
            }
        }
        sequence.iter().zip(0..).for_each(|(&cell, place)| self.places[cell as usize] = place);
        (self.sequence, self.line_starts) = (sequence, starts);
    }

    fn find_region(&self) -> Region {
        let ([layers, rows, cols], cells) = (&self.axes, self.cells());
        let is_triangle = |&[low, high]: &[&Axis; 2]| {
            let pairs: usize = high.values.iter().map(|&most| low.values.partition_point(|&it| it <= most)).sum();
            let is_inside = |&cell: &CellId| self.memo().key(cell)[low.at] <= self.memo().key(cell)[high.at];
            pairs as u64 * u64::from(layers.length()) == cells && self.sequence.iter().all(is_inside)
        };
        match [[rows, cols], [cols, rows]].iter().find(|&pair| !rows.name.is_empty() && is_triangle(pair)) {
            _ if cells == self.size().area() * u64::from(layers.length()) => Region::Whole,
            Some([low, high]) => Region::Triangle([low.at, high.at]),
            None => Region::Irregular,
        }
    }

    /// Stores a traceback, without the calls that fall off the table, which choose nothing.
    fn keep(&mut self, traceback: &Traceback) {
        let mut kept_at = Vec::new();
        for &(cell, from) in &traceback.cells {
            kept_at.push(self.traceback.len() as u32);
            if self.places[cell as usize] != OFF {
                self.traceback.push((cell, from.map(|from| kept_at[from as usize])));
            }
        }
    }

    fn call_of(&self, cell: CellId) -> Call {
        let key = self.memo().key(cell);
        let [layer, row, col] =
            self.axes.each_ref().map(|axis| axis.index(key[axis.at]).map_or_else(|near| near, |at| at as i32));
        Call { layer: layer.max(0) as u32, row, col, off_table: (self.places[cell as usize] == OFF).then_some(cell) }
    }

    fn cell_of(&self, cell: CellId) -> Cell {
        self.call_of(cell).position()
    }

    /// `None` for a place in the box that is not on the table.
    fn id(&self, call: Call) -> Option<CellId> {
        let cell = call.position();
        let is_in_box = self.size().contains(cell.square) && call.layer <= self.last_layer();
        let on_table =
            || self.memo().find(self.key(is_in_box.then_some(cell)?)).filter(|&it| self.places[it as usize] != OFF);
        call.off_table.or_else(on_table)
    }

    fn read_ids(&self, cell: Cell) -> &[CellId] {
        self.id(cell.into()).map_or(&[], |cell| self.memo().reads(cell))
    }

    pub fn key_of(&self, call: Call) -> Key {
        call.off_table.map_or_else(|| self.key(call.position()), |cell| self.memo().key(cell))
    }

    /// `3, True`.
    pub fn arguments(&self, call: Call) -> String {
        self.written(self.key_of(call))
    }

    /// `None` for no call of the run, or one that takes too long to follow.
    pub fn working(&self, call: Call) -> Option<Rc<Working>> {
        let (cell, mut latest) = (self.id(call)?, self.latest.borrow_mut());
        latest.take_if(|latest| latest.0 != cell);
        latest.get_or_insert_with(|| (cell, Working::of(&self.run, Some(cell)).map(Rc::new))).1.clone()
    }

    /// How the last line makes the answer from its [roots](Table::roots), unless the answer simply is one.
    pub fn ending(&self) -> Option<Working> {
        Working::of(&self.run, None).filter(|it| !matches!(it.formula[..], [Part::Read(_)]) || self.run.roots.len() > 1)
    }

    /// How many of the table's cells the answer needs.
    pub fn needed(&self) -> u64 {
        self.places[..self.run.cells].iter().filter(|&&place| place != OFF).count() as u64
    }

    pub fn is_traced(&self) -> bool {
        !self.traceback.is_empty()
    }

    /// Whether a whole number on it has more than so many bits.
    pub fn has_numbers_past(&self, bits: u64) -> bool {
        let is_long = |value: &crate::value::Value| {
            value.small().map_or(value.data().is_some(), |it| it.unsigned_abs() >> bits > 0)
        };
        self.sequence.iter().any(|&cell| is_long(self.memo().value(cell)))
    }

    pub(crate) fn has_calls_off_table(&self) -> bool {
        self.sequence.iter().flat_map(|&cell| self.memo().reads(cell)).any(|&read| self.places[read as usize] == OFF)
    }

    /// The fewest calls that a cell makes, if it makes any, and the most; and how many all the cells make.
    pub fn read_counts(&self) -> [u64; 3] {
        let counts = self.sequence.iter().map(|&cell| self.memo().reads(cell).len() as u64).filter(|&count| count > 0);
        counts.fold([u64::MAX, 0, 0], |[fewest, most, all], count| [fewest.min(count), most.max(count), all + count])
    }
}

impl Table for Grid {
    fn axes(&self) -> Axes {
        let [layers, rows, cols] = &self.axes;
        let layers =
            if layers.name.is_empty() { Layers::Single } else { Layers::Stacked { last: layers.length() - 1 } };
        Axes { size: Size::new(rows.length(), cols.length()), layers }
    }

    fn roots(&self) -> Vec<Cell> {
        self.run.roots.iter().map(|&root| self.cell_of(root)).collect()
    }

    fn case(&self, call: Call) -> Case {
        match self.id(call).filter(|_| call.off_table.is_none()) {
            None => Case::Outside,
            Some(cell) if self.memo().reads(cell).is_empty() => Case::Base,
            Some(_) => Case::Recursive,
        }
    }

    fn leaf(&self, call: Call) -> Value {
        self.id(call).map_or(Value::ZERO, |cell| self.memo().value(cell).for_table())
    }

    fn call(&self, cell: Cell, nth: usize) -> Option<Call> {
        self.read_ids(cell).get(nth).map(|&read| self.call_of(read))
    }

    fn value(&self, cell: Cell, _: &[Value]) -> Value {
        self.leaf(cell.into())
    }

    fn chosen(&self, cell: Cell, inputs: &[Value]) -> Vec<bool> {
        let mut chosen = vec![false; inputs.len()];
        for &nth in self.chooses().then(|| self.working(cell.into())).flatten().iter().flat_map(|it| &it.chosen) {
            chosen[nth] = true;
        }
        chosen
    }

    fn chooses(&self) -> bool {
        self.run.chooses()
    }

    fn order(&self) -> &Order {
        if let Filling::Straight(order) = &self.filling { order } else { &Order::FORWARD }
    }

    fn heading(&self, axis: table::Axis, index: u32) -> Option<String> {
        let axis = &self.axes[1 + axis as usize];
        Some(if axis.name.is_empty() { String::new() } else { axis.label(index) })
    }

    fn reach(&self) -> Option<u32> {
        let line = |cell: CellId| {
            let place = self.places[cell as usize];
            (place != OFF).then(|| {
                if self.size().area() == self.cells() && self.size().rows == 1 && !self.has_layers() {
                    place
                } else {
                    self.line_of(place.into()) as u32
                }
            })
        };
        let back =
            |&cell: &CellId| Some(line(cell)? - self.memo().reads(cell).iter().filter_map(|&read| line(read)).min()?);
        let is_plain = self.region == Region::Whole && matches!(self.filling, Filling::Straight(_));
        *self.reach.get_or_init(|| is_plain.then(|| self.sequence.iter().filter_map(back).max().unwrap_or(0)))
    }

    /// Base cases too, as Python's `cache` does.
    fn stores(&self, case: Case) -> bool {
        matches!(case, Case::Recursive | Case::Base)
    }

    fn cells(&self) -> u64 {
        self.sequence.len() as u64
    }

    fn place(&self, cell: Cell) -> u64 {
        self.id(cell.into()).map_or(OFF, |cell| self.places[cell as usize]).into()
    }

    fn cell_at(&self, place: u64) -> Cell {
        self.cell_of(self.sequence[place as usize])
    }

    fn cell(&self, call: Call) -> Option<Cell> {
        self.id(call).filter(|_| call.off_table.is_none()).map(|_| call.position())
    }

    fn line(&self) -> Line {
        match &self.filling {
            Filling::Straight(order) => Line::of(order, self.has_layers()),
            Filling::Diagonals => Line::Diagonal,
            Filling::AsNeeded => Line::Batch,
        }
    }

    fn line_of(&self, place: u64) -> u64 {
        self.line_starts.partition_point(|&start| u64::from(start) <= place) as u64 - 1
    }

    fn line_start(&self, line: u64) -> u64 {
        self.line_starts.get(line as usize).map_or(self.cells(), |&start| start.into())
    }
}

impl Filled for Grid {
    fn table(&self) -> &dyn Table {
        self
    }

    fn look_up<'a>(&'a self, cell: Cell, _: &'a Meter) -> Task<'a, Value> {
        Box::pin(std::future::ready(self.leaf(cell.into())))
    }

    fn magnitudes<'a>(&'a self, layer: u32, meter: &'a Meter) -> Task<'a, Magnitudes<'a>> {
        Magnitudes::by_square(
            self.size(),
            Box::new(move |square| self.leaf(Cell::new(layer, square).into()).log2()),
            meter,
        )
    }

    fn traceback<'a>(&'a self, _: &'a Meter) -> Task<'a, Vec<Cell>> {
        Box::pin(std::future::ready(self.traceback.iter().map(|&(cell, _)| self.cell_of(cell)).collect()))
    }

    fn traced_from(&self, place: usize) -> Option<usize> {
        self.traceback[place].1.map(|from| from as usize)
    }
}
