//! Hashing and checking passwords. Both are slow on purpose, so neither is done while the world is locked.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};

use crate::script::halt::Halt;

const MAX_BYTES: usize = 1_024;
/// In KiB. A hash that asks for more was not made here, and checking it could take all the memory.
const MAX_MEMORY_COST: u32 = 1 << 18;
const MAX_TIME_COST: u32 = 16;

/// Argon2id with a fresh salt, in the PHC string format, which names its own costs.
pub fn hash(password: &str) -> Result<String, Halt> {
    if password.trim().is_empty() || password.len() > MAX_BYTES {
        return Err(Halt::Rejected(format!("a password has 1 to {MAX_BYTES} bytes, and is not only spaces.")));
    }
    let hashed = Argon2::default().hash_password(password.as_bytes());
    hashed.map(|hash| hash.to_string()).map_err(|error| Halt::Rejected(format!("cannot hash the password: {error}.")))
}

pub fn matches(password: &str, hash: &str) -> bool {
    let is_affordable = |hash: &PasswordHash| {
        argon2::Params::try_from(hash)
            .is_ok_and(|cost| cost.m_cost() <= MAX_MEMORY_COST && cost.t_cost() <= MAX_TIME_COST)
    };
    let hash = PasswordHash::new(hash).ok().filter(is_affordable);
    hash.is_some_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
}
