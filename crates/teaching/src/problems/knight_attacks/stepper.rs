//! The scan a look at a time, and then, for removals, the matching a pair at a time.

use engine::attacks::scan::{LOOKS, Scan, seen};
use engine::board::{Piece, Square, SquareSet};
use engine::count::{counted, grouped};
use engine::effort;
use engine::job::{Meter, Task};
use notation::labels::Names;

use crate::puzzle::{Overlay, Step};
use crate::steps::code::Line;
use crate::steps::{Explanation, Fill, Frame, Pace, PairPage, Panel, Query, Role, Shape, Stepper, Timeline};

pub const PAGE: u64 = 24;
/// The most squares in view for which attacks are drawn as lines; past it, the knights are only marked.
pub const LINKED_SQUARES: usize = 6_400;
const WHY_FOUR: &str =
    "Four looks are enough: each knight checks only its four jumps downwards, as attacks are mutual.";

struct AttackStepper {
    scan: Scan,
    matching: Option<Vec<[Square; 2]>>,
}

pub async fn open(knights: &SquareSet, matching: Option<Vec<[Square; 2]>>, meter: &Meter) -> Box<dyn Stepper> {
    Box::new(AttackStepper { scan: Scan::new(knights, meter).await, matching })
}

/// The latest look of the scan.
#[derive(Clone, Copy)]
struct Look {
    knight: Square,
    direction: usize,
    /// Pairs found so far, this look's included.
    found: u64,
}

impl Stepper for AttackStepper {
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame> {
        Box::pin(async move {
            meter
                .spend(
                    query.window.area() as u64 * (effort::LOOK + effort::SHADE)
                        + self.matched().len() as u64 * effort::LOOK,
                )
                .await;
            let (looks, steps) = (self.looks(), self.looks() + self.matched().len() as u64);
            let step = query.step.of(steps);
            let names = Names { labels: query.labels, size: self.scan.knights.size() };
            let look = self.look(step.min(looks));
            let mut frame = Frame::new(query.window);
            let at_end = query.step != Step::At(step) || steps == 0;
            let paired =
                (step > looks || at_end && self.matching.is_some()).then(|| &self.matched()[..(step - looks) as usize]);
            match paired {
                Some(paired) => self.mark_removals(paired, &mut frame),
                None => self.mark_pairs(look, &mut frame),
            }
            if query.overlay == Overlay::Attacked {
                self.mark_attacked(&mut frame);
            }
            match (paired.and_then(<[_]>::last), look) {
                _ if at_end => frame.explanation = self.conclusion(),
                (Some(&pair), _) => explain_removal(pair, step - looks, names, &mut frame),
                (None, Some(look)) => self.explain_look(look, names, &mut frame),
                (None, None) => {
                    frame.explanation = Explanation::new(format!("The scan goes row by row. {WHY_FOUR}"), None)
                }
            }
            frame.panels.push(Panel::Pairs(self.page(query.page, paired, look.map_or(0, |look| look.found))));
            frame.timeline = (steps > 0).then(|| self.timeline(query.pace, step, steps, at_end));
            frame
        })
    }
}

impl AttackStepper {
    fn looks(&self) -> u64 {
        4 * self.scan.knights.len() as u64
    }

    fn matched(&self) -> &[[Square; 2]] {
        self.matching.as_deref().unwrap_or_default()
    }

    fn look(&self, step: u64) -> Option<Look> {
        let done = step.checked_sub(1)?;
        let ((knight, before), direction) = (self.scan.knight(done / 4)?, (done % 4) as usize);
        let own = LOOKS[..=direction].iter().filter_map(|&look| seen(&self.scan.knights, knight, look)).count();
        Some(Look { knight, direction, found: before + own as u64 })
    }

    fn mark_pairs(&self, latest: Option<Look>, frame: &mut Frame) {
        let (knights, window) = (&self.scan.knights, frame.cells.window);
        let looked =
            |knight, direction| latest.is_some_and(|look| (knight, direction) <= (look.knight, look.direction));
        let linking = window.stride == 1 && window.area() <= LINKED_SQUARES;
        frame.cells.fills = vec![Fill::PLAIN; window.area()];
        for index in (0..window.area()).filter(|&index| knights.contains(window.square(index))) {
            let knight = window.square(index);
            for (direction, look) in LOOKS.into_iter().enumerate() {
                let lower = if looked(knight, direction) { seen(knights, knight, look) } else { None };
                let upper = seen(knights, knight, look.reversed()).filter(|&upper| looked(upper, direction));
                if lower.or(upper).is_some() {
                    frame.cells.fills[index] = Fill::IN_PAIR;
                }
                if linking {
                    let unseen = upper.filter(|&upper| window.index(upper).is_none());
                    let pairs = [lower.map(|lower| [knight, lower]), unseen.map(|upper| [upper, knight])];
                    pairs.into_iter().flatten().for_each(|pair| frame.arrow(Role::Attack, pair));
                }
            }
        }
    }

    fn mark_removals(&self, paired: &[[Square; 2]], frame: &mut Frame) {
        let window = frame.cells.window;
        let removed = SquareSet::of(self.scan.knights.size(), paired.iter().map(|pair| pair[0]));
        let fill = |index| if removed.contains(window.square(index)) { Fill::REMOVED } else { Fill::PLAIN };
        frame.cells.fills = (0..window.area()).map(fill).collect();
        if window.stride == 1 && window.area() <= LINKED_SQUARES {
            let in_view = paired.iter().filter(|pair| pair.iter().any(|&knight| window.index(knight).is_some()));
            in_view.for_each(|&pair| frame.arrow(Role::Attack, pair));
        }
    }

