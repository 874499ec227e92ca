//! The elements that more than one component shows. They change nothing, and know no component's messages.

pub(crate) mod code;
pub(crate) mod controls;
pub(crate) mod grid;
pub(crate) mod question;
pub(crate) mod screen;
pub(crate) mod solution;
pub(crate) mod time;
