//! The reader and the writers, through their public interface.

mod ends_and_margins;
mod marks;
mod numbers;
mod printed;
mod printed_properties;
mod properties;
