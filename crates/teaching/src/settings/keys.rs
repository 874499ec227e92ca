//! Every setting's name, and how it is read and written.

use engine::board::{End, Piece, Square};
use engine::count::{Count, MAX_SAFE_INTEGER};
use engine::paths::Base;
use engine::table::Method;
use notation::labels::Labels;
use notation::strides;

use super::authoring::{
    read_edit, read_goal, read_hide, read_prompt, write_edit, write_goal, write_hide, write_prompt,
};
use super::brief::{Ask, LEARNER};
use super::program::Language;
use super::read::{self, Outcome};
use super::{Activity, Choice, Controls, Printed, SettingError, Settings, Theme, Value, weights};
use crate::problems::QuestionId;
use crate::problems::registry::{ProblemId, problems, questions};
use crate::puzzle::{Level, Overlay, Setting, Step};

pub struct Key {
    pub setting: Setting,
    pub name: &'static str,
    pub label: &'static str,
    pub form: Form,
    /// Whether a seed decides it.
    pub from_seed: bool,
}

#[derive(Clone, Copy)]
pub enum Form {
    Text {
        read: fn(&mut Settings, &Value) -> Outcome,
        write: fn(&Settings) -> Option<Printed>,
    },
    /// A field that the question itself reads and writes.
    Input,
    Flag(fn(bool) -> Choice),
    OneOf(&'static [Offer]),
    /// One of some that the registry has.
    Registered(fn(ProblemId) -> Vec<Offer>),
}

/// A choice, with its word in a link and its label in a form.
#[derive(Clone, Copy)]
pub struct Offer {
    pub word: &'static str,
    pub label: &'static str,
    pub choice: Choice,
}

const fn offer(word: &'static str, label: &'static str, choice: Choice) -> Offer {
    Offer { word, label, choice }
}

const fn key(setting: Setting, name: &'static str, label: &'static str, form: Form) -> Key {
    Key { setting, name, label, form, from_seed: false }
}

const fn text(read: fn(&mut Settings, &Value) -> Outcome, write: fn(&Settings) -> Option<Printed>) -> Form {
    Form::Text { read, write }
}

/// Every setting's key, in the order of [`Setting`] and of reading: a square is checked against the size before it.
pub static KEYS: &[Key] = &[
    key(Setting::Problem, "problem", "Problem", Form::Registered(offer_problems)),
    key(Setting::Size, "size", "Size", text(read::size, size)).seeded(),
    key(Setting::Board, "board", "Board", text(read::board, |_| None)),
    key(Setting::Weights, "weights", "Numbers", text(weights::read, weights::write)).seeded(),
    key(Setting::Question, "question", "Question", Form::Registered(offer_questions)).seeded(),
    key(Setting::Start, "start", "Start", text(read::start, |s| Some(end(s.puzzle.inputs.route()?.start)))).seeded(),
    key(Setting::Target, "target", "Target", text(read::target, |s| Some(end(s.puzzle.inputs.route()?.target))))
        .seeded(),
    key(Setting::Moves, "moves", "Moves", Form::Input).seeded(),
    key(Setting::Walls, "walls", "Walls", text(read::walls, |s| Some(Printed::Squares(s.puzzle.board.walls.clone()))))
        .seeded(),
    key(
        Setting::Knights,
        "knights",
        "Knights",
        text(read::knights, |s| Some(Printed::Squares(s.puzzle.board.pieces.clone()))),
    )
    .seeded(),
    key(Setting::Piece, "piece", "Piece", text(read::piece, |s| Some(piece(s.puzzle.piece())))).seeded(),
    key(Setting::Pieces, "pieces", "Pieces", Form::Input).seeded(),
    key(
        Setting::Strides,
        "strides",
        "Strides",
        text(read::strides, |s| Some(Printed::Text(strides::write(&s.puzzle.inputs.strides()?.listed)))),
    )
    .seeded(),
    key(Setting::Diagonal, "diagonal", "Also step diagonally", Form::Flag(Choice::Diagonal)).seeded(),
    key(Setting::Recurrence, "recurrence", "Recurrence", Form::Input),
    key(Setting::Inputs, "inputs", "Inputs", Form::Input).seeded(),
    key(
        Setting::Modulus,
        "modulus",
        "Count modulo",
        text(read::modulus, |s| s.puzzle.solver.modulus.as_ref().map(count)),
    ),
    key(Setting::Method, "method", "Method", Form::OneOf(METHODS)),
    key(Setting::Base, "base", "Base case at", Form::OneOf(BASES)),
    key(Setting::Mirror, "mirror", "Share mirrored entries", Form::Flag(Choice::Mirror)),
    key(Setting::Step, "step", "Step", text(read::step, step)),
    key(Setting::Path, "path", "Path number", text(read::path, |s| s.path.as_ref().map(count))),
    key(Setting::Overlay, "overlay", "Overlay", Form::OneOf(OVERLAYS)),
    key(Setting::Costs, "costs", "Compare costs", Form::Flag(Choice::Costs)),
    key(Setting::Greedy, "greedy", "Show the greedy path", Form::Flag(Choice::Greedy)),
    key(Setting::Merge, "merge", "Merge equal calls", Form::Flag(Choice::Merge)),
    key(Setting::Rolling, "rolling", "Keep only what is read", Form::Flag(Choice::Rolling)),
    key(Setting::Inspect, "inspect", "Inspected square", text(read::inspect, |s| s.viewpoint.inspect.map(square))),
    key(Setting::Zoom, "zoom", "Zoom", text(read::zoom, |s| s.viewpoint.zoom.map(Printed::Number))),
    key(Setting::Centre, "centre", "Middle of the view", text(read::centre, |s| s.viewpoint.centre.map(square))),
    key(Setting::Language, "language", "Language", Form::OneOf(LANGUAGES)),
    key(Setting::Code, "code", "Code", text(read::code, |s| s.code().map(|code| Printed::Text(code.into())))),
    key(Setting::Call, "call", "Call", Form::Input),
    key(Setting::Table, "table", "Table", text(read::table, |s| s.table.clone().map(Printed::Text))),
    key(Setting::Prompt, "prompt", "Your question", text(read_prompt, write_prompt)),
    key(Setting::Ask, "ask", "Ask for", Form::OneOf(ASKS)),
    key(Setting::Goal, "goal", "Goal", text(read_goal, write_goal)),
    key(Setting::Edit, "edit", "They may change", text(read_edit, write_edit)),
    key(Setting::Hide, "hide", "Hide", text(read_hide, write_hide)),
    key(Setting::Reveal, "reveal", "With a Reveal button", Form::Flag(Choice::Reveal)),
    key(Setting::Mode, "mode", "Activity", Form::OneOf(ACTIVITIES)),
    key(Setting::Seed, "seed", "Seed", text(read::seed, seed)),
    key(Setting::Level, "level", "Level", Form::OneOf(LEVELS)),
    key(Setting::Controls, "controls", "Readers can", Form::OneOf(CONTROLS)),
    key(Setting::Labels, "labels", "Square names", Form::OneOf(LABELS)),
    key(Setting::Theme, "theme", "Theme", Form::OneOf(THEMES)),
    key(Setting::Remember, "remember", "Remember my work", Form::Flag(Choice::Remember)),
];

const METHODS: &[Offer] = &[
    offer("table", "Table", Choice::Method(Method::Table)),
    offer("memo", "Memo", Choice::Method(Method::Memo)),
    offer("recursion", "Recursion", Choice::Method(Method::Recursion)),
];
const BASES: &[Offer] =
    &[offer("start", "Start", Choice::Base(Base::Start)), offer("target", "Target", Choice::Base(Base::Target))];
const OVERLAYS: &[Offer] = &[
    offer("none", "None", Choice::Overlay(Overlay::None)),
    offer("through", "Through each square", Choice::Overlay(Overlay::Through)),
    offer("attacked", "Show attacked squares", Choice::Overlay(Overlay::Attacked)),
];
const ACTIVITIES: &[Offer] = &[
    offer("explore", "Explore", Choice::Activity(Activity::Explore)),
    offer("play", "Play", Choice::Activity(Activity::Play)),
    offer("practice", "Practice", Choice::Activity(Activity::Practice)),
    offer("code", "Your code", Choice::Activity(Activity::Code)),
];
const LANGUAGES: &[Offer] = &[
    offer("python", "Python", Choice::Language(Language::Python)),
    offer("javascript", "JavaScript", Choice::Language(Language::JavaScript)),
    offer("table", "A printed table", Choice::Language(Language::Table)),
];
const ASKS: &[Offer] = &[
    offer("cells", "Some cells", Choice::Ask(Ask::Cells)),
    offer("table", "Every cell", Choice::Ask(Ask::Table)),
    offer("answer", "The answer", Choice::Ask(Ask::Answer)),
    offer("recurrence", "The recurrence", Choice::Ask(Ask::Recurrence)),
];
const LEVELS: &[Offer] = &[
    offer("1", "1", Choice::Level(Level::One)),
    offer("2", "2", Choice::Level(Level::Two)),
    offer("3", "3", Choice::Level(Level::Three)),
];
const CONTROLS: &[Offer] = &[
    offer("full", "Edit", Choice::Controls(Controls::Full)),
    offer("player", "Step", Choice::Controls(Controls::Player)),
    offer("none", "Only look", Choice::Controls(Controls::None)),
];
const LABELS: &[Offer] = &[
    offer("index", "From 0", Choice::Labels(Labels::Index)),
    offer("one", "From 1", Choice::Labels(Labels::One)),
    offer("chess", "Chess", Choice::Labels(Labels::Chess)),
];
const THEMES: &[Offer] = &[
    offer("auto", "Auto", Choice::Theme(Theme::Auto)),
    offer("light", "Light", Choice::Theme(Theme::Light)),
    offer("dark", "Dark", Choice::Theme(Theme::Dark)),
];

fn offer_problems(_: ProblemId) -> Vec<Offer> {
    problems().map(|problem| offer(problem.facts().name, problem.label(), Choice::Problem(problem))).collect()
}

fn offer_questions(problem: ProblemId) -> Vec<Offer> {
    problem.questions().map(|it| offer(it.facts().name, it.facts().label, Choice::Question(it))).collect()
}

impl Setting {
    pub const fn key(self) -> &'static Key {
        &KEYS[self as usize]
    }
}

