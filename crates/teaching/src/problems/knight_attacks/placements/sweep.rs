//! Each square is two steps: every frontier splits on it, and then what no longer matters is forgotten.

use engine::attacks::frontiers::{Entry, Frontiers, WORD_WORK};
use engine::attacks::room::{Room, by_columns, width};
use engine::board::{Size, Square};
use engine::count::{Count, Figure, counted, grouped};
use engine::job::Meter;
use engine::text::listed;
use notation::labels::Names;

use super::PlacementInputs;
use super::history::History;
use crate::puzzle::{PuzzleOf, Step};
use crate::steps::code::Line;
use crate::steps::{Change, Explanation, Fill, Frame, Gallery, Pace, Panel, Query, Role, Tile, Timeline, Window};

const PAGE: u64 = 4;
/// A tile shows all of a board of up to this many lines.
const WHOLE_LINES: u32 = 4;

pub struct Sweep<'a> {
    pub puzzle: &'a PuzzleOf<PlacementInputs>,
    pub room: &'a Room,
    pub query: &'a Query,
}

impl Sweep<'_> {
    pub fn timeline(&self) -> Timeline {
        let (size, steps) = (self.room.size(), 2 * self.room.size().area());
        let (step, line) = (self.query.step.of(steps), if by_columns(size) { "Column" } else { "Row" });
        let notch = if self.query.pace == Pace::Block { 2 * u64::from(width(size)) } else { 1 };
        // The player passes over a step that forgets nothing.
        let is_idle = |step: u64| {
            notch == 1
                && step.is_multiple_of(2)
                && (1..=steps).contains(&step)
                && self.room.forgotten_after(self.square(step)).is_empty()
        };
        let forward = (step / notch + 1) * notch;
        let forward = forward + u64::from(is_idle(forward));
        let back = if self.query.step == Step::At(step) { step.saturating_sub(1) / notch * notch } else { steps };
        Timeline {
            steps,
            step,
            notch,
            back: Step::At(back - u64::from(is_idle(back))),
            forward: if forward <= steps { Step::At(forward) } else { Step::End },
            caption: format!("square {} of {}", grouped(step.div_ceil(2)), grouped(size.area())),
            paces: ["Square".into(), line.into()],
        }
    }

    fn square(&self, step: u64) -> Square {
        self.room.square_at(step.saturating_sub(1) / 2)
    }

    pub async fn show(&self, step: u64, history: &History, frame: &mut Frame, meter: &Meter) {
        let (square, noun) = (self.square(step), self.puzzle.inputs.piece.noun());
        if step == 0 {
            let sentence = format!(
                "We decide one square at a time: leave it empty, or stand a {noun}. A decided square matters only while it could attack one still to come. What stands on those squares is a «frontier», and the table counts the ways to reach each."
            );
            frame.explanation =
                Explanation::new(sentence, Some(Line::Base)).with_formula("ways(nothing decided) = «1»".to_owned());
            return;
        }
        let before = history.at(self.room.place_of(square), self.room, meter).await;
        meter.spend(before.bytes() * WORD_WORK * PAGE).await;
        frame.ring(Role::Focus, square, None);
        let (forgotten, mut frontier) = (self.room.forgotten_after(square), before.squares.clone());
        if !self.room.free.contains(square) {
            frame.explanation = Explanation::new(self.why_closed(square), Some(Line::Blocked));
        } else if step.is_multiple_of(2) && !forgotten.is_empty() {
            let after = history.at(before.done + 1, self.room, meter).await;
            self.merge(&before, &after, square, forgotten, frame);
            frontier.clone_from(&after.squares);
        } else {
            self.split(&before, square, frame);
        }
        if let Some(modulus) = self.puzzle.solver.modulus.as_ref().filter(|_| frame.frontiers().is_some()) {
            let formula = std::mem::take(&mut frame.explanation.formula);
            frame.explanation.formula = formula.followed_by(format!(", modulo {}", grouped(modulus)));
        }
        let mut to_come = (before.done + 1..self.room.size().area()).map(|place| self.room.square_at(place));
        frame.explanation.tells_answer = !to_come.any(|square| self.room.free.contains(square));
        let decided = before.done + u64::from(frame.frontiers().is_some_and(|gallery| gallery.merges));
        for (index, fill) in frame.cells.fills.iter_mut().enumerate() {
            let other = frame.cells.window.square(index);
            if self.room.place_of(other) < decided && !frontier.contains(&other) {
                *fill = Fill::FORGOTTEN;
            }
        }
        frame.rings(Role::Frontier, frontier);
    }

    fn name(&self, square: Square) -> String {
        Names { labels: self.query.labels, size: self.room.size() }.square(square)
    }

    fn names(&self, squares: &[Square], word: &str) -> String {
        listed(&squares.iter().map(|&square| self.name(square)).collect::<Vec<_>>(), word)
    }

    fn why_closed(&self, square: Square) -> String {
        let (name, noun) = (self.name(square), self.puzzle.inputs.piece.noun());
        if self.puzzle.board.pieces.contains(square) {
            format!("A {noun} stands on «{name}» in every placement, so there is nothing to decide.")
        } else if self.puzzle.board.walls.contains(square) {
            format!("«{name}» is a wall, so it stays empty and no count changes.")
        } else {
            format!("A {noun} that already stands attacks «{name}», so it stays empty and no count changes.")
        }
    }

    fn tile(&self, entry: &Entry, count: &Count, words: &str) -> Tile {
        let in_all = entry.so_far + self.puzzle.board.pieces.len() as u64;
        let so_far = if self.room.more.is_some() { format!("{in_all} so far") } else { String::new() };
        Tile { pieces: entry.pieces.clone(), count: Some(self.figure(count)), words: words.into(), so_far }
    }

    fn split(&self, before: &Frontiers, square: Square, frame: &mut Frame) {
        let (attackers, noun, name) = (self.room.attackers(square), self.puzzle.inputs.piece.noun(), self.name(square));
        let (mut gallery, entries, all) = self.gallery(before, square, vec![square]);
        for entry in entries {
            let count = before.count(&entry);
            let stood = Entry { pieces: [&entry.pieces[..], &[square]].concat(), so_far: entry.so_far + 1 };
            let refused = |words: &str| Tile { count: None, so_far: String::new(), ..self.tile(&stood, &count, words) };
            let standing = match entry.pieces.iter().any(|piece| attackers.contains(piece)) {
                true => refused("attacked"),
                false if self.room.more == Some(entry.so_far) => refused("one too many"),
                false => self.tile(&stood, &count, &format!("stand a {noun}")),
            };
            let to = vec![self.tile(&entry, &count, "leave it empty"), standing];
            gallery.changes.push(Change { from: vec![self.tile(&entry, &count, "")], to });
        }
        let sentence = if attackers.is_empty() {
            format!(
                "Decide «{name}». Each frontier splits in two: leave it empty, or stand a {noun}. No decided square attacks it."
            )
        } else {
            format!(
                "Decide «{name}». Each frontier splits in two: leave it empty, or stand a {noun}, unless one on ‹{}› would attack it.",
                self.names(&attackers, "or")
            )
        };
        let (empty, stood) = (self.placements(before, &[], 0), self.placements(before, &attackers, 1));
        let [empty, stood, sum] = [&empty, &stood, &(&empty + &stood)].map(|count| self.figure(count));
        let formula = format!("ways so far = {empty} empty + ‹{stood}› with a {noun} = «{sum}»");
        frame.explanation = Explanation::new(sentence, Some(Line::Sum)).with_formula(formula);
        frame.rings(Role::Read, attackers);
        gallery.title = format!(
            "Splitting {} on {name}. Each small board is one frontier, over the number of ways to reach it.",
            counted(all, "frontier")
        );
        frame.panels.push(Panel::Frontiers(gallery));
    }

    /// Counts the placements so far that leave `empty` free, and have room for `room_for` more pieces.
    fn placements(&self, table: &Frontiers, empty: &[Square], room_for: u64) -> Count {
        (0..self.room.more.map_or(1, |more| more + 1 - room_for)).map(|so_far| table.avoiding(empty, so_far)).sum()
    }

    fn figure(&self, count: &Count) -> Figure {
        self.puzzle.solver.modulus.as_ref().map_or_else(|| Figure::of(count), |modulus| Figure::of(&(count % modulus)))
    }

    fn merge(&self, before: &Frontiers, after: &Frontiers, square: Square, forgotten: Vec<Square>, frame: &mut Frame) {
        let (attackers, names) = (self.room.attackers(square), self.names(&forgotten, "and"));
        let (mut gallery, entries, all) = self.gallery(after, square, forgotten.clone());
        // The count after the split, which the table passes over.
        let split_count = |entry: &Entry| match entry.pieces.contains(&square) {
            false => before.count(entry),
            true if entry.pieces.iter().any(|piece| attackers.contains(piece)) => Count::ZERO,
            true if self.room.more.is_some() && entry.so_far == 0 => Count::ZERO,
            true => before.count(&Entry { pieces: entry.pieces.clone(), so_far: entry.so_far.saturating_sub(1) }),
        };
        for entry in entries {
            let mut from = Vec::new();
            for subset in 0..1 << forgotten.len() {
                let stood = forgotten.iter().zip(0..).filter(|(_, bit)| subset >> bit & 1 == 1).map(|(&it, _)| it);
                let alike = Entry { pieces: entry.pieces.iter().copied().chain(stood).collect(), ..entry };
                let count = split_count(&alike);
                from.extend((count.bits() > 0).then(|| self.tile(&alike, &count, "")));
            }
            let words = if from.len() > 1 { "merged" } else { "alone" };
            gallery.changes.push(Change { from, to: vec![self.tile(&entry, &after.count(&entry), words)] });
        }
        let sentence = format!(
            "From «{names}» no undecided square can be attacked, so what stands there can be forgotten. Frontiers that are then alike merge, and their counts add up."
        );
        let ways = self.figure(&self.placements(after, &[], 0));
        let formula = format!("«{ways}» ways so far, in {}", counted(all, "frontier"));
        frame.explanation = Explanation::new(sentence, Some(Line::Hit)).with_formula(formula);
        (gallery.title, gallery.merges) = (format!("Forgetting {names} leaves {}.", counted(all, "frontier")), true);
        frame.panels.push(Panel::Frontiers(gallery));
    }

    /// An empty gallery, the entries of its page, and how many there are on all its pages.
    fn gallery(&self, table: &Frontiers, square: Square, changing: Vec<Square>) -> (Gallery, Vec<Entry>, u64) {
        let (size, all) = (self.room.size(), table.entries(0..0).0);
        let page = self.query.page.min((all - 1) / PAGE);
        let line_of = |square: Square| if by_columns(size) { square.col } else { square.row };
        let first = table.squares.iter().chain(&changing).map(|&it| line_of(it)).fold(line_of(square), u32::min);
        let all_lines = size.rows.max(size.cols);
        let (first, lines) =
            if all_lines <= WHOLE_LINES { (0, all_lines) } else { (first, line_of(square) + 1 - first) };
        let (first, samples) = match by_columns(size) {
            true => (Square::new(0, first), Size::new(size.rows, lines)),
            false => (Square::new(first, 0), Size::new(lines, size.cols)),
        };
        let window = Window { first, samples, stride: 1, numbers: false };
        let gallery = Gallery { window, changing, page, pages: all.div_ceil(PAGE), ..Gallery::default() };
        (gallery, table.entries(page * PAGE..(page + 1) * PAGE).1, all)
    }
}
