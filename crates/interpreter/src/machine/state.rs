//! A machine's registers and frames.

use std::rc::Rc;

use super::kinds::Kinds;
use super::memo::{Axis, CellId, Key, Memo};
use super::shortcuts::{self, Shortcut};
use crate::code::{Code, Op, Operand};
use crate::error::Span;
use crate::limits::MAX_STEPS;
use crate::value::Value;

/// A call that has not returned.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// Where its caller goes on, and that caller's first register.
    pub resume: usize,
    pub base: usize,
    /// `None` for a helper.
    pub cell: Option<CellId>,
    /// How long `reads` and `items` were when it began.
    pub reads: usize,
    pub items: usize,
}

#[derive(Default)]
pub struct Machine {
    pub code: Rc<Code>,
    /// While it is shared, no cell can be added.
    pub memo: Rc<Memo>,
    /// The statics, and then each frame's.
    pub registers: Vec<Value>,
    pub pc: usize,
    pub base: usize,
    pub(super) frames: Vec<Frame>,
    /// Cells whose frames were given up to save room, outermost first. Each starts again when the next has its value.
    pub(super) waiting: Vec<CellId>,
    /// The frame of the first of those.
    pub(super) outermost: Option<(usize, Frame)>,
    /// The cells that the open frames have read; at the end, those that the answer has.
    pub reads: Vec<CellId>,
    /// The items of the lists that are being made.
    pub(super) items: Vec<Value>,
    pub steps: u64,
    pub max_steps: u64,
    pub(super) object_bytes: i64,
    /// The longest chain of calls so far.
    pub depth: usize,
    /// A cell outside it may call for no new cell.
    pub fence: Option<Box<dyn Fn(Key) -> bool>>,
    /// A parameter that seemed to be only passed along, and was not.
    pub changing: Option<(usize, Span)>,
    /// For each operation, the kinds of its first operand, its second, and its result.
    pub kinds: Vec<[Kinds; 3]>,
    pub(super) shortcuts: Rc<[Option<Shortcut>]>,
}

impl Machine {
    pub fn new(code: Rc<Code>, changing: &[(usize, Span)]) -> Self {
        let mut memo = Memo::default();
        for parameter in 0..code.function().parameters {
            match changing.iter().find(|it| it.0 == parameter) {
                Some(&(_, changed_at)) => {
                    memo.axes.push(Axis { parameter, changed_at, has_truths: false, has_numbers: false })
                }
                None => memo.fixed.push((parameter, Value::Unset)),
            }
        }
        let (registers, kinds) = (code.statics.clone(), vec![Default::default(); code.ops.len()]);
        Self {
            shortcuts: shortcuts::find(&code, &memo).into(),
            code,
            memo: Rc::new(memo),
            registers,
            kinds,
            max_steps: MAX_STEPS,
            ..Self::default()
        }
    }

    /// A second machine with the same globals and memo, which can run a cell again.
    pub fn fork(&self) -> Self {
        let registers = self.registers[..self.code.statics.len()].to_vec();
        Self { code: self.code.clone(), memo: self.memo.clone(), registers, ..Self::default() }
    }

    /// A fork with an empty memo, for [`Machine::step_reading`], so that this machine can go on adding cells.
    pub fn detached(&self) -> Self {
        let mut memo = Memo::default();
        (memo.axes, memo.fixed) = (self.memo.axes.clone(), self.memo.fixed.clone());
        Self { memo: memo.into(), ..self.fork() }
    }

    #[inline(always)]
    pub fn op(&self) -> Op {
        self.code.ops[self.pc]
    }

    pub fn is_halted(&self) -> bool {
        self.pc == 0
    }

    #[inline(always)]
    pub fn slot(&self, operand: Operand) -> usize {
        slot(self.base, operand)
    }

    #[inline(always)]
    pub fn get(&self, operand: Operand) -> &Value {
        &self.registers[self.slot(operand)]
    }

    /// What the routine that was started has returned.
    pub fn result(&self) -> &Value {
        &self.registers[self.code.statics.len()]
    }

    /// A global, or an argument that is only passed along.
    pub fn named(&self, name: &str) -> Option<&Value> {
        match self.code.function().locals.iter().position(|local| local == name) {
            Some(parameter) => self.memo.fixed.iter().find(|it| it.0 == parameter).map(|it| &it.1),
            None => self.code.globals.iter().position(|global| global == name).map(|at| &self.registers[at + 1]),
        }
    }

    /// The cells that are being worked out, outermost first.
    pub(super) fn open_cells(&self) -> impl DoubleEndedIterator<Item = CellId> {
        self.waiting.iter().copied().chain(self.frames.iter().filter_map(|frame| frame.cell))
    }

    /// `f(3, 2)`.
    pub fn call_text(&self, key: Key) -> String {
        let given = || self.memo.fixed.iter().map(|it| it.1.brief()).collect::<Vec<_>>().join(", ");
        format!(
            "{}({})",
            self.code.function().name,
            if self.memo.axes.is_empty() { given() } else { self.memo.arguments_text(key) }
        )
    }
}

#[inline(always)]
pub(super) fn slot(base: usize, operand: Operand) -> usize {
    // With no branch, which could not be foreseen: all ones for a static, and otherwise none.
    let sign = operand >> 31;
    (operand ^ sign) as usize + (base & !(sign as usize))
}
