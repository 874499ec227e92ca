//! What a recorder sends. The learner's code could tamper with it, so no number in it is trusted.

use serde::Deserialize;

/// How many events came before.
pub type Time = usize;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// Always the first.
    Sites(Vec<Site>),
    /// All that a container holds, when it is first seen or after a change such as a sort. A list has no keys.
    Contents(usize, Option<Vec<RawKey>>, Vec<Option<Datum>>),
    Letters(usize, String),
    Name(usize, String),
    /// A container has been reached as this cell of another.
    Home(usize, usize, RawKey),
    /// A cell that came or went with no write: a default, or one that was removed.
    Put(usize, RawKey, Option<Datum>),
    Write(RawWrite),
    /// At a site, an index below 0 stood for another.
    Wrap(usize, i64, i64),
    /// A site, and each argument with its number if it is a container.
    Call(usize, Vec<(String, Option<usize>)>),
    /// The value, its line, whether the function's body ran, and the reads.
    Return(String, Option<usize>, bool, Vec<RawRead>),
    Throw(()),
    /// The call's value, its reads, and how many turns each site's loop has taken.
    Result(Datum, Vec<RawRead>, Vec<usize>),
}

/// A place in the code.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Site {
    /// 0 for the call that is stepped through.
    pub line: usize,
    /// The name of the table or the function.
    pub name: String,
    /// The table's indexes as they are written, or the function's parameters.
    pub axes: Vec<String>,
    /// The variables of the enclosing loops, and those in the indexes.
    pub names: Vec<String>,
    /// The arguments of a recursive call, as they are written.
    pub passes: Vec<String>,
    /// The site of the outermost loop.
    pub r#loop: Option<usize>,
}

#[derive(Deserialize)]
pub struct RawWrite {
    pub site: usize,
    pub container: usize,
    pub key: RawKey,
    pub value: Datum,
    pub reads: Vec<RawRead>,
    /// The values of the site's names.
    pub names: Vec<String>,
    /// How often the site's outermost loop has begun its body.
    pub turn: usize,
    /// When the container was reached, which may be before the reads.
    pub reached: Time,
}

#[derive(Deserialize)]
pub struct RawRead {
    pub container: usize,
    pub key: RawKey,
    pub time: Time,
    /// Whether it was only tested, or used as an index.
    pub is_tested: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum RawKey {
    Whole(i64),
    Text(String),
    Tuple(Vec<RawKey>),
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Datum {
    Container(usize),
    /// A value as the language prints it. A string has a `"` before it.
    Printed(String),
}

/// Parses chunks of JSON events, stopping at the first unreadable chunk.
pub fn parse(chunks: &[String]) -> Vec<Event> {
    chunks.iter().map_while(|chunk| serde_json::from_str::<Vec<Event>>(chunk).ok()).flatten().collect()
}
