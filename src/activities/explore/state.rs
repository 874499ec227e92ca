use super::drag::Drag;
use super::edit::Editor;
use super::folds::Folds;
use super::player::Player;
use super::tree::TreeView;
use crate::draw::Palette;
use crate::draw::layout::Layout;
use crate::draw::picture::Picture;
use crate::draw::tree_layout::TreeLayout;
use crate::state::Shared;
use crate::state::boards::linked;
use engine::board::Square;
use teaching::problems::facts::Example;
use teaching::puzzle::{Overlay, Puzzle, Step};
use teaching::settings::Settings;
use teaching::settings::brief::Parts;
use teaching::steps::code::Language;
use teaching::steps::frame::Frame;
use teaching::steps::query::Query;

#[derive(Clone, Default)]
pub(crate) struct Explore {
    pub frame: Frame,
    /// What is taken out of it.
    pub hidden: Parts,
    /// What is asked of a frame beyond what the settings and the layout decide.
    pub query: Query,
    pub editor: Editor,
    pub(super) drag: Option<Drag>,
    pub player: Player,
    pub tree: TreeView,
    pub(super) folds: Folds,
    /// Whether the view is to move to the next frame's focus.
    pub following: bool,
    pub pair: Option<[Square; 2]>,
    pub language: Language,
    pub more: bool,
    pub strides_open: bool,
    /// The example on show, until it is edited.
    pub example: Option<&'static Example>,
}

impl Explore {
    pub fn tree_layout(&self) -> TreeLayout<'_> {
        self.tree.layout(self.frame.trace.as_ref())
    }

    pub fn picture<'a>(&'a self, settings: &'a Settings, layout: Layout, palette: &'a Palette) -> Picture<'a> {
        Picture {
            path: settings.path.is_some()
                && settings.puzzle.facts().path.is_some()
                && settings.overlay == Overlay::None,
            travel: self.player.travel,
            pair: self.pair,
            ..Picture::still(&settings.puzzle, &self.frame, layout, palette, settings.names())
        }
    }

    /// All that the frame on show should answer.
    pub fn full_query(&self, shared: &Shared) -> Query {
        let Settings { step, labels, overlay, greedy, costs: cost, .. } = *shared.settings();
        let path = shared.settings().path.clone().filter(|_| shared.settings().puzzle.facts().path.is_some());
        let window = shared.layout().window();
        Query { step, labels, overlay, greedy, cost, path, window, ..self.query.clone() }
    }

    pub fn forget_puzzle(&mut self, new: &Puzzle) {
        self.query = Query { pace: self.query.pace, ..Query::default() };
        (self.pair, self.tree.camera, self.folds) = Default::default();
        self.editor.numbered.take_if(|square| !new.size().contains(*square) || !new.facts().weighs);
        self.example.take_if(|example| linked(example.link).puzzle != *new);
    }

    pub fn forget_frame(&mut self) {
        self.frame = Frame::default();
        self.player.stop();
    }

    pub fn follow_step(&mut self, step: Step) {
        (self.query.inspect, self.following, self.tree.camera.centre) = (None, true, None);
        self.folds.step();
        // A gallery is new at every step.
        if self.frame.gallery.is_some() {
            self.query.page = 0;
        }
        self.query.toggled = self.folds.toggled(self.steps_done(step));
    }

    pub(super) fn steps_done(&self, step: Step) -> u64 {
        step.of(self.frame.timeline.as_ref().map_or(u64::MAX, |timeline| timeline.steps))
    }

    pub fn show(&mut self, query: Query, frame: Frame, shared: &mut Shared) {
        let settings = &mut shared.boards.settings;
        match &frame.timeline {
            Some(timeline) if query.call.is_some() && query.call == self.query.call => {
                self.query.call = None;
                super::player::seek(settings, Step::At(timeline.step));
            }
            Some(timeline) if settings.step.of(timeline.steps + 1) > timeline.steps => settings.step = Step::End,
            _ => {}
        }
        if let Some(focus) = frame.focus
            && std::mem::take(&mut self.following)
        {
            shared.viewport.camera = shared.layout().showing(focus.square, false);
        }
        (self.frame, shared.work.answered) = (frame, Some(query));
    }
}
