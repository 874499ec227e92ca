//! A short run of questions on one puzzle.

use std::rc::Rc;

use super::diagnosis::{Diagnosis, Verdict};
use super::quiz::{Entry, Found, Input, Quiz};
use crate::board::{Square, SquareSet};
use crate::count::counted;
use crate::lesson::{Frame, Read, Window, unmarked};
use crate::notation::fields;
use crate::notation::names::Names;

/// One try at a question, as `knightly-answer` reports it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub input: Input,
    pub question: String,
    pub answer: String,
    pub correct: bool,
    pub diagnosis: Option<Diagnosis>,
}

#[derive(Clone)]
pub struct Session {
    marks: SquareSet,
    quizzes: Vec<Rc<dyn Quiz>>,
    pub at: usize,
    pub entry: Entry,
    /// The latest, until the entry changes.
    pub verdict: Option<Verdict>,
    pub hints_taken: usize,
    found: Found,
    /// Whether this question has had a wrong answer or help.
    stumbled: bool,
    unaided: usize,
    mistakes: Vec<Diagnosis>,
}

impl Session {
    /// `None` without a question to ask. `marks` are the board's walls or knights.
    pub(crate) fn asking(quizzes: Vec<Rc<dyn Quiz>>, marks: SquareSet) -> Option<Self> {
        (!quizzes.is_empty()).then(|| Self {
            marks,
            quizzes,
            at: 0,
            entry: Entry::default(),
            verdict: None,
            hints_taken: 0,
            found: Found::new(),
            stumbled: false,
            unaided: 0,
            mistakes: Vec::new(),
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

    pub fn is_solved(&self) -> bool {
        self.input().is_none() || self.verdict.as_ref().is_some_and(|verdict| verdict.finished)
    }

    /// The question, or at the end the summary.
    pub fn prompt(&self, names: Names) -> String {
        if let Some(quiz) = self.quizzes.get(self.at) {
            return quiz.prompt(names);
        }
        let score = format!(
            "«{} of {}» right at the first try, without help.",
            self.unaided,
            counted(self.quizzes.len() as u64, "question")
        );
        let mistakes: Vec<&str> = self.mistakes.iter().map(|mistake| mistake.words().1).collect();
        if mistakes.is_empty() { score } else { format!("{score} Watch for: {}.", mistakes.join("; ")) }
    }

    pub fn hints(&self, names: Names) -> Vec<String> {
        self.quizzes.get(self.at).map_or(Vec::new(), |quiz| quiz.hints(&self.found, names)[..self.hints_taken].to_vec())
    }

    /// Picks a square or puts it back. The second knight of a pair is an attempt.
    pub fn pick(&mut self, square: Square, names: Names) -> Option<Attempt> {
        let input = self.awaited()?;
        if input != Input::Squares && !(input == Input::Pairs && self.marks.contains(square)) {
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
        if input == Input::Number && fields::count(&self.entry.text).is_none() {
            self.verdict = Some(Verdict { message: "Type a whole number, such as 12.".into(), ..Verdict::default() });
            return None;
        }
        let squares: Vec<String> = self.entry.squares.iter().map(Square::to_string).collect();
        let answer = match input {
            Input::Pairs if squares.len() != 2 => "done".into(),
            Input::Squares | Input::Pairs => squares.join(" "),
            Input::Number | Input::HitOrCompute => self.entry.text.trim().into(),
        };
        let verdict = self.quizzes[self.at].judge(&self.entry, &mut self.found, names);
        self.stumbled |= !verdict.correct;
        self.mistakes.extend(verdict.diagnosis.filter(|diagnosis| !self.mistakes.contains(diagnosis)));
        if input == Input::Pairs {
            self.entry.squares.clear();
        }
        let question = unmarked(&self.prompt(names));
        let attempt = Attempt { input, question, answer, correct: verdict.correct, diagnosis: verdict.diagnosis };
        self.verdict = Some(verdict);
        Some(attempt)
    }

    /// The next hint, and after the last, the answer.
    pub fn help(&mut self, names: Names) {
        if self.is_solved() {
            return;
        }
        self.stumbled = true;
        if self.hints_taken < 2 {
            self.hints_taken += 1;
        } else {
            self.verdict = Some(Verdict {
                correct: false,
                ..Verdict::right(self.quizzes[self.at].reveal(&mut self.found, names))
            });
        }
    }

    pub fn advance(&mut self) {
        if self.input().is_some() && self.is_solved() {
            self.unaided += usize::from(!self.stumbled);
            self.at += 1;
            (self.entry, self.verdict, self.hints_taken, self.stumbled) = (Entry::default(), None, 0, false);
        }
    }

    pub fn frame(&self) -> Frame {
        let window = Window { numbers: true, ..Window::over(self.marks.size(), u32::MAX) };
        let mut frame = Frame { window, ..Frame::default() };
        self.quizzes[self.at.min(self.quizzes.len() - 1)].show(&self.found, self.is_solved(), &mut frame);
        if !self.is_solved() {
            frame.reads.extend(self.entry.squares.iter().map(|&square| Read { square, value: None }));
        }
        if let Some(verdict) = &self.verdict {
            (frame.mistaken, frame.missed) = (verdict.mistaken.clone(), verdict.missed.clone());
        }
        frame
    }
}