impl Key {
    const fn seeded(self) -> Self {
        Self { from_seed: true, ..self }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        KEYS.iter().find(|key| key.name == name)
    }

    pub fn applies_to(&self, settings: &Settings) -> bool {
        settings.puzzle.facts().takes(self.setting)
    }

    /// What it may be, if it is one of a few.
    pub fn offers(&self, problem: ProblemId) -> Vec<Offer> {
        match self.form {
            Form::OneOf(offers) => {
                let lacking =
                    if problem.has_board() { Choice::Ask(Ask::Recurrence) } else { Choice::Language(Language::Table) };
                offers.iter().copied().filter(|offer| offer.choice != lacking).collect()
            }
            Form::Registered(offers) => offers(problem),
            Form::Text { .. } | Form::Input | Form::Flag(_) => Vec::new(),
        }
    }

    /// Which of its offers is in force.
    pub fn chosen(&self, settings: &Settings) -> Option<Offer> {
        self.offers(settings.puzzle.problem()).into_iter().find(|offer| offer.choice.holds(settings))
    }

    /// Puts a value into the settings, unless their question has no use for it.
    pub fn read(&self, settings: &mut Settings, value: &Value) -> Result<(), SettingError> {
        if !self.applies_to(settings) {
            return Ok(());
        }
        if let Value::Unusable(error) = value {
            return Err(error.clone());
        }
        let outcome = match self.form {
            Form::Text { read, .. } => read(settings, value),
            Form::Input => {
                let size = settings.puzzle.size();
                settings.puzzle.inputs.read(self.setting, value.text(), size)
            }
            Form::Flag(choice) => read::flag(self.name, value).map(|on| choice(on).apply(settings)),
            Form::OneOf(_) | Form::Registered(_) => self.choice(settings, value).map(|choice| choice.apply(settings)),
        };
        outcome.map_err(|remedy| SettingError::range(self.name, value.text(), remedy))
    }

