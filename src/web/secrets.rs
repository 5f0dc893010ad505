//! Links that cannot be guessed and cookies that cannot be forged, all from the server's one secret.

use std::path::Path;

use axum::http::HeaderMap;
use axum_extra::extract::cookie::{Cookie, Key, SameSite, SignedCookieJar};
use serde::{Deserialize, Serialize};

use crate::host::Pass;
use crate::host::clock::{DAY, now};
use crate::script::fingerprint;
use crate::storage::SECRET_BYTES;

const SESSION_SECONDS: u64 = 30 * DAY;
const LONGEST_STEM: usize = 24;

pub struct Secrets {
    secret: [u8; SECRET_BYTES],
    key: Key,
}

#[derive(PartialEq, Serialize, Deserialize)]
enum Holder {
    Owner,
    Player(Pass),
}

#[derive(Serialize, Deserialize)]
struct Session {
    holder: Holder,
    expires: u64,
}

/// Compares digests, so that the time taken says nothing of how much was right.
fn is_same(given: &str, wanted: &str) -> bool {
    fingerprint([given]) == fingerprint([wanted]) && given == wanted
}

impl Secrets {
    pub fn new(secret: [u8; SECRET_BYTES]) -> Self {
        Self { secret, key: Key::from(&secret) }
    }

    fn derive(&self, purpose: &str, subject: &[u8]) -> String {
        fingerprint([purpose.as_bytes(), b"\0", subject, &self.secret])
    }

    /// A world's name in addresses. It stays the same for as long as the file stays where it is.
    pub fn slug(&self, path: &Path) -> String {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let words = stem.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let readable: String = words.flat_map(|word| word.chars().chain(['-'])).take(LONGEST_STEM).collect();
        readable + self.derive("world", path.as_os_str().as_encoded_bytes()).as_str()
    }

    pub fn owner_key(&self) -> String {
        [self.derive("owner", b"1"), self.derive("owner", b"2")].concat()
    }

    pub fn is_owner_key(&self, given: &str) -> bool {
        is_same(given, &self.owner_key())
    }

    /// What the owner's forms carry, and another site's cannot.
    pub fn form_token(&self) -> String {
        [self.derive("form", b"1"), self.derive("form", b"2")].concat()
    }

    /// Whether a request is the owner's, and comes from one of our forms.
    pub fn is_owners_form(&self, headers: &HeaderMap, token: &str) -> bool {
        self.is_owner(headers) && is_same(token, &self.form_token())
    }

    /// A browser sends a machine's cookies to all its ports, so two servers there need names of their own.
    fn cookie_name(&self, path: &str) -> String {
        format!("satrap-{}", self.derive("cookie", path.as_bytes()))
    }

    fn holder(&self, headers: &HeaderMap, path: &str) -> Option<Holder> {
        let cookie = SignedCookieJar::from_headers(headers, self.key.clone()).get(&self.cookie_name(path))?;
        let Session { holder, expires } = serde_json::from_str(cookie.value()).ok()?;
        (now().ok()? < expires).then_some(holder)
    }

    fn cookie(&self, path: &str, holder: Option<Holder>, is_secure: bool) -> SignedCookieJar {
        let seconds = if holder.is_some() { SESSION_SECONDS } else { 0 };
        let session = holder.map(|holder| Session { holder, expires: now().unwrap_or(0) + seconds });
        let cookie = Cookie::build((self.cookie_name(path), serde_json::to_string(&session).unwrap_or_default()));
        let cookie = cookie.path(path.to_owned()).http_only(true).same_site(SameSite::Lax).secure(is_secure);
        SignedCookieJar::new(self.key.clone()).add(cookie.max_age(time::Duration::seconds(seconds as i64)))
    }

    pub fn is_owner(&self, headers: &HeaderMap) -> bool {
        self.holder(headers, "/") == Some(Holder::Owner)
    }

    pub fn owners_cookie(&self, is_secure: bool) -> SignedCookieJar {
        self.cookie("/", Some(Holder::Owner), is_secure)
    }

    pub fn pass(&self, headers: &HeaderMap, world: &str) -> Option<Pass> {
        if let Holder::Player(pass) = self.holder(headers, world)? { Some(pass) } else { None }
    }

    /// Keeps a login for the world at an address, or ends it.
    pub fn players_cookie(&self, world: &str, pass: Option<Pass>, is_secure: bool) -> SignedCookieJar {
        self.cookie(world, pass.map(Holder::Player), is_secure)
    }
}
