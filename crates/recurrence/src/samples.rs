//! Inputs that are made like an example's. What seems to hold of the example is kept: lists of one length, a number
//! that is a length, rising numbers, a symmetric matrix. Seeds are dealt so, and what a seed gives never changes.

use std::ops::RangeInclusive;

use engine::random::Random;

use crate::literal::{Literal, Named};
use crate::value::Collection;

/// A number as large as this is a modulus or stands for infinity, and is left as it is.
const CONSTANT_FROM: u64 = 100_000;

/// `scale` is in percent, and is drawn for each length and each single number.
pub fn like(example: &Named, scale: RangeInclusive<u32>, random: &mut Random) -> Named {
    let mut dealer = Dealer { random, scale, lengths: Vec::new(), letters: Vec::new() };
    example.0.iter().for_each(|(_, value)| letters_of(value, &mut dealer.letters));
    let mut dealt = example.clone();
    // Lists first, as a number may be the length of one.
    for (_, value) in dealt.0.iter_mut().filter(|it| it.1.length().is_some()) {
        *value = dealer.whole_input(value);
    }
    for (name, value) in &mut dealt.0 {
        let is_a_constant = name.len() > 1 && !name.contains(char::is_lowercase);
        if let Some(number) = value.whole().filter(|it| it.unsigned_abs() < CONSTANT_FROM && !is_a_constant) {
            *value = Literal::Whole(dealer.number(number));
        }
    }
    dealt
}

fn letters_of(value: &Literal, letters: &mut Vec<char>) {
    if let Literal::Text(text) = value {
        letters.extend(text.chars());
    }
    value.items().iter().for_each(|item| letters_of(item, letters));
}

struct Dealer<'a> {
    random: &'a mut Random,
    scale: RangeInclusive<u32>,
    /// Each length of the example, with the one that takes its place.
    lengths: Vec<[usize; 2]>,
    letters: Vec<char>,
}