    fn choice(&self, settings: &Settings, value: &Value) -> Outcome<Choice> {
        let problem = settings.puzzle.problem();
        // Each problem's usual question stands for the others', so that only `problem` need be changed.
        let stands_in = |other: QuestionId| {
            other.problem() != problem
                && (problem.facts().ignores_other_questions || other.problem().usual_question() == other)
        };
        if self.setting == Setting::Question
            && questions().any(|it| stands_in(it) && read::is_word(value, it.facts().name))
        {
            return Ok(Choice::Question(problem.usual_question()));
        }
        let offers = self.offers(problem);
        offers.iter().find(|offer| read::is_word(value, offer.word)).map(|offer| offer.choice).ok_or_else(|| {
            let words: Vec<&str> = offers.iter().map(|offer| offer.word).collect();
            format!("use one of {}", words.join(", "))
        })
    }

    /// `None` where it has no value, or no meaning.
    pub fn write(&self, settings: &Settings) -> Option<Printed> {
        let is_unsaid = match self.setting {
            // So that settings read from one board leave another's `remember` as it is.
            Setting::Remember => settings.remembers(),
            _ if !self.applies_to(settings) => true,
            Setting::Level => return level(settings),
            Setting::Mode if (settings.brief.ask, settings.activity) == (Ask::Answer, Activity::Explore) => {
                return Some(Printed::Text("practice".into()));
            }

            Setting::Language => settings.activity != Activity::Code && settings.program.language == Language::Python,
            Setting::Ask => settings.brief.ask == Ask::Cells,
            Setting::Reveal => !settings.brief.reveal,
            Setting::Merge => !settings.merge,
            Setting::Rolling => !settings.rolling,
            Setting::Question => {
                settings.puzzle.has_own_text()
                    && settings.puzzle.question() == settings.puzzle.problem().usual_question()
            }
            _ => false,
        };
        match self.form {
            _ if is_unsaid => None,
            Form::Text { write, .. } => write(settings),
            Form::Input => settings.puzzle.inputs.write(self.setting),
            Form::Flag(choice) => Some(Printed::Flag(choice(true).holds(settings))),
            Form::OneOf(_) | Form::Registered(_) => Some(Printed::Text(self.chosen(settings)?.word.into())),
        }
    }
}

