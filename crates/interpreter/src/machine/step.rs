//! Every operation, in full.

use std::cmp::Ordering;

use super::kinds::Kinds;
use super::state::Machine;
use crate::code::{Fold, Op, Operand};
use crate::error::Result;
use crate::limits::MAX_ITEMS;
use crate::value::{Binary, Builtin, Collection, Comparison, Outcome, Value, too_many_items};

/// What an operation costs here, beside the one step of the quick way.
const STEPS: u64 = 4;

impl Machine {
    fn read(&self, operand: Operand) -> Result<&Value> {
        match self.get(operand) {
            Value::Unset => Err(self.unassigned(operand)),
            value => Ok(value),
        }
    }

    fn set(&mut self, operand: Operand, value: Value) {
        let slot = self.slot(operand);
        self.registers[slot] = value;
    }

    fn checked<T>(&self, outcome: Outcome<T>) -> Result<T> {
        outcome.map_err(|clause| self.failure(&clause))
    }

    /// Counts an operation's steps, and notes the kinds of its operands and its result.
    fn note(&mut self, steps: u64, [a, b]: [Operand; 2], result: &Value) {
        let new = [self.get(a), self.get(b), result].map(Kinds::of);
        self.steps += steps;
        if let Some(kinds) = self.kinds.get_mut(self.pc) {
            *kinds = [kinds[0] | new[0], kinds[1] | new[1], kinds[2] | new[2]];
        }
    }

    pub fn step(&mut self) -> Result<()> {
        self.steps += STEPS;
        let mut jump = None;
        match self.op() {
            Op::Halt => return Ok(()),
            Op::CallTable { at } => return self.call_table(at),
            Op::Return { from } => return self.leave(self.read(from)?.clone()),
            Op::Call { routine, at } => {
                self.pc += 1;
                self.enter(routine as usize, at, None);
                return Ok(());
            }
            Op::Move { to, from } => self.set(to, self.read(from)?.clone()),
            Op::Binary { operator, to, a, b } => self.binary(operator, to, a, b)?,
            Op::Compare { comparison, to, a, b } => {
                let truth = self.compare(comparison, a, b)?;
                self.set(to, Value::Bool(truth));
            }
            Op::Index { is_written, to, of, at } => {
                let index = self.read(at)?;
                let item = self.read(of)?.index(index, is_written).map_err(|bad| self.bad_index(bad, index))?;
                self.note(index.weight(), [of, at], &item);
                self.set(to, item);
            }
            Op::Apply { builtin, count, to, arguments } => self.apply(builtin, to, arguments, count.into())?,
            Op::Unpack { to, from, count } => self.unpack(to, from, count)?,
            Op::Jump { target } => jump = Some(target),
            Op::JumpIf { when, test, target } => {
                jump = (self.read(test)?.is_true() == when).then_some(target);
                self.note(0, [test; 2], &Value::None);
            }
            Op::JumpIfCompare { when, comparison, a, b, target } => {
                jump = (self.compare(comparison, a, b)? == when).then_some(target);
            }
            Op::Next { to, of, target } => jump = (!self.next(to, of)?).then_some(target),
            Op::Begin { fold, into } => self.set(into, self.start_of(fold)),
            Op::Fold { fold, into, item } => self.fold(fold, into, item)?,
            Op::Finish { fold, into, default } => self.finish(fold, into, default)?,
            Op::RefuseMutable { of } if self.get(of).items().is_some_and(|it| it.0 != Collection::Tuple) => {
                return Err(
                    self.failure("would change it in place, which a recurrence never does. Write xs = xs + [x].")
                );
            }
            Op::RefuseIfBegun if !self.reads.is_empty() => {
                return Err(self.failure(
                    "is given a value after the table has begun to use it. Make it an argument of the function.",
                ));
            }
            Op::RefuseMutable { .. } | Op::RefuseIfBegun => {}
        }
        self.pc = jump.map_or(self.pc + 1, |target| target as usize);
        Ok(())
    }

    fn binary(&mut self, operator: Binary, to: Operand, a: Operand, b: Operand) -> Result<()> {
        let (left, right) = (self.read(a)?, self.read(b)?);
        let result = self.checked(operator.apply(left, right))?;
        self.note(operator.steps(left, right, &result), [a, b], &result);
        self.set(to, result);
        Ok(())
    }

