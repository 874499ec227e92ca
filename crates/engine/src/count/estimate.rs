//! Counts that are too long to be worth every digit.

use super::Count;

/// A count's first 64 bits. Adding two takes the same time however long they are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    lead: u64,
    dropped: u32,
}

impl Estimate {
    pub const ONE: Self = Self { lead: 1, dropped: 0 };

    pub fn bits(self) -> u64 {
        (self.dropped + u64::BITS - self.lead.leading_zeros()).into()
    }
}

impl std::ops::AddAssign for Estimate {
    fn add_assign(&mut self, other: Self) {
        let dropped = self.dropped.max(other.dropped);
        let aligned = |it: Self| it.lead.checked_shr(dropped - it.dropped).unwrap_or(0);
        *self = match aligned(*self).overflowing_add(aligned(other)) {
            (lead, false) => Self { lead, dropped },
            (lead, true) => Self { lead: 1 << 63 | lead >> 1, dropped: dropped + 1 },
        };
    }
}

/// A count that is given beside an answer, such as its best paths or its calls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SideCount {
    pub count: Count,
    /// Whether only its first ten digits hold. It is then past 2⁶⁴, so its [`Figure`](super::Figure) says so too.
    pub is_rounded: bool,
}

impl From<Count> for SideCount {
    fn from(count: Count) -> Self {
        Self { count, is_rounded: false }
    }
}

impl From<Estimate> for SideCount {
    fn from(Estimate { lead, dropped }: Estimate) -> Self {
        Self { count: Count::from(lead) << dropped, is_rounded: dropped > 0 }
    }
}
