//! One argument's values, and the items of the inputs that head them.

use crate::run::Run;
use crate::value::{Collection, Value};

/// An axis is headed by at most so many inputs, and an item has at most so many letters there.
const MAX_HEADINGS: usize = 2;
const MAX_LETTERS: usize = 12;

#[derive(Clone, Default)]
pub struct Axis {
    pub name: String,
    /// The axis's position in a cell's key.
    pub(crate) at: usize,
    /// The axis's values, ascending.
    pub(crate) values: Vec<i64>,
    /// Whether they are shown from the greatest, as layers are that are filled so.
    pub(crate) is_reversed: bool,
    is_truth: bool,
    is_mask: bool,
    pub(crate) headings: Vec<Heading>,
}

/// `sequence[value + offset]`.
#[derive(Clone)]
pub struct Heading {
    pub name: String,
    pub sequence: Value,
    pub offset: i64,
}

impl Axis {
    /// The axis at position `at` of a run's keys, with no values yet.
    pub(crate) fn new(run: &Run, at: usize) -> Self {
        let (machine, mut headings) = (&run.machine, Vec::<Heading>::new());
        let parameter = machine.memo.axes[at].parameter;
        for indexing in run.analysis.indexings.iter().filter(|it| it.parameter == parameter) {
            let is_flat = |item: Value| item.items().is_none_or(|it| it.0 == Collection::Tuple);
            let can_head = |it: &&Value| it.is_sequence() && it.item(0).ok().flatten().is_none_or(is_flat);
            if let Some(sequence) = machine.named(&indexing.sequence).filter(can_head)
                && headings.iter().all(|known| known.name != indexing.sequence)
            {
                headings.push(Heading {
                    name: indexing.sequence.clone(),
                    sequence: sequence.clone(),
                    offset: indexing.offset,
                });
            }
        }
        headings.truncate(MAX_HEADINGS);
        Self {
            name: machine.code.function().locals[parameter].clone(),
            at,
            is_truth: matches!(machine.memo.argument(at, 0), Value::Bool(_)),
            is_mask: run.analysis.masks.contains(&parameter) && headings.is_empty(),
            headings,
            ..Self::default()
        }
    }

    /// What stands for an axis that the table lacks.
    pub(crate) fn single(at: usize) -> Self {
        Self { at, values: vec![0], ..Self::default() }
    }

    pub fn length(&self) -> u32 {
        self.values.len() as u32
    }

    /// Whether it has every value from its least to its greatest.
    pub fn is_dense(&self) -> bool {
        self.values
            .first()
            .zip(self.values.last())
            .is_none_or(|(first, last)| first.abs_diff(*last) < self.values.len() as u64)
    }

    fn flipped(&self, index: i64) -> i64 {
        if self.is_reversed { self.values.len() as i64 - 1 - index } else { index }
    }

    pub(crate) fn value(&self, index: u32) -> i64 {
        self.values[self.flipped(index.into()) as usize]
    }

    /// Where a value is shown; or if it is not, where it would come, which may be just off either end.
    pub(crate) fn index(&self, value: i64) -> Result<u32, i32> {
        let first = self.values.first().copied().unwrap_or(0);
        let guess = usize::try_from(value.wrapping_sub(first)).ok().filter(|&at| self.values.get(at) == Some(&value));
        match guess.map_or_else(|| self.values.binary_search(&value), Ok) {
            Ok(at) => Ok(self.flipped(at as i64) as u32),
            Err(at) => Err(self.flipped(if value < first { -1 } else { at as i64 }) as i32),
        }
    }

    pub(crate) fn is_binary(&self) -> bool {
        self.is_mask && !self.is_truth && self.values.first().is_some_and(|&least| least >= 0)
    }

    /// Writes a value on this axis as a call's argument.
    pub(crate) fn argument(&self, value: i64) -> String {
        match value {
            _ if self.is_truth => Value::Bool(value != 0).brief(),
            0.. if self.is_binary() => format!("0b{}", self.bits(value)),
            _ => value.to_string(),
        }
    }

    fn bits(&self, value: i64) -> String {
        let width = self.values.last().map_or(0, |most| i64::BITS - most.leading_zeros()) as usize;
        format!("{value:0width$b}")
    }

    /// What a row, a column or a layer is called.
    pub fn label(&self, index: u32) -> String {
        if self.is_binary() { self.bits(self.value(index)) } else { self.argument(self.value(index)) }
    }

    /// From each input that heads the axis: the item's name, as `a[4]`, and its text. That is empty if there is none.
    pub fn items(&self, index: u32) -> Vec<[String; 2]> {
        let item = |heading: &Heading| {
            let at = self.value(index).saturating_add(heading.offset);
            let item = heading.sequence.index(&Value::Int(at), false).ok();
            let text = item.map(|item| item.printed(MAX_LETTERS).replace(char::is_control, "�"));
            [
                format!("{}[{at}]", heading.name),
                text.map_or_else(String::new, |it| if it == " " { "␣".into() } else { it }),
            ]
        };
        self.headings.iter().map(item).collect()
    }

    /// `a[i-1]`, for each of those.
    pub fn headed_by(&self) -> Vec<String> {
        let offset = |offset: i64| if offset == 0 { String::new() } else { format!("{offset:+}") };
        self.headings.iter().map(|it| format!("{}[{}{}]", it.name, self.name, offset(it.offset))).collect()
    }
}