impl SettingError {
    pub fn unknown(name: &str) -> Self {
        let names: Vec<&str> = KEYS.iter().map(|key| key.name).collect();
        Self::no_such_setting(name, format!("the settings are {}", names.join(", ")))
    }
}

fn size(settings: &Settings) -> Option<Printed> {
    let size = settings.puzzle.size();
    Some(Printed::Pair(size.rows, 'x', size.cols))
}

fn end(end: End) -> Printed {
    match end {
        End::At(at) => square(at),
        End::Any => Printed::Text("any".into()),
        End::Edge(edge) => Printed::Text(edge.name().into()),
    }
}

fn square(square: Square) -> Printed {
    Printed::Pair(square.row, ',', square.col)
}

fn piece(piece: Piece) -> Printed {
    Printed::Text(match piece {
        Piece::Leaper { short, long } if piece != Piece::KNIGHT => format!("{short},{long}"),
        named => named.noun().into(),
    })
}

fn count(count: &Count) -> Printed {
    match u64::try_from(count) {
        Ok(number @ ..=MAX_SAFE_INTEGER) => Printed::Number(number),
        _ => Printed::Text(count.to_string()),
    }
}

fn step(settings: &Settings) -> Option<Printed> {
    Some(match settings.step {
        Step::At(step) => Printed::Number(step),
        Step::End => Printed::Text("end".into()),
    })
}

fn seed(settings: &Settings) -> Option<Printed> {
    if settings.brief.is_personal { Some(Printed::Text(LEARNER.into())) } else { settings.seed.map(Printed::Number) }
}

fn level(settings: &Settings) -> Option<Printed> {
    (settings.seed.is_some() || settings.level != Level::One).then_some(Printed::Number(settings.level as u64 + 1))
}
