//! What every request must pass, and what every response carries.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Duration;

use axum::extract::Request;
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultKeyedRateLimiter, Quota};

use super::Shared;
use super::listener::{Peer, Places};

const REQUESTS: Quota = Quota::per_second(NonZeroU32::new(30).unwrap()).allow_burst(NonZeroU32::new(600).unwrap());
/// The limiter forgets clients that have gone quiet once it knows of this many.
pub const MOST_REMEMBERED: usize = 10_000;
const LONGEST_REQUEST: Duration = Duration::from_secs(90);
const FORWARDED_FOR: &str = "x-forwarded-for";

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A world's address is its secret.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Where friends reach the server, if that is by a name or through a proxy.
#[derive(Debug, Clone)]
pub struct PublicUrl {
    is_secure: bool,
    authority: Authority,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let uri = text.to_lowercase().parse::<Uri>().ok().filter(|uri| uri.path() == "/" && uri.query().is_none());
        let parts = uri.and_then(|uri| Some((uri.scheme_str()?.to_owned(), uri.authority()?.clone())));
        let parts = parts.filter(|(scheme, _)| scheme == "http" || scheme == "https");
        let (scheme, authority) = parts.ok_or("expected an address with no path, such as https://games.example.org")?;
        Ok(Self { is_secure: scheme == "https", authority })
    }
}

/// Who a request counts against.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    /// One household has a whole /64 of IPv6.
    pub fn at(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) if !address.is_loopback() => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            other => other,
        })
    }

    /// The host's own programs are limited only by what the server can bear.
    pub fn is_local(self) -> bool {
        self.0.is_loopback()
    }

    pub fn name(self) -> String {
        self.0.to_string()
    }
}

pub struct Guard {
    address: SocketAddr,
    public: Option<PublicUrl>,
    requests: DefaultKeyedRateLimiter<Client>,
    pub sockets: Places,
}

fn text<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

impl Guard {
    pub fn new(address: SocketAddr, public: Option<PublicUrl>) -> Self {
        Self { address, public, requests: DefaultKeyedRateLimiter::keyed(REQUESTS), sockets: Places::default() }
    }

    /// The whole address of a path, as it can be given to others.
    pub fn link(&self, path: &str) -> String {
        match &self.public {
            Some(PublicUrl { is_secure, authority }) => {
                format!("http{}://{authority}{path}", if *is_secure { "s" } else { "" })
            }
            None if self.address.ip().is_unspecified() => format!("http://localhost:{}{path}", self.address.port()),
            None => format!("http://{}{path}", self.address),
        }
    }

    /// Whether nobody on another machine can reach the server.
    pub fn is_private(&self) -> bool {
        self.public.is_none() && self.address.ip().is_loopback()
    }

    pub fn caution(&self) -> Option<&'static str> {
        let is_exposed =
            !self.address.ip().is_loopback() && !self.public.as_ref().is_some_and(|public| public.is_secure);
        is_exposed.then_some(match self.public {
            None if self.address.ip().is_unspecified() => {
                "warning: this is plain HTTP, so the network can read passwords. Friends put this machine's address in \
                 place of localhost; --public-url prints their links."
            }
            _ => "warning: this is plain HTTP, so the network can read passwords.",
        })
    }

    fn as_public(&self, host: &Authority) -> Option<&PublicUrl> {
        self.public.as_ref().filter(|public| public.authority.host().eq_ignore_ascii_case(host.host()))
    }

    /// Whether the request came by HTTPS, so that its cookies must never leave by anything else.
    pub fn is_secure(&self, headers: &HeaderMap) -> bool {
        let host = text(headers, &header::HOST).and_then(|host| host.parse().ok());
        host.and_then(|host| self.as_public(&host).map(|public| public.is_secure)).unwrap_or(false)
    }

    /// Another site can point a name of its own at this machine, but cannot be called by a number or `localhost`.
    fn is_ours(&self, host: &Authority) -> bool {
        let is_number = host.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        is_number || host.host().eq_ignore_ascii_case("localhost") || self.as_public(host).is_some()
    }

    /// Only a proxy on this machine is believed, and only about the address that it saw itself.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let is_proxy = self.public.is_some() && peer.to_canonical().is_loopback();
        let forwarded = headers.get_all(FORWARDED_FOR).iter().next_back().filter(|_| is_proxy);
        Client::at(
            forwarded.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()).unwrap_or(peer),
        )
    }

    fn refusal(&self, request: &Request, client: Client) -> Option<(StatusCode, &'static str)> {
        let headers = request.headers();
        let Some(host) =
            text(headers, &header::HOST).and_then(|host| host.parse().ok()).filter(|host| self.is_ours(host))
        else {
            return Some((
                StatusCode::MISDIRECTED_REQUEST,
                "This server does not go by that name. Its host can give it with --public-url.",
            ));
        };
        let own = format!("http{}://{host}", if self.is_secure(headers) { "s" } else { "" });
        // A terminal names no origin, and its cookies are not looked at.
        let is_foreign = match text(headers, &header::ORIGIN) {
            Some(origin) => !origin.eq_ignore_ascii_case(&own),
            None => ![Method::GET, Method::HEAD].contains(request.method()),
        };
        if is_foreign {
            return Some((StatusCode::FORBIDDEN, "That request came from another site."));
        }
        if self.requests.len() > MOST_REMEMBERED {
            self.requests.retain_recent();
        }
        let is_flooding = !client.is_local() && self.requests.check_key(&client).is_err();
        is_flooding.then_some((StatusCode::TOO_MANY_REQUESTS, "Too many requests. Try again in a moment."))
    }
}

pub async fn check(server: Shared, mut request: Request, next: Next) -> Response {
    let peer = request.extensions().get::<Peer>().map_or(Ipv6Addr::UNSPECIFIED.into(), |peer| peer.address);
    let client = server.guard.client(peer, request.headers());
    request.extensions_mut().insert(client);
    let mut response = match server.guard.refusal(&request, client) {
        Some(refusal) => refusal.into_response(),
        None => tokio::time::timeout(LONGEST_REQUEST, next.run(request))
            .await
            .unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response()),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
