//! The learner's work in the browser's storage. All tabs share one record, and each tab has its own boards too.

use js_sys::JSON;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::json::Json;
use crate::js::{call, get};
use crate::shell::{Message, Shell};
use crate::state::effect::Effect;
use crate::state::kept::{Keeper, Kept, VERSION};

const KEY: &str = "knightly";
const SHARED: &str = "localStorage";
const OWN: &str = "sessionStorage";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trouble {
    Forbidden,
    Full,
    Damaged,
    /// It is left as it is, for the release that wrote it.
    Newer,
    TooLarge,
}

impl Trouble {
    fn words(self) -> &'static str {
        match self {
            Self::Forbidden => "This page may not store anything, so your work will not outlast a reload.",
            Self::Full => "The browser's storage is full, so your work will not outlast a reload.",
            Self::Damaged => "Some of the work that was stored here is damaged, and could not be opened.",
            Self::Newer => "A newer Knightly stored the work here. Reload to use it; until then nothing is kept.",
            Self::TooLarge => "The board that you left is too large to keep through a reload.",
        }
    }
}

pub struct Storage {
    keeper: Keeper,
    recalled: bool,
    told: Vec<Trouble>,
}

impl Storage {
    pub fn new(is_app: bool) -> Self {
        let location = get(&js_sys::global(), "location");
        let page = ["pathname", "search"].map(|part| get(&location, part).as_string().unwrap_or_default()).concat();
        Self { keeper: if is_app { Keeper::App } else { Keeper::Embed(page) }, recalled: false, told: Vec::new() }
    }

    /// Once, as soon as the settings allow. That nothing can be stored is said only when there is something to store.
    pub fn recall(&mut self, shell: &mut Shell) -> (Vec<Effect>, Option<Message>) {
        if !shell.host.has_spoken || !shell.settings().remembers() || std::mem::replace(&mut self.recalled, true) {
            return (Vec::new(), None);
        }
        let (shared, own) = (read(SHARED), read(OWN));
        let unread = [&shared, &own].iter().any(|kept| matches!(kept, Err(Trouble::Damaged)));
        let (effects, whole) = shell.recall(&self.keeper, shared.unwrap_or_default(), own.unwrap_or_default());
        (effects, if unread || !whole { self.tell(Trouble::Damaged) } else { None })
    }

    pub fn keep(&mut self, shell: &mut Shell) -> Option<Message> {
        let wanted = shell.settings().remembers() && (self.keeper == Keeper::App || shell.shared.runs.has_changed());
        let trouble = if wanted { self.write_all(shell).err() } else { None };
        self.tell(trouble?)
    }

    /// What other tabs wrote meanwhile is read first, and kept.
    fn write_all(&self, shell: &mut Shell) -> Result<(), Trouble> {
        let mut shared = match read(SHARED) {
            Err(Trouble::Damaged) => Kept::default(),
            other => other?,
        };
        let own = shell.keep(&self.keeper, &mut shared).map_or(Ok(()), |own| write(OWN, &own));
        write(SHARED, &shared).and(own)?;
        if self.keeper == Keeper::App && shell.shared.boards.has_one_too_large() {
            Err(Trouble::TooLarge)
        } else {
            Ok(())
        }
    }

    pub fn forget(&self) {
        for area in [SHARED, OWN] {
            let mut kept = read(area).unwrap_or_default();
            kept.forget(&self.keeper);
            if kept == Kept::default() {
                call(&get(&js_sys::global(), area), "removeItem", &[&KEY.into()]);
            } else {
                write(area, &kept).ok();
            }
        }
    }

    fn tell(&mut self, trouble: Trouble) -> Option<Message> {
        let new = !self.told.contains(&trouble);
        self.told.extend(new.then_some(trouble));
        new.then_some(Message::Notice(trouble.words()))
    }
}

fn read(area: &str) -> Result<Kept, Trouble> {
    let item = call(&get(&js_sys::global(), area), "getItem", &[&KEY.into()]).ok_or(Trouble::Forbidden)?;
    let Some(text) = item.as_string() else { return Ok(Kept::default()) };
    let parsed = JSON::parse(&text).map_err(|_| Trouble::Damaged)?;
    if get(&parsed, "version").as_f64().is_some_and(|version| version > VERSION.into()) {
        return Err(Trouble::Newer);
    }
    Kept::deserialize(Json(parsed)).map_err(|_| Trouble::Damaged)
}

fn write(area: &str, kept: &Kept) -> Result<(), Trouble> {
    let text = JSON::stringify(&super::results::plain(kept)).map_err(|_| Trouble::Damaged)?;
    let text: &JsValue = &text;
    call(&get(&js_sys::global(), area), "setItem", &[&KEY.into(), text]).map(drop).ok_or(Trouble::Full)
}
