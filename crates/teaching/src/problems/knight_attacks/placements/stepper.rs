//! What the board shows: the pieces that stand, a step of the sweep, one placement, or the counts on each square.

use std::cell::OnceCell;

use engine::attacks::room::{Obstacle, Room};
use engine::board::Square;
use engine::count::{Count, Figure, counted, grouped};
use engine::effort;
use engine::job::{Meter, Task};
use notation::labels::Names;

use super::count::{attacks, using_each, using_work};
use super::history::{GOING_BACK, History};
use super::inputs::{PlacementInputs, room};
use super::limits::{ANSWER, BY_FORMULA, Effort};
use super::reports;
use super::sweep::Sweep;
use crate::once::once;
use crate::problems::knight_attacks::stepper::{LINKED_SQUARES, PAGE};
use crate::puzzle::{Overlay, PuzzleOf, Step};
use crate::steps::code::Line;
use crate::steps::{CostReport, Explanation, Fill, Frame, PairPage, Panel, Query, Role, Shape, Stepper, Tally};

/// The most squares of a placement that are named.
const NAMED_PIECES: usize = 40;

struct PlacementStepper {
    puzzle: PuzzleOf<PlacementInputs>,
    room: Result<Room, Obstacle>,
    history: History,
    tally: OnceCell<Tally>,
    using: OnceCell<Vec<Count>>,
    cost: OnceCell<CostReport>,
}

pub async fn open(puzzle: &PuzzleOf<PlacementInputs>, meter: &Meter) -> Box<dyn Stepper> {
    let (history, tally, using, cost) = Default::default();
    Box::new(PlacementStepper { puzzle: puzzle.clone(), room: room(puzzle, meter).await, history, tally, using, cost })
}

impl Stepper for PlacementStepper {
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame> {
        Box::pin(async move {
            meter.spend(query.window.area() as u64 * (effort::CALL + effort::SHADE)).await;
            let mut frame = self.standing(query);
            match &self.room {
                Ok(room) => self.show(room, query, &mut frame, meter).await,
                Err(obstacle) => {
                    frame.explanation = Explanation::new(in_words(*obstacle, self.puzzle.inputs.piece.noun()), None);
                    frame
                        .panels
                        .extend((*obstacle == Obstacle::Attack).then(|| first_pairs(&frame.squares(Role::Attack))));
                }
            }
            frame
        })
    }
}

impl PlacementStepper {
    /// The board with the squares that the standing pieces attack, and lines between those that attack each other.
    fn standing(&self, query: &Query) -> Frame {
        let (window, standing, leaps) = (query.window, &self.puzzle.board.pieces, self.puzzle.inputs.piece.leaps());
        let mut frame = Frame::new(window);
        frame.cells.fills = vec![Fill::PLAIN; window.area()];
        for index in 0..if standing.is_empty() { 0 } else { window.area() } {
            let square = window.square(index);
            let landings = leaps.iter().filter_map(|&leap| standing.size().leap(square, leap));
            for other in landings.filter(|&other| standing.contains(other) && !self.puzzle.board.walls.contains(square))
            {
                frame.cells.fills[index] = if standing.contains(square) { Fill::IN_PAIR } else { Fill::ATTACKED };
                let is_first = square < other || window.index(other).is_none();
                if standing.contains(square) && is_first && window.area() <= LINKED_SQUARES {
                    frame.arrow(Role::Attack, [square, other]);
                }
            }
        }
        frame
    }

