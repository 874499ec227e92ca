//! All that serves only inputs and outputs of megabytes, so that the ordinary path reads straight.

pub(crate) mod sizes;
pub(crate) mod text;
