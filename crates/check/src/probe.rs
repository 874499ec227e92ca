//! Choosing among the contracts that are left open, by what each gives on a few boards.

use crate::answer::{Reading, Value};
use crate::bench::{Bench, Pace, spread};
use crate::contract::{Contract, Source, Writing};
use crate::question::{Allowed, Case, Question, Walls};
use crate::runner::{Failure, Fault};
use crate::tasks::{Holds, Part, Tier};
use crate::trial::Trial;

/// How many boards have an answer that tells much, and how many an answer of 0.
const TELLING: usize = 10;
const EMPTY: usize = 4;
/// After so many runs have had to be stopped, no more contracts are tried.
const MAX_STOPPED: usize = 2;
/// What a language says of a value of the wrong kind, or of input that is not as it was expected.
const MISFITS: [&str; 6] = ["TypeError", "AttributeError", "KeyError", "ValueError", "EOFError", "StopIteration"];

/// What the code gave under one contract.
#[derive(Clone)]
pub struct Probe {
    pub contract: Contract,
    pub trials: Vec<Trial>,
    pub pace: Pace,
    asked: usize,
}

impl Failure {
    /// Whether our input may be to blame.
    pub fn is_misfit(&self) -> bool {
        self.kind == Fault::Exception && MISFITS.iter().any(|name| self.message.starts_with(name))
    }
}

impl Probe {
    fn right(&self) -> usize {
        self.trials.iter().filter(|trial| trial.is_right()).count()
    }

    fn agrees(&self) -> bool {
        self.right() == self.asked
    }

    /// A few right answers may be luck, so they count only as a majority.
    pub fn is_borne_out(&self) -> bool {
        2 * self.right() > self.asked
    }

    pub fn gives_values(&self) -> bool {
        self.trials.iter().any(Trial::has_value)
    }

    pub fn failure(&self) -> Option<(&Trial, &Failure)> {
        self.trials.iter().find_map(|trial| Some((trial, trial.outcome.failure.as_ref()?)))
    }

    /// A program that reads walls wrongly is still right if it is given none, which must not hide its mistake.
    fn heeds_walls(&self, Question { task, .. }: &Question) -> bool {
        let is_open = |trial: &&Trial| trial.case.marks().is_empty();
        let is_blind = |it: &Trial| (task.solve)(&it.case.without_walls()).accepts(&it.given.value);
        self.contract.lines.is_some()
            && self.contract.allowed.walls != Walls::None
            && (self.is_borne_out() || self.trials.iter().any(|trial| is_open(&trial)))
            && self.trials.iter().all(Trial::has_value)
            && self.trials.iter().filter(is_open).all(Trial::is_right)
            && !self.trials.iter().all(is_blind)
    }

    fn merit(&self, question: &Question) -> impl Ord + use<> {
        let share = if self.is_borne_out() { 100 * self.right() / self.asked } else { 0 };
        let is_own_fault = self.failure().is_none_or(|(_, failure)| !failure.is_misfit());
        let is_from_a_judge = matches!(self.contract.source, Source::Judge(_)) && self.contract.takes(Part::Board);
        let fits_a_judge = is_from_a_judge && self.failure().is_none_or(|(_, failure)| failure.is_unknown_name());
        // Turned round, most boards are nearly all walls, on which broken code may still give a value.
        let is_usual = self.contract.writing != Writing::Inverted;
        let if_mostly_wrong = (fits_a_judge, is_usual, self.gives_values(), is_own_fault);
        (self.heeds_walls(question), is_from_a_judge && share > 0, share, if_mostly_wrong)
    }

    pub fn reread(&self, reading: Reading) -> Self {
        let mut contract = Contract { reading, ..self.contract.clone() };
        let again = |it: &Trial| contract.trial(it.case.clone(), it.answer.clone(), it.outcome.clone());
        let mut trials: Vec<Trial> = self.trials.iter().map(again).collect();
        contract.settle_form(&mut trials);
        Self { contract, trials, ..*self }
    }

