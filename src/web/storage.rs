//! The learner's work in the browser's storage. All tabs share one record, and each tab has its own boards too.

use js_sys::JSON;

use crate::js::{call, get};
use crate::shell::{Message, Shell};
use crate::state::effect::Effect;
use crate::state::kept::{Kept, Scope, VERSION};

const KEY: &str = "knightly";
const SHARED: &str = "localStorage";
const OWN: &str = "sessionStorage";

#[derive(Clone, Copy, PartialEq, Eq)]
enum StorageError {
    Forbidden,
    Full,
    Damaged,
    /// It is left as it is, for the release that wrote it.
    Newer,
    TooLarge,
}

impl StorageError {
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
    scope: Scope,
    is_loaded: bool,
    /// Whether there is work that has yet to be stored.
    pub is_dirty: bool,
    /// Each is reported once.
    reported: Vec<StorageError>,
}

impl Storage {
    pub fn new(is_app: bool) -> Self {
        let location = get(&js_sys::global(), "location");
        let page = ["pathname", "search"].map(|part| get(&location, part).as_string().unwrap_or_default()).concat();
        Self {
            scope: if is_app { Scope::App } else { Scope::Embed(page) },
            is_loaded: false,
            is_dirty: false,
            reported: Vec::new(),
        }
    }

    pub fn is_for_the_app(&self) -> bool {
        self.scope == Scope::App
    }

    /// Once, as soon as the settings allow. That nothing can be stored is said only when there is something to store.
    pub fn load(&mut self, shell: &mut Shell) -> (Vec<Effect>, Option<Message>) {
        if !shell.host.is_configured || !shell.settings().remembers() || std::mem::replace(&mut self.is_loaded, true) {
            return (Vec::new(), None);
        }
        let (shared, own) = (read(SHARED), read(OWN));
        let unread = [&shared, &own].iter().any(|kept| matches!(kept, Err(StorageError::Damaged)));
        let (effects, whole) = shell.load(&self.scope, shared.unwrap_or_default(), own.unwrap_or_default());
        (effects, if unread || !whole { self.report(StorageError::Damaged) } else { None })
    }

    /// Gives a notice if the work could not be stored.
    pub fn persist(&mut self, shell: &mut Shell) -> Option<Message> {
        let wanted = std::mem::take(&mut self.is_dirty)
            && shell.settings().remembers()
            && (self.is_for_the_app() || shell.shared.runs.has_changed());
        let error = if wanted { self.write_all(shell).err() } else { None };
        self.report(error?)
    }

    /// What other tabs wrote meanwhile is read first, and kept.
    fn write_all(&self, shell: &mut Shell) -> Result<(), StorageError> {
        let mut shared = match read(SHARED) {
            Err(StorageError::Damaged) => Kept::default(),
            other => other?,
        };
        let own = shell.persist(&self.scope, &mut shared).map_or(Ok(()), |own| write(OWN, &own));
        write(SHARED, &shared).and(own)?;
        if self.is_for_the_app() && shell.shared.boards.has_one_too_large() {
            Err(StorageError::TooLarge)
        } else {
            Ok(())
        }
    }

    pub fn forget(&mut self) {
        self.is_dirty = false;
        for area in [SHARED, OWN] {
            let mut kept = read(area).unwrap_or_default();
            kept.forget(&self.scope);
            if kept == Kept::default() {
                call(&get(&js_sys::global(), area), "removeItem", &[&KEY.into()]);
            } else {
                write(area, &kept).ok();
            }
        }
    }

    fn report(&mut self, error: StorageError) -> Option<Message> {
        let new = !self.reported.contains(&error);
        self.reported.extend(new.then_some(error));
        new.then_some(Message::Notice(error.words()))
    }
}

fn read(area: &str) -> Result<Kept, StorageError> {
    let item = call(&get(&js_sys::global(), area), "getItem", &[&KEY.into()]).ok_or(StorageError::Forbidden)?;
    let Some(text) = item.as_string() else { return Ok(Kept::default()) };
    let parsed = JSON::parse(&text).map_err(|_| StorageError::Damaged)?;
    if get(&parsed, "version").as_f64().is_some_and(|version| version > VERSION.into()) {
        return Err(StorageError::Newer);
    }
    serde_wasm_bindgen::from_value(parsed).map_err(|_| StorageError::Damaged)
}

fn write(area: &str, kept: &Kept) -> Result<(), StorageError> {
    let value = serde_wasm_bindgen::to_value(kept).map_err(|_| StorageError::Damaged)?;
    let text = JSON::stringify(&value).map_err(|_| StorageError::Damaged)?;
    call(&get(&js_sys::global(), area), "setItem", &[&KEY.into(), &text]).map(drop).ok_or(StorageError::Full)
}
