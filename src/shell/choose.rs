//! A choice in the header or a form: another problem, question or activity, or one value of a setting.

use teaching::problems::exercise::shuffled;
use teaching::problems::facts::{Example, Facts};
use teaching::problems::registry::OWN_CODE;
use teaching::problems::{Puzzle, QuestionId};
use teaching::puzzle::Setting;
use teaching::settings::program::Language;
use teaching::settings::{Activity, Choice, SettingError, Settings, limits};
use teaching::steps::looks_like_javascript;

use super::{Live, Shell};
use crate::activities::code::stop_stepping;
use crate::activities::practice::navigation;
use crate::state::Shared;
use crate::state::boards::{Undo, cover_of, linked};
use crate::state::effect::{Effect, Place};

impl Shell {
    pub(super) fn choose(&mut self, choice: Choice) {
        let shared = &mut self.shared;
        let activity = shared.settings().activity;
        self.editor.draft = None;
        self.dialogs.open.take_if(|_| matches!(choice, Choice::Question(_)));
        if !choice.holds(shared.settings()) {
            stop_stepping(shared);
        }
        match (choice, activity) {
            (Choice::Question(question), Activity::Practice) if question.facts().has_answer() => {
                navigation::enter(&cover_of(question).puzzle, shared);
                self.tell_if_not_practised(question);
            }
            (Choice::Question(question), _) => self.ask(question),
            // Choosing what is chosen must not deal another exercise.
            _ if choice.holds(shared.settings()) => {}
            (Choice::Activity(Activity::Practice), _) => {
                let explored = shared.settings().puzzle.clone();
                navigation::enter(&explored, shared);
                self.tell_if_not_practised(explored.question());
            }
            (Choice::Activity(other), _) => {
                if activity == Activity::Practice {
                    navigation::leave(!matches!(&self.live, Live::Practice(it) if !it.is_under_way()), shared);
                }
                (shared.boards.settings.activity, shared.boards.navigated) = (other, true);
                shared.boards.settings.drop_unused();
                shared.effects.extend((other == Activity::Play).then_some(Effect::Focus(Place::Prompt)));
            }
            (Choice::Level(level), _) if activity == Activity::Practice || shared.settings().seed.is_some() => {
                navigation::choose(level, shared);
            }
            (Choice::Method(_) | Choice::Base(_) | Choice::Mirror(_), _) => {
                shared.boards.change_method(|settings| choice.apply(settings));
            }
            _ => {
                let chosen = choice.made_in(shared.settings());
                let outcome = limits::check(&chosen.puzzle).map(|()| chosen).map_err(SettingError::from);
                self.apply_choice(choice.setting(), outcome);
            }
        }
    }

    /// A board of the learner's own comes along to the question, unless it has nothing to show there.
    fn ask(&mut self, question: QuestionId) {
        let Shared { boards, random, .. } = &mut self.shared;
        // Code of one's own has only one activity, which was not chosen and so does not carry over.
        let activity = match [question.facts(), boards.settings.puzzle.facts()].map(Facts::has_answer) {
            [false, _] => Activity::Code,
            [true, false] => Activity::Explore,
            [true, true] => boards.settings.activity,
        };
        let problem = question.problem();
        if problem != boards.settings.puzzle.problem() {
            boards.go_to(activity, problem, |_| cover_of(question));
        }
        let now = &boards.settings.puzzle;
        let (is_asked, is_own) = (now.question() == question, !is_from_the_gallery(now));
        if is_asked && (*now == cover_of(question).puzzle || is_own && is_like_its_cover(now)) {
            return;
        }
        let mut puzzle = now.clone();
        puzzle.set_question(question);
        boards.restore_dropped(&mut puzzle);
        if question.facts().weighs() && puzzle.board.weights.is_none() {
            puzzle.board.weights = shuffled(puzzle.size(), random);
        }
        // One recurrence's inputs mean nothing to another.
        let comes_along = is_own && !is_asked && question.facts().has_board();
        if comes_along && limits::check(&puzzle).is_ok() && !puzzle.is_dead_end() {
            boards.change(puzzle, Undo::Separate);
            return;
        }
        let suits = |it: &Puzzle| {
            it.question() == question && is_like_its_cover(it) && !is_from_the_gallery(it) && !it.is_dead_end()
        };
        let board = boards.latest_before(suits).cloned().unwrap_or_else(|| cover_of(question));
        boards.open(Settings { activity, ..board });
        if comes_along {
            self.notify(
                format!(
                    "Your board does not suit “{}”, so this is another. Undo brings yours back.",
                    question.facts().label
                )
                .into(),
            );
        }
    }

    /// One that only gives the learner a text to start from gives way to the text that they have made of it.
    pub(super) fn open_example(&mut self, example: &'static Example) {
        let (boards, board) = (&mut self.shared.boards, linked(example.link));
        let is_a_start = board.puzzle.has_own_text();
        let is_made_of_it = |it: &Puzzle| is_a_start && it.has_own_text() && !is_from_the_gallery(it);
        let was_on_show = is_made_of_it(&boards.settings.puzzle);
        boards.open(board.clone());
        match boards.latest_before(is_made_of_it).filter(|_| !was_on_show).cloned() {
            Some(own) => boards.open(own),
            None => self.editor.example = Some(example),
        }
        if was_on_show {
            self.notify("This is a fresh start. Undo brings your own text back.".to_owned().into());
        }
        (self.editor.draft, self.dialogs.open) = (None, None);
    }

    /// The text of a recurrence, as code of one's own. The recurrence stays as it is.
    pub(super) fn open_as_code(&mut self) {
        let (settings, mut code) = (self.settings(), cover_of(OWN_CODE));
        let Some(script) = settings.puzzle.inputs.script() else { return };
        if looks_like_javascript(script.text()) {
            code.program.language = Language::JavaScript;
        }
        code.give_code(script.text());
        self.editor.draft = None;
        self.shared.boards.open(code);
    }

    fn tell_if_not_practised(&mut self, asked: QuestionId) {
        if asked.practised() != asked {
            let (asked, practised) = (asked.facts().label, self.settings().puzzle.facts().label);
            self.notify(format!("“{asked}” has no exercises of its own, so this is “{practised}”.").into());
        }
    }

    /// Takes settings in which the user has changed one, or shows why that cannot be.
    fn apply_choice(&mut self, setting: Setting, outcome: Result<Settings, SettingError>) {
        let shared = &mut self.shared;
        match outcome {
            Err(error) => self.editor.refuse(setting, &error, shared.settings()),
            Ok(chosen) if chosen.puzzle == shared.settings().puzzle => *shared.boards.settings = chosen,
            Ok(chosen) => _ = shared.boards.change(chosen.puzzle, Undo::Separate),
        }
    }
}

fn is_from_the_gallery(puzzle: &Puzzle) -> bool {
    let facts = puzzle.facts();
    let mut links = facts.examples.iter().map(|example| example.link).chain([facts.cover.link]);
    links.any(|link| linked(link).puzzle.solved_by(puzzle.solver.clone()) == *puzzle)
}

/// Stairs are grid paths, but whoever picks the picture of a grid wants no stairs; nor, of edit distance, another text.
fn is_like_its_cover(puzzle: &Puzzle) -> bool {
    !puzzle.setup().is_one_row() && !puzzle.has_own_text()
}