    async fn show(&self, room: &Room, query: &Query, frame: &mut Frame, meter: &Meter) {
        let (puzzle, steps) = (&self.puzzle, Sweep { puzzle: &self.puzzle, room, query });
        let sweep = Effort::of_sweep(room.size(), puzzle.inputs.piece, room.more);
        let can_sweep = sweep.is_within(ANSWER) && !room.size().is_empty();
        frame.timeline = can_sweep.then(|| steps.timeline());
        let step = frame.timeline.as_ref().map(|timeline| timeline.step).filter(|&step| query.step == Step::At(step));
        let is_costed = query.cost && can_sweep;
        let mut parts = meter.parts(2.0 + f32::from(is_costed));
        let board = async {
            match (&query.path, step) {
                _ if query.overlay == Overlay::Through => self.show_using(room, frame, meter).await,
                (Some(_), _) if !sweep.is_within(GOING_BACK) && room.more.is_none_or(|more| more > BY_FORMULA) => {
                    frame.explanation.sentence =
                        "Finding one placement would take too long on a board this large.".into()
                }
                (Some(number), _) => {
                    let pieces = self.history.placement(number, room, meter).await;
                    self.show_placement(Figure::of(number), pieces, query, frame);
                }
                (None, Some(step)) => steps.show(step, &self.history, frame, meter).await,
                (None, None) => frame.explanation = self.conclusion(room, can_sweep),
            }
        };
        parts.next(1.0, board).await;
        if step.is_none() {
            let tally = once(&self.tally, parts.next(1.0, reports::tally(puzzle, room, meter))).await;
            frame.panels.push(Panel::Tally(tally.clone()));
        }
        if is_costed {
            let cost = once(&self.cost, parts.next(1.0, reports::cost(room, meter))).await;
            frame.panels.push(Panel::Costs(cost.clone()));
        }
    }

    fn conclusion(&self, room: &Room, can_sweep: bool) -> Explanation {
        let (noun, free) = (self.puzzle.inputs.piece.noun(), room.free.len() as u64);
        let sentence = if can_sweep {
            format!(
                "Click a square to stand a {noun}, and the count follows. The table decides one square at a time, and remembers only the «frontier»: what stands on those decided squares that attack one still to come."
            )
        } else if room.size().is_empty() {
            "A board with no squares can only stay empty.".into()
        } else {
            format!("This board has no table to step through, but up to {BY_FORMULA} {noun}s need none.")
        };
        let formula = if room.more == Some(2) {
            let (pairs, attacks) = (free * (free - 1) / 2, attacks(room));
            format!("{} pairs of free squares − ‹{attacks}› that attack = «{}»", grouped(pairs), pairs - attacks)
        } else {
            format!("{} to decide", counted(free, "free square"))
        };
        Explanation::new(sentence, Some(Line::Return)).with_formula(formula)
    }

    fn show_placement(&self, number: Figure, pieces: Option<Vec<Square>>, query: &Query, frame: &mut Frame) {
        let Some(mut pieces) = pieces else {
            frame.explanation.sentence = format!("There is no placement number {number}: there are not that many.");
            return;
        };
        pieces.reverse();
        let names = Names { labels: query.labels, size: self.puzzle.size() };
        let in_all = counted((pieces.len() + self.puzzle.board.pieces.len()) as u64, self.puzzle.inputs.piece.noun());
        let named: Vec<String> = pieces.iter().take(NAMED_PIECES).map(|&square| names.square(square)).collect();
        frame.explanation.sentence = format!("This is placement number «{number}». It has {in_all}.");
        frame.explanation.formula = (named.join(" · ") + if pieces.len() > NAMED_PIECES { " · …" } else { "" }).into();
        pieces.retain(|&square| query.window.index(square).is_some());
        pieces.into_iter().for_each(|square| frame.mark(Role::Placed, Shape::Piece(square)));
    }

    async fn show_using(&self, room: &Room, frame: &mut Frame, meter: &Meter) {
        if using_work(&self.puzzle).is_none() {
            frame.explanation.sentence =
                "Counting again for every square would take too long on a board this large.".into();
            return;
        }
        frame.cells.show_counts(once(&self.using, using_each(room, meter)).await, room.size());
        frame.explanation.sentence = format!(
            "Each number is how many of the placements have a {} on that square. Click it, and just those are left.",
            self.puzzle.inputs.piece.noun()
        );
    }
}

fn first_pairs(ends: &[Square]) -> Panel {
    let links = ends.as_chunks().0;
    let title = if links.len() as u64 > PAGE { "The first attacking pairs in view" } else { "Attacking pairs in view" };
    let pairs = links.iter().copied().take(PAGE as usize).collect();
    Panel::Pairs(PairPage { title: title.into(), page: 0, pages: 1, pairs })
}

fn in_words(obstacle: Obstacle, noun: &str) -> String {
    match obstacle {
        Obstacle::Attack => {
            format!("Some of the {noun}s that stand ‹attack each other›, so no placement can hold them all.")
        }
        Obstacle::OnAWall => format!("A {noun} stands on a wall."),
        Obstacle::TooMany => format!("More {noun}s already stand than are asked for."),
        Obstacle::TooFewSquares => format!("There are fewer free squares than {noun}s still to stand."),
    }
}
