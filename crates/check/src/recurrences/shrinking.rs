//! Inputs that are a little simpler than others.

use recurrence::{Collection, Literal, Named};

/// The items and letters, with each single number as so many; and then the sizes of the other numbers.
pub fn size(inputs: &Named) -> (u64, u64) {
    fn measure(value: &Literal) -> (u64, u64) {
        let own = (value.length().unwrap_or(0) as u64, value.whole().map_or(0, i64::unsigned_abs));
        value.items().iter().map(measure).fold(own, add)
    }
    fn add(a: (u64, u64), b: (u64, u64)) -> (u64, u64) {
        (a.0.saturating_add(b.0), a.1.saturating_add(b.1))
    }
    inputs
        .0
        .iter()
        .map(|(_, value)| value.whole().map_or_else(|| measure(value), |it| (it.unsigned_abs(), 0)))
        .fold((0, 0), add)
}

/// The simplest first. With `items`, the numbers and letters within a list may change too, which could break a rule
/// that only an example shows.
pub fn simpler(inputs: &Named, items: bool) -> Vec<Named> {
    let mut all = Vec::new();
    for (at, (_, value)) in inputs.0.iter().enumerate() {
        let with = |new: Literal| {
            let mut changed = inputs.clone();
            changed.0[at].1 = new;
            changed
        };
        let length = value.length().unwrap_or(0);
        all.extend((0..length).map(|place| {
            Named(inputs.0.iter().map(|(name, it)| (name.clone(), without(it, length, place))).collect())
        }));
        let is_a_length = inputs.0.iter().any(|it| it.1.length().is_some_and(|it| Some(it as i64) == value.whole()));
        if items || value.whole().is_some() && !is_a_length {
            all.extend(smaller(value).into_iter().map(with));
        }
        if items {
            all.extend((0..length).map(|place| with(without(value, length, place))));
        }
    }
    all.retain(|other| size(other) < size(inputs));
    all.sort_by_cached_key(size);
    all.dedup();
    all
}

/// Whatever has this length loses that place, so that lists stay in step and a matrix stays square.
fn without(value: &Literal, length: usize, place: usize) -> Literal {
    match value {
        Literal::Whole(number) if *number == length as i64 => Literal::Whole(number - 1),
        Literal::Text(text) if value.length() == Some(length) => {
            Literal::Text(text.chars().enumerate().filter(|it| it.0 != place).map(|it| it.1).collect())
        }
        Literal::Items(kind, items) if items.len() == length && (length > 1 || *kind == Collection::List) => {
            let is_square =
                items.iter().all(|row| matches!(row, Literal::Items(Collection::List, it) if it.len() == length));
            let kept = items.iter().enumerate().filter(|it| it.0 != place);
            Literal::Items(
                *kind,
                kept.map(|(_, it)| if is_square { without(it, length, place) } else { it.clone() }).collect(),
            )
        }
        _ => value.clone(),
    }
}

fn smaller(value: &Literal) -> Vec<Literal> {
    match value {
        // An item of 0 makes a poor example, and is tried only where it was dealt.
        &Literal::Whole(number) => {
            [1, number / 2, number - number.signum()].into_iter().filter(|&it| it != 0).map(Literal::Whole).collect()
        }
        Literal::Items(kind, items) => {
            let with = |at: usize, new| Literal::Items(*kind, [&items[..at], &[new], &items[at + 1..]].concat());
            items
                .iter()
                .enumerate()
                .flat_map(|(at, item)| smaller(item).into_iter().map(move |new| with(at, new)))
                .collect()
        }
        _ => Vec::new(),
    }
}
