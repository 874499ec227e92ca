//! What the compiler makes, and the machine runs: operations on registers.

use crate::error::Span;
use crate::value::{Binary, Builtin, Collection, Comparison, Value};

/// From 0, a register of the running function. Below 0, one of [`Code::statics`].
pub type Operand = i32;

/// A static that never has a value.
pub const UNSET: Operand = !0;

#[derive(Clone, Copy, Debug)]
pub enum Op {
    /// The first of all code, to which the outermost function returns.
    Halt,
    Move {
        to: Operand,
        from: Operand,
    },
    Binary {
        operator: Binary,
        to: Operand,
        a: Operand,
        b: Operand,
    },
    Compare {
        comparison: Comparison,
        to: Operand,
        a: Operand,
        b: Operand,
    },
    Index {
        is_written: bool,
        to: Operand,
        of: Operand,
        at: Operand,
    },
    Apply {
        builtin: Builtin,
        count: u8,
        to: Operand,
        arguments: [Operand; 4],
    },
    Unpack {
        to: Operand,
        from: Operand,
        count: i32,
    },
    Jump {
        target: u32,
    },
    JumpIf {
        when: bool,
        test: Operand,
        target: u32,
    },
    JumpIfCompare {
        when: bool,
        comparison: Comparison,
        a: Operand,
        b: Operand,
        target: u32,
    },
    /// The next item, or else a jump. The register after `of` counts the items.
    Next {
        to: Operand,
        of: Operand,
        target: u32,
    },
    Begin {
        fold: Fold,
        into: Operand,
    },
    Fold {
        fold: Fold,
        into: Operand,
        item: Operand,
    },
    Finish {
        fold: Fold,
        into: Operand,
        default: Operand,
    },
    /// The arguments are in the registers from `at` on, which become the callee's first. The result comes to `at`.
    Call {
        routine: u32,
        at: Operand,
    },
    CallTable {
        at: Operand,
    },
    Return {
        from: Operand,
    },
    /// Before `+=`, which would change a list in place.
    RefuseMutable {
        of: Operand,
    },
    /// Before a name that the table reads is assigned.
    RefuseIfBegun,
}

/// A way to make one value of many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Min,
    Max,
    Sum,
    Or,
    And,
    Any,
    All,
    Collect(Collection),
}

impl Fold {
    /// The truth at which it looks no further.
    pub fn stops_at(self) -> Option<bool> {
        match self {
            Self::Or | Self::Any => Some(true),
            Self::And | Self::All => Some(false),
            _ => None,
        }
    }
}

/// Where an operation comes from.
#[derive(Clone, Copy, Default)]
pub struct Site {
    pub span: Span,
    /// For an indexing operation, the span of what is indexed.
    pub subject: Span,
    /// The label of the value that it moves, folds or returns.
    pub label: Option<usize>,
}

/// A function, the top of the text, or an expression in a label.
#[derive(Clone, Default)]
pub struct Routine {
    pub name: String,
    pub entry: usize,
    pub parameters: usize,
    /// The names of its first registers, parameters first.
    pub locals: Vec<String>,
    pub registers: usize,
}

pub struct Label {
    /// Each stretch as it is written, with the routine that gives its text if it is an expression in braces.
    pub pieces: Vec<(String, Option<usize>)>,
    /// The arguments of those routines.
    pub captured: Vec<Operand>,
}

#[derive(Default)]
pub struct Code {
    pub text: String,
    pub ops: Vec<Op>,
    pub sites: Vec<Site>,
    /// [`UNSET`], then the globals, then the constants.
    pub statics: Vec<Value>,
    pub globals: Vec<String>,
    pub routines: Vec<Routine>,
    /// Which routine is the table's function, and which the top of the text.
    pub table: usize,
    pub top: usize,
    pub labels: Vec<Label>,
}

impl Code {
    pub fn function(&self) -> &Routine {
        &self.routines[self.table]
    }

    pub fn global_name(&self, operand: Operand) -> Option<&str> {
        Some(self.globals.get(usize::try_from(!operand - 1).ok()?)?)
    }
}
