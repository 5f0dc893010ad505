//! Posting a world's alerts. Its administrator chooses the address, and may be a stranger to the host's network.

use std::net::IpAddr;
use std::time::Duration;

use ureq::config::Config;
use ureq::http::Uri;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};

use crate::host::Alerts;
use crate::script::output::printable;

const PATIENCE: Duration = Duration::from_secs(5);
/// So many fit in one message of the usual chat services.
const LINES_PER_POST: usize = 10;

/// Checks the addresses that will really be used, so that no name can lead inside.
#[derive(Debug)]
struct Outward {
    allows_local: bool,
}

fn is_public(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => {
            let is_special =
                matches!(address.octets(), [0 | 224.., ..] | [100, 64..128, ..] | [192, 0, 0, _] | [198, 18 | 19, ..]);
            !(is_special || address.is_private() || address.is_loopback() || address.is_link_local())
        }
        // 2002::/16 wraps any address of IPv4.
        IpAddr::V6(address) => matches!(address.segments()[0], first @ 0x2000..0x4000 if first != 0x2002),
    }
}

impl Resolver for Outward {
    fn resolve(&self, uri: &Uri, config: &Config, timeout: NextTimeout) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let found = DefaultResolver::default().resolve(uri, config, timeout)?;
        if self.allows_local || found.iter().all(|address| is_public(address.ip())) {
            return Ok(found);
        }
        Err(std::io::Error::other("it is on this machine or a private network, which needs --local-webhooks").into())
    }
}

/// Discord reads `content`, and Slack and its like `text`. No name in either can call on a whole channel.
fn body(world: &str, lines: &[String]) -> String {
    let plain = printable(&format!("{world}\n{}", lines.join("\n"))).into_owned();
    let escaped = maud::html! { (plain) }.into_string().replace("&quot;", "\"");
    serde_json::json!({ "content": plain, "text": escaped, "mrkdwn": false, "allowed_mentions": { "parse": [] } })
        .to_string()
}

pub fn post(world: &str, Alerts { webhook, lines }: &Alerts, allows_local: bool) -> Result<(), ureq::Error> {
    let config = ureq::Agent::config_builder().timeout_global(Some(PATIENCE)).max_redirects(0).proxy(None).build();
    let agent = ureq::Agent::with_parts(config, DefaultConnector::new(), Outward { allows_local });
    let send =
        |lines: &[String]| agent.post(webhook).content_type("application/json").send(body(world, lines)).map(drop);
    lines.chunks(LINES_PER_POST).try_for_each(send)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_on_the_open_internet_are_public() {
        for inside in [
            "127.0.0.1",
            "10.1.2.3",
            "172.16.0.1",
            "192.168.1.1",
            "169.254.1.1",
            "100.64.0.1",
            "0.0.0.0",
            "::1",
            "fd00::1",
            "fe80::1",
            "::ffff:10.0.0.1",
        ] {
            assert!(!is_public(inside.parse().unwrap()), "{inside}");
        }
        for outside in ["203.0.113.7", "2001:db8::1"] {
            assert!(is_public(outside.parse().unwrap()), "{outside}");
        }
    }
}
