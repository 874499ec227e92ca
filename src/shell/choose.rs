//! A choice in the header or a form: another problem, question or activity, or one value of a setting.

use teaching::puzzle::Setting;
use teaching::settings::{Activity, Choice, SettingError, Settings, limits};

use super::{Live, Shell};
use crate::activities::practice::navigation;
use crate::editor::shuffled;
use crate::state::boards::{Undo, first_board};
use crate::state::effect::{Effect, Place};

impl Shell {
    pub(super) fn choose(&mut self, choice: Choice) {
        let shared = &mut self.shared;
        let (activity, problem) = (shared.settings().activity, shared.settings().puzzle.problem());
        self.editor.draft = None;
        match (choice, activity) {
            // Choosing what is chosen must not deal another exercise.
            _ if choice.holds(shared.settings()) => {}
            (Choice::Question(question), _) if question.problem() != problem => {
                self.choose(Choice::Problem(question.problem()));
                self.choose(choice);
            }
            (Choice::Problem(other), Activity::Explore | Activity::Play | Activity::Code) => {
                shared.boards.go_to(activity, other, |_| first_board(other))
            }
            (Choice::Problem(other), Activity::Practice) => navigation::enter(other, shared),
            (Choice::Activity(Activity::Practice), _) => {
                let asked = shared.settings().puzzle.question();
                navigation::enter(problem, shared);
                if asked.practised() != asked {
                    let (asked, practised) = (asked.facts().label, self.settings().puzzle.facts().label);
                    self.notify(format!("“{asked}” has no exercises of its own, so this is “{practised}”.").into());
                }
            }
            (Choice::Activity(other), _) => {
                if let Live::Practice(practice) = &self.live {
                    navigation::leave(practice.is_under_way(), shared);
                }
                (shared.boards.settings.activity, shared.boards.navigated) = (other, true);
                shared.boards.settings.drop_unused();
                shared.effects.extend((other == Activity::Play).then_some(Effect::Focus(Place::Prompt)));
            }
            (Choice::Level(level), _) if activity == Activity::Practice || shared.settings().seed.is_some() => {
                navigation::choose(shared.settings().puzzle.question(), level, shared);
            }
            (Choice::Question(question), Activity::Practice) => {
                navigation::choose(question, shared.settings().level, shared)
            }
            (Choice::Method(_) | Choice::Base(_) | Choice::Mirror(_), _) => {
                shared.boards.change_method(|settings| choice.apply(settings));
            }
            _ => {
                let mut chosen = choice.made_in(shared.settings());
                if matches!(choice, Choice::Question(_)) {
                    shared.boards.restore_dropped(&mut chosen.puzzle);
                }
                // All ones would make every path as good as any other.
                if matches!(choice, Choice::Question(question) if question.facts().weighs())
                    && chosen.puzzle.board.weights.is_none()
                {
                    chosen.puzzle.board.weights = shuffled(chosen.puzzle.size(), &mut shared.random);
                }
                let outcome = limits::check(&chosen.puzzle).map(|()| chosen).map_err(SettingError::from);
                self.apply_choice(choice.setting(), outcome);
            }
        }
    }

    /// Takes settings in which the user has changed one, or shows why that cannot be.
    fn apply_choice(&mut self, setting: Setting, outcome: Result<Settings, SettingError>) {
        let shared = &mut self.shared;
        match outcome {
            Err(error) if setting == Setting::Question => self.notify(error.to_string().into()),
            Err(error) => self.editor.refuse(setting, &error, shared.settings()),
            Ok(chosen) if chosen.puzzle == shared.settings().puzzle => *shared.boards.settings = chosen,
            Ok(chosen) => _ = shared.boards.change(chosen.puzzle, Undo::Separate),
        }
    }
}
