//! A goal in words: as the setting `goal` has it, and as the learner is told it.

use engine::count::{MAX_SAFE_INTEGER, grouped};
use engine::text::{listed, plural};
use notation::fields;

use crate::problems::Puzzle;
use crate::problems::facts::Facts;
use crate::puzzle::{Goal, Measure};

impl Measure {
    /// What a number alone means in the setting `goal`. Links depend on it.
    pub fn unnamed(facts: &Facts) -> Self {
        [Self::Total, Self::Value].into_iter().find(|it| facts.measures.contains(it)).unwrap_or(Self::Count)
    }

    /// What the headline gives first.
    pub fn of_headline(puzzle: &Puzzle) -> Self {
        match puzzle.facts().measures[0] {
            Self::Count if puzzle.solver.modulus.is_some() => Self::Remainder,
            first => first,
        }
    }

    /// What follows the number, for one and for several.
    pub fn units(self, facts: &Facts) -> [&'static str; 2] {
        match self {
            Self::Count => facts.counts,
            Self::Remainder => ["remainder"; 2],
            Self::Total => ["total"; 2],
            Self::Moves => ["move", "moves"],
            Self::Percent => ["percent"; 2],
            Self::Value => ["answer"; 2],
        }
    }

    /// A count may also go by one word of its name, or by what any count is called.
    fn is_called(self, name: &str, facts: &Facts) -> bool {
        let is_named = |noun: &str| name == noun || name.strip_suffix('s') == Some(noun);
        self.units(facts).contains(&name)
            || match self {
                Self::Count => facts.counts[0].split(' ').chain(facts.path).chain(["way", "count"]).any(is_named),
                Self::Percent => name == "%",
                Self::Remainder | Self::Total | Self::Moves | Self::Value => false,
            }
    }
}

impl Goal {
    /// `8`, which is of the `unnamed` measure, or `8 moves`. A refusal is a clause that says what is allowed.
    pub fn read(text: &str, facts: &Facts, unnamed: Measure) -> Result<Self, String> {
        let (number, name) = text.split_at(text.find(|c: char| c.is_alphabetic() || c == '%').unwrap_or(text.len()));
        let number = fields::signed(number).filter(|number| number.unsigned_abs() <= MAX_SAFE_INTEGER);
        let number = number.ok_or_else(|| format!("use a whole number within ±{}", grouped(MAX_SAFE_INTEGER)))?;
        let name = name.trim().to_ascii_lowercase();
        let named = facts.measures.iter().copied().find(|measure| measure.is_called(&name, facts));
        let measure = if name.is_empty() { Some(unnamed) } else { named };
        measure.map(|measure| Self { number, measure }).ok_or_else(|| {
            let units: Vec<String> = facts.measures.iter().map(|it| format!("“{}”", it.units(facts)[1])).collect();
            format!("use a whole number, alone or followed by {}", listed(&units, "or"))
        })
    }

    /// Writes the goal in the form that [`Goal::read`] takes.
    pub fn write(self, facts: &Facts, unnamed: Measure) -> String {
        if self.measure == unnamed { self.number.to_string() } else { format!("{} {}", self.number, self.unit(facts)) }
    }

    fn unit(self, facts: &Facts) -> &'static str {
        self.measure.units(facts)[usize::from(self.number != 1)]
    }

    /// `«8» moves`, or `a total of «12»`.
    pub fn in_words(self, puzzle: &Puzzle) -> String {
        let (number, unit) = (self.number, self.unit(puzzle.facts()));
        match self.measure {
            Measure::Count if Measure::of_headline(puzzle) == Measure::Remainder => {
                format!("«{number}» {unit}, before the remainder is taken")
            }
            Measure::Count if puzzle.setup().is_stairs => {
                format!("«{number}» {}", plural("way", number == 1))
            }
            Measure::Count | Measure::Moves => format!("«{number}» {unit}"),
            Measure::Remainder => format!("a remainder of «{number}»"),
            Measure::Total => format!("a total of «{number}»"),
            Measure::Value => format!("an answer of «{number}»"),
            Measure::Percent => format!("a chance that rounds to «{number}%»"),
        }
    }

    /// Whether its measure can have this number at all.
    pub fn is_in_range(self, puzzle: &Puzzle) -> bool {
        match (self.measure, u64::try_from(self.number)) {
            (Measure::Total | Measure::Value, _) => true,
            (_, Err(_)) => false,
            (Measure::Percent, Ok(number)) => number <= 100,
            (Measure::Remainder, Ok(number)) => puzzle.solver.modulus.as_ref().is_none_or(|it| *it > number.into()),
            (Measure::Count | Measure::Moves, Ok(_)) => true,
        }
    }
}
