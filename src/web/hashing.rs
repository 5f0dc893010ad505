//! Hashing passwords away from the worlds' threads, a few at a time, and only so many for each client.

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::sync::Semaphore;

use super::guard::{Client, MOST_REMEMBERED};
use crate::host::{Hashed, HashingJob};

/// Each takes 19 MiB, and a core.
const AT_ONCE: usize = 2;
const OF_ONE_CLIENT: Quota = Quota::per_minute(NonZeroU32::new(20).unwrap()).allow_burst(NonZeroU32::new(40).unwrap());

pub struct Hashing {
    turns: Semaphore,
    shares: DefaultKeyedRateLimiter<Client>,
}

impl Hashing {
    pub fn new() -> Self {
        Self { turns: Semaphore::new(AT_ONCE), shares: DefaultKeyedRateLimiter::keyed(OF_ONE_CLIENT) }
    }

    /// Whether a client may have one more done just now.
    pub fn admits(&self, client: Client) -> bool {
        if self.shares.len() > MOST_REMEMBERED {
            self.shares.retain_recent();
        }
        client.is_local() || self.shares.check_key(&client).is_ok()
    }

    pub async fn run(&self, job: HashingJob) -> Option<Hashed> {
        let _turn = self.turns.acquire().await.ok()?;
        tokio::task::spawn_blocking(|| job.run()).await.ok()
    }
}
