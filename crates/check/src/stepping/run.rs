//! One recorded run, and how it ended.

use engine::count::grouped;
use engine::text::abridged;
use recording::{Ending, Player, Recording, Reference, Sample};

use crate::bench::SETUP_STEPS;
use crate::causes;
use crate::report::{Report, Verdict};
use crate::runner::{Batch, Entry, Fault, Input, Outcome, RecordOrder, Runner};
use crate::source::{Language, Program};

const LIMITS: RecordOrder = RecordOrder { steps: 100_000, room: 3_000_000, reads: 1_000, follows_names: false };
/// The limits of the sample runs, which only show which of the code's cells is which of ours.
const SAMPLE_LIMITS: RecordOrder = RecordOrder { steps: 5_000, room: 100_000, ..LIMITS };
/// The recorder's own steps count too.
const STEPS: u64 = 20_000_000;
/// On how many other inputs the code's table is matched with ours.
pub const SAMPLES: usize = 8;
const MAX_CALL: usize = 80;

/// What there is to step through, or else why there is nothing.
pub type Stepped = Result<(Player, Report), Box<Report>>;

/// How the code is run on one input.
pub struct Run<'a> {
    pub runner: &'a Runner,
    pub program: &'a Program,
    pub entry: &'a Entry,
}

impl Run<'_> {
    async fn on(&self, mut inputs: Vec<Input>, record: Option<RecordOrder>) -> Vec<Outcome> {
        let steps = if record.is_some() { STEPS } else { SETUP_STEPS * self.program.language.step_factor() };
        inputs.iter_mut().for_each(|input| input.steps = steps);
        let batch = Batch { entry: self.entry, inputs, setup: steps, keeps_state: false, progress: 0.5, record };
        self.runner.run(batch).await
    }

    async fn once(&self, input: &Input, record: Option<RecordOrder>) -> Outcome {
        self.on(vec![input.clone()], record).await.pop().unwrap_or_default()
    }
}

/// `call` is how the input is written. The report says how the run ended.
pub async fn record(run: &Run<'_>, input: Input, call: &str) -> (Player, Report, Outcome) {
    let mut outcome = run.once(&input, Some(LIMITS)).await;
    let mut recording = Recording::new(&outcome.events);
    // Code with no table often keeps its last few cells in names.
    if recording.is_empty() && !matches!(outcome.fault(), Some(Fault::Clock | Fault::Crash)) {
        let again = run.once(&input, Some(RecordOrder { follows_names: true, ..LIMITS })).await;
        (recording, outcome) = (Recording::new(&again.events).of_names(), again);
    }
    // JavaScript's messages quote the code, which is not the learner's while it is recorded.
    if outcome.fault() == Some(Fault::Exception) && run.program.language == Language::JavaScript {
        outcome.failure = run.once(&input, None).await.failure.or(outcome.failure);
    }
    let call = abridged(call, MAX_CALL);
    let report = ending(&call, recording.value(), &outcome, run.program.language);
    let ending = Ending { call, sentence: report.sentences.join(" "), line: report.line.map(|line| line as usize) };
    (Player::new(recording, &run.program.code, ending), report, outcome)
}

fn ending(call: &str, value: Option<String>, outcome: &Outcome, language: Language) -> Report {
    let Some(failure) = &outcome.failure else {
        let value = value.or(Some(outcome.returned.clone())).filter(|it| !["None", "undefined"].contains(&it.as_str()));
        let sentence = match (value.filter(|_| !call.is_empty()), outcome.printed.trim()) {
            (Some(value), _) => {
                format!("{call} gives {}.", if value.is_empty() { "\"\"".into() } else { abridged(&value, MAX_CALL) })
            }
            (None, "") if call.is_empty() => "The program ends, and has printed nothing.".into(),
            (None, "") => format!("{call} returns nothing."),
            (None, printed) => format!("It ends, and has printed {}.", causes::quoted(printed)),
        };
        return Report::saying(Verdict::Passed, [sentence]);
    };
    let place = failure.line.map_or_else(String::new, |line| format!(" It was at line {line}."));
    let sentence = match failure.kind {
        _ if failure.is_something_missing() => return causes::missing(failure, language),
        Fault::Limit => {
            let [steps, room] = [LIMITS.steps, LIMITS.room].map(grouped);
            format!(
                "It was stopped at the limit of {steps} writes and calls, or {room} cells and reads. Try a smaller input."
            )
        }
        Fault::Steps => {
            format!("It was still running after {} million steps, and was stopped.{place}", STEPS / 1_000_000)
        }
        Fault::Depth => "Its recursion goes too deep. Does every call come nearer to a base case?".into(),
        Fault::Memory => "It runs out of memory.".into(),
        Fault::Clock => "It took too long, and was stopped. Its last steps may be missing.".into(),
        Fault::Crash => "It stopped the interpreter that ran it. Its last steps may be missing.".into(),
        _ => return causes::always_thrown(failure),
    };
    Report { line: failure.line, ..Report::saying(Verdict::Error, ["Your code did not finish.".into(), sentence]) }
}

/// Runs the code on other inputs too, each with our table for it, and has the player look for the first wrong write.
pub async fn judge(
    run: &Run<'_>,
    player: &mut Player,
    (references, is_right): (Vec<Reference>, bool),
    others: Vec<(Input, Vec<Reference>)>,
    accepts: impl Fn(usize, Outcome) -> bool,
) {
    let (inputs, tables): (Vec<_>, Vec<_>) = others.into_iter().unzip();
    let outcomes = run.on(inputs, Some(SAMPLE_LIMITS)).await;
    let recordings = Vec::from_iter(outcomes.iter().map(|outcome| Recording::new(&outcome.events)));
    let ended =
        outcomes.into_iter().zip(tables).zip(&recordings).enumerate().filter(|(_, ((it, _), _))| it.failure.is_none());
    let sample =
        |(at, ((outcome, references), recording))| Sample { recording, references, is_right: accepts(at, outcome) };
    player.judge(references, is_right, &Vec::from_iter(ended.map(sample)));
}