impl Dealer<'_> {
    fn between(&mut self, least: i64, most: i64) -> i64 {
        least.saturating_add_unsigned(self.random.bits() % least.abs_diff(most).saturating_add(1))
    }

    fn scaled(&mut self, size: i64) -> i64 {
        let percent = self.between((*self.scale.start()).into(), (*self.scale.end()).into());
        (size * percent + 50 * size.signum()) / 100
    }

    fn known_length(&self, old: i64) -> Option<usize> {
        self.lengths.iter().find(|it| it[0] as i64 == old).map(|it| it[1])
    }

    fn length(&mut self, old: usize) -> usize {
        self.known_length(old as i64).unwrap_or_else(|| {
            let new = self.scaled(old as i64) as usize;
            self.lengths.push([old, new]);
            new
        })
    }

    fn number(&mut self, old: i64) -> i64 {
        self.known_length(old).map_or_else(|| self.scaled(old), |length| length as i64)
    }

    fn whole_input(&mut self, old: &Literal) -> Literal {
        let rows = old.items();
        let length = self.length(old.length().unwrap_or(0));
        match old {
            Literal::Items(Collection::Tuple, _) if rows.len() <= 2 => old.clone(),
            // A triangle, or lists of neighbours: the rows keep their places and their lengths.
            Literal::Items(kind, _) if rows.iter().any(|it| it.items().len() != rows[0].items().len()) => {
                let pool: Vec<&Literal> = rows.iter().flat_map(Literal::items).collect();
                let row = |row: &Literal| self.sequence(row, &pool, row.length().unwrap_or(0));
                Literal::Items(*kind, rows.iter().take(length).map(row).collect())
            }
            _ => {
                let mut new = self.sequence(old, &Vec::from_iter(rows), length);
                if let Literal::Items(_, items) = &mut new {
                    self.keep_order(rows, items);
                    keep_symmetry(rows, items);
                }
                new
            }
        }
    }

    /// A text or a list of the kind of `old`, whose items are like those of the pool.
    fn sequence(&mut self, old: &Literal, pool: &[&Literal], length: usize) -> Literal {
        match old {
            Literal::Text(_) if !self.letters.is_empty() => {
                let letter = |_| self.letters[self.random.below(self.letters.len() as u32) as usize];
                Literal::Text((0..length).map(letter).collect())
            }
            Literal::Items(kind, _) if !pool.is_empty() => {
                // There is no way to write an empty set.
                let length = length.max((*kind == Collection::Set).into());
                Literal::Items(*kind, (0..length).map(|_| self.item(pool)).collect())
            }
            _ => old.clone(),
        }
    }

    fn item(&mut self, pool: &[&Literal]) -> Literal {
        let model = pool[self.random.below(pool.len() as u32) as usize];
        let is_even = pool.iter().all(|it| it.length() == model.length());
        match model {
            Literal::Whole(number) => {
                let numbers = || pool.iter().filter_map(|it| it.whole());
                Literal::Whole(self.between(numbers().fold(*number, i64::min), numbers().fold(*number, i64::max)))
            }
            Literal::Items(kind, fields) if is_even && (*kind == Collection::Tuple || is_a_record(pool)) => {
                let column = |at| Vec::from_iter(pool.iter().filter_map(|it| it.items().get(at)));
                let mut fields: Vec<Literal> = (0..fields.len()).map(|at| self.item(&column(at))).collect();
                let span = |record: &[Literal]| record.get(1)?.whole()?.checked_sub(record[0].whole()?);
                let longest =
                    pool.iter().try_fold(0, |most, it| Some(span(it.items()).filter(|&it| it > 0)?.max(most)));
                // A start comes before its end.
                if let Some((start, longest)) = fields.first().and_then(Literal::whole).zip(longest) {
                    fields[1] = Literal::Whole(start.saturating_add(self.between(1, longest)));
                }
                Literal::Items(*kind, fields)
            }
            _ => {
                let old = model.length().unwrap_or(0);
                let length = if is_even && old > 1 { self.length(old).max(1) } else { old };
                self.sequence(model, &Vec::from_iter(pool.iter().flat_map(|it| it.items())), length)
            }
        }
    }

    /// Numbers that rise go on rising from the same first, and records stay sorted by the same field.
    fn keep_order(&mut self, old: &[Literal], new: &mut [Literal]) {
        let gaps = |field: &dyn Fn(&Literal) -> Option<i64>| {
            let gap = |pair: &[Literal]| field(&pair[1])?.checked_sub(field(&pair[0])?).filter(|&gap| gap >= 0);
            old.windows(2).map(gap).collect::<Option<Vec<i64>>>().filter(|gaps| !gaps.is_empty())
        };
        if let Some((gaps, mut number)) = gaps(&Literal::whole).zip(old.first().and_then(Literal::whole)) {
            let (least, most) = (gaps.iter().copied().fold(1, i64::min), gaps.iter().copied().fold(2, i64::max));
            for item in new {
                *item = Literal::Whole(number);
                number = number.saturating_add(self.between(least, most));
            }
            return;
        }
        let field = |record: &Literal, at: usize| record.items().get(at)?.whole();
        if let Some(at) = [1, 0].into_iter().find(|&at| old.len() > 2 && gaps(&|it| field(it, at)).is_some()) {
            new.sort_by_cached_key(|it| field(it, at).unwrap_or(i64::MIN));
        }
    }
}

/// Short lists that are more than they are long, as in `[[1, 3], [2, 5], [4, 6]]`.
fn is_a_record(rows: &[&Literal]) -> bool {
    rows[0].items().len() == 2 && rows.len() > 2
}

fn keep_symmetry(old: &[Literal], new: &mut [Literal]) {
    let at = |rows: &[Literal], row: usize, col: usize| rows.get(row)?.items().get(col).cloned();
    let places = |side: usize| (0..side).flat_map(move |row| (0..=row).map(move |col| (row, col)));
    let is_symmetric = places(old.len()).all(|(row, col)| at(old, row, col) == at(old, col, row));
    let diagonal = at(old, 0, 0).filter(|first| (1..old.len()).all(|row| at(old, row, row).as_ref() == Some(first)));
    if old.len() < 3 || old[0].items().len() != old.len() {
        return;
    }
    for (row, col) in places(new.len()) {
        let kept = if row == col { diagonal.clone() } else { at(new, col, row).filter(|_| is_symmetric) };
        if let (Some(kept), Literal::Items(_, items)) = (kept, &mut new[row]) {
            items.get_mut(col).into_iter().for_each(|item| item.clone_from(&kept));
        }
    }
}
