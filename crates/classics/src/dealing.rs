//! Other inputs for a recurrence, which is a classic or anyone's own.

use std::ops::RangeInclusive;

use engine::random::Random;
use engine::table::{Table, Value};
use recurrence::{Grid, Literal, Named, evaluate, samples};

use crate::Classic;

const MAX_TRIES: u32 = 200;
/// A longer text keeps its own inputs, as dealing is not done in slices.
const MAX_BYTES: usize = 20_000;
/// The most cells of an exercise on a custom recurrence, for each level.
const OWN_CELLS: [u64; 3] = [36, 64, 100];

#[derive(Clone, Copy)]
pub struct Dealer<'a> {
    pub text: &'a str,
    pub classic: Option<&'static Classic>,
}

/// The inputs of these `names` once some lines have run on others.
pub fn rewritten(inputs: &Named, lines: &str, names: &Named) -> Option<Named> {
    let names = || names.0.iter().map(|input| input.0.clone());
    let values = evaluate(&format!("{inputs}\n{lines}\n[{}]", names().collect::<Vec<_>>().join(", "))).ok()?;
    Some(Named(names().zip(values.items().iter().cloned()).collect()))
}

impl Dealer<'_> {
    /// `scale` is in percent of the level's example. `None` if the luck gives inputs that are not allowed.
    pub fn deal(self, level: usize, scale: RangeInclusive<u32>, random: &mut Random) -> Option<Named> {
        let own = Named::of(self.text);
        let Some(classic) = self.classic else {
            return Some(samples::like(&own, scale, random)).filter(|dealt| self.allows(dealt));
        };
        let raw = samples::like(&Named::of(classic.levels[level]), scale, random);
        rewritten(&raw, classic.deal, &own).filter(|dealt| self.allows(dealt))
    }

    /// Whether these inputs are valid. In a custom recurrence, an input may be empty only if its example is.
    pub fn allows(self, inputs: &Named) -> bool {
        let is_empty = |value: &Literal| value.length() == Some(0) || value.whole() == Some(0);
        match self.classic {
            Some(classic) => classic.broken_rule(&inputs.to_string()).is_none(),
            None => {
                Named::of(self.text).0.iter().zip(&inputs.0).all(|(old, new)| is_empty(&old.1) || !is_empty(&new.1))
            }
        }
    }

    /// The first inputs that make a table to work by hand, with a solution that greed misses. Links store only the
    /// seed, so what it gives never changes.
    pub fn exercise(self, level: usize, seed: u64) -> Option<Named> {
        let mut random = Random::new(seed);
        (0..MAX_TRIES).filter(|_| self.text.len() <= MAX_BYTES).find_map(|tried| {
            // An example of one's own may be of any size, so each few tries are smaller.
            let size = if self.classic.is_some() {
                100
            } else {
                (0..tried / 6).fold(80 + 25 * level as u32, |it, _| it * 4 / 5)
            };
            let inputs = self.deal(level, size * 85 / 100..=size * 115 / 100 + 1, &mut random)?;
            let grid = Grid::small(&inputs.put_in(self.text)).ok()??;
            let value = grid.run.value();
            let is_dull = value.is_no_solution() || value == Value::ZERO;
            let suits = match self.classic {
                Some(classic) => classic.greedy_way(&inputs).is_none_or(|(greedy, _)| !greedy.agrees_with(&value)),
                None => grid.cells() <= OWN_CELLS[level] && grid.run.reads > 0,
            };
            (suits && !is_dull).then_some(inputs)
        })
    }
}
