//! How near a prediction, or a board's answer, is to what was wanted.

use engine::count::Figure;
use engine::table::Value;
use notation::fields;
use num_bigint::{BigInt, Sign};

use crate::puzzle::Measure;
use crate::steps::{Answer, Finding};

/// A chance is right within so many points, as in Play, and any other float within so many hundredths of itself.
const NEAR_PERCENT: u64 = 5;
pub const WINS: &str = "wins";
pub const LOSES: &str = "loses";
pub const TRUTHS: [&str; 2] = ["True", "False"];

/// What a learner is asked to predict of an answer.
pub enum Expected {
    /// Whether the first player wins.
    Winner(bool),
    Truth(bool),
    Percent(i64),
    Float(f64),
    /// A number and its name. The number is `None` where no path reaches the target.
    Number(Option<BigInt>, &'static str),
}

/// One of an answer's numbers. `None` where no path reaches the target.
pub fn measure(answer: &Answer, measure: Measure) -> Option<BigInt> {
    match (measure, &answer.finding) {
        (Measure::Count, _) => Some(answer.count.clone().into()),
        (Measure::Remainder, _) => Some(answer.residue.as_ref().unwrap_or(&answer.count).clone().into()),
        (Measure::Total, Finding::Best { total, .. }) => total.map(BigInt::from),
        (Measure::Moves, Finding::Shortest(moves)) => moves.map(BigInt::from),
        (Measure::Percent, &Finding::Survival { probability, .. }) => Some(percent(probability).into()),
        (Measure::Value, Finding::Solved { value: Value::Whole(number), .. }) => Some(number.clone()),
        (Measure::Total | Measure::Moves | Measure::Percent | Measure::Value, _) => None,
    }
}

fn percent(probability: f64) -> i64 {
    (100.0 * probability + 0.5) as i64
}

/// "too high by 2", or nothing where they are equal. Without `by_how_much` it gives no number away.
pub fn miss(given: &BigInt, wanted: &BigInt, by_how_much: bool) -> Option<String> {
    let (sign, distance) = (given - wanted).into_parts();
    let way = if sign == Sign::Plus { "too high" } else { "too low" };
    let words = if by_how_much { format!("{way} by {}", Figure::of(&distance).brief()) } else { way.into() };
    (sign != Sign::NoSign).then_some(words)
}

impl Expected {
    pub fn of(answer: &Answer) -> Self {
        match (&answer.finding, &answer.residue) {
            (&Finding::Winner(wins), _) => Self::Winner(wins),
            (Finding::Survival { probability, .. }, _) => Self::Percent(percent(*probability)),
            (&Finding::Solved { value: Value::Truth(truth), .. }, _) => Self::Truth(truth),
            (&Finding::Solved { value: Value::Float(number), .. }, _) => Self::Float(number),
            (Finding::Solved { .. }, _) => Self::Number(measure(answer, Measure::Value), "Your prediction"),
            (Finding::Shortest(_), _) => Self::Number(measure(answer, Measure::Moves), "The fewest moves"),
            (Finding::Best { .. }, _) => Self::Number(measure(answer, Measure::Total), "The best total"),
            (_, Some(_)) => Self::Number(measure(answer, Measure::Remainder), "The remainder"),
            _ => Self::Number(measure(answer, Measure::Count), "Your prediction"),
        }
    }

    /// Whether it is right, and what to say of it. `None` if it cannot be read.
    pub fn judge(&self, text: &str, by_how_much: bool) -> Option<(bool, String)> {
        let number = || fields::count(text).map(BigInt::from).or_else(|| fields::signed(text).map(BigInt::from));
        let says_none = text.trim().eq_ignore_ascii_case("none");
        let (said, miss) = match self {
            Self::Winner(wins) if text == WINS || text == LOSES => {
                (format!("that the first player {text}"), (*wins != (text == WINS)).then(|| "not so".into()))
            }
            Self::Truth(truth) if TRUTHS.contains(&text) => {
                (text.into(), (*truth != (text == TRUTHS[0])).then(|| "not so".into()))
            }
            Self::Winner(_) | Self::Truth(_) => return None,
            Self::Float(wanted) => {
                let guess = text.trim().parse::<f64>().ok().filter(|guess| guess.is_finite())?;
                let is_far = (guess - wanted).abs() > wanted.abs() * NEAR_PERCENT as f64 / 100.0;
                (text.trim().into(), is_far.then(|| if guess > *wanted { "too high" } else { "too low" }.into()))
            }
            Self::Percent(percent) => {
                let guess = fields::whole(text.trim().trim_end_matches('%')).filter(|&guess| guess <= 100)?;
                let is_far = percent.abs_diff(guess as i64) > NEAR_PERCENT;
                (format!("{guess}%"), miss(&guess.into(), &(*percent).into(), by_how_much).filter(|_| is_far))
            }
            Self::Number(wanted, _) if says_none => {
                ("that there is no way".into(), wanted.as_ref().map(|_| "not so".into()))
            }
            Self::Number(None, _) => {
                let miss = if by_how_much { "not so: there is no way" } else { "not so" };
                (number().map(|_| text.trim().into())?, Some(miss.into()))
            }
            Self::Number(Some(wanted), _) => (text.trim().into(), miss(&number()?, wanted, by_how_much)),
        };
        Some(match miss {
            None => (true, format!("«Right.» You said {said}.")),
            Some(miss) => (false, format!("You said {said}, which is «{miss}».")),
        })
    }

    /// What to type, for one who has typed something else.
    pub fn remedy(&self) -> &'static str {
        match self {
            Self::Percent(_) => "Type a whole number from 0 to 100.",
            Self::Float(_) => "Type a number, such as 0.25.",
            _ => "Type a whole number, or “none” if there is no way.",
        }
    }
}
