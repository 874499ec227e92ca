//! The form that makes an exercise of a board, with a preview. Nothing in it changes the board.

use teaching::problems::QuestionId;
use teaching::puzzle::{Goal, Measure, Setting, Step};
use teaching::settings::brief::{Ask, Brief, EDITABLE, Edits, MAX_PROMPT_CHARACTERS, PARTS, Part, Parts};
use teaching::settings::{Activity, Controls, Settings};
use teaching::steps::unmarked;

use super::Message;
use super::dialog::Assignment;
use crate::html::{Node, el};
use crate::ui::controls::{alert, note, row, segment, segments, text_input, toggle};

#[derive(Clone, Default)]
pub(crate) struct ExerciseForm {
    pub is_open: bool,
    /// Whether it holds words that were typed, or a lesson's page, and not just what the board on show has.
    pub is_own: bool,
    pub question: QuestionId,
    pub brief: Brief,
    /// The goal as typed, if there is one. A bare number has the headline's measure.
    pub goal: Option<String>,
}

impl ExerciseForm {
    pub fn of(settings: &Settings) -> Self {
        let (question, mut brief) = (settings.puzzle.question(), settings.brief.clone());
        brief.hide.set(Part::Header, false);
        let goal = brief.goal.map(|goal| goal.write(question.facts(), Measure::of_headline(&settings.puzzle)));
        Self { is_open: brief != Brief::default(), is_own: false, goal, question, brief }
    }

    /// Keeps the words, and whichever choices this question has too.
    pub fn adapt_to(&mut self, question: QuestionId) {
        let (facts, brief) = (question.facts(), &mut self.brief);
        let kept = |edits: Edits| {
            EDITABLE.into_iter().fold(edits, |all, it| all.with(it, all.has(it) && facts.depends_on(it)))
        };
        if std::mem::replace(&mut self.question, question) != question {
            brief.edit = brief.edit.map(kept).filter(|&edits| edits != Edits::default());
        }
        if !brief.ask.suits(facts) {
            brief.ask = Ask::Cells;
        }
    }

    pub fn choose(&mut self, task: Assignment, settings: &Settings) {
        let facts = settings.puzzle.facts();
        let usual = [
            (Setting::Weights, facts.weighs()),
            (Setting::Knights, true),
            (Setting::Walls, true),
            (Setting::Inputs, true),
        ];
        let usual = usual.into_iter().find(|&(setting, suits)| suits && facts.takes(setting));
        (self.brief.ask, self.goal, self.brief.edit) = match task {
            Assignment::Ask(ask) => (ask, None, None),
            Assignment::Goal => {
                (Ask::Cells, Some(String::new()), usual.map(|usual| Edits::default().with(usual.0, true)))
            }
        };
    }

    /// The board as the exercise has it.
    pub fn set(&self, settings: &Settings) -> Settings {
        let mut set =
            Settings { brief: if self.is_open { self.brief.clone() } else { Brief::default() }, ..settings.clone() };
        set.brief.prompt = set.brief.prompt.trim().into();
        set.brief.goal = self.goal(settings).and_then(Result::ok).filter(|_| self.is_open);
        if matches!(set.activity, Activity::Play | Activity::Code) {
            (set.brief.ask, set.brief.goal) = Default::default();
        } else if set.brief.goal.is_some() {
            set.activity = Activity::Explore;
        }
        set.follow_ask();
        set.brief.is_personal &= is_dealt(&set);
        set.seed = set.seed.or(set.brief.is_personal.then_some(0));
        if matches!(set.activity, Activity::Play | Activity::Practice)
            || set.brief.ask != Ask::Cells
            || set.brief.goal.is_some()
        {
            set.step = Step::End;
        }
        set
    }

    fn goal(&self, Settings { puzzle, .. }: &Settings) -> Option<Result<Goal, String>> {
        Some(Goal::read(self.goal.as_ref()?, puzzle.facts(), Measure::of_headline(puzzle)))
    }

    /// Why the exercise cannot be handed out to readers who have these controls.
    pub fn fault(&self, settings: &Settings, controls: Controls) -> Option<String> {
        let goal = match self.goal(settings).filter(|_| self.is_open && has_tasks(settings))? {
            Ok(goal) => goal,
            Err(_) if self.goal.as_deref() == Some("") => return Some("For the goal, use a whole number.".into()),
            Err(remedy) => return Some(format!("For the goal, {remedy}.")),
        };
        let (set, puzzle) = (Settings { controls, ..self.set(settings) }, &settings.puzzle);
        if !goal.is_in_range(puzzle) {
            Some(format!("No board has {}. Choose another goal.", unmarked(goal.in_words(puzzle))))
        } else if controls != Controls::Full {
            Some("A goal is reached by editing, so let readers edit.".into())
        } else {
            let is_fixed = !EDITABLE.into_iter().any(|it| set.may_edit(it) && puzzle.facts().depends_on(it));
            is_fixed.then(|| "A goal is reached by editing, so choose what learners may edit.".into())
        }
    }

