//! Clicks, drags, pinches and the wheel.

use super::layout::Point;
use super::tree_layout::TreeHit;
use super::{Action, Effect, Phase, Pointer, State, Surface, Tool};
use crate::board::{End, Square};
use crate::settings::{Puzzle, Step};

/// A pointer that moves less than this, in pixels, is still a click.
const SLOP: f64 = 6.0;

#[derive(Default)]
pub struct Gesture {
    /// The pointers that are down, and where each last was.
    down: Vec<(i32, Point)>,
    origin: Point,
    drag: Drag,
    moved: bool,
    /// Whether the gesture has made its one entry in the history.
    remembered: bool,
}

#[derive(Clone, Default)]
enum Drag {
    #[default]
    Pan,
    End(Tool),
    /// Carries a knight; the puzzle is the board without it.
    Knight(Box<Puzzle>),
    Paint {
        on: bool,
        last: Square,
    },
}

impl State {
    /// Whether a touch here would pick something up, so that it must not scroll the page.
    pub fn is_grabbable(&self, at: Point) -> bool {
        self.layout().square_at(at).is_some_and(|square| self.grab(square).is_some())
    }

    pub fn is_pressed(&self) -> bool {
        !self.gesture.down.is_empty()
    }

    fn grab(&self, square: Square) -> Option<Drag> {
        let puzzle = &self.settings.puzzle;
        match self.tool_in_hand() {
            _ if !self.shows_tools() => None,
            _ if !puzzle.has_paths() => puzzle.marks.contains(square).then(|| {
                let mut without = puzzle.clone();
                without.marks.remove(square);
                Drag::Knight(Box::new(without))
            }),
            Tool::Target if puzzle.target == End::At(square) => Some(Drag::End(Tool::Target)),
            _ if puzzle.start == End::At(square) => Some(Drag::End(Tool::Start)),
            _ => (puzzle.finish() == End::At(square)).then_some(Drag::End(Tool::Target)),
        }
    }

    pub(super) fn point(&mut self, surface: Surface, pointer: Pointer) {
        let held = self.gesture.down.iter().position(|down| down.0 == pointer.id);
        let on_board = surface == Surface::Board && !pointer.touch && pointer.phase != Phase::Gone;
        let clickable = self.is_steppable() || self.is_practising();
        self.hover = self.layout().square_at(pointer.at).filter(|_| on_board && clickable);
        match (pointer.phase, held) {
            (Phase::Down, _) => self.begin(surface, pointer),
            (Phase::Move, Some(held)) => self.carry_on(surface, held, pointer.at),
            (Phase::Up | Phase::Gone, Some(held)) => {
                self.gesture.down.remove(held);
                if pointer.phase == Phase::Up && !self.gesture.moved {
                    self.click(surface);
                }
            }
            _ => {}
        }
    }

    fn begin(&mut self, surface: Surface, pointer: Pointer) {
        self.cursor_shown = false;
        if pointer.touch && self.gesture.down.len() == 1 {
            self.gesture.down.push((pointer.id, pointer.at));
            (self.gesture.drag, self.gesture.moved) = (Drag::Pan, true);
            return;
        }
        let square = self.layout().square_at(pointer.at).filter(|_| surface == Surface::Board && !pointer.pans);
        let drag = square.map_or(Drag::Pan, |square| {
            self.grab(square).unwrap_or(match self.tool_in_hand() {
                Tool::Inspect => Drag::Pan,
                Tool::Wall => Drag::Paint { on: !self.settings.puzzle.marks.contains(square), last: square },
                // A finger that is not on a piece may be about to scroll.
                _ if pointer.touch => Drag::Pan,
                end => Drag::End(end),
            })
        });
        let down = vec![(pointer.id, pointer.at)];
        self.gesture = Gesture { down, origin: pointer.at, drag, moved: pointer.pans, remembered: false };
    }

