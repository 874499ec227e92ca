//! A recording as `Knightly.trace` gives it.

use serde::Serialize;

use crate::run::{Call, Read, Recording, Write};
use crate::value::{Part, Value};

#[derive(Serialize)]
struct Summary<'a> {
    value: Option<String>,
    tables: Vec<TableSummary<'a>>,
    calls: Vec<CallSummary<'a>>,
}

#[derive(Serialize)]
struct TableSummary<'a> {
    name: &'a str,
    writes: Vec<WriteSummary<'a>>,
}

#[derive(Serialize)]
struct WriteSummary<'a> {
    at: &'a [Part],
    value: String,
    line: usize,
    reads: Vec<ReadSummary<'a>>,
}

#[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
struct ReadSummary<'a> {
    table: &'a str,
    at: &'a [Part],
}

#[derive(Serialize)]
struct CallSummary<'a> {
    name: &'a str,
    args: Vec<String>,
    value: Option<String>,
    depth: usize,
}

impl Serialize for Part {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Whole(number) => serializer.serialize_i64(*number),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl Recording {
    pub fn summary(&self) -> impl Serialize {
        let mut tables: Vec<TableSummary<'_>> = Vec::new();
        for write in self.writes[..self.own_writes].iter().filter(|_| !self.is_of_names) {
            let (name, write) = (self.name_of(write.address.root), self.write_summary(write));
            match tables.iter_mut().find(|table| table.name == name) {
                Some(table) => table.writes.push(write),
                None => tables.push(TableSummary { name, writes: vec![write] }),
            }
        }
        Summary { value: self.value(), tables, calls: self.calls.iter().map(|call| self.call_summary(call)).collect() }
    }

    fn write_summary<'a>(&'a self, write: &'a Write) -> WriteSummary<'a> {
        let went_in =
            write.reads.iter().filter(|read| !read.is_tested && read.value.is_some() && self.is_of_a_table(read));
        let summary = |read: &'a Read| ReadSummary { table: self.name_of(read.address.root), at: &read.address.at };
        let mut reads = Vec::from_iter(went_in.map(summary));
        reads.sort();
        reads.dedup();
        let value = self.memory.printed(&write.value, write.time + 1);
        WriteSummary { at: &write.address.at, value, line: self.sites[write.site].line, reads }
    }

    fn call_summary(&self, call: &Call) -> CallSummary<'_> {
        let printed = |value: &Value| self.memory.printed(value, call.begun);
        CallSummary {
            name: &self.sites[call.site].name,
            args: call.arguments.iter().map(|(text, _)| printed(&Value::read(text))).collect(),
            value: call.value.as_ref().map(printed),
            depth: call.depth,
        }
    }
}
