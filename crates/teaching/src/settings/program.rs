//! The settings of the editor in Your code.

use serde::{Deserialize, Serialize};

use crate::problems::QuestionId;

pub const MAX_CODE_BYTES: usize = 128_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    Python,
    JavaScript,
    /// What a program in any other language printed.
    Table,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    pub language: Language,
    pub given: Option<Given>,
}

/// Code from a link or a page. It waits while another question or language is chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Given {
    subject: (QuestionId, Language),
    text: String,
}

impl Program {
    pub fn code_for(&self, question: QuestionId) -> Option<&str> {
        let given = self.given.as_ref()?;
        (given.subject == (question, self.language)).then_some(&given.text)
    }

    pub fn give(&mut self, question: QuestionId, text: &str) {
        self.given = Some(Given { subject: (question, self.language), text: text.into() });
    }
}