    fn compare(&mut self, comparison: Comparison, a: Operand, b: Operand) -> Result<bool> {
        let (left, right) = (self.read(a)?, self.read(b)?);
        let truth = self.checked(comparison.apply(left, right))?;
        self.note(comparison.steps(left, right), [a, b], &Value::None);
        Ok(truth)
    }

    fn apply(&mut self, builtin: Builtin, to: Operand, operands: [Operand; 4], count: usize) -> Result<()> {
        operands[..count].iter().try_for_each(|&operand| self.read(operand).map(drop))?;
        let arguments = &operands.map(|operand| self.get(operand))[..count];
        let result = self.checked(builtin.apply(arguments))?;
        self.note(builtin.steps(arguments, &result), [operands[0], operands[1]], &result);
        self.set(to, result);
        Ok(())
    }

    fn unpack(&mut self, to: Operand, from: Operand, count: i32) -> Result<()> {
        let whole = self.read(from)?.clone();
        if whole.length() != Some(count.into()) {
            return Err(self.failure(&whole.is_not(&engine::count::counted(count as u64, "item"))));
        }
        self.note(count as u64, [from; 2], &Value::None);
        for at in 0..count {
            self.set(to + at, self.checked(whole.item(at.into()))?.unwrap_or_default());
        }
        Ok(())
    }

    /// Says whether there was one.
    fn next(&mut self, to: Operand, of: Operand) -> Result<bool> {
        let at = self.get(of + 1).small().unwrap_or(0);
        let item = self.checked(self.get(of).item(at))?;
        self.note(0, [of; 2], &Value::None);
        let Some(item) = item else { return Ok(false) };
        self.set(of + 1, Value::Int(at + 1));
        self.set(to, item);
        Ok(true)
    }

    fn start_of(&self, fold: Fold) -> Value {
        match fold {
            Fold::Min | Fold::Max | Fold::Or | Fold::And => Value::Unset,
            Fold::Sum => Value::Int(0),
            Fold::Any | Fold::All => Value::Bool(fold == Fold::All),
            Fold::Collect(_) => Value::Int(self.items.len() as i64),
        }
    }

    fn fold(&mut self, fold: Fold, into: Operand, operand: Operand) -> Result<()> {
        let (item, so_far) = (self.read(operand)?.clone(), self.get(into));
        let (mut steps, better) = (0, if fold == Fold::Min { Ordering::Less } else { Ordering::Greater });
        let result = match fold {
            Fold::Sum => return self.binary(Binary::Add, into, into, operand),
            Fold::Min | Fold::Max if !matches!(so_far, Value::Unset) => {
                steps = item.weight().min(so_far.weight());
                if self.checked(item.order(so_far))? == Some(better) { item } else { so_far.clone() }
            }
            Fold::Min | Fold::Max | Fold::Or | Fold::And => item,
            Fold::Any | Fold::All => Value::Bool(item.is_true()),
            Fold::Collect(_) if self.items.len() as i64 - so_far.small().unwrap_or(0) >= MAX_ITEMS as i64 => {
                return Err(self.failure(&too_many_items()));
            }
            Fold::Collect(_) => {
                let start = so_far.clone();
                self.items.push(item);
                start
            }
        };
        self.note(steps, [operand; 2], &result);
        self.set(into, result);
        Ok(())
    }

    fn finish(&mut self, fold: Fold, into: Operand, default: Operand) -> Result<()> {
        let result = match (fold, self.get(into), self.get(default)) {
            (Fold::Collect(kind), start, _) => {
                let items = self.items.split_off(start.small().unwrap_or(0) as usize);
                let weight = items.iter().map(Value::weight).sum::<u64>();
                // Hashing goes through all that the items hold.
                self.steps += if matches!(kind, Collection::Set | Collection::Dict) { weight } else { 0 };
                self.checked(if weight > MAX_ITEMS { Err(too_many_items()) } else { Value::collect(kind, items) })?
            }
            (_, Value::Unset, Value::Unset) => {
                let (name, none) = if fold == Fold::Min { ("min", "inf") } else { ("max", "0") };
                return Err(self.failure(&format!("has nothing to choose from. Add a base case for this, or a default, as in {name}((… for …), default={none}).")));
            }
            (_, Value::Unset, result) | (_, result, _) => result.clone(),
        };
        self.set(into, result);
        Ok(())
    }
}
