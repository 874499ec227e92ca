//! The loop that drives a machine. It does the usual operations on small numbers itself, and leaves the rest to
//! [`Machine::step`], with which it must agree.

use engine::job::Meter;

use super::kinds::Kinds;
use super::memo::Key;
use super::shortcuts::{Shifted, Shortcut};
use super::state::{Machine, slot};
use crate::code::{Fold, Op, Operand};
use crate::error::Result;
use crate::limits::STEP_WORK;
use crate::value::{Binary, Builtin, Data, Value, live_bytes};

/// The steps between two words to the meter.
const SLICE: u64 = 1 << 14;
/// How long a run will take cannot be known, so its progress only comes ever closer to the end.
const HALFWAY: u64 = 50_000_000;

impl Machine {
    pub async fn run(&mut self, meter: &Meter) -> Result<()> {
        while !self.is_halted() {
            let steps = self.advance()?;
            meter.spend(steps * STEP_WORK).await;
            meter.report(self.steps as f32 / (self.steps + HALFWAY) as f32);
        }
        Ok(())
    }

    /// Runs to the end without yielding, for a machine whose `max_steps` is small.
    pub fn finish_now(&mut self) -> Result<()> {
        while !self.is_halted() {
            self.advance()?;
        }
        Ok(())
    }

    /// Runs for a slice, or to the end. Says how many steps that took.
    pub fn advance(&mut self) -> Result<u64> {
        let (first, bytes) = (self.steps, live_bytes());
        let outcome = self.run_slice(&self.code.clone().ops, &self.shortcuts.clone());
        self.object_bytes += live_bytes() as i64 - bytes as i64;
        outcome.and_then(|()| self.check_limits()).map(|()| self.steps - first)
    }

    #[inline(never)]
    fn run_slice(&mut self, ops: &[Op], shortcuts: &[Option<Shortcut>]) -> Result<()> {
        let (end, mut pc, mut steps) = (self.steps + SLICE, self.pc, self.steps);
        while steps < end {
            steps += 1;
            if let Some(shortcut) = &shortcuts[pc]
                && let Some(next) = self.take_shortcut(shortcut, pc)
            {
                pc = next;
                continue;
            } else if let Some(next) = self.quick_step(&ops[pc], pc) {
                pc = next;
                continue;
            }
            (self.pc, self.steps) = (pc, steps);
            match ops[pc] {
                Op::Halt => break,
                Op::CallTable { at } => self.call_table(at)?,
                Op::Return { from } => match *self.get(from) {
                    Value::Int(number) => self.leave(Value::Int(number))?,
                    _ => self.step()?,
                },
                _ => self.step()?,
            }
            (pc, steps) = (self.pc, self.steps);
        }
        (self.pc, self.steps) = (pc, steps);
        Ok(())
    }

    /// Says where to go on. With `None` it has changed nothing.
    #[inline(always)]
    fn take_shortcut(&mut self, shortcut: &Shortcut, pc: usize) -> Option<usize> {
        let mut frame = Registers { all: &mut self.registers, base: self.base };
        match *shortcut {
            Shortcut::Shift { to, value } => frame.set_int(to, frame.shifted(value)?).map(|()| pc + 1),
            Shortcut::Test { when, comparison, value, target } => {
                Some(if comparison.holds_for(frame.shifted(value)?.cmp(&0)) == when { target as usize } else { pc + 1 })
            }
            Shortcut::Item { to, of, at } => frame.set_item(to, of, frame.shifted(at)?).map(|()| pc + 2),
            Shortcut::Read { to, key: [a, b, c] } => {
                let axes = self.memo.axes.len();
                let key = [
                    frame.shifted(a)?,
                    if axes > 1 { frame.shifted(b)? } else { 0 },
                    if axes > 2 { frame.shifted(c)? } else { 0 },
                ];
                self.read_known(key, to).map(|()| pc + axes + 1)
            }
        }
    }

    /// A cell that has a small whole number.
    #[inline(always)]
    fn read_known(&mut self, key: Key, to: Operand) -> Option<()> {
        let cell = self.memo.find(key)?;
        let Value::Int(number) = *self.memo.value(cell) else { return None };
        Registers { all: &mut self.registers, base: self.base }.set_int(to, number)?;
        self.reads.push(cell);
        Some(())
    }

