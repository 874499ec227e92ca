//! The bytes in which Rust's values go to the worker and back, and into a snapshot.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("postcard can write every type that we send")
}

/// Decodes bytes, which [`encode`] must have made from the same type in the same build.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("these bytes were written for this type")
}

#[cfg(test)]
mod tests {
    use teaching::problems::examples::examples;
    use teaching::settings::Settings;
    use teaching::steps::Frame;
    use teaching::testing::{frame_with, settings, summary};

    use super::*;

    #[test]
    fn every_example_comes_back_as_it_was_sent() {
        for example in examples() {
            let (settings, summary) = (settings(example.link), summary(example.link));
            let frame = frame_with(example.link, |query| query.cost = true);
            assert_eq!(decode::<Settings>(&encode(&settings)), settings);
            assert!(decode::<(Frame, _)>(&encode(&(&frame, &summary))) == (frame, summary), "{}", example.title);
        }
    }
}