    /// `link` is of the board as learners will have it.
    pub(super) fn view(&self, settings: &Settings, link: &str, fault: Option<&str>) -> Node<Message> {
        let opener = toggle("Make it an exercise", self.is_open, Message::ToggleExercise);
        let form = el("div", "stack").child(row().child(opener));
        if !self.is_open {
            return form;
        }
        let prompt = text_input("Your question", &self.brief.prompt)
            .on_input(Message::TypePrompt)
            .attr("class", "wide")
            .attr("placeholder", "Your question, such as: How many paths are left?")
            .number("maxlength", MAX_PROMPT_CHARACTERS as u64);
        let goal = self.goal.as_ref().map(|text| goal_field(text, settings));
        let set = self.set(settings);
        let preview = if settings.brief.withholds_answer() && !set.brief.withholds_answer() {
            note("There is no preview, as it could show the answer that this board hides.")
        } else {
            el("knightly-preview", "").attr("link", link).attr("role", "img").label("Preview")
        };
        let can_hide =
            set.brief.ask == Ask::Cells && set.activity != Activity::Practice && set.puzzle.facts().has_answer();
        form.child(prompt)
            .child_if(has_tasks(settings), labelled("Task").child(self.tasks(settings)).maybe(goal))
            .maybe(fault.map(alert))
            .child_if(can_hide, self.hiding())
            .child_if(is_dealt(&set), self.homework(set.activity))
            .child_if(set.activity == Activity::Explore || self.goal.is_some(), self.editing(settings))
            .child(preview)
    }

    fn tasks(&self, settings: &Settings) -> Node<Message> {
        let chosen = if self.goal.is_some() { Assignment::Goal } else { Assignment::Ask(self.brief.ask) };
        let tasks = [
            (if settings.activity == Activity::Practice { "Practise" } else { "None" }, Assignment::Ask(Ask::Cells)),
            ("Predict the answer", Assignment::Ask(Ask::Answer)),
            ("Fill the table", Assignment::Ask(Ask::Table)),
            ("Write the recurrence", Assignment::Ask(Ask::Recurrence)),
            ("Reach a goal", Assignment::Goal),
        ];
        let offered = tasks
            .into_iter()
            .filter(|task| !matches!(task.1, Assignment::Ask(ask) if !ask.suits(settings.puzzle.facts())));
        offered.fold(segments("Task"), |all, (label, task)| {
            all.child(segment(label, task == chosen, Message::SetAssignment(task)))
        })
    }

    fn hiding(&self) -> Node<Message> {
        let (brief, mut row) = (&self.brief, labelled("Hide the"));
        for (part, word) in PARTS.into_iter().filter(|part| Parts::SOLUTION.has(part.0)) {
            let mut other = brief.clone();
            other.hide.set(part, !brief.hide.has(part));
            row.push(toggle(word, brief.hide.has(part), Message::SetBrief(other)));
        }
        let other = Brief { reveal: !brief.reveal, ..brief.clone() };
        row.child_if(
            brief.hide.has_any_of_the_solution(),
            toggle("and offer Reveal", brief.reveal, Message::SetBrief(other)),
        )
    }

    fn homework(&self, activity: Activity) -> Node<Message> {
        let (personal, mut keyless) =
            (Brief { is_personal: !self.brief.is_personal, ..self.brief.clone() }, self.brief.clone());
        let has_no_key = self.brief.hide.has(Part::Key);
        keyless.hide.set(Part::Key, !has_no_key);
        row()
            .child(toggle("A different one for each learner", self.brief.is_personal, Message::SetBrief(personal)))
            .child_if(
                activity == Activity::Practice,
                toggle("No way to the solution", has_no_key, Message::SetBrief(keyless)),
            )
    }

    fn editing(&self, settings: &Settings) -> Node<Message> {
        let (facts, edits, mut row) =
            (settings.puzzle.facts(), self.brief.edit.unwrap_or_default(), labelled("Limit edits to"));
        for setting in EDITABLE.into_iter().filter(|&it| facts.depends_on(it)) {
            let edit = Some(edits.with(setting, !edits.has(setting))).filter(|&other| other != Edits::default());
            let other = Brief { edit, ..self.brief.clone() };
            row.push(toggle(&setting.key().label.to_ascii_lowercase(), edits.has(setting), Message::SetBrief(other)));
        }
        row
    }
}

/// Whether it asks something that another board could ask as well.
fn is_dealt(set: &Settings) -> bool {
    set.activity == Activity::Practice || set.asks_for_a_prediction()
}

fn has_tasks(settings: &Settings) -> bool {
    matches!(settings.activity, Activity::Explore | Activity::Practice)
}

/// The goal's input, followed by its unit unless the text names one.
fn goal_field(text: &str, Settings { puzzle, .. }: &Settings) -> Node<Message> {
    let unit = el("span", "hint").text(Measure::of_headline(puzzle).units(puzzle.facts())[1]);
    let is_named = text.contains(|c: char| c.is_alphabetic() || c == '%');
    row().child(text_input("Goal", text).on_input(Message::TypeGoal)).child_if(!is_named, unit)
}

fn labelled(label: &str) -> Node<Message> {
    row().attr("role", "group").label(label).child(el("span", "hint").text(label))
}