    fn carry_on(&mut self, surface: Surface, held: usize, to: Point) {
        let from = std::mem::replace(&mut self.gesture.down[held].1, to);
        if let [first, second] = self.gesture.down[..] {
            let other = if held == 0 { second.1 } else { first.1 };
            self.zoom(surface, to.distance(other) / from.distance(other).max(1.0), other);
            self.pan(surface, Point::new((from.x - to.x) / 2.0, (from.y - to.y) / 2.0));
            return;
        }
        let layout = self.layout();
        let (square, origin) = (layout.nearest_square(to), layout.nearest_square(self.gesture.origin));
        let panning = matches!(self.gesture.drag, Drag::Pan);
        self.gesture.moved |= to.distance(self.gesture.origin) > SLOP && (panning || square != origin);
        if !self.gesture.moved {
            return;
        }
        let joined = self.gesture.remembered;
        self.gesture.remembered |= match self.gesture.drag.clone() {
            Drag::Pan => {
                self.pan(surface, Point::new(from.x - to.x, from.y - to.y));
                false
            }
            Drag::End(end) => self.move_end(end, square, joined),
            // It waits on the last free square rather than swallow another knight.
            Drag::Knight(without) if without.marks.contains(square) => false,
            Drag::Knight(without) => self.edit(joined, &|puzzle| {
                puzzle.clone_from(&without);
                puzzle.marks.insert(square);
            }),
            Drag::Paint { on, last } => {
                self.gesture.drag = Drag::Paint { on, last: square };
                let mut stroke = line(last, square);
                let puzzle = &self.settings.puzzle;
                stroke.retain(|&square| {
                    !puzzle.has_paths() || ![puzzle.start, puzzle.finish()].contains(&End::At(square))
                });
                self.mark(&stroke, on, joined)
            }
        };
    }

    fn click(&mut self, surface: Surface) {
        let at = self.gesture.origin;
        if surface == Surface::Board {
            if let Some(square) = self.layout().square_at(at) {
                self.use_tool(square);
            }
            return;
        }
        match self.tree_layout().hit(at) {
            Some(TreeHit::Fold(node)) => self.act(Action::Fold(node.step)),
            Some(TreeHit::Call(node)) => {
                let (step, cell) = (node.step, node.cell);
                self.act(Action::Seek(Step::At(step)));
                self.query.chosen = cell;
            }
            None => self.query.chosen = None,
        }
    }

    /// Plain turns up and down are the page's, unless a presentation hides it.
    pub(super) fn wheel(&mut self, surface: Surface, at: Point, by: Point, zoom: bool, pans: bool) {
        let before = self.layout().camera;
        match (zoom, surface) {
            (true, Surface::Board) if !self.layout().is_zoomable() => return,
            (true, _) => self.zoom(surface, 2f64.powf(-by.y.clamp(-100.0, 100.0) / 120.0), at),
            (false, _) if by.x.abs() <= by.y.abs() && !pans && !(self.presenting && surface == Surface::Board) => {
                return;
            }
            (false, _) => self.pan(surface, by),
        }
        if zoom || surface == Surface::Tree || self.layout().camera != before {
            self.effects.push(Effect::Consumed);
        }
    }

    pub(super) fn zoom(&mut self, surface: Surface, factor: f64, about: Point) {
        match surface {
            Surface::Board => self.camera = self.layout().zoomed(factor, about),
            Surface::Tree => self.tree_camera = self.tree_layout().zoomed(factor, about),
        }
    }

    pub(super) fn pan(&mut self, surface: Surface, by: Point) {
        match surface {
            Surface::Board => self.camera = self.layout().panned(by),
            Surface::Tree => self.tree_camera = self.tree_layout().panned(by),
        }
    }
}

/// The squares from one to another, so that a quick stroke leaves no gaps.
fn line(from: Square, to: Square) -> Vec<Square> {
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
    let along = |from: u32, to: u32, step: u32| {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * f64::from(step) / f64::from(steps) + 0.5) as u32
    };
    (0..=steps).map(|step| Square::new(along(from.row, to.row, step), along(from.col, to.col, step))).collect()
}
