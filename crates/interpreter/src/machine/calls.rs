//! Calls and returns. A cell is worked out once, and a chain of cells may be of any length.

use std::rc::Rc;

use super::memo::{CellId, Key};
use super::state::{Frame, Machine};
use crate::code::{Op, Operand};
use crate::error::Result;
use crate::limits::MAX_CELLS;
use crate::value::Value;

/// Past so many registers the cells' frames are given up, so that a long chain takes four bytes a cell.
const MAX_REGISTERS: usize = 1 << 19;

impl Machine {
    /// Sets a routine up as the only one that is running.
    pub fn start(&mut self, routine: usize, arguments: &[Value]) {
        self.reset();
        self.registers.extend_from_slice(arguments);
        self.enter(routine, 0, None);
    }

    /// The top of the text, with no globals yet.
    pub fn start_top(&mut self) {
        self.registers[..=self.code.globals.len()].fill(Value::Unset);
        self.start(self.code.top, &[]);
    }

    /// The table's function. If the cell is new, it is stored.
    pub fn start_cell(&mut self, key: Key) -> Result<()> {
        self.reset();
        let cell = if self.memo.find(key).is_none() { Some(self.open(key)?) } else { None };
        self.enter_cell(key, 0, cell);
        Ok(())
    }

    /// Starts the table's function on `key` without storing the cell.
    pub fn start_apart(&mut self, key: Key) {
        self.reset();
        self.enter_cell(key, 0, None);
    }

    /// A step in which `read` answers any call of the table. `None` if either fails.
    pub fn step_reading(&mut self, read: &mut dyn FnMut(Key) -> Option<Value>) -> Option<()> {
        let Op::CallTable { at } = self.op() else { return self.step().ok() };
        let (key, slot) = (self.key(at).ok()?, self.slot(at));
        (self.registers[slot], self.pc) = (read(key)?, self.pc + 1);
        Some(())
    }

    /// After a failure, marks the cells that it has left without a value.
    pub fn abandon(&mut self) {
        let open: Vec<CellId> = self.open_cells().collect();
        if let Some(memo) = Rc::get_mut(&mut self.memo) {
            open.into_iter().for_each(|cell| memo.cells[cell as usize].value = Value::None);
        }
        self.reset();
    }

    fn reset(&mut self) {
        (self.pc, self.base, self.outermost) = (0, self.code.statics.len(), None);
        self.registers.truncate(self.base);
        self.frames.clear();
        self.waiting.clear();
        self.reads.clear();
        self.items.clear();
    }

    /// The caller goes on at `self.pc`.
    #[inline(always)]
    pub(super) fn enter(&mut self, routine: usize, at: Operand, cell: Option<CellId>) {
        let (reads, items, routine) = (self.reads.len(), self.items.len(), &self.code.routines[routine]);
        self.frames.push(Frame { resume: self.pc, base: self.base, cell, reads, items });
        (self.pc, self.base) = (routine.entry, self.base + at as usize);
        if self.registers.len() < self.base + routine.registers {
            self.registers.resize(self.base + routine.registers, Value::Unset);
        }
        for local in routine.parameters..routine.locals.len() {
            self.registers[self.base + local] = Value::Unset;
        }
    }

    /// Enters the table's function, loading its arguments into the registers from `key`.
    fn enter_cell(&mut self, key: Key, at: Operand, cell: Option<CellId>) {
        self.enter(self.code.table, at, cell);
        for (parameter, value) in &self.memo.fixed {
            self.registers[self.base + parameter] = value.clone();
        }
        for (axis, about) in self.memo.axes.iter().enumerate() {
            self.registers[self.base + about.parameter] = self.memo.argument(axis, key[axis]);
        }
    }

    /// The key of the arguments from `at` on, unless there is anything new about them.
    #[inline(always)]
    fn usual_key(&self, at: Operand) -> Option<Key> {
        let (arguments, mut key) = (&self.registers[self.base + at as usize..], Key::default());
        for (place, axis) in key.iter_mut().zip(&self.memo.axes) {
            *place = match arguments[axis.parameter] {
                Value::Int(number) if axis.has_numbers => number,
                Value::Bool(truth) if axis.has_truths => truth.into(),
                _ => return None,
            };
        }
        let is_usual = |(parameter, fixed): &(usize, Value)| match (fixed, &arguments[*parameter]) {
            (Value::Int(a), Value::Int(b)) => a == b,
            (fixed, given) => fixed.is(given),
        };
        self.memo.fixed.iter().all(is_usual).then_some(key)
    }