    /// The other places where its answer might be. A value that stands alone at the end leaves none.
    fn other_readings(&self, question: &Question) -> Vec<Reading> {
        const PLACES: [isize; 8] = [-1, 0, -2, 1, -3, 2, -4, 3];
        let is_plain = |trial: &Trial| trial.given.sentence.is_none() && trial.given.value != Value::Other;
        if self.trials.iter().all(is_plain) {
            return Vec::new();
        }
        if !self.contract.is_function() {
            return PLACES[..6].iter().flat_map(|&line| PLACES.map(|place| Reading::Printed { line, place })).collect();
        }
        let of_lists =
            [Reading::First].into_iter().chain((question.task.holds == Holds::Knights).then_some(Reading::Length));
        let may_return_lists = self.contract.source != Source::Starter;
        PLACES.map(Reading::Sentence).into_iter().chain(of_lists.filter(|_| may_return_lists)).collect()
    }
}

/// The smallest of those that tell much comes first.
fn boards(Question { task, rules }: &Question, allowed: &Allowed) -> Vec<Case> {
    let mut cases = task.cases(Tier::Small, rules, allowed);
    if cases.len() < TELLING {
        cases.extend(task.cases(Tier::Medium, rules, allowed));
    }
    // Some have no wall, by which to tell a program that misreads its input from one that mistakes walls.
    let (open, marked): (Vec<Case>, Vec<Case>) = cases.into_iter().partition(|case| case.marks().is_empty());
    let [(open, open_empty), (marked, marked_empty)]: [(Vec<Case>, Vec<Case>); 2] = [open, marked]
        .map(|cases| spread(cases, 60).into_iter().partition(|case| (task.solve)(case).number().is_normal()));
    let open = spread(open, if marked.is_empty() { TELLING } else { TELLING / 3 });
    let marked = spread(marked, TELLING - open.len());
    [open, marked, spread([open_empty, marked_empty].concat(), EMPTY)].concat()
}

async fn probe(bench: &Bench, contract: &Contract, mut cases: Vec<Case>) -> Option<Probe> {
    let rest = cases.split_off(cases.len().min(1));
    let mut trials = bench.run(contract, cases, bench.first_pace(), 0.05).await;
    let first = trials.first()?;
    let pace = if first.was_stopped() { Pace::default() } else { bench.pace_after(contract, &first.outcome) };
    let most = bench.most_boards(pace);
    let is_hopeless = first.was_costly() || first.outcome.failure.is_some() && most < rest.len();
    let rest = spread(rest, if is_hopeless { 0 } else { most });
    let asked = 1 + rest.len();
    trials.extend(bench.run(contract, rest, pace, 0.1).await);
    let usual = Probe { contract: contract.clone(), trials, pace, asked }.reread(contract.reading);
    let others = usual.other_readings(&bench.question).into_iter().map(|reading| usual.reread(reading));
    let others: Vec<Probe> = others.filter(Probe::is_borne_out).collect();
    others.into_iter().rev().chain([usual]).max_by_key(Probe::right)
}

/// Probes the contracts in order and returns the best fit; a tie goes to the earlier, likelier one.
pub async fn best_of(bench: &Bench, contracts: &[Contract]) -> Option<Probe> {
    let question = &bench.question;
    let (mut best, mut stopped, mut spent) = (None::<Probe>, 0, 0);
    let mut dealt: Vec<(&Allowed, Vec<Case>)> = Vec::new();
    for contract in contracts {
        let at = dealt.iter().position(|(allowed, _)| **allowed == contract.allowed).unwrap_or_else(|| {
            dealt.push((&contract.allowed, boards(question, &contract.allowed)));
            dealt.len() - 1
        });
        let Some(probe) = probe(bench, contract, dealt[at].1.clone()).await else { continue };
        stopped += probe.trials.iter().filter(|trial| trial.was_costly()).count();
        let ran_out_of_time = probe.trials.iter().any(|trial| trial.outcome.fault() == Some(Fault::Clock));
        spent += probe.trials.iter().map(|trial| trial.outcome.steps).sum::<u64>();
        let best = match &mut best {
            Some(best) if best.merit(question) >= probe.merit(question) => best,
            _ => best.insert(probe),
        };
        let may_read_walls =
            best.contract.lines.is_some() && question.task.holds == Holds::Walls && !best.heeds_walls(question);
        if ran_out_of_time || stopped >= MAX_STOPPED || best.agrees() && (!may_read_walls || bench.is_long(spent)) {
            break;
        }
    }
    best
}
