//! The recurrence that a solution is held to, and the inputs that it is tried on.

use classics::{CHECKS, CLASSICS, Check, Classic, Dealer, rewritten};
use engine::job::finish;
use engine::random::Random;
use engine::table::Value;
use recurrence::limits::SMALL_STEPS;
use recurrence::{Named, Run};
use serde::Deserialize;
use serde_json::json;

use super::shrinking::size;
use crate::question::Hidden;
use crate::report::Smallest;
use crate::runner::Runner;
use crate::verdict::caption;

const MAX_CASES: usize = 300;
const TRIES: u32 = 700;
pub const LARGE_STEPS: u64 = 20_000_000;
/// A memo in a browser cannot go much deeper.
const MAX_DEPTH: usize = 200;
/// Plain recursion gets through so many calls at once.
const FEW_CALLS: u32 = 20_000;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    question: Option<String>,
    recurrence: Option<String>,
    pub inputs: String,
}

pub struct Problem {
    settings: Settings,
    /// The recurrence's text, with inputs small enough to model test cases on.
    pub text: String,
    pub classic: Option<(&'static Classic, &'static Check)>,
    pub on_show: Named,
    pub hidden: Hidden,
}

#[derive(Clone)]
pub struct Case {
    pub inputs: Named,
    pub value: Value,
    /// The steps of the recurrence.
    pub steps: u64,
    /// Whether even plain recursion would finish it.
    pub is_small: bool,
}

impl Problem {
    /// A refusal is a sentence.
    pub fn new(settings: &Settings, hide: &str) -> Result<Self, String> {
        let named = CLASSICS.iter().zip(CHECKS).find(|it| Some(it.0.name) == settings.question.as_deref());
        let classic = named.filter(|_| settings.recurrence.is_none());
        let text = settings.recurrence.as_deref().or(classic.map(|it| it.0.text)).ok_or("It has no text.")?;
        let text = match Run::within(text, SMALL_STEPS / 3) {
            Err(error) if !error.is_cut_short => {
                return Err(format!("It has no answer. Line {}: {}", error.span.line(text), error.message));
            }
            Ok(_) => text.into(),
            Err(_) => {
                let smaller = Dealer { text, classic: None }.exercise(2, 0);
                smaller
                    .ok_or("Its inputs are too large to make others like them. Give it a smaller example.")?
                    .put_in(text)
            }
        };
        let shown = Named::of(&settings.inputs).put_in(settings.recurrence.as_ref().unwrap_or(&text));
        Ok(Self { settings: settings.clone(), text, classic, on_show: Named::of(&shown), hidden: Hidden::read(hide) })
    }

    /// The starter's.
    pub fn function(&self) -> &'static str {
        self.classic.map_or("solve", |it| it.1.function)
    }

    pub fn dealer(&self) -> Dealer<'_> {
        Dealer { text: &self.text, classic: self.classic.map(|it| it.0) }
    }

    /// `None` for inputs that are not allowed, or that the recurrence refuses.
    pub fn case(&self, inputs: Named, most_steps: u64) -> Option<Case> {
        let run = Run::within(&inputs.put_in(&self.text), most_steps).ok();
        let run = run.filter(|run| run.depth <= MAX_DEPTH && self.dealer().allows(&inputs))?;
        let calls = finish(async |meter| run.estimate_calls(meter).await).count;
        Some(Case { inputs, value: run.value(), steps: run.steps(), is_small: calls <= FEW_CALLS.into() })
    }

    /// Generates the test cases, deterministically and smallest first.
    pub async fn cases(&self, runner: &Runner) -> Vec<Case> {
        let (mut random, edges) = (Random::new(0), self.classic.map_or(&[][..], |it| it.1.edges));
        let mut inputs = Vec::from_iter(edges.iter().map(|edge| Named::of(edge)));
        inputs.extend([Named::of(&self.text), self.on_show.clone()]);
        let (mut cases, mut given) = (Vec::<Case>::new(), inputs.into_iter());
        for tried in 0..TRIES {
            if cases.len() == MAX_CASES {
                break;
            }
            let scale = [0..=50, 30..=90, 70..=140][tried as usize / 3 % 3].clone();
            let inputs = given.next().or_else(|| self.dealer().deal(tried as usize % 3, scale, &mut random));
            let is_new = |inputs: &Named| cases.iter().all(|case| case.inputs != *inputs);
            cases.extend(inputs.filter(is_new).and_then(|inputs| self.case(inputs, SMALL_STEPS / 3)));
            runner.pause_at_times(tried as usize, 0.1 * tried as f32 / TRIES as f32).await;
        }
        cases.sort_by_cached_key(|case| size(&case.inputs));
        cases
    }

    /// A few that plain recursion would not get through.
    pub fn large_cases(&self) -> Vec<Case> {
        let (own, mut random) = (Named::of(&self.text), Random::new(0));
        let inputs: Vec<Named> = match self.classic {
            Some((_, check)) => check.large.iter().filter_map(|lines| rewritten(&own, lines, &own)).collect(),
            None => [200, 400, 800].into_iter().filter_map(|it| self.dealer().deal(0, it..=it, &mut random)).collect(),
        };
        let steps = if self.classic.is_some() { LARGE_STEPS } else { LARGE_STEPS / 10 };
        inputs.into_iter().filter(|it| *it != own).filter_map(|inputs| self.case(inputs, steps)).collect()
    }

    /// Whether any of the solution for these inputs is hidden.
    pub fn hides(&self, inputs: &Named) -> bool {
        (self.hidden.answer || self.hidden.table) && *inputs == self.on_show
    }

    /// An answer in words, unless it is that of the inputs on show and is hidden.
    pub fn told(&self, inputs: &Named, answer: &Value) -> Option<String> {
        (!self.hidden.answer || *inputs != self.on_show).then(|| answer.in_words())
    }

    /// The settings of a board that shows these inputs.
    pub fn settings_for(&self, inputs: &Named) -> serde_json::Value {
        let mut settings = json!({ "problem": "recurrence", "inputs": inputs.to_string() });
        for (key, value) in [("question", &self.settings.question), ("recurrence", &self.settings.recurrence)] {
            value.iter().for_each(|value| settings[key] = json!(value));
        }
        settings
    }

    /// `call` is how the inputs were given.
    pub fn smallest(&self, inputs: &Named, call: &str, got: Option<String>, answer: &Value) -> Smallest {
        let told = self.told(inputs, answer);
        let caption = caption(call, got.as_deref().unwrap_or_default(), told.clone());
        let (settings, expected) = (self.settings_for(inputs), told.unwrap_or_default());
        Smallest { settings, after: None, expected, got, caption, table: None }
    }
}
