//! A table whose cells choose among their reads: what each chose, the way back, and the greedy path.

use super::{Framing, Hidden, TRAIL_SHOWN};
use crate::puzzle::Base;
use crate::steps::code::Line;
use crate::steps::frame::Frame;
use crate::steps::{Explanation, Fill, Focus, Read, Window};
use engine::dp::Cell;
use engine::dp::combine::{Combine, Value};
use engine::dp::greedy::greedy;
use engine::effort;

const WINNING_SHADE: f32 = 0.15;

impl Framing<'_> {
    /// A shade for each total only from afar: close to, the shade is the best path's.
    pub(super) async fn choice_fills(&self, window: Window, hidden: Hidden<'_>) -> Vec<Fill> {
        let mut values = Vec::new();
        for index in 0..window.len() {
            let value = self.value(Cell::new(0, window.square(index))).await;
            values.push((!value.is_none()).then_some(value.total));
        }
        let (least, most) =
            values.iter().flatten().fold((i64::MAX, i64::MIN), |(least, most), &it| (least.min(it), most.max(it)));
        let fill = |(index, total): (usize, &Option<i64>)| match (hidden(Cell::new(0, window.square(index))), *total) {
            (Some(fill), _) => fill,
            (_, Some(_)) if self.model.combine == Combine::Win => Fill::heat(WINNING_SHADE),
            (_, Some(total)) if !window.numbers => {
                Fill::heat(0.6 * (total - least) as f32 / (most - least).max(1) as f32)
            }
            _ => Fill::PLAIN,
        };
        values.iter().enumerate().map(fill).collect()
    }

    /// The values that a cell combines, and which of its reads it chooses.
    pub(super) async fn weigh_up(&self, cell: Cell) -> (Vec<Value>, Vec<(Cell, bool)>) {
        let (reads, mut values) = (self.model.reads(cell), Vec::new());
        for &read in &reads {
            values.push(self.value(read).await);
        }
        let inputs = self.model.inputs(cell, values);
        let chosen = self.model.combine.chosen(&inputs).split_off(inputs.len() - reads.len());
        (inputs, reads.into_iter().zip(chosen).collect())
    }

    pub(super) async fn note_choices(&self, cell: Cell, frame: &mut Frame) {
        for (read, _) in self.weigh_up(cell).await.1.into_iter().filter(|read| read.1) {
            let forward = self.model.filled_from == Base::Start;
            frame.choices.push(if forward { [read.square, cell.square] } else { [cell.square, read.square] });
        }
    }

    /// Shades this many squares of the best path, counting from its root.
    pub(super) async fn show_traced(&self, squares: usize, frame: &mut Frame) {
        let traced = &self.stepper.traceback[..squares];
        self.meter.spend(squares as u64 * effort::ENTRY).await;
        for index in traced.iter().filter_map(|&square| frame.window.index(square)) {
            frame.fills.get_mut(index).into_iter().for_each(|fill| *fill = Fill::BEST);
        }
        frame.traced = traced[squares.saturating_sub(TRAIL_SHOWN)..].into();
        if self.model.filled_from == Base::Start {
            frame.traced.reverse();
        }
    }

    /// The step that adds this square of the traceback, from 0.
    pub(super) async fn explain_traceback(&self, number: usize, frame: &mut Frame) {
        let (traceback, cell) = (&self.stepper.traceback, Cell::new(0, self.stepper.traceback[number]));
        let (name, total, own) = (self.name(cell.square), self.value(cell).await.total, self.model.weight(cell.square));
        let lead = if number == 0 { "The table is full, so the path is «traced back». " } else { "" };
        let (sentence, formula) = match traceback.get(number + 1) {
            Some(&square) => {
                frame.reads.push(Read { square, value: None });
                let has_tie = self.weigh_up(cell).await.1.iter().filter(|read| read.1).count() > 1;
                let tie = if has_tie { " Another square ties with it, and leads to a path as good." } else { "" };
                let sentence = format!(
                    "{lead}Less its own number, the total on «{name}» is the one on ⟦{}⟧, so that is on the path too.{tie}",
                    self.name(square)
                );
                (sentence, format!("«{total}» − ⟨{own}⟩ = ⟦{}⟧", total - i64::from(own)))
            }
            None => (
                format!("{lead}The total on «{name}» is its own number alone, so the path is whole."),
                format!("«{total}» − ⟨{own}⟩ = 0"),
            ),
        };
        frame.explanation = Explanation { formula, ..Explanation::saying(sentence, Some(Line::Return)) };
        frame.focus = Some(Focus::on(cell.square));
    }

    pub(super) async fn show_greedy(&self, frame: &mut Frame) {
        let size = self.model.size();
        self.meter.spend(u64::from(size.rows + size.cols) * effort::CALL).await;
        frame.greedy = greedy(self.model).path.into_iter().take(TRAIL_SHOWN).collect();
    }
}
