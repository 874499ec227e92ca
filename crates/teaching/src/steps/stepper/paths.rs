//! The paths themselves: one of them, or how many pass through each square.

use super::{Framing, TRAIL_SHOWN};
use crate::puzzle::{Base, Overlay};
use crate::steps::Explanation;
use crate::steps::frame::Frame;
use engine::board::Square;
use engine::count::{Count, Figure, counted, grouped};
use engine::dp::MAX_THROUGH_AREA;
use engine::dp::paths::{nth_path, through};
use engine::effort;

/// A longer path is spelt out only this far.
const SPELT_SQUARES: usize = 41;

impl Framing<'_> {
    pub(super) async fn show_paths(&self, frame: &mut Frame) {
        let (timeline, strip) = (frame.timeline.take(), std::mem::take(&mut frame.strip));
        *frame = Frame { timeline, strip, window: frame.window, trace: frame.trace.take(), ..Frame::default() };
        let number = match &self.query.path {
            Some(number) if self.query.overlay != Overlay::Through => number,
            _ => return self.show_through(frame).await,
        };
        if !self.table.can_number(number) {
            frame.explanation.sentence = "On a board this large, only the first 2⁶³ best paths can be shown.".into();
            return;
        }
        frame.trail = self.path(number).await;
        frame.explanation = self.describe_path(number, &frame.trail);
        if frame.trail.len() > TRAIL_SHOWN {
            frame.trail.truncate(TRAIL_SHOWN);
            frame.explanation.sentence += &format!(" The first {} are drawn.", grouped(TRAIL_SHOWN - 1));
        }
    }

    async fn path(&self, number: &Count) -> Vec<Square> {
        let known = self.stepper.path.borrow().clone().filter(|known| &known.0 == number);
        if let Some((_, path)) = known {
            return path;
        }
        let mut path = nth_path(self.table, number, self.meter).await;
        if self.model.filled_from == Base::Start {
            path.reverse();
        }
        self.stepper.path.replace(Some((number.clone(), path.clone())));
        path
    }

    fn describe_path(&self, number: &Count, path: &[Square]) -> Explanation {
        let (noun, number) = (self.stepper.narration.noun, Figure::of(number));
        let Some(moves) = path.len().checked_sub(1) else {
            return Explanation::saying(format!("There is no {noun} number {number}: there are not that many."), None);
        };
        let sentence = format!("This is {noun} number «{number}». It takes {}.", counted(moves as u64, "move"));
        let squares: Vec<String> = path.iter().take(SPELT_SQUARES).map(|&square| self.name(square)).collect();
        let formula = squares.join(" → ") + if path.len() > SPELT_SQUARES { " → …" } else { "" };
        if self.model.combine.seeks_best() {
            let weights = || path.iter().map(|&square| i64::from(self.model.weight(square)));
            let terms: Vec<String> = weights().take(SPELT_SQUARES).map(|weight| format!("⟨{weight}⟩")).collect();
            let more = if path.len() > SPELT_SQUARES { " + …" } else { "" };
            let sum = format!("{}{more} = «{}»", terms.join(" + "), weights().sum::<i64>());
            return Explanation { formula: sum, ..Explanation::saying(format!("{sentence} {formula}"), None) };
        }
        Explanation { formula, ..Explanation::saying(sentence, None) }
    }

    async fn show_through(&self, frame: &mut Frame) {
        if self.stepper.through.get().is_none() {
            let counts = through(self.model, self.meter).await;
            self.stepper.through.get_or_init(|| counts);
        }
        let noun = self.stepper.narration.noun;
        let Some(Some(counts)) = self.stepper.through.get() else {
            let limit = grouped(MAX_THROUGH_AREA);
            frame.explanation.sentence = format!(
                "Counting the {noun}s through every square would take too long here. It needs at most {limit} squares, and fewer with many moves."
            );
            return;
        };
        self.meter.spend(frame.window.len() as u64 * 2 * effort::NUMBER).await;
        frame.show_counts(counts, self.model.size());
        frame.explanation.sentence = if frame.window.numbers {
            format!("Each number is how many of the {noun}s pass through that square.")
        } else {
            format!("The stronger its shade, the more of the {noun}s pass through a square. Zoom in for the numbers.")
        };
    }
}
