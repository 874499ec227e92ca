//! A short run of questions on one puzzle.

use std::rc::Rc;

use engine::board::{Board, Square};
use engine::count::{counted, grouped};
use notation::labels::Names;

use super::diagnosis::{Diagnosis, Verdict};
use super::progress::{Progress, Score, Solved};
use super::quiz::{Entry, Found, Input, Quiz};
use crate::steps::{Frame, Role, unmarked};

const HINTS: usize = 2;
const MAX_KEPT_TYPING: usize = 40;

/// One try at a question, a game or a prediction, as `knightly-answer` reports it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The event's word for what was tried.
    pub kind: &'static str,
    pub question: String,
    pub answer: String,
    pub correct: bool,
    pub diagnosis: Option<Diagnosis>,
}

impl Attempt {
    pub fn new(kind: &'static str, question: String, answer: String, correct: bool) -> Self {
        Self { kind, question, answer, correct, diagnosis: None }
    }
}

#[derive(Clone)]
pub struct Session {
    board: Board,
    quizzes: Vec<Rc<dyn Quiz>>,
    pub at: usize,
    pub entry: Entry,
    /// The latest, until the entry changes.
    pub verdict: Option<Verdict>,
    pub hints_taken: usize,
    /// The text that the verdict is on, as the learner may have typed on since.
    judged_text: Option<String>,
    found: Found,
    pub score: Score,
}

impl Session {
    /// `None` without a question to ask.
    pub fn new(quizzes: Vec<Rc<dyn Quiz>>, board: Board) -> Option<Self> {
        (!quizzes.is_empty()).then(|| Self {
            board,
            quizzes,
            at: 0,
            entry: Entry::default(),
            verdict: None,
            hints_taken: 0,
            judged_text: None,
            found: Found::new(),
            score: Score::default(),
        })
    }

    /// What the current question takes, until it is solved.
    fn awaited(&self) -> Option<Input> {
        if self.is_solved() { None } else { self.input() }
    }

    pub fn questions(&self) -> usize {
        self.quizzes.len()
    }

    /// `None` once the run is over.
    pub fn input(&self) -> Option<Input> {
        Some(self.quizzes.get(self.at)?.input())
    }

    pub fn is_signed(&self) -> bool {
        self.quizzes.get(self.at).is_some_and(|quiz| quiz.is_signed())
    }

    pub fn is_solved(&self) -> bool {
        self.input().is_none() || self.verdict.as_ref().is_some_and(|verdict| verdict.finished)
    }

    /// The question, or at the end the summary.
    pub fn prompt(&self, names: Names) -> String {
        if let Some(quiz) = self.quizzes.get(self.at) {
            return quiz.prompt(names);
        }
        let (Score { unaided, wrong_tries, shown, mistakes, .. }, caveat) = (&self.score, self.score.caveat());
        let mut summary = if self.quizzes[0].input() == Input::Pairs {
            let (all, tries) = (self.found.len(), grouped(wrong_tries));
            format!(
                "You found «{} of {}» yourself. Wrong tries: {tries}.",
                all.saturating_sub(*shown),
                counted(all as u64, "pair")
            )
        } else {
            let all = counted(self.quizzes.len() as u64, "question");
            match caveat {
                Some(_) => format!("«{unaided} of {all}» right."),
                None => format!("«{unaided} of {all}» right at the first try, without help."),
            }
        };
        summary.extend(caveat.map(|caveat| format!(" {caveat}")));
        let mistakes: Vec<&str> = mistakes.iter().map(|mistake| mistake.words().1).collect();
        if mistakes.is_empty() { summary } else { format!("{summary} Watch for: {}.", mistakes.join("; ")) }
    }

    pub fn progress(&self) -> Progress {
        let numbers = |square: Square| [square.row, square.col];
        let finished = self.verdict.as_ref().filter(|verdict| verdict.finished);
        Progress {
            question: self.at,
            is_over: self.input().is_none(),
            picked: self.entry.squares.iter().copied().map(numbers).collect(),
            typed: self.entry.text.chars().take(MAX_KEPT_TYPING).collect(),
            is_refused: self.verdict.is_some()
                && self.awaited().is_some_and(|input| input != Input::Pairs)
                && self.judged_text.as_ref() == Some(&self.entry.text),
            hints: self.hints_taken,
            found: self.found.iter().map(|pair| pair.map(numbers)).collect(),
            solved: finished.map(|verdict| if verdict.correct { Solved::Right } else { Solved::Shown }),
            score: self.score.clone(),
        }
    }

    /// Goes on from where a run had come to. That may have been tampered with, so it is held to this run's bounds.
    pub fn resume(&mut self, progress: &Progress, names: Names) {
        let (size, square) = (self.board.size(), |[row, col]: [u32; 2]| Square::new(row, col));
        self.at = progress.question.min(self.quizzes.len());
        self.entry.squares = progress.picked.iter().copied().map(square).filter(|&it| size.contains(it)).collect();
        self.entry.text.clone_from(&progress.typed);
        self.hints_taken = progress.hints.min(HINTS);
        self.found = progress.found.iter().map(|pair| pair.map(square)).collect();
        self.found.retain(|pair| pair.iter().all(|&knight| self.board.pieces.contains(knight)));
        self.score = Score { unaided: progress.score.unaided.min(self.at), ..progress.score.clone() };
        self.verdict = progress.solved.zip(self.quizzes.get(self.at)).map(|(solved, quiz)| Verdict {
            correct: solved == Solved::Right,
            ..Verdict::right(quiz.reveal(&mut self.found, names))
        });
        if progress.is_refused && self.awaited().is_some_and(|input| input != Input::Pairs) {
            let mut again = self.clone();
            again.check(names);
            (self.verdict, self.judged_text) = (again.verdict.filter(|verdict| !verdict.correct), again.judged_text);
        }
    }

