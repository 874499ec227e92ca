//! What the shim does for a board, and how it calls back.

use js_sys::{Function, JsString};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `js/element/session.js` makes it.
    #[derive(Clone)]
    pub type Shim;

    #[wasm_bindgen(method, getter)]
    fn relay(this: &Shim) -> Function;
    /// Aborts when the board is taken down, which removes every listener.
    #[wasm_bindgen(method, getter)]
    pub fn signal(this: &Shim) -> web_sys::AbortSignal;
    #[wasm_bindgen(method)]
    pub fn submit(this: &Shim, job: u32, request: Vec<u8>);
    #[wasm_bindgen(method)]
    pub fn stop(this: &Shim);
    /// Has a board's text read in the worker. Only the latest is answered.
    #[wasm_bindgen(method)]
    pub fn read(this: &Shim, text: &JsString, done: &Function);
    /// Has a handout written in the worker, as a file if it has a media type. They are answered in turn.
    #[wasm_bindgen(method)]
    pub fn write(this: &Shim, handout: Vec<u8>, media_type: Option<&str>, done: &Function);
    /// Queues an event until the call into Rust has returned, as its listeners may call in again.
    #[wasm_bindgen(method)]
    pub fn emit(this: &Shim, name: &str, detail: JsValue);
    /// The user has gone from the board of this link to another.
    #[wasm_bindgen(method, js_name = pushHistory)]
    pub fn push_history(this: &Shim, link: String);
    /// What tells this board's work from that of the page's other boards.
    #[wasm_bindgen(method)]
    pub fn owner(this: &Shim) -> String;
    /// The learner's name in an LMS, or else one that is chosen once in this browser.
    #[wasm_bindgen(method)]
    pub fn learner(this: &Shim) -> String;
    #[wasm_bindgen(method, js_name = keepLearner)]
    pub fn keep_learner(this: &Shim);
    #[wasm_bindgen(method, js_name = storagePrefix)]
    pub fn storage_prefix(this: &Shim) -> String;
    #[wasm_bindgen(method, js_name = isInALesson)]
    pub fn is_in_a_lesson(this: &Shim) -> bool;
    #[wasm_bindgen(method)]
    pub fn announce(this: &Shim);
    #[wasm_bindgen(method, js_name = keepForGood)]
    pub fn keep_for_good(this: &Shim);
    /// Opens an empty window, and says whether that was allowed.
    #[wasm_bindgen(method, js_name = openWindow)]
    pub fn open_window(this: &Shim, from: &web_sys::Window) -> bool;

    /// Shows a page in the window that has waited longest.
    #[wasm_bindgen(method, js_name = fillWindow)]
    pub fn fill_window(this: &Shim, address: &str);

    /// Finds the most height that the board of a link takes at these widths.
    #[wasm_bindgen(method)]
    pub fn measure(this: &Shim, link: &str, widths: &[u32], done: &Function);

    #[wasm_bindgen(method)]
    pub fn script(this: &Shim, with_editor: bool) -> String;
}

/// Why a board is called back.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    Click,
    Copy,
    Input,
    Change,
    FocusIn,
    FocusOut,
    KeyDown,
    KeyPress,
    /// A key pressed outside a board that is the whole page.
    PageKey,
    PointerDown,
    PointerMove,
    PointerUp,
    PointerCancel,
    PointerOut,
    MouseDown,
    TouchStart,
    Wheel,
    Paste,
    DragOver,
    Drop,
    Tables,
    Recorded,
    DialogClosed,
    FullScreenChanged,
    Resized,
    PixelRatioChanged,
    Redraw,
    Frame,
    BeforePrint,
    AfterPrint,
    Measured,
    /// A timer has fired; the signal comes with its index in `Timer::ALL`.
    Timer,
    /// The storage or the work has changed, or the page goes away or comes back.
    Persist,
    FileOpened,
    BoardRead,
    Written,
    Copied,
    NotCopied,
    ImageMade,
    Ignored,
}

impl Shim {
    /// A function that calls `Board::handle` with this signal and its first argument.
    pub fn callback(&self, signal: Signal) -> Function {
        self.relay().bind1(&JsValue::NULL, &signal.into()).unchecked_into()
    }
}
