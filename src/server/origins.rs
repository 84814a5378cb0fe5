//! Keeps other sites' pages out. A browser names the page in `Origin`; and a site that points its own name at this
//! machine, to pass for the same origin, shows in `Host`.

use std::net::IpAddr;

use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, Request};

use super::refusal::Refusal;

const ANY: &str = "*";

/// What is allowed besides the server's own.
pub(crate) struct Origins {
    /// As [`origin`] gives them.
    pub origins: Vec<String>,
    /// As [`host_name`] gives them.
    pub hosts: Vec<String>,
}

/// The name in `NAME` or `NAME:PORT`, in its one spelling.
pub(crate) fn host_name(text: &str) -> Result<String, String> {
    let authority = text.parse::<Authority>().ok().filter(|_| text == ANY || !text.contains(['@', '*']));
    let name = authority.as_ref().map_or(text, Authority::host).trim_matches(['[', ']']);
    match name.parse::<IpAddr>() {
        Ok(address) => Ok(address.to_canonical().to_string()),
        Err(_) if authority.is_some() && !name.is_empty() => Ok(name.trim_end_matches('.').to_ascii_lowercase()),
        Err(_) => Err("expected a name such as game.example.com, or *".into()),
    }
}

/// An origin as a browser spells it.
pub(crate) fn origin(text: &str) -> Result<String, String> {
    let text = text.trim_end_matches('/').to_ascii_lowercase();
    match text.split_once("://") {
        None if text == ANY => Ok(text),
        Some((scheme, authority)) if !text.contains('*') && host_name(authority).is_ok() => {
            let usual_port = [("http", ":80"), ("https", ":443")].into_iter().find(|(name, _)| *name == scheme);
            Ok(usual_port.and_then(|(_, port)| text.strip_suffix(port)).unwrap_or(&text).to_owned())
        }
        _ => Err("expected an origin such as https://game.example.com, with no path, or *".into()),
    }
}

fn allows(list: &[String], wanted: &str) -> bool {
    list.iter().any(|allowed| allowed == wanted || allowed == ANY)
}

impl Origins {
    pub fn has_wildcard(&self) -> bool {
        self.origins.iter().chain(&self.hosts).any(|allowed| allowed == ANY)
    }

    fn knows_host(&self, host: &str, reached: IpAddr) -> bool {
        let is_own = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified() || ip == reached.to_canonical();
        host_name(host)
            .is_ok_and(|name| name == "localhost" || name.parse().is_ok_and(is_own) || allows(&self.hosts, &name))
    }

    /// Checks a request that came in at the address `reached`. Returns its origin, if it is another and is allowed.
    pub(super) fn check<B>(&self, request: &Request<B>, reached: IpAddr) -> Result<Option<HeaderValue>, Refusal> {
        let text = |value: &HeaderValue| String::from_utf8_lossy(value.as_bytes()).into_owned();
        let shown = |text: &str| text.chars().take(80).collect::<String>();
        let mut hosts: Vec<String> = request.headers().get_all(HOST).iter().map(text).collect();
        hosts.extend(request.uri().authority().map(Authority::to_string));
        if let Some(host) = hosts.iter().find(|host| !self.knows_host(host, reached)) {
            let message = format!("this server does not answer to the host `{}`; see --allow-host", shown(host));
            return Err(Refusal::forbidden(message));
        }
        let Some(header) = request.headers().get(ORIGIN) else { return Ok(None) };
        let page = text(header);
        // A proxy may have taken TLS off, so the scheme is not compared.
        let site = page.strip_prefix("http://").or_else(|| page.strip_prefix("https://"));
        if site.zip(hosts.first()).is_some_and(|(site, host)| site.eq_ignore_ascii_case(host)) {
            return Ok(None);
        }
        if allows(&self.origins, &page.to_ascii_lowercase()) {
            return Ok(Some(header.clone()));
        }
        Err(Refusal::forbidden(format!("pages from `{}` may not call this server; see --allow-origin", shown(&page))))
    }
}
