//! The loop that drives a machine. It does the usual operations on small numbers itself, and leaves the rest to
//! [`Machine::step`], with which it must agree.

use engine::job::Meter;

use super::state::{Machine, slot};
use crate::code::{Fold, Op};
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

    /// Runs for a slice, or to the end. Says how many steps that took.
    pub fn advance(&mut self) -> Result<u64> {
        let (first, bytes, mut outcome) = (self.steps, live_bytes(), Ok(()));
        while outcome.is_ok() && !self.is_halted() && self.steps < first + SLICE {
            self.steps += self.run_quickly(SLICE);
            outcome = match self.op() {
                Op::CallTable { at } => self.call_table(at),
                _ => self.step(),
            };
        }
        self.object_bytes += live_bytes() as i64 - bytes as i64;
        outcome.and_then(|()| self.check_limits()).map(|()| self.steps - first)
    }

    /// Up to an operation that is not usual, or for at most so many steps. Says how many it took.
    fn run_quickly(&mut self, most: u64) -> u64 {
        let (code, mut steps) = (self.code.clone(), 0);
        let (ops, mut pc) = (&code.ops[..], self.pc);
        while steps < most {
            let Some(next) = self.quick_step(&ops[pc], pc) else { break };
            (pc, steps) = (next, steps + 1);
        }
        self.pc = pc;
        steps
    }

    /// Says where to go on. With `None` it has changed nothing.
    #[inline(always)]
    fn quick_step(&mut self, op: &Op, pc: usize) -> Option<usize> {
        let (base, registers) = (self.base, &mut self.registers[..]);
        let get = |operand| &registers[slot(base, operand)];
        let int = |operand| if let Value::Int(number) = *get(operand) { Some(number) } else { None };
        let branch = |is_taken: bool, target: u32| Some(if is_taken { target as usize } else { pc + 1 });
        let (to, value) = match *op {
            Op::Binary { operator, to, a, b } => (to, Value::Int(operator.quick(int(a)?, int(b)?)?)),
            Op::Compare { comparison, to, a, b } => (to, Value::Bool(comparison.quick(get(a), get(b))?)),
            Op::Move { to, from } => match *get(from) {
                Value::Unset => return None,
                Value::Int(number) => (to, Value::Int(number)),
                ref other => (to, other.clone()),
            },
            Op::Index { to, of, at, .. } => (to, get(of).quick_item(int(at)?)?),
            Op::Apply { builtin: Builtin::Len, to, arguments, .. } => match get(arguments[0]).data()? {
                Data::Text(letters) => (to, Value::Int(letters.len() as i64)),
                Data::Items(_, items, None) => (to, Value::Int(items.len() as i64)),
                _ => return None,
            },
            Op::Jump { target } => return Some(target as usize),
            Op::JumpIf { when, test, target } => match *get(test) {
                Value::Bool(truth) => return branch(truth == when, target),
                _ => return branch((int(test)? != 0) == when, target),
            },
            Op::JumpIfCompare { when, comparison, a, b, target } => {
                return branch(comparison.quick(get(a), get(b))? == when, target);
            }
            Op::Next { to, of, .. } => {
                let at = int(of + 1)?;
                let item = get(of).quick_item(at)?;
                registers[slot(base, of + 1)] = Value::Int(at + 1);
                (to, item)
            }
            Op::Begin { fold: Fold::Min | Fold::Max, into } => (into, Value::Unset),
            Op::Fold { fold, into, item } => match (fold, get(into), int(item)?) {
                (Fold::Min | Fold::Max, Value::Unset, item) => (into, Value::Int(item)),
                (Fold::Min, &Value::Int(least), item) => (into, Value::Int(least.min(item))),
                (Fold::Max, &Value::Int(most), item) => (into, Value::Int(most.max(item))),
                (Fold::Sum, &Value::Int(sum), item) => (into, Value::Int(Binary::Add.quick(sum, item)?)),
                _ => return None,
            },
            Op::RefuseMutable { of } => return int(of).map(|_| pc + 1),
            Op::CallTable { at } => {
                let cell = self.memo.find(self.usual_key(at)?)?;
                self.registers[slot(base, at)] = match *self.memo.value(cell) {
                    Value::Unset | Value::None => return None,
                    Value::Int(number) => Value::Int(number),
                    ref other => other.clone(),
                };
                self.reads.push(cell);
                return Some(pc + 1);
            }
            _ => return None,
        };
        registers[slot(base, to)] = value;
        Some(pc + 1)
    }
}