    pub fn hints(&self, names: Names) -> Vec<String> {
        self.quizzes.get(self.at).map_or(Vec::new(), |quiz| quiz.hints(&self.found, names)[..self.hints_taken].to_vec())
    }

    /// Drops the questions that show the board's own answer, and fails if none is left.
    pub fn hiding_answer(mut self) -> Result<Self, String> {
        self.quizzes.retain(|quiz| !quiz.shows_answer());
        Self::new(self.quizzes, self.board).ok_or_else(|| "Practice on this board would show its hidden answer.".into())
    }

    /// Whether more help would tell the board's own answer.
    pub fn help_tells_answer(&self) -> bool {
        let safe = self.quizzes.get(self.at).and_then(|quiz| quiz.hints_short_of_the_answer());
        safe.is_some_and(|safe| self.hints_taken >= safe)
    }

    /// Picks a square or puts it back. The second knight of a pair is an attempt.
    pub fn pick(&mut self, square: Square, names: Names) -> Option<Attempt> {
        let input = self.awaited()?;
        if input != Input::Squares && !(input == Input::Pairs && self.board.pieces.contains(square)) {
            return None;
        }
        self.verdict = None;
        match self.entry.squares.iter().position(|&picked| picked == square) {
            Some(at) => _ = self.entry.squares.remove(at),
            None => self.entry.squares.push(square),
        }
        if input == Input::Pairs && self.entry.squares.len() == 2 { self.check(names) } else { None }
    }

    /// Judges the entry, unless it cannot be read.
    pub fn check(&mut self, names: Names) -> Option<Attempt> {
        let input = self.awaited()?;
        if let Some(remedy) = self.quizzes[self.at].remedy(&self.entry.text).filter(|_| input == Input::Number) {
            self.verdict = Some(Verdict { message: remedy.into(), ..Verdict::default() });
            return None;
        }
        let squares: Vec<String> = self.entry.squares.iter().map(Square::to_string).collect();
        let answer = match input {
            Input::Pairs if squares.len() != 2 => "done".into(),
            Input::Squares | Input::Pairs => squares.join(" "),
            Input::Number | Input::HitOrCompute | Input::WinOrLose | Input::TrueOrFalse => {
                self.entry.text.trim().into()
            }
        };
        let verdict = self.quizzes[self.at].judge(&self.entry, &mut self.found, names);
        self.score.stumbled |= !verdict.correct;
        self.score.wrong_tries = self.score.wrong_tries.saturating_add((!verdict.correct).into());
        self.score.mistakes.extend(verdict.diagnosis.filter(|diagnosis| !self.score.mistakes.contains(diagnosis)));
        if input == Input::Pairs {
            self.entry.squares.clear();
        }
        let question = unmarked(self.prompt(names));
        let kind = match input {
            Input::Squares => "reads",
            Input::Number | Input::WinOrLose | Input::TrueOrFalse => "value",
            Input::HitOrCompute => "memo",
            Input::Pairs => "pairs",
        };
        let attempt = Attempt { kind, question, answer, correct: verdict.correct, diagnosis: verdict.diagnosis };
        (self.verdict, self.judged_text) = (Some(verdict), Some(self.entry.text.clone()));
        Some(attempt)
    }

    /// The next hint, and after the last, the answer.
    pub fn help(&mut self, names: Names) {
        if self.is_solved() {
            return;
        }
        self.score.stumbled = true;
        if self.hints_taken < HINTS {
            self.hints_taken += 1;
        } else {
            let found_before = self.found.len();
            let revealed = self.quizzes[self.at].reveal(&mut self.found, names);
            self.score.shown += self.found.len().saturating_sub(found_before);
            self.verdict = Some(Verdict { correct: false, ..Verdict::right(revealed) });
        }
    }

    /// How many were right unaided, of how many, from when the last question is solved until the summary.
    pub fn outcome(&self) -> Option<[u64; 2]> {
        let unaided = self.score.unaided + usize::from(!self.score.stumbled);
        (self.is_solved() && self.at + 1 == self.questions()).then(|| [unaided as u64, self.questions() as u64])
    }

    pub fn advance(&mut self) {
        if self.input().is_some() && self.is_solved() {
            self.score.unaided += usize::from(!self.score.stumbled);
            self.at += 1;
            (self.entry, self.verdict, self.hints_taken, self.score.stumbled) = (Entry::default(), None, 0, false);
        }
    }

    pub fn frame(&self) -> Frame {
        let mut frame = Frame::of_whole(self.board.size());
        self.quizzes[self.at.min(self.quizzes.len() - 1)].show(&self.found, self.is_solved(), &mut frame);
        if !self.is_solved() {
            frame.rings(Role::Read, self.entry.squares.iter().copied());
        }
        if let Some(verdict) = &self.verdict {
            frame.rings(Role::Mistaken, verdict.mistaken.iter().copied());
            frame.rings(Role::Missed, verdict.missed.iter().copied());
        }
        frame
    }
}
