use teaching::practice::quiz::Prediction;

use crate::state::command::Command;

#[derive(Clone)]
pub(crate) enum Message {
    Ask(Command),
    NewExercise,
    Type(String),
    Predict(Prediction),
    /// Checks the entry, or once it is right goes on to the next question.
    Check,
    Previous,
    Help,
    Again,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Ask(command)
    }
}
