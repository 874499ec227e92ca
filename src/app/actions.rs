//! What each button does.

use super::layout::{Camera, Point};
use super::tree_layout::TreeCamera;
use super::{Action, EXAMPLES, Effect, State, Surface};
use crate::notation::names::Names;
use crate::practice::{Attempt, Input, Session};
use crate::settings::Overlay;

impl State {
    pub(super) fn act(&mut self, action: Action) {
        if matches!(action, Action::Seek(_) | Action::Back | Action::Forward) {
            self.playing = false;
            self.draft.take_if(|draft| draft.field == super::Field::Call);
        }
        let answering = action == Action::Check && self.session().is_some_and(|session| !session.is_solved());
        if answering || matches!(action, Action::Say(_) | Action::Help) {
            self.effects.push(Effect::Reveal("feedback"));
        }
        match action {
            Action::Set(name, text) => self.set(name, text),
            Action::Example(number) => self.open_example(number),
            Action::DismissFault => self.dismiss_fault(),
            Action::Undo => self.undo(false),
            Action::Redo => self.undo(true),
            Action::Clear => self.clear(),
            Action::Scatter => self.scatter(),
            Action::RemoveCrossed => self.remove_crossed(),
            Action::Tool(tool) => (self.tool, self.query.inspect) = (tool, None),
            Action::Use(square) => _ = self.use_tool(square),
            Action::More => {
                self.more = !self.more;
                self.effects.extend(self.more.then_some(Effect::Focus("more")));
            }
            Action::Zoom(surface, factor) => self.zoom(surface, factor, self.zoom_anchor(surface)),
            Action::Fit(Surface::Board) => self.camera = Camera::default(),
            Action::Fit(Surface::Tree) => self.tree_camera = TreeCamera::default(),
            Action::Seek(step) => self.seek(step),
            Action::Back => self.step_once(false),
            Action::Forward => self.step_once(true),
            Action::Play(playing) => self.play(playing),
            Action::Pace(pace) => self.query.pace = pace,
            Action::Path(choice) => self.choose_path(choice),
            Action::Overlay(overlay) => {
                self.settings.overlay = if self.settings.overlay == overlay { Overlay::None } else { overlay }
            }
            Action::Cost => self.settings.costs = !self.settings.costs,
            Action::Language(language) => self.language = language,
            Action::Page(page) => self.query.page = page,
            Action::Pair(pair, reveal) => {
                self.pair = pair;
                self.camera = pair.filter(|_| reveal).map_or(self.camera, |pair| self.layout().showing(pair[0], true));
            }
            Action::Fold(step) => match self.query.toggled.iter().position(|&toggled| toggled == step) {
                Some(at) => _ = self.query.toggled.swap_remove(at),
                None => self.query.toggled.push(step),
            },
            Action::Choose(cell) => (self.query.chosen, self.query.inspect) = (cell, None),
            Action::Cancel => self.cancel(),
            Action::Resume => self.work.cancelled = false,
            Action::Open(panel) => self.open_dialog(panel),
            Action::Close => self.dialog = None,
            Action::Invert => self.invert_import(),
            Action::UseImport => self.use_import(),
            Action::ShareAs(controls) => self.share_as = controls,
            Action::Export(export) => self.effects.push(Effect::Export(export)),
            Action::Present(presenting) if presenting == self.presenting => {}
            Action::Present(presenting) => {
                (self.presenting, self.dialog) = (presenting, None);
                self.effects.extend([Effect::FullScreen(presenting), Effect::Focus("board")]);
            }
            Action::NewExercise => self.new_exercise(self.settings.level),
            Action::Say(word) => {
                self.with_session(|session, names| {
                    session.entry.text = word.into();
                    session.check(names)
                });
                self.effects.extend(self.session().is_some_and(Session::is_solved).then_some(Effect::Focus("check")));
            }
            Action::Check => self.check_or_advance(),
            Action::Help => self.with_session(|session, names| {
                session.help(names);
                None
            }),
            Action::Again => self.practice = self.is_practising().then(|| Session::new(&self.settings.puzzle)),
        }
    }

    fn open_example(&mut self, number: usize) {
        let Some(example) = EXAMPLES.get(number) else { return };
        self.set("mode", "explore");
        self.open(example.settings());
        (self.example, self.dialog) = (Some(example), None);
    }

    /// A button zooms in on the cell in focus, where that is in view.
    fn zoom_anchor(&self, surface: Surface) -> Point {
        let (layout, canvas) = (self.layout(), self.sizes[surface as usize]);
        let focus = self.frame.focus.map(|focus| layout.rect(focus.square).centre());
        let focus = focus.filter(|&at| surface == Surface::Board && layout.plot.contains(at));
        focus.unwrap_or(Point::new(canvas.x / 2.0, canvas.y / 2.0))
    }

    fn check_or_advance(&mut self) {
        if self.session().is_some_and(|session| !session.is_solved()) {
            return self.with_session(Session::check);
        }
        self.with_session(|session, _| {
            session.advance();
            None
        });
        let typing = self.session().and_then(Session::input) == Some(Input::Number);
        self.effects.push(Effect::Focus(if typing { "guess" } else { "prompt" }));
    }

    pub(super) fn with_session(&mut self, act: impl FnOnce(&mut Session, Names) -> Option<Attempt>) {
        if let Some(Ok(session)) = &mut self.practice {
            self.effects.extend(act(session, self.settings.names()).map(Effect::Answered));
        }
    }
}
