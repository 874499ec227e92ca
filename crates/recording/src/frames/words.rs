//! A step in words.

use engine::count::{counted, grouped};
use teaching::steps::code::Line;
use teaching::steps::{Explanation, Recorded, verbatim};

use super::Player;
use crate::events::Time;
use crate::matching::Wrong;
use crate::memory::{Address, key_text};
use crate::run::{Call, Read, Step, Write};
use crate::table::Table;
use crate::value::{Part, Value, brief};

const MAX_NAMED_READS: usize = 4;

impl Player {
    fn said(&self, value: &Value, before: Time) -> String {
        verbatim(&brief(&self.recording.memory.written(value, before)))
    }

    fn at_line(&self, sentence: String, line: usize, shown: &mut Recorded) {
        shown.running = line.checked_sub(1).and_then(|at| self.lines.get(at)).cloned().unwrap_or_default();
        shown.frame.explanation = Explanation::new(sentence, (line > 0).then_some(Line::Numbered(line)));
    }

    pub(super) fn explain(&self, step: u64, table: Option<&Table>, shown: &mut Recorded) {
        let recording = &self.recording;
        match self.step(step) {
            Some(Step::Write(write)) => {
                let write = &recording.writes[write];
                self.explain_write(write, shown);
                if table.is_some_and(|table| !table.roots.contains(&write.address.root)) {
                    shown.frame.explanation.sentence += " That cell is in another table than this one.";
                }
            }
            Some(Step::Call(call)) => self.explain_call(&recording.calls[call], shown),
            Some(Step::Return(call)) => self.explain_return(&recording.calls[call], shown),
            None if step == 0 => {
                let next = if table.is_some() {
                    "Step forward for the first write."
                } else {
                    "Step forward for the first call."
                };
                self.at_line(format!("«{}» is about to run. {next}", verbatim(&self.ending.call)), 0, shown);
            }
            None => self.explain_ending(shown),
        }
        let wrong = self.verdict.as_ref().and_then(|verdict| verdict.wrong.as_ref());
        if let Some(wrong) = wrong.filter(|it| recording.step_at(recording.writes[it.write].time) == step) {
            shown.frame.explanation.sentence = self.blame(wrong);
            shown.is_wrong = true;
        }
    }

    fn explain_ending(&self, shown: &mut Recorded) {
        let mut sentence = verbatim(&self.ending.sentence);
        if self.recording.is_empty() {
            sentence += " On this input it writes no cell of a table, and no function calls itself.";
            sentence.extend(self.gives_a_wrong_answer.then_some(" So look at the values that it starts from, at whether its loop should have run, and at what it returns."));
        }
        if self.gives_a_wrong_answer && self.verdict.as_ref().is_some_and(|it| it.is_whole && it.wrong.is_none()) {
            sentence += " Every cell that it filled is right, so look at how it makes its answer from them.";
        }
        self.at_line(sentence, self.ending.line.unwrap_or(0), shown);
        shown.is_wrong = self.ending.line.is_some();
    }

    fn blame(&self, Wrong { write, at, value, right, because }: &Wrong) -> String {
        let (write, table) = (&self.recording.writes[*write], self.verdict.as_ref().map(|it| &it.table));
        let table = self.tables.iter().map(|it| &it.0).find(|it| Some(&it.name) == table);
        let (line, value) = (self.recording.sites[write.site].line, self.said(value, write.time + 1));
        let (right, because) = (verbatim(right), verbatim(because));
        let own = &at[usize::from(table.is_some_and(|it| it.passes.is_some()))..];
        let name = &self.recording.sites[write.site].name;
        // A number alone would run into the value before it.
        let cell = if let [only] = own { format!("{name}[{only}]") } else { key_text(own).replace(' ', "") };
        let cell = verbatim(&cell);
        let what = match table.map(|table| (table.is_of_calls, table.place(write) == *at)) {
            Some((true, _)) => format!("returns {value} for {}", verbatim(&format!("{name}({})", key_text(at)))),
            Some((_, false)) if self.recording.shared_rows().is_some() => {
                format!("reads {value} on {cell}, where rows are one and the same list")
            }
            Some((_, false)) => format!("reads {value} on {cell}, which was not written"),
            _ => format!("writes {value} on {cell}"),
        };
        format!("«Line {line} {what}; it should be {right},» because {because}.")
    }

