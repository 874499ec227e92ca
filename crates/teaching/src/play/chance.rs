//! Guessing the chance to stay on the board, and then trying it with random walks.

use engine::board::Square;
use engine::count::{Count, Figure, counted, grouped, ratio};
use engine::random::Random;
use engine::table::Table;
use notation::fields;

use super::journey::Journey;
use super::{Game, Outcome, Position, Record, Turn};
use crate::steps::{Bar, Role, Shape};

pub const TO_RELEASE: usize = 2_000;

/// The walks that survive.
pub struct Chance {
    pub journey: Journey,
    /// What the piece is called.
    pub noun: &'static str,
}

/// A whole percentage.
pub fn read_guess(text: &str) -> Option<u64> {
    fields::whole(text.trim().trim_end_matches('%')).filter(|&guess| guess <= 100)
}

impl Chance {
    /// The squares that it stands on, and where it lands if that is off the board or on a wall.
    fn wander(&self, starts: &[Square], random: &mut Random) -> (Vec<Square>, Option<[i32; 2]>) {
        let model = &self.journey.table.model;
        let mut at = starts[random.below(starts.len() as u32) as usize];
        let mut walked = vec![at];
        for _ in 0..model.last_layer() {
            let leap = model.leaps[random.below(model.leaps.len() as u32) as usize];
            match model.size().leap(at, leap).filter(|&next| !model.walls.contains(next)) {
                Some(next) => at = next,
                None => return (walked, Some([at.row as i32 + leap.down, at.col as i32 + leap.right])),
            }
            walked.push(at);
        }
        (walked, None)
    }
}

impl Game for Chance {
    fn play(&self, record: &Record, position: &mut Position) {
        let (table, noun) = (&self.journey.table, self.noun);
        let (model, released) = (&table.model, record.released.min(TO_RELEASE));
        let starts: Vec<Square> = model.roots().into_iter().map(|root| root.square).collect();
        let (mut random, mut stayed) = (Random::new(record.round.into()), 0);
        let mut ends = vec![Count::ZERO; model.size().area() as usize];
        let (mut trail, mut miss) = (Vec::new(), None);
        for _ in 0..released {
            (trail, miss) = self.wander(&starts, &mut random);
            if let (Some(&end), None) = (trail.last(), miss) {
                ends[model.size().index(end)] += 1u32;
                stayed += 1;
            }
        }
        position.turn = Turn::Guess;
        position.task =
            format!("What is the chance to stay on for {}?", counted(model.last_layer().into(), "random move"));
        position.help =
            format!("A {noun} jumps blindly, and may leave the board or hit a wall. Guess, then let many try.");
        position.score = [grouped(stayed), format!("of {} stayed on", grouped(released))];
        if record.hint && released == 0 {
            position.walked.extend(model.root.square());
            self.journey.hint(position);
            position.walked.clear();
        }
        if released == 0 {
            return;
        }
        position.frame.cells.show_counts(&ends, model.size());
        position.status = "Each number counts those that ended there".into();
        let all = Count::from(model.leaps.len()).pow(model.last_layer()) * Count::from(starts.len());
        let guess = read_guess(&record.guess).unwrap_or(0);
        let [seen, exact] = [stayed as f64 / released as f64, ratio(&table.answer().count, &all)];
        let percent = |share: f64| (share * 100.0).round() as u64;
        let table = (!position.hides_answer).then_some(("The table", exact));
        for (name, share) in [("Your guess", guess as f64 / 100.0), ("Stayed on", seen)].into_iter().chain(table) {
            let label = format!("{name}, in %");
            position.bars.push(Bar { label, count: Figure::Exact(percent(share)), share: share as f32, chosen: false });
        }
        if released < TO_RELEASE {
            position.frame.arrow(Role::Trail, trail);
            miss.into_iter().for_each(|at| position.frame.mark(Role::Miss, Shape::Cross(at)));
        } else {
            position.complete = Some([100 - guess.abs_diff(percent(exact)), 100]);
            let news = match table {
                Some(_) => format!(
                    "You guessed «{guess}»%, and the chance is about «{}»%. Trying only comes near; the table has it exactly.",
                    percent(exact)
                ),
                None => format!("You guessed «{guess}»%. Trying only comes near the chance; a table has it exactly."),
            };
            position.tell(Outcome::Success, news);
        }
    }
}
