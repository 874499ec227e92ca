//! Every list, map and text that a run has touched, with all that each has ever held.

use std::collections::{HashMap, HashSet};

use crate::events::{Event, Time};
use crate::value::{Key, Part, Value, key_of};

/// No table has more axes, and a list may hold itself.
const MAX_DEPTH: usize = 6;
const MAX_WRITTEN: usize = 5_000;

#[derive(Clone)]
pub struct Version {
    pub time: Time,
    /// `None` once the cell is gone.
    pub value: Option<Value>,
    /// Whether the value was written; if not, it came with its container.
    pub is_written: bool,
    /// The logarithm of a finite number's size, to shade it by.
    pub size: f32,
}

#[derive(Default)]
pub struct Container {
    pub is_map: bool,
    pub is_text: bool,
    pub names: Vec<(Time, String)>,
    /// Each time that it was reached as a cell of another, and the first cell that it was put in.
    homes: Vec<(Time, usize, Key)>,
    holder: Option<(usize, Key)>,
    /// Each key, with its versions in order.
    pub slots: Vec<(Key, Vec<Version>)>,
    /// The slots of those keys that are not their own place, as a list's are.
    places: HashMap<Key, usize>,
}

/// A cell of a container that is in no other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    pub root: usize,
    pub at: Key,
}

#[derive(Default)]
pub struct Memory(pub Vec<Container>);

fn latest(versions: &[Version], before: Time) -> Option<&Version> {
    versions[..versions.partition_point(|version| version.time < before)].last()
}

impl Container {
    fn place(&self, key: &[Part]) -> Option<usize> {
        match key {
            [Part::Whole(at)] if self.slots.get(*at as usize).is_some_and(|slot| slot.0 == key) => Some(*at as usize),
            _ => self.places.get(key).copied(),
        }
    }

    pub fn versions(&self, key: &[Part]) -> &[Version] {
        self.place(key).map_or(&[], |place| &self.slots[place].1)
    }

    pub fn version(&self, key: &[Part], before: Time) -> Option<&Version> {
        latest(self.versions(key), before).filter(|version| version.value.is_some())
    }

    /// How many axes a key spans.
    pub fn arity(&self) -> usize {
        self.slots.last().map_or(1, |slot| slot.0.len().max(1))
    }

    pub fn cells(&self, before: Time) -> impl Iterator<Item = (&Key, &Value)> {
        self.slots.iter().filter_map(move |(key, versions)| Some((key, latest(versions, before)?.value.as_ref()?)))
    }

    /// The first, or the one that it has at a time.
    pub fn name(&self, at: Option<Time>) -> &str {
        let latest = self.names.iter().rfind(|name| at.is_some_and(|time| name.0 < time));
        latest.or(self.names.first()).map_or("a list", |name| &name.1)
    }

    pub fn put(&mut self, key: Key, time: Time, value: Option<Value>, is_written: bool) {
        let place = self.place(&key).unwrap_or_else(|| {
            if key != [Part::Whole(self.slots.len() as i64)] {
                self.places.insert(key.clone(), self.slots.len());
            }
            self.slots.push((key, Vec::with_capacity(1)));
            self.slots.len() - 1
        });
        let versions = &mut self.slots[place].1;
        if is_written || versions.last().and_then(|last| last.value.as_ref()) != value.as_ref() {
            let number = value.as_ref().and_then(Value::number).filter(|it| it.is_finite());
            versions.push(Version { time, value, is_written, size: number.map_or(0.0, |it| it.abs().ln_1p() as f32) });
        }
    }
}

impl Memory {
    pub fn of(events: &[Event]) -> Self {
        let mut memory = Self::default();
        for (time, event) in events.iter().enumerate() {
            if let Event::Contents(number, ..) | Event::Letters(number, _) = event
                && (memory.0.len()..2 * events.len()).contains(number)
            {
                memory.0.resize_with(number + 1, Container::default);
            }
            memory.apply(event, time);
        }
        memory
    }