    fn explain_write(&self, write: &Write, shown: &mut Recorded) {
        let (recording, site) = (&self.recording, &self.recording.sites[write.site]);
        let cell = self.cell_name(write, &write.address, write.time);
        let is_cell = |read: &&Read| {
            read.value.is_some()
                && read.address.at.len() >= recording.depths.get(&read.address.root).map_or(1, |it| *it)
        };
        let (tested, read): (Vec<&Read>, Vec<&Read>) =
            write.reads.iter().filter(is_cell).partition(|read| read.is_tested);
        let sentence = match (self.reads_in_words(write, &read), self.reads_in_words(write, &tested)) {
            (None, None) => format!("Line {} reads no cell for this.", site.line),
            (Some(read), None) => format!("Line {} makes it from {read}.", site.line),
            (None, Some(tested)) => format!("Line {} writes it after looking at {tested}.", site.line),
            (Some(read), Some(tested)) => {
                format!("Line {} makes it from {read}, after looking at {tested}.", site.line)
            }
        };
        self.at_line(sentence, site.line, shown);
        let names = site.names.iter().zip(&write.names).filter(|(_, value)| !value.is_empty());
        let names = names.map(|(name, value)| format!("{name} = {}", brief(value)));
        let (explanation, value) =
            (&mut shown.frame.explanation, recording.memory.written(&write.value, write.time + 1));
        explanation.formula = format!("{} = «{}»", verbatim(&cell), verbatim(&brief(&value))).into();
        explanation.moral = verbatim(&Vec::from_iter(names).join(", "));
        explanation.exact = brief(&value).starts_with('≈').then_some(value);
    }

    /// A cell's name as `write` would spell it. Rows that swap go by the names that they have at `time`.
    fn cell_name(&self, write: &Write, address: &Address, time: Time) -> String {
        let (recording, site) = (&self.recording, &self.recording.sites[write.site]);
        let container = &recording.memory.0[address.root];
        let is_its_own = address.root == write.address.root && container.names.iter().any(|name| name.1 == site.name);
        match &address.at[..] {
            [Part::Text(name), _] if recording.is_of_names && address.root == write.address.root => name.to_string(),
            _ if is_its_own => format!("{}{}", site.name, recording.memory.indexes(address)),
            _ => format!("{}{}", container.name(Some(time)), recording.memory.indexes(address)),
        }
    }

    fn reads_in_words(&self, write: &Write, reads: &[&Read]) -> Option<String> {
        let recording = &self.recording;
        let named = reads.iter().take(MAX_NAMED_READS).filter_map(|read| {
            let name = self.cell_name(write, &read.address, read.time);
            let (name, value) = (verbatim(&name), self.said(read.value.as_ref()?, read.time));
            Some(if recording.is_of_a_table(read) {
                format!("{name} = ‹{value}›")
            } else {
                format!("{name} = ⟨{value}⟩")
            })
        });
        let mut named = Vec::from_iter(named);
        named.extend((reads.len() > named.len()).then(|| format!("{} more", grouped(reads.len() - named.len()))));
        let last = named.pop()?;
        Some(if named.is_empty() { last } else { format!("{} and {last}", named.join(", ")) })
    }

    fn explain_call(&self, call: &Call, shown: &mut Recorded) {
        let (name, line) = (verbatim(&self.recording.call_name(call)), self.recording.sites[call.site].line);
        let sentence = match (call.is_hit, line) {
            (true, _) => format!("«Call.» {name} is «a memo hit»: its value is looked up, and nothing more is called."),
            (_, 0) => format!("«Call.» {name} begins."),
            _ => format!("«Call.» Line {line} calls {name}."),
        };
        self.at_line(sentence, line, shown);
        shown.frame.explanation.formula = format!("{name} = ?").into();
        self.point_out_waste(call, &name, shown);
    }

    fn explain_return(&self, call: &Call, shown: &mut Recorded) {
        let name = verbatim(&self.recording.call_name(call));
        let sentence = match call.beneath {
            _ if call.is_hit => format!("«Return.» {name} gives what the memo holds."),
            0 => format!("«Return.» {name} made no call."),
            beneath => format!("«Return.» {name} took {}.", counted(beneath as u64, "more call")),
        };
        self.at_line(sentence, call.line.unwrap_or(self.recording.sites[call.site].line), shown);
        let value = call.value.as_ref().map_or_else(String::new, |value| self.said(value, 0));
        shown.frame.explanation.formula = format!("{name} = «{value}»").into();
        self.point_out_waste(call, &name, shown);
    }

    fn point_out_waste(&self, call: &Call, name: &str, shown: &mut Recorded) {
        if call.repeats > 0 && !call.is_hit && call.beneath > 0 {
            let times = counted(call.repeats as u64 + 1, "time");
            shown.frame.explanation.moral = format!("‹{name}› has now been called «{times}», and is worked out again.");
        }
    }

    /// Explains that a clicked cell is not written, and says what it holds.
    pub(super) fn say_unwritten(&self, holds: Option<String>, is_unrolled: bool, shown: &mut Recorded) {
        let sentence = match (holds.map(|text| verbatim(&brief(&text))), is_unrolled) {
            (Some(value), true) => format!("This turn of the loop does not write this cell. It keeps its «{value}»."),
            (Some(value), false) => format!("This cell is never written. It holds «{value}»."),
            (None, _) => "This cell is never written.".into(),
        };
        self.at_line(sentence, 0, shown);
        shown.is_wrong = false;
    }
}
