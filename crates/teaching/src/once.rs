//! A cache for metered work.

use std::cell::OnceCell;

/// Work that is done only the first time.
pub async fn once<T>(cell: &OnceCell<T>, work: impl Future<Output = T>) -> &T {
    match cell.get() {
        Some(done) => done,
        None => {
            let done = work.await;
            cell.get_or_init(|| done)
        }
    }
}
