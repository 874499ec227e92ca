//! What a run says when it cannot go on: the place, the cell, the values, and what to try.

use engine::count::{counted, grouped};

use super::memo::CellId;
use super::state::Machine;
use crate::code::Operand;
use crate::error::{Error, Result, Span};
use crate::limits::{MAX_BYTES, MAX_CALLS, MAX_CELLS, MAX_STEPS};
use crate::value::{BadIndex, Value};

/// How many calls are named at the start of a long chain.
const NAMED: usize = 3;
/// A short run that ends so deep in calls has most likely missed its base case.
const RUNAWAY: usize = 500;

impl Machine {
    pub(super) fn span(&self) -> Span {
        self.code.sites[self.pc].span
    }

    fn name(&self, cell: CellId) -> String {
        self.call_text(self.memo.key(cell))
    }

    /// `clause` follows the text of the expression that is being worked out.
    pub(super) fn failure(&self, clause: &str) -> Box<Error> {
        self.failure_at(self.span(), &format!("{} {clause}", self.span().quote(&self.code.text)))
    }

    fn failure_at(&self, span: Span, words: &str) -> Box<Error> {
        let cell = self.open_cells().next_back().map(|cell| format!("At {}, ", self.name(cell)));
        span.error(&(cell.unwrap_or_default() + words))
    }

    pub(super) fn unassigned(&self, operand: Operand) -> Box<Error> {
        let routine = self.code.routines.iter().rfind(|routine| routine.entry <= self.pc);
        let local = || Some(routine?.locals.get(operand as usize)?.as_str());
        let name = self.code.global_name(operand).or_else(local).unwrap_or_default();
        self.failure_at(self.span(), &format!("{name} is used before it is given a value."))
    }

    pub(super) fn bad_index(&self, bad: BadIndex, index: &Value) -> Box<Error> {
        let (subject, index) = (self.code.sites[self.pc].subject.quote(&self.code.text), index.brief());
        let asked = format!("{subject}[{index}]");
        let is = if self.span().of(&self.code.text) == asked { "is".into() } else { format!("is {asked}, which is") };
        self.failure(&match bad {
            BadIndex::Other(clause) => clause,
            BadIndex::Negative => format!("{is} before the start. Python would silently take it from the other end, and that is nearly always a slip: stop a step sooner, with a base case. A written -1 is fine."),
            BadIndex::Beyond(0) => format!("{is} not there: {subject} is empty."),
            BadIndex::Beyond(length) => {
                let is_by_one = index == length.to_string();
                let advice = if is_by_one { " It is out by one: check the index, and where the calls begin and stop." } else { "" };
                let items = counted(length as u64, "item");
                format!("{is} past the end: {subject} has {items}, from 0 to {}.{advice}", grouped(length - 1))
            }
        })
    }

    /// `f(5), f(4), f(3), …, f(-9)`.
    fn chain(&self, cells: &[CellId], between: &str) -> String {
        let named = |(at, &cell): (usize, &CellId)| match at {
            _ if at < NAMED || at + 1 == cells.len() || cells.len() <= NAMED + 2 => Some(self.name(cell)),
            NAMED => Some("…".into()),
            _ => None,
        };
        cells.iter().enumerate().filter_map(named).collect::<Vec<_>>().join(between)
    }

    pub(super) fn circle(&self, cell: CellId) -> Box<Error> {
        let circle: Vec<CellId> = self.open_cells().skip_while(|&open| open != cell).chain([cell]).collect();
        self.span().error(&match circle.len() {
            ..=2 => format!("{} calls itself with the same arguments, so it would wait for ever. A call must come closer to a base case.", self.name(cell)),
            _ => format!("These cells wait for one another: {}. A call must come closer to a base case: go one way only, or add an argument that counts the steps.", self.chain(&circle, " needs ")),
        })
    }

    /// `limit` is what the calls have passed.
    pub(super) fn runaway(&self, limit: &str) -> Box<Error> {
        let chain = self.chain(&self.open_cells().collect::<Vec<_>>(), ", ");
        self.span().error(&format!("The calls go on and on, past the limit of {limit}: {chain}. Is a base case missing, or stepped over? If not, try a smaller input."))
    }

    pub(super) fn bad_argument(&self, axis: usize, given: &Value) -> Box<Error> {
        let axis = &self.memo.axes[axis];
        let name = &self.code.function().locals[axis.parameter];
        if given.big().is_some() && self.open_cells().nth(NAMED).is_some() {
            return self.runaway("18 digits for an argument");
        }
        let advice = match given {
            Value::Float(_) if !self.code.text.contains('/') => "Look for a decimal point among the inputs.",
            Value::Float(_) => "Divide with //, not /.",
            _ if given.is_number() => "It may have at most 18 digits.",
            _ => "Pass an index, True or False, or a set as the bits of a number, and keep the whole as an input.",
        };
        axis.changed_at.error(&format!("{name} changes from call to call, so it is an axis of the table and must be a whole number, but it is given {}. {advice}", given.brief()))
    }

    /// The error, if any, in the value that a cell returns, or with `None` that the last line gives.
    pub fn bad_result(&self, cell: Option<CellId>, value: &Value) -> Option<Box<Error>> {
        let fault = match value {
            Value::Float(number) if number.is_nan() => "nan, as inf - inf and inf * 0 do. Test for inf first.".into(),
            _ if value.is_number() => return None,
            Value::None => {
                "nothing. Is a base case missing? Every way through the function must end in a return with a value."
                    .into()
            }
            _ => format!(
                "{}, but it must be a number, True or False. For the choices that lead to it, label them with comments.",
                value.brief()
            ),
        };
        let subject = cell.map_or_else(|| "The last line gives".into(), |cell| format!("{} returns", self.name(cell)));
        Some(self.span().error(&format!("{subject} {fault}")))
    }

    pub(super) fn too_many_cells(&self) -> Box<Error> {
        let limit = format!("{} cells", grouped(MAX_CELLS));
        if self.waiting.len() > MAX_CELLS / 16 { self.runaway(&limit) } else { self.past(&limit) }
    }

    fn past(&self, limit: &str) -> Box<Error> {
        self.span().error(&format!("This goes past the limit of {limit}. Try a smaller input."))
    }

    fn too_many_steps(&self) -> Box<Error> {
        let limit = format!("{} steps", grouped(self.max_steps));
        let words = format!(
            "the work goes past the limit of {limit}. Does a loop never end? If it does end, try a smaller input."
        );
        match self.open_cells().take(RUNAWAY).count() {
            0 => self.failure_at(self.span(), &words.replacen("the", "The", 1)),
            RUNAWAY if self.max_steps < MAX_STEPS => self.runaway(&limit),
            _ => self.failure_at(self.span(), &words),
        }
    }

    /// Checks the limits that are enforced between slices, such as steps, calls and memory.
    pub fn check_limits(&self) -> Result<()> {
        let bytes = self.memo.bytes() + (size_of_val(&self.registers[..]) + size_of_val(&self.items[..])) as u64;
        if self.steps > self.max_steps {
            Err(Box::new(Error { is_cut_short: true, ..*self.too_many_steps() }))
        } else if self.memo.all_reads() + self.reads.len() > MAX_CALLS {
            Err(self.past(&format!("{} calls", grouped(MAX_CALLS))))
        } else if bytes.saturating_add_signed(self.object_bytes) > MAX_BYTES {
            Err(self.past(&format!("{} MB of memory", grouped(MAX_BYTES / 1_000_000))))
        } else {
            Ok(())
        }
    }
}