    fn mark_attacked(&self, frame: &mut Frame) {
        let (knights, leaps) = (&self.scan.knights, Piece::KNIGHT.leaps());
        for (index, fill) in frame.cells.fills.iter_mut().enumerate() {
            let square = frame.cells.window.square(index);
            if !knights.contains(square) && leaps.iter().any(|&leap| seen(knights, square, leap).is_some()) {
                *fill = Fill::ATTACKED;
            }
        }
    }

    fn explain_look(&self, look: Look, names: Names, frame: &mut Frame) {
        let (knights, leap) = (&self.scan.knights, LOOKS[look.direction]);
        let target = knights.size().leap(look.knight, leap);
        let partner = target.filter(|&square| knights.contains(square));
        let finding = match target {
            None => "off the board".into(),
            Some(square) if partner.is_some() => format!("‹a knight on {}›", names.square(square)),
            Some(square) => format!("{} is empty", names.square(square)),
        };
        let (from, side) = (names.square(look.knight), if leap.right < 0 { "left" } else { "right" });
        let sentence =
            format!("From «{from}», {} down and {} {side}: {finding}. {WHY_FOUR}", leap.down, leap.right.abs());
        let added = u64::from(partner.is_some());
        let formula = format!("pairs = {} + ‹{added}› = «{}»", grouped(look.found - added), look.found);
        let line = if partner.is_some() { Line::Sum } else { Line::Blocked };
        frame.explanation = Explanation::new(sentence, Some(line)).with_formula(formula);
        frame.ring(Role::Focus, look.knight, None);
        match partner {
            Some(square) => frame.ring(Role::Read, square, None),
            None => frame.mark(
                Role::Miss,
                Shape::Cross([look.knight.row as i32 + leap.down, look.knight.col as i32 + leap.right]),
            ),
        }
    }

    fn conclusion(&self) -> Explanation {
        let (knights, pairs) = (self.scan.knights.len() as u64, self.matched().len() as u64);
        if knights == 0 {
            return Explanation::new("There are no knights to scan.", None);
        }
        if self.matching.is_some() && pairs > 0 {
            let sentence = format!(
                "The lines join ‹{}› with no knight in two, and each must lose a knight, so no fewer will do. Taking off the crossed ones ends every attack.",
                counted(pairs, "attacking pair")
            );
            let formula = format!("{} knights − ‹{pairs}› = «{}» left in peace", grouped(knights), knights - pairs);
            return Explanation::new(sentence, Some(Line::Return)).with_formula(formula);
        }
        let sentence = format!(
            "{WHY_FOUR} No look uses the answer of another, so there is no table: this is not dynamic programming."
        );
        let formula = format!("{} × 4 looks → «{}»", counted(knights, "knight"), counted(self.scan.pairs(), "pair"));
        Explanation::new(sentence, Some(Line::Sum)).with_formula(formula)
    }

    fn page(&self, page: u64, paired: Option<&[[Square; 2]]>, found: u64) -> PairPage {
        let total = paired.map_or(found, |paired| paired.len() as u64);
        let pages = total.div_ceil(PAGE).max(1);
        let page = page.min(pages - 1);
        let (first, len) = (page * PAGE, (total - page * PAGE).min(PAGE) as usize);
        let (title, pairs) = match paired {
            Some(paired) => ("Matched pairs, the knight to remove first", paired[first as usize..][..len].to_vec()),
            None if found < self.scan.pairs() => ("Pairs found so far", self.scan.pairs_from(first, len)),
            None => ("Attacking pairs", self.scan.pairs_from(first, len)),
        };
        PairPage { title: title.into(), page, pages, pairs }
    }

    fn timeline(&self, pace: Pace, step: u64, steps: u64, at_end: bool) -> Timeline {
        let looks = self.looks();
        let notch = if pace == Pace::Block { 4 } else { 1 };
        // The matching is one block.
        let forward = if step < looks || notch == 1 { (step / notch + 1) * notch } else { steps.max(step + 1) };
        let back = if step > looks && notch > 1 { looks } else { step.saturating_sub(1) / notch * notch };
        let caption = match step.checked_sub(looks + 1) {
            Some(removed) => format!("pair {} of {}", grouped(removed + 1), grouped(steps - looks)),
            None => format!("knight {} of {}", grouped(step.div_ceil(4)), grouped(looks / 4)),
        };
        Timeline {
            steps,
            step,
            notch: if self.matching.is_some() { 1 } else { notch },
            back: Step::At(if at_end { steps } else { back }),
            forward: if forward <= steps { Step::At(forward) } else { Step::End },
            caption,
            paces: if step > looks { ["Pair".into(), "All pairs".into()] } else { ["Look".into(), "Knight".into()] },
        }
    }
}

fn explain_removal([removed, kept]: [Square; 2], number: u64, names: Names, frame: &mut Frame) {
    let (goes, stays) = (names.square(removed), names.square(kept));
    let sentence = format!(
        "«{goes}» and ‹{stays}› attack each other and are in no earlier pair, so one more must go. Take off «{goes}»."
    );
    let formula = format!("removals = {} + ‹1› = «{number}»", grouped(number - 1));
    frame.explanation = Explanation::new(sentence, Some(Line::Return)).with_formula(formula);
    frame.ring(Role::Focus, removed, None);
    frame.ring(Role::Read, kept, None);
}