    fn key(&mut self, at: Operand) -> Result<Key> {
        let (first, mut key) = (self.slot(at), Key::default());
        for (axis, place) in key.iter_mut().enumerate().take(self.memo.axes.len()) {
            let given = &self.registers[first + self.memo.axes[axis].parameter];
            *place = given.small().ok_or_else(|| self.bad_argument(axis, given))?;
            if let Some(memo) = Rc::get_mut(&mut self.memo) {
                let axis = &mut memo.axes[axis];
                *if let Value::Bool(_) = given { &mut axis.has_truths } else { &mut axis.has_numbers } = true;
            }
        }
        for at in 0..self.memo.fixed.len() {
            let (parameter, fixed) = &self.memo.fixed[at];
            let given = &self.registers[first + parameter];
            if let Value::Unset = fixed {
                Rc::get_mut(&mut self.memo).into_iter().for_each(|memo| memo.fixed[at].1 = given.clone());
            } else if !fixed.is(given) {
                self.steps += given.weight();
                if !fixed.equals(given) {
                    self.changing = Some((*parameter, self.span()));
                    return Err(self.failure("changes a fourth argument, but a table has at most three axes."));
                }
            }
        }
        Ok(key)
    }

    fn open(&mut self, key: Key) -> Result<CellId> {
        if self.memo.cells.len() >= MAX_CELLS {
            return Err(self.too_many_cells());
        }
        let is_fenced =
            |fence: &dyn Fn(Key) -> bool| self.open_cells().next_back().is_some_and(|it| !fence(self.memo.key(it)));
        let may_open = !self.fence.as_deref().is_some_and(is_fenced);
        match Rc::get_mut(&mut self.memo).filter(|_| may_open) {
            Some(memo) => Ok(memo.open(key)),
            None => Err(self.failure("is not in the table.")),
        }
    }

    pub(super) fn call_table(&mut self, at: Operand) -> Result<()> {
        let key = if let Some(key) = self.usual_key(at) { key } else { self.key(at)? };
        let Some(cell) = self.memo.find(key) else {
            let cell = self.open(key)?;
            self.pc += 1;
            self.depth = self.depth.max(self.waiting.len() + self.frames.len());
            if self.base > MAX_REGISTERS + self.code.statics.len() && self.set_aside() {
                self.resume(cell);
            } else {
                self.enter(self.code.table, at, Some(cell));
            }
            return Ok(());
        };
        match self.memo.value(cell).clone() {
            Value::Unset => return Err(self.circle(cell)),
            Value::None => return Err(self.failure("cannot be worked out.")),
            value => self.registers[self.base + at as usize] = value,
        }
        self.reads.push(cell);
        self.pc += 1;
        Ok(())
    }

    /// Gives up the frames of all the cells that are being worked out. Says whether there were any.
    fn set_aside(&mut self) -> bool {
        let Some(first) = self.frames.iter().position(|frame| frame.cell.is_some()) else { return false };
        let own_base = self.frames.get(first + 1).map_or(self.base, |callee| callee.base);
        self.outermost = Some((own_base, self.frames[first]));
        self.waiting.extend(self.frames.drain(first..).filter_map(|frame| frame.cell));
        true
    }

    /// Starts a cell in the place of the outermost. The cells that it had already read are now in the memo.
    fn resume(&mut self, cell: CellId) {
        let Some((own_base, frame)) = self.outermost else { return };
        (self.pc, self.base) = (frame.resume, frame.base);
        self.reads.truncate(frame.reads);
        self.items.truncate(frame.items);
        self.enter_cell(self.memo.key(cell), (own_base - frame.base) as Operand, Some(cell));
    }

    pub(super) fn leave(&mut self, value: Value) -> Result<()> {
        let Some(&frame) = self.frames.last() else { return Ok(()) };
        if let Some(cell) = frame.cell {
            if !matches!(value, Value::Int(_))
                && let Some(error) = self.bad_result(frame.cell, &value)
            {
                return Err(error);
            }
            if let Some(memo) = Rc::get_mut(&mut self.memo) {
                memo.finish(cell, value.clone(), &self.reads[frame.reads..], self.pc);
            }
            self.reads.truncate(frame.reads);
            self.reads.push(cell);
        }
        self.frames.pop();
        self.registers[self.base] = value;
        let is_outermost = frame.cell.is_some() && self.outermost.is_some_and(|it| it.0 == self.base);
        (self.pc, self.base) = (frame.resume, frame.base);
        if is_outermost && let Some(next) = self.waiting.pop() {
            self.resume(next);
        }
        Ok(())
    }
}
