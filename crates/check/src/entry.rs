//! Finding how the code is to be called, by what each way gives on a few boards.

use crate::bench::{Bench, Patience};
use crate::call::{Call, Reading};
use crate::candidates;
use crate::case::Case;
use crate::outline::Outline;
use crate::runner::Entry;
use crate::tasks::{Task, Tier};
use crate::trial::Trial;
use crate::value::Value;

/// How many boards have an answer that tells much, and how many an answer of 0.
const TELLING: usize = 10;
const EMPTY: usize = 4;
/// After so many calls have had to be stopped, no more are tried.
const MAX_STOPPED: usize = 3;

/// A function or the whole program, with the ways to call it.
pub struct Callable {
    pub calls: Vec<Call>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Program,
    Solution,
    Script,
    /// Another function calls it.
    Helper,
}

/// In the order in which they are tried. Of several solutions, the last is usually the one that was meant.
pub fn callables(task: &Task, outline: &Outline) -> Vec<Callable> {
    let mut all = vec![
        Callable { calls: candidates::of_program(task, outline), role: Role::Program },
        Callable { calls: candidates::of_script(task, outline), role: Role::Script },
    ];
    for (at, function) in outline.functions.iter().enumerate().rev() {
        let role = if outline.is_helper(function) || function.is_test() { Role::Helper } else { Role::Solution };
        all.push(Callable { calls: candidates::of_function(at, function, task, outline), role });
    }
    all.retain(|callable| !callable.calls.is_empty());
    all.sort_by_key(|callable| callable.role);
    all
}

/// What one call gave on a few boards.
#[derive(Clone)]
pub struct Probe {
    pub call: Call,
    pub trials: Vec<Trial>,
    asked: usize,
}

impl Probe {
    fn right(&self) -> usize {
        self.trials.iter().filter(|trial| trial.is_right()).count()
    }

    pub fn agrees(&self) -> bool {
        self.right() == self.asked
    }

    /// Whether it answers or throws, so that there is something to show on a board.
    pub fn is_telling(&self) -> bool {
        self.trials.iter().any(|trial| trial.has_value() || trial.outcome.failure.is_some())
    }

    /// A few right answers may be luck, so they count only as a majority. Failing that, the likelier call stands.
    pub fn merit(&self) -> (usize, bool) {
        let answers = self.trials.iter().any(|trial| trial.has_value() || trial.was_stopped());
        let majority = if 2 * self.right() > self.asked { 100 * self.right() / self.asked } else { 0 };
        (majority, answers)
    }

    /// Whether it has the answers, but prints them and returns nothing.
    pub fn only_prints(&self, task: &Task) -> bool {
        let printing = Call { reading: Reading::LastLine, ..self.call.clone() };
        let printed = |it: &Trial| task.trial(&printing, it.case.clone(), it.outcome.clone());
        matches!(self.call.entry, Entry::Function { .. })
            && self.trials.iter().all(|trial| trial.value == Value::Nothing)
            && 2 * self.trials.iter().filter(|trial| printed(trial).is_right()).count() > self.asked
    }
}

/// Open boards first, as code that never ends often does so at a wall.
fn probe_boards(task: &Task, call: &Call, boards: &[Vec<Case>]) -> Vec<Case> {
    let fitting = |cases: &Vec<Case>| cases.iter().filter(|case| task.fits(call, case)).cloned().collect::<Vec<_>>();
    let cases = boards.iter().map(fitting).find(|cases| cases.len() > 2).unwrap_or_default();
    let (telling, empty): (Vec<Case>, Vec<Case>) = cases.into_iter().partition(|case| task.is_telling(case));
    let mut chosen = [spread(telling, TELLING), spread(empty, EMPTY)].concat();
    chosen.sort_by_key(|case| case.marks().len());
    chosen
}

/// At most so many, evenly spaced, with the last among them.
pub fn spread(cases: Vec<Case>, most: usize) -> Vec<Case> {
    let all = cases.len();
    let is_chosen = |at: usize| (at + 1) * most / all > at * most / all;
    cases.into_iter().enumerate().filter(|(at, _)| is_chosen(*at)).map(|(_, case)| case).collect()
}

/// The call that does best, or the first that agrees on every board.
pub async fn best_call(bench: &Bench, calls: &[Call]) -> Option<Probe> {
    let (task, mut best, mut stopped) = (bench.task, None::<Probe>, 0);
    let boards = [Tier::Small, Tier::Medium].map(|tier| task.cases(tier));
    for call in calls {
        let cases = probe_boards(task, call, &boards);
        let (asked, trials) = (cases.len(), bench.run(call, cases, Patience::Brief, 0.05).await);
        stopped += trials.iter().filter(|trial| trial.was_costly()).count();
        for call in candidates::readings(call, task).into_iter().filter(|_| asked > 0) {
            let trials = trials.iter().map(|it| task.trial(&call, it.case.clone(), it.outcome.clone())).collect();
            let probe = Probe { call, trials, asked };
            let is_plainer = |best: &Probe| {
                // True and false are no counts, however few of them are right.
                probe.merit() == best.merit() && probe.call.whether && !best.call.whether && is_flagged(best)
            };
            if best.as_ref().is_none_or(|best| probe.merit() > best.merit() || is_plainer(best)) {
                best = Some(probe);
            }
        }
        if stopped >= MAX_STOPPED || best.as_ref().is_some_and(Probe::agrees) {
            break;
        }
    }
    best
}

fn is_flagged(probe: &Probe) -> bool {
    probe.trials.iter().any(|trial| matches!(trial.value, Value::Flag(_)))
}