    /// `None` for an event that names something unknown, which is then ignored.
    fn apply(&mut self, event: &Event, time: Time) -> Option<()> {
        let index = |at: usize| vec![Part::Whole(at as i64)];
        match event {
            Event::Contents(number, keys, values) => {
                let container = self.0.get_mut(*number)?;
                container.is_map = keys.is_some();
                let mut gone: HashSet<Key> = container.cells(time).map(|cell| cell.0.clone()).collect();
                for (at, value) in values.iter().enumerate() {
                    let key = keys.as_ref().and_then(|keys| keys.get(at)).map_or_else(|| index(at), key_of);
                    gone.remove(&key);
                    self.put(*number, key, time, value.as_ref().map(Value::from), false);
                }
                gone.into_iter().for_each(|key| self.put(*number, key, time, None, false));
            }
            Event::Letters(number, text) => {
                self.0.get_mut(*number)?.is_text = true;
                for (at, letter) in text.chars().enumerate() {
                    self.put(*number, index(at), time, Some(Value::Text(letter.to_string().into())), false);
                }
            }
            Event::Name(number, name) => self.0.get_mut(*number)?.names.push((time, name.clone())),
            Event::Home(number, parent, key) if *parent < self.0.len() => {
                self.0.get_mut(*number)?.homes.push((time, *parent, key_of(key)));
            }
            Event::Put(number, key, value) => {
                self.put(*number, key_of(key), time, value.as_ref().map(Value::from), false)
            }
            Event::Write(it) => self.put(it.container, key_of(&it.key), time, Some((&it.value).into()), true),
            _ => {}
        }
        Some(())
    }

    fn put(&mut self, number: usize, key: Key, time: Time, value: Option<Value>, is_written: bool) {
        let Some(is_map) = self.0.get(number).map(|container| container.is_map) else { return };
        // A map that comes with a list in it is often a record of results, and no table.
        if let Some(Value::Container(row)) = value.as_ref().filter(|_| is_written || !is_map)
            && let Some(row) = self.0.get_mut(*row)
        {
            row.holder.get_or_insert_with(|| (number, key.clone()));
        }
        self.0[number].put(key, time, value, is_written);
    }

    /// A row that is filled first and added afterwards is taken to be in its place from the start.
    pub fn address(&self, container: usize, key: Key, time: Time) -> Option<Address> {
        let mut address = Address { root: container, at: key };
        for _ in 0..MAX_DEPTH {
            let Container { homes, holder, .. } = self.0.get(address.root)?;
            let home = homes[..homes.partition_point(|home| home.0 < time)].last().map(|home| (home.1, &home.2));
            let Some((parent, key)) = home.or(holder.as_ref().map(|it| (it.0, &it.1))) else { return Some(address) };
            address.at.splice(..0, key.iter().cloned());
            address.root = parent;
        }
        None
    }

    /// The container that has this cell, and the cell's key there.
    pub fn holder<'a>(&self, root: usize, mut at: &'a [Part], before: Time) -> Option<(&Container, &'a [Part])> {
        let mut container = self.0.get(root)?;
        while at.len() > container.arity() {
            let (key, rest) = at.split_at(container.arity());
            let versions = container.versions(key);
            let Some(Value::Container(row)) = latest(versions, before).or(versions.first())?.value else { return None };
            (container, at) = (self.0.get(row)?, rest);
        }
        Some((container, at))
    }

    pub fn find(&self, root: usize, at: &[Part], before: Time) -> Option<&Version> {
        let (container, key) = self.holder(root, at, before)?;
        container.version(key, before)
    }

    /// A value as code would write it, cut short past about `room` bytes.
    pub fn written_within(&self, value: &Value, before: Time, room: usize) -> String {
        let container = match value {
            Value::Plain(text) => return text.to_string(),
            Value::Text(text) => return format!("\"{text}\""),
            Value::Container(number) => self.0.get(*number).filter(|_| room > 2),
        };
        let Some(container) = container else { return "…".into() };
        let mut text = String::new();
        for (key, value) in container.cells(before) {
            text += if text.is_empty() { "" } else { ", " };
            if text.len() >= room {
                text += "…";
                break;
            }
            text.extend(container.is_map.then(|| format!("{}: ", key_text(key))));
            text += &self.written_within(value, before, room.saturating_sub(text.len()) / 2);
        }
        if container.is_map { format!("{{{text}}}") } else { format!("[{text}]") }
    }

    pub fn written(&self, value: &Value, before: Time) -> String {
        self.written_within(value, before, 100)
    }

    /// A value as the language prints it, so a string has no quotes.
    pub fn printed(&self, value: &Value, before: Time) -> String {
        if let Value::Text(text) = value { text.to_string() } else { self.written_within(value, before, MAX_WRITTEN) }
    }

    /// `[2][3]`, or for a map with such keys `[2, 3]`.
    pub fn indexes(&self, Address { root, at }: &Address) -> String {
        let (first, rest) = at.split_at(self.0[*root].arity().min(at.len()));
        rest.iter().fold(format!("[{}]", key_text(first)), |all, part| format!("{all}[{part}]"))
    }
}

pub fn key_text(key: &[Part]) -> String {
    Vec::from_iter(key.iter().map(Part::to_string)).join(", ")
}
