//! The game of a question that chooses: reach the target as well as the table does.

use engine::paths::Combine;
use engine::table::Table;

use super::Journey;
use crate::play::{Outcome, Position, Record};

impl Journey {
    pub(super) fn do_best(&self, record: &Record, position: &mut Position) {
        let (model, mut has_ended) = (self.model(), false);
        for &square in &record.moves {
            if !has_ended && self.legal(&position.walked).contains(&square) {
                has_ended = self.step(&mut position.walked, square);
            }
        }
        let (own, best, unit, task) = if model.is_overlaid() {
            let fewest = self
                .onward(&[])
                .into_iter()
                .filter(|&root| self.leads_on(root, 1))
                .map(|root| self.cell(root, 1).layer)
                .min();
            let made = position.walked.len().max(1) as i64 - 1;
            let unit = if made == 1 { "move so far" } else { "moves so far" };
            (made, fewest.unwrap_or(0).into(), unit, "in the fewest moves")
        } else {
            let total = position.walked.iter().map(|&square| i64::from(model.weight(square))).sum();
            let task = if model.combine == Combine::Min { "with the least total" } else { "with the greatest total" };
            (total, self.table.answer().total.unwrap_or(0), "is your total", task)
        };
        (position.score, position.task) = ([own.to_string(), unit.into()], format!("Reach the target {task}."));
        if !has_ended {
            position.legal = self.legal(&position.walked);
            return;
        }
        position.ended.clone_from(&position.walked);
        if own == best {
            position.complete = Some([1, 1]);
            position.tell(
                Outcome::Success,
                format!("«{own}»: nothing does better. The table finds that without trying every way."),
            );
        } else if position.hides_answer {
            position.tell(Outcome::Miss, format!("You made it with «{own}». There is a better way. Can you find it?"));
        } else {
            position.tell(Outcome::Miss, format!("You made it with «{own}». The best is «{best}». Can you find it?"));
        }
    }
}
