//! Runs of operations that recurrences are full of, each done as one: `i == 0`, `a[i - 1]`, `f(i - 1, j)`.

use super::memo::Memo;
use crate::code::{Code, Op, Operand};
use crate::limits::MAX_AXES;
use crate::value::{Binary, Comparison, Value};

/// A register of the running function, and what is added to it.
#[derive(Clone, Copy, Default)]
pub struct Shifted {
    pub register: usize,
    pub by: i64,
}

/// A fast path for a run of operations, kept beside the first. Where it does not apply, they run one by one.
#[derive(Clone, Copy)]
pub enum Shortcut {
    /// One operation.
    Shift { to: Operand, value: Shifted },
    /// One operation: a jump if a register less a constant compares so with 0.
    Test { when: bool, comparison: Comparison, value: Shifted, target: u32 },
    /// Two operations.
    Item { to: Operand, of: Operand, at: Shifted },
    /// One operation for each axis, and the call.
    Read { to: Operand, key: [Shifted; MAX_AXES] },
}

/// Finds each operation's shortcut, if it has one. `memo` says what the axes are.
pub fn find(code: &Code, memo: &Memo) -> Vec<Option<Shortcut>> {
    let constant = |operand: Operand| match code.statics.get(usize::try_from(!operand).ok()?)? {
        Value::Int(number) => i32::try_from(*number).ok().map(i64::from),
        _ => None,
    };
    let shifted = |register: Operand, by| Some(Shifted { register: register.try_into().ok()?, by });
    let shift = |op: &Op| match *op {
        Op::Move { to, from } => Some((to, shifted(from, 0)?)),
        Op::Binary { operator: Binary::Add, to, a, b } => Some((to, shifted(a, constant(b)?)?)),
        Op::Binary { operator: Binary::Subtract, to, a, b } => Some((to, shifted(a, -constant(b)?)?)),
        _ => None,
    };
    let read = |ops: &[Op]| {
        let (axes, mut key) = (memo.axes.len(), [Shifted::default(); MAX_AXES]);
        let &Op::CallTable { at } = ops.get(axes).filter(|_| axes > 0 && memo.fixed.is_empty())? else { return None };
        for (axis, place) in key.iter_mut().enumerate().take(axes) {
            *place =
                shift(&ops[axis]).filter(|(to, value)| *to == at + axis as Operand && value.register < at as usize)?.1;
        }
        Some(Shortcut::Read { to: at, key })
    };
    let shortcut = |first: usize| match (&code.ops[first..], shift(&code.ops[first])) {
        (&[Op::JumpIfCompare { when, comparison, a, b, target }, ..], _) if !comparison.is_membership() => {
            Some(Shortcut::Test { when, comparison, value: shifted(a, -constant(b)?)?, target })
        }
        // Nothing else reads an index that stands just above its result.
        (&[_, Op::Index { to, of, at, .. }, ..], Some((index, value))) if index == at && at == to + 1 => {
            Some(Shortcut::Item { to, of, at: value })
        }
        (ops, shift) => read(ops).or(shift.map(|(to, value)| Shortcut::Shift { to, value })),
    };
    (0..code.ops.len()).map(shortcut).collect()
}
