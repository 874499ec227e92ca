//! The only code that knows the browser.
//!
//! Rust makes no closures for it. Listeners, timers and promises all call the one `relay` function
//! of the shim, with a tag, and that is also where a trap is caught.

mod board;
mod dom;
mod errands;
mod events;
mod files;
mod functions;
mod handing;
mod page;
mod paint;
mod palette;
mod reading;
mod results;
mod values;

use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What the element gives its board; `js/session.js` makes it.
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    fn relay(this: &Host) -> Function;
    /// Aborts when the board is taken down, which removes every listener.
    #[wasm_bindgen(method, getter)]
    fn signal(this: &Host) -> web_sys::AbortSignal;
    #[wasm_bindgen(method)]
    fn submit(this: &Host, job: u32, request: Vec<u8>);
    #[wasm_bindgen(method)]
    fn stop(this: &Host);
    /// Has text, or a file's bytes, read in the worker. The latest outcome is relayed as `read`.
    #[wasm_bindgen(method)]
    fn read(this: &Host, source: &JsValue);
    /// Has a handout written in the worker, as a file if it has a media type. Each is relayed as `written`, in turn.
    #[wasm_bindgen(method)]
    fn write(this: &Host, handout: Vec<u8>, media_type: Option<&str>);
    /// Queues an event until the call into Rust has returned, as its listeners may call in again.
    #[wasm_bindgen(method)]
    fn emit(this: &Host, name: &str, detail: JsValue);
    #[wasm_bindgen(method)]
    fn script(this: &Host) -> String;

    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

impl Host {
    /// A function that calls `Board::handle` with this tag and its first argument.
    fn callback(&self, tag: &str) -> Function {
        self.relay().bind1(&JsValue::NULL, &tag.into()).unchecked_into()
    }
}

/// Reads a property; `undefined` if that throws.
fn get(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

fn set(object: &JsValue, name: &str, value: &JsValue) {
    js_sys::Reflect::set(object, &name.into(), value).ok();
}

/// Calls a method that a browser, a sandbox or an insecure page may lack.
fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    let list = js_sys::Array::new();
    for argument in arguments {
        list.push(argument);
    }
    get(object, method).dyn_into::<Function>().ok()?.apply(object, &list).ok()
}
