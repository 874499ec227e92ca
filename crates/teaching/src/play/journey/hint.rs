//! The hint, which shows what the table has on the squares ahead.

use engine::count::{Figure, counted};
use engine::paths::Combine;
use engine::table::{Cell, Table, Term, Value};

use super::Journey;
use crate::paths::{figure, operation};
use crate::play::Position;
use crate::steps::{Explanation, Role, stressed};

impl Journey {
    /// Writes on each legal move what the table has there.
    pub fn hint(&self, position: &mut Position) {
        let (model, squares) = (self.model(), position.walked.len());
        if position.hides_answer && squares == 0 && !model.is_sum() {
            position.hint = Explanation::new("One of the starts holds the answer, so choose a start first.", None);
            return;
        }
        let cells: Vec<Cell> =
            self.onward(&position.walked).into_iter().map(|next| self.cell(next, squares + 1)).collect();
        for &cell in &cells {
            let distance = Figure::Exact(cell.layer.into());
            let value = if model.is_overlaid() {
                self.leads_on(cell.square, 0).then_some(distance)
            } else {
                Some(figure(self.table.value(cell)))
            };
            if value.is_some() {
                position.frame.ring(Role::Read, cell.square, value);
            }
        }
        let sentence = match (model.combine, self.moves_left(squares + cells.len().min(1))) {
            _ if model.is_overlaid() => "Each ‹ring› has the fewest moves from there to the target.".into(),
            (Combine::Win, _) => {
                "Each ‹ring› says whether the player who moves from there wins. Move to an L if you can.".into()
            }
            (Combine::Sum, Some(left)) => {
                format!("Each ‹ring› counts the {}s from there, with {} left.", self.noun, counted(left.into(), "move"))
            }
            (Combine::Sum, None) => format!("Each ‹ring› counts the {}s from there to the target.", self.noun),
            _ => "Each ‹ring› has the best total from there to the target, its own number included.".into(),
        };
        position.hint = Explanation::new(sentence, None);
        let Some(here) = position.walked.last().map(|&at| self.cell(at, squares)) else { return };
        position.cell = Some((here, (!model.is_overlaid()).then(|| model.place(here) + 1)));
        if !model.is_overlaid() && !cells.is_empty() && !self.may_stop(&position.walked) {
            let written = |value: &Value| if model.is_sum() { value.to_string() } else { figure(value).to_string() };
            let values = cells.iter().map(|&cell| self.table.value(cell));
            let chosen = model.combine.chosen(values.clone());
            let terms = values.zip(chosen).map(|(value, chosen)| Term { cell: None, value: value.clone(), chosen });
            let operation = operation(model, here, &stressed(&terms.collect::<Vec<_>>(), written));
            position.hint.formula = format!("{operation} = «{}»", written(self.table.value(here))).into();
        }
    }
}
