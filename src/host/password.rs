//! Hashing and checking passwords. Both are slow on purpose, so neither is done while the world is locked, and a
//! server has them done on another thread.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use crate::play::as_read;
use crate::script::halt::Halt;

const MAX_BYTES: usize = 1_024;
/// A password of fewer characters gets a warning.
const SHORT: usize = 8;
/// In KiB. A hash that asks for more was not made here, and checking it could take all the memory.
const MAX_MEMORY_COST: u32 = 1 << 18;
const MAX_TIME_COST: u32 = 16;

#[derive(Clone, PartialEq)]
pub enum HashingJob {
    Make(String),
    /// Without a hash to compare with, it takes just as long, and fails.
    Check {
        typed: String,
        hash: String,
    },
}

/// A job that is done: the new hash, or the one that matched.
pub struct Hashed(HashingJob, Option<String>);

impl HashingJob {
    pub fn run(self) -> Hashed {
        let result = match &self {
            Self::Make(password) => hash(&normal(password)),
            Self::Check { typed, hash } => spellings(typed).iter().any(|one| matches(one, hash)).then(|| hash.clone()),
        };
        Hashed(self, result)
    }
}

/// Does one command's hashing, or has it done elsewhere.
#[derive(Default)]
pub struct Hasher {
    /// If set, a job that is not done halts the command, which is given again once it is.
    pub defers: bool,
    pub wanted: Option<HashingJob>,
    pub done: Vec<Hashed>,
}

impl Hasher {
    /// Argon2id with a fresh salt, in the PHC string format, which names its own costs.
    pub fn hash(&mut self, password: &str) -> Result<String, Halt> {
        if normal(password).is_empty() || password.len() > MAX_BYTES {
            return Err(Halt::Rejected(format!("a password has 1 to {MAX_BYTES} bytes, and is not only spaces.")));
        }
        self.result(HashingJob::Make(password.to_owned()))?
            .ok_or_else(|| Halt::Rejected("cannot hash the password.".into()))
    }

    pub fn matches(&mut self, typed: &str, hash: &str) -> Result<bool, Halt> {
        Ok(self.result(HashingJob::Check { typed: typed.to_owned(), hash: hash.to_owned() })?.is_some())
    }

    fn result(&mut self, job: HashingJob) -> Result<Option<String>, Halt> {
        match self.done.iter().find(|Hashed(done, _)| *done == job) {
            Some(Hashed(_, result)) => Ok(result.clone()),
            None if self.defers => {
                self.wanted = Some(job);
                Err(Halt::Interrupted)
            }
            None => Ok(job.run().1),
        }
    }
}

/// What to tell someone who has chosen this password.
pub fn advice(password: &str) -> Option<String> {
    let is_short = normal(password).chars().count() < SHORT;
    is_short.then(|| format!("That password is easy to guess, having under {SHORT} characters. `password` changes it."))
}

/// One spelling for all the ways in which keyboards type a password.
fn normal(password: &str) -> String {
    as_read(password).trim().nfc().collect()
}

/// The first release hashed a password as it was typed, or as a bare word is read, depending on where that was.
fn spellings(typed: &str) -> Vec<String> {
    let mut spellings = vec![normal(typed)];
    for old in [typed.to_owned(), as_read(typed)] {
        spellings.extend((!spellings.contains(&old)).then_some(old));
    }
    spellings
}

fn hash(password: &str) -> Option<String> {
    Argon2::default().hash_password(password.as_bytes()).ok().map(|hash| hash.to_string())
}

fn matches(password: &str, stored: &str) -> bool {
    let is_affordable = |hash: &PasswordHash| {
        argon2::Params::try_from(hash)
            .is_ok_and(|cost| cost.m_cost() <= MAX_MEMORY_COST && cost.t_cost() <= MAX_TIME_COST)
    };
    match PasswordHash::new(stored).ok().filter(is_affordable) {
        Some(stored) => Argon2::default().verify_password(password.as_bytes(), &stored).is_ok(),
        None => {
            // The time that a refusal takes must not show which logins exist.
            std::hint::black_box(hash(password));
            false
        }
    }
}