    /// The fast path for one operation. Returns the next `pc`, or `None` having changed nothing.
    #[inline(always)]
    fn quick_step(&mut self, op: &Op, pc: usize) -> Option<usize> {
        let mut frame = Registers { all: &mut self.registers, base: self.base };
        let branch = |is_taken: bool, target: u32| Some(if is_taken { target as usize } else { pc + 1 });
        match *op {
            Op::Binary { operator, to, a, b } => {
                let (a, b) = match (frame.int(a)?, frame.get(b)?) {
                    (a, &Value::Int(b)) => (a, b),
                    (a, &Value::Bool(b)) if self.kinds[pc][1].has(Kinds::TRUTH) => (a, b.into()),
                    _ => return None,
                };
                frame.set_int(
                    to,
                    if operator == Binary::Add { Binary::Add.quick(a, b) } else { operator.quick(a, b) }?,
                )?;
            }
            Op::Compare { comparison, to, a, b } => {
                frame.set(to, Value::Bool(comparison.quick(frame.get(a)?, frame.get(b)?)?))?;
            }
            Op::Move { to, from } => match *frame.get(from)? {
                Value::Int(number) => frame.set_int(to, number)?,
                _ => return None,
            },
            Op::Index { to, of, at, .. } => frame.set_item(to, of, frame.int(at)?)?,
            Op::Apply { builtin: Builtin::Len, to, arguments, .. } => match frame.get(arguments[0])?.data()? {
                Data::Text(letters) => frame.set_int(to, letters.len() as i64)?,
                Data::Items(_, items, None) => frame.set_int(to, items.len() as i64)?,
                _ => return None,
            },
            Op::Jump { target } => return Some(target as usize),
            Op::JumpIf { when, test, target } => return branch((frame.get(test)?.small()? != 0) == when, target),
            Op::JumpIfCompare { when, comparison, a, b, target } => {
                return branch(comparison.quick(frame.get(a)?, frame.get(b)?)? == when, target);
            }
            Op::Next { to, of, .. } => {
                let at = frame.int(of + 1)?;
                frame.set_item(to, of, at)?;
                frame.set_int(of + 1, at + 1)?;
            }
            Op::Begin { fold: Fold::Min | Fold::Max, into } => frame.set(into, Value::Unset)?,
            Op::Fold { fold, into, item } => match (frame.get(into)?, frame.int(item)?) {
                (&Value::Int(least), item) if fold == Fold::Min => frame.set_int(into, least.min(item))?,
                (&Value::Int(most), item) if fold == Fold::Max => frame.set_int(into, most.max(item))?,
                (&Value::Int(sum), item) if fold == Fold::Sum => frame.set_int(into, Binary::Add.quick(sum, item)?)?,
                (Value::Unset, item) => frame.set_int(into, item)?,
                _ => return None,
            },
            Op::RefuseMutable { of } => _ = frame.int(of)?,
            _ => return None,
        }
        Some(pc + 1)
    }
}

/// Writes each kind of value in place. Moving a whole `Value` through memory would take most of a step's time.
struct Registers<'a> {
    all: &'a mut [Value],
    base: usize,
}

impl Registers<'_> {
    #[inline(always)]
    fn get(&self, operand: Operand) -> Option<&Value> {
        self.all.get(slot(self.base, operand))
    }

    #[inline(always)]
    fn int(&self, operand: Operand) -> Option<i64> {
        if let Value::Int(number) = *self.get(operand)? { Some(number) } else { None }
    }

    #[inline(always)]
    fn shifted(&self, Shifted { register, by }: Shifted) -> Option<i64> {
        if let Value::Int(number) = *self.all.get(self.base + register)? { Binary::Add.quick(number, by) } else { None }
    }

    /// Sets a register, unless it holds an object, which would have to be dropped.
    #[inline(always)]
    fn set(&mut self, operand: Operand, value: Value) -> Option<()> {
        let register = self.all.get_mut(slot(self.base, operand)).filter(|old| !matches!(old, Value::Object(_)))?;
        std::mem::forget(std::mem::replace(register, value));
        Some(())
    }

    #[inline(always)]
    fn set_int(&mut self, operand: Operand, number: i64) -> Option<()> {
        self.set(operand, Value::Int(number))
    }

    #[inline(always)]
    fn set_item(&mut self, to: Operand, of: Operand, at: i64) -> Option<()> {
        let place = usize::try_from(at).ok()?;
        match *self.get(of)?.data()? {
            Data::Text(ref letters) => self.set(to, Value::Char(*letters.get(place)?))?,
            Data::Items(_, ref items, None) => match *items.get(place)? {
                Value::Int(number) => self.set_int(to, number)?,
                ref other => self.all[slot(self.base, to)] = other.clone(),
            },
            Data::Range { start, step, length } if at < length => {
                self.set_int(to, start.wrapping_add(step.wrapping_mul(at)))?
            }
            _ => return None,
        }
        Some(())
    }
}
