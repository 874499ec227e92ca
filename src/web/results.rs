//! What JavaScript is given: answers, settings and errors.

use engine::board::{Square, Weights};
use engine::count::{Count, Figure, grouped};
use engine::table::Value;
use js_sys::{Array, BigInt, Int32Array, Object, RangeError, TypeError};
use teaching::practice::session::Attempt;
use teaching::puzzle::{Setting, Step};
use teaching::settings::{ErrorKind, KEYS, Printed, SettingError, Settings};
use teaching::steps::{Answer, Finding};
use wasm_bindgen::prelude::*;

use crate::huge::packed::{MAX_ARRAYS, Packer, are_many};
use crate::js::{object, set};

pub fn error(error: &SettingError) -> JsValue {
    match error.kind {
        ErrorKind::Type => TypeError::new(&error.to_string()).into(),
        ErrorKind::Range => RangeError::new(&error.to_string()).into(),
    }
}

#[wasm_bindgen]
extern "C" {
    /// `js/loader/pairs.js`, which the build puts in the glue's scope.
    #[wasm_bindgen(js_name = pairUp)]
    fn pair_up(numbers: &[u32], depth: u32) -> JsValue;
}

pub fn squares(squares: &[Square]) -> JsValue {
    pair_up(&coordinates(squares), 1)
}

fn coordinates(squares: &[Square]) -> Vec<u32> {
    let mut numbers = vec![0; 2 * squares.len()];
    for (pair, square) in numbers.as_chunks_mut().0.iter_mut().zip(squares) {
        *pair = [square.row, square.col];
    }
    numbers
}

/// Converts a count to a `BigInt` by way of hexadecimal, which both sides convert in linear time.
pub fn bigint(count: &Count) -> Result<JsValue, JsValue> {
    let (words, digits) = (count.to_u32_digits(), b"0123456789abcdef");
    let mut hex = vec![b'0'; 8 * words.len() + 3];
    let (letters, last) = (hex.as_mut_slice(), 8 * words.len() + 2);
    letters[1] = b'x';
    for at in 0..8 * words.len() {
        letters[last - at] = digits[(words.as_slice()[at / 8] >> (at % 8 * 4) & 15) as usize];
    }
    BigInt::new(&str::from_utf8(&hex).unwrap_or_default().into()).map(JsValue::from).map_err(|_| {
        let bits = grouped(count.bits());
        RangeError::new(&format!("This result has {bits} bits, which is more than a BigInt holds in this browser. A <knightly-board> still shows its digits.")).into()
    })
}

fn cell_value(value: &Value) -> Result<JsValue, JsValue> {
    Ok(match *value {
        Value::Whole(_) if value.is_negative() => -bigint(value.count())?,
        Value::Whole(_) => bigint(value.count())?,
        Value::Float(number) => number.into(),
        Value::Truth(truth) => truth.into(),
        Value::Infinity => f64::INFINITY.into(),
        Value::MinusInfinity => f64::NEG_INFINITY.into(),
    })
}

pub fn answer(answer: &Answer) -> Result<JsValue, JsValue> {
    let (mut entries, mut rounded) = (Vec::new(), Vec::new());
    let has_count = !matches!(answer.finding, Finding::Solved { .. });
    for (name, count, is_rounded) in [
        ("count", has_count.then_some(&answer.count), answer.rounded.count),
        ("calls", answer.calls.as_ref(), answer.rounded.calls),
        ("residue", answer.residue.as_ref(), false),
    ] {
        match count {
            Some(count) if is_rounded => rounded.push((name, Figure::of(count).to_string().into())),
            Some(count) => entries.push((name, bigint(count)?)),
            None => {}
        }
    }
    if !rounded.is_empty() {
        entries.push(("rounded", object(&rounded)));
    }
    match &answer.finding {
        Finding::Best { total, path } => {
            entries.extend([("total", total.map_or(JsValue::NULL, JsValue::from)), ("best", squares(path))])
        }
        Finding::Winner(wins) => entries.push(("wins", (*wins).into())),
        Finding::None => {}
        Finding::Unasked => return Err(error(&SettingError::unasked())),
        Finding::Mistake(mistake) => {
            let refusal = error(&SettingError::in_recurrence(mistake));
            set(&refusal, "line", &(mistake.line as f64).into());
            return Err(refusal);
        }
        Finding::Solved { value, cells, solution } => {
            entries.extend([("value", cell_value(value)?), ("cells", (*cells as f64).into())]);
            let labels = solution.as_ref().map(|all| all.iter().map(JsValue::from).collect::<Array>().into());
            entries.push(("solution", labels.unwrap_or(JsValue::NULL)));
        }
        Finding::Shortest(moves) => entries.push(("moves", moves.map_or(JsValue::NULL, JsValue::from))),
        Finding::Survival { out_of, probability } => {
            entries.push(("outOf", bigint(out_of)?));
            entries.push(("probability", (*probability).into()));
        }
        Finding::Pairs(pairs) => {
            entries.push(("attacking", (!pairs.is_empty()).into()));
            entries.push(("pairs", pair_up(&coordinates(pairs.as_flattened()), 2)));
        }
        Finding::Removals(knights) => entries.push(("remove", squares(knights))),
    }
    Ok(object(&entries))
}

pub fn settings(settings: &Settings, packer: &Packer) -> JsValue {
    let printed = |printed| match printed {
        Printed::Squares(set) if are_many(&set) => packer.pack(&set),
        Printed::Squares(set) => squares(&set.iter().collect::<Vec<_>>()),
        Printed::Number(number) => (number as f64).into(),
        Printed::Flag(flag) => flag.into(),
        Printed::Pair(first, _, second) => Array::of2(&first.into(), &second.into()).into(),
        Printed::Text(text) => text.into(),
    };
    let (puzzle, all) = (&settings.puzzle, Object::new());
    for key in KEYS.iter().filter(|key| key.applies_to(settings)) {
        let value = match key.setting {
            Setting::Weights => puzzle.board.weights.as_ref().map(weights),
            Setting::Strides => puzzle
                .inputs
                .strides()
                .map(|strides| rows(&strides.listed.iter().flat_map(|it| [it.down, it.right]).collect::<Vec<_>>(), 2)),
            _ => key.write(settings).map(printed),
        };
        if let Some(value) = value {
            set(&all, key.name, &value);
        }
    }
    all.into()
}

fn weights(weights: &Weights) -> JsValue {
    let numbers = weights.numbers();
    if numbers.len() > MAX_ARRAYS {
        Int32Array::from(numbers).into()
    } else {
        rows(numbers, weights.size().cols as usize)
    }
}

fn rows(numbers: &[i32], cols: usize) -> JsValue {
    numbers.chunks(cols).map(|row| Array::from(&Int32Array::from(row))).collect::<Array>().into()
}

pub fn step(step: Step) -> JsValue {
    match step {
        Step::At(step) => (step as f64).into(),
        Step::End => "end".into(),
    }
}

pub fn attempt(attempt: &Attempt) -> JsValue {
    object(&[
        ("kind", attempt.kind.into()),
        ("question", attempt.question.as_str().into()),
        ("answer", attempt.answer.as_str().into()),
        ("correct", attempt.correct.into()),
        ("diagnosis", attempt.diagnosis.map_or(JsValue::NULL, |it| it.words().0.into())),
    ])
}
